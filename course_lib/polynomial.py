"""Polynomial features: products of the inputs, with which a linear score can draw a curve."""

from itertools import combinations_with_replacement

import numpy as np
from numpy.typing import ArrayLike

from course_lib import checks
from course_lib.checks import Array
from course_lib.i18n import _


def terms(m: int, degree: int) -> list[tuple[int, ...]]:
    """Every product of 1 to `degree` of m inputs, as its factors' columns: x₁²x₂ is (0, 0, 1)."""
    columns = range(checks.count(m, "m", 1))
    sizes = range(1, checks.count(degree, "degree", 1) + 1)
    return [term for size in sizes for term in combinations_with_replacement(columns, size)]


def features(X: ArrayLike, degree: int) -> Array:
    """A column for each of the `terms` of X (n, m): x₁, x₂, x₁², x₁x₂, x₂², and so on.

    There is no column of ones, because every fit has its own intercept.
    """
    X = checks.features(X)
    with np.errstate(over="ignore", invalid="ignore"):
        products = np.column_stack([X[:, term].prod(axis=1) for term in terms(X.shape[1], degree)])
    if not np.isfinite(products).all():
        cause = _("is too large for degree {degree}: its powers overflow. Standardise it first.")
        raise checks.refuse("X", cause, degree=degree)
    return products
