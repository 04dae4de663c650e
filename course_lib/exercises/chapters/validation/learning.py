"""Learning curves: the same procedure, on more and more rows."""

import numpy as np

from course_lib import bias_variance, ols
from course_lib.checks import Array
from course_lib.exercises.exercise import Cases, Exercise, Function, Mistake, View
from course_lib.i18n import N_
from course_lib.linear import LinearFit

SIZES = np.array([10, 14, 20, 40, 80])
EXPERIMENTS = 8


def learning_errors(
    fit: "Function",
    X: np.ndarray,
    y: np.ndarray,
    X_held: np.ndarray,
    y_held: np.ndarray,
    sizes: np.ndarray,
) -> tuple[np.ndarray, np.ndarray]:
    """fit, X (n, m), y (n,), X_held (h, m), y_held (h,), sizes (k,) -> (k,), (k,)"""
    training, validation = [], []
    for size in sizes:
        model = fit(X[:size], y[:size])
        training.append(np.mean((y[:size] - model.predict(X[:size])) ** 2))
        validation.append(np.mean((y_held - model.predict(X_held)) ** 2))
    return np.array(training), np.array(validation)


def _least_squares(X: Array, y: Array, steps: int | None = None) -> LinearFit:
    """fit(X, y): least squares. fit(X, y, steps): that many steps of descent towards it."""
    if steps is None:
        return ols.fit(X, y)
    w = ols.descend(X, y, ols.step_limit(X) / 2, steps).weights[-1]
    return LinearFit(w[1:], w[0])


def _tables(rng: np.random.Generator) -> Cases:
    X, y = np.array([[0.0], [1], [2], [3], [4], [5]]), np.array([0.0, 3, 3, 4, 5, 9])
    yield _least_squares, X[:4], y[:4], X[4:], y[4:], np.array([3, 4])
    for n, m, held, sizes in [(8, 1, 1, [4, 6]), (12, 2, 9, [3, 5, 12]), (30, 3, 12, [5, 10, 20])]:
        X = rng.normal(size=(n + held, m)).round(1)
        y = (X.sum(axis=1) + rng.normal(size=n + held)).round(1)
        yield _least_squares, X[:n], y[:n], X[n:], y[n:], np.array(sizes)


def _first(size: int) -> slice:
    return slice(size)


def _all(_size: int) -> slice:
    return slice(None)


def _way(
    fitted: Function = _first,
    scored: Function = _first,
    held: Function = _all,
    steps: Function = lambda size: None,
    total: Function = np.mean,
) -> Function:
    """The solution with other rows, or another number of steps, for each size."""

    def way(
        fit: Function, X: Array, y: Array, X_held: Array, y_held: Array, sizes: Array
    ) -> tuple[Array, Array]:
        errors = []
        for size in sizes:
            model = fit(X[fitted(size)], y[fitted(size)], steps(size))
            parts = [(X[scored(size)], y[scored(size)]), (X_held[held(size)], y_held[held(size)])]
            errors.append([total((targets - model.predict(rows)) ** 2) for rows, targets in parts])
        training, validation = np.transpose(errors)
        return training, validation

    return way


def _curves(function: Function, degree: int) -> tuple[Array, Array]:
    # Steps of the golden ratio spread the inputs evenly, however few of them are taken.
    x, n = np.arange(2 * SIZES[-1]) * (np.sqrt(5) - 1) / 2 % 1, SIZES[-1]
    X = np.polynomial.legendre.legvander(2 * x - 1, int(degree))[:, 1:]
    Y = bias_variance.truth(x) + np.random.default_rng(1).normal(0, 0.3, (EXPERIMENTS, len(x)))
    runs = [function(_least_squares, X[:n], y[:n], X[n:], y[n:], SIZES) for y in Y]
    return SIZES, np.mean(runs, axis=0).reshape(2, len(SIZES))


LEARNING_ERRORS = Exercise(
    learning_errors,
    _tables,
    hints=(
        N_("Along a learning curve, only the number of training rows changes. Fit afresh to each."),
        N_("Fit to X[:size] and y[:size]. Score on those same rows, and on all the held-out ones."),
    ),
    mistakes=[
        Mistake(
            "steps varied",
            N_(
                "You used the sizes as numbers of steps, or epochs. That shows whether descent "
                "has finished, not whether more data would help. Vary the rows, and fit to the end."
            ),
            _way(_all, _all, steps=int),
            _way(_all, steps=int),
            _way(steps=int),
        ),
        Mistake(
            "unseen rows",
            N_(
                "Your training error includes rows that the fit never saw, so it acts like a "
                "second validation error, and the gap is hidden. Score only the rows fitted."
            ),
            _way(scored=_all),
        ),
        Mistake(
            "one fit",
            N_("Every fit saw all the rows. Each size needs its own fit, to that many rows."),
            _way(_all),
            _way(_all, _all),
            _way(_all, held=_first),
        ),
        Mistake(
            "held-out rows cut",
            N_(
                "You shortened the held-out rows too, so the judges change along the curve. "
                "Score every fit on all of them."
            ),
            _way(held=_first),
        ),
        Mistake(
            "sum",
            N_("These are sums of squares, which grow with the number of rows. Take means."),
            _way(total=np.sum),
        ),
        Mistake(
            "swapped",
            N_("The two curves are right, but swapped. Return the training errors first."),
            lambda *arguments: learning_errors(*arguments)[::-1],
        ),
    ],
    view=View(
        N_("Learning curves on the wave: training MSE below, validation MSE above"),
        (N_("degree"), 5, 1, 6, 1),
        N_("training rows"),
        N_("average MSE"),
        {"xlim": (8, 82), "ylim": (0, 0.36)},
        _curves,
    ),
)
