"""Chapter 9's figures show what its text says that they show."""

import numpy as np
import pytest
from pytest import approx
from scipy import integrate, stats

from course_lib.datasets import screening
from course_lib.figures.roc import falling_threshold, pair_tiles, rare_positives
from tools import ROOT


def test_the_lesson_types_in_the_patients_that_the_figures_show():
    lesson = (ROOT / "notebooks" / "en" / "09_roc.py").read_text(encoding="utf-8")
    for name, values in zip(("y", "scores"), screening.patients(), strict=True):
        assert f"\n{name} = np.array({values.tolist()})\n" in lesson


def test_with_nobody_flagged_there_is_no_precision(show):
    numbers = show(falling_threshold, "nobody").numbers
    assert (numbers["fpr"], numbers["recall"], numbers["precision"]) == (0, 0, None)


def test_the_ill_step_up_and_the_healthy_step_right(show):
    figure, points = show(falling_threshold), []
    for step in range(11):
        figure.set(step=step)
        points.append((figure.numbers["fpr"], figure.numbers["recall"]))
    moves = [(0, 1 / 6) if sign == "+" else (1 / 4, 0) for sign in "+-+++-+-+-"]
    assert np.diff(points, axis=0) == approx(np.array(moves))


def test_a_higher_threshold_can_have_a_lower_precision(show):
    five, two = show(falling_threshold, "five").numbers, show(falling_threshold, "two").numbers
    assert two["threshold"] > five["threshold"] == approx(0.5)
    assert (five["precision"], two["precision"]) == (4 / 5, 1 / 2)


def test_flagging_everybody_is_not_perfect_but_f1_flatters_it(show):
    numbers = show(falling_threshold, "everybody").numbers
    assert (numbers["fpr"], numbers["recall"], numbers["accuracy"]) == (1, 1, 0.6)
    assert numbers["f1"] == 0.75
    assert show(falling_threshold, "five").numbers["f1"] == approx(0.73, abs=0.005)


@pytest.mark.parametrize(("height", "flagged"), [(1.05, 0), (0.82, 2), (0.47, 5), (-0.05, 10)])
def test_dragging_the_threshold_flags_those_above_it(show, height, flagged):
    figure = show(falling_threshold)
    figure.drag("threshold", 1, height)
    assert figure.state == {"step": flagged}


def test_the_point_can_be_dragged_along_the_curve(show):
    figure = show(falling_threshold)
    figure.drag("point on the curve", 0.55, 0.85)
    assert (figure.numbers["fpr"], figure.numbers["recall"]) == (2 / 4, 5 / 6)


def test_only_ties_and_crossings_change_the_area(show):
    figure, tiles = show(pair_tiles), []
    for score in (0.9, 0.85, 0.8, 0.75, 0.7):
        figure.drag("patient B", 1, score)
        tiles.append(24 * figure.numbers["auc"])
    assert tiles == approx([16, 16, 16, 16.5, 17])
    for score in (0.5, 0.45, 0.4):  # past F, who is healthy too
        figure.drag("patient B", 1, score)
        assert (figure.state["B"], figure.numbers["auc"]) == (score, 19 / 24)


def test_a_tie_counts_half(show):
    numbers = show(pair_tiles, "tie").numbers
    assert (numbers["won"], numbers["tied"], numbers["auc"]) == (16, 1, 16.5 / 24)


def test_squeezing_keeps_the_area_until_everything_ties(show):
    assert show(pair_tiles, "squeezed").numbers["auc"] == 16 / 24
    numbers = show(pair_tiles, spread=0).numbers
    assert (numbers["tied"], numbers["auc"]) == (24, 0.5)


def test_reversing_gives_the_rest_of_the_square(show):
    numbers = show(pair_tiles, "reversed").numbers
    assert (numbers["won"], numbers["auc"]) == (8, 8 / 24)


def test_a_patient_follows_the_pointer_when_the_order_is_reversed(show):
    figure = show(pair_tiles, "reversed")
    figure.drag("patient J", 9, 0)
    assert figure.numbers["won"] == 8 + 6


def test_a_score_on_the_threshold_is_flagged(show):
    # Reversed, E scores 0.5 − (0.55 − 0.5), which a computer puts just under 0.45.
    on, under = (show(pair_tiles, spread=-1, threshold=t).numbers for t in (0.45, 0.4))
    assert on["accuracy"] == under["accuracy"] == 0.4


def test_a_perfect_order_is_accurate_only_at_a_suitable_threshold(show):
    figure = show(pair_tiles, "perfect")
    assert (figure.numbers["auc"], figure.numbers["accuracy"]) == (1, 0.8)
    figure.set(threshold=0.15)
    assert (figure.numbers["auc"], figure.numbers["accuracy"]) == (1, 1)


def test_rarity_ruins_the_precision_and_leaves_the_rates(show):
    common, rare = show(rare_positives).numbers, show(rare_positives, "rare").numbers
    for name, value in {"recall": 0.9, "fpr": 0.1, "auc": 0.965}.items():
        assert common[name] == rare[name] == approx(value, abs=5e-4)
    assert (common["precision"], rare["precision"]) == approx((0.9, 0.083), abs=5e-4)


def test_a_strict_threshold_buys_precision_with_recall(show):
    numbers = show(rare_positives, "strict").numbers
    assert (numbers["precision"], numbers["fpr"]) == approx((0.605, 0.003), abs=5e-4)
    assert numbers["recall"] < 0.5


def test_at_one_in_a_thousand_there_are_over_a_hundred_false_alarms_to_a_real_one(show):
    numbers = show(rare_positives, "rarer").numbers
    assert 1 / numbers["precision"] - 1 > 100
    assert numbers["auc"] == approx(0.965, abs=5e-4)


@pytest.mark.parametrize("threshold", [-4, 0, 4])
def test_a_useless_test_has_the_prevalence_as_its_precision(show, threshold):
    figure = show(rare_positives, "useless")
    figure.set(threshold=threshold)
    assert (figure.numbers["precision"], figure.numbers["auc"]) == approx((0.9, 0.5))


@pytest.mark.parametrize("gap", [1, 5])
def test_the_auc_on_show_is_the_area_under_the_curve(show, gap):
    area, _error = integrate.quad(lambda t: stats.norm.sf(t, gap) * stats.norm.pdf(t), -10, 10)
    assert show(rare_positives, gap=gap).numbers["auc"] == approx(area)
