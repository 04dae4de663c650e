"""Chapter 5: why do areas with and without the balcony get opposite prices?"""

from course_lib.figures.ridge.cloud import weight_cloud
from course_lib.figures.ridge.path import shrinking_path
from course_lib.figures.ridge.risk import trade_off

FIGURES = [weight_cloud, shrinking_path, trade_off]
