"""Chapter 2: what solves three incompatible equations?"""

from course_lib.figures.projection.in_space import closest_point, one_vector
from course_lib.figures.projection.in_the_plane import merging_columns, rows_and_columns

FIGURES = [rows_and_columns, one_vector, closest_point, merging_columns]
