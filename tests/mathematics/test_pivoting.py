import mpmath
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from numpy.testing import assert_allclose

from course_lib import pivoting, ridge
from course_lib.linear import reduce

seeds = st.integers(0, 2**32 - 1)


def exact(X, y, lam):
    """Ridge's weights in 300 digits; for λ = 0, their limit."""
    with mpmath.workdps(300):
        A = (mpmath.eye(len(y)) - mpmath.ones(len(y)) / len(y)) * mpmath.matrix(X.tolist())
        gram = A.T * A + mpmath.eye(A.cols) * mpmath.mpf(lam or "1e-120")
        return np.array(mpmath.lu_solve(gram, A.T * mpmath.matrix(list(y))).tolist(), float)[:, 0]


def assert_exact(X, y, lams, digits):
    """Judge each weight by its effect on the predictions, so that no column's units hide it."""
    for lam, coef in zip(lams, ridge.path(X, y, lams).coef, strict=True):
        effect = exact(X, y, lam) * X.std(axis=0)
        assert_allclose(coef * X.std(axis=0), effect, atol=10.0**-digits * np.abs(effect).max())


@given(seeds, st.integers(2, 12), st.integers(1, 8))
def test_on_ordinary_columns_it_agrees_with_the_svd(seed, n, m):
    rng = np.random.default_rng(seed)
    problem, lams = reduce(rng.normal(size=(n, m)), rng.normal(size=n)), np.array([0, 0.1, 50])
    by_svd = ridge.svd_weights(problem, lams)
    assert_allclose(pivoting.ridge_weights(problem, lams), by_svd, rtol=1e-8, atol=1e-10)


@pytest.mark.parametrize("spread", [6, 20, 60])
@pytest.mark.parametrize(
    ("n", "rank"), [(12, 6), (12, 3), (4, 6)], ids=["tall", "deficient", "wide"]
)
@pytest.mark.parametrize("seed", range(3))
def test_columns_of_any_sizes_keep_their_digits(seed, n, rank, spread):
    rng = np.random.default_rng(seed)
    X = rng.integers(-9, 10, (n, rank)) @ rng.integers(-3, 4, (rank, 6))
    assert_exact(X * 2.0 ** rng.integers(-spread, spread, 6), rng.normal(size=n), [0, 1e-9, 3], 9)


def test_high_powers_keep_their_digits():
    x = np.random.default_rng(0).uniform(-9, -3, 30)
    assert_exact(x[:, None] ** np.arange(1, 10), np.sin(x), [0, 1e-6, 1], 6)


def test_an_svd_alone_would_lose_the_small_column():
    small, large = np.random.default_rng(0).normal(size=(2, 20))
    X, y, lams = np.c_[small, 1e18 * large], 2 * small + large, np.array([1e-9])
    assert_allclose(ridge.path(X, y, lams).coef, [[2, 1e-18]])
    assert abs(ridge.svd_weights(reduce(X, y), lams)[0, 0] - 2) > 1


def test_constant_columns_get_no_weight():
    problem = reduce([[1, 5]] * 3, [1, 2, 3])
    assert pivoting.ridge_weights(problem, np.array([0, 1])).tolist() == [[0, 0], [0, 0]]
