"""How the time and the memory of the mathematics grow with ten times the rows.

python -m benchmarks.growth
"""

import tracemalloc
from collections.abc import Callable
from functools import partial
from timeit import repeat

import numpy as np

from course_lib import (
    bias_variance,
    calibration,
    lad,
    logistic,
    metrics,
    mlp,
    ols,
    perceptron,
    projection,
    ridge,
    svm,
    validation,
)

ROWS, FEATURES = (2_000, 20_000), 8
LAMS = np.logspace(-2, 4, 20)

Job = Callable[[], object]


def jobs(n: int) -> dict[str, Job]:
    """The fits, on a table of n rows."""
    rng = np.random.default_rng(0)
    X, w = rng.normal(size=(n, FEATURES)), np.ones(FEATURES)
    score = X @ w
    y = score + rng.normal(size=n)
    label, apart = y > 0, X + np.sign(score)[:, None] / 4
    path, folds = partial(ridge.path, lams=LAMS), validation.k_fold(n)
    return {
        "ols.fit": partial(ols.fit, X, y),
        "lad.fit": partial(lad.fit, X, y),
        "projection.basis": partial(projection.basis, X),
        "ridge.path": partial(path, X, y),
        "ridge.risk": partial(ridge.risk, X, w, 1, LAMS),
        "bias_variance.simulate": partial(bias_variance.simulate, 5, n, repeats=50),
        "cross_validate": partial(
            validation.cross_validate, path, X, y, folds, validation.squared_error
        ),
        "leave_one_out": partial(validation.leave_one_out, X, y, LAMS),
        "logistic.fit": partial(logistic.fit, X, label),
        "logistic.fit, L1": partial(logistic.fit, X, label, 1, "l1"),
        "calibration.table": partial(calibration.table, label, logistic.sigmoid(score)),
        "metrics.auc": partial(metrics.auc, label, score),
        "perceptron.fit": partial(perceptron.fit, apart, score > 0),
        "perceptron.fit, dual": partial(perceptron.fit, apart, score > 0, dual=True),
        "svm.fit": partial(svm.fit, X, label),
        "svm.novikoff": partial(svm.novikoff, apart, score > 0),
        "mlp.fit": partial(mlp.fit, X, label, steps=50),
    }


def peak_bytes(job: Job) -> int:
    """The most memory that numpy and Python hold for a job at once."""
    tracemalloc.start()
    try:
        job()
        return tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()


def main() -> None:
    """Print a Markdown table."""
    print(f"| From {ROWS[0]:,} to {ROWS[1]:,} rows | Time | Memory |\n|:--|--:|--:|")
    small, large = map(jobs, ROWS)
    for name in small:
        before, after = (min(repeat(each[name], number=1, repeat=5)) for each in (small, large))
        memory = peak_bytes(large[name]) / peak_bytes(small[name])
        print(f"| `{name}` | ×{after / before:.1f} | ×{memory:.1f} |", flush=True)
    print()


if __name__ == "__main__":
    main()
