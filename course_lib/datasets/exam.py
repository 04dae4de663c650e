"""Invented students, labelled 1 if they passed an exam and 0 if they failed it."""

import numpy as np

from course_lib.checks import Array


def by_practice() -> tuple[Array, Array]:
    """Twelve students' hours of practice (12,) and their labels (12,)."""
    hours = np.array([1, 2, 2.5, 3.5, 4, 5, 4, 5, 5.5, 6.5, 7, 8])
    return hours, np.repeat([0, 1], 6)


def by_practice_and_sleep() -> tuple[Array, Array]:
    """Twenty others' hours of practice and of sleep, above the usual (20, 2), and labels (20,)."""
    X, y = np.empty((20, 2)), np.repeat([0, 1], 10)
    X[y == 0, 0] = [-3.5, -3.0, -2.7, -1.5, -1.2, -0.7, 0.3, 1.7, -2.1, 2.5]
    X[y == 0, 1] = [0.7, -1.6, 1.8, 0.0, -2.4, 1.9, -1.3, -2.1, -0.9, 0.0]
    X[y == 1, 0] = [3.6, 3.2, 2.3, 1.5, 0.6, 0.1, 3.3, 1.9, -1.9, -0.8]
    X[y == 1, 1] = [0.8, -1.2, 2.0, -0.2, 1.7, 2.8, 2.3, 0.7, 2.7, 0.7]
    return X, y
