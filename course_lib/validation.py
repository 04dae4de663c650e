"""Judge a procedure `fit(X, y) -> model` on rows that it has not seen.

Whatever learns from the rows, scaling included, belongs inside `fit`: see `pipeline`.
"""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from course_lib import checks, ridge
from course_lib.checks import Array
from course_lib.i18n import _
from course_lib.linear import centre, narrowed

Split = tuple[Array, Array]  # the numbers of the rows to train on, and of those held out
Procedure = Callable[[Array, Array], Any]  # fit(X, y) -> model
Loss = Callable[[Any, Array, Array], Array]  # loss(model, X, y) -> (n,), or (fits, n) for a path


@dataclass(frozen=True)
class Scores:
    """The mean loss in each split: (splits,) for one procedure, (k, splits) for a curve."""

    training: Array
    validation: Array

    @property
    def mean(self) -> Any:
        """The validation loss averaged over the splits: a number, or (k,) for a curve."""
        return self.validation.mean(axis=-1)


def holdout(n: int, share: float = 0.2, seed: int | None = 0) -> list[Split]:
    """One split that holds out this share of n rows; with seed=None, the last ones."""
    rows = _shuffled(n, seed)
    held = round(checks.positive(share, "share") * len(rows))
    if not 0 < held < len(rows):
        raise checks.refuse("share", _("must leave some of the {n} rows on each side."), n=n)
    return [(rows[:-held], rows[-held:])]


def k_fold(n: int, k: int = 5, seed: int | None = 0) -> list[Split]:
    """k splits that hold out each of n rows once; with seed=None, in consecutive blocks."""
    rows = _shuffled(n, seed)
    folds = np.array_split(rows, _fold_count(k, len(rows)))
    return [(np.concatenate(folds[:j] + folds[j + 1 :]), held) for j, held in enumerate(folds)]


def stratified(y: ArrayLike, k: int = 5, seed: int | None = 0) -> list[Split]:
    """k splits in which every fold has its fair share of each class of y (n,)."""
    index = checks.labels(y)[1]
    rows, counts = _shuffled(len(index), seed), np.bincount(index)
    if counts.min() < (k := _fold_count(k, len(rows))):
        cause = _("is {k}, but the rarest class has only {count} row(s).")
        raise checks.refuse("k", cause, k=k, count=counts.min())
    rows = rows[np.argsort(index[rows], kind="stable")]  # class by class, then dealt like cards
    # Interleave the classes again, so that a learning curve's first rows are a fair sample too.
    order = np.argsort(np.concatenate([np.arange(c) / c for c in counts]), kind="stable")
    rows, fold = rows[order], order % k
    return [(rows[fold != j], rows[fold == j]) for j in range(k)]


def squared_error(model: Any, X: Array, y: Array) -> Array:
    """The loss (y − ŷ)² of each row; its mean is the MSE."""
    return (y - model.predict(X)) ** 2


def misclassified(model: Any, X: Array, y: Array) -> Array:
    """Whether each row gets a wrong label; its mean is 1 − accuracy."""
    return model.predict(X) != y


def cross_validate(
    fit: Procedure, X: ArrayLike, y: ArrayLike, splits: Iterable[Split], loss: Loss
) -> Scores:
    """Fit afresh to the training rows of each split of X (n, m) and y (n,), and score the fit.

    If `fit` returns a path, as `ridge.path` does, the scores have a row for each λ.
    """
    X, y, splits = _checked(X, y, splits)
    training, validation = [], []
    for train, held in splits:
        model = fit(X[train], y[train])
        training.append(_mean(loss(model, X[train], y[train]), len(train)))
        validation.append(_mean(loss(model, X[held], y[held]), len(held)))
    return Scores(np.transpose(training), np.transpose(validation))


def validation_curve(
    fits: Iterable[Procedure], X: ArrayLike, y: ArrayLike, splits: Iterable[Split], loss: Loss
) -> Scores:
    """The scores (k, splits) of k rival procedures, all on the same splits."""
    splits = list(splits)
    return _curve([cross_validate(fit, X, y, splits, loss) for fit in fits], "fits")


def learning_curve(
    fit: Procedure,
    X: ArrayLike,
    y: ArrayLike,
    splits: Iterable[Split],
    loss: Loss,
    sizes: ArrayLike,
) -> Scores:
    """The scores (k, splits) when `fit` sees only the first sizes (k,) training rows of a split."""
    X, y, splits = _checked(X, y, splits)
    counts = [checks.count(size, "sizes", 1) for size in checks.vector(sizes, "sizes").tolist()]
    if max(counts) > (most := min(len(train) for train, _held in splits)):
        raise checks.refuse("sizes", _("cannot exceed the {most} training rows."), most=most)
    shortened = ([(train[:size], held) for train, held in splits] for size in counts)
    return _curve([cross_validate(fit, X, y, each, loss) for each in shortened], "sizes")


