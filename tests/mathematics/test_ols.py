import mpmath
import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st
from numpy.testing import assert_allclose
from sklearn.linear_model import LinearRegression

from course_lib import datasets, ols

seeds = st.integers(0, 2**32 - 1)


def exact(X, y):
    """Intercept and weights from the normal equations, in 100 digits."""
    with mpmath.workdps(100):
        A = mpmath.matrix(np.column_stack([np.ones(len(y)), X]).tolist())
        return np.array(mpmath.lu_solve(A.T * A, A.T * mpmath.matrix(list(y))).tolist(), float)[
            :, 0
        ]


def shortest(X, y):
    """The minimum-norm weights without an intercept: ridge's limit as λ → 0, in 200 digits."""
    with mpmath.workdps(200):
        A = mpmath.matrix(X.tolist())
        gram = A.T * A + mpmath.eye(A.cols) * mpmath.mpf("1e-80")
        return np.array(mpmath.lu_solve(gram, A.T * mpmath.matrix(list(y))).tolist(), float)[:, 0]


def weights(fit):
    return np.r_[fit.intercept, fit.coef]


def test_the_three_points():
    fit = ols.fit([0, 1, 2], [2, 2, 3])
    assert_allclose(weights(fit), [11 / 6, 1 / 2])
    assert_allclose(fit.predict([3]), [10 / 3])
    assert fit.rank == 2


def test_longley_to_twelve_digits():
    table = datasets.load("longley")
    X, y = table.drop(columns="employed"), table["employed"]
    assert_allclose(weights(ols.fit(X, y)), exact(X, y), rtol=1e-12)


@pytest.mark.parametrize(
    ("low", "high", "degree", "digits"), [(-9, -3, 10, 6), (0, 20, 5, 9), (1e5, 3e6, 2, 10)]
)
def test_badly_conditioned_polynomials(low, high, degree, digits):
    rng = np.random.default_rng(degree)
    x = rng.uniform(low, high, 80)
    X = x[:, None] ** np.arange(1, degree + 1)
    y = np.sin(6 * (x - low) / (high - low)) + 0.01 * rng.normal(size=80)
    fit = ols.fit(X, y)
    assert fit.rank == degree + 1
    assert_allclose(weights(fit), exact(X, y), rtol=10.0**-digits)


@given(seeds, st.integers(1, 30), st.integers(1, 12), st.booleans())
def test_tall_and_wide_designs_agree_with_scikit_learn(seed, n, m, intercept):
    rng = np.random.default_rng(seed)
    X, y = rng.normal(size=(n, m)) + 1, rng.normal(size=n)
    fit, oracle = ols.fit(X, y, intercept), LinearRegression(fit_intercept=intercept).fit(X, y)
    assert_allclose(weights(fit), np.r_[oracle.intercept_, oracle.coef_], atol=1e-8)
    assert fit.rank == min(n, m + intercept)


@given(seeds)
def test_units_change_the_weights_and_nothing_else(seed):
    rng = np.random.default_rng(seed)
    X, y, units = rng.normal(size=(20, 4)), rng.normal(size=20), 10 ** rng.uniform(-100, 100, 4)
    assert_allclose(ols.fit(X * units, y).coef * units, ols.fit(X, y).coef, atol=1e-12)


@pytest.mark.parametrize("ratio", [1, -3, 1e-6, 1e9])
@pytest.mark.parametrize("scale", [1e-9, 1, 1e11])
def test_proportional_columns_share_their_weight_in_proportion(ratio, scale):
    x, other, y = np.random.default_rng(1).normal(size=(3, 30))
    x = scale * (x + 2)
    slope, of_other = ols.fit(np.c_[x, other], y).coef
    fit = ols.fit(np.c_[x, other, ratio * x], y)
    share = slope / (1 + ratio**2)
    assert_allclose(fit.coef, [share, of_other, ratio * share], rtol=1e-9)
    assert fit.rank == 3


@given(seeds, st.integers(2, 9), st.integers(1, 4))
def test_deficient_designs_in_unequal_units_give_the_shortest_weights(seed, n, rank):
    rng = np.random.default_rng(seed)
    X = rng.integers(-9, 10, (n, rank)) @ rng.integers(-3, 4, (rank, 6))
    X, y = X * 2.0 ** rng.integers(-20, 20, 6), rng.normal(size=n)
    coef, oracle = ols.fit(X, y, intercept=False).coef, shortest(X, y)
    assert_allclose(coef, oracle, atol=1e-8 * np.abs(oracle).max())
    assert_allclose(X @ coef, X @ oracle, atol=1e-8)


@pytest.mark.parametrize("n", [3, 100_000])
def test_constant_columns_get_no_weight(n):
    x = np.linspace(0, 1, n)
    fit = ols.fit(np.c_[np.full(n, 0.1), x, np.zeros(n)], 1 + 2 * x)
    assert_allclose(weights(fit), [1, 0, 2, 0], atol=1e-12)
    assert fit.rank == 2


def test_a_full_set_of_indicators_and_a_change_of_scale_are_seen_as_dependent():
    rng = np.random.default_rng(0)
    celsius, y = rng.normal(20, 0.5, 5000), rng.normal(size=5000)
    assert ols.fit(np.eye(3)[rng.integers(3, size=5000)], y).rank == 3
    assert ols.fit(np.c_[celsius, celsius + 273.15, 1.8 * celsius + 32], y).rank == 2


def test_a_small_spread_around_a_large_mean_is_not_mistaken_for_a_constant():
    seconds = 1.8e9 + np.arange(10)
    assert_allclose(ols.fit(seconds, 3 * np.arange(10)).coef, [3])


def test_lists_and_pandas_objects_work_and_are_left_alone():
    table = pd.DataFrame({"x": [0.0, 1.0, 2.0], "y": [2, 2, 3]}, index=[7, 5, 3])
    before = table.copy()
    for X, y in [
        (table[["x"]], table["y"]),
        (table["x"], table[["y"]]),
        ([[0], [1], [2]], (2, 2, 3)),
    ]:
        assert_allclose(ols.fit(X, y).coef, [0.5])
    assert table.equals(before)


@given(seeds)
def test_descent_converges_just_under_its_limit_and_diverges_just_over(seed):
    X, y = np.split(np.random.default_rng(seed).normal(size=(30, 3)), [2], axis=1)
    limit = ols.step_limit(X)
    under, over = (ols.descend(X, y, factor * limit, 500) for factor in (0.97, 1.03))
    assert_allclose(under.weights[-1], weights(ols.fit(X, y)), atol=1e-9)
    assert np.all(np.diff(under.loss) <= 1e-15)
    assert over.loss[-1] > 1e6 * over.loss[0]


def test_a_runaway_descent_ends_at_infinite_loss():
    assert ols.descend([0, 10, 20], [1, 2, 4], eta=1, steps=1000).loss[-1] == np.inf
