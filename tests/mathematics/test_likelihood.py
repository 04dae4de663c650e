import mpmath
import numpy as np
import pytest
import statsmodels.api as sm
from hypothesis import given
from hypothesis import strategies as st
from pytest import approx
from scipy import optimize, stats

from course_lib import datasets, likelihood

seeds = st.integers(0, 2**32 - 1)
surveys = st.integers(1, 2000).flatmap(lambda n: st.tuples(st.integers(0, n), st.just(n)))
FITS = [likelihood.fit_gaussian, likelihood.fit_laplace]


@pytest.mark.parametrize(("k", "n", "theta"), [(117, 400, 0.2925), (0, 7, 0), (7, 7, 1)])
def test_the_estimate_is_the_share(k, n, theta):
    assert likelihood.bernoulli_mle(k, n) == theta


@given(surveys)
def test_the_log_likelihood_is_scipys_and_peaks_at_the_estimate(survey):
    k, n = survey
    thetas, answers = np.linspace(0, 1, 51), np.arange(n) < k
    found = likelihood.bernoulli_log_likelihood(thetas, k, n)
    assert found == approx(stats.bernoulli.logpmf(answers, thetas[:, None]).sum(axis=1))
    peak = likelihood.bernoulli_log_likelihood(likelihood.bernoulli_mle(k, n), k, n)
    assert found.max() <= peak + 1e-9


@pytest.mark.filterwarnings("error")
def test_certainty_explains_a_unanimous_survey_and_no_other():
    at_the_ends = [likelihood.bernoulli_log_likelihood([0, 1], k, 5).tolist() for k in (0, 2, 5)]
    assert at_the_ends == [[0, -np.inf], [-np.inf, -np.inf], [-np.inf, 0]]


def test_the_product_underflows_where_its_exact_value_rounds_to_zero():
    def peak(n):
        k = round(0.2925 * n)
        exact = (mpmath.mpf(k) / n) ** k * (mpmath.mpf(n - k) / n) ** (n - k)
        return likelihood.raw_product(k / n, k, n), exact

    assert peak(400)[0] == approx(float(peak(400)[1]), rel=1e-12, abs=0)
    sizes = range(1100, 1400)
    lost = [n for n in sizes if peak(n)[0] == 0]
    assert lost == [n for n in sizes if peak(n)[1] < mpmath.mpf(2) ** -1075]
    assert lost[0] == 1233


@given(st.integers(1, 2000))
def test_the_counts_follow_the_binomial_law(n):
    thetas = np.array([0, 0.01, 0.2925, 1])
    oracle = stats.binom.pmf(np.arange(n + 1), n, thetas[:, None])
    np.testing.assert_allclose(likelihood.count_probabilities(thetas, n), oracle, 1e-8, 1e-200)


@given(surveys)
def test_the_interval_ends_at_half_height_or_at_the_edge(survey):
    k, n = survey
    low, high = likelihood.half_height_interval(k, n)
    assert low <= k / n <= high
    shares = stats.binom.pmf(k, n, [low, high]) / stats.binom.pmf(k, n, k / n)
    assert shares == approx([0.5 if k > 0 else 1, 0.5 if k < n else 1])


