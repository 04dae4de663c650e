"""The chapter's three (invented) points, and the plane of their design matrix's columns."""

import numpy as np

from course_lib.linear import with_ones

FEATURE = np.array([0.0, 1.0, 2.0])
TARGET = np.array([2.0, 2.0, 3.0])
DESIGN = with_ones(FEATURE)

# Perpendicular directions of length one: two in the column plane, and the one out of it.
ALONG = np.array([1, 1, 1]) / np.sqrt(3)
ACROSS = np.array([-1, 0, 1]) / np.sqrt(2)
NORMAL = np.cross(ALONG, ACROSS)
