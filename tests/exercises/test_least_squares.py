"""Chapters 0 and 1: the exercises agree with oracles, accept right answers and name wrong ones."""

import numpy as np
import pytest
from pytest import approx
from sklearn.metrics import mean_squared_error
from sklearn.preprocessing import StandardScaler, add_dummy_feature
from statsmodels.tools.numdiff import approx_fprime

from course_lib import exercises

EXERCISES = exercises.catalog()["start_here"] | exercises.catalog()["least_squares"]
n = 8  # as in the lesson, where a student's function can see it


def nudged_gradient(X, y, w):
    return approx_fprime(w, lambda w: mean_squared_error(y, X @ w) / 2, centered=True)


@pytest.mark.parametrize(
    ("name", "oracle"),
    [
        ("centre_columns", StandardScaler(with_std=False).fit_transform),
        ("design_matrix", add_dummy_feature),
        ("mse", mean_squared_error),
        ("loss_gradient", nudged_gradient),
    ],
)
def test_the_solution_agrees_with_an_oracle(name, oracle):
    for case in EXERCISES[name].cases(np.random.default_rng(0)):
        assert EXERCISES[name].solution(*case) == approx(oracle(*case), abs=1e-7)


@pytest.mark.parametrize(
    ("name", "function"),
    [
        ("centre_columns", lambda X: [row - sum(X) / len(X) for row in X]),
        ("centre_columns", lambda X: (np.eye(len(X)) - 1 / len(X)) @ X),
        ("design_matrix", lambda features: [[1, *row] for row in features]),
        ("design_matrix", lambda features: np.insert(features, 0, 1, axis=1)),
        ("mse", lambda y, y_hat: sum((y[i] - y_hat[i]) ** 2 for i in range(len(y))) / len(y)),
        ("mse", lambda y, y_hat: np.linalg.norm(y_hat - y) ** 2 / y.size),
        ("loss_gradient", lambda X, y, w: [-np.mean(column * (y - X @ w)) for column in X.T]),
        ("loss_gradient", lambda X, y, w: (X.T @ X @ w - X.T @ y) / X.shape[0]),
    ],
)
def test_other_right_answers_pass(name, function):
    result = exercises.check(name, function)
    assert result.passed, result.message


@pytest.mark.parametrize(
    ("name", "mistake", "function"),
    [
        ("centre_columns", "one mean", lambda X: X - np.mean(X)),
        ("centre_columns", "rows", lambda X: (X.T - np.mean(X, 1)).T),
        ("centre_columns", "means as a column", lambda X: X - np.mean(X, 0).reshape(-1, 1)),
        ("design_matrix", "ones missing", lambda features: np.column_stack([features])),
        ("design_matrix", "transposed", lambda f: np.vstack([np.ones(len(f)), f.T])),
        ("design_matrix", "ones last", lambda f: np.c_[f, np.ones(len(f))]),
        ("design_matrix", "the lesson's n", lambda f: np.hstack([np.ones((n, 1)), f])),
        ("mse", "broadcast", lambda y, y_hat: np.square(y - y_hat.reshape(-1, 1)).mean()),
        ("mse", "sum", lambda y, y_hat: (y - y_hat) @ (y - y_hat)),
        ("mse", "the lesson's n", lambda y, y_hat: 1 / n * sum((y - y_hat) ** 2)),
        ("loss_gradient", "flipped sign", lambda X, y, w: X.T @ (y - X @ w) / len(X)),
        ("loss_gradient", "flipped sign", lambda X, y, w: X.T @ (y - X @ w)),
        ("loss_gradient", "stray 2", lambda X, y, w: -2 / len(X) * X.T @ (y - X @ w)),
        ("loss_gradient", "elementwise", lambda X, y, w: (X.dot(w) - y) * X.T / len(X)),
        ("loss_gradient", "elementwise", lambda X, y, w: (X.dot(w) - y) * X / len(X)),
        ("loss_gradient", "the lesson's n", lambda X, y, w: X.T @ (X @ w - y) / n),
    ],
)
def test_a_students_mistake_is_named(name, mistake, function):
    result = exercises.check(name, function)
    assert (result.passed, result.mistake) == (False, mistake), result.message
