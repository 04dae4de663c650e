"""Least absolute deviations: the weights that minimise the sum of |residual|."""

from itertools import combinations
from math import comb

import numpy as np
from numpy.typing import ArrayLike

from course_lib import checks
from course_lib.i18n import _
from course_lib.linear import LinearFit, centre, with_ones

MAX_RESIDUALS = 20_000_000


def fit(X: ArrayLike, y: ArrayLike) -> LinearFit:
    """Minimise Σ|y − X·coef − intercept| for X (n, m) and y (n,), exactly, for small tables.

    The loss is piecewise linear, so it is least at a corner: a fit that passes through p = m + 1
    of the points. Try every such fit. Where several tie, their average is as good; return that.
    """
    X, y = checks.regression_data(X, y)
    n, p = len(X), X.shape[1] + 1
    if comb(n, p) * n > MAX_RESIDUALS:
        cause = _("is too large to try every fit through {p} of its {n} rows.")
        raise checks.refuse("X", cause, p=p, n=n)
    centred, means = centre(X)
    spread = np.abs(centred).max(axis=0)
    spread[spread == 0] = 1
    design = with_ones(centred / spread)

    subsets = np.array(list(combinations(range(n), p)), dtype=int).reshape(-1, p)
    subsets = subsets[np.linalg.matrix_rank(design[subsets], rtol=1e-12) == p]
    if len(subsets) == 0:
        raise checks.refuse("X", _("has constant or dependent columns, or too few rows."))
    corners = np.linalg.solve(design[subsets], y[subsets, None])[..., 0]
    loss = np.abs(y - corners @ design.T).sum(axis=1)
    w = corners[loss <= loss.min() * (1 + 1e-12)].mean(axis=0)
    coef = w[1:] / spread
    return LinearFit(coef, float(w[0] - means @ coef))
