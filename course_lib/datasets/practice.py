"""Invented data, small enough to work with by hand."""

import numpy as np

from course_lib.checks import Array


def scores() -> tuple[Array, Array]:
    """Eight students' hours of practice (8,) and their marks in a quiz (8,)."""
    hours = np.array([1.0, 2.0, 3.0, 4.0, 6.0, 7.0, 8.0, 9.0])
    return hours, np.array([2.9, 2.3, 4.9, 3.6, 6.6, 5.0, 7.5, 7.2])
