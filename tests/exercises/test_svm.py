"""Chapter 11's exercises accept any right answer, and name the usual wrong ones."""

import math

import numpy as np
import pytest
from numpy.linalg import norm
from pytest import approx
from scipy.optimize import approx_fprime
from sklearn.metrics import hinge_loss
from sklearn.svm import SVC

from course_lib import exercises, svm
from course_lib.exercises.chapters import svm as chapter
from course_lib.exercises.chapters.svm import LABELS, POINTS


def by_projecting(X, y, W, b):
    """Measure from each point to the foot of its perpendicular, which least squares finds."""
    margins = []
    for w, c in zip(W, b, strict=True):
        steps = np.linalg.lstsq(w[None], (X @ w + c)[None], rcond=None)[0]
        margins.append(np.min(norm(steps, axis=0) * y * np.sign(X @ w + c)))
    return margins


def by_loops(X, y, W, b):
    return [
        min(label * (x @ w + c) for x, label in zip(X, y, strict=True)) / math.hypot(*w)
        for w, c in zip(W, b, strict=True)
    ]


def by_hinge_loss(X, y, w, b, C):
    return norm(w) ** 2 / 2 + C.sum() * hinge_loss(y, X @ w + b, sample_weight=C)


def by_the_library(X, y, w, b, C):
    return float(sum(w**2) / 2 + sum(C * svm.hinge(y * (X @ w + b))))


def by_differences(X, y, w, b, C):
    g = approx_fprime(np.r_[w, b], lambda v: by_hinge_loss(X, y, v[:-1], v[-1], C), 1e-4)
    return g[:-1] - 1e-4 / 2, g[-1]  # a forward difference of ½w² is w + h/2


def pulling(condition):
    def subgradient(X, y, w, b, C):
        g_w, g_b = w.copy(), 0
        for x, label, price in zip(X, y, C, strict=True):
            if condition(label, x @ w + b):
                g_w -= price * label * x
                g_b -= price * label
        return [list(g_w), g_b]

    return subgradient


@pytest.mark.parametrize(
    ("name", "function"),
    [
        ("geometric_margins", by_projecting),
        ("geometric_margins", by_loops),
        ("svm_objective", by_hinge_loss),
        ("svm_objective", by_the_library),
        ("svm_subgradient", by_differences),
        ("svm_subgradient", pulling(lambda y, s: y * s < 1)),
        ("svm_subgradient", pulling(lambda y, s: y * s <= 1)),
    ],
)
def test_oracles_and_other_right_answers_pass(name, function):
    result = exercises.check(name, function)
    assert result.passed, result.message


def distances(X, y, W, b):
    return y * (W @ X.T + b[:, None]) / norm(W, axis=1, keepdims=True)


@pytest.mark.parametrize(
    ("name", "mistake", "function"),
    [
        ("geometric_margins", "norm omitted", lambda X, y, W, b: (y * (X @ W.T + b).T).min(1)),
        ("geometric_margins", "absolute value", lambda *given: abs(distances(*given)).min(1)),
        ("geometric_margins", "absolute value", lambda *given: abs(distances(*given).min(1))),
        (
            "svm_objective",
            "1 missing",
            lambda X, y, w, b, C: 0.5 * w @ w + np.sum(C * np.clip(-y * (X @ w + b), 0, None)),
        ),
        ("svm_objective", "penalty missing", lambda X, y, w, b, C: C @ svm.hinge(y * (X @ w + b))),
        ("svm_subgradient", "only mistakes", pulling(lambda y, s: y * s < 0)),
        ("svm_subgradient", "only mistakes", pulling(lambda y, s: np.sign(s) != y)),
        ("svm_subgradient", "only mistakes", pulling(lambda y, s: (1 if s >= 0 else -1) != y)),
    ],
)
def test_the_usual_mistakes_are_named(name, mistake, function):
    assert exercises.check(name, function).mistake == mistake


def test_no_point_is_near_a_kink():
    for X, y, w, b, _C in chapter.SVM_SUBGRADIENT.cases(np.random.default_rng(0)):
        assert np.abs(y * (X @ w + b) - 1).min() > 0.004


def test_the_turning_line_peaks_at_the_svms_margin():
    peaks = [chapter._turning(chapter.geometric_margins, d)[1].max() for d in (0.4, 0.5, 0.6)]
    assert max(peaks) == peaks[1] == approx(1.5, abs=0.01)


@pytest.mark.parametrize(("price", "inside"), [(0.02, True), (0.04, True), (0.15, False)])
def test_the_descent_draws_the_svms_corridor(price, inside):
    prices = np.where(LABELS > 0, price, 0.1)
    oracle = SVC(kernel="linear", tol=1e-9).fit(POINTS, LABELS, sample_weight=prices)
    middles = np.array(chapter._corridor(chapter.svm_subgradient, price))[:, :, 15].T
    assert oracle.decision_function(middles) == approx([-1, 0, 1], abs=0.1)
    assert (oracle.decision_function(POINTS[LABELS > 0]).min() < 0.99) == inside


@pytest.mark.parametrize("price", [0.02, 0.04, 0.1])
def test_the_other_slope_at_the_kink_draws_the_same_corridor(price):
    theirs = pulling(lambda y, s: y * s <= 1)
    figure = exercises.compare("svm_subgradient", theirs)
    figure.set(value=price)
    assert "exactly on" in figure.frame.readout.note
    figure.close()
