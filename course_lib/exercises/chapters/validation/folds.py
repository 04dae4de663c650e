"""Cut a table into folds. Any shuffle is right, so an answer is judged by its properties.

The folds hold the rows themselves, and not their numbers, so that a row can lose its target.
No two rows of a case are alike, and no two targets.
"""

from typing import Any

import numpy as np

from course_lib.checks import Array
from course_lib.exercises.exercise import Cases, Exercise, Mistake
from course_lib.i18n import N_

Folds = tuple[list[np.ndarray], list[np.ndarray]]
_ENOUGH = 20  # with fewer rows, luck alone could leave them in order, or keep two draws apart


def shuffled_folds(
    X: np.ndarray, y: np.ndarray, k: int, rng: np.random.Generator
) -> tuple[list[np.ndarray], list[np.ndarray]]:
    """X (n, m), y (n,), k, rng -> a list of k tables, a list of k vectors"""
    folds = np.array_split(rng.permutation(len(y)), k)
    return [X[rows] for rows in folds], [y[rows] for rows in folds]


def _tables(rng: np.random.Generator) -> Cases:
    for n, m, k in [(5, 1, 2), (7, 2, 7), (30, 1, 5), (42, 3, 4), (59, 2, 10)]:
        x = np.arange(1.0, n + 1)
        X = np.column_stack([x, rng.normal(size=(n, m - 1)).round(1)])
        yield X, 10 * x, k, np.random.default_rng(n)


def _row_numbers(folds: Any, X: Array) -> list[list[int]]:
    """Which rows of X are in each fold."""
    numbers = {tuple(row): i for i, row in enumerate(X)}
    return [[numbers[tuple(row)] for row in table] for table in folds[0]]


def _uses(folds: Any, X: Array) -> Array:
    """How many times each row of X appears."""
    return np.bincount([i for rows in _row_numbers(folds, X) for i in rows], minlength=len(X))


def _is_partition(folds: Any, X: Array, y: Array, k: int, _rng: Any) -> bool:
    tables, targets = folds
    pairs = zip(_row_numbers(folds, X), targets, strict=True)
    paired = all(np.array_equal(y[rows], theirs) for rows, theirs in pairs)
    return len(tables) == k and paired and bool(np.all(_uses(folds, X) == 1))


def _is_uneven(folds: Any, *arguments: Any) -> bool:
    return _is_partition(folds, *arguments) and np.ptp([len(part) for part in folds[1]]) > 1


def _is_in_order(folds: Any, X: Array, _y: Array, k: int, _rng: Any) -> bool:
    """Whether every fold is a block of neighbours, or else every k-th row."""
    gaps = np.concatenate([np.diff(sorted(rows)) for rows in _row_numbers(folds, X)])
    return len(X) >= _ENOUGH and set(gaps) in ({1}, {k})


def _is_right(*given: Any) -> bool:
    return _is_partition(*given) and not _is_uneven(*given) and not _is_in_order(*given)


def _is_mismatched(folds: Any, X: Array, y: Array, *_rest: Any) -> bool:
    targets, rows = np.concatenate(folds[1]), np.concatenate(_row_numbers(folds, X))
    return set(targets) <= set(y) and bool(np.any(y[rows] != targets))


def _lacks_remainder(folds: Any, X: Array, _y: Array, k: int, _rng: Any) -> bool:
    uses = _uses(folds, X)
    return bool(uses.max() == 1 and uses.sum() == len(X) // k * k < len(X))


def _overlaps(folds: Any, X: Array, *_rest: Any) -> bool:
    uses = _uses(folds, X)
    return bool(uses.max() > 1 or (len(X) < _ENOUGH and uses.min() == 0))


def _take(X: Array, y: Array, folds: list[Array]) -> Folds:
    return [X[rows] for rows in folds], [y[rows] for rows in folds]


def _cut(X: Array, y: Array, k: int) -> Folds:
    return np.array_split(X, k), np.array_split(y, k)


SHUFFLED_FOLDS = Exercise(
    shuffled_folds,
    _tables,
    hints=(
        N_("Shuffle the row numbers, once, and use the same numbers for X and for y."),
        N_("rng.permutation(n) shuffles 0 … n − 1. np.array_split copes with a remainder."),
    ),
    mistakes=[
        Mistake(
            "shuffled separately",
            N_(
                "Some rows have another row's target, so there is no pattern left to learn. "
                "That happens when X and y are shuffled separately. One order must serve both."
            ),
            lambda X, y, k, rng: _cut(rng.permutation(X), rng.permutation(y), k),
            lambda X, y, k, rng: _cut(rng.permutation(X), y, k),
            symptom=_is_mismatched,
        ),
        Mistake(
            "remainder dropped",
            N_(
                "Each fold has n // k rows, and the remainder is in no fold, so those rows "
                "never judge a fit. Let some of the folds be one row longer."
            ),
            lambda X, y, k, rng: _take(X, y, np.split(rng.permutation(len(y) // k * k), k)),
            symptom=_lacks_remainder,
        ),
        Mistake(
            "overlap",
            N_(
                "Some rows appear more than once, so a fit could be judged on a row that it "
                "trained on. Shuffle once, and cut that one order into pieces that do not overlap."
            ),
            lambda X, y, k, rng: _take(X, y, [rng.permutation(len(y))[::k] for _j in range(k)]),
            lambda X, y, k, rng: _take(X, y, np.array_split(rng.choice(len(y), len(y)), k)),
            symptom=_overlaps,
        ),
        Mistake(
            "uneven",
            N_(
                "Every row is there once, but the folds' sizes differ by more than one. Their "
                "scores will count equally, so share the remainder out, one row to a fold."
            ),
            lambda X, y, k, rng: _take(
                X, y, np.split(rng.permutation(len(y)), len(y) // k * np.arange(1, k))
            ),
            symptom=_is_uneven,
        ),
        Mistake(
            "not shuffled",
            N_(
                "The folds follow the table's own order. Tables are often sorted, or repeat a "
                "pattern, and then a fold is no fair sample. Shuffle before you cut."
            ),
            lambda X, y, k, rng: _cut(X, y, k),
            lambda X, y, k, rng: ([X[j::k] for j in range(k)], [y[j::k] for j in range(k)]),
            symptom=_is_in_order,
        ),
    ],
    accepts=_is_right,
)
