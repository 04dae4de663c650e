"""Chapter 6's figures show what its text says that they show."""

import numpy as np
from numpy.testing import assert_allclose
from pytest import approx

from course_lib.figures.validation import (
    contest,
    curves,
    leak,
    leakage,
    learning_curves,
    penalty_curve,
    reshuffle,
)

NOISE = 0.09


def test_the_holdout_winner_keeps_changing(show):
    assert show(reshuffle).numbers["winners"] == 1
    numbers = show(reshuffle, "holdout").numbers
    assert (numbers["winners"], numbers["winner"]) == (6, 2)
    assert contest._scores("each")[0, 1] > 3 * numbers["score"]  # those six judges flatter it


def test_five_folds_are_steadier_except_where_they_extrapolate(show):
    assert show(reshuffle, "folds").numbers["winner"] == 3
    scores = contest._scores("folds")
    assert np.sum(scores.argmin(axis=1) + 1 == 3) == 16
    worst = contest._splits("folds", int(scores[:, -1].argmax()))
    assert any({0, 1} <= set(held) or {28, 29} <= set(held) for _, held in worst)
    assert scores[:, -1].std() > 10 * scores[:, 2].std()


def test_leave_one_out_is_steady_but_not_exact(show):
    numbers = show(reshuffle, "each").numbers
    assert numbers == {"winner": 3, "winners": 1, "score": approx(0.075, abs=5e-4)}
    assert np.mean((contest.TARGETS - np.sin(2 * np.pi * contest.INPUTS)) ** 2) < 0.8 * NOISE
    _, rows, _, guesses = contest._winner("each", 0)
    assert np.mean((contest.TARGETS[rows] - guesses) ** 2) == approx(numbers["score"])


def test_every_winner_is_on_the_panel():
    for method in ("holdout", "folds", "each"):
        least = contest._scores(method).min(axis=1)
        assert least.min() > contest.LOWEST and least.max() < contest.HIGHEST


def test_a_penalty_rescues_degree_nine(show):
    wild, rescued = show(penalty_curve, "wild").numbers, show(penalty_curve, "rescued").numbers
    assert wild["training"] < 1e-6 and wild["validation"] > 1000
    assert [wild["new"], rescued["new"]] == approx([1.69, 0.15], abs=0.005)
    assert rescued["best"] == approx(10**-1.75)
    assert np.all(np.diff(curves._penalised(9, 0).training) > 0)


def test_degree_nine_can_underfit(show):
    numbers = show(penalty_curve, "heavy").numbers
    assert min(numbers["training"], numbers["new"]) > 3 * NOISE


def test_the_star_wanders_but_always_beats_no_penalty():
    runs = [curves._penalised(9, sample) for sample in range(curves.SAMPLES)]
    stars = [run.validation.argmin() for run in runs]
    assert np.ptp(curves.EXPONENTS[stars]) > 3
    assert all(run.new[star] < run.new[0] for run, star in zip(runs, stars, strict=True))
    assert sum(run.new.argmin() == star for run, star in zip(runs, stars, strict=True)) <= 2


def test_no_penalty_rescues_a_line():
    for sample in range(curves.SAMPLES):
        assert curves._penalised(1, sample).new.min() > 3 * NOISE


def test_the_measured_learning_curves_follow_the_formulas():
    share = 10 / np.array(curves.SIZES)
    training, fresh = curves._experiments(9)[0].mean(axis=1)
    assert_allclose([training, fresh], NOISE * np.array([1 - share, 1 + share]), atol=0.005)
    assert np.all(np.diff(training) > 0)


def test_more_data_help_a_flexible_model(show):
    few, many = show(learning_curves, "flexible").numbers, show(learning_curves, "helped").numbers
    assert few["fresh"] == approx(0.13, abs=0.005) and NOISE < many["fresh"] < 0.1
    assert [few["gap"], many["gap"]] == approx([few["formula"], many["formula"]], rel=0.1)


def test_a_lines_curves_meet_far_above_the_noise(show):
    numbers = show(learning_curves, "stiff").numbers
    assert [numbers["training"], numbers["fresh"]] == approx([0.29, 0.29], abs=0.005)
    assert show(learning_curves, "stiff", degree=3).numbers["fresh"] < NOISE + 0.01


def test_one_experiment_is_ragged(show):
    assert show(learning_curves, "once").numbers["training"] > NOISE
    training, fresh = curves._experiments(9)[0][:, 0]
    assert np.diff(training).min() < 0 < np.diff(fresh).max()


def test_selecting_before_splitting_finds_a_pattern_in_noise(show):
    assert show(leakage, "leaky").numbers == approx({"accuracy": 0.98, "mean": 0.97}, abs=0.005)
    means = [show(leakage, m=m).numbers["mean"] for m in leak.OFFERED]
    assert means[0] == approx(0.5, abs=0.02) and np.all(np.diff(means) > 0)


def test_selecting_inside_the_folds_finds_none(show):
    assert show(leakage, "honest").numbers == approx({"accuracy": 0.52, "mean": 0.5}, abs=0.01)
    accuracy = np.mean((leak._scores()["inside"] >= 0) == leak.POSITIVE, axis=-1)
    assert_allclose(accuracy.mean(axis=0), 0.5, atol=0.02)
    assert accuracy[:, -1].min() < 0.3 and accuracy[:, -1].max() > 0.65
