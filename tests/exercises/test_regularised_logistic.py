"""Chapter 8's exercises agree with oracles, accept right answers and name wrong ones."""

import math

import numpy as np
import pytest
from pytest import approx
from scipy.optimize import approx_fprime
from scipy.special import expit
from sklearn.metrics import log_loss
from sklearn.preprocessing import PolynomialFeatures

from course_lib import exercises
from course_lib.exercises.chapters.regularised_logistic import (
    PENALISED_GRADIENT,
    PENALISED_LOSS,
    POLYNOMIAL_FEATURES,
)


def cases(exercise):
    return exercise.cases(np.random.default_rng(0))


def summed(X, y, w, b):
    return log_loss(y, expit(X @ w + b), normalize=False, labels=[0, 1])


def test_the_loss_is_scikit_learns_plus_the_penalty():
    for X, y, w, b, C in cases(PENALISED_LOSS):
        oracle = summed(X, y, w, b) + 0.5 / C * np.linalg.norm(w) ** 2
        assert PENALISED_LOSS.solution(X, y, w, b, C) == approx(oracle)


def test_the_gradient_is_the_slope_of_that_loss():
    def objective(w, X, y, lam):
        return summed(X, y, w, 0) + lam / 2 * w[1:] @ w[1:]

    for X, y, w, lam in cases(PENALISED_GRADIENT):
        oracle = approx_fprime(w, objective, 1e-7, X, y, lam)
        assert PENALISED_GRADIENT.solution(X, y, w, lam) == approx(oracle, abs=1e-5)


def test_the_features_are_scikit_learns():
    for inputs, degree in cases(POLYNOMIAL_FEATURES):
        oracle = PolynomialFeatures(degree, include_bias=False).fit_transform(inputs)
        assert POLYNOMIAL_FEATURES.solution(inputs, degree) == approx(oracle)


def loss_by_loop(X, y, w, b, C):
    total = sum(weight**2 for weight in w) / C / 2
    for row, label in zip(X, y, strict=True):
        p = 1 / (1 + math.exp(-(row @ w + b)))
        total -= math.log(p if label else 1 - p)
    return total


def loss_in_the_long_form(X, y, w, b, C):
    p = expit(X @ w + b)
    return -y @ np.log(p) - (1 - y) @ np.log(1 - p) + w @ w / 2 / C


def of_the_data(X, y, w):
    return (expit(X @ w) - y) @ X


def gradient_by_loop(X, y, w, lam):
    return [slope + lam * w[j] * (j > 0) for j, slope in enumerate(of_the_data(X, y, w))]


def gradient_with(factor):
    def gradient(X, y, w, lam):
        slopes = of_the_data(X, y, w)
        slopes[1:] += factor * lam * w[1:]
        return slopes

    return gradient


def products_where(keep):
    """Columns in an order that no known answer has."""

    def features(inputs, degree):
        powers = [(i, j) for j in range(degree, -1, -1) for i in range(degree + 1)]
        return [[a**i * b**j for i, j in powers if keep(i, j, degree)] for a, b in inputs]

    return features


def powers_of_each(inputs, degree):
    return np.hstack([inputs**k for k in range(1, degree + 1)])


@pytest.mark.parametrize(
    ("name", "function"),
    [
        ("penalised_loss", loss_by_loop),
        ("penalised_loss", loss_in_the_long_form),
        ("penalised_gradient", gradient_by_loop),
        ("penalised_gradient", gradient_with(1)),
        ("polynomial_features", products_where(lambda i, j, d: 0 < i + j <= d)),
        ("polynomial_features", lambda X, d: PolynomialFeatures(d).fit_transform(X)[:, :0:-1]),
    ],
)
def test_other_right_answers_pass(name, function):
    result = exercises.check(name, function)
    assert result.passed, result.message


def forgets_the_brackets(X, y, w, b, C):
    return summed(X, y, w, b) + 1 / 2 * C * sum(w**2)


@pytest.mark.parametrize(
    ("mistake", "function"),
    [
        ("C used as lambda", forgets_the_brackets),
        ("mean for sum", lambda X, y, w, b, C: summed(X, y, w, b) / len(y) + sum(w**2) / 2 / C),
        ("mean for sum", lambda X, y, w, b, C: loss_by_loop(X, y, w, b, C) / len(y)),
        ("intercept charged", lambda X, y, w, b, C: loss_by_loop(X, y, w, b, C) + b * b / 2 / C),
    ],
)
def test_a_mistake_in_the_loss_is_named(mistake, function):
    assert exercises.check("penalised_loss", function).mistake == mistake


@pytest.mark.parametrize(
    ("mistake", "function"),
    [
        ("intercept included", lambda X, y, w, lam: of_the_data(X, y, w) + w * lam),
        ("stray 2", gradient_with(2)),
        ("sign", gradient_with(-1)),
    ],
)
def test_a_mistake_in_the_gradient_is_named(mistake, function):
    assert exercises.check("penalised_gradient", function).mistake == mistake


@pytest.mark.parametrize(
    ("mistake", "function"),
    [
        ("cross-terms missing", powers_of_each),
        ("cross-terms missing", lambda X, d: np.c_[powers_of_each(X, d), X[:, 0] * X[:, 1]]),
        ("constant duplicated", products_where(lambda i, j, d: i + j <= d)),
        ("constant duplicated", lambda X, d: PolynomialFeatures(d).fit_transform(X)),
        ("constant duplicated", lambda X, d: np.hstack([X**k for k in range(d + 1)])),
        ("too many factors", products_where(lambda i, j, d: i + j > 0)),
        ("only the top degree", products_where(lambda i, j, d: i + j == d)),
        ("stops short", products_where(lambda i, j, d: 0 < i + j < d)),
        (None, lambda X, d: 2 * POLYNOMIAL_FEATURES.solution(X, d)),
    ],
)
def test_a_mistake_in_the_features_is_named_in_any_order_of_columns(mistake, function):
    result = exercises.check("polynomial_features", function)
    assert (result.passed, result.mistake) == (False, mistake), result.message


def test_a_larger_c_moves_the_bottom_outwards_unless_it_is_taken_for_lambda():
    def bottom(function, C):
        weights, losses = PENALISED_LOSS.view.trace(lambda *case: np.asarray(function(*case)), C)
        return weights[np.argmin(losses)]

    assert 0 < bottom(loss_by_loop, 0.25) < bottom(loss_by_loop, 12) < 6
    assert bottom(forgets_the_brackets, 0.25) > bottom(forgets_the_brackets, 12)
