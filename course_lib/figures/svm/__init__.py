"""Chapter 11: infinitely many lines separate. Which deserves trust?"""

from course_lib.figures.svm.hard import widest_corridor
from course_lib.figures.svm.losses import three_losses
from course_lib.figures.svm.shifted import moving_the_points
from course_lib.figures.svm.soft import soft_margin

FIGURES = [widest_corridor, three_losses, soft_margin, moving_the_points]
