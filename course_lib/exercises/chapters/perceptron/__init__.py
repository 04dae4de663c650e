"""Chapter 10: one update, the whole run, and the dual form's signed scores."""

from course_lib.exercises.chapters.perceptron.dual import DUAL_SIGNED_SCORES
from course_lib.exercises.chapters.perceptron.training import PERCEPTRON_TRAIN
from course_lib.exercises.chapters.perceptron.update import PERCEPTRON_UPDATE

EXERCISES = [PERCEPTRON_UPDATE, PERCEPTRON_TRAIN, DUAL_SIGNED_SCORES]
