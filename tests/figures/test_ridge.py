"""Chapter 5's figures show what its text says that they show."""

import numpy as np
import pytest
from numpy.testing import assert_allclose
from pytest import approx

from course_lib.figures.ridge import cloud, path, risk, shrinking_path, trade_off, weight_cloud


def slopes(unit, lam):
    """The price of a square metre of balcony, for each line of the right-hand panel."""
    return np.diff(risk._prices(unit, False, lam))[:, 0] / np.ptp(risk.BALCONIES)


def test_most_of_the_damage_comes_late(show):
    numbers = show(weight_cloud, "strong").numbers
    assert numbers["eigenvalues"] == approx((1.9, 0.1))
    assert numbers["inflation"] == approx(5.3, abs=0.05)


def test_the_weights_swing_while_a_typical_prediction_holds(show):
    before, after = show(weight_cloud).numbers, show(weight_cloud, "balcony").numbers
    assert after["inflation"] == approx(50, abs=0.5)
    assert after["chosen"][0] > 0 > after["chosen"][1]
    misses = [round(numbers[flat]) for flat in ("typical", "odd") for numbers in (before, after)]
    assert misses == [13, 11, 13, 105]


def test_the_cloud_is_as_inflated_as_the_formula_says_and_half_has_opposite_signs():
    calm, wild = (cloud._surveys(rho)[1].coef for rho in (0, 0.99))
    assert_allclose(wild.var(axis=0) / calm.var(axis=0), 50, rtol=0.2)
    assert np.mean(wild.prod(axis=1) < 0) == approx(0.5, abs=0.06)


def test_identical_features_price_only_the_typical_flat(show):
    numbers = show(weight_cloud, "identical").numbers
    assert numbers["chosen"] is None and np.isnan(numbers["odd"])
    assert round(numbers["typical"]) == 11


def test_the_second_weight_crosses_zero(show):
    figure = show(shrinking_path, "crossing")
    assert figure.state["lam"] == approx(0.19 / 1.7, abs=5e-4)
    assert figure.numbers["ridge"][1] == approx(0, abs=0.005)
    assert show(shrinking_path).numbers["ridge"][1] < 0


def test_and_then_grows(show):
    numbers = show(shrinking_path, "grows").numbers
    assert numbers["ridge"][1] == approx(0.47, abs=0.005)
    assert (numbers["strong"], numbers["weak"]) == approx((0.63, 0.08), abs=0.005)


@pytest.mark.parametrize("optimum", [(3, -1), (-1.5, 2), (3.5, 0), (0.5, 2)])
def test_the_length_only_ever_falls(show, optimum):
    figure = show(shrinking_path, "crushed")
    figure.drag("least-squares weights", *optimum)
    assert figure.numbers["ols"] == approx(optimum)
    assert figure.numbers["length"] < 0.05
    assert np.all(np.diff(np.hypot(*path._path(*optimum).T)) < 0)


def test_weights_that_agree_shrink_along_a_straight_line(show):
    numbers = show(shrinking_path, "agreeing").numbers
    assert numbers["ridge"] == approx((1.5 * numbers["strong"],) * 2)


def test_the_best_penalty_beats_least_squares(show):
    figure = show(trade_off, "best")
    numbers, lam = figure.numbers, figure.state["lam"]
    assert [round(numbers[name]) for name in ("ols", "total", "bias2")] == [160, 115, 7]
    assert numbers["total"] == risk._risk("m2", False).total.min()
    assert lam == approx(450, abs=5)
    assert slopes("m2", 0).min() < 0 < slopes("m2", lam).min()
    assert slopes("m2", 0).mean() == approx(1, abs=0.2)
    assert 1.5 < slopes("m2", lam).mean() < 2


def test_too_much_is_worse_and_underprices_a_large_flat(show):
    figure = show(trade_off, "heavy")
    assert figure.numbers["total"] > 1.3 * figure.numbers["ols"]
    assert np.all(risk._prices("m2", False, figure.state["lam"])[:, 0] < 50 + 4 * 90)


def test_units_move_ridge_and_not_least_squares(show):
    figure = show(trade_off, "feet")
    lam = figure.state["lam"]
    assert round(figure.numbers["total"]) == 144
    assert slopes("ft2", lam).mean() > 1.5 * slopes("m2", lam).mean()
    assert_allclose(slopes("ha", lam), 0, atol=1e-4)
    for unit in ("ft2", "ha"):
        assert_allclose(risk._prices(unit, False, 0), risk._prices("m2", False, 0))


@pytest.mark.parametrize("unit", ["m2", "ha"])
def test_standardised_features_have_no_units(show, unit):
    figure = show(trade_off, "standardised")
    numbers, lam = figure.numbers, figure.state["lam"]
    assert numbers["total"] == risk._risk("ft2", True).total.min()
    assert lam == 1
    figure.set(unit=unit)
    assert figure.numbers == approx(numbers)
    assert_allclose(risk._prices(unit, True, lam), risk._prices("ft2", True, lam))
