"""Chapter 10's figures show what its text says that they show."""

import numpy as np
import pytest
from pytest import approx
from scipy.optimize import linprog, minimize

from course_lib import perceptron
from course_lib.datasets import two_classes
from course_lib.figures.perceptron import novikoff, primal_and_dual, training
from course_lib.figures.perceptron.bound import GAPS


def along(figure, name):
    """One of the numbers, at every step."""
    values = []
    for step in range(figure.controls["step"].max + 1):
        figure.set(step=step)
        values.append(figure.numbers[name])
    return values


def line(figure):
    numbers = figure.numbers
    return np.array([*numbers["w"], numbers["b"]]) / np.hypot(*numbers["w"])


def test_training_opens_at_the_start_of_its_timeline(show):
    figure = show(training)
    assert next(iter(figure.controls)) == figure.timeline.control == "step"
    assert (figure.numbers["updates"], figure.numbers["mistakes"]) == (0, 7)


def test_an_update_mends_one_point_and_breaks_four(show):
    figure = show(training, "breaks")
    assert "Mended: 1. Broken: 4." in figure.frame.readout.note
    assert np.round(along(figure, "loss")[1:3]).tolist() == [4, 17]


def test_it_finishes_although_the_loss_often_rises(show):
    figure = show(training, "finish")
    assert (figure.numbers["updates"], figure.numbers["mistakes"]) == (21, 0)
    assert np.sum(np.diff(along(figure, "loss")) > 0) >= 7


def test_another_order_or_start_finishes_on_another_line(show):
    usual, other = show(training, "finish"), show(training, "order")
    assert (other.numbers["updates"], other.numbers["mistakes"]) == (5, 0)
    first = line(usual)
    assert np.abs(line(other) - first).max() > 0.4
    usual.drag("w at the start", 2, -1)
    assert along(usual, "mistakes")[-1] == 0
    assert line(usual) != approx(first, abs=0.02)


@pytest.mark.parametrize("eta", [0.1, 0.35, 1])
def test_eta_only_rescales_the_weights_if_the_start_is_zero(show, eta):
    figure = show(training, "zero")
    before, w = line(figure), np.array(figure.numbers["w"])
    figure.set(eta=eta)
    assert (figure.numbers["updates"], figure.numbers["mistakes"]) == (12, 0)
    assert line(figure) == approx(before)
    assert figure.numbers["w"] == approx(w * eta / 0.5)
    assert show(training, eta=eta).controls["step"].max != 21


def test_li_hangs_example_loses_its_line_at_step_four(show):
    figure = show(training, "li_hang")
    assert (figure.numbers["w"], figure.numbers["b"]) == ((1, 1), -3)
    assert along(figure, "loss")[1:] == [7, 4, 1, 4, 5, 2, 0]
    figure.set(step=4)
    assert [figure.numbers[name] for name in ("w", "b", "mistakes")] == [(0, 0), -2, 2]
    assert "own point wrong" in show(training, "li_hang", step=2).frame.readout.note


def test_with_a_stray_point_a_mistake_is_always_left(show):
    figure = show(training, "stray")
    assert "No line separates" in figure.frame.readout.note
    assert min(along(figure, "mistakes")) > 0


@pytest.mark.parametrize("stray", [False, True])
def test_the_notes_are_right_about_which_points_a_line_separates(stray):
    X, y = two_classes.twenty(stray)
    search = linprog(
        np.zeros(3), -y[:, None] * np.c_[X, np.ones(20)], -np.ones(20), bounds=(None, None)
    )
    assert search.success != stray


def test_a_run_that_is_cut_short_is_not_called_inseparable(show):
    figure = show(training, eta=0.1, w1=-4, w2=0, step=30)
    assert figure.numbers["mistakes"] > 0
    assert "does separate" in figure.frame.readout.note


