"""Time the mathematics beside scikit-learn, once both are seen to give the same answer.

python -m benchmarks.mathematics
"""

import sys
import warnings
from collections.abc import Callable, Iterator
from functools import partial
from math import ceil
from statistics import median
from time import sleep
from timeit import Timer
from typing import Any, NamedTuple

import numpy as np
from sklearn import linear_model
from sklearn import metrics as their_metrics
from sklearn.exceptions import ConvergenceWarning
from sklearn.neural_network import MLPClassifier
from sklearn.svm import SVC, LinearSVC

from course_lib import (
    bias_variance,
    logistic,
    metrics,
    mlp,
    ols,
    perceptron,
    polynomial,
    ridge,
    svm,
    validation,
)
from course_lib.checks import Array

LEAST_RATIO, SIMULATION_RATIO = {(200, 8): 5, (100_000, 20): 1}, 100
LAMS = np.logspace(-2, 4, 50)
ROUNDS = 5

Job = Callable[[], Any]


class Contest(NamedTuple):
    """Our way of doing a job, scikit-learn's ways by name, and how closely they must agree."""

    name: str
    ours: Job
    theirs: dict[str, Job]
    rtol: float = 0


def table(n: int, m: int) -> tuple[Array, Array, Array]:
    """Correlated features, a linear score, and that score with noise."""
    rng = np.random.default_rng(n)
    X = rng.normal(size=(n, m)) + 0.5 * rng.normal(size=(n, 1))
    score = X @ rng.normal(size=m) / np.sqrt(m)
    return X, score, score + rng.normal(size=n)


def jobs(n: int, m: int) -> Iterator[Contest]:
    """The jobs that have a target."""
    X, score, y = table(n, m)
    label = (y > 0).astype(int)

    yield Contest(
        "least squares",
        lambda: ols.fit(X, y).coef,
        {"LinearRegression": lambda: linear_model.LinearRegression().fit(X, y).coef_},
    )
    folds, path = validation.k_fold(n), partial(ridge.path, lams=LAMS)

    def their_path(rows: Any) -> Any:
        targets = np.tile(y[rows, None], len(LAMS))  # a copy for each λ shares one factorisation
        return linear_model.Ridge(LAMS, solver="svd").fit(X[rows], targets)

    def their_errors(train: Any, held: Any) -> Any:
        return np.mean((their_path(train).predict(X[held]) - y[held, None]) ** 2, axis=0)

    def their_logistic(solver: str) -> Any:
        return linear_model.LogisticRegression(solver=solver, tol=1e-8).fit(X, label).coef_[0]

    yield Contest(
        "ridge path, 50 λ",
        lambda: ridge.path(X, y, LAMS).coef,
        {
            "Ridge per λ": lambda: [linear_model.Ridge(lam).fit(X, y).coef_ for lam in LAMS],
            "Ridge, a target per λ": lambda: their_path(slice(None)).coef_,
        },
    )
    yield Contest(
        "5-fold cross-validation, 50 λ",
        lambda: validation.cross_validate(path, X, y, folds, validation.squared_error).mean,
        {"Ridge, a target per λ": lambda: np.mean([their_errors(*fold) for fold in folds], axis=0)},
    )
    yield Contest(
        "leave-one-out, 50 λ",
        lambda: np.mean(validation.leave_one_out(X, y, LAMS) ** 2, axis=1).min(),
        {"RidgeCV": lambda: -linear_model.RidgeCV(LAMS).fit(X, y).best_score_},
    )
    yield Contest(
        "logistic regression",
        lambda: logistic.fit(X, label, 1).coef,
        {solver: partial(their_logistic, solver) for solver in ("lbfgs", "newton-cholesky")},
    )
    yield Contest(
        "ROC curve",
        lambda: metrics.roc_curve(label, score),
        {"roc_curve": lambda: their_metrics.roc_curve(label, score, drop_intermediate=False)},
    )
    yield Contest(
        "AUC",
        lambda: metrics.auc(label, score),
        {"roc_auc_score": lambda: their_metrics.roc_auc_score(label, score)},
    )


