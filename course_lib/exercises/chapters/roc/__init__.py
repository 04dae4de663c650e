"""Chapter 9: precision and recall, the ROC curve, and the area under it."""

from course_lib.exercises.chapters.roc.curve import ROC_POINTS
from course_lib.exercises.chapters.roc.pairs import PAIRWISE_AUC
from course_lib.exercises.chapters.roc.ratios import PRECISION_RECALL

EXERCISES = [PRECISION_RECALL, ROC_POINTS, PAIRWISE_AUC]
