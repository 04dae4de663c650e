"""Invented points of the plane in two classes: each function gives X (n, 2) and y (n,) of ±1."""

import numpy as np

from course_lib.checks import Array


def li_hang() -> tuple[Array, Array]:
    """The three points of example 2.1 in Li Hang's 《统计学习方法》."""
    return np.array([[3.0, 3.0], [4.0, 3.0], [1.0, 1.0]]), np.array([1, 1, -1])


def twenty(stray: bool = False) -> tuple[Array, Array]:
    """Ten of each class, in turn. A line separates them, unless one has a `stray` label."""
    X, y = np.empty((20, 2)), np.tile([1, -1], 10)
    X[y > 0, 0] = [4.2, 2.1, 3.8, 0.7, 1.6, 2.4, 3.2, 3.2, 0.4, 3.6]
    X[y > 0, 1] = [-0.6, -0.7, -3.1, 1.4, 2.7, 1.2, 2.6, -1.6, 3.3, 1.0]
    X[y < 0, 0] = [-1.4, -0.8, 0.7, -3.7, 1.3, -1.2, 2.5, -1.4, -2.5, -0.6]
    X[y < 0, 1] = [0.7, -3.2, -1.4, 1.0, -2.8, -1.0, -2.7, 2.9, -0.4, -2.1]
    if stray:
        y[10] = -1  # (2.4, 1.2), which has positive points on every side
    return X, y


def facing(gap: float) -> tuple[Array, Array]:
    """Six of each class, in turn, `gap` apart along the first feature.

    A line separates them only if the gap is above 0. The negative points stay where they are.
    """
    X, y = np.empty((12, 2)), np.tile([1, -1], 6)
    X[y > 0, 0] = np.add([-0.7, -0.7, -0.2, 0.6, 0.7, 0.0], gap)
    X[y > 0, 1] = [1.5, -1.3, 0.8, 1.0, -0.7, -1.8]
    X[y < 0, 0] = [-0.7, -1.2, -2.3, -2.1, -1.3, -2.2]
    X[y < 0, 1] = [0.4, 1.6, 1.8, -1.5, -0.9, 0.7]
    return X, y
