"""Chapter 8's figures show what its text says that they show."""

import numpy as np
import pytest
from pytest import approx
from scipy.optimize import brentq, linprog
from scipy.special import expit
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import log_loss
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import PolynomialFeatures, StandardScaler

from course_lib import datasets
from course_lib.datasets import shapes
from course_lib.figures.regularised_logistic import (
    exact_zeros,
    overconfidence,
    runaway_weights,
    third_feature,
    zeros,
)


def over_the_steps(figure, name):
    values = []
    for step in range(figure.controls["step"].max + 1):
        figure.set(step=step)
        values.append(figure.numbers[name])
    return np.array(values)


def separable(X, y):
    rows = y[:, None] * np.column_stack([np.ones(len(X)), X])
    costs = np.zeros(rows.shape[1])
    return linprog(costs, A_ub=-rows, b_ub=-np.ones(len(X)), bounds=(None, None)).success


def test_overlapping_classes_settle_and_less_overlap_means_longer_weights(show):
    assert over_the_steps(show(runaway_weights), "length")[4:] == approx(1.6, abs=0.05)
    numbers = show(runaway_weights, "barely").numbers
    assert numbers["length"] == approx(numbers["best"]) == approx(3.6, abs=0.05)


def test_separable_classes_are_right_at_once_and_the_weights_never_slow_down(show):
    figure = show(runaway_weights, "clear")
    assert figure.numbers["best"] is None
    assert set(over_the_steps(figure, "right")[1:]) == {12}
    assert np.diff(over_the_steps(figure, "length"))[3:].min() > 1
    assert np.diff(over_the_steps(figure, "loss")).max() < 0


def test_a_penalty_stops_them_and_keeps_every_point_right(show):
    numbers = show(runaway_weights, "penalised").numbers
    assert numbers["length"] == approx(numbers["best"]) == approx(3.3, abs=0.05)
    assert numbers["right"] == 12


def test_the_optimum_is_missing_just_when_a_line_separates_and_nothing_is_charged(show):
    figure, (X, y), kinds = show(runaway_weights), shapes.almost_apart(), set()
    for spot in np.random.default_rng(0).uniform(-3, 3, (40, 2)):
        figure.set(lam=0)
        figure.drag("last point", *spot)
        X[-1] = figure.state["x1"], figure.state["x2"]
        kinds.add(apart := separable(X, y))
        assert (figure.numbers["best"] is None) == apart
        figure.set(lam=0.01)
        oracle = LogisticRegression(C=100, solver="newton-cholesky", tol=1e-10).fit(X, y)
        assert figure.numbers["best"] == approx(np.linalg.norm(oracle.coef_), rel=1e-5)
    assert kinds == {True, False}


def test_the_log_loss_swings_while_the_accuracy_holds(show):
    timid = show(overconfidence, "timid").numbers
    right = show(overconfidence, "right").numbers
    cocksure = show(overconfidence, "cocksure").numbers
    three = (timid, right, cocksure)
    assert [each["loss"] for each in three] == approx([0.58, 0.29, 1.89], abs=0.005)
    assert [each["unseen"] for each in three] == approx([0.88, 0.87, 0.83], abs=0.005)
    assert cocksure["seen"] == 1


def test_no_penalty_helps_a_line(show):
    figure = show(overconfidence, "line")
    for C in (0.01, 1, 1000):
        figure.set(C=C)
        assert figure.numbers["loss"] == approx(np.log(2), abs=0.01)


def test_the_true_degree_cannot_separate_and_so_stays_modest(show):
    numbers = show(overconfidence, "quadratic").numbers
    assert (numbers["features"], numbers["loss"]) == (5, approx(0.37, abs=0.005))
    X, y = shapes.disc(60, seed=5)
    assert not separable(PolynomialFeatures(2).fit_transform(X), y)


