"""The simulation agrees with refitting, with closed forms and with exact arithmetic."""

import mpmath
import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st
from pytest import approx
from sklearn.linear_model import Ridge

from course_lib import ols, ridge
from course_lib.bias_variance import expected, simulate, smoother, truth
from course_lib.datasets import bishop

# Bishop, Pattern Recognition and Machine Learning (2006), table 1.1.
TABLE = {
    0: [0.19],
    1: [0.82, -1.27],
    3: [0.31, 7.99, -25.43, 17.37],
    9: [
        *(0.35, 232.37, -5321.83, 48568.31, -231639.30),
        *(640042.26, -1061800.52, 1042400.18, -557682.99, 125201.43),
    ],
}


def powers(x, degree):
    return np.asarray(x)[:, None] ** np.arange(1, degree + 1)


def exact_smoother(inputs, x, degree, lam):
    """The normal equations in 150 digits; a vanishing λ stands for the shortest solution."""
    with mpmath.workdps(150):
        X, new = (
            mpmath.matrix([[mpmath.mpf(v) ** j for j in range(degree + 1)] for v in values])
            for values in (inputs.tolist(), x.tolist())
        )
        penalty = mpmath.diag([0] + [lam or mpmath.mpf(10) ** -80] * degree)
        return np.array((new * (X.T * X + penalty) ** -1 * X.T).tolist(), dtype=float)


@pytest.mark.parametrize("degree", TABLE)
def test_bishops_table_reproduces(degree):
    x, y = bishop.curve()
    predictions = smoother(x, np.linspace(0, 1, 40), degree) @ y
    weights = np.polynomial.polynomial.polyfit(np.linspace(0, 1, 40), predictions, degree)
    assert weights == approx(TABLE[degree], rel=1e-6, abs=0.005)
    if degree:
        fit = ols.fit(powers(x, degree), y)
        assert [fit.intercept, *fit.coef] == approx(TABLE[degree], rel=1e-6, abs=0.005)


@pytest.mark.parametrize(
    ("degree", "n", "lam", "tolerance"),
    [
        (9, 10, 0, 1e-12),
        (15, 16, 0, 1e-11),
        (20, 40, 0, 1e-12),
        (29, 30, 0, 1e-7),
        (9, 10, 1e-12, 1e-8),
        (25, 12, 1e-8, 1e-9),
        (10, 10, 0, 1e-8),
        (20, 10, 0, 1e-8),
        (15, 15, 0, 1e-4),
    ],
)
def test_high_degrees_are_accurate(degree, n, lam, tolerance):
    inputs, x = np.linspace(0, 1, n), np.array([0.013, 0.25, 0.48, 0.99])
    exact = exact_smoother(inputs, x, degree, lam)
    miss = np.linalg.norm(smoother(inputs, x, degree, lam) - exact, axis=1)
    assert np.all(miss < tolerance * np.linalg.norm(exact, axis=1))


@given(st.integers(1, 14), st.integers(1, 10), st.sampled_from([0, 1e-7, 1e-3, 1, 1e4]))
def test_it_equals_refitting_with_ridge(degree, n, lam):
    run = simulate(degree, n=n, repeats=3, lam=lam)
    for y, predictions in zip(run.targets, run.fits, strict=True):
        fit = ridge.fit(powers(run.inputs, degree), y, lam)
        assert predictions == approx(fit.predict(powers(run.x, degree)), abs=1e-6)


def test_lambda_is_scikit_learns_alpha():
    run = simulate(9, lam=0.01, repeats=5)
    oracle = Ridge(alpha=0.01).fit(powers(run.inputs, 9), run.targets.T)
    assert run.fits == approx(oracle.predict(powers(run.x, 9)).T, abs=1e-9)


@pytest.mark.parametrize(("degree", "lam"), [(0, 0), (0, 5), (9, 1e14)])
def test_with_the_intercept_alone_the_fit_is_the_mean(degree, lam):
    run = simulate(degree, n=8, lam=lam, repeats=4)
    assert run.fits == approx(np.tile(run.targets.mean(axis=1)[:, None], len(run.x)))
    exact = expected(degree, n=8, sigma=2, lam=lam)
    assert exact.variance == approx(4 / 8)
    assert exact.bias2 == approx(np.sin(2 * np.pi * exact.x) ** 2, abs=1e-9)


