"""Ridge regression: least squares with a charge for large weights."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from course_lib import checks, pivoting
from course_lib.checks import Array
from course_lib.linear import LinearFit, Reduced, reduce, with_ones

# An SVD loses about as many digits as the longest column has more than the shortest.
_UNEQUAL = 1e4


@dataclass(frozen=True)
class Fits:
    """Many linear fits, one to a row."""

    coef: Array  # (k, m)
    intercept: Array  # (k,)

    def predict(self, X: ArrayLike) -> Array:
        """The predictions (k, n) of every fit for the rows of X (n, m)."""
        predictions = self.coef @ checks.features(X, self.coef.shape[1]).T
        predictions += self.intercept[:, None]
        return predictions


@dataclass(frozen=True)
class Path(Fits):
    """The ridge fits for many values of λ."""

    lams: Array  # (k,)


@dataclass(frozen=True)
class Risk:
    """How far the predictions are expected to be from the noiseless truth, for each λ."""

    bias2: Array  # (k,)
    variance: Array  # (k,)

    @property
    def total(self) -> Array:
        """The expected squared error (k,). Against a new, noisy target it is σ² more."""
        return self.bias2 + self.variance


def fit(X: ArrayLike, y: ArrayLike, lam: float) -> LinearFit:
    """Minimise ½‖y − X·coef − intercept‖² + (lam/2)‖coef‖² for X (n, m) and y (n,)."""
    only = path(X, y, [checks.non_negative(lam, "lam")])
    return LinearFit(only.coef[0], float(only.intercept[0]))


def path(X: ArrayLike, y: ArrayLike, lams: ArrayLike) -> Path:
    """The fit for every λ in lams (k,), all from one factorisation of X (n, m).

    λ = 0 is least squares, with the shortest coef where many do equally well.
    """
    lams = checks.vector(lams, "lams").copy()
    checks.non_negative(float(lams.min()), "lams")
    problem = reduce(X, y)  # R has the same d and V as the centred X, and far fewer rows
    sizes = [size for size in np.abs(problem.R).max(axis=0).tolist() if size > 0]
    unequal = sizes and max(sizes) / _UNEQUAL > min(sizes)
    coef = (pivoting.ridge_weights if unequal else svd_weights)(problem, lams)
    return Path(coef, problem.intercept(coef), lams)


def svd_weights(problem: Reduced, lams: Array) -> Array:
    """The weights (k, m) for lams (k,): V·diag(d/(d² + λ))·Uᵀz, where R = U·diag(d)·Vᵀ."""
    U, d, Vt = np.linalg.svd(problem.R, full_matrices=False)
    rounding = problem.noise * (np.abs(Vt) @ problem.lengths) + 1e-15 * d[0]
    real = d > rounding  # the other singular values are really zero
    U, d, Vt = U[:, real], d[real], Vt[real]
    return (U.T @ problem.z / (d + lams[:, None] / d)) @ Vt  # d² itself could overflow


def shrinkage(d: ArrayLike, lam: float) -> Array:
    """The share d²/(d² + λ) of the least-squares fit that ridge keeps, for singular values d (k,).

    Where d is 0 there is no fit to keep, and the share is 0.
    """
    d, lam = checks.vector(d, "d"), checks.non_negative(lam, "lam")
    checks.non_negative(float(d.min()), "d")
    return (d / np.where(d > 0, np.hypot(d, np.sqrt(lam)), 1)) ** 2


def risk(X: ArrayLike, w: ArrayLike, sigma: float, lams: ArrayLike) -> Risk:
    """The exact bias² and variance of ridge's predictions, averaged over the rows of X (n, m).

    The targets are X·w + any intercept + uncorrelated errors of standard deviation sigma.
    """
    X, truth, sigma = _model(X, w, sigma)
    bias = path(X, truth, lams).predict(X) - truth
    # The fit is linear in y, and each direction of y carries its own noise of variance σ².
    passed_on = sum(path(X, q, lams).predict(X) ** 2 for q in _directions(X))
    return Risk(np.mean(bias**2, axis=1), sigma**2 * np.mean(passed_on, axis=1))


def simulate(
    X: ArrayLike, w: ArrayLike, sigma: float, lam: float, repeats: int = 200, seed: int = 0
) -> Fits:
    """The fits to `repeats` draws of y = X·w + Gaussian errors, for one X (n, m) and w (m,)."""
    X, truth, sigma = _model(X, w, sigma)
    rng = np.random.default_rng(checks.count(seed, "seed"))
    Y = truth + sigma * rng.normal(size=(checks.count(repeats, "repeats", 1), len(X)))
    # The fit is linear in y, so the fits to a few directions give all the others.
    Q = _directions(X)
    fits, parts = [fit(X, q, lam) for q in Q], Y @ Q.T
    return Fits(parts @ [each.coef for each in fits], parts @ [each.intercept for each in fits])


def _model(X: ArrayLike, w: ArrayLike, sigma: float) -> tuple[Array, Array, float]:
    """The checked X (n, m), the noiseless targets (n,), and sigma."""
    X = checks.features(X)
    truth = X @ checks.vector(w, "w", X.shape[1], "X[0]")
    return X, truth, checks.non_negative(sigma, "sigma")


def _directions(X: Array) -> Array:
    """Orthonormal rows (at most m + 1, n) that span every part of y that a fit responds to."""
    return np.linalg.qr(with_ones(X - X[0]))[0].T
