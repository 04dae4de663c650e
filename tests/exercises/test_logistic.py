"""Chapter 7's exercises agree with oracles, accept right answers and name wrong ones."""

import math

import numpy as np
import pytest
from pytest import approx
from scipy.special import expit
from sklearn.metrics import log_loss
from statsmodels.api import Logit

from course_lib import exercises
from course_lib.exercises.chapters.logistic import LOGISTIC_STEP, SAFE_SIGMOID, TOTAL_LOG_LOSS


def cases(exercise):
    return exercise.cases(np.random.default_rng(0))


def test_the_sigmoid_is_scipys():
    for (s,) in cases(SAFE_SIGMOID):
        assert SAFE_SIGMOID.solution(s) == approx(expit(s), rel=1e-12, abs=0)


def test_the_loss_is_scikit_learns():
    for signs, p in cases(TOTAL_LOG_LOSS):
        oracle = log_loss(signs, p, normalize=False, labels=[-1, 1])
        assert TOTAL_LOG_LOSS.solution(signs, p) == approx(oracle)


def test_the_step_climbs_statsmodels_log_likelihood():
    for X, y, w, b, eta in cases(LOGISTIC_STEP):
        model = Logit(y, np.c_[X, np.ones(len(y))], check_rank=False)
        oracle = np.r_[w, b] + eta * model.score(np.r_[w, b])
        assert np.append(*LOGISTIC_STEP.solution(X, y, w, b, eta)) == approx(oracle)


def sigmoid_by_loop(s):
    return [1 / (1 + math.exp(-z)) if z > 0 else math.exp(z) / (1 + math.exp(z)) for z in s]


def long_form(y, p):
    return -sum(y * np.log(p) + (1 - y) * np.log(1 - p))


def step_by_loop(X, y, w, b, eta):
    new = list(w)
    misses = [expit(row @ w + b) - label for row, label in zip(X, y, strict=True)]
    for row, miss in zip(X, misses, strict=True):
        new = [weight - eta * miss * x for weight, x in zip(new, row, strict=True)]
    return [new, b - eta * sum(misses)]


def step_with_ones(X, y, w, b, eta):
    X, w = np.c_[np.ones(len(X)), X], np.r_[b, w]
    w = w + eta * (y - expit(X @ w)) @ X
    return w[1:], w[0]


@pytest.mark.parametrize(
    ("name", "function"),
    [
        ("safe_sigmoid", sigmoid_by_loop),
        ("safe_sigmoid", lambda s: (1 + np.tanh(s / 2)) / 2),
        ("safe_sigmoid", lambda s: 1 / (1 + np.exp(-np.clip(s, -500, 500)))),
        ("safe_sigmoid", lambda s: np.exp(-np.logaddexp(0, -s))),
        ("total_log_loss", lambda signs, p: long_form((signs + 1) // 2, p)),
        ("total_log_loss", lambda signs, p: long_form(signs > 0, np.clip(p, 1e-7, 1 - 1e-7))),
        ("total_log_loss", lambda signs, p: sum(np.log1p(((1 - p) / p) ** signs))),
        ("logistic_step", step_by_loop),
        ("logistic_step", step_with_ones),
    ],
)
def test_other_right_answers_pass(name, function):
    result = exercises.check(name, function)
    assert result.passed, result.message


def ascends(X, y, w, b, eta):
    miss = expit(X @ w + b) - y
    return w + eta * (miss @ X), b + eta * sum(miss)


def keeps_the_sigmoids_slope(X, y, w, b, eta):
    p = expit(X @ w + b)
    slopes = (p - y) * p * (1 - p)
    return w - eta * (slopes @ X), b - eta * sum(slopes)


def forgets_to_sum_for_b(X, y, w, b, eta):
    miss = expit(X @ w + b) - y
    return w - eta * (miss @ X), b - eta * miss


def clipped_classes(signs, p):
    return long_form(signs == 1, np.clip((p > 0.5).astype(float), 1e-15, 1 - 1e-15))


@pytest.mark.parametrize(
    ("name", "mistake", "function"),
    [
        ("safe_sigmoid", "reversed sign", lambda s: (1 + np.e**s) ** -1),
        ("safe_sigmoid", "reversed sign", lambda s: np.exp(-s) / (1 + np.exp(-s))),
        ("safe_sigmoid", "reversed sign", lambda s: 1 / (1 + np.exp(np.clip(s, -50, 50)))),
        ("safe_sigmoid", "overflow", lambda s: (1 + np.e**-s) ** -1),
        ("safe_sigmoid", "overflow", lambda s: np.array([1 / (1 + np.exp(-z)) for z in s])),
        ("safe_sigmoid", "one if", lambda s: expit(s) if s > 0 else 1 - expit(-s)),
        ("total_log_loss", "signs in the long form", long_form),
        ("total_log_loss", "thresholded", lambda signs, p: long_form(signs == 1, 1.0 * (p > 0.5))),
        ("total_log_loss", "thresholded", clipped_classes),
        ("total_log_loss", "thresholded", lambda signs, p: sum(np.sign(p - 0.5) != signs)),
        ("total_log_loss", "mean", lambda signs, p: log_loss(signs, p, labels=[-1, 1])),
        ("logistic_step", "ascent", ascends),
        ("logistic_step", "extra sigmoid derivative", keeps_the_sigmoids_slope),
        ("logistic_step", "wrong b", forgets_to_sum_for_b),
    ],
)
def test_a_students_mistake_is_named(name, mistake, function):
    result = exercises.check(name, function)
    assert (result.passed, result.mistake) == (False, mistake), result.message


def test_from_a_sure_and_wrong_start_the_extra_slope_hardly_learns():
    view = LOGISTIC_STEP.view
    right, stalled = (
        view.trace(step, view.slider[1])[1]
        for step in (LOGISTIC_STEP.solution, keeps_the_sigmoids_slope)
    )
    assert right[-1] < 0.1 * right[0]
    assert stalled[-1] > 0.8 * stalled[0]
