"""Chapter 5: solve ridge, standardise its features, and find what it shrinks."""

from collections.abc import Callable
from functools import partial

import numpy as np

from course_lib.checks import Array
from course_lib.datasets import balcony, practice
from course_lib.exercises.exercise import Cases, Exercise, Function, Mistake, View
from course_lib.i18n import N_
from course_lib.linear import with_ones

HOURS, SCORE = practice.scores()


def ridge_solve(X: np.ndarray, y: np.ndarray, lam: float) -> np.ndarray:
    """X (n, p), y (n,), a number -> (p,)"""
    charged = np.eye(X.shape[1])
    charged[0, 0] = 0
    return np.linalg.solve(X.T @ X + lam * charged, X.T @ y)


def _problems(rng: np.random.Generator) -> Cases:
    """All have full column rank, so that a wrong penalty too gives a definite answer."""
    yield with_ones([0, 1, 2]), np.array([2.0, 2.0, 8.0]), 4.0
    for n, m, lam in [(5, 2, 0.0), (4, 2, 3.0), (8, 3, 0.5), (25, 4, 2000.0)]:
        yield with_ones(rng.normal(1, 2, (n, m)).round(1)), rng.normal(5, 3, n).round(1), lam
    yield with_ones(balcony.areas()), balcony.prices(seed=4), 450.0


def _adding(entry: Callable[[Array, Array], Array]) -> Function:
    """Solve with λ added to those entries (i, j) of XᵀX for which entry(i, j) is true."""
    return lambda X, y, lam: np.linalg.solve(
        X.T @ X + lam * entry(*np.indices((X.shape[1],) * 2)), X.T @ y
    )


_charging_all = _adding(lambda i, j: i == j)


def _line(solve: Function, lam: float) -> tuple[Array, Array]:
    ends = np.array([0.0, 10.0])
    return ends, with_ones(ends) @ solve(with_ones(HOURS), SCORE, lam).reshape(2)


RIDGE_SOLVE = Exercise(
    ridge_solve,
    _problems,
    hints=(
        N_("The penalty's gradient is λ·(0, w₁, …, wₘ). Which matrix, times w, gives that vector?"),
        N_("Start from np.eye(p) and change one entry. Then solve, as in section 5.4."),
    ),
    mistakes=[
        Mistake(
            "every entry",
            N_(
                "You added λ off the diagonal of XᵀX too: a matrix plus a number broadcasts. That "
                "charges for the sum of the weights, so huge ones that cancel go free. The ridge "
                "runs along the diagonal alone."
            ),
            _adding(lambda i, j: i + j >= 0),
            _adding(lambda i, j: i + j > 0),
            _adding(lambda i, j: i * j > 0),
            _adding(lambda i, j: i > 0),
            _adding(lambda i, j: j > 0),
        ),
        Mistake(
            "intercept penalised",
            N_(
                "You charged for the intercept too, so a large λ drags the predictions towards "
                "zero, and not towards the mean of y. The column of ones must go free."
            ),
            _charging_all,
        ),
        Mistake(
            "n times lambda",
            N_(
                "Your penalty is nλ, which belongs with a mean of the squared residuals. Our J has "
                "their sum, so no n appears in its gradient."
            ),
            lambda X, y, lam: ridge_solve(X, y, len(y) * lam),
            lambda X, y, lam: _charging_all(X, y, len(y) * lam),
        ),
        Mistake(
            "stray 2",
            N_("Your λ is out by a factor of 2. Both terms of J have a half, and both lose it."),
            lambda X, y, lam: ridge_solve(X, y, 2 * lam),
            lambda X, y, lam: ridge_solve(X, y, lam / 2),
        ),
        Mistake(
            "lambda squared",
            N_("Your penalty is λ². Tikhonov's Γ gets squared, so it must hold the root of λ."),
            lambda X, y, lam: ridge_solve(X, y, lam**2),
        ),
        Mistake(
            "no penalty",
            N_("This is plain least squares: λ has no effect on your answer."),
            lambda X, y, lam: ridge_solve(X, y, 0),
        ),
        Mistake(
            "intercept not recovered",
            N_(
                "The features' weights are right, but the intercept is missing or belongs to the "
                "centred data. Section 5.1 recovers it from the means."
            ),
            lambda X, y, lam: ridge_solve(X, y, lam)[1:],
            lambda X, y, lam: np.r_[y.mean(), ridge_solve(X, y, lam)[1:]],
            lambda X, y, lam: np.r_[0, ridge_solve(X, y, lam)[1:]],
        ),
    ],
    view=View(
        N_("Ridge on chapter 1's eight students, with your weights"),
        (N_("penalty λ"), 60, 0, 500, 10),
        N_("practice x (hours)"),
        N_("score y (marks)"),
        {"xlim": (0, 10), "ylim": (-0.5, 9)},
        _line,
        lambda pen, _lam: pen.points(HOURS, SCORE),
    ),
)