def test_the_variance_of_a_line_has_the_textbook_form():
    exact, inputs = expected(1, n=7, sigma=0.5), np.linspace(0, 1, 7)
    leverage = 1 / 7 + (exact.x - 0.5) ** 2 / np.sum((inputs - 0.5) ** 2)
    assert exact.variance == approx(0.25 * leverage)


@given(st.integers(0, 14), st.integers(1, 12))
def test_at_the_inputs_the_variance_averages_sigma_squared_p_over_n(degree, n):
    exact = expected(degree, n=n, sigma=2, x=np.linspace(0, 1, n))
    assert exact.variance.mean() == approx(4 * min(degree + 1, n) / n)


@pytest.mark.parametrize(("degree", "lam"), [(0, 0), (1, 0), (3, 0), (9, 0), (9, 1e-3), (12, 0)])
def test_the_simulation_is_within_sampling_error_of_the_closed_forms(degree, lam):
    repeats = 20_000
    run, exact = simulate(degree, lam=lam, repeats=repeats), expected(degree, lam=lam)
    margin = 4.5 * np.sqrt(exact.variance / repeats)
    assert np.all(np.abs(run.mean - exact.mean) < margin)
    assert np.all(np.abs(np.sqrt(run.bias2) - np.sqrt(exact.bias2)) < margin)
    assert run.variance == approx(exact.variance, rel=4.5 * np.sqrt(2 / repeats))
    assert run.error == approx(exact.error, rel=4.5 * np.sqrt(2 / repeats))
    assert run.noise == exact.noise == approx(0.09)


def test_the_error_is_measured_on_fresh_noise():
    run = simulate(9, x=np.linspace(0, 1, 10))
    assert run.fits == approx(run.targets)  # so the training noise would give no error at all
    assert run.error == approx(2 * 0.09, rel=0.15)
    assert np.abs(run.error - run.bias2 - run.variance - run.noise).min() > 1e-6


def test_without_noise_only_the_bias_is_left():
    run = simulate(3, sigma=0)
    assert run.variance == approx(0, abs=1e-20)
    assert run.error == approx(expected(3).bias2)


def test_a_seed_fixes_the_training_sets_whatever_else_changes():
    first = simulate(3, repeats=5, seed=1)
    assert np.array_equal(first.error, simulate(3, repeats=5, seed=1).error)
    assert np.array_equal(first.targets, simulate(9, repeats=50, seed=1, x=[0.5]).targets[:5])
    assert not np.allclose(first.targets, simulate(3, repeats=5, seed=2).targets)


def test_inputs_may_repeat_and_lie_anywhere():
    inputs, y = pd.Series([2001, 2001, 2003, 2007]), np.array([1.0, 3.0, 5.0, 4.0])
    assert smoother(inputs, [2001, 2003, 2007], 2) @ y == approx([2, 5, 4])
    assert smoother([0, 0, 1, 1], [0, 1], 5) @ y == approx([2, 4.5])
    assert truth([0.25, 0.75]) == approx([1, -1])


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"degree": -1}, "degree must"),
        ({"degree": 2.5}, "degree must"),
        ({"degree": 30, "n": 30}, "degree 30 is too high"),
        ({"degree": 79, "n": 80}, "degree 79 is too high"),
        ({"n": 0}, "n must"),
        ({"sigma": -1}, "sigma must"),
        ({"sigma": np.nan}, "sigma must"),
        ({"repeats": 1}, "repeats must"),
        ({"lam": -1}, "lam must"),
        ({"seed": -1}, "seed must"),
        ({"x": [np.nan]}, "x contains NaN"),
    ],
)
def test_bad_input_is_named(arguments, message):
    with pytest.raises(ValueError, match=f"^{message}"):
        simulate(**{"degree": 3} | arguments)
