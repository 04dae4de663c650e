"""The simulated data of Bishop, Pattern Recognition and Machine Learning (2006), section 1.1."""

import numpy as np

from course_lib.checks import Array

_TARGETS = [
    *(0.349486, 0.830839, 1.007332, 0.971507, 0.133066),
    *(0.166823, -0.848307, -0.445686, -0.563567, 0.261502),
]


def curve() -> tuple[Array, Array]:
    """Equispaced inputs (10,), and targets (10,): sin(2πx) plus Gaussian errors with σ = 0.3."""
    return np.linspace(0, 1, 10), np.array(_TARGETS)
