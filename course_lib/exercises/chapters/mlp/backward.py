"""The algorithm: one step of training, through a layer of sigmoid units."""

from collections.abc import Callable
from functools import partial
from typing import Any

import numpy as np

from course_lib import mlp
from course_lib.checks import Array
from course_lib.exercises.exercise import Cases, Exercise, Function, Mistake, View
from course_lib.i18n import N_
from course_lib.logistic import sigmoid

Map = Callable[[Array], Array]
Weights = tuple[Array, ...]  # W1, b1, W2, b2
STEPS = 120


def backprop_step(
    X: np.ndarray,
    Y: np.ndarray,
    W1: np.ndarray,
    b1: np.ndarray,
    W2: np.ndarray,
    b2: np.ndarray,
    eta: float,
) -> tuple:
    """X (n, m), Y (n, K), W1 (m, d), b1 (1, d), W2 (d, K), b2 (1, K), eta -> W1, b1, W2, b2"""
    H = 1 / (1 + np.exp(-(X @ W1 + b1)))
    S = H @ W2 + b2
    powers = np.exp(S - S.max(axis=1, keepdims=True))
    P = powers / powers.sum(axis=1, keepdims=True)
    G2 = (P - Y) / len(X)
    G1 = (G2 @ W2.T) * H * (1 - H)
    return (
        W1 - eta * X.T @ G1,
        b1 - eta * G1.sum(axis=0, keepdims=True),
        W2 - eta * H.T @ G2,
        b2 - eta * G2.sum(axis=0, keepdims=True),
    )


def _random_weights(rng: np.random.Generator, m: int, d: int, K: int) -> Weights:
    return tuple(rng.normal(size=shape).round(1) for shape in [(m, d), (1, d), (d, K), (1, K)])


def _starts(rng: np.random.Generator) -> Cases:
    for n, m, d, K, eta in [
        (2, 1, 1, 2, 1.0),
        (3, 3, 3, 3, 0.5),  # all square, so a missing transpose raises no error
        (1, 4, 5, 2, 2.0),
        (7, 2, 4, 3, 0.3),
        (20, 5, 3, 4, 1.5),
    ]:
        X, Y = rng.normal(size=(n, m)).round(1), np.eye(K)[rng.integers(K, size=n)]
        yield X, Y, *_random_weights(rng, m, d, K), eta


def _step(
    *arguments: Any,
    bend: Map = sigmoid,
    slope: Map = lambda H: H * (1 - H),
    start: Callable[[Array, Array], Array] = lambda P, Y: (P - Y) / len(Y),
    back: Callable[[Array, Array], Array] = lambda old, new: old.T,
    for_bias: Map = lambda G: G.sum(axis=0),
) -> Weights:
    """`backprop_step`, with any one of its parts replaced. `back` is given W2, old and new."""
    X, Y, W1, b1, W2, b2, eta = arguments
    H = bend(X @ W1 + b1)
    G2 = start(mlp.softmax(H @ W2 + b2), Y)
    moved = W2 - eta * H.T @ G2
    G1 = (G2 @ back(W2, moved)) * slope(H)
    return W1 - eta * X.T @ G1, b1 - eta * for_bias(G1), moved, b2 - eta * for_bias(G2)


def _gradients(X: Array, Y: Array, *rest: Any) -> Weights:
    *old, _eta = rest
    return tuple(a - b for a, b in zip(old, _step(X, Y, *old, 1), strict=True))


def _right_parts(returned: Weights, *arguments: Any) -> list[bool]:
    pairs = zip(returned, backprop_step(*arguments), strict=True)
    return [theirs.shape == right.shape and np.allclose(theirs, right) for theirs, right in pairs]


def _a_bias_for_each_row(returned: Weights, X: Array, *_rest: Any) -> bool:
    return any(b.ndim == 2 and len(b) == len(X) > 1 for b in returned[1::2])


def _only_biases_are_wrong(returned: Weights, *arguments: Any) -> bool:
    W1, b1, W2, b2 = _right_parts(returned, *arguments)
    return W1 and W2 and not (b1 and b2)


