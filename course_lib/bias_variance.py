"""What polynomial fits to a noisy sine wave do when the data are collected again and again.

A training set is y = sin(2πx) + ε at n equispaced inputs from 0 to 1, and only ε is drawn again.
"""

from dataclasses import dataclass

import numpy as np
from numpy.polynomial.chebyshev import chebvander
from numpy.typing import ArrayLike

from course_lib import checks
from course_lib.checks import Array
from course_lib.i18n import _
from course_lib.linear import centre

GRID = np.linspace(0, 1, 51)
MAX_CONDITION = 1e11  # beyond this, rounding would leave a fit fewer than about five digits


@dataclass(frozen=True)
class Decomposition:
    """The squared error of a prediction, and its three parts, at each of k inputs."""

    x: Array  # (k,)
    mean: Array  # (k,), the average fit
    bias2: Array  # (k,)
    variance: Array  # (k,)
    noise: float  # σ²
    error: Array  # (k,)


@dataclass(frozen=True)
class Simulation(Decomposition):
    """A decomposition that was measured, with the training sets and fits behind it."""

    inputs: Array  # (n,)
    targets: Array  # (repeats, n)
    fits: Array  # (repeats, k)


def truth(x: ArrayLike) -> Array:
    """The function f that the fits are after."""
    return np.sin(2 * np.pi * np.asarray(x))


def smoother(inputs: ArrayLike, x: ArrayLike, degree: int, lam: float = 0) -> Array:
    """The matrix S (k, n) that turns targets y at `inputs` (n,) into predictions S·y at x (k,).

    The fit is `ridge.fit` on the powers 1 to `degree`. If lam is 0 and many polynomials fit
    equally well (degree ≥ n), it is the one with the shortest coef, as in `ols.fit`.
    """
    inputs, x = checks.vector(inputs, "inputs"), checks.vector(x, "x")
    degree, lam = checks.count(degree, "degree"), checks.non_negative(lam, "lam")
    n, both, distinct = len(inputs), np.concatenate([inputs, x]), len(set(inputs.tolist()))
    if lam == 0 and 0 < degree < distinct:
        # High powers look alike, which costs digits. Chebyshev's polynomials make the same curves.
        columns = chebvander(2 * (both - inputs.min()) / np.ptp(inputs) - 1, degree)[:, 1:]
    else:
        columns = np.vander(both, degree + 1, increasing=True)[:, 1:]
    X, means = centre(columns[:n])
    U, d, Vt = np.linalg.svd(X, full_matrices=False)
    U, d, Vt = U[:, : distinct - 1], d[: distinct - 1], Vt[: distinct - 1]  # the other d are zero
    if d.size and d[0] > MAX_CONDITION * np.sqrt(d[-1] ** 2 + lam):
        cause = _("{degree} is too high to fit {n} points accurately; lower it, or raise lam.")
        raise checks.refuse("degree", cause, degree=degree, n=n)
    return 1 / n + (columns[n:] - means) @ Vt.T * (d / (d**2 + lam)) @ U.T


def simulate(
    degree: int,
    n: int = 10,
    sigma: float = 0.3,
    repeats: int = 2000,
    lam: float = 0,
    seed: int = 0,
    x: ArrayLike = GRID,
) -> Simulation:
    """Fit `repeats` training sets with Gaussian errors, and test each fit at x (k,) on fresh noise.

    All is measured, so `error` only approaches bias2 + variance + noise as the repeats grow, and
    `bias2` is too high by variance/repeats on average. More repeats extend the same experiment.
    """
    inputs, x, sigma = _experiment(n, x, sigma)
    repeats = checks.count(repeats, "repeats", least=2)
    training, fresh = np.random.default_rng(checks.count(seed, "seed")).spawn(2)
    targets = truth(inputs) + sigma * training.standard_normal((repeats, len(inputs)))
    fits = targets @ smoother(inputs, x, degree, lam).T  # every repeat in one product

    mean = fits.mean(axis=0)
    bias2 = (mean - truth(x)) ** 2
    variance = _mean_square(fits - mean)
    error = _mean_square(truth(x) + sigma * fresh.standard_normal(fits.shape) - fits)
    return Simulation(x, mean, bias2, variance, sigma**2, error, inputs, targets, fits)


def expected(
    degree: int, n: int = 10, sigma: float = 0.3, lam: float = 0, x: ArrayLike = GRID
) -> Decomposition:
    """What `simulate` tends to: a prediction s·y has mean s·f and variance σ²‖s‖²."""
    inputs, x, sigma = _experiment(n, x, sigma)
    S = smoother(inputs, x, degree, lam)
    mean = S @ truth(inputs)
    bias2 = (mean - truth(x)) ** 2
    variance = sigma**2 * np.sum(S**2, axis=1)
    return Decomposition(x, mean, bias2, variance, sigma**2, bias2 + variance + sigma**2)


def _experiment(n: int, x: ArrayLike, sigma: float) -> tuple[Array, Array, float]:
    inputs = np.linspace(0, 1, checks.count(n, "n", least=1))
    return inputs, checks.vector(x, "x").copy(), checks.non_negative(sigma, "sigma")


def _mean_square(misses: Array) -> Array:
    """The mean of the squares down each column, without storing the squares."""
    return np.einsum("rk,rk->k", misses, misses) / len(misses)
