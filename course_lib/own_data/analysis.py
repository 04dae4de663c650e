"""The fits and their honest scores. `script` writes the same steps out for the student."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from itertools import count

import numpy as np

from course_lib import datasets, logistic, metrics, ols, pipeline, ridge, validation
from course_lib.checks import Array
from course_lib.own_data import columns
from course_lib.own_data.choice import FOLDS, Choice, Route, choose, suggest
from course_lib.own_data.source import Progress

EXAMPLE = "penguins"  # it has a number and two classes, and some text and gaps too
TEST_SHARE = 0.2
LOGISTIC_LAM = 1  # fixed in advance, so that no held-out row has a say in it


@dataclass(frozen=True)
class Errors:
    """Root mean squared errors: for the baseline a number, for the path (k + 1,), λ = 0 first."""

    training: Array
    validation: Array
    test: Array


@dataclass(frozen=True, eq=False)
class Regression:
    """Least squares and ridge, by chapter 6's recipe."""

    choice: Choice
    lams: Array  # (k,), all above zero
    rows: Array  # those in the folds; the others are the test set
    held_out: Array  # least squares' prediction for each of `rows`, from the other folds
    baseline: Errors  # of predicting the training rows' mean
    errors: Errors
    path: Array  # (k + 1, m): the standardised weights, fitted to all rows, λ = 0 first
    least_squares: ols.Fit  # fitted to all rows, in the table's units

    @property
    def best(self) -> int:
        """Which of `lams` has the least cross-validated error."""
        return int(self.errors.validation[1:].argmin())


@dataclass(frozen=True)
class Marks:
    """How good some probabilities are."""

    auc: float
    accuracy: float  # at the threshold ½
    log_loss: float


@dataclass(frozen=True, eq=False)
class Classification:
    """Logistic regression, with every row held out once."""

    choice: Choice
    held_out: Array  # (n,): each row's probability of being positive, from the other folds
    baseline: Marks  # of giving every row the share of positives
    marks: Marks
    weights: Array  # (m,), standardised, fitted to all rows


Result = Regression | Classification


def analyse(choice: Choice, progress: Progress | None = None) -> Result:
    """Take the route that suits the target."""
    return classify(choice, progress) if choice.labels else regress(choice, progress)


def example(route: Route) -> Choice:
    """The choice that the notebook opens with."""
    table = datasets.load(EXAMPLE)
    described = columns.describe(table)
    return choose(table, described, route, suggest(described, route))


def lam_grid(n: int) -> tuple[int, int, int]:
    """The arguments of `np.logspace`. Standardised weights are about halved at λ = n."""
    low, high = -4, len(str(n)) + 2
    return low, high, 5 * (high - low) + 1


def regress(choice: Choice, progress: Progress | None = None) -> Regression:
    """Lock a test set away, cross-validate every λ on the rest, refit, and test."""
    X, y, done = choice.X, choice.y, _counter(FOLDS + 3, progress)
    lams = np.logspace(*lam_grid(len(y)))
    fit = pipeline.standardised(partial(ridge.path, lams=np.r_[0, lams]))
    [(rest, test)] = validation.holdout(len(y), TEST_SHARE)

    held_out, means = np.empty((len(lams) + 1, len(rest))), np.empty(len(rest))
    for train, held in validation.k_fold(len(rest), FOLDS):
        held_out[:, held] = fit(X[rest[train]], y[rest[train]]).predict(X[rest[held]])
        means[held] = y[rest[train]].mean()
        done()
    refit, mean = fit(X[rest], y[rest]), y[rest].mean()
    baseline = Errors(_rmse(y[rest], mean), _rmse(y[rest], means), _rmse(y[test], mean))
    errors = Errors(
        _rmse(y[rest], refit.predict(X[rest])),
        _rmse(y[rest], held_out),
        _rmse(y[test], refit.predict(X[test])),
    )
    done()
    path = fit(X, y).model.coef
    done()
    least_squares = ols.fit(X, y)
    done()
    return Regression(choice, lams, rest, held_out[0].copy(), baseline, errors, path, least_squares)


def classify(choice: Choice, progress: Progress | None = None) -> Classification:
    """Give each row a probability from a fit to the other folds."""
    X, y, done = choice.X, choice.y, _counter(FOLDS + 1, progress)
    fit = pipeline.standardised(partial(logistic.fit, lam=LOGISTIC_LAM))
    scores = np.empty(len(y))
    assert choice.labels
    # By the table's own labels, so that swapping the positive class leaves the folds as they are.
    for train, held in validation.stratified(np.array(choice.labels)[y.astype(int)], FOLDS):
        scores[held] = fit(X[train], y[train]).scores(X[held])
        done()
    weights = fit(X, y).model.coef
    done()
    baseline = _marks(y, np.full(len(y), np.log(y.sum() / (~y).sum())))
    return Classification(choice, logistic.sigmoid(scores), baseline, _marks(y, scores), weights)


def _rmse(y: Array, predicted: Array | float) -> Array:
    return np.sqrt(np.mean((y - predicted) ** 2, axis=-1))


def _marks(y: Array, scores: Array) -> Marks:
    loss = logistic.log_loss(np.where(y, scores, -scores)).mean()
    return Marks(metrics.auc(y, scores), metrics.confusion(y, scores >= 0).accuracy, float(loss))


def _counter(fits: int, progress: Progress | None) -> Callable[[], None]:
    """A function to call after each of so many fits."""
    finished = count(1)
    return lambda: progress(next(finished) / fits) if progress else None