def leave_one_out(X: ArrayLike, y: ArrayLike, lams: ArrayLike = 0) -> Array:
    """By how much ridge misses each row when fitted to the others: (n,), or (k, n) for lams (k,).

    The miss is residual/(1 − leverage), with no refit; λ = 0 is least squares. At leverage 1 that
    is 0/0: the other rows do not settle the prediction, so it is taken from a real refit, which
    has the shortest coef. X (n, m) is used as given: nothing is rescaled for each fit.
    """
    X, y = checks.regression_data(X, y)
    checks.count(len(y), "len(y)", 2)
    path = ridge.path(X, y, lams)
    room = 1 - _leverages(X, path.lams)
    unsafe = room < 1e-6  # so close to 0/0 that rounding would show
    misses = (y - path.predict(X)) / np.where(unsafe, 1, room)
    for i in np.flatnonzero(unsafe.any(axis=0)):
        others = ridge.path(np.delete(X, i, axis=0), np.delete(y, i), path.lams[unsafe[:, i]])
        misses[unsafe[:, i], i] = y[i] - others.predict(X[[i]])[:, 0]
    return misses if np.ndim(lams) else misses[0]


def _leverages(X: Array, lams: Array) -> Array:
    """The diagonals (k, n) of the hat matrices 1/n + U·diag(d²/(d² + λ))·Uᵀ."""
    n, X = len(X), narrowed(X)[0]
    centred, m = centre(X)[0], X.shape[1]
    U, d, _Vt = np.linalg.svd(centred, full_matrices=False)
    U, d = U[:, : n - 1], d[: n - 1]  # centring leaves at most n − 1 directions
    if d[-1] > 1e-6 * np.sqrt(n) * np.abs(X).max():
        return 1 / n + (d / np.hypot(d, np.sqrt(lams)[:, None])) ** 2 @ U.T**2
    # Rounding has blurred the small d. Ridge is also least squares with the extra rows √λ·I,
    # and in that form the columns may be given equal lengths.
    diagonals = []
    for root in np.sqrt(lams):
        lengths = np.hypot(np.hypot.reduce(X, axis=0), root)
        stack = np.vstack([centred, root * np.eye(m)]) / np.where(lengths > 0, lengths, 1)
        U, d, _Vt = np.linalg.svd(stack, full_matrices=False)
        diagonals.append(1 / n + np.sum(U[:n, d > 2e-15 * np.sqrt(n + m * m)] ** 2, axis=1))
    return np.array(diagonals)


def _shuffled(n: int, seed: int | None) -> Array:
    rows = np.arange(checks.count(n, "n", 2))
    if seed is not None:
        np.random.default_rng(checks.count(seed, "seed")).shuffle(rows)
    return rows


def _fold_count(k: int, n: int) -> int:
    if checks.count(k, "k", 2) > n:
        raise checks.refuse("k", _("is {k}, but there are only {n} rows."), k=k, n=n)
    return int(k)


def _checked(X: ArrayLike, y: ArrayLike, splits: Iterable[Split]) -> tuple[Array, Array, Any]:
    X, numeric = checks.features(X), np.asarray(y).dtype.kind in "biuf"
    if numeric:
        checks.vector(y, "y", len(X))
    else:
        checks.labels(y, len(X))
    given = splits if isinstance(splits, Iterable) else []
    pairs = [[np.asarray(rows) for rows in split] for split in given]
    if not pairs or not all(_is_split(pair, len(X)) for pair in pairs):
        cause = _("must be pairs (training rows, other rows) of the {n} rows, as from k_fold({n}).")
        raise checks.refuse("splits", cause, n=len(X))
    return X, np.ravel(y), pairs


def _is_split(pair: list[Array], n: int) -> bool:
    if len(pair) != 2 or not all(p.ndim == 1 and p.size and p.dtype.kind in "iu" for p in pair):
        return False
    rows = np.concatenate(pair, dtype=int)
    return bool(rows.min() >= 0 and rows.max() < n and np.bincount(rows).max() == 1)


def _mean(losses: Array, n: int) -> Array:
    if np.shape(losses)[-1:] != (n,):
        raise checks.refuse("loss", _("must give one number for each row."))
    return losses @ np.ones(n) / n


def _curve(points: list[Scores], name: str) -> Scores:
    if not points:
        raise checks.refuse(name, _("is empty."))
    return Scores(np.array([p.training for p in points]), np.array([p.validation for p in points]))
