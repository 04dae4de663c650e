"""Calibration: of the cases that are given a probability of 0.8, are about 80% positive?"""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from course_lib import checks
from course_lib.checks import Array, refuse
from course_lib.i18n import _


@dataclass(frozen=True)
class Table:
    """An entry for each bin that holds a case, from the lowest probabilities to the highest."""

    count: Array  # of the cases
    predicted: Array  # their mean probability
    observed: Array  # the share of them that are positive


def table(y: ArrayLike, probabilities: ArrayLike, bins: int = 5) -> Table:
    """Sort cases with two labels y (n,) into equally wide bins of their probabilities (n,).

    A probability on the edge between two bins goes into the lower.
    """
    p = checks.vector(probabilities, "probabilities")
    _labels, positive = checks.two_labels(y, len(p), like="probabilities")
    bins = checks.count(bins, "bins", least=1)
    if p.min() < 0 or p.max() > 1:
        raise refuse("probabilities", _("must lie between 0 and 1. Are these scores?"))
    place = np.searchsorted(np.arange(1, bins) / bins, p)
    _used, group, count = np.unique(place, return_inverse=True, return_counts=True)
    return Table(count, np.bincount(group, p) / count, np.bincount(group, positive) / count)
