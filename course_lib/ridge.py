"""Ridge regression: least squares with a charge for large weights."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from course_lib import checks, ols
from course_lib.checks import Array
from course_lib.linear import LinearFit, reduce


@dataclass(frozen=True)
class Path:
    """The ridge fits for many values of λ, one to a row."""

    lams: Array  # (k,)
    coef: Array  # (k, m)
    intercept: Array  # (k,)

    def predict(self, X: ArrayLike) -> Array:
        """The predictions (k, n) of every fit for the rows of X (n, m)."""
        return self.coef @ checks.features(X, self.coef.shape[1]).T + self.intercept[:, None]


def fit(X: ArrayLike, y: ArrayLike, lam: float) -> LinearFit:
    """Minimise ½‖y − X·coef − intercept‖² + (lam/2)‖coef‖² for X (n, m) and y (n,)."""
    only = path(X, y, [checks.non_negative(lam, "lam")])
    return LinearFit(only.coef[0], float(only.intercept[0]))


def path(X: ArrayLike, y: ArrayLike, lams: ArrayLike) -> Path:
    """The fit for every λ in lams (k,), all from one singular value decomposition.

    With centred X = U·diag(d)·Vᵀ, the weights (XᵀX + λI)⁻¹Xᵀy are V·diag(d/(d² + λ))·Uᵀy.
    """
    lams = checks.vector(lams, "lams")
    checks.non_negative(float(lams.min()), "lams")
    problem = reduce(X, y)  # R has the same d and V as X, and far fewer rows
    U, d, Vt = np.linalg.svd(problem.R, full_matrices=False)
    real = d > problem.noise * (
        np.abs(Vt) @ problem.lengths
    )  # the others are zero but for rounding
    U, d, Vt = U[:, real], d[real], Vt[real]
    coef = (d / (d**2 + lams[:, None]) * (U.T @ problem.z)) @ Vt
    if not lams.all():  # Only without a penalty may columns be rescaled, which saves digits.
        coef[lams == 0] = ols.fit(X, y).coef
    return Path(lams, coef, problem.intercept(coef))
