"""An invented medical test, whose score is meant to be higher for the ill."""

from math import erfc

import numpy as np
from numpy.typing import ArrayLike

from course_lib.checks import Array


def patients() -> tuple[Array, Array]:
    """Ten patients, highest score first: 1 for ill and 0 for healthy (10,), and scores (10,)."""
    scores = np.array([0.95, 0.85, 0.75, 0.65, 0.55, 0.45, 0.35, 0.25, 0.15, 0.05])
    return np.array([1, 0, 1, 1, 1, 0, 1, 0, 1, 0]), scores


def bell(scores: ArrayLike, mean: float) -> Array:
    """The density of a class whose scores are normal with this mean and standard deviation 1."""
    return np.exp(-(np.subtract(scores, mean) ** 2) / 2) / np.sqrt(2 * np.pi)


def share_above(thresholds: ArrayLike, mean: float) -> Array:
    """The area under that `bell` to the right of each threshold."""
    return np.vectorize(erfc, otypes=[float])(np.subtract(thresholds, mean) / np.sqrt(2)) / 2
