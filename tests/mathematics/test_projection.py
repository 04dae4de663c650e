import mpmath
import numpy as np
import pytest
import statsmodels.api as sm
from hypothesis import given
from hypothesis import strategies as st
from numpy.testing import assert_allclose
from scipy.linalg import orth

from course_lib import datasets, ols, projection
from course_lib.linear import with_ones

seeds = st.integers(0, 2**32 - 1)


def any_rank(rng):
    """A tall or wide matrix of whole numbers, so that its dependences are exact."""
    n, m, rank = rng.integers(1, 9, 3)
    return rng.integers(-4, 5, (n, rank)) @ rng.integers(-4, 5, (rank, m))


def test_the_three_points():
    H = projection.hat_matrix([0, 1, 2])
    assert_allclose(6 * H, [[5, 2, -1], [2, 2, 2], [-1, 2, 5]])
    assert_allclose(6 * H @ [2, 2, 3], [11, 14, 17])


def test_projecting_onto_ones_takes_the_mean():
    assert_allclose(projection.onto_vector([1, 1, 1], [2, 2, 3]), [7 / 3] * 3)


@given(seeds, st.sampled_from([1e-200, -3, 1, 1e200]))
def test_onto_vector_is_least_squares_whatever_the_length(seed, scale):
    a, y = np.random.default_rng(seed).normal(size=(2, 5))
    assert_allclose(projection.onto_vector(scale * a, y), sm.OLS(y, a).fit().fittedvalues)


@given(seeds, st.booleans())
def test_any_rank_agrees_with_scipy(seed, intercept):
    X = any_rank(np.random.default_rng(seed))
    expected = orth(with_ones(X) if intercept else X, rcond=1e-10)
    Q = projection.basis(X, intercept)
    assert Q.shape == expected.shape
    assert_allclose(Q.T @ Q, np.eye(Q.shape[1]), atol=1e-12)
    assert_allclose(projection.hat_matrix(X, intercept), expected @ expected.T, atol=1e-10)


@given(seeds, st.booleans())
def test_the_hat_matrix_is_a_projection_that_gives_the_fit(seed, intercept):
    rng = np.random.default_rng(seed)
    X = any_rank(rng)
    y, H = rng.normal(size=len(X)), projection.hat_matrix(X, intercept)
    assert_allclose(H @ H, H, atol=1e-12)
    assert_allclose(H.T, H, atol=1e-12)
    assert_allclose(X.T @ (y - H @ y), 0, atol=1e-10)
    assert_allclose(H @ y, ols.fit(X, y, intercept).predict(X), atol=1e-9)


@pytest.mark.parametrize("intercept", [False, True])
def test_units_do_not_change_the_hat_matrix(intercept):
    X = np.random.default_rng(0).normal(size=(7, 3))
    scaled = projection.hat_matrix(X * [1e-30, 1, 1e30], intercept)
    assert_allclose(scaled, projection.hat_matrix(X, intercept), atol=1e-12)


def test_longley_with_and_without_a_copied_column():
    X = datasets.load("longley").drop(columns="employed")
    with mpmath.workdps(60):
        A = mpmath.matrix(with_ones(X).tolist())
        exact = np.array((A * (A.T * A) ** -1 * A.T).tolist(), float)
    for table in (X, X.assign(copy=10 * X["armed_forces"])):
        assert_allclose(projection.hat_matrix(table), exact, atol=1e-11)


def test_zeros_span_nothing_and_a_constant_adds_nothing():
    assert_allclose(projection.hat_matrix([0, 0, 0], intercept=False), np.zeros((3, 3)))
    assert_allclose(projection.hat_matrix([0.1, 0.1, 0.1]), np.full((3, 3), 1 / 3))


@pytest.mark.parametrize(
    ("function", "arguments", "message"),
    [
        (projection.onto_vector, ([0, 0], [1, 2]), "a is all zeros"),
        (projection.onto_vector, ([1, 2], [1, 2, 3]), "y has length 3, but a has length 2"),
        (projection.onto_vector, ([1, 2], [1, np.inf]), "y contains infinity"),
        (projection.hat_matrix, ([1, np.nan],), "X contains NaN"),
        (projection.basis, ([],), "X is empty"),
    ],
)
def test_bad_input_is_named(function, arguments, message):
    with pytest.raises(ValueError, match=message):
        function(*arguments)
