"""Chapter 6: more data, or a different model?"""

from course_lib.figures.validation.contest import reshuffle
from course_lib.figures.validation.curves import learning_curves, penalty_curve
from course_lib.figures.validation.leak import leakage

FIGURES = [reshuffle, penalty_curve, learning_curves, leakage]
