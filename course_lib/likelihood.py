"""Maximum likelihood: the parameters under which the observed data are most probable."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from course_lib import checks, lad, ols
from course_lib.checks import Array
from course_lib.i18n import _
from course_lib.linear import LinearFit


@dataclass(frozen=True)
class Fit(LinearFit):
    """The likeliest weights and noise scale, for independent errors from one law."""

    scale: float  # σ for Gaussian noise, b for Laplace noise
    log_likelihood: float


def bernoulli_mle(successes: int, trials: int) -> float:
    """The likeliest chance of success: θ = k/n."""
    k, n = _counts(successes, trials)
    return k / n


def bernoulli_log_likelihood(theta: ArrayLike, successes: int, trials: int) -> Array:
    """k·log θ + (n − k)·log(1 − θ), in theta's shape; −∞ where θ rules the data out."""
    return _log_product(_chances(theta), *_counts(successes, trials))


def raw_product(theta: ArrayLike, successes: int, trials: int) -> Array:
    """θᵏ(1 − θ)ⁿ⁻ᵏ, in theta's shape. It is here to show underflow: for real work, use the log."""
    theta, (k, n) = _chances(theta), _counts(successes, trials)
    return theta**k * (1 - theta) ** (n - k)


def count_probabilities(theta: ArrayLike, trials: int) -> Array:
    """The chances C(n, k)·θᵏ(1 − θ)ⁿ⁻ᵏ of k = 0 … n successes: theta's shape, then (n + 1,)."""
    theta, n = _chances(theta), checks.count(trials, "trials", least=1)
    k = np.arange(n + 1)
    log_factorial = np.cumsum(np.log(np.maximum(k, 1)))
    log_orders = log_factorial[n] - log_factorial[k] - log_factorial[n - k]
    return np.exp(log_orders + _log_product(theta[..., None], k, n))


def half_height_interval(successes: int, trials: int) -> Array:
    """The ends (2,) of the range of θ whose likelihood is at least half the peak's."""
    k, n = _counts(successes, trials)
    inside, outside = np.full(2, k / n), np.array([0.0, 1.0])
    level = _log_product(inside, k, n) - np.log(2)
    for _halving in range(50):
        middle = (inside + outside) / 2
        above = _log_product(middle, k, n) >= level
        inside, outside = np.where(above, middle, inside), np.where(above, outside, middle)
    return inside


def gaussian_log_density(r: ArrayLike, sigma: float) -> Array:
    """The log of exp(−r²/2σ²)/(σ√(2π)), in r's shape."""
    r, sigma = checks.numbers(r, "r"), checks.positive(sigma, "sigma")
    return -((r / sigma) ** 2) / 2 - np.log(sigma * np.sqrt(2 * np.pi))


def laplace_log_density(r: ArrayLike, b: float) -> Array:
    """The log of exp(−|r|/b)/(2b), in r's shape."""
    r, b = checks.numbers(r, "r"), checks.positive(b, "b")
    return -np.abs(r) / b - np.log(2 * b)


def fit_gaussian(X: ArrayLike, y: ArrayLike) -> Fit:
    """For X (n, m) and y (n,): the least-squares weights, and σ² = RSS/n."""
    line = ols.fit(X, y)
    r = _residuals(line, X, y)
    sigma = float(np.sqrt(np.mean(r**2)))
    return Fit(line.coef, line.intercept, sigma, float(gaussian_log_density(r, sigma).sum()))


def fit_laplace(X: ArrayLike, y: ArrayLike) -> Fit:
    """For X (n, m) and y (n,): the absolute-loss weights, and b = the mean of |r|."""
    line = lad.fit(X, y)
    r = _residuals(line, X, y)
    b = float(np.mean(np.abs(r)))
    return Fit(line.coef, line.intercept, b, float(laplace_log_density(r, b).sum()))


def best_by_slope(x: ArrayLike, y: ArrayLike, slopes: ArrayLike) -> tuple[Array, Array]:
    """The highest Gaussian and Laplace log-likelihoods (s,) that each of the slopes (s,) allows.

    Each gets its best intercept and scale for x and y (n,). An exact fit has no limit: +∞.
    """
    x = checks.vector(x, "x")
    y, n = checks.vector(y, "y", len(x), "x"), len(x)
    rest = y - np.outer(checks.vector(slopes, "slopes"), x)  # (s, n), left for the intercept
    variance = np.var(rest, axis=1)
    b = np.mean(np.abs(rest - np.median(rest, axis=1, keepdims=True)), axis=1)
    with np.errstate(divide="ignore"):
        return -n / 2 * (np.log(2 * np.pi * variance) + 1), -n * (np.log(2 * b) + 1)


def _log_product(theta: Array, k: Array | int, n: int) -> Array:
    # An answer that nobody gave contributes no factor. Computing 0·log 0 would give NaN.
    with np.errstate(divide="ignore"):
        return k * np.log(np.where(k > 0, theta, 1)) + (n - k) * np.log1p(-theta * (k < n))


def _counts(successes: int, trials: int) -> tuple[int, int]:
    k, n = checks.count(successes, "successes"), checks.count(trials, "trials", least=1)
    if k > n:
        raise checks.refuse("successes", _("cannot exceed trials: {k} of {n}."), k=k, n=n)
    return k, n


def _chances(theta: ArrayLike) -> Array:
    theta = checks.numbers(theta, "theta")
    if theta.min() < 0 or theta.max() > 1:
        raise checks.refuse("theta", _("is a probability, so it must lie between 0 and 1."))
    return theta


def _residuals(line: LinearFit, X: ArrayLike, y: ArrayLike) -> Array:
    X, y = checks.regression_data(X, y)
    r = y - line.predict(X)
    rounding = 1e-14 * np.max(np.abs(X) @ np.abs(line.coef) + abs(line.intercept))
    if np.abs(r).max() <= rounding:
        cause = _("is fitted exactly, so the likelihood grows without limit as the noise shrinks.")
        raise checks.refuse("y", cause)
    return r
