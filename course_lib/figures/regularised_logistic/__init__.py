"""Chapter 8: why can perfect classification break training?"""

from course_lib.figures.regularised_logistic.confidence import overconfidence
from course_lib.figures.regularised_logistic.interaction import third_feature
from course_lib.figures.regularised_logistic.runaway import runaway_weights
from course_lib.figures.regularised_logistic.zeros import exact_zeros

FIGURES = [runaway_weights, overconfidence, exact_zeros, third_feature]