@pytest.mark.parametrize(("degree", "C"), [(2, 0.01), (4, 1000), (6, 1)])
def test_c_and_the_validation_loss_are_scikit_learns(show, degree, C):
    fit = LogisticRegression(C=C, solver="newton-cholesky", tol=1e-10)
    oracle = make_pipeline(PolynomialFeatures(degree, include_bias=False), StandardScaler(), fit)
    oracle.fit(*shapes.disc(60, seed=5))
    X, y = shapes.disc(2000, seed=100)
    numbers = show(overconfidence, degree=degree, C=C).numbers
    assert numbers["unseen"] == approx(oracle.score(X, y))
    # scikit-learn's own log_loss caps the cost of a very confident mistake.
    losses = np.logaddexp(0, -y * oracle.decision_function(X))
    assert numbers["loss"] == approx(losses.mean(), rel=1e-5)
    X, y = shapes.disc(60, seed=5)
    assert numbers["training"] == approx(log_loss(y, oracle.predict_proba(X)), rel=1e-5)


def test_the_disc_has_the_log_odds_that_the_lesson_states():
    assert shapes.disc_log_odds(np.array([[0, 0], [0.6, -0.8]])) == approx([6, -4])


def test_at_one_strength_l2_keeps_every_weight_and_l1_none(show):
    assert show(exact_zeros, "small").numbers["zeros"] == 0
    numbers = show(exact_zeros, "none").numbers
    assert (numbers["lam"], numbers["zeros"]) == (approx(1000), 10)


def test_the_pulls_obey_each_penalty_at_every_c():
    weights, pulls = zeros._path("l2")
    assert pulls == approx(weights, abs=1e-8)
    weights, pulls = zeros._path("l1")
    assert pulls[weights != 0] == approx(np.sign(weights[weights != 0]))
    assert np.abs(pulls[weights == 0]).max() < 1


def test_l1_swaps_two_near_twins_where_l2_shares(show):
    three, swapped = show(exact_zeros, "three").numbers, show(exact_zeros, "swapped").numbers
    assert three["lam"] / swapped["lam"] == approx(2, abs=0.01)
    assert three["radius"] == swapped["perimeter"] == 0 < min(three["perimeter"], swapped["radius"])
    tumours, (weights, pulls) = datasets.load("tumours"), zeros._path("l1")
    names = list(tumours.columns[:10])
    assert [name.replace(" ", "_") for name in zeros._names()] == names
    before, after = (np.abs(zeros.GRID * each["lam"] - 1).argmin() for each in (three, swapped))
    kept = [names[j] for j in np.flatnonzero(weights[before])]
    assert kept == ["texture", "perimeter", "concave_points"]
    assert min(pulls[before, 0], pulls[after, 2]) > 0.99
    assert tumours["radius"].corr(tumours["perimeter"]) == approx(0.998, abs=0.0005)
    shared = show(exact_zeros, C=1 / swapped["lam"]).numbers
    assert shared["radius"] == approx(shared["perimeter"], rel=0.02)


def test_compactness_goes_with_the_features_that_the_lesson_names():
    tumours = datasets.load("tumours")
    assert tumours[["concavity", "concave_points"]].corrwith(tumours["compactness"]).min() > 0.8


@pytest.mark.parametrize("third", ["none", "sum", "square"])
def test_without_the_product_xor_gets_a_half_everywhere(show, third):
    figure = show(third_feature, "weak")
    figure.set(third=third)
    assert [*figure.numbers["w"], figure.numbers["b"]] == approx([0] * 4, abs=1e-10)
    assert figure.numbers["chance"] == approx(0.5)


def test_the_product_solves_xor_and_c_sets_the_confidence(show):
    product, timid = show(third_feature, "product"), show(third_feature, "timid")
    for figure, chance in ((product, 0.93), (timid, 0.55)):
        # Four equal signed scores z balance the penalty where 4σ(−z) = z/C.
        z = brentq(lambda z, C: 4 * expit(-z) - z / C, 0, 50, args=(figure.state["C"],))
        assert figure.numbers["w"] == approx((0, 0, -z), abs=1e-8)
        assert figure.numbers["chance"] == approx(chance, abs=0.005)
