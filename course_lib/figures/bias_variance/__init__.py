"""Chapter 4: what if we collected the data again?"""

from course_lib.figures.bias_variance.dartboards import four_dartboards
from course_lib.figures.bias_variance.polynomials import refits, trade_off
from course_lib.figures.bias_variance.probe import error_at_a_point
from course_lib.figures.bias_variance.rivals import rival_slopes

FIGURES = [four_dartboards, rival_slopes, refits, error_at_a_point, trade_off]
