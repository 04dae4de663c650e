"""Chapter 2's exercises: the solutions are right, and a student's own code is judged fairly."""

import numpy as np
import pytest
from pytest import approx
from scipy.linalg import null_space, qr

from course_lib import exercises, ols, projection
from course_lib.exercises.chapters.projection import LEVERAGES, SMALLEST_REFIT, SPLIT_ALONG

inv, pinv, norm = np.linalg.inv, np.linalg.pinv, np.linalg.norm


def cases(exercise):
    return exercise.cases(np.random.default_rng(0))


def test_the_split_is_the_librarys_projection_and_a_right_angle():
    for a, y in cases(SPLIT_ALONG):
        along, across = SPLIT_ALONG.solution(a, y)
        assert along == approx(projection.onto_vector(a, y))
        assert along + across == approx(y)
        assert across @ a == approx(0, abs=1e-12)


def test_a_leverage_is_how_far_a_fitted_value_follows_its_target():
    for (X,) in cases(LEVERAGES):
        rises = [ols.fit(X, e, intercept=False).predict(X) @ e for e in np.eye(len(X))]
        assert LEVERAGES.solution(X) == approx(rises)
        assert sum(rises) == approx(X.shape[1])


def test_the_refit_is_a_best_fit_whose_change_has_no_idle_part():
    for X, y, w_old in cases(SMALLEST_REFIT):
        w = SMALLEST_REFIT.solution(X, y, w_old)
        assert X @ w == approx(ols.fit(X, y, intercept=False).predict(X))
        assert (w - w_old) @ null_space(X) == approx(0, abs=1e-12)


def split_by_loops(a, y):
    c = sum(u * v for u, v in zip(a, y, strict=True)) / sum(u * u for u in a)
    return [[c * u for u in a], [v - c * u for u, v in zip(a, y, strict=True)]]


def split_by_matrix(a, y):
    H = np.outer(a, a) / norm(a) ** 2
    return H @ y, (np.eye(len(a)) - H) @ y


def refit_by_descent(X, y, w_old):
    w, eta = w_old, 1 / norm(X, 2) ** 2
    for _step in range(500):
        w = w - eta * X.T @ (X @ w - y)
    return w.tolist()


@pytest.mark.parametrize(
    ("name", "function"),
    [
        ("split_along", split_by_loops),
        ("split_along", split_by_matrix),
        ("leverages", lambda X: [row @ inv(X.T @ X) @ row for row in X]),
        ("leverages", lambda X: (np.linalg.qr(X).Q ** 2).sum(axis=1)),
        ("smallest_refit", refit_by_descent),
        ("smallest_refit", lambda X, y, w: pinv(X) @ y + w - pinv(X) @ X @ w),
        ("smallest_refit", lambda X, y, w: w + pinv(X.T @ X) @ X.T @ (y - X @ w)),
    ],
)
def test_other_right_answers_pass(name, function):
    result = exercises.check(name, function)
    assert result.passed, result.message


def split_unsquared(a, y):
    along = a * np.dot(y, a) / np.sqrt(np.sum(a**2))
    return along, y - along


def refit_with_pivot_columns(X, y, w_old):
    kept = qr(X, pivoting=True)[2][: np.linalg.matrix_rank(X)]
    w = np.zeros_like(w_old)
    w[kept] = pinv(X[:, kept]) @ y
    return w


def leverages_of_unit_columns(X):
    Q = X / norm(X, axis=0)
    return np.diagonal(Q @ Q.T)


@pytest.mark.parametrize(
    ("name", "mistake", "function"),
    [
        ("split_along", "denominator unsquared", split_unsquared),
        ("leverages", "orthonormal assumed", lambda X: [row @ row for row in X]),
        ("leverages", "perpendicular assumed", leverages_of_unit_columns),
        ("leverages", "reciprocals", lambda X: np.diag(X @ (X.T @ X) ** -1 @ X.T)),
        ("leverages", "whole matrix", lambda X: X @ inv(X.T @ X) @ X.T),
        ("leverages", "ones added", lambda X: np.diag(projection.hat_matrix(X))),
        ("smallest_refit", "explicit inverse", lambda X, y, w: inv(X.T @ X) @ X.T @ y),
        (
            "smallest_refit",
            "explicit inverse",
            lambda X, y, w: w + inv(X.T @ X) @ X.T @ (y - X @ w),
        ),
        ("smallest_refit", "not minimum-norm", refit_with_pivot_columns),
        ("smallest_refit", "old weights ignored", lambda X, y, w: pinv(X) @ y),
    ],
)
def test_a_students_mistake_is_named(name, mistake, function):
    assert exercises.check(name, function).mistake == mistake


def test_the_unsquared_denominator_hides_only_at_length_one():
    figure = exercises.compare("split_along", split_unsquared)
    for length in (0.9, 1, 1.1):
        figure.set(value=length)
        assert ("exactly on" in figure.frame.readout.note) == (length == 1)
    figure.close()
