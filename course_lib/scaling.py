"""Standardising: give every feature mean 0 and standard deviation 1, whatever its units."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from course_lib import checks
from course_lib.checks import Array
from course_lib.linear import centre


@dataclass(frozen=True)
class Standardiser:
    """The training rows' statistics, to be applied unchanged to any other rows."""

    mean: Array  # (m,)
    scale: Array  # (m,), the standard deviation with divisor n; 1 for a constant column

    def transform(self, X: ArrayLike) -> Array:
        """The rows of X (n, m), in training standard deviations from the training mean."""
        return (checks.features(X, len(self.mean)) - self.mean) / self.scale


def fit(X: ArrayLike) -> Standardiser:
    """Learn each column's mean and standard deviation from the training rows X (n, m) alone."""
    centred, mean = centre(checks.features(X))
    largest = np.abs(centred).max(axis=0)
    # A column such as (0.3, 0.1 + 0.2) is constant: its rounding must not become a feature.
    constant = largest <= 4 * np.finfo(float).eps * np.abs(mean)
    largest[constant] = 1
    centred /= largest  # so that the squares neither overflow nor vanish
    deviation = largest * np.sqrt(np.einsum("ij,ij->j", centred, centred) / len(centred))
    return Standardiser(mean, np.where(constant, 1.0, deviation))
