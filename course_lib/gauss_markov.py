"""Rival estimators of a line, all linear in y and unbiased, and errors to try them on."""

import numpy as np
from numpy.typing import ArrayLike

from course_lib import checks
from course_lib.checks import Array
from course_lib.i18n import _


def line_estimator(x: ArrayLike, trust: ArrayLike) -> Array:
    """The matrix C (2, n) whose C·y is the intercept and slope that minimise Σ trustᵢ·rᵢ².

    Equal trust is least squares. Trust in only two points gives the line through them.
    """
    x = checks.vector(x, "x")
    trust = checks.vector(trust, "trust", len(x), like="x")
    checks.non_negative(float(trust.min()), "trust")
    if len(np.unique(x[trust > 0])) < 2:
        raise checks.refuse("trust", _("must be above 0 at two or more different values of x."))
    share = trust / trust.sum()
    pivot = share @ x
    lever = x - pivot
    slope = share * lever / (share @ lever**2)
    return np.array([share - pivot * slope, slope])


def covariance(C: ArrayLike, variances: ArrayLike) -> Array:
    """Cov(C·y) (p, p) for C (p, n), when the errors are uncorrelated with these variances (n,)."""
    C = np.atleast_2d(checks.numbers(C, "C"))
    variances = checks.vector(variances, "variances", C.shape[1], like="C[0]")
    checks.non_negative(float(variances.min()), "variances")
    return C * variances @ C.T


def errors(law: str, repeats: int, n: int, seed: int = 0) -> Array:
    """Independent errors (repeats, n) of mean 0 and variance 1, whichever their law."""
    rng = np.random.default_rng(checks.count(seed, "seed"))
    shape = checks.count(repeats, "repeats", least=1), checks.count(n, "n", least=1)
    laws = {
        "gaussian": lambda: rng.standard_normal(shape),
        "uniform": lambda: rng.uniform(-np.sqrt(3), np.sqrt(3), shape),
        "laplace": lambda: rng.laplace(0, np.sqrt(0.5), shape),
        "skewed": lambda: rng.standard_exponential(shape) - 1,
    }
    return laws[checks.one_of(law, "law", laws)]()
