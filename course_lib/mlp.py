"""The multilayer perceptron: layers of tanh units, then softmax, trained by backpropagation.

Weights may have extra axes in front of the shapes given here, to run many networks at once.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

import numpy as np
from numpy.typing import ArrayLike

from course_lib import checks, scaling
from course_lib.checks import Array
from course_lib.i18n import _

Layers = list[tuple[Array, Array]]  # each is W (inputs, units) and the row b (1, units)
BATCH = 256  # the most rows in one step of `fit`, if there is a hidden layer
FLAT = 5e-6  # `fit` may stop once no derivative of its objective, taken per row, is steeper


@dataclass(frozen=True)
class Fit:
    """A trained network, and the scaling that its inputs go through."""

    layers: Layers
    classes: Array  # (K,), sorted
    standardiser: scaling.Standardiser
    loss: Array  # (steps,), the mean log-loss of each step's rows
    converged: bool  # whether it stopped early, on flat ground; lower ground may lie elsewhere

    def probabilities(self, X: ArrayLike) -> Array:
        """The probability (n, K) of each of `classes`, for the rows of X (n, m)."""
        return softmax(forward(self.layers, self.standardiser.transform(X))[-1])

    def predict(self, X: ArrayLike) -> Array:
        """The most probable label (n,) for the rows of X (n, m)."""
        return self.classes[self.probabilities(X).argmax(axis=1)]


@dataclass(frozen=True)
class Descent:
    """Every stop of a gradient descent, the start included."""

    layers: list[Layers]  # steps + 1 networks
    loss: Array  # (steps + 1,)


def forward(layers: Layers, X: Array) -> list[Array]:
    """What enters each layer, from X (n, m) on, and last of all the scores (n, K)."""
    values = [X]
    for W, b in layers[:-1]:
        values.append(np.tanh(values[-1] @ W + b))
    W, b = layers[-1]
    return [*values, values[-1] @ W + b]


def softmax(S: Array) -> Array:
    """Probabilities (n, K) from scores (n, K)."""
    powers = np.exp(S - S.max(axis=-1, keepdims=True))  # the shift cancels, and averts overflow
    return powers / powers.sum(axis=-1, keepdims=True)


def log_loss(S: Array, Y: Array) -> Array:
    """The mean of −log(probability of the true class), for scores S and one-hot Y (n, K)."""
    S = S - S.max(axis=-1, keepdims=True)
    return np.mean(np.log(np.exp(S).sum(axis=-1)) - (Y * S).sum(axis=-1), axis=-1)


def backward(layers: Layers, values: list[Array], Y: Array) -> Layers:
    """The gradient of `log_loss` for every W and b, given `forward`'s values and Y (n, K)."""
    G = (softmax(values[-1]) - Y) / len(Y)
    gradients: Layers = []
    for depth in reversed(range(len(layers))):
        A, (W, _b) = values[depth], layers[depth]
        gradients.insert(0, (A.mT @ G, G.sum(axis=-2, keepdims=True)))  # .mT is the transpose
        if depth > 0:
            G = (G @ W.mT) * (1 - A**2)  # back through the weights, then through tanh
    return gradients


def initial(widths: Sequence[int], seed: int = 0) -> Layers:
    """Random layers for widths (m, hidden…, K), scaled so that tanh starts off its flat ends."""
    rng = np.random.default_rng(checks.count(seed, "seed"))
    shapes = pairwise(checks.count(width, "widths", least=1) for width in widths)
    return [(rng.normal(size=(a, b)) / np.sqrt(a), np.zeros((1, b))) for a, b in shapes]


def descend(layers: Layers, X: ArrayLike, y: ArrayLike, eta: float, steps: int) -> Descent:
    """Plain gradient descent on the mean log-loss of X (n, m) and y (n,), from these layers."""
    X, eta = checks.features(X, layers[0][0].shape[-2]), checks.positive(eta, "eta")
    classes, Y = one_hot(y, len(X))
    if len(classes) != layers[-1][0].shape[-1]:
        raise checks.refuse("layers", _("must end in one output for each class of y."))
    history, loss = [], []
    for _step in range(checks.count(steps, "steps") + 1):
        values = forward(layers, X)
        history.append(layers)
        loss.append(log_loss(values[-1], Y))
        slopes = zip(layers, backward(layers, values, Y), strict=True)
        layers = [(W - eta * dW, b - eta * db) for (W, b), (dW, db) in slopes]
    return Descent(history, np.array(loss))


def fit(
    X: ArrayLike,
    y: ArrayLike,
    hidden: int | Sequence[int] = 32,
    seed: int = 0,
    lam: float = 0.01,
    eta: float = 0.05,
    steps: int | None = None,
) -> Fit:
    """Lower the summed log-loss + (lam/2)·Σ‖W‖² on standardised X (n, m) and labels y (n,).

    `hidden` is one width or several. Adam takes at most `steps` steps (by default 1,000), each on
    at most BATCH random rows, while the step size falls from eta to zero. `hidden=()` is softmax
    regression, which is convex: it gets all the rows at each of up to 3,000 steps.

    It stops early at a flat gradient, but only if that is the gradient of all the rows, and
    lam > 0. With no penalty the loss can be all but flat and still fall for ever.
    """
    standardiser = scaling.fit(X)
    X = standardiser.transform(X)
    classes, Y = one_hot(y, len(X))
    widths = [checks.count(width, "hidden", least=1) for width in np.atleast_1d(hidden).tolist()]
    lam, eta = checks.non_negative(lam, "lam"), checks.positive(eta, "eta")
    n = len(X)
    batch, usual = (min(n, BATCH), 1000) if widths else (n, 3000)
    steps = usual if steps is None else checks.count(steps, "steps", least=1)
    layers = initial([X.shape[1], *widths, len(classes)], seed)
    layers[0][0][~X.any(axis=0)] = 0  # a constant column teaches nothing, so it gets no say
    weights = [array for layer in layers for array in layer]
    means, squares = ([np.zeros_like(w) for w in weights] for _moment in range(2))
    rng, loss = np.random.default_rng([int(seed), 1]), []
    for step in range(1, steps + 1):
        rows = rng.choice(n, batch, replace=False) if batch < n else slice(None)
        values, wanted = forward(layers, X[rows]), Y[rows]
        loss.append(log_loss(values[-1], wanted))
        slopes = zip(layers, backward(layers, values, wanted), strict=True)
        gradients = [g for (W, _b), (dW, db) in slopes for g in (dW + lam / n * W, db)]
        if converged := lam > 0 and batch == n and all(np.abs(g).max() < FLAT for g in gradients):
            break
        # The root and the divisor make up for running averages that start at zero.
        size = eta * (1 - (step - 1) / steps) * (1 - 0.99**step) ** 0.5 / (1 - 0.9**step)
        for w, g, average, square in zip(weights, gradients, means, squares, strict=True):
            average += 0.1 * (g - average)
            square += 0.01 * (g**2 - square)
            w -= size * average / (np.sqrt(square) + 1e-8)
    return Fit(layers, classes, standardiser, np.array(loss), converged)


def one_hot(y: ArrayLike, rows: int | None = None) -> tuple[Array, Array]:
    """The sorted labels (K,), and Y (n, K) with a 1 in the column of each row's label."""
    classes, index = checks.labels(y, rows)
    return classes, (index[:, None] == np.arange(len(classes))).astype(float)