def test_every_gap_shows_the_true_margin_and_a_count_below_the_bound(show):
    figure = show(novikoff)
    for gap in GAPS:
        figure.drag("the triangles", gap + 0.1, 0)
        (X, y), numbers = two_classes.facing(gap), figure.numbers
        A = y[:, None] * np.c_[X, np.ones(12)]
        assert numbers["radius"] == approx(np.linalg.norm(A[y < 0], axis=1).max())
        assert numbers["radius"] == approx(3.087, abs=1e-3)
        search = linprog(np.zeros(3), -A, -np.ones(12), bounds=(None, None))
        assert search.success == (gap > 0) == np.isfinite(numbers["bound"])
        if search.success:
            beyond = {"type": "ineq", "fun": lambda v, A=A: A @ v - 1}
            shortest = minimize(np.linalg.norm, search.x, constraints=beyond, tol=1e-10)
            assert numbers["margin"] == approx(1 / shortest.fun, rel=1e-4)
            assert numbers["updates"] == len(perceptron.fit(X, y).updates) <= numbers["bound"]
        assert (numbers["mistakes"] == 0) == search.success


def test_half_the_gap_raises_the_bound_fourfold_and_lowers_the_count(show):
    narrow, half = show(novikoff, "narrow").numbers, show(novikoff, "half").numbers
    assert half["margin"] / narrow["margin"] == approx(0.5, abs=0.02)
    assert (round(narrow["bound"]), round(half["bound"])) == (552, 2356)
    assert (narrow["updates"], half["updates"]) == (32, 29)


def test_a_sliver_of_a_gap_is_found_unless_the_limit_comes_first(show):
    numbers = show(novikoff, "sliver").numbers
    assert (numbers["updates"], round(numbers["bound"])) == (429, 22195)
    figure = show(novikoff, "impatient")
    for limit in (100, 300):
        figure.set(limit=limit)
        assert figure.numbers["updates"] == f"more than {limit}"
        assert figure.numbers["mistakes"] > 0
        assert "does separate" in figure.frame.readout.note


def test_overlapping_classes_use_up_every_limit(show):
    figure = show(novikoff, "overlap")
    assert figure.numbers["mistakes"] == 10
    for text, limit in figure.controls["limit"].options:
        figure.set(limit=limit)
        assert figure.numbers["updates"] == f"more than {text}"
        assert figure.numbers["mistakes"] > 0
        assert "No line separates" in figure.frame.readout.note


@pytest.mark.parametrize(("across", "up"), [(1, 4), (2, 0), (0.5, -1), (1, 1)])
def test_both_forms_agree_at_every_step(show, across, up):
    figure = show(primal_and_dual, across=across, up=up, eta=0.5)
    assert along(figure, "primal") == along(figure, "dual")


def test_the_finish_is_li_hangs_and_half_the_step_halves_alpha(show):
    whole, half = show(primal_and_dual, "finish").numbers, show(primal_and_dual, "half").numbers
    assert (whole["alpha"], whole["dual"]) == ((2, 0, 5, 0), (1, 1, -3))
    assert (half["alpha"], half["dual"]) == ((1, 0, 2.5, 0), (0.5, 0.5, -1.5))


def test_the_nearest_point_may_never_be_corrected(show):
    numbers = show(primal_and_dual, "nearest").numbers
    assert (numbers["nearest"], numbers["alpha"][3]) == ("x₄", 0)


def test_one_update_on_the_fourth_point_changes_the_line(show):
    figure = show(primal_and_dual, "needed")
    assert figure.state["across"] + figure.state["up"] - 3 < 0
    assert (figure.numbers["alpha"][3], figure.numbers["primal"]) == (1, (2, 0, -3))


def test_a_fourth_point_on_the_negative_one_never_finishes(show):
    figure = show(primal_and_dual, across=1, up=1, step=60)
    assert "mistakes left" in figure.frame.readout.note


def test_a_step_with_no_line_is_explained(show):
    figure = show(primal_and_dual, across=2, up=0, step=4)
    assert figure.numbers["nearest"] is None and "no line" in figure.frame.readout.note
