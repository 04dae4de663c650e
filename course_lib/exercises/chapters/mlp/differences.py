"""The check: every derivative of a loss, measured by central differences."""

from collections.abc import Callable
from functools import partial

import numpy as np

from course_lib import mlp
from course_lib.checks import Array
from course_lib.exercises.exercise import Cases, Exercise, Function, Mistake
from course_lib.i18n import N_


def measured_gradients(loss: "Function", weights: list, h: float) -> list:
    """loss, a list of arrays, h a number -> a list of arrays of the same shapes"""
    gradients = [np.zeros(W.shape) for W in weights]
    for W, gradient in zip(weights, gradients, strict=True):
        for index in np.ndindex(W.shape):
            kept = W[index]
            W[index] = kept + h
            above = loss(weights)
            W[index] = kept - h
            below = loss(weights)
            W[index] = kept
            gradient[index] = (above - below) / (2 * h)
    return gradients


# The checker shows a loss by its docstring. In each, an entry's slope depends on the others.
def _product(weights: list[Array]) -> float:
    """lambda weights: np.prod(weights[0]) ** 2"""
    return float(np.prod(weights[0])) ** 2


def _cube(weights: list[Array]) -> float:
    """lambda weights: np.sum(weights[0] @ weights[1]) ** 3"""
    return np.sum(weights[0] @ weights[1]) ** 3


def _network_loss(weights: list[Array]) -> Array:
    """L of a tanh network [W1, b1, W2, b2] on X = np.eye(2), with the labels 0 and 1"""
    W1, b1, W2, b2 = weights
    return mlp.log_loss(mlp.forward([(W1, b1), (W2, b2)], np.eye(2))[-1], np.eye(2))


def _losses(rng: np.random.Generator) -> Cases:
    # A long nudge shows up the errors that a tiny one would hide.
    yield _product, [np.array([[1.0, 3.0]])], 0.5
    yield _cube, [np.array([[1.0, 2.0], [0.0, -1.0]]), np.array([[2.0], [1.0]])], 0.1
    for d, h in [(2, 0.01), (3, 1e-5)]:
        shapes = [(2, d), (1, d), (d, 2), (1, 2)]
        yield _network_loss, [rng.normal(size=shape).round(1) for shape in shapes], h


def _differences(
    loss: Function,
    weights: list[Array],
    h: float,
    stops: tuple[int, int, int] = (1, -1, 0),
    divisor: Callable[[float], float] = lambda h: 2 * h,
) -> list[Array]:
    """The first loss minus the second, as each entry makes three stops, counted in nudges."""
    weights = [W.copy() for W in weights]
    gradients = [np.zeros(W.shape) for W in weights]
    for W, gradient in zip(weights, gradients, strict=True):
        for index, kept in np.ndenumerate(W.copy()):
            seen = []
            for stop in stops:
                W[index] = kept + stop * h
                seen.append(loss(weights))
            gradient[index] = (seen[0] - seen[1]) / divisor(h)
    return gradients


def _one_array_at_a_time(loss: Function, weights: list[Array], h: float) -> list[Array]:
    """Each array is nudged on a copy of its own, in which no entry is put back."""
    return [
        _differences(
            lambda one, k=k: loss([*weights[:k], *one, *weights[k + 1 :]]), [W], h, (1, -1, -1)
        )[0]
        for k, W in enumerate(weights)
    ]


MEASURED_GRADIENTS = Exercise(
    measured_gradients,
    _losses,
    hints=(
        N_("Loop over the arrays W, and then over their entries, with np.ndindex(W.shape)."),
        N_(
            "Keep the entry's value. Set it to that plus h, and call loss(weights); then to that "
            "minus h, and call it again. Put the value back before you go on."
        ),
    ),
    mistakes=[
        Mistake(
            "divided by h",
            N_("Every slope is twice too large. From w − h to w + h is a distance of 2h, not h."),
            partial(_differences, divisor=lambda h: h),
        ),
        Mistake(
            "not restored",
            N_(
                "You left each entry nudged, so the later slopes were measured at another point. "
                "Put an entry back before you go on to the next."
            ),
            partial(_differences, stops=(1, -1, -1)),
            partial(_differences, stops=(-1, 1, 1), divisor=lambda h: -2 * h),
            _one_array_at_a_time,
        ),
        Mistake(
            "one-sided",
            N_(
                "One of your two losses is taken at w itself. That difference has an error of "
                "the order of h, and the central one only of h². Compare w + h with w − h."
            ),
            partial(_differences, stops=(1, 0, 0), divisor=lambda h: h),
            partial(_differences, stops=(0, -1, 0), divisor=lambda h: h),
        ),
        Mistake(
            "only back to the start",
            N_("Adding h and then subtracting h only brings you back to w. Go on to w − h."),
            partial(_differences, stops=(1, 0, 0)),
        ),
        Mistake(
            "brackets",
            N_("Python reads / 2 * h as halving and then multiplying by h. Write / (2 * h)."),
            partial(_differences, divisor=lambda h: 2 / h),
        ),
        Mistake(
            "reversed sign",
            N_("Every sign is reversed. Subtract the loss at w − h from the loss at w + h."),
            partial(_differences, stops=(-1, 1, 0)),
        ),
        Mistake(
            "same point twice",
            N_(
                "Every slope is zero, so the loss saw the same weights twice. Does your nudge "
                "reach the list that you pass? A copy of a list still shares its arrays."
            ),
            partial(_differences, stops=(0, 0, 0)),
        ),
    ],
)
