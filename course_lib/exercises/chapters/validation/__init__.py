"""Chapter 6: folds, the choice of a penalty, and learning curves."""

from course_lib.exercises.chapters.validation.choice import CHOOSE_LAMBDA
from course_lib.exercises.chapters.validation.folds import SHUFFLED_FOLDS
from course_lib.exercises.chapters.validation.learning import LEARNING_ERRORS

EXERCISES = [SHUFFLED_FOLDS, CHOOSE_LAMBDA, LEARNING_ERRORS]
