"""The linear model ŷ = X·coef + intercept, whichever loss chose its weights."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from course_lib import checks
from course_lib.checks import Array


@dataclass(frozen=True)
class LinearFit:
    """A weight per feature, and an intercept."""

    coef: Array  # (m,)
    intercept: float

    def predict(self, X: ArrayLike) -> Array:
        """The predictions (n,) for the rows of X (n, m)."""
        return checks.features(X, len(self.coef)) @ self.coef + self.intercept


@dataclass(frozen=True)
class Reduced:
    """A least-squares problem in at most m rows: RSS = ‖z − R·coef‖² + a constant."""

    R: Array  # (at most m, m), upper triangular
    z: Array
    x_mean: Array  # (m,)
    y_mean: float
    lengths: Array  # (m,), of the columns of X
    noise: float  # the rounding error to expect in a column of length one

    def intercept(self, coef: Array) -> Array:
        """The intercept that takes the fit through the means, for coef (m,) or (fits, m)."""
        return self.y_mean - coef @ self.x_mean


def reduce(X: ArrayLike, y: ArrayLike, intercept: bool = True) -> Reduced:
    """Factorise X = QR, with z = Qᵀy. Forming XᵀX instead would lose twice as many digits."""
    X, y = checks.regression_data(X, y)
    n, m = X.shape
    table, means = np.concatenate([X, y[:, None]], axis=1), np.zeros(m + 1)
    if intercept:  # The best fit passes through the means, so move the origin there.
        table, means = centre(table)
    both = triangle(table)[:m]
    R, z = both[:, :m], both[:, m]
    lengths = np.hypot(np.hypot.reduce(R, axis=0, initial=0), n**0.5 * means[:m])
    lengths[lengths == 0] = 1
    return Reduced(R, z, means[:m], float(means[m]), lengths, noise=2e-15 * (n + m * m) ** 0.5)


def triangle(X: Array) -> Array:
    """The R of X = QR. Any block of rows can be replaced by its own R, which changes no ‖X·w‖."""
    m = X.shape[1]
    block = max(8192 // m, 16 * m)  # rows that fit the processor's cache
    while (whole := len(X) // block * block) > block:
        tops = np.asarray(np.linalg.qr(X[:whole].reshape(-1, block, m), mode="r"))
        X = np.vstack([tops.reshape(-1, m), X[whole:]])
    return np.asarray(np.linalg.qr(X, mode="r"))


def with_ones(X: ArrayLike) -> Array:
    """The design matrix (n, m + 1): a column of ones, then the features X (n, m)."""
    X = checks.features(X)
    return np.column_stack([np.ones(len(X)), X])


def centre(X: Array) -> tuple[Array, Array]:
    """X with each column's mean taken off, and those means."""
    # Taking off the first row first leaves a constant column exactly zero, not rounding noise.
    shifted = X - X[0]
    mean = np.ones(len(X)) @ shifted / len(X)
    shifted -= mean
    return shifted, X[0] + mean


def narrowed(X: Array) -> tuple[Array, Array]:
    """X (n, m) on at most n perpendicular unit axes that span its rows, and those axes (m, k).

    Weights at right angles to every row change no score, so a penalty on length keeps them zero.
    """
    if X.shape[1] <= len(X):
        return X, np.eye(X.shape[1])
    axes, R = np.linalg.qr(X.T)
    return R.T, axes
