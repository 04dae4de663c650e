import mpmath
import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st
from numpy.testing import assert_allclose
from sklearn.linear_model import LinearRegression, Ridge

from course_lib import datasets, ols, ridge
from course_lib.datasets import balcony

seeds = st.integers(0, 2**32 - 1)


def weights(fit):
    return np.r_[fit.intercept, fit.coef]


def problem(seed, n=20, m=4):
    rng = np.random.default_rng(seed)
    return rng.normal(size=(n, m)) + 1, rng.normal(size=n) + 3


@given(seeds, st.integers(1, 30), st.integers(1, 40))
def test_tall_and_wide_paths_agree_with_scikit_learn(seed, n, m):
    X, y = problem(seed, n, m)
    lams, new = [2.5, 0, 1e-3, 1e4], problem(seed + 1, 3, m)[0]
    path = ridge.path(X, y, lams)
    assert path.coef.shape == (4, m) and path.lams.tolist() == lams
    for k, lam in enumerate(lams):
        oracle = (Ridge(alpha=lam, solver="svd") if lam else LinearRegression()).fit(X, y)
        assert_allclose(path.coef[k], oracle.coef_, atol=1e-8)
        assert_allclose(path.predict(new)[k], oracle.predict(new), atol=1e-8)
        assert_allclose(ridge.fit(X, y, lam).predict(new), oracle.predict(new), atol=1e-8)


@pytest.mark.parametrize("lam", [0.01, 1, 1e4])
def test_diabetes_agrees_with_scikit_learn(lam):
    table = datasets.load("diabetes")
    X, y = table.drop(columns="progression"), table["progression"]
    oracle = Ridge(alpha=lam).fit(X, y)
    assert_allclose(weights(ridge.fit(X, y, lam)), [oracle.intercept_, *oracle.coef_], rtol=1e-9)


@pytest.fixture
def factorised(monkeypatch):
    """The name and the matrix's shape for every factorisation that numpy is asked for."""
    calls = []

    def counted(name, function):
        return lambda A, *rest, **named: (
            calls.append((name, A.shape)) or function(A, *rest, **named)
        )

    for name in ("qr", "svd", "solve", "inv", "pinv", "lstsq", "eigh", "cholesky"):
        monkeypatch.setattr(np.linalg, name, counted(name, getattr(np.linalg, name)))
    return calls


@pytest.mark.parametrize(("n", "m"), [(200, 5), (5, 200)])
@pytest.mark.parametrize("lams", [[1], [0], np.linspace(0, 10, 500)], ids=["one", "zero", "many"])
def test_a_path_costs_one_factorisation(factorised, n, m, lams):
    """One SVD, reached by way of the QR that makes a tall matrix small."""
    ridge.path(*problem(0, n, m), lams)
    assert factorised == [("qr", (n, m + 1)), ("svd", (5, m))]


def test_unequal_columns_are_still_factorised_once(factorised):
    X, y = problem(0, 200, 3)
    ridge.path(X * [1, 1e9, 1], y, [0, 1, 2])
    assert factorised == [("qr", (200, 4))] + 3 * [("solve", (3, 3))]


def test_without_a_penalty_it_is_least_squares_on_longley():
    table = datasets.load("longley")
    X, y = table.drop(columns="employed"), table["employed"]
    assert_allclose(weights(ridge.fit(X, y, 0)), weights(ols.fit(X, y)), rtol=1e-10)


@pytest.mark.parametrize("ratio", [1, -3, 1e-3, 1e9])
@pytest.mark.parametrize("lam", [0, 1e-30])
def test_dependent_columns_get_the_shortest_weights(ratio, lam):
    x, other, y = np.random.default_rng(1).normal(size=(3, 30))
    X = np.c_[x + 2, other, ratio * (x + 2), np.full(30, 0.1)]
    assert_allclose(ridge.fit(X, y, lam).coef, ols.fit(X, y).coef, rtol=1e-8, atol=1e-25)


@pytest.mark.parametrize("lam", [0, 1])
def test_with_constant_features_it_predicts_the_mean(lam):
    assert_allclose(weights(ridge.fit([[1, 0.1]] * 3, [1, 2, 6], lam)), [3, 0, 0])


def test_it_keeps_the_digits_that_the_normal_equations_lose():
    first, other = balcony.correlated(0).T
    X = np.c_[first, first + 1e-7 * other]
    y = X @ [3, 1]
    with mpmath.workdps(60):
        A = mpmath.matrix(X.tolist())
        exact = mpmath.lu_solve(A.T * A + 1e-13 * mpmath.eye(2), A.T * mpmath.matrix(list(y)))
    exact = np.array(exact.tolist(), float)[:, 0]
    assert_allclose(ridge.fit(X, y, 1e-13).coef, exact, rtol=1e-7)
    assert np.abs(np.linalg.solve(X.T @ X + 1e-13 * np.eye(2), X.T @ y) - exact).max() > 1e-5


@given(seeds)
def test_the_length_falls_and_the_predictions_end_at_the_mean(seed):
    X, y = problem(seed)
    path = ridge.path(X, y, np.logspace(-3, 14, 40))
    assert np.all(np.diff(np.linalg.norm(path.coef, axis=1)) < 0)
    assert_allclose(path.predict(X)[-1], y.mean())


