"""Chapter 13's figures: on the penguins, as the lesson describes them, and on awkward tables."""

from functools import partial

import numpy as np
import pandas as pd
import pytest
from matplotlib.backends.backend_agg import FigureCanvasAgg
from sklearn import metrics as oracle

from course_lib import datasets
from course_lib.figures.your_data import residuals, ridge_path, threshold
from course_lib.live import theme
from course_lib.own_data import analysis, choice, columns


def fitted(table, route, target):
    return analysis.analyse(choice.choose(table, columns.describe(table), route, target))


def invented(n, m=2, scale=1.0, offset=0.0, noise=1.0, rate=0.5):
    rng = np.random.default_rng(0)
    X = rng.normal(size=(n, m))
    table = pd.DataFrame(X, columns=["<b>$x$", "身高", *map(str, range(m))][:m])
    y = X[:, 0] + noise * rng.normal(size=n)
    number = fitted(table.assign(价格=offset + scale * y), "number", "价格")
    kind = np.where(y > np.quantile(y, 1 - rate), "是", "否")
    return number, fitted(table.assign(类=kind), "classes", "类")


def test_the_band_holds_the_share_that_it_says(show):
    result = analysis.regress(analysis.example("number"))
    sizes = np.abs(result.choice.y[result.rows] - result.held_out)
    assert np.mean(sizes <= show(residuals, "typical").numbers["reach"]) == 0.5
    assert show(residuals, "worst").numbers["reach"] == sizes.max()


def test_the_penguins_residuals_bend_because_three_species_share_one_fit():
    def thirds(table):
        result = fitted(table, "number", "body_mass_g")
        missed = (result.choice.y[result.rows] - result.held_out)[result.held_out.argsort()]
        return np.array([part.mean() for part in np.array_split(missed, 3)])

    penguins = datasets.load("penguins")
    low, middle, high = thirds(penguins)
    assert min(low, high) > 0 > middle
    by_species = thirds(pd.get_dummies(penguins, columns=["species"]))
    assert np.ptp(by_species) < np.ptp([low, middle, high]) / 2


def test_the_penguins_need_no_penalty(show):
    best = show(ridge_path, "best")
    assert best.state["lam"] == 1e-4 and "gains less than 1%" in best.frame.readout.note


def test_a_huge_penalty_gives_the_baseline(show):
    numbers = show(ridge_path, "crushed").numbers
    assert numbers["validated"] == pytest.approx(numbers["baseline"], rel=0.01)
    assert abs(numbers["weight"]) < 0.01 * show(ridge_path, "best").numbers["weight"]


def test_the_weight_of_bill_depth_changes_sign(show):
    figure = show(ridge_path)
    figure.controls["feature"].label = "bill_depth_mm"
    assert figure.numbers["weight"] < 0
    figure.set(lam=1e-4)
    assert figure.numbers["weight"] > 0


def test_with_many_features_the_note_reports_ridges_gain(show):
    figure = show(partial(ridge_path, invented(60, 35, noise=0.5)[0]), "best")
    assert "below least squares" in figure.frame.readout.note


def test_each_threshold_preset_pays_for_what_it_gains(show):
    usual = show(threshold).numbers
    found, calm = show(threshold, "found").numbers, show(threshold, "calm").numbers
    assert found["recall"] >= 0.95 and found["precision"] < usual["precision"]
    assert calm["fpr"] <= 0.05 and calm["recall"] < usual["recall"]


def test_a_long_table_is_thinned_in_the_picture_alone_and_says_so(show):
    number, classes = invented(30_000, rate=0.002)
    dots = show(partial(residuals, number), "worst")
    assert "use all 24,000" in dots.frame.readout.note and len(dots.frame.layer) < 60_000
    assert dots.numbers["reach"] == np.abs(number.choice.y[number.rows] - number.held_out).max()
    curve = show(partial(threshold, classes), "found")
    y, flagged = classes.choice.y, classes.held_out >= curve.state["cut"]
    assert 0 < curve.state["cut"] < 0.01 and len(curve.picture.background) < 150_000
    assert curve.numbers["precision"] == pytest.approx(oracle.precision_score(y, flagged))
    assert curve.numbers["auc"] == pytest.approx(oracle.roc_auc_score(y, classes.held_out))


@pytest.mark.parametrize(
    "settings",
    [
        {"n": 10},
        {"n": 20, "m": 50},
        {"n": 40, "m": 1, "noise": 0},
        {"n": 40, "scale": 1e-20},
        {"n": 40, "scale": 3e4},
        {"n": 40, "scale": 1e12},
        {"n": 40, "offset": 1e9},
    ],
    ids=str,
)
def test_an_awkward_table_draws_whole_and_its_names_stay_out_of_the_picture(
    show, tmp_path, settings
):
    number, classes = invented(**settings)
    for build, result in [(residuals, number), (ridge_path, number), (threshold, classes)]:
        figure = show(partial(build, result))
        for preset in figure.presets:
            figure.apply(preset)
            assert "nan" not in figure.frame.layer
        figure.save(tmp_path / "figure.svg")  # a missing glyph would warn
        assert "$x$" not in (tmp_path / "figure.svg").read_text(encoding="utf-8")
        page = figure.picture.figure
        with theme.applied():
            box = page.get_tightbbox(FigureCanvasAgg(page).get_renderer())
        assert box.x0 > -0.02 and box.x1 < theme.SIZE[0] + 0.02


def test_an_undefined_precision_is_explained(show):
    figure = show(threshold, cut=1)
    assert figure.numbers["precision"] is None and "0/0" in figure.frame.readout.note
