"""The rival estimators are what they claim to be, and obey the theorem."""

import numpy as np
import pytest
import statsmodels.api as sm
from hypothesis import given
from hypothesis import strategies as st
from pytest import approx
from scipy import stats

from course_lib.gauss_markov import covariance, errors, line_estimator
from course_lib.linear import with_ones

X = np.array([0.0, 0.5, 2.0, 3.0, 7.0])
Y = np.array([1.0, 0.0, 4.0, 2.0, 8.0])
trusts = st.lists(st.floats(0.01, 100), min_size=5, max_size=5).map(np.array)


@given(trusts)
def test_it_is_weighted_least_squares_and_unbiased(trust):
    C = line_estimator(X, trust)
    assert approx(sm.WLS(Y, with_ones(X), weights=trust).fit().params) == C @ Y
    assert C @ with_ones(X) == approx(np.eye(2), abs=1e-10)


@given(trusts, trusts)
def test_trusting_the_inverse_variances_is_best(trust, variances):
    best, rival = line_estimator(X, 1 / variances), line_estimator(X, trust)
    excess = covariance(rival, variances) - covariance(best, variances)
    assert np.linalg.eigvalsh(excess).min() > -1e-9


@given(trusts)
def test_the_covariance_is_that_of_weighted_least_squares(variances):
    oracle = sm.WLS(Y, with_ones(X), weights=1 / variances).fit().normalized_cov_params
    assert covariance(line_estimator(X, 1 / variances), variances) == approx(oracle)


@pytest.mark.parametrize("variances", [[1, 1], [1, 1, -1], [1, 1, np.nan]])
def test_bad_variances_are_named(variances):
    with pytest.raises(ValueError, match=r"^variances "):
        covariance([1, 2, 3], variances)


def test_trusting_the_ends_joins_them():
    assert line_estimator(list(X), [1, 0, 0, 0, 1]) @ Y == approx([1, 1])


@pytest.mark.parametrize(
    ("law", "oracle"),
    [
        ("gaussian", stats.norm()),
        ("uniform", stats.uniform(-(3**0.5), 12**0.5)),
        ("laplace", stats.laplace(0, 0.5**0.5)),
        ("skewed", stats.expon(-1)),
    ],
)
def test_every_law_has_mean_zero_and_variance_one(law, oracle):
    assert oracle.stats() == approx((0, 1))
    assert stats.kstest(errors(law, 2000, 10).ravel(), oracle.cdf).pvalue > 0.01


@pytest.mark.parametrize("trust", [[1, 0, 0, 0, 0], [1, 1, 1, 1, -1], [1, 1]])
def test_bad_trust_is_named(trust):
    with pytest.raises(ValueError, match=r"^trust "):
        line_estimator(X, trust)


def test_an_unknown_law_is_named():
    with pytest.raises(ValueError, match=r"^law must be one of gaussian"):
        errors("cauchy", 5, 5)