@pytest.mark.parametrize("n", [400, 1600, 40_000])
def test_the_width_follows_the_lessons_formula(n):
    width = np.ptp(likelihood.half_height_interval(117 * n // 400, n))
    assert width == approx(2 * np.sqrt(2 * np.log(2) * 0.2925 * 0.7075 / n), rel=1e-3)


@given(st.floats(-1e3, 1e3), st.floats(1e-3, 1e3))
def test_the_densities_are_scipys(r, scale):
    assert likelihood.gaussian_log_density(r, scale) == approx(stats.norm.logpdf(r, scale=scale))
    near = np.clip(r, -500 * scale, 500 * scale)  # SciPy's Laplace underflows beyond
    oracle = stats.laplace.logpdf(near, scale=scale)
    assert likelihood.laplace_log_density(near, scale) == approx(oracle)


def test_the_stack_loss_fits_are_statsmodels():
    plant = datasets.load("stack_loss")
    X, y = plant.drop(columns="stack_loss"), plant["stack_loss"]
    gaussian, oracle = likelihood.fit_gaussian(X, y), sm.OLS(y, sm.add_constant(X)).fit()
    assert [gaussian.intercept, *gaussian.coef] == approx(oracle.params.tolist())
    assert (gaussian.scale**2, gaussian.log_likelihood) == approx((oracle.ssr / 21, oracle.llf))
    laplace, oracle = likelihood.fit_laplace(X, y), sm.QuantReg(y, sm.add_constant(X)).fit()
    assert [laplace.intercept, *laplace.coef] == approx(oracle.params.tolist(), abs=1e-3)


@pytest.mark.parametrize(("fit", "law"), [(FITS[0], stats.norm), (FITS[1], stats.laplace)])
@pytest.mark.parametrize("seed", range(3))
def test_no_search_finds_a_likelier_fit(fit, law, seed):
    x, y = np.random.default_rng(seed).standard_t(3, size=(2, 11))

    def cost(p):
        return -law.logpdf(y, p[0] + p[1] * x, np.exp(p[2])).sum()

    found = fit(x, y)
    assert -cost([found.intercept, *found.coef, np.log(found.scale)]) == approx(
        found.log_likelihood
    )
    searched = -optimize.minimize(cost, [0.5, 0.5, 0.5], method="Nelder-Mead").fun
    assert found.log_likelihood - 0.05 < searched <= found.log_likelihood + 1e-9


@given(seeds, st.floats(-3, 3))
def test_each_slope_gets_its_best_intercept_and_scale(seed, slope):
    x, y = np.random.default_rng(seed).normal(size=(2, 9))
    rest = y - slope * x
    oracle = [law.logpdf(rest, *law.fit(rest)).sum() for law in (stats.norm, stats.laplace)]
    assert np.ravel(likelihood.best_by_slope(x, y, [slope])) == approx(oracle)


@pytest.mark.parametrize("fit", FITS)
@given(seeds, st.integers(1, 3), st.sampled_from([1e-6, 1, 1e6]))
def test_an_exact_fit_has_no_likeliest_scale_but_a_close_one_has(fit, seed, m, unit):
    rng = np.random.default_rng(seed)
    X = rng.normal(size=(8, m))
    y = unit * (X @ rng.normal(size=m) + rng.normal())
    with pytest.raises(ValueError, match=r"^y is fitted exactly"):
        fit(X, y)
    assert 1e-11 < fit(X, y / unit + 1e-9 * rng.normal(size=8)).scale < 1e-8


@pytest.mark.parametrize(
    ("function", "arguments", "cause"),
    [
        (likelihood.bernoulli_mle, (5, 4), "successes cannot exceed trials"),
        (likelihood.bernoulli_mle, (-1, 4), "successes must be a whole number"),
        (likelihood.bernoulli_mle, (0.3, 4), "successes must be a whole number"),
        (likelihood.bernoulli_mle, (np.nan, 4), "successes must be a whole number"),
        (likelihood.bernoulli_mle, (0, 0), "trials must be a whole number, 1 or more"),
        (likelihood.bernoulli_log_likelihood, (1.1, 1, 4), "theta is a probability"),
        (likelihood.raw_product, (np.nan, 1, 4), "theta contains NaN"),
        (likelihood.count_probabilities, (-0.1, 4), "theta is a probability"),
        (likelihood.half_height_interval, (5, 4), "successes cannot exceed trials"),
        (likelihood.gaussian_log_density, (1, 0), "sigma must be a finite number above 0"),
        (likelihood.laplace_log_density, (1, -1), "b must be a finite number above 0"),
        (likelihood.fit_gaussian, ([1, 2, 3], [1, 2]), "y has length 2"),
        (likelihood.fit_laplace, ([1, 2, np.inf], [1, 2, 4]), "X contains infinity"),
        (likelihood.best_by_slope, ([1, 2, 3], [1, 2], [0]), "y has length 2, but x"),
    ],
)
def test_bad_input_is_refused_by_name(function, arguments, cause):
    with pytest.raises(ValueError, match=f"^{cause}"):
        function(*arguments)
