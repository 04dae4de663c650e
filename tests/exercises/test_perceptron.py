"""Chapter 10's exercises agree with oracles, accept right answers and name wrong ones."""

import numpy as np
import pytest
from pytest import approx
from sklearn.linear_model import Perceptron
from sklearn.metrics.pairwise import polynomial_kernel

from course_lib import exercises, perceptron
from course_lib.exercises.chapters.perceptron import (
    DUAL_SIGNED_SCORES,
    PERCEPTRON_TRAIN,
    PERCEPTRON_UPDATE,
)


def cases(exercise):
    return exercise.cases(np.random.default_rng(0))


def test_the_update_is_scikit_learns():
    for x, y, w, b, eta in cases(PERCEPTRON_UPDATE):
        model = Perceptron(eta0=eta).partial_fit([x], [y], classes=[-1, 1])
        model.coef_, model.intercept_ = np.array([w]), np.array([b])
        model.partial_fit([x], [y])
        ours = PERCEPTRON_UPDATE.solution(x, y, w, b, eta)
        assert np.append(*ours) == approx(np.append(model.coef_, model.intercept_))


def test_training_is_the_librarys_dual_form_whether_or_not_it_finishes():
    finished = set()
    for X, y, limit in cases(PERCEPTRON_TRAIN):
        fit = perceptron.fit(X, y, dual=True, max_updates=limit)
        assert np.append(*PERCEPTRON_TRAIN.solution(X, y, limit)) == approx(
            [*fit.coef, fit.intercept]
        )
        finished.add(fit.converged)
    assert finished == {False, True}


def test_the_dual_scores_are_those_of_scikit_learns_kernel():
    for X, y, alpha in cases(DUAL_SIGNED_SCORES):
        kernel = polynomial_kernel(X, degree=1, gamma=1, coef0=1)
        assert DUAL_SIGNED_SCORES.solution(X, y, alpha) == approx(np.outer(y, y) * kernel @ alpha)


def update_with_a_one(x, y, w, b, eta):
    x, v = np.append(x, 1), np.append(w, b)
    v = v + eta * y * x * (np.sign(v @ x) != y)
    return list(v[:-1]), v[-1]


def train_point_by_point(X, y, max_updates):
    w, b, made, i = np.zeros(len(X[0])), 0, 0, 0
    while i < len(y) and made < max_updates:
        if y[i] * (np.dot(w, X[i]) + b) > 0:
            i += 1
        else:
            w += y[i] * X[i]
            b, made, i = b + y[i], made + 1, 0
    return w, b


def scores_by_loop(X, y, alpha):
    rows = range(len(y))
    return [y[i] * sum(alpha[j] * y[j] * (X[j] @ X[i] + 1) for j in rows) for i in rows]


@pytest.mark.parametrize(
    ("name", "function"),
    [
        ("perceptron_update", update_with_a_one),
        ("perceptron_train", train_point_by_point),
        ("dual_signed_scores", scores_by_loop),
        ("dual_signed_scores", lambda X, y, a: (a * y) @ (np.inner(X, X) + 1) * y),
    ],
)
def test_other_right_answers_pass(name, function):
    result = exercises.check(name, function)
    assert result.passed, result.message


def waits_for_a_negative_score(x, y, w, b, eta):
    return (w + eta * y * x, b + eta * y) if y * (x.dot(w) + b) < 0 else (w, b)


def predicts_zero_or_one(x, y, w, b, eta):
    miss = y - int(x.dot(w) + b >= 0)
    return w + eta * miss * x, b + eta * miss


def recodes_the_label(x, y, w, b, eta):
    y = (y + 1) // 2
    return (w + eta * y * x, b + eta * y) if y * (x.dot(w) + b) <= 0 else (w, b)


def leaves_b(x, y, w, b, eta):
    return w + eta * y * x * (y * (x.dot(w) + b) <= 0), b


def returns_at_a_right_point(X, y, max_updates):
    w, b = np.zeros(X.shape[1]), 0
    for _ in range(max_updates):
        for x, label in zip(X, y, strict=True):
            if label * (x @ w + b) > 0:
                return w, b
            w, b = w + label * x, b + label
    return w, b


def the_lessons_loop(X, y, max_updates):
    w, b = np.zeros(X.shape[1]), 0
    while (wrong := y * (X @ w + b) <= 0).any():
        i = wrong.argmax()
        w, b = w + y[i] * X[i], b + y[i]
    return w, b


def epochs(X, y, max_updates):
    w, b = np.zeros(X.shape[1]), 0
    for _ in range(max_updates):
        for x, label in zip(X, y, strict=True):
            if label * (x @ w + b) <= 0:
                w, b = w + label * x, b + label
    return w, b


def waits_for_the_limit(X, y, max_updates):
    w, b, made = np.zeros(X.shape[1]), 0, 0
    while made < max_updates:
        for i in np.flatnonzero(y * (X @ w + b) <= 0)[:1]:
            w, b, made = w + y[i] * X[i], b + y[i], made + 1
    return w, b


@pytest.mark.parametrize(
    ("name", "mistake", "function"),
    [
        ("perceptron_update", "strict inequality", waits_for_a_negative_score),
        ("perceptron_update", "labels of 0 and 1", predicts_zero_or_one),
        ("perceptron_update", "labels of 0 and 1", recodes_the_label),
        ("perceptron_update", "intercept forgotten", leaves_b),
        ("perceptron_train", "stops at the first right point", returns_at_a_right_point),
        ("perceptron_train", "no limit", the_lessons_loop),
        ("perceptron_train", "never done", waits_for_the_limit),
        ("perceptron_train", "updates not counted", epochs),
        ("dual_signed_scores", "features for points", lambda X, y, a: a * y @ (X.T @ X + 1) * y),
        ("dual_signed_scores", "labels omitted", lambda X, y, a: y * (a @ (X @ X.T + 1))),
        ("dual_signed_scores", "not signed", lambda X, y, a: (X @ X.T + 1) @ (a * y)),
    ],
)
def test_a_students_mistake_is_named(name, mistake, function):
    result = exercises.check(name, function)
    assert (result.passed, result.mistake) == (False, mistake), result.message


def test_the_figure_opens_on_li_hangs_losses_and_has_room_for_every_run():
    view, train = PERCEPTRON_TRAIN.view, PERCEPTRON_TRAIN.solution
    _label, start, low, high, step = view.slider
    assert view.trace(train, start)[1][:8] == [7, 4, 1, 4, 5, 2, 0, 0]
    for position in np.arange(low, high + step, step):
        assert max(view.trace(train, position)[1]) <= view.axes["ylim"][1]


def test_a_loss_of_zero_is_not_the_end():
    view, train = PERCEPTRON_TRAIN.view, PERCEPTRON_TRAIN.solution
    limits, losses = view.trace(train, 2)
    assert limits[np.equal(losses, 0)].tolist() == [22, 27, 28, 29, 30]
    X, y = np.array([[3, 3], [4, 3], [2, 2]]), np.array([1, 1, -1])
    assert len(perceptron.fit(X, y).updates) == 27
    w, b = train(X, y, 22)
    assert w.any() and 0 in X @ w + b
    X[2] = 3
    assert [np.append(*train(X, y, k)).any() for k in range(1, 31)] == [True, False] * 15
