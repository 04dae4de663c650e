"""Chapter 3's exercises: the solutions are right, and a student's own code is judged fairly."""

import math

import numpy as np
import pytest
import statsmodels.api as sm
from pytest import approx
from scipy import stats

from course_lib import exercises, likelihood, ols
from course_lib.exercises.chapters.likelihood import (
    LIKELIEST_SHARE,
    LIKELIEST_VARIANCE,
    SURVEY_LOG_LIKELIHOOD,
)


def cases(exercise):
    return exercise.cases(np.random.default_rng(0))


def test_the_log_likelihood_is_scipys():
    for answers, theta in cases(SURVEY_LOG_LIKELIHOOD):
        with np.errstate(divide="ignore"):
            found = SURVEY_LOG_LIKELIHOOD.solution(answers, theta)
        assert found == approx(stats.bernoulli.logpmf(answers, theta).sum())


def test_the_likeliest_candidate_is_scipys_and_wins_clearly():
    for yes, no, candidates in cases(LIKELIEST_SHARE):
        heights = stats.binom.logpmf(yes, yes + no, candidates)
        best, peak = LIKELIEST_SHARE.solution(yes, no, candidates)
        assert best == candidates[heights.argmax()]
        assert peak == likelihood.bernoulli_mle(yes, yes + no)
        assert np.diff(np.sort(heights))[-1] > 0.01


def test_the_variance_reaches_statsmodels_greatest_likelihood():
    for X, y in cases(LIKELIEST_VARIANCE):
        fit, sigma = sm.OLS(y, X).fit(), np.sqrt(LIKELIEST_VARIANCE.solution(X, y))
        assert stats.norm.logpdf(fit.resid, scale=sigma).sum() == approx(fit.llf, rel=1e-12)


def log_likelihood_by_loop(answers, theta):
    total = 0
    for answer in answers:
        chance = theta if answer else 1 - theta
        if chance == 0:
            return -math.inf
        total += math.log(chance)
    return total


def heights(yes, no, candidates):
    return [yes * math.log(c) + no * math.log(1 - c) for c in candidates]


def share_by_lists(yes, no, candidates):
    return [max(zip(heights(yes, no, candidates), candidates, strict=True))[1], 1 - no / (yes + no)]


def share_by_library(yes, no, candidates):
    losses = -likelihood.bernoulli_log_likelihood(candidates, yes, yes + no)
    return candidates[losses.argmin()], likelihood.bernoulli_mle(yes, yes + no)


def rss(X, y):
    w = np.linalg.inv(X.T @ X) @ X.T @ y
    return sum((target - row @ w) ** 2 for row, target in zip(X, y, strict=True))


@pytest.mark.parametrize(
    ("name", "function"),
    [
        ("survey_log_likelihood", log_likelihood_by_loop),
        ("survey_log_likelihood", lambda y, t: np.log(t**y * (1 - t) ** (1 - y)).sum()),
        ("likeliest_share", share_by_lists),
        ("likeliest_share", share_by_library),
        ("likeliest_variance", lambda X, y: rss(X, y) / len(y)),
        ("likeliest_variance", lambda X, y: y @ (y - X @ np.linalg.pinv(X) @ y) / y.size),
    ],
)
def test_other_right_answers_pass(name, function):
    result = exercises.check(name, function)
    assert result.passed, result.message


def product_by_loop(answers, theta):
    product = 1
    for answer in answers:
        product *= theta if answer == 1 else 1 - theta
    return np.log(product)


def as_in_the_lesson(answers, theta):
    k, n = answers.sum(), len(answers)
    return k * np.log(theta) + (n - k) * np.log(1 - theta)


def with_epsilon(y, theta):
    return np.sum(y * np.log(theta + 1e-9) + (1 - y) * np.log(1 - theta + 1e-9))


@pytest.mark.parametrize(
    ("mistake", "function"),
    [
        ("failures omitted", lambda y, t: np.sum(y * np.log(t))),
        ("failures omitted", lambda y, t: sum(np.log(t) for answer in y if answer)),
        ("product first", product_by_loop),
        ("product first", lambda y, t: np.log(np.prod(t**y * (1 - t) ** (1 - y)))),
        ("zero times log zero", as_in_the_lesson),
        (
            "zero times log zero",
            lambda y, t: sum(a * np.log(t) + (1 - a) * np.log1p(-t) for a in y),
        ),
        ("negated", lambda y, t: -as_in_the_lesson(y, t)),
        ("nudged", with_epsilon),
    ],
)
def test_a_mistake_in_the_log_likelihood_is_named(mistake, function):
    assert exercises.check("survey_log_likelihood", function).mistake == mistake


@pytest.mark.parametrize(
    ("mistake", "function"),
    [
        ("argmin", lambda a, b, c: (c[np.argmin(heights(a, b, c))], a / (a + b))),
        ("index returned", lambda a, b, c: (np.argmax(heights(a, b, c)), a / (a + b))),
        ("index returned", lambda a, b, c: (np.argmax(heights(a, b, c)), 0.2925)),
        ("odds", lambda a, b, c: (c[np.argmax(heights(a, b, c))], a / b)),
        ("odds", lambda a, b, c: (c[np.argmax(heights(a, b, c))], a / b if b else 1)),
        ("nearest", lambda a, b, c: (min(c, key=lambda t: abs(t - a / (a + b))), a / (a + b))),
    ],
)
def test_a_mistake_in_the_peak_is_named(mistake, function):
    assert exercises.check("likeliest_share", function).mistake == mistake


@pytest.mark.parametrize(
    ("mistake", "function"),
    [
        ("unbiased divisor", lambda X, y: rss(X, y) / (X.shape[0] - X.shape[1])),
        ("standard deviation", lambda X, y: math.sqrt(rss(X, y) / len(X))),
        ("ones added", lambda X, y: np.mean((y - ols.fit(X, y).predict(X)) ** 2)),
    ],
)
def test_a_mistake_in_the_variance_is_named(mistake, function):
    assert exercises.check("likeliest_variance", function).mistake == mistake
