"""Choose ridge's λ by cross-validation, with the scaling inside the folds."""

from collections.abc import Callable
from itertools import product
from typing import Any

import numpy as np

from course_lib import ridge, validation
from course_lib.checks import Array
from course_lib.exercises.exercise import Cases, Exercise, Function, Mistake
from course_lib.i18n import N_
from course_lib.linear import LinearFit

# scale(X, train, held) gives all the rows of X, as the split's fit will see them.
Scale = Callable[[Array, Array, Array], Array]


def choose_lambda(
    fit: "Function", X: np.ndarray, y: np.ndarray, splits: list, lams: np.ndarray
) -> tuple[float, np.ndarray]:
    """fit, X (n, m), y (n,), a list of pairs (train, held), lams (k,) -> a number, (k,)"""
    errors = np.zeros(len(lams))
    for train, held in splits:
        Z = (X - X[train].mean(axis=0)) / X[train].std(axis=0)
        for j, lam in enumerate(lams):
            model = fit(Z[train], y[train], lam)
            errors[j] += np.mean((y[held] - model.predict(Z[held])) ** 2) / len(splits)
    return lams[np.argmin(errors)], errors


def _ridge(X: Array, y: Array, lam: float) -> LinearFit:
    """ridge.fit(X, y, lam)"""
    return ridge.fit(X, y, lam)


def _contests(rng: np.random.Generator) -> Cases:
    first, last = np.array([0, 1]), np.array([2, 3])
    X, y = np.array([[0.0], [2], [4], [8]]), np.array([0.0, 4, 3, 5])
    yield _ridge, X, y, [(first, last), (last, first)], np.array([0.0, 2])
    for splits, m, noise, lams in [
        (validation.holdout(10, 0.4), 2, 0.01, [10, 0.1, 1]),
        (validation.k_fold(11, 3), 3, 2, [0.1, 3, 100]),
        (validation.k_fold(14, 3), 6, 1, [0.01, 1, 1000]),
    ]:
        n = sum(map(len, splits[0]))
        Z = rng.normal(size=(n, m))
        X, y = (Z + 3) * np.geomspace(1, 100, m), Z.sum(axis=1) + noise * rng.normal(size=n)
        yield _ridge, X.round(1), y.round(1), splits, np.array(lams, dtype=float)


def _inside(X: Array, train: Array, _held: Array, ddof: int = 0) -> Array:
    return (X - X[train].mean(axis=0)) / X[train].std(axis=0, ddof=ddof)


def _before(X: Array, _train: Array, held: Array) -> Array:
    return _inside(X, np.arange(len(X)), held)


def _apart(X: Array, train: Array, held: Array) -> Array:
    Z = _inside(X, train, held)
    Z[held] = _inside(X, held, train)[held]
    return Z


def _raw(X: Array, _train: Array, _held: Array) -> Array:
    return X


def _held_raw(X: Array, train: Array, held: Array) -> Array:
    Z = _inside(X, train, held)
    Z[held] = X[held]
    return Z


def _way(
    scale: Scale = _inside,
    fitted: str = "train",
    scored: str = "held",
    combine: Function = lambda squares: np.mean(list(map(np.mean, squares))),
    choose: Function = lambda lams, errors: lams[errors.argmin()],
) -> Function:
    """The solution with some of its steps replaced. The rows are "train", "held" or "all"."""

    def way(fit: Function, X: Array, y: Array, splits: Any, lams: Array) -> tuple[float, Array]:
        squares: list[list[Array]] = [[] for _lam in lams]
        for train, held in splits:
            rows = {"train": train, "held": held, "all": np.arange(len(y))}
            Z, seen, judges = scale(X, train, held), rows[fitted], rows[scored]
            for each, lam in zip(squares, lams, strict=True):
                each.append((y[judges] - fit(Z[seen], y[seen], lam).predict(Z[judges])) ** 2)
        errors = np.array([combine(each) for each in squares])
        return choose(lams, errors), errors

    return way


CHOOSE_LAMBDA = Exercise(
    choose_lambda,
    _contests,
    hints=(
        N_("Loop over the splits. In each, take the means and SDs from X[train] alone."),
        N_(
            "Scale X[train] and X[held] with those same numbers. For each λ, fit to the first "
            "and score on the second. Average over the splits, and use np.argmin."
        ),
    ),
    mistakes=[
        Mistake(
            "training error",
            N_(
                "You judged each λ on rows that the fit had seen. The training error only rises "
                "with λ, so it votes for the smallest. Fit to one part, and score on the other."
            ),
            *(_way(scale, scored="train") for scale in (_inside, _before, _raw)),
            *(
                _way(scale, "all", scored)
                for scale, scored in product((_before, _raw), ("all", "held"))
            ),
            _way(choose=lambda lams, errors: lams.min()),
        ),
        Mistake(
            "scaled before splitting",
            N_(
                "You standardised the whole table before splitting it, so the held-out rows "
                "helped to set the means and SDs. That is a leak. Learn them inside each split."
            ),
            _way(_before),
        ),
        Mistake(
            "scaled apart",
            N_(
                "The held-out rows are not on the scale that the weights were fitted to. "
                "Standardise them too, with the training rows' means and SDs, not their own."
            ),
            _way(_apart),
            _way(_held_raw),
        ),
        Mistake(
            "not scaled",
            N_("Nothing is standardised, so the penalty depends on each feature's units."),
            _way(_raw),
        ),
        Mistake(
            "divisor",
            N_("Your SD divides by one less than the number of rows. Use np.std as it comes."),
            _way(lambda X, train, held: _inside(X, train, held, ddof=1)),
        ),
        Mistake(
            "not averaged",
            N_("The fits are right. Now take each split's MSE, and then the mean of those MSEs."),
            _way(combine=lambda squares: sum(each.mean() for each in squares)),
            _way(combine=lambda squares: np.concatenate(squares).mean()),
            _way(combine=lambda squares: squares[-1].mean()),
        ),
        Mistake(
            "position",
            N_("np.argmin gives the winner's position. Return the λ that stands there."),
            _way(choose=lambda lams, errors: errors.argmin()),
        ),
        Mistake(
            "largest error",
            N_("You chose the λ with the largest error. For an error, less is better."),
            _way(choose=lambda lams, errors: lams[errors.argmax()]),
        ),
    ],
)
