"""Chapter 7: the sigmoid, the log-loss and a step down it."""

from course_lib.exercises.chapters.logistic.loss import TOTAL_LOG_LOSS
from course_lib.exercises.chapters.logistic.sigmoid import SAFE_SIGMOID
from course_lib.exercises.chapters.logistic.step import LOGISTIC_STEP

EXERCISES = [SAFE_SIGMOID, TOTAL_LOG_LOSS, LOGISTIC_STEP]
