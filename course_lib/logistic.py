"""Logistic regression: a linear score, read as the log-odds of the positive class."""

from dataclasses import dataclass
from itertools import islice

import numpy as np
from numpy.typing import ArrayLike

from course_lib import checks, newton
from course_lib.checks import Array
from course_lib.classifier import LinearClassifier
from course_lib.linear import centre, narrowed, triangle
from course_lib.newton import NoOptimum

__all__ = ["Fit", "Fits", "NoOptimum", "fit", "history", "log_loss", "path", "sigmoid"]


@dataclass(frozen=True)
class Fit(LinearClassifier):
    """The optimum. `fit` raises an error rather than return anything less."""

    converged: bool = True

    def probability(self, X: ArrayLike) -> Array:
        """The probability (n,) of the positive class for each row of X (n, m)."""
        return sigmoid(self.scores(X))


@dataclass(frozen=True)
class Fits:
    """Many sets of weights, one to a row."""

    coef: Array  # (k, m)
    intercept: Array  # (k,)

    def scores(self, X: ArrayLike) -> Array:
        """The scores (k, n) of every set for the rows of X (n, m)."""
        return self.coef @ checks.features(X, self.coef.shape[1]).T + self.intercept[:, None]


def sigmoid(s: ArrayLike) -> Array:
    """σ(s) = 1/(1 + exp(−s)), without overflow."""
    return np.exp(-newton.losses(checks.numbers(s, "s")))


def log_loss(signed_scores: ArrayLike) -> Array:
    """The loss log(1 + exp(−y(w·x + b))) of each signed score, for labels y of ±1."""
    return newton.losses(checks.numbers(signed_scores, "signed_scores"))


def fit(X: ArrayLike, y: ArrayLike, lam: float = 1, penalty: str = "l2") -> Fit:
    """Minimise Σ log-loss + (lam/2)‖coef‖² for X (n, m) and two labels y (n,).

    The penalty "l1" is lam·Σ|coef| instead. With lam = 0, separable data raise `NoOptimum`.
    """
    problem = _Problem(X, y)
    only = problem.path(np.array([checks.non_negative(lam, "lam")]), penalty)
    return Fit(only.coef[0], float(only.intercept[0]), problem.labels)


def path(X: ArrayLike, y: ArrayLike, lams: ArrayLike, penalty: str = "l2") -> Fits:
    """The fit for every λ in lams (k,)."""
    lams = checks.vector(lams, "lams")
    checks.non_negative(float(lams.min()), "lams")
    return _Problem(X, y).path(lams, penalty)


def history(X: ArrayLike, y: ArrayLike, lam: float, steps: int) -> Fits:
    """The zero start and each of so many Newton steps, whether or not there is an optimum."""
    problem = _Problem(X, y)
    A, P, axes = problem.whitened(checks.non_negative(lam, "lam"))
    start = np.zeros(len(P))
    stops = islice(newton.steps(A, P, start), checks.count(steps, "steps"))
    return problem.in_units([axes @ v for v in [start, *(v for v, _change in stops)]])


class _Problem:
    """The rows y·(1, x) that `newton` works on, for centred features of at most unit size."""

    def __init__(self, X: ArrayLike, y: ArrayLike) -> None:
        self.X, self.mean = centre(checks.features(X))
        self.labels, positive = checks.two_labels(y, len(self.X))
        self.y = np.where(positive, 1.0, -1.0)

    def path(self, lams: Array, penalty: str) -> Fits:
        checks.one_of(penalty, "penalty", ("l1", "l2"))
        weights = np.zeros((len(lams), self.X.shape[1] + 1))
        v = weights[0]
        for k in np.argsort(-lams):  # each L1 fit starts from the last, which had fewer weights
            if penalty == "l1" and lams[k] > 0:
                prices = np.append(0, np.full(len(v) - 1, lams[k]))
                weights[k] = v = newton.minimise_l1(self.rows(self.X), prices, v)
            else:
                A, P, axes = self.whitened(lams[k])
                start = 2 * A.sum(axis=0)  # Newton's first step: −gradient / curvature at zero
                weights[k] = axes @ newton.minimise(A, P, start)
        return self.in_units(weights)

    def rows(self, Z: Array, one: float = 1) -> Array:
        columns = np.empty((Z.shape[1] + 1, len(Z)))  # `newton` reads a column at a time
        columns[0], columns[1:] = one, Z.T
        columns *= self.y
        return columns.T

    def whitened(self, lam: float) -> tuple[Array, Array, Array]:
        """The rows, the penalty and the axes on which the curvature at zero is ¼ every way."""
        Z, axes = narrowed(self.X)
        R = np.concatenate([triangle(Z), 2 * lam**0.5 * np.eye(Z.shape[1])])
        lengths = np.hypot.reduce(R, axis=0) + np.finfo(float).tiny
        _U, d, Vt = np.linalg.svd(R / lengths, full_matrices=False)
        real = d > 1e-12  # along the other axes no score changes
        B = Vt[real].T / d[real] / lengths[:, None]
        back = np.zeros((len(axes) + 1, B.shape[1] + 1))
        back[1:, 1:] = axes @ B
        P = lam * back.T @ back
        back[0, 0] = len(Z) ** -0.5
        return self.rows((B.T @ Z.T).T, back[0, 0]), P, back  # Z·B, laid out by columns

    def in_units(self, weights: ArrayLike) -> Fits:
        weights = np.asarray(weights)
        return Fits(weights[:, 1:], weights[:, 0] - weights[:, 1:] @ self.mean)
