import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.optimize import linprog

from course_lib import lad


@given(st.integers(0, 2**32 - 1), st.integers(6, 15), st.integers(1, 3))
def test_it_reaches_the_optimum_of_the_linear_programme(seed, n, m):
    rng = np.random.default_rng(seed)
    X, y = rng.normal(size=(n, m)).round(1), rng.standard_cauchy(n).round(1)
    # y = b + Xw + above − below, with the last two not negative.
    equations = np.c_[np.ones(n), X, np.eye(n), -np.eye(n)]
    bounds = [(None, None)] * (m + 1) + [(0, None)] * (2 * n)
    oracle = linprog(np.r_[np.zeros(m + 1), np.ones(2 * n)], A_eq=equations, b_eq=y, bounds=bounds)
    assert np.abs(y - lad.fit(X, y).predict(X)).sum() == pytest.approx(oracle.fun, abs=1e-7)


def test_ties_give_the_middle_line():
    fit = lad.fit([0, 0, 1, 1], [0, 2, 0, 2])
    assert (fit.intercept, fit.coef[0]) == pytest.approx((1, 0))


@pytest.mark.parametrize(
    ("x", "cause"), [(np.arange(1000), "too large"), ([1, 1, 1], "constant"), ([1], "too few rows")]
)
def test_what_it_cannot_solve_is_refused(x, cause):
    with pytest.raises(ValueError, match=f"^X .*{cause}"):
        lad.fit(x, np.arange(len(x)))
