"""Chapter 12's exercises agree with oracles, accept right answers and name wrong ones."""

from copy import deepcopy
from functools import partial

import numpy as np
import pytest
from pytest import approx
from scipy.special import expit, logsumexp, softmax
from sklearn.neural_network import MLPClassifier
from statsmodels.tools.numdiff import approx_fprime

from course_lib import exercises, mlp
from course_lib.exercises.chapters.mlp import BACKPROP_STEP, FORWARD_PASS, MEASURED_GRADIENTS


def cases(exercise):
    return exercise.cases(np.random.default_rng(0))


def scikit_learns(layers, X, Y, **settings):
    """Its network with these weights. It has one output for each class only from three classes."""
    widths = [W.shape[1] for W, _b in layers[:-1]]
    model = MLPClassifier(widths, solver="sgd", alpha=0, momentum=0, batch_size=len(X), **settings)
    model.partial_fit(X, Y.argmax(axis=1), classes=range(Y.shape[1]))
    for coef, intercept, (W, b) in zip(model.coefs_, model.intercepts_, layers, strict=True):
        coef[:], intercept[:] = W, b[0]
    return model


def test_the_forward_pass_is_scikit_learns():
    several = [case for case in cases(FORWARD_PASS) if case[1][-1][1].size > 2]
    assert several
    for X, layers in several:
        P = FORWARD_PASS.solution(X, layers)
        assert approx(scikit_learns(layers, X, P, activation="relu").predict_proba(X)) == P


def test_the_step_is_scikit_learns():
    several = [case for case in cases(BACKPROP_STEP) if case[1].shape[1] > 2]
    assert several
    for X, Y, W1, b1, W2, b2, eta in several:
        settings = {"activation": "logistic", "learning_rate_init": eta}
        model = scikit_learns([(W1, b1), (W2, b2)], X, Y, **settings)
        model.partial_fit(X, Y.argmax(axis=1))
        ours = BACKPROP_STEP.solution(X, Y, W1, b1, W2, b2, eta)
        for mine, theirs in zip(
            ours[::2] + ours[1::2], model.coefs_ + model.intercepts_, strict=True
        ):
            assert mine.ravel() == approx(theirs.ravel())


def statsmodels_differences(loss, weights, h):
    def along(flat, k):
        return loss([*weights[:k], flat.reshape(weights[k].shape), *weights[k + 1 :]])

    return [  # it halves the step that it is given
        approx_fprime(W.ravel(), along, 2 * h, (k,), centered=True).reshape(W.shape)
        for k, W in enumerate(weights)
    ]


def test_the_measured_gradients_are_backpropagations():
    *_others, (loss, weights, h) = cases(MEASURED_GRADIENTS)
    layers = [weights[:2], weights[2:]]
    exact = sum(mlp.backward(layers, mlp.forward(layers, np.eye(2)), np.eye(2)), ())
    for measured, gradient in zip(
        MEASURED_GRADIENTS.solution(loss, weights, h), exact, strict=True
    ):
        assert measured == approx(gradient, abs=1e-8)


def forward(X, layers, bend=lambda Z: Z * (Z > 0), finish=lambda S: softmax(S, axis=1)):
    for depth, (W, b) in enumerate(layers):
        X = (bend(X) if depth else X).dot(W) + b
    return finish(X)


def row_by_row(X, layers):
    scores = [forward(x, layers, finish=np.ravel) for x in X]
    return [np.exp(s - logsumexp(s)) for s in scores]


def step(X, Y, W1, b1, W2, b2, eta, slip=None):
    n, Z = len(X), X @ W1 + b1
    H = expit(Z)
    miss = softmax(H @ W2 + b2, axis=1) - Y
    new_W2 = W2 - eta / n * (miss.T @ H).T
    inside = H if slip == "twice" else Z
    share = miss @ (new_W2 if slip == "soon" else W2).T * expit(inside) * expit(-inside)
    db1 = share / n if slip == "rows" else share.mean(axis=0)
    db2 = miss.sum(axis=0) if slip == "b2" else miss.mean(axis=0)
    return [W1 - eta / n * (share.T @ X).T, b1 - eta * db1, new_W2, b2 - eta * db2]


def step_in_place(X, Y, W1, b1, W2, b2, eta):
    H = expit(X @ W1 + b1)
    G = (softmax(H @ W2 + b2, axis=1) - Y) / len(Y)
    W2 -= eta * H.T @ G
    b2 -= eta * G.sum(axis=0)
    G = G @ W2.T * (H - H**2)
    return W1 - eta * X.T @ G, b1 - eta * G.sum(axis=0), W2, b2


