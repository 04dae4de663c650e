"""Chapter 7's figures show what its text says that they show."""

import numpy as np
import pytest
from pytest import approx
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import log_loss

from course_lib.datasets import exam
from course_lib.figures.logistic import line_and_sigmoid, probability_map, two_losses


def test_at_first_both_fits_have_one_boundary(show):
    numbers = show(line_and_sigmoid).numbers
    assert numbers["line_at"] == approx(numbers["curve_at"]) == approx(4.5)
    assert numbers["line_accuracy"] == numbers["curve_accuracy"] == 10 / 12


def test_a_keen_student_moves_only_the_line(show):
    numbers = show(line_and_sigmoid, "keen").numbers
    assert numbers["line_at"] > 5.3
    assert numbers["curve_at"] == approx(4.5, abs=0.005)


def test_a_tireless_one_makes_it_fail_five_who_passed(show):
    figure = show(line_and_sigmoid, "tireless")
    numbers, (hours, passed) = figure.numbers, exam.by_practice()
    assert numbers["line_at"] == approx(7.17, abs=0.005)
    assert np.sum((hours < numbers["line_at"]) & (passed == 1)) == 5
    assert (numbers["line_accuracy"], numbers["curve_accuracy"]) == (7 / 12, 10 / 12)
    assert numbers["curve_at"] == approx(4.5, abs=0.005)
    assert "predict 7.2" in figure.frame.readout.note


def test_a_surprising_pass_moves_both(show):
    numbers = show(line_and_sigmoid, "lucky").numbers
    assert max(numbers["line_at"], numbers["curve_at"]) < 4


def test_wherever_the_student_is_the_fit_exists_and_agrees_with_scikit_learn(show):
    figure, (hours, passed) = show(line_and_sigmoid), exam.by_practice()
    for hours[-1] in np.arange(0, 40.5, 0.5):
        figure.drag("student who passed", hours[-1], 1)
        oracle = LogisticRegression(C=np.inf, tol=1e-10).fit(hours[:, None], passed)
        assert oracle.coef_.item() > 0  # so a pass is predicted on the right
        boundary = -oracle.intercept_.item() / oracle.coef_.item()
        assert figure.numbers["curve_at"] == approx(boundary, abs=1e-4)


def test_the_best_preset_is_the_maximum_likelihood_fit(show):
    figure, (X, passed) = show(probability_map, "best"), exam.by_practice_and_sleep()
    numbers, oracle = figure.numbers, LogisticRegression(C=np.inf, tol=1e-10).fit(X, passed)
    assert [*numbers["w"], numbers["b"]] == approx([*oracle.coef_[0], *oracle.intercept_], abs=0.03)
    assert numbers["least"] == approx(log_loss(passed, oracle.predict_proba(X), normalize=False))
    assert numbers["loss"] == approx(6.50, abs=0.005)
    assert "least log-loss" in figure.frame.readout.note
    assert show(probability_map).numbers["loss"] > 7


def test_scaling_the_weights_changes_the_loss_but_not_the_accuracy(show):
    best = show(probability_map, "best").numbers
    bold, timid = show(probability_map, "bold").numbers, show(probability_map, "timid").numbers
    for scaled, factor, loss in ((bold, 2, 8.05), (timid, 0.5, 7.49)):
        assert [*scaled["w"], scaled["b"]] == approx(factor * np.r_[best["w"], best["b"]])
        assert scaled["accuracy"] == best["accuracy"] == 17 / 20
        assert scaled["loss"] == approx(loss, abs=0.005)


def test_knowing_nothing_beats_being_sure_and_wrong(show):
    figure = show(probability_map, "zero")
    assert figure.numbers["loss"] == approx(20 * np.log(2))
    assert "no boundary" in figure.frame.readout.note
    figure.drag("tip of w", -2, -2)
    assert figure.numbers["w"] == approx((-2, -2), abs=0.03)
    assert figure.numbers["loss"] > 4 * 20 * np.log(2)


def test_the_squared_error_is_hidden_until_asked_for(show):
    assert "squared" not in show(two_losses).numbers


def test_a_confident_right_answer_hardly_pulls(show):
    numbers = show(two_losses, "right").numbers
    assert numbers["p"] == approx(0.9975, abs=5e-5)
    assert -0.003 < numbers["log_slope"] < numbers["squared_slope"] < 0


def test_squared_error_barely_corrects_a_confident_mistake(show):
    unsure, wrong = show(two_losses, "unsure").numbers, show(two_losses, "wrong").numbers
    assert (unsure["log_slope"], unsure["squared_slope"]) == approx((-0.5, -0.25))
    assert (wrong["log_slope"], wrong["squared_slope"]) == approx((-0.9975, -0.0049), abs=5e-5)
    assert wrong["log_slope"] / wrong["squared_slope"] == approx(200, rel=0.02)


def test_the_other_label_is_the_mirror_image(show):
    passed, failed = show(two_losses, "wrong").numbers, show(two_losses, "failed").numbers
    for name in ("log", "squared"):
        assert failed[name] == approx(passed[name])
        assert failed[f"{name}_slope"] == approx(-passed[f"{name}_slope"])


@pytest.mark.parametrize("label", [0, 1])
@pytest.mark.parametrize(("name", "convex"), [("log", True), ("squared", False)])
def test_the_slopes_are_derivatives_and_only_the_log_loss_is_convex(show, label, name, convex):
    figure, scores, seen = show(two_losses, label=label, squared=True), np.arange(-30, 31) / 5, []
    for score in scores:
        figure.set(score=score)
        seen.append((figure.numbers[name], figure.numbers[f"{name}_slope"]))
    heights, slopes = np.transpose(seen)
    assert slopes == approx(np.gradient(heights, scores), abs=2e-3)
    assert np.all(np.diff(slopes) > 0) == convex
