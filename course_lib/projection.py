"""Least squares as geometry: the closest point of a line, or of a column space."""

import numpy as np
from numpy.typing import ArrayLike

from course_lib import checks, ols
from course_lib.checks import Array
from course_lib.i18n import _
from course_lib.linear import centre, reduce, with_ones


def onto_vector(a: ArrayLike, y: ArrayLike) -> Array:
    """The multiple (n,) of a (n,) that is closest to y (n,)."""
    a = checks.vector(a, "a")
    y = checks.vector(y, "y", len(a), like="a")
    if not a.any():
        raise checks.refuse("a", _("is all zeros, so it has no direction to project onto."))
    a = a / np.abs(a).max()  # Only its direction counts, and now a @ a cannot overflow or vanish.
    return (a @ y) / (a @ a) * a


def basis(X: ArrayLike, intercept: bool = True) -> Array:
    """Perpendicular columns of length one, (n, rank), that span the columns of X (n, m).

    As in `ols.fit`, a column of ones is added unless `intercept` is false.
    """
    X = checks.features(X)
    # Any targets will do: the rank and the lengths depend on X alone.
    any_y = np.zeros(len(X))
    rank, lengths = ols.fit(X, any_y, intercept).rank, reduce(X, any_y, intercept).lengths
    # The singular value decomposition lists the columns' directions, the most marked first.
    U = np.linalg.svd((centre(X)[0] if intercept else X) / lengths, full_matrices=False).U
    if intercept:
        U = np.linalg.qr(with_ones(U)).Q
    return U[:, :rank]


def hat_matrix(X: ArrayLike, intercept: bool = True) -> Array:
    """The matrix H (n, n) that turns any y (n,) into its least-squares predictions from X (n, m).

    It needs no inverse, so the columns may be dependent.
    """
    Q = basis(X, intercept)
    return Q @ Q.T