def by_adding(loss, weights, h, moves=(1, -2, 1), span=2, copy=list):
    weights, gradients = copy(weights), []
    for W in weights:
        slopes = []
        for i in range(W.size):
            W.flat[i] += moves[0] * h
            first = loss(weights)
            W.flat[i] += moves[1] * h
            slopes.append((first - loss(weights)) / span / h)
            W.flat[i] += moves[2] * h
        gradients.append(np.reshape(slopes, W.shape))
    return gradients


def on_shallow_copies(loss, weights, h):
    gradients = [np.zeros_like(W) for W in weights]
    for k, W in enumerate(weights):
        for index in np.ndindex(W.shape):
            up, down = weights.copy(), weights.copy()
            up[k][index] += h
            down[k][index] -= h
            gradients[k][index] = (loss(up) - loss(down)) / (2 * h)
    return gradients


@pytest.mark.parametrize(
    ("name", "function"),
    [
        ("forward_pass", forward),
        ("forward_pass", row_by_row),
        ("backprop_step", step),
        ("measured_gradients", by_adding),
        ("measured_gradients", partial(by_adding, moves=(-1, 2, -1), span=-2, copy=deepcopy)),
        ("measured_gradients", statsmodels_differences),
    ],
)
def test_other_right_answers_pass(name, function):
    result = exercises.check(name, function)
    assert result.passed, result.message


def plain_softmax(S, axis=1):
    return np.e**S / np.sum(np.e**S, axis=axis, keepdims=True)


def shifted_by_row_and_summed_by_column(S):
    return plain_softmax(S - S.max(axis=1)[:, None], axis=0)


@pytest.mark.parametrize(
    ("mistake", "parts"),
    [
        ("activation missing", {"bend": np.array}),
        ("activation missing", {"bend": np.array, "finish": plain_softmax}),
        ("wrong axis", {"finish": partial(softmax, axis=0)}),
        ("wrong axis", {"finish": partial(plain_softmax, axis=0)}),
        ("wrong axis", {"finish": shifted_by_row_and_summed_by_column}),
        ("no axis", {"finish": softmax}),
        ("no axis", {"finish": partial(plain_softmax, axis=None)}),
        ("keepdims missing", {"finish": lambda S: np.e**S / np.sum(np.e**S, axis=-1)}),
        ("extreme scores", {"finish": plain_softmax}),
        ("activation on the scores", {"finish": lambda S: softmax(S.clip(0), axis=1)}),
    ],
)
def test_a_mistake_in_the_forward_pass_is_named(mistake, parts):
    result = exercises.check("forward_pass", partial(forward, **parts))
    assert (result.passed, result.mistake) == (False, mistake), result.message


@pytest.mark.parametrize(
    ("mistake", "function"),
    [
        ("sigmoid twice", partial(step, slip="twice")),
        ("updated too soon", partial(step, slip="soon")),
        ("updated too soon", step_in_place),
        ("biases unsummed", partial(step, slip="rows")),
        ("wrong biases", partial(step, slip="b2")),
    ],
)
def test_a_mistake_in_the_step_is_named(mistake, function):
    result = exercises.check("backprop_step", function)
    assert (result.passed, result.mistake) == (False, mistake), result.message


@pytest.mark.parametrize(
    ("mistake", "function"),
    [
        ("divided by h", partial(by_adding, span=1)),
        ("not restored", partial(by_adding, moves=(1, -2, 0))),
        ("not restored", partial(by_adding, moves=(1, -2, 0), copy=deepcopy)),
        ("one-sided", partial(by_adding, moves=(1, -1, 0), span=1)),
        ("only back to the start", partial(by_adding, moves=(1, -1, 0))),
        ("same point twice", on_shallow_copies),
    ],
)
def test_a_mistake_in_the_differences_is_named(mistake, function):
    result = exercises.check("measured_gradients", function)
    assert (result.passed, result.mistake) == (False, mistake), result.message


def test_only_the_activation_makes_a_hump():
    view = FORWARD_PASS.view
    _t, p = view.trace(forward, view.slider[1])
    assert p[[0, 50, 100]] == approx([0, 1, 0], abs=0.02)
    for wakes_at in np.linspace(*view.slider[2:4], 10):
        assert np.all(np.diff(view.trace(partial(forward, bend=np.array), wakes_at)[1]) <= 0)


def test_updating_too_soon_hides_until_the_step_is_long():
    view = BACKPROP_STEP.view
    _label, usual, _least, most, _step = view.slider
    right, soon = (
        [view.trace(function, eta)[1] for eta in (usual, most)]
        for function in (step, partial(step, slip="soon"))
    )
    assert soon[0] == approx(right[0], abs=0.02)
    assert max(right[0][-1], right[1][-1]) < 0.1
    assert soon[1][-1] > soon[1][0]
