"""Chapter 4's figures show what its text says that they show."""

from itertools import product

import numpy as np
import pytest
from pytest import approx

from course_lib import bias_variance
from course_lib.figures.bias_variance import (
    error_at_a_point,
    four_dartboards,
    refits,
    rival_slopes,
    rivals,
    trade_off,
)

LAWS = ["gaussian", "uniform", "laplace", "skewed"]


def walk(figure, control, values, number):
    """One of the figure's numbers at each of a control's values."""
    found = []
    for value in values:
        figure.set(**{control: value})
        found.append(figure.numbers[number])
    return np.array(found)


def test_a_biased_steady_player_can_beat_an_unbiased_shaky_one(show):
    default, numbers = show(four_dartboards).numbers, show(four_dartboards, "better").numbers
    assert default["B"] < default["C"]
    assert numbers == approx({"A": 0.25, "B": 6.25, "C": 1.25, "D": 7.25}, rel=0.15)


def test_the_dartboards_say_when_there_is_no_winner(show):
    assert "One dart" in show(four_dartboards, "one").frame.readout.note
    assert "tie" in show(four_dartboards, offset=1.2, scatter=1.3).frame.readout.note


@pytest.mark.parametrize("law", LAWS)
def test_with_equal_variances_least_squares_wins_under_every_law(show, law):
    figure = show(rival_slopes, "skewed")
    figure.set(law=law)
    numbers = figure.numbers
    assert numbers["means"] == approx([0.6] * 3, abs=0.005)
    assert numbers["ols"] == approx(82.5**-0.5, abs=0.003)
    assert numbers["ends"] == approx(2**0.5 / 9, abs=0.004)
    assert numbers["weighted"] == approx(0.21, abs=0.006)


def test_on_one_data_set_any_of_the_three_may_be_nearest():
    Y = rivals.LINE[:, None] + rivals._errors("gaussian")[:, : rivals.SAMPLES]
    misses = np.abs(rivals._estimators(10)[:, 1] @ Y - rivals.SLOPE)
    assert set(misses.argmin(axis=0)) == {0, 1, 2}


def test_no_point_or_bar_of_the_rivals_is_cut_off():
    for law, fan in product(LAWS, range(1, 11)):
        Y = rivals.LINE + rivals._sigmas(fan) * rivals._errors(law).T[: rivals.SAMPLES]
        assert rivals.SCORES[0] < Y.min() and Y.max() < rivals.SCORES[1]
        assert rivals._histograms(fan, fan, law)[0].max() < rivals.FULL_ROW


def test_with_unequal_variances_least_squares_is_unbiased_but_beaten(show):
    numbers = show(rival_slopes, "unequal").numbers
    assert numbers["means"] == approx([0.6] * 3, abs=0.005)
    assert (numbers["weighted"], numbers["ols"]) == approx((0.08, 0.12), abs=0.005)


def test_the_weighted_fit_is_best_at_the_true_ratio(show):
    figure = show(rival_slopes, "overdone")
    assert figure.numbers["weighted"] > 1.2 * figure.numbers["ols"]
    spreads = walk(figure, "assumed", range(1, 11), "weighted")
    assert spreads.argmin() + 1 == figure.state["fan"] == 2
    assert spreads[0] == approx(figure.numbers["ols"])


def test_training_error_only_falls_and_new_error_falls_then_rises(show):
    figure = show(refits)
    assert np.all(np.diff(walk(figure, "degree", range(10), "training")) <= 0)
    new = walk(figure, "degree", range(10), "new")
    assert min(new[0], new[-1]) > 4 * new.min()


def test_a_line_is_steady_and_wrong(show):
    figure = show(refits, "stiff")
    assert figure.numbers["gap"] > 0.6
    assert walk(figure, "sample", range(16), "new") == approx(0.35, abs=0.1)


def test_a_cubic_is_about_right(show):
    numbers = show(refits, "right").numbers
    assert numbers["new"] == approx(0.14, abs=0.005)
    assert numbers["weight"] == approx(25.43, abs=0.005)


def test_degree_nine_is_wild_but_right_on_average(show):
    numbers = show(refits, "wild").numbers
    assert numbers["training"] == approx(0, abs=1e-12)
    assert numbers["new"] == approx(1.69, abs=0.005)
    assert numbers["weight"] == approx(1061800.52, rel=1e-6)
    assert numbers["gap"] < 0.05


def test_the_parts_add_up_only_in_the_long_run(show):
    few, many = show(error_at_a_point).numbers, show(error_at_a_point, "many").numbers
    assert few["total"] != approx(few["error"], rel=0.1)
    assert many["total"] == approx(many["error"], rel=0.03)
    assert many["bias2"] == approx(0.439, abs=0.01)


def test_a_line_has_no_bias_where_it_crosses_the_wave(show):
    assert show(error_at_a_point, "crossing").numbers["bias2"] < 1e-4


def test_between_the_inputs_degree_nine_is_all_variance(show):
    figure = show(error_at_a_point, "between")
    assert figure.numbers["variance"] > 0.3 > 100 * figure.numbers["bias2"]
    figure.drag("probe", 0.04, 0)
    assert figure.numbers["variance"] > 4


def test_on_an_input_degree_nine_pays_for_the_noise_twice(show):
    numbers = show(error_at_a_point, "input").numbers
    assert numbers["variance"] == approx(0.09, abs=0.005)
    assert numbers["error"] == approx(0.18, abs=0.01)


def test_a_perfect_training_fit_can_be_badly_biased():
    inputs, humps = np.linspace(0, 1, 10), (np.arange(9) + 0.5) / 9
    assert bias_variance.smoother(inputs, inputs, 9) == approx(np.eye(10), abs=1e-12)
    average = bias_variance.smoother(inputs, humps, 9) @ np.sin(9 * np.pi * inputs)
    assert np.abs(average - np.sin(9 * np.pi * humps)) == approx(1)


def test_the_best_degree_is_biased(show):
    best, fifth = show(trade_off, "best").numbers, show(trade_off, degree=5).numbers
    assert best["best"] == 3
    assert best["bias2"] > 0.005 > 100 * fifth["bias2"]
    assert best["total"] < fifth["total"]


def test_a_parabola_buys_only_variance(show):
    line, parabola = (show(trade_off, degree=degree).numbers for degree in (1, 2))
    assert parabola["bias2"] == approx(line["bias2"])
    assert parabola["variance"] > line["variance"]


def test_more_data_cure_variance_and_not_bias(show):
    line, ninth = show(trade_off, "line"), show(trade_off, "data")
    assert ninth.numbers["best"] == 5
    assert walk(line, "n", [10, 100], "total") == approx([0.33, 0.29], abs=0.005)
    assert walk(ninth, "n", [10, 100], "total") == approx([0.68, 0.10], abs=0.005)


def test_noise_pushes_the_best_degree_down(show):
    best = walk(show(trade_off, "quiet"), "sigma", np.linspace(0, 0.5, 26), "best")
    assert (best[0], best[-1]) == (9, 3)
    assert np.all(np.diff(best) <= 0)
