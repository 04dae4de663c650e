"""Chapter 4's exercises accept any right answer, and name the usual wrong ones."""

import numpy as np
import pytest
from pytest import approx
from sklearn.linear_model import LinearRegression

from course_lib import bias_variance, exercises
from course_lib.exercises.chapters import bias_variance as chapter


def test_with_no_noise_every_simulated_fit_is_scikit_learns():
    for X, truth, _sigma, _repeats, seed in chapter.SIMULATE_FITS.cases(np.random.default_rng(0)):
        oracle = LinearRegression(fit_intercept=False).fit(X, truth).predict(X)
        assert chapter.simulate_fits(X, truth, 0, 2, seed) == approx(np.tile(oracle, (2, 1)))


def test_the_three_solutions_together_measure_the_exact_decomposition():
    X = np.vander(chapter.INPUTS, 3)
    fits = chapter.simulate_fits(X, chapter.WAVE, 0.3, 4000, 0)
    exact = bias_variance.expected(2, x=chapter.INPUTS)
    assert chapter.squared_bias(fits, None, chapter.WAVE) == approx(exact.bias2.mean(), rel=0.01)
    assert chapter.fit_variance(fits) == approx(exact.variance.mean(), rel=0.05)


def test_bias_and_variance_add_up_to_the_mean_squared_miss_on_every_case():
    for fits, Y, truth in chapter.SQUARED_BIAS.cases(np.random.default_rng(0)):
        parts = chapter.squared_bias(fits, Y, truth) + chapter.fit_variance(fits)
        assert parts == approx(np.mean((fits - truth) ** 2))


def by_columns(X, truth, sigma, repeats, seed):
    Y = truth[:, None] + np.random.default_rng(seed).normal(0, sigma, (len(X), repeats))
    return (X @ np.linalg.solve(X.T @ X, X.T @ Y)).T


def looping(targets):
    """A student's loop, whose training set is targets(truth, sigma, seed, repeat)."""

    def simulate_fits(X, truth, sigma, repeats, seed):
        H = X @ np.linalg.inv(X.T @ X) @ X.T
        return [list(H @ targets(truth, sigma, seed, i)) for i in range(repeats)]

    return simulate_fits


def bias_by_loops(fits, Y, truth):
    return sum((sum(fits[:, i]) / len(fits) - f) ** 2 for i, f in enumerate(truth)) / len(truth)


@pytest.mark.parametrize(
    ("name", "function"),
    [
        ("simulate_fits", by_columns),
        ("simulate_fits", looping(lambda f, sd, s, i: np.random.default_rng([s, i]).normal(f, sd))),
        ("squared_bias", bias_by_loops),
        ("squared_bias", lambda F, Y, f: np.mean((F - f) ** 2) - F.var(axis=0).mean()),
        ("fit_variance", lambda F: sum(np.var(column) for column in F.T) / F.shape[1]),
        ("fit_variance", lambda F: np.mean(F**2) - np.mean(F.mean(axis=0) ** 2)),
    ],
)
def test_other_right_answers_pass(name, function):
    result = exercises.check(name, function)
    assert result.passed, result.message


def test_a_right_simulation_passes_whatever_its_luck():
    for *arguments, _seed in chapter.SIMULATE_FITS.cases(np.random.default_rng(0)):
        for seed in range(200):
            assert chapter.SIMULATE_FITS.accepts(by_columns(*arguments, seed), *arguments, seed)


def test_fits_that_scatter_rightly_about_the_wrong_curve_fail():
    def shifted(X, truth, sigma, repeats, seed):
        return by_columns(X, truth + sigma / 2, sigma, repeats, seed)

    assert not exercises.check("simulate_fits", shifted).passed


@pytest.mark.parametrize(
    ("name", "mistake", "function"),
    [
        (
            "simulate_fits",
            "generator reset",
            looping(lambda f, sd, seed, i: np.random.default_rng(seed).normal(f, sd)),
        ),
        (
            "simulate_fits",
            "generator reset",
            looping(lambda f, sd, seed, i: np.random.RandomState(42).normal(f, sd)),
        ),
        (
            "simulate_fits",
            "one error for all",
            looping(lambda f, sd, seed, i: f + np.random.default_rng(i).normal(0, sd)),
        ),
        (
            "simulate_fits",
            "variance for SD",
            looping(lambda f, sd, seed, i: np.random.default_rng(i).normal(f, sd**2)),
        ),
        ("simulate_fits", "transposed", lambda *arguments: by_columns(*arguments).T),
        ("squared_bias", "averaged before squaring", lambda F, Y, f: (F.mean(0) - f).mean() ** 2),
        ("squared_bias", "noisy targets", lambda F, Y, f: ((Y - F.mean(0)) ** 2).mean()),
        ("squared_bias", "noisy targets", lambda F, Y, f: ((F - Y).mean(0) ** 2).mean()),
        ("fit_variance", "wrong axis", lambda F: np.mean([np.var(row) for row in F])),
        ("fit_variance", "standard deviation", lambda F: np.mean(np.std(F, axis=0))),
    ],
)
def test_the_usual_mistakes_are_named(name, mistake, function):
    assert exercises.check(name, function).mistake == mistake