def _losses_on_xor(step: Function, eta: float) -> tuple[Array, Array]:
    X, Y = np.array([[0.0, 0.0], [0.0, 1.0], [1.0, 0.0], [1.0, 1.0]]), np.eye(2)[[0, 1, 1, 0]]
    weights, scores = _random_weights(np.random.default_rng(5), 2, 3, 2), []
    for _count in range(STEPS + 1):
        W1, b1, W2, b2 = weights
        scores.append(sigmoid(X @ W1 + b1) @ W2 + b2)
        weights = step(X, Y, *weights, eta)
    return np.arange(STEPS + 1.0), mlp.log_loss(np.array(scores), Y)


BACKPROP_STEP = Exercise(
    backprop_step,
    _starts,
    hints=(
        N_("Run forwards and keep H. Of section 12.5's six lines, only the one for G1 changes."),
        N_("The sigmoid's slope is H * (1 - H). Find all four gradients before anything moves."),
    ),
    mistakes=[
        Mistake(
            "sigmoid twice",
            N_(
                "You applied the sigmoid twice. Its slope is σ(z)(1 − σ(z)), and H is σ(z) "
                "already, so the slope is just H(1 − H)."
            ),
            partial(_step, slope=lambda H: sigmoid(H) * (1 - sigmoid(H))),
        ),
        Mistake(
            "updated too soon",
            N_(
                "You moved W2, and then sent the gradient back through the new W2. The loss came "
                "from the old one. Finish the backward pass before you move any weight."
            ),
            partial(_step, back=lambda old, new: new.T),
        ),
        Mistake(
            "biases unsummed",
            N_(
                "A bias has come back with a row for each row of X. All the rows share one bias, "
                "so its gradient is the sum of G's rows."
            ),
            partial(_step, for_bias=lambda G: G),
            symptom=_a_bias_for_each_row,
        ),
        Mistake(
            "tanh",
            N_("Something of tanh is left. These units are sigmoids, whose slope is H(1 − H)."),
            partial(_step, slope=lambda H: 1 - H**2),
            partial(_step, bend=np.tanh),
            partial(_step, bend=np.tanh, slope=lambda H: 1 - H**2),
        ),
        Mistake(
            "slope missing",
            N_(
                "You went back through W2, but not through the activation. Multiply by the "
                "sigmoid's slope, entry by entry."
            ),
            partial(_step, slope=np.ones_like),
        ),
        Mistake(
            "transpose missing",
            N_("Backwards, a layer's wires are read from the other end: the gradient is G Wᵀ."),
            partial(_step, back=lambda old, new: old),
        ),
        Mistake(
            "extra output slope",
            N_(
                "You multiplied P − Y by P(1 − P). As in section 7.5, P − Y is already the "
                "derivative with respect to the scores."
            ),
            partial(_step, start=lambda P, Y: (P - Y) * P * (1 - P) / len(Y)),
        ),
        Mistake(
            "sum",
            N_("Your step is n times too long. This chapter's L is a mean, so divide P − Y by n."),
            partial(_step, start=lambda P, Y: P - Y),
        ),
        Mistake(
            "ascent",
            N_("You stepped uphill. The gradient starts from P − Y, and descent subtracts it."),
            partial(_step, start=lambda P, Y: (Y - P) / len(Y)),
        ),
        Mistake(
            "wrong biases",
            N_(
                "Your W1 and W2 are right, but a bias is not. Its gradient is the sum of G's "
                "rows, one number for each unit, and the division by n is needed only once."
            ),
            partial(_step, for_bias=lambda G: G.mean(axis=0)),
            partial(_step, for_bias=np.sum),
            symptom=_only_biases_are_wrong,
        ),
        Mistake(
            "gradients returned",
            N_("These are the gradients, and they are right. Now step against them, by eta."),
            _gradients,
        ),
    ],
    view=View(
        N_("Your steps, training three sigmoid units on XOR"),
        (N_("step size η"), 2.0, 0.5, 2.5, 0.1),
        N_("step"),
        N_("mean log-loss L"),
        {"xlim": (0, STEPS + 2), "ylim": (0, 1)},
        _losses_on_xor,
    ),
)
