"""Least absolute deviations: the weights that minimise the sum of |residual|."""

import numpy as np
from numpy.typing import ArrayLike

from course_lib import checks
from course_lib.checks import Array
from course_lib.i18n import _
from course_lib.linear import LinearFit, centre, with_ones

_TILT = 1e-9  # too little to leave the optimum, and enough to slide to one end of a flat one


def fit(X: ArrayLike, y: ArrayLike) -> LinearFit:
    """Minimise Σ|y − X·coef − intercept| for X (n, m) and y (n,).

    The loss is piecewise linear, so it is least at a corner: a fit that passes through p = m + 1
    of the points. Where several fits tie, return the one midway between two opposite corners.
    """
    X, y = checks.regression_data(X, y)
    centred, means = centre(X)
    spread = np.abs(centred).max(axis=0)
    spread[spread == 0] = 1
    design = with_ones(centred / spread)
    # Unrelated numbers, one for each point, settle every tie in the same way every time.
    lots = np.random.default_rng(0).uniform(1, 2, len(y))
    high = _best_corner(design, y, _first_corner(design), lots, _TILT)
    low = _best_corner(design, y, high, lots, -_TILT)
    w = np.mean([np.linalg.solve(design[rows], y[rows]) for rows in (high, low)], axis=0)
    coef = w[1:] / spread
    return LinearFit(coef, float(w[0] - means @ coef))


def _first_corner(design: Array) -> list[int]:
    """p independent rows: each time, the one furthest from the span of those before."""
    rest, rows = design, []
    for _column in design.T:
        lengths = np.linalg.norm(rest, axis=1)
        rows.append(row := int(lengths.argmax()))
        if lengths[row] < 1e-11:
            raise checks.refuse("X", _("has constant or dependent columns, or too few rows."))
        direction = rest[row] / lengths[row]
        rest = rest - np.outer(rest @ direction, direction)
    return rows


def _best_corner(design: Array, y: Array, rows: list[int], lots: Array, tilt: float) -> list[int]:
    """Walk downhill from corner to corner, on the loss Σ|r| + tilt·Σ lots·r."""
    rows, visited = list(rows), set()
    while (corner := frozenset(rows)) not in visited:  # only rounding can lead back to a corner
        visited.add(corner)
        # Column j: how every prediction moves if the fit lets go of its j-th point and rises by 1.
        edges = design @ np.linalg.inv(design[rows])
        w = np.linalg.solve(design[rows], y[rows])  # more exact than the inverse times y
        r, hair = y - design @ w, lots - edges @ lots[rows]
        # Any further point on the fit counts as a hair off it, or the walk could stick there.
        r[np.abs(r) <= 2e-15 * np.abs(w).sum() * np.abs(edges).sum(axis=1)] = 0
        side = np.sign(np.where(r == 0, hair, r))
        side[rows] = 0
        pull = (side + tilt * lots) @ edges  # what the other points gain; the one let go loses 1
        j = np.abs(pull).argmax()
        if abs(pull[j]) <= 1:
            return rows
        # A point that the fit passes turns from pulling to holding back. Stop where they balance.
        move = np.sign(pull[j]) * edges[:, j]
        met = np.flatnonzero(side * move > 0)
        met = met[np.lexsort([hair[met] / move[met], r[met] / move[met]])]
        rows[j] = int(met[np.searchsorted(np.cumsum(2 * np.abs(move[met])), abs(pull[j]) - 1)])
    raise checks.refuse("X", _("has columns too close to dependent for a reliable fit."))
