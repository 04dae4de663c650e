"""The model: any number of ReLU layers, then softmax."""

from collections.abc import Callable
from functools import partial
from itertools import pairwise

import numpy as np

from course_lib import logistic, mlp
from course_lib.checks import Array
from course_lib.exercises.exercise import Cases, Exercise, Function, Mistake, View
from course_lib.i18n import N_
from course_lib.live import Pen

Map = Callable[[Array], Array]


def forward_pass(X: np.ndarray, layers: list) -> np.ndarray:
    """X (n, m), a list of pairs W (inputs, units) and b (1, units) -> (n, K)"""
    A = X
    for W, b in layers[:-1]:
        A = np.maximum(0, A @ W + b)
    W, b = layers[-1]
    S = A @ W + b
    powers = np.exp(S - S.max(axis=1, keepdims=True))
    return powers / powers.sum(axis=1, keepdims=True)


def _networks(rng: np.random.Generator) -> Cases:
    # With as many rows as classes, a total that lies the wrong way round raises no error.
    for n, widths in [
        (2, (1, 2, 2)),
        (3, (2, 4, 3)),
        (1, (4, 5, 3)),
        (5, (3, 4)),
        (6, (3, 5, 4, 2)),
    ]:
        layers = [
            (rng.normal(size=(a, b)).round(1), rng.normal(size=(1, b)).round(1))
            for a, b in pairwise(widths)
        ]
        yield rng.normal(size=(n, widths[0])).round(1), layers
    extreme = np.array([[2000.0, 2001.0], [-2000.0, -2002.0], [0.0, 1.0]])
    yield np.repeat(extreme, 2, axis=0), [(np.eye(2), np.array([[0.5, 0.0]]))]


def _relu(Z: Array) -> Array:
    return np.maximum(0, Z)


def _network(X: Array, layers: mlp.Layers, bend: Map = _relu, finish: Map = mlp.softmax) -> Array:
    """The forward pass with another activation, or with something else in place of softmax."""
    for W, b in layers[:-1]:
        X = bend(X @ W + b)
    return finish(X @ layers[-1][0] + layers[-1][1])


def _shares(powers: Array, axis: int | None = 1) -> Array:
    return powers / powers.sum(axis=axis, keepdims=True)


def _totals_lying_flat(S: Array) -> Array:
    powers = np.exp(S - S.max(axis=1, keepdims=True))
    return powers / powers.sum(axis=1)


def _along_the_diagonal(network: Function, wakes_at: float) -> tuple[Array, Array]:
    t = np.linspace(0, 2, 101)
    hidden = np.ones((2, 2)), np.array([[0, -wakes_at]])
    output = np.array([[0.0, 8.0], [0.0, -16.0]]), np.array([[0.0, -4.0]])
    return t, network(np.column_stack([t, t]) / 2, [hidden, output])[:, 1]


def _lamp(pen: Pen, _wakes_at: float) -> None:
    lit = np.array([0, 1, 0])
    pen.classes(np.column_stack([np.arange(3), lit]), lit == 1, size=16)


FORWARD_PASS = Exercise(
    forward_pass,
    _networks,
    hints=(
        N_("Loop over layers[:-1], feeding each one's output to the next. The last has no ReLU."),
        N_(
            "ReLU is np.maximum(0, Z). In softmax, take both the largest score and the total "
            "with axis=1, keepdims=True."
        ),
    ),
    mistakes=[
        Mistake(
            "activation missing",
            N_(
                "Your hidden layers have no activation, so they collapse into one affine map, "
                "and the boundaries are straight. Put each hidden Z through ReLU."
            ),
            partial(_network, bend=lambda Z: Z),
        ),
        Mistake(
            "another activation",
            N_("These hidden units are ReLUs, max(0, z), and not the smooth steps that you used."),
            partial(_network, bend=np.tanh),
            partial(_network, bend=logistic.sigmoid),
        ),
        Mistake(
            "activation on the scores",
            N_(
                "You put the output layer through ReLU too, so all negative scores look alike. "
                "The scores go straight into softmax."
            ),
            partial(_network, finish=lambda S: mlp.softmax(_relu(S))),
        ),
        Mistake(
            "wrong axis",
            N_(
                "Your columns add up to 1, so the rows are competing with each other. It is the "
                "classes that compete, within each row: sum along axis=1."
            ),
            partial(_network, finish=lambda S: mlp.softmax(S.T).T),
            symptom=lambda P, X, _layers: len(P) == len(X) and np.allclose(P.sum(axis=0), 1),
        ),
        Mistake(
            "no axis",
            N_("Your whole table adds up to 1. Each row needs its own total: sum along axis=1."),
            partial(_network, finish=lambda S: _shares(np.exp(S - S.max()), axis=None)),
            symptom=lambda P, X, _layers: len(P) == len(X) and np.isclose(P.sum(), 1),
        ),
        Mistake(
            "keepdims missing",
            N_(
                "One number for each row has the shape (n,), which numpy lays along a row. Keep "
                "the totals and the largest scores as columns (n, 1), with keepdims=True."
            ),
            partial(_network, finish=_totals_lying_flat),
            partial(_network, finish=lambda S: np.exp(S) / np.exp(S).sum(axis=1)),
            partial(_network, finish=lambda S: _shares(np.exp(S - S.max(axis=1)))),
            partial(_network, finish=lambda S: (E := np.exp(S - S.max(axis=1))) / E.sum(axis=1)),
        ),
        Mistake(
            "extreme scores",
            N_(
                "The formula is right, but in a row of extreme scores the exponentials overflow, "
                "or all round to 0. First subtract from each row its own largest score."
            ),
            partial(_network, finish=lambda S: _shares(np.exp(S))),
            partial(_network, finish=lambda S: _shares(np.exp(S - S.max()))),
        ),
        Mistake(
            "a sigmoid for each class",
            N_("A sigmoid of each score gives rows that need not add up to 1. Use softmax."),
            partial(_network, finish=logistic.sigmoid),
        ),
        Mistake(
            "scores returned",
            N_("These are the scores, and they are right. Softmax turns them into probabilities."),
            partial(_network, finish=lambda S: S),
        ),
        Mistake(
            "biases missing",
            N_("You left out the biases. There is no column of ones, so add each layer's b."),
            lambda X, layers: forward_pass(X, [(W, 0) for W, _b in layers]),
        ),
    ],
    view=View(
        N_("Two ReLUs make a hump"),
        (N_("unit 2 wakes up at t ="), 1.0, 0.2, 2, 0.05),
        N_("switches that are up, t = x₁ + x₂"),
        N_("probability that the lamp is lit"),
        {"xlim": (-0.05, 2.05), "ylim": (-0.08, 1.08), "xticks": [0, 1, 2]},
        _along_the_diagonal,
        _lamp,
    ),
)