@given(seeds)
def test_the_intercept_is_not_charged(seed):
    X, y = problem(seed)
    assert_allclose(
        ridge.fit(X + 50, y + 100, 7).predict(X + 50), ridge.fit(X, y, 7).predict(X) + 100
    )


@given(seeds)
def test_each_direction_of_least_squares_is_shrunk_by_its_factor(seed):
    X, y = problem(seed)
    _U, d, Vt = np.linalg.svd(X - X.mean(axis=0))
    shrunk = ridge.shrinkage(d, 9) * (Vt @ ols.fit(X, y).coef)
    assert_allclose(Vt @ ridge.fit(X, y, 9).coef, shrunk, atol=1e-12)


def test_shrinkage_at_its_ends():
    assert_allclose(ridge.shrinkage([0, 1, 3, 1e200], 3), [0, 1 / 4, 3 / 4, 1])
    assert_allclose(ridge.shrinkage([0, 1e-200], 0), [0, 1])


@pytest.mark.parametrize(("n", "m"), [(20, 3), (4, 6)])
def test_the_risk_matches_a_simulation(n, m):
    X, w = problem(0, n, m)[0], np.arange(1.0, m + 1)
    risk, predicted = ridge.risk(X, w, 2, [5]), ridge.simulate(X, w, 2, 5, 40_000).predict(X)
    assert_allclose(np.mean((predicted.mean(axis=0) - X @ w) ** 2), risk.bias2, rtol=0.03)
    assert_allclose(predicted.var(axis=0).mean(), risk.variance, rtol=0.03)
    assert_allclose(np.mean((predicted - X @ w) ** 2), risk.total, rtol=0.03)


@given(seeds)
def test_some_penalty_beats_least_squares(seed):
    X, w = problem(seed)[0], np.random.default_rng(seed).uniform(-3, 3, 4)
    risk = ridge.risk(X, w, 2, [0, 4 / (w @ w)])
    assert_allclose([risk.bias2[0], risk.variance[0]], [0, 4 * 5 / 20], atol=1e-12)
    assert risk.total[1] < risk.total[0]


def test_a_simulation_is_a_fit_to_each_draw():
    X, w = problem(0)[0], [1, 2, 3, 4]
    fits = ridge.simulate(X, w, 0.5, 2, repeats=3, seed=7)
    for k, noise in enumerate(np.random.default_rng(7).normal(size=(3, 20))):
        oracle = Ridge(alpha=2).fit(X, X @ w + 0.5 * noise)
        assert_allclose(fits.predict(X)[k], oracle.predict(X))


def test_lists_and_pandas_objects_work_and_are_left_alone():
    table, lams = pd.DataFrame({"x": [0.0, 1, 2], "y": [2, 2, 3]}, index=[7, 5, 3]), np.array([2.0])
    before, path = table.copy(), ridge.path(table["x"], table["y"], lams)
    lams[0] = 9
    assert_allclose([path.coef[0], ridge.fit([0, 1, 2], (2, 2, 3), 2).coef], 0.25)
    assert table.equals(before) and path.lams[0] == 2


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: ridge.fit([1, 2], [1, 2], -1), "^lam must be"),
        (lambda: ridge.fit([1, 2], [1, 2], np.inf), "^lam must be"),
        (lambda: ridge.fit([1, np.nan], [1, 2], 1), "^X contains NaN"),
        (lambda: ridge.fit([1, 2], [1, 2, 3], 1), "^y has length 3"),
        (lambda: ridge.path([1, 2], [1, 2], [1, -1]), "^lams must be"),
        (lambda: ridge.path([1, 2], [1, 2], []), "^lams is empty"),
        (lambda: ridge.path([1, 2], [1, 2], [1]).predict([[1, 2]]), "^X has 2 column"),
        (lambda: ridge.shrinkage([1, -1], 1), "^d must be"),
        (lambda: ridge.risk([1, 2], [1, 2], 1, [1]), "^w has length 2"),
        (lambda: ridge.risk([1, 2], [1], -1, [1]), "^sigma must be"),
        (lambda: ridge.simulate([1, 2], [1], 1, 1, repeats=0), "^repeats must be"),
        (lambda: balcony.correlated(1.1), "^rho must be at most 1"),
    ],
)
def test_bad_input_is_named(call, message):
    with pytest.raises(ValueError, match=message):
        call()


@pytest.mark.parametrize("rho", [0, 0.5, 0.99, 1])
def test_the_simulated_features_have_the_correlation_asked_for(rho):
    X = balcony.correlated(rho)
    assert_allclose(X.mean(axis=0), 0, atol=1e-14)
    assert_allclose(X.T @ X / len(X), [[1, rho], [rho, 1]], atol=1e-14)


def test_the_simulated_flats_follow_the_lesson_s_model():
    X = balcony.areas()
    errors = np.array([balcony.prices(seed) for seed in range(300)]) - (50 + X @ [3, 1])
    assert np.all(X[:, 1] > X[:, 0])
    assert_allclose([errors.mean(), errors.std()], [0, 40], atol=1.5)