def standardise(train: np.ndarray, test: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """train (n, m), test (k, m) -> (n, m), (k, m)"""
    mean, sd = train.mean(axis=0), train.std(axis=0)
    sd = np.where(sd > 0, sd, 1)
    return (train - mean) / sd, (test - mean) / sd


def _tables(rng: np.random.Generator) -> Cases:
    """A constant column holds a whole number, so that its SD is 0 with no rounding."""
    yield np.array([[1.0], [5.0]]), np.array([[3.0], [9.0]])
    yield np.array([[1.0, 7.0], [5.0, 7.0]]), np.array([[3.0, 7.0], [9.0, 10.0]])
    for n, k, m in [(4, 3, 2), (5, 1, 3), (30, 10, 4)]:
        rows = rng.normal(10, 3, (n + k, m)).round(1) * 10.0 ** np.arange(-1, m - 1)
        yield rows[:n], rows[n:]


def _sd(rows: Array, ddof: int = 0) -> Array:
    sd = rows.std(axis=0, ddof=ddof)
    return np.where(sd > 0, sd, 1)


def _dividing_by(scale: Callable[[Array], Array]) -> Function:
    """Centre both tables on the training mean, and divide them by scale(train)."""
    return lambda train, test: tuple(
        (rows - train.mean(axis=0)) / scale(train) for rows in (train, test)
    )


def _test_scaled_by(mean: Array, sd: Array, train: Array, test: Array) -> tuple[Array, Array]:
    return standardise(train, test)[0], (test - mean) / sd


_unguarded = _dividing_by(lambda train: train.std(axis=0))

STANDARDISE = Exercise(
    standardise,
    _tables,
    hints=(
        N_("Find one mean and one SD for each column of train, and use them on both tables."),
        N_("np.where(condition, a, b) can replace the SDs that are zero, before you divide."),
    ),
    mistakes=[
        Mistake(
            "test statistics",
            N_(
                "The test rows helped to set their own scale, so a row's prediction would depend "
                "on which others came with it. Learn the mean and the SD from train alone."
            ),
            lambda train, test: _test_scaled_by(test.mean(axis=0), _sd(test), train, test),
            lambda train, test: _test_scaled_by(test.mean(axis=0), _sd(train), train, test),
            lambda train, test: _test_scaled_by(train.mean(axis=0), _sd(test), train, test),
            lambda train, test: standardise(test, train)[::-1],
            lambda train, test: tuple(
                standardise(np.vstack([train, test]), rows)[1] for rows in (train, test)
            ),
        ),
        Mistake(
            "divided by zero",
            N_("A constant column has an SD of 0, and you divided by it. Divide that one by 1."),
            _unguarded,
            lambda train, test: tuple(map(np.nan_to_num, _unguarded(train, test))),
        ),
        Mistake(
            "tiny divisor",
            N_(
                "You divided a constant column by a tiny number, so a test value that differs "
                "from the constant becomes enormous. Divide that column by 1."
            ),
            _dividing_by(lambda train: train.std(axis=0) + 1e-8),
            symptom=lambda both, train, test: (
                np.ptp(train, axis=0).min() == 0
                and np.allclose(both[0], standardise(train, test)[0], atol=1e-4)
                and 1e4 < np.abs(both[1]).max() < np.inf
            ),
        ),
        Mistake(
            "constant column erased",
            N_(
                "You set a constant column to zero in the test rows too. Here it should only be "
                "centred, so that a test value that differs from the constant still shows."
            ),
            lambda train, test: tuple(
                rows * (np.ptp(train, axis=0) > 0) for rows in standardise(train, test)
            ),
        ),
        Mistake(
            "divisor",
            N_("Your SD divides by n − 1. Divide by n here, as np.std does unless told otherwise."),
            _dividing_by(partial(_sd, ddof=1)),
        ),
        Mistake(
            "variance",
            N_("You divided by the variance, so the units do not cancel. Divide by its root."),
            _dividing_by(lambda train: _sd(train) ** 2),
        ),
        Mistake(
            "no axis",
            N_("You used one mean or SD for the whole table. Each column needs its own: axis=0."),
            lambda train, test: tuple(
                (rows - train.mean()) / train.std() for rows in (train, test)
            ),
            _dividing_by(np.std),
        ),
    ],
)


def shrinkage_factors(features: np.ndarray, lam: float) -> np.ndarray:
    """features (n, m), a number -> (m,)"""
    d = np.linalg.svd(features - features.mean(axis=0), compute_uv=False)
    return d**2 / (d**2 + lam)


def _features(rng: np.random.Generator) -> Cases:
    yield np.array([[5.0, 2.0], [5.0, 0.0], [1.0, 2.0], [1.0, 0.0]]), 4.0  # d is 4 and 2
    yield np.column_stack([np.full(5, 7.0), np.arange(5.0)]), 30.0  # one d is 0
    for n, m, lam in [(6, 2, 0.0), (7, 3, 2.5), (20, 5, 40.0)]:
        yield rng.normal(1, 2, (n, m)).round(1), lam
    yield balcony.areas(), 450.0


def _using(formula: Function, centred: bool = True) -> Function:
    """Apply formula(d, lam) to the singular values of the features."""
    return lambda features, lam: formula(
        np.linalg.svd(features - centred * features.mean(axis=0), compute_uv=False), lam
    )


SHRINKAGE_FACTORS = Exercise(
    shrinkage_factors,
    _features,
    hints=(
        N_("Section 5.5 has the formula. What was done to X before its SVD was taken?"),
        N_("np.linalg.svd(X, compute_uv=False) gives the singular values, the largest first."),
    ),
    mistakes=[
        Mistake(
            "unsquared",
            N_(
                "A singular value is not squared. λ is added to XᵀX, whose eigenvalues are d², so "
                "it is d² that competes with λ, both above and below the line."
            ),
            *(
                _using(formula, centred)
                for centred in (True, False)
                for formula in (
                    lambda d, lam: d / (d + lam),
                    lambda d, lam: d / (d**2 + lam),
                    lambda d, lam: d**2 / (d + lam),
                )
            ),
        ),
        Mistake(
            "squared twice",
            N_("You squared the eigenvalues of XᵀX. They are the d² already."),
            _using(lambda d, lam: d**4 / (d**4 + lam)),
        ),
        Mistake(
            "not centred",
            N_(
                "You did not centre the columns, so their means pass for a strong direction. The "
                "intercept takes care of the means, free of charge."
            ),
            _using(lambda d, lam: d**2 / (d**2 + lam), centred=False),
        ),
        Mistake(
            "share removed",
            N_("This is the share that ridge removes. With λ = 0 it should keep everything."),
            lambda features, lam: 1 - shrinkage_factors(features, lam),
        ),
        Mistake(
            "order",
            N_("The factors are right, but out of order. Put the strongest direction first."),
            lambda features, lam: shrinkage_factors(features, lam)[::-1],
            symptom=lambda factors, features, lam: np.allclose(
                np.sort(factors)[::-1], shrinkage_factors(features, lam)
            ),
        ),
    ],
)

EXERCISES = [RIDGE_SOLVE, STANDARDISE, SHRINKAGE_FACTORS]
