"""Invented points of the plane that test a classifier: each gives X (n, 2) and y (n,) of ±1."""

import numpy as np

from course_lib import checks, logistic
from course_lib.checks import Array

DISC_RADIUS = np.sqrt(0.6)


def almost_apart() -> tuple[Array, Array]:
    """Six of each class. But for the last point, a positive one, a line would separate them."""
    negative = [[-2.6, 1.3], [-2.3, -1.6], [-1.13, 1.9], [-0.6, -2.2], [0.17, -0.83], [-2.9, -0.2]]
    positive = [[0.83, 2.1], [1.9, -1.7], [2.7, 0.9], [1.37, -0.2], [2.2, 2.3], [-1.2, 0.0]]
    return np.array(negative + positive), np.repeat([-1, 1], 6)


def disc(n: int, seed: int = 0) -> tuple[Array, Array]:
    """Points spread evenly over the square from −1 to 1, labelled by lot with `disc_log_odds`."""
    rng = np.random.default_rng(checks.count(seed, "seed"))
    X = rng.uniform(-1, 1, (checks.count(n, "n", 1), 2))
    return X, np.where(rng.random(len(X)) < logistic.sigmoid(disc_log_odds(X)), 1, -1)


def disc_log_odds(X: Array) -> Array:
    """The true log-odds (n,) at the rows of X (n, 2): positive inside a circle."""
    return 10 * (DISC_RADIUS**2 - np.sum(X**2, axis=1))


def xor() -> tuple[Array, Array]:
    """The corners (±1, ±1), positive where the two inputs differ."""
    return np.array([[-1.0, -1.0], [-1.0, 1.0], [1.0, -1.0], [1.0, 1.0]]), np.array([-1, 1, 1, -1])
