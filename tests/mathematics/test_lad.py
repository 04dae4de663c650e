import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.optimize import linprog

from course_lib import lad


def assert_optimal(X, y):
    """By duality the least loss is the greatest y·s, for s in [−1, 1]ⁿ at right angles to X."""
    design = np.c_[np.ones(len(y)), X]
    oracle = linprog(-y, A_eq=design.T, b_eq=np.zeros(design.shape[1]), bounds=(-1, 1))
    assert np.abs(y - lad.fit(X, y).predict(X)).sum() == pytest.approx(-oracle.fun, abs=1e-7)


@given(st.integers(0, 2**32 - 1), st.sampled_from([8, 15, 210]), st.integers(1, 3))
def test_it_reaches_the_optimum_of_the_linear_programme(seed, n, m):
    rng = np.random.default_rng(seed)
    assert_optimal(rng.normal(size=(n, m)).round(1), rng.standard_cauchy(n).round(1))


@pytest.mark.parametrize("seed", range(20))
def test_repeated_rows_and_many_points_on_one_plane_do_not_stop_it(seed):
    rng = np.random.default_rng(seed)
    X = rng.integers(0, 3, (60, 4)) / 10
    assert_optimal(X, X @ [1, -2, 0, 3] + rng.choice([0, 0, 0, 1, -2], 60))
    assert_optimal(np.vander(rng.random(60).round(2), 6)[:, :-1], rng.integers(0, 3, 60))


def test_neither_a_wild_point_nor_a_steep_trend_drowns_the_other_residuals():
    x, y = np.arange(9.0), np.array([0.3, 1, 2.2, 2.9, 9, 5.4, 5.7, 7.1, 8.6])
    plain = lad.fit(x, y)
    assert lad.fit(x, np.where(x == 4, 1e13, y)).coef == pytest.approx(plain.coef)
    assert lad.fit(x, y + 1e9 * x).intercept == pytest.approx(plain.intercept, abs=1e-5)


@pytest.mark.parametrize(
    ("x", "y", "line"),
    [([0, 0, 1, 1], [0, 2, 0, 2], (1, 0)), ([-1, 0, 0, 0, 1], [2, 0, 0, 0, 2], (0, 0))],
)
def test_ties_give_the_middle_line(x, y, line):
    fit = lad.fit(x, y)
    assert (fit.intercept, fit.coef[0]) == pytest.approx(line)


@pytest.mark.parametrize(
    ("X", "cause"),
    [
        ([1, 1, 1], "constant"),
        ([1], "too few rows"),
        ([[0.1, 0.3], [0.2, 0.6], [1, 3]], "dependent"),
    ],
)
def test_what_it_cannot_solve_is_refused(X, cause):
    with pytest.raises(ValueError, match=f"^X .*{cause}"):
        lad.fit(X, np.arange(len(X)))
