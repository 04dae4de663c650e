"""Chapter 8: the penalised loss, its gradient, and polynomial features."""

from course_lib.exercises.chapters.regularised_logistic.features import POLYNOMIAL_FEATURES
from course_lib.exercises.chapters.regularised_logistic.gradient import PENALISED_GRADIENT
from course_lib.exercises.chapters.regularised_logistic.loss import PENALISED_LOSS

EXERCISES = [PENALISED_LOSS, PENALISED_GRADIENT, POLYNOMIAL_FEATURES]
