"""The calibration table, against scikit-learn and against cases whose answer is known."""

import numpy as np
import pytest
from pytest import approx
from sklearn.calibration import calibration_curve

from course_lib import calibration


@pytest.mark.parametrize("bins", [1, 5, 10, 200])
def test_it_agrees_with_scikit_learn(bins):
    rng = np.random.default_rng(bins)
    p = rng.beta(0.5, 0.5, 100)
    y = rng.random(100) < p
    table = calibration.table(y, p, bins)
    observed, predicted = calibration_curve(y, p, n_bins=bins)
    assert table.observed == approx(observed)
    assert table.predicted == approx(predicted)
    assert table.count.sum() == 100


def test_edges_go_down_and_empty_bins_are_left_out():
    table = calibration.table(["no", "yes", "no", "yes"], [0, 0.2, 0.6, 1])
    assert table.count.tolist() == [2, 1, 1]
    assert table.predicted == approx([0.1, 0.6, 1])
    assert table.observed == approx([0.5, 0, 1])


def test_it_tells_true_probabilities_from_overconfident_ones():
    rng = np.random.default_rng(0)
    p = rng.random(50_000)
    y = rng.random(len(p)) < p
    true, bold = calibration.table(y, p), calibration.table(y, p**3 / (p**3 + (1 - p) ** 3))
    assert true.observed == approx(true.predicted, abs=0.02)
    assert bold.predicted[-1] - bold.observed[-1] > 0.1


@pytest.mark.parametrize(
    ("y", "p", "bins", "message"),
    [
        ([0, 1], [-0.1, 0.5], 5, "probabilities must lie between 0 and 1"),
        ([0, 1], [0.5, 1.1], 5, "probabilities must lie between 0 and 1"),
        ([0, 1], [0.5, np.nan], 5, "probabilities contains NaN"),
        ([0, 1, 1], [0.5, 0.5], 5, "y has length 3, but probabilities has length 2"),
        ([1, 1], [0.5, 0.5], 5, "y has a single class"),
        ([0, 1], [0.5, 0.5], 0, "bins must be a whole number"),
    ],
)
def test_bad_input_is_named(y, p, bins, message):
    with pytest.raises(ValueError, match=message):
        calibration.table(y, p, bins)
