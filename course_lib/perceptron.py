"""The perceptron: correct one mistake at a time, until none is left."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from itertools import islice

import numpy as np
from numpy.typing import ArrayLike

from course_lib import checks
from course_lib.checks import Array
from course_lib.classifier import LinearClassifier
from course_lib.i18n import _

# Given a way to compute the signed scores y(w·x + b) of some rows, finds one mistake after another.
Search = Callable[[Callable[[slice], Array]], Iterator[int]]


@dataclass(frozen=True, repr=False)
class Fit(LinearClassifier):
    """The last weights, and the k updates that led to them."""

    updates: Array  # (k,): the row that each update corrected, counting from 0
    alpha: Array  # (n,): η times the number of updates on each row
    coefs: Array  # (k + 1, m): w at the start, and after each update
    intercepts: Array  # (k + 1,): b likewise
    converged: bool  # whether no mistake is left

    def __repr__(self) -> str:
        if self.converged:
            ending = _("Converged after {count} update(s): no mistake is left.")
        else:
            ending = _(
                "Did not converge in {count} update(s).\nEither the classes are not linearly "
                "separable, or they need a larger max_updates."
            )
        weights = f"coef = {self.coef}, intercept = {self.intercept:g}"
        return f"{ending.format(count=len(self.updates))}\n{weights}"


def fit(
    X: ArrayLike,
    y: ArrayLike,
    eta: float = 1,
    dual: bool = False,
    *,
    rule: str = "first",
    order: ArrayLike | None = None,
    start: ArrayLike | None = None,
    max_updates: int = 50_000,
) -> Fit:
    """Train on X (n, m) and two labels y (n,), from zero or from `start` = (w₁, …, wₘ, b).

    Rows are checked in `order`: row indices, repeats allowed, followed by any that it leaves out.
    After an update, `rule` "first" goes back to the top, and "cycle" goes on to the next row.
    Inseparable data never finish: after `max_updates`, the fit says that it has not `converged`.
    """
    X, eta = checks.features(X), checks.positive(eta, "eta")
    (n, m), limit = X.shape, checks.count(max_updates, "max_updates")
    labels, positive = checks.two_labels(y, n)
    checks.one_of(rule, "rule", ("first", "cycle"))
    v = np.zeros(m + 1) if start is None else checks.vector(start, "start", m + 1, "(w, b)")
    y, visits = np.where(positive, 1.0, -1.0), np.arange(n) if order is None else _visits(order, n)
    with np.errstate(all="ignore"):
        # Steps of η from v make the same mistakes as steps of 1 from v/η, which round less.
        v, lengths = v / eta, np.linalg.norm(X, axis=1)
        search = partial(_mistakes, lengths[visits], float(np.abs(v[:m]).sum()), rule)
        form = train_dual if dual else train
        training = form(X[visits], y[visits], v[:m], float(v[m]), search)
        updates = visits[list(islice(training, limit))]
        converged = next(training, None) is None
        steps = np.column_stack([y[updates, None] * X[updates], y[updates]])
        path = eta * np.cumsum(np.vstack([v, steps]), axis=0)
        w, b = path[:, :m], path[:, m]
        if not np.isfinite(lengths + X @ w[-1] + b[-1]).all():
            raise checks.refuse("X", _("makes the scores overflow. Rescale X, eta or start."))
    alpha = eta * np.bincount(updates, minlength=n)
    return Fit(w[-1], float(b[-1]), labels, updates, alpha, w, b, converged)


def train(X: Array, y: Array, w: Array, b: float, mistakes: Search) -> Iterator[int]:
    """The primal form, for labels y of ±1 and η = 1. Yields each row that it corrects."""

    def signed_scores(rows: slice) -> Array:
        return y[rows] * (X[rows].dot(w) + b)

    for i in mistakes(signed_scores):
        w = w + y[i] * X[i]
        b = b + y[i]
        yield i


def train_dual(X: Array, y: Array, w: Array, b: float, mistakes: Search) -> Iterator[int]:
    """The dual form never changes w. It keeps each row's sum Σⱼ αⱼ yⱼ (xⱼ·x) up to date."""
    sums = X.dot(w)  # zero, unless the start is not

    def signed_scores(rows: slice) -> Array:
        return y[rows] * (sums[rows] + b)

    for i in mistakes(signed_scores):
        sums += X.dot(y[i] * X[i])  # αᵢ grows by 1: add yᵢ times column i of the Gram matrix
        b = b + y[i]
        yield i


def loss(signed_scores: ArrayLike) -> Array:
    """The perceptron loss −Σ y(w·x + b) over the mistakes, from y(w·x + b) of shape (…, n)."""
    return np.maximum(0, -checks.numbers(signed_scores, "signed_scores")).sum(axis=-1)


def _mistakes(
    lengths: Array, travelled: float, rule: str, signed_scores: Callable[[slice], Array]
) -> Iterator[int]:
    """Each next row whose signed score is 0 or less, until all n in succession are right."""
    # A score that is 0 but for rounding is a mistake too, or the two forms would part at a tie.
    # Rounding grows with the row's length, and with the distance that w has travelled.
    n, rounding, row, right = len(lengths), 1e-15 * lengths, 0, 0
    while right < n:
        ahead = slice(row, row + 128 + right)  # numpy checks many rows as fast as one
        wrong = signed_scores(ahead) <= travelled * rounding[ahead]
        if wrong[first := int(wrong.argmax())]:
            yield (i := row + first)
            row, right = (i + 1) % n if rule == "cycle" else 0, 0
            travelled += lengths[i]
        else:
            row, right = (row + len(wrong)) % n, right + len(wrong)


def _visits(order: ArrayLike, n: int) -> Array:
    rows = checks.vector(order, "order")
    if np.asarray(order).dtype == bool or np.any(rows != rows.round().clip(0, n - 1)):
        raise checks.refuse("order", _("must hold row indices from 0 to {last}."), last=n - 1)
    rows = rows.astype(int)
    return np.concatenate([rows, np.flatnonzero(np.bincount(rows, minlength=n) == 0)])
