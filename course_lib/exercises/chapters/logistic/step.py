"""The algorithm: one step of descent, with the intercept kept apart."""

from collections.abc import Callable
from typing import Any

import numpy as np

from course_lib import logistic
from course_lib.checks import Array
from course_lib.datasets import exam
from course_lib.exercises.chapters.logistic.sigmoid import safe_sigmoid
from course_lib.exercises.exercise import Cases, Exercise, Function, Mistake, View
from course_lib.i18n import N_

Weights = tuple[Array, float]


def logistic_step(X: np.ndarray, y: np.ndarray, w: np.ndarray, b: float, eta: float) -> tuple:
    """X (n, m), y (n,), w (m,), b and eta numbers -> w (m,), b a number"""
    p = 1 / (1 + np.exp(-(X @ w + b)))
    return w - eta * X.T @ (p - y), b - eta * np.sum(p - y)


def _starts(rng: np.random.Generator) -> Cases:
    yield np.array([[1.0], [2.0], [5.0]]), np.array([0, 1, 1]), np.zeros(1), 0.0, 0.1
    for n, m, b, eta in [
        (3, 3, 0.5, 0.2),
        (1, 8, -1.0, 1.0),
        (8, 2, -0.7, 0.5),
        (30, 4, 1.2, 0.05),
    ]:
        X, w = rng.normal(size=(n, m)).round(2), rng.normal(size=m).round(1)
        yield X, rng.integers(2, size=n), w, b, eta


def _pulled_by(slopes: Callable[[Array, Array], Array]) -> Function:
    """The step of somebody who takes slopes(scores, y) for the loss's slopes in the scores."""

    def step(X: Array, y: Array, w: Array, b: float, eta: float) -> Weights:
        each = slopes(X @ w + b, y)
        return w - eta * X.T @ each, b - eta * each.sum()

    return step


def _squared_error_slopes(s: Array, y: Array) -> Array:
    return (safe_sigmoid(s) - y) * safe_sigmoid(s) * safe_sigmoid(-s)


def _one_after_the_other(X: Array, y: Array, w: Array, b: float, eta: float) -> Weights:
    w = logistic_step(X, y, w, b, eta)[0]
    return w, logistic_step(X, y, w, b, eta)[1]


def _only_b_is_wrong(returned: Weights, *arguments: Any) -> bool:
    (w, _b), right = returned, logistic_step(*arguments)[0]
    return w.shape == right.shape and np.allclose(w, right)


def _losses_on_the_way(step: Function, eta: float) -> tuple[Array, list[float]]:
    X, passed = exam.by_practice_and_sleep()
    w, b, losses = np.array([-2.0, -2.0]), 0.0, []
    for _step in range(31):
        losses.append(logistic.log_loss((2 * passed - 1) * (X @ w + b)).sum())
        w, intercept = step(X, passed, w, b, eta)
        b = intercept.item()
    return np.arange(31.0), losses


LOGISTIC_STEP = Exercise(
    logistic_step,
    _starts,
    hints=(
        N_("Find the scores, then p, then p - y: each student's slope with respect to the score."),
        N_("For w, multiply p - y by X.T. The column that belongs to b would hold only ones."),
    ),
    mistakes=[
        Mistake(
            "ascent",
            N_(
                "You stepped uphill, so the loss will grow. The gradient is built from p − y, "
                "and descent subtracts it. One of those two signs is reversed."
            ),
            _pulled_by(lambda s, y: y - safe_sigmoid(s)),
        ),
        Mistake(
            "extra sigmoid derivative",
            N_(
                "You multiplied by the sigmoid's slope p(1 − p), which has already cancelled in "
                "section 7.5. This descends the squared error, and barely corrects a sure mistake."
            ),
            _pulled_by(_squared_error_slopes),
            _pulled_by(lambda s, y: 2 * _squared_error_slopes(s, y)),
            _pulled_by(lambda s, y: _squared_error_slopes(s, y) / len(y)),
        ),
        Mistake(
            "mean",
            N_("You divided by n, as in chapter 1. Here L is a sum, and so is its gradient."),
            _pulled_by(lambda s, y: (safe_sigmoid(s) - y) / len(y)),
            _pulled_by(lambda s, y: (safe_sigmoid(s) - y) / len(exam.by_practice()[0])),
        ),
        Mistake(
            "not the probability",
            N_("The label should be compared with the probability, not with the score or class."),
            _pulled_by(lambda s, y: s - y),
            _pulled_by(lambda s, y: (s >= 0) - y),
        ),
        Mistake(
            "b not in the score",
            N_("Your scores leave out the intercept. X has no column of ones, so add b yourself."),
            lambda X, y, w, b, eta: _pulled_by(lambda s, y: safe_sigmoid(s - b) - y)(
                X, y, w, b, eta
            ),
        ),
        Mistake(
            "one after the other",
            N_("You moved w, and then used the new w for b. Take both slopes at the old point."),
            _one_after_the_other,
        ),
        Mistake(
            "wrong b",
            N_(
                "Your w is right, but b is not. It is the weight of a column of ones: write out "
                "what that column gives in Xᵀ(p − y). It is a single number."
            ),
            lambda X, y, w, b, eta: (logistic_step(X, y, w, b, eta)[0], b),
            symptom=_only_b_is_wrong,
        ),
        Mistake(
            "gradient returned",
            N_("This is the gradient, and it is right. Now take a step of size eta against it."),
            lambda X, y, w, b, eta: (
                X.T @ (safe_sigmoid(X @ w + b) - y),
                np.sum(safe_sigmoid(X @ w + b) - y),
            ),
        ),
    ],
    view=View(
        N_("Thirty of your steps, from a start that is sure and wrong"),
        (N_("step size η"), 0.02, 0.005, 0.1, 0.005),
        N_("step"),
        N_("the twenty students' log-loss L"),
        {"xlim": (0, 30), "ylim": (0, 160)},
        _losses_on_the_way,
    ),
)
