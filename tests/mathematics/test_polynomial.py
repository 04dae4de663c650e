"""Polynomial features, against scikit-learn's."""

from math import comb

import numpy as np
import pandas as pd
import pytest
from pytest import approx
from sklearn.preprocessing import PolynomialFeatures

from course_lib import polynomial


@pytest.mark.parametrize("m", [1, 2, 3, 5])
@pytest.mark.parametrize("degree", [1, 2, 3, 6])
def test_the_columns_and_their_order_are_scikit_learns(m, degree):
    X = np.random.default_rng(m).normal(size=(7, m))
    oracle = PolynomialFeatures(degree, include_bias=False)
    assert polynomial.features(X, degree) == approx(oracle.fit_transform(X), rel=1e-13)
    powers = [np.bincount(term, minlength=m) for term in polynomial.terms(m, degree)]
    assert np.array_equal(powers, oracle.powers_)
    assert len(powers) == comb(m + degree, degree) - 1


@pytest.mark.parametrize("table", [list, np.array, pd.DataFrame])
def test_there_are_cross_terms_and_no_constant(table):
    assert polynomial.features(table([[2, 3]]), 2).tolist() == [[2, 3, 4, 6, 9]]


def test_a_vector_is_one_input():
    assert polynomial.features([2, -1], 3).tolist() == [[2, 4, 8], [-1, 1, -1]]


def test_whole_numbers_do_not_wrap_round():
    assert polynomial.features(np.array([100], dtype=np.int8), 10)[0, -1] == approx(1e20)


@pytest.mark.parametrize(
    ("X", "degree", "message"),
    [
        ([[1, 2]], 0, "degree must be a whole number, 1 or more"),
        ([[1, 2]], 2.5, "degree must be a whole number"),
        ([[1, np.nan]], 2, "X contains NaN"),
        ([], 2, "X is empty"),
        ([[1e200, 0]], 3, "X is too large for degree 3"),
    ],
)
def test_bad_input_is_named(X, degree, message):
    with pytest.raises(ValueError, match=message):
        polynomial.features(X, degree)
