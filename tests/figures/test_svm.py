"""Chapter 11's figures show what its text says that they show."""

import numpy as np
import pytest
from pytest import approx
from sklearn.svm import SVC

from course_lib import perceptron, svm
from course_lib.datasets import corridor
from course_lib.figures.svm import moving_the_points, soft_margin, three_losses, widest_corridor


def margins(figure):
    """The geometric margin of each of the twenty perceptron lines."""
    found = []
    for run in range(1, 21):
        figure.set(run=run)
        found.append(figure.numbers["chosen"])
    return np.array(found)


def test_twenty_different_lines_separate_and_none_has_the_widest_margin(show):
    figure = show(widest_corridor)
    assert (figure.numbers["width"], figure.numbers["support"]) == (approx(3), 3)
    found = margins(figure)
    assert len(set(found)) == 20
    assert 0 < found.min() == found[19] < 0.05
    assert found.max() == figure.numbers["best"] == approx(1.13, abs=0.005)


def test_a_point_clear_of_the_corridor_has_no_say(show):
    figure = show(widest_corridor, "edge")
    for x, y in [(2.8, 0.2), (0.2, 3.5), (6.3, -3.5), (6.3, 3.5)]:
        figure.drag("triangle", x, y)
        assert (figure.numbers["width"], figure.numbers["support"]) == (approx(3), 3)
        assert "Your triangle is clear" in figure.frame.readout.note


def test_over_the_edge_it_narrows_the_corridor_and_catches_perceptrons_out(show):
    figure = show(widest_corridor, "inside")
    assert figure.numbers["width"] == approx(1.77, abs=0.005)
    assert np.sum(margins(figure) < 0) > 1


def test_when_a_support_vector_retreats_another_takes_over(show):
    figure = show(widest_corridor, "retreat")
    assert (figure.numbers["width"], figure.numbers["support"]) == (approx(3.68), 3)
    assert "neither" in figure.frame.readout.note


def test_inseparable_points_have_no_corridor_and_the_figure_says_why(show):
    crossed, piled = show(widest_corridor, "crossed"), show(widest_corridor, ax=-0.5, ay=-1)
    for figure in (crossed, piled):
        assert figure.numbers["width"] is None
        assert "no line can pass" in figure.frame.readout.note


def test_a_hair_thin_corridor_is_still_found(show):
    X, y = corridor.twelve()
    X[0] = (-2.4, 0.4)
    width = show(widest_corridor, ax=-2.4, ay=0.4).numbers["width"]
    assert 0 < width == approx(svm.fit(X, y, np.inf).width)
    assert width < 0.003


def test_only_the_perceptron_ignores_a_point_that_is_right_but_close(show):
    numbers = show(three_losses, "close").numbers
    assert (numbers["hinge"], numbers["perceptron"]) == (0.5, 0)
    assert numbers["pulls"] == approx((1, 0, 1 / (1 + np.exp(0.5))))


def test_only_the_log_loss_listens_to_a_point_that_is_well_clear(show):
    pulls = show(three_losses, "clear").numbers["pulls"]
    assert pulls == (0, 0, approx(0.05, abs=0.005))


def test_on_the_edge_the_hinge_has_not_let_go(show):
    figure = show(three_losses)
    figure.drag("signed score", 1.01, 0)
    assert "kink" in figure.frame.readout.note


def test_the_losses_grow_but_the_pulls_do_not(show):
    numbers = show(three_losses, "wrong").numbers
    assert min(numbers["hinge"], numbers["perceptron"], numbers["logistic"]) == 3
    assert max(numbers["pulls"]) == 1


@pytest.mark.parametrize("signed", [-2, 0.5, 2])
def test_a_pull_is_minus_the_slope(show, signed):
    before, at, after = (show(three_losses, signed=signed + h).numbers for h in (-0.05, 0, 0.05))
    slopes = [(before[name] - after[name]) / 0.1 for name in ("hinge", "perceptron", "logistic")]
    assert at["pulls"] == approx(slopes, abs=1e-4)


@pytest.mark.parametrize("C", [100, 10])
def test_dear_slack_is_not_bought(show, C):
    numbers = show(soft_margin, C=C).numbers
    assert (numbers["width"], numbers["penalty"]) == approx((0.62, 5.27), abs=0.005)
    assert (numbers["bill"], numbers["mistakes"]) == (0, 0)


def test_cheap_slack_gives_up_one_point_for_width(show):
    numbers = show(soft_margin, "cheap").numbers
    assert (numbers["width"], numbers["objective"]) == approx((4.22, 0.33), abs=0.005)
    assert numbers["penalty"] + numbers["bill"] == approx(numbers["objective"])
    assert numbers["mistakes"] == 1
    X, y = corridor.twelve()
    X[0] = (-1.5, 0.5)
    oracle = SVC(kernel="linear", C=0.1, tol=1e-9).fit(X, y)
    assert numbers["width"] == approx(2 / np.linalg.norm(oracle.coef_), rel=1e-5)


def test_almost_free_slack_makes_every_point_a_support_vector(show):
    assert show(soft_margin, "free").numbers["support"] == 12


def test_the_soft_margin_has_an_answer_where_the_hard_one_has_none(show):
    soft, hard = show(soft_margin, "crossed"), show(widest_corridor, "crossed")
    assert (soft.state["across"], soft.state["up"]) == (hard.state["ax"], hard.state["ay"])
    assert soft.numbers["mistakes"] == 1
    assert soft.numbers["width"] > 3


def test_without_the_outlier_it_is_the_hard_margin(show):
    numbers = show(soft_margin, "home").numbers
    assert (numbers["width"], numbers["bill"]) == (approx(3), 0)


def test_a_shift_leaves_the_corridor_and_slows_the_perceptron(show):
    near, far = show(moving_the_points).numbers, show(moving_the_points, "far").numbers
    assert (near["width"], far["width"]) == approx((8**0.5, 8**0.5))
    assert (near["updates"], far["updates"]) == (3, 453)
    assert (near["gamma"], far["gamma"]) == approx((0.816, 0.091), abs=5e-4)


def test_a_worse_bound_can_come_with_fewer_updates(show):
    slow, lucky = show(moving_the_points, "slow").numbers, show(moving_the_points, "lucky").numbers
    assert slow["bound"] < lucky["bound"]
    assert (slow["updates"], lucky["updates"]) == (177, 53)


def test_round_the_origin_one_update_is_enough(show):
    assert show(moving_the_points, "centred").numbers["updates"] == 1


def test_here_the_svms_line_has_the_best_gamma_and_the_bound_holds(show):
    figure = show(moving_the_points)
    for shift in np.arange(-1, 10.5, 0.5):
        figure.drag("all four points", 2 + shift, 2 + shift)
        # The SVM has w = (½, ½) and b = −1 − shift.
        assert figure.numbers["gamma"] == approx((0.5 + (1 + shift) ** 2) ** -0.5)
        assert figure.numbers["updates"] <= figure.numbers["bound"]


def test_the_two_points_of_the_lesson_take_21_updates():
    assert len(perceptron.fit([[10, 0], [9, 1]], [1, -1]).updates) == 21
