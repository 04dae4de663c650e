"""Time the mathematics beside scikit-learn, once both are seen to give the same answer.

python -m benchmarks.mathematics
"""

from collections.abc import Callable, Iterator
from functools import partial
from statistics import median
from timeit import Timer
from typing import Any

import numpy as np
from sklearn import linear_model
from sklearn import metrics as their_metrics

from course_lib import logistic, metrics, ols, ridge, validation

SIZES = [(200, 8), (100_000, 20)]
LAMS = np.logspace(-2, 4, 50)
ROUNDS = 5

Job = Callable[[], Any]


def jobs(n: int, m: int) -> Iterator[tuple[str, Job, dict[str, Job]]]:
    """Each job's name, our way, and scikit-learn's ways by name."""
    rng = np.random.default_rng(n)
    X = rng.normal(size=(n, m)) + 0.5 * rng.normal(size=(n, 1))
    score = X @ rng.normal(size=m) / np.sqrt(m)
    y = score + rng.normal(size=n)
    label = (y > 0).astype(int)

    yield (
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

    yield (
        "ridge path, 50 λ",
        lambda: ridge.path(X, y, LAMS).coef,
        {
            "Ridge per λ": lambda: [linear_model.Ridge(lam).fit(X, y).coef_ for lam in LAMS],
            "Ridge, a target per λ": lambda: their_path(slice(None)).coef_,
        },
    )
    yield (
        "5-fold cross-validation, 50 λ",
        lambda: validation.cross_validate(path, X, y, folds, validation.squared_error).mean,
        {"Ridge, a target per λ": lambda: np.mean([their_errors(*fold) for fold in folds], axis=0)},
    )
    yield (
        "leave-one-out, 50 λ",
        lambda: np.mean(validation.leave_one_out(X, y, LAMS) ** 2, axis=1).min(),
        {"RidgeCV": lambda: -linear_model.RidgeCV(LAMS).fit(X, y).best_score_},
    )
    yield (
        "logistic regression",
        lambda: logistic.fit(X, label, 1).coef,
        {solver: partial(their_logistic, solver) for solver in ("lbfgs", "newton-cholesky")},
    )
    yield (
        "ROC curve",
        lambda: metrics.roc_curve(label, score),
        {"roc_curve": lambda: their_metrics.roc_curve(label, score, drop_intermediate=False)},
    )
    yield (
        "AUC",
        lambda: metrics.auc(label, score),
        {"roc_auc_score": lambda: their_metrics.roc_auc_score(label, score)},
    )


def milliseconds(ways: list[Job]) -> list[float]:
    """Each way's median time. They take turns, so that a busy moment hits all alike."""
    timers = [(timer, timer.autorange()[0]) for timer in map(Timer, ways)]
    rounds = [[timer.timeit(calls) / calls for timer, calls in timers] for _ in range(ROUNDS)]
    return [1000 * median(times) for times in zip(*rounds, strict=True)]


def main() -> None:
    """Print a Markdown table."""
    print("| Job | Size | Ours (ms) | scikit-learn (ms) | Its fastest way | Ratio |")
    print("|:--|:--|--:|--:|:--|--:|")
    for n, m in SIZES:
        for name, ours, theirs in jobs(n, m):
            for way in theirs.values():
                np.testing.assert_allclose(ours(), way(), atol=1e-5, err_msg=name)
            our_time, *their_times = milliseconds([ours, *theirs.values()])
            best, way_name = min(zip(their_times, theirs, strict=True))
            times = f"{our_time:.3g} | {best:.3g} | {way_name} | {best / our_time:.1f}"
            print(f"| {name} | {n:,}×{m} | {times} |", flush=True)
    print()


if __name__ == "__main__":
    main()
