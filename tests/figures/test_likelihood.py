"""Chapter 3's figures show what its text says that they show."""

from itertools import product

import numpy as np
import pytest
from pytest import approx

from course_lib import likelihood
from course_lib.datasets import practice
from course_lib.figures.likelihood import growing_survey, two_noises, two_readings


def test_one_in_four_is_most_probable_at_a_quarter(show):
    figure = show(two_readings, "peak")
    peak = figure.numbers
    assert (peak["best"], peak["height"]) == approx((0.25, 0.422), abs=5e-4)
    for theta in (0, 0.24, 0.26, 1):
        figure.set(theta=theta)
        assert figure.numbers["height"] < peak["height"]
        assert figure.numbers["total"] == approx(1)


def test_only_the_bars_are_normalised(show):
    assert "area" not in show(two_readings).numbers
    few, more = show(two_readings, "area").numbers, show(two_readings, "more").numbers
    assert (few["total"], more["total"]) == approx((1, 1))
    assert (few["area"], more["area"]) == approx((0.2, 0.077), abs=5e-4)


def test_the_area_is_what_the_note_says_for_every_count(show):
    figure = show(two_readings, "area")
    for k, n in [(0, 1), (3, 7), (0, 12), (12, 12)]:
        figure.set(k=k, n=n)
        assert figure.numbers["area"] == approx(1 / (n + 1), rel=1e-4)


def test_with_no_yes_the_peak_is_at_the_edge_but_others_are_believable(show):
    figure = show(two_readings, "nobody")
    assert (figure.numbers["best"], figure.numbers["height"]) == (0, 1)
    figure.set(theta=0.15)
    assert figure.numbers["height"] > 0.5


def test_more_yeses_than_people_has_no_answer(show):
    figure = show(two_readings, k=5, n=4)
    assert figure.numbers["best"] is None
    assert "cannot" in figure.frame.readout.note


def test_a_quarter_as_many_doubles_the_width_and_raises_the_peak(show):
    survey, quarter = show(growing_survey).numbers, show(growing_survey, "quarter").numbers
    assert survey["yes"] == 117
    assert np.log10(survey["product"]) == approx(-105, abs=0.05)
    assert (survey["width"], quarter["width"]) == approx((0.0535, 0.1065), abs=5e-5)
    assert quarter["product"] > survey["product"]


def test_just_before_underflow_the_product_has_two_values_above_zero(show):
    figure = show(growing_survey, "steps")
    curve = likelihood.raw_product(np.linspace(0, 1, 2001), figure.numbers["yes"], 1230)
    assert figure.state["n"] == 1230
    assert np.unique(curve).tolist() == [
        0,
        figure.numbers["product"] / 2,
        figure.numbers["product"],
    ]


def test_four_times_as_many_underflows_for_every_theta(show):
    numbers = show(growing_survey, "gone").numbers
    assert (numbers["yes"], numbers["product"], numbers["width"]) == (468, 0, None)
    assert not likelihood.raw_product(np.linspace(0, 1, 2001), 468, 1600).any()


def test_logarithms_bring_back_a_curve_of_half_the_width(show):
    numbers = show(growing_survey, "logs").numbers
    assert numbers["width"] == approx(0.0268, abs=5e-5)
    assert numbers["ratio"] == approx(0.5, abs=1e-3)
    assert numbers["log_peak"] == approx(-967, abs=0.5)


def test_the_peak_follows_the_pointer(show):
    figure = show(growing_survey)
    figure.drag("peak", 0.3, -250)
    assert np.log10(figure.numbers["product"]) == approx(-250, abs=0.5)


def test_on_tame_data_the_two_noises_agree(show):
    numbers = show(two_noises, "calm").numbers
    assert (numbers["squared"], numbers["absolute"]) == approx((0.6, 0.57), abs=5e-3)


def test_gaussian_noise_chases_the_slip_and_swells(show):
    before, after = show(two_noises).numbers, show(two_noises, "chased").numbers
    assert after["squared"] == approx(1.19, abs=5e-3)
    assert (before["scale"], after["scale"]) == approx((0.8, 3.06), abs=5e-3)


def test_laplace_noise_resists_the_slip_and_is_likelier(show):
    numbers = show(two_noises, "resisted").numbers
    assert numbers["absolute"] == approx(0.66, abs=5e-3)
    assert numbers["ratio"] == approx(8, abs=0.05)


@pytest.mark.parametrize(("x", "y"), list(product([0, 5, 10], [0, 5, 20])))
def test_each_loss_finds_the_top_of_its_curve_within_the_panel(show, x, y):
    figure = show(two_noises, x=x, y=y)
    panel = figure.picture.figure.axes[1]
    hours, score = map(np.append, practice.scores(), (x, y))
    slopes = np.r_[figure.numbers["squared"], figure.numbers["absolute"], np.linspace(-2, 3, 501)]
    for own, heights in enumerate(likelihood.best_by_slope(hours, score, slopes)):
        assert heights[own] == approx(heights.max())
        assert panel.viewLim.contains(slopes[own], heights[own])
