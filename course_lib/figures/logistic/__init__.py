"""Chapter 7: how does a score become a probability?"""

from course_lib.figures.logistic.losses import two_losses
from course_lib.figures.logistic.plane import probability_map
from course_lib.figures.logistic.very_right import line_and_sigmoid

FIGURES = [line_and_sigmoid, probability_map, two_losses]
