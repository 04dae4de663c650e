"""Ordinary least squares: the weights that minimise the sum of squared residuals."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from course_lib import checks
from course_lib.checks import Array
from course_lib.linear import LinearFit, reduce, with_ones


@dataclass(frozen=True)
class Fit(LinearFit):
    """A least-squares fit."""

    rank: int  # of the design matrix, its column of ones included


@dataclass(frozen=True)
class Descent:
    """Every stop of a gradient descent, the start included."""

    weights: Array  # (steps + 1, m + 1), the intercept first
    loss: Array  # (steps + 1,)


def fit(X: ArrayLike, y: ArrayLike, intercept: bool = True) -> Fit:
    """Minimise ‖y − X·coef − intercept‖² for X (n, m) and y (n,).

    Where many `coef` do equally well, return the shortest; the intercept does not count.
    """
    problem = reduce(X, y, intercept)
    R, lengths = problem.R, problem.lengths
    # Judge the rank on columns of length one, so that a feature's units cannot decide it.
    rank = int(np.sum(np.linalg.svd(R / lengths, compute_uv=False) > problem.noise))
    if rank == len(lengths):
        coef = np.linalg.solve(R, problem.z)
    else:
        U, d, Vt = np.linalg.svd(R / lengths, full_matrices=False)
        coef = _shortest_solution(Vt[:rank], U[:, :rank].T @ problem.z / d[:rank], lengths)
    return Fit(coef, float(problem.intercept(coef)), rank + bool(intercept))


def _shortest_solution(A: Array, b: Array, lengths: Array) -> Array:
    """The shortest w with A·(lengths * w) = b, for A (r, m) with independent rows."""
    # Gauss–Jordan elimination first separates columns that have nothing to do with each other.
    # Otherwise rounding noise ties them together, and very unequal lengths magnify it.
    for i in range(len(A)):
        pivot = np.argmax(np.abs(A[i]) * lengths)
        factors = A[:, pivot] / A[i, pivot]
        factors[i] = 0
        A, b = A - np.outer(factors, A[i]), b - factors * b[i]
        A[np.abs(A) < 1e-13 * np.abs(A).max(axis=1, keepdims=True)] = 0
    A = A * lengths
    largest = np.abs(A).max(axis=1)
    A, b = A / largest[:, None], b / largest
    return A.T @ np.linalg.solve(A @ A.T, b)


def descend(
    X: ArrayLike, y: ArrayLike, eta: float, steps: int, start: ArrayLike | None = None
) -> Descent:
    """Gradient descent on L = RSS/(2n) with step size eta, from `start` (m + 1,) or from zero.

    Too large a step diverges, and the history shows it: the loss grows, in the end to infinity.
    """
    X, y = checks.regression_data(X, y)
    X, eta, n = with_ones(X), checks.positive(eta, "eta"), len(y)
    w = np.zeros(X.shape[1]) if start is None else checks.vector(start, "start", X.shape[1], "w")
    weights, loss = [], []
    with np.errstate(over="ignore", invalid="ignore"):
        for _step in range(checks.count(steps, "steps") + 1):
            residual = y - X @ w
            weights.append(w)
            loss.append(residual @ residual / (2 * n))
            gradient = -X.T @ residual / n
            w = w - eta * gradient
    return Descent(np.array(weights), np.where(np.isnan(loss), np.inf, loss))


def step_limit(X: ArrayLike) -> float:
    """The step size 2/λmax(XᵀX/n) beyond which `descend` diverges."""
    X = with_ones(X)
    return float(2 / np.linalg.eigvalsh(X.T @ X / len(X))[-1])