def learners(n: int, m: int) -> Iterator[Contest]:
    """The jobs that have no target."""
    X, score, y = table(n, m)
    label, clear = (y > 0).astype(int), np.abs(score) > 0.1
    A, side = X[clear], score[clear] > 0  # separable, with a margin
    updates = perceptron.fit(A, side, rule="cycle").updates
    passes = 1 + int(np.sum(np.diff(updates) <= 0))  # scikit-learn cannot tell when it is done
    theirs = linear_model.Perceptron(shuffle=False, tol=None, max_iter=passes)
    yield Contest(
        "perceptron",
        lambda: perceptron.fit(A, side, rule="cycle").coef,
        {"Perceptron": lambda: theirs.fit(A, side).coef_[0]},
    )

    def objective(model: Any) -> float:
        slack = svm.hinge((2 * label - 1) * model.fit(X, label).decision_function(X))
        return float(np.sum(model.coef_**2) / 2 + slack.sum())

    # SVC takes minutes on the large table. LinearSVC also penalises the intercept.
    rival = SVC(kernel="linear") if n < 10_000 else LinearSVC(loss="hinge", max_iter=10**6, tol=0.1)
    yield Contest(
        "SVM",
        lambda: svm.fit(X, label, 1).objective,
        {type(rival).__name__: lambda: objective(rival)},
        rtol=1e-3,
    )
    batch = min(n, mlp.BATCH)
    network = MLPClassifier(
        (32,), "tanh", batch_size=batch, learning_rate_init=0.05, random_state=0
    )
    per_pass = ceil(n / batch)
    network.set_params(max_iter=(passes := ceil(1000 / per_pass)), n_iter_no_change=1000)
    yield Contest(
        f"MLP, {passes * per_pass:,} steps",
        lambda: np.mean(mlp.fit(X, label, 32, steps=passes * per_pass).predict(X) == label),
        {"MLPClassifier": lambda: network.fit(X, label).score(X, label)},
        rtol=0.03,
    )


def simulation() -> Contest:
    """Two thousand training sets, fitted in one product or one after another."""
    degree = 5
    drawn = bias_variance.simulate(degree)
    X, grid = (polynomial.features(x, degree) for x in (drawn.inputs, drawn.x))

    def loop() -> Any:
        fits = [linear_model.LinearRegression().fit(X, y).predict(grid) for y in drawn.targets]
        return np.var(fits, axis=0)

    return Contest(
        "bias–variance simulation",
        lambda: bias_variance.simulate(degree).variance,
        {"LinearRegression in a loop": loop},
    )


def milliseconds(ways: list[Job]) -> list[float]:
    """Each way's median time. They take turns, so that a busy moment hits all alike."""

    def turn(timer: Timer, calls: int) -> float:
        sleep(0.2)  # numpy's and SciPy's BLAS threads spin for a while, and would slow each other
        return timer.timeit(calls) / calls

    timers = [(timer, timer.autorange()[0]) for timer in map(Timer, ways)]
    rounds = [[turn(*each) for each in timers] for _round in range(ROUNDS)]
    return [1000 * median(times) for times in zip(*rounds, strict=True)]


def ratio(contest: Contest, size: str) -> float:
    """Print a contest's row, and return how many times faster ours is."""
    for way in contest.theirs.values():
        np.testing.assert_allclose(contest.ours(), way(), contest.rtol, 1e-5, err_msg=contest.name)
    ours, *theirs = milliseconds([contest.ours, *contest.theirs.values()])
    best, name = min(zip(theirs, contest.theirs, strict=True))
    cells = f"{ours:.3g} | {best:.4g} | {name} | {best / ours:.1f}"
    print(f"| {contest.name} | {size} | {cells} |", flush=True)
    return best / ours


def main() -> int:
    """Print a Markdown table, and fail if a target is missed."""
    warnings.simplefilter("ignore", ConvergenceWarning)  # the MLP is told how many steps to take
    print("| Job | Size | Ours (ms) | scikit-learn (ms) | Its fastest way | Ratio |")
    print("|:--|:--|--:|--:|:--|--:|")
    missed = ratio(simulation(), "2,000 fits") < SIMULATION_RATIO
    for (n, m), least in LEAST_RATIO.items():
        missed |= min(ratio(contest, f"{n:,}×{m}") for contest in jobs(n, m)) < least
        for contest in learners(n, m):
            ratio(contest, f"{n:,}×{m}")
    print()
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
