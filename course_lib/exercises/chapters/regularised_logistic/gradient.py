"""The gradient of J, with the intercept hidden among the weights."""

from collections.abc import Callable

import numpy as np

from course_lib import logistic
from course_lib.checks import Array
from course_lib.exercises.exercise import Cases, Exercise, Function, Mistake
from course_lib.i18n import N_


def penalised_gradient(X: np.ndarray, y: np.ndarray, w: np.ndarray, lam: float) -> np.ndarray:
    """X (n, m + 1), y (n,), w (m + 1,), lam a number -> (m + 1,)"""
    p = 1 / (1 + np.exp(-X @ w))
    return X.T @ (p - y) + lam * np.append(0, w[1:])


def _fits(rng: np.random.Generator) -> Cases:
    # Both scores are 0, so that p = ½ can be worked by hand.
    yield np.array([[1.0, 2.0], [1.0, 2.0]]), np.array([1, 1]), np.array([-2.0, 1.0]), 3.0
    for n, m, lam in [(3, 2, 0.5), (2, 5, 1.0), (8, 1, 0.0), (30, 4, 10.0)]:
        X = np.column_stack([np.ones(n), rng.normal(size=(n, m)).round(2)])
        yield X, rng.integers(2, size=n), rng.normal(size=m + 1).round(2), lam


def _added(total: Callable[[Array, Array, Array, int], Array]) -> Function:
    """The function that returns total(the gradient of L, λw with its first entry 0, λw, n)."""

    def gradient(X: Array, y: Array, w: Array, lam: float) -> Array:
        data = X.T @ (logistic.sigmoid(X @ w) - y)
        return total(data, lam * np.append(0, w[1:]), lam * w, len(y))

    return gradient


PENALISED_GRADIENT = Exercise(
    penalised_gradient,
    _fits,
    hints=(
        N_("Start from chapter 7's gradient of L. Which entries does the penalty add to?"),
        N_("The penalty adds λ times the weight to every entry but the first. Slice with [1:]."),
    ),
    mistakes=[
        Mistake(
            "intercept included",
            N_(
                "You penalised w[0], the intercept, along with the rest. A strong penalty would "
                "then push every probability to ½, however rare the positives are."
            ),
            _added(lambda data, spared, every, n: data + every),
            _added(lambda data, spared, every, n: data + 2 * every),
            _added(lambda data, spared, every, n: (data + every) / n),
            _added(lambda data, spared, every, n: data / n + every),
        ),
        Mistake(
            "stray 2",
            N_(
                "You have a 2 too many. Differentiating a square does bring one down, but the "
                "penalty starts with λ/2 so that it cancels. The log-loss has no square at all."
            ),
            _added(lambda data, spared, every, n: data + 2 * spared),
            _added(lambda data, spared, every, n: 2 * data + spared),
            _added(lambda data, spared, every, n: 2 * (data + spared)),
        ),
        Mistake(
            "half kept",
            N_("You kept the ½. What does differentiating the square of a weight do to it?"),
            _added(lambda data, spared, every, n: data + spared / 2),
        ),
        Mistake(
            "wrong weight spared",
            N_("You spared the last weight. Here the column of ones comes first."),
            _added(lambda data, spared, every, n: data + np.append(every[:-1], 0)),
        ),
        Mistake(
            "intercept frozen",
            N_(
                "Your first entry is missing or always 0, so descent could never move the "
                "intercept. It is spared the penalty, but the data still pull on it."
            ),
            _added(lambda data, spared, every, n: np.append(0, (data + spared)[1:])),
            _added(lambda data, spared, every, n: (data + spared)[1:]),
        ),
        Mistake(
            "sign",
            N_(
                "A sign is reversed. The gradient points uphill: the data's part is built from "
                "p − y, and the penalty rises as a weight moves away from zero."
            ),
            _added(lambda data, spared, every, n: data - spared),
            _added(lambda data, spared, every, n: spared - data),
            _added(lambda data, spared, every, n: -data - spared),
        ),
        Mistake(
            "mean for sum",
            N_("You divided by n, as in chapter 1. Here L is a sum, and so is its gradient."),
            _added(lambda data, spared, every, n: data / n + spared),
            _added(lambda data, spared, every, n: (data + spared) / n),
        ),
        Mistake(
            "no penalty",
            N_("This is the gradient of L alone. Now add the slope of the penalty."),
            _added(lambda data, spared, every, n: data),
        ),
    ],
)
