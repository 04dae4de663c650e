"""The objective J, for somebody who is given C instead of λ."""

from collections.abc import Callable

import numpy as np

from course_lib.checks import Array
from course_lib.exercises.exercise import Cases, Exercise, Function, Mistake, View
from course_lib.i18n import N_

_FOUR_POINTS = np.array([[-2.0], [-1.0], [1.0], [3.0]]), np.array([0, 0, 1, 1])


def penalised_loss(X: np.ndarray, y: np.ndarray, w: np.ndarray, b: float, C: float) -> float:
    """X (n, m), y (n,), w (m,), b and C numbers -> a number"""
    signed = (2 * y - 1) * (X @ w + b)
    return np.sum(np.log(1 + np.exp(-signed))) + w @ w / (2 * C)


def _fits(rng: np.random.Generator) -> Cases:
    yield np.array([[1.0], [2.0]]), np.array([0, 1]), np.array([3.0]), -3.0, 5.0
    yield *_FOUR_POINTS, np.zeros(1), 0.0, 1.0
    for n, m, b, C in [(3, 3, 0.5, 0.1), (1, 6, -1.0, 1.0), (8, 2, 0.7, 20.0), (30, 4, 1.2, 0.4)]:
        X, w = rng.normal(size=(n, m)).round(2), rng.normal(size=m).round(1)
        yield X, rng.integers(2, size=n), w, b, C


def _costs(signed: Array) -> Array:
    return np.logaddexp(0, -signed)


def _totalled(total: Callable[[Array, Array, float, float], float]) -> Function:
    """The function that finds each row's loss rightly, and returns total(losses, w, b, C)."""
    return lambda X, y, w, b, C: total(_costs((2 * y - 1) * (X @ w + b)), w, b, C)


def _along_the_weight(loss: Function, C: float) -> tuple[Array, list[float]]:
    weights = np.linspace(0, 6, 49)
    return weights, [loss(*_FOUR_POINTS, np.array([w]), 0.0, C).item() for w in weights]


PENALISED_LOSS = Exercise(
    penalised_loss,
    _fits,
    hints=(
        N_("Turn the labels into ±1, and find the signed scores. Then add up the rows' losses."),
        N_("Put λ = 1/C into the boxed formula of section 8.2. The squared length of w is w @ w."),
    ),
    mistakes=[
        Mistake(
            "C used as lambda",
            N_(
                "You multiplied the penalty by C, as if it were λ. But a larger C should "
                "regularise less. If you meant to divide, mind that Python reads 1 / 2 * C as C/2."
            ),
            _totalled(lambda each, w, b, C: each.sum() + C / 2 * w @ w),
            _totalled(lambda each, w, b, C: each.sum() + C * w @ w),
            _totalled(lambda each, w, b, C: each.mean() + C / 2 * w @ w),
        ),
        Mistake(
            "mean for sum",
            N_(
                "You took a mean where J has a sum. That changes what C means: average the loss "
                "alone, for example, and the penalty counts n times as much."
            ),
            _totalled(lambda each, w, b, C: each.mean() + w @ w / (2 * C)),
            _totalled(lambda each, w, b, C: each.mean() + w @ w / (2 * C * len(each))),
            _totalled(lambda each, w, b, C: each.sum() + w @ w / (2 * C * len(each))),
            _totalled(lambda each, w, b, C: each.mean() + w @ w / C),
            _totalled(lambda each, w, b, C: each.sum() + np.mean(w**2) / (2 * C)),
        ),
        Mistake(
            "scaled by C",
            N_(
                "This is C·L + ½‖w‖², the form that libraries use. It has the same best weights "
                "as J, but it is C times as large."
            ),
            _totalled(lambda each, w, b, C: C * each.sum() + w @ w / 2),
        ),
        Mistake(
            "intercept charged",
            N_(
                "You charged for b as well. Then the fit would depend on where each feature's "
                "zero happens to lie. Only w is penalised."
            ),
            _totalled(lambda each, w, b, C: each.sum() + (w @ w + b**2) / (2 * C)),
        ),
        Mistake(
            "half missing",
            N_("Your penalty is twice what it should be. Look for the ½ in the formula."),
            _totalled(lambda each, w, b, C: each.sum() + w @ w / C),
        ),
        Mistake(
            "not the squares",
            N_("The L2 penalty squares each weight and then adds them up, with no square root."),
            _totalled(lambda each, w, b, C: each.sum() + np.sqrt(w @ w) / (2 * C)),
            _totalled(lambda each, w, b, C: each.sum() + np.abs(w).sum() / (2 * C)),
            _totalled(lambda each, w, b, C: each.sum() + w.sum() ** 2 / (2 * C)),
        ),
        Mistake(
            "no penalty",
            N_("This is L alone, which falls for ever on separable data. Now add the penalty."),
            _totalled(lambda each, w, b, C: each.sum()),
        ),
        Mistake(
            "labels not signed",
            N_(
                "You put labels of 0 and 1 into the short form of the log-loss, so a negative row "
                "costs log 2 whatever its score. That form needs labels of ±1."
            ),
            lambda X, y, w, b, C: _costs(y * (X @ w + b)).sum() + w @ w / (2 * C),
        ),
        Mistake(
            "b not in the score",
            N_("Your scores leave out the intercept. It is spared the penalty, but not the loss."),
            lambda X, y, w, b, C: penalised_loss(X, y, w, 0, C),
        ),
    ],
    view=View(
        N_("Your J, on the four separable points"),
        (N_("C = 1/λ"), 4, 0.25, 12, 0.25),
        N_("weight w, with b = 0"),
        N_("penalised loss J"),
        {"xlim": (0, 6), "ylim": (0, 5)},
        _along_the_weight,
    ),
)
