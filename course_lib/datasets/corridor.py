"""Invented points with a wide gap between the classes: X (n, 2) and y (n,) of ±1."""

import numpy as np

from course_lib.checks import Array


def twelve() -> tuple[Array, Array]:
    """Six positive points, then six negative. The widest corridor between them is 3 wide."""
    positive = [(5, 2.5), (1, 2), (4, -2), (1.9, 3.3), (3.5, 0.8), (5.5, -0.8)]
    negative = [(-0.5, -1), (-3.9, 1.5), (-2.5, -0.8), (-4, -2), (-1.5, -3), (0.3, -3.2)]
    return np.array(positive + negative), np.repeat([1, -1], 6)


def four(shift: float = 0) -> tuple[Array, Array]:
    """Two of each class, with `shift` added to both features. Their corridor is 2√2 wide."""
    return np.array([[2.0, 2], [4, 1], [0, 0], [-1, 1]]) + shift, np.array([1, 1, -1, -1])
