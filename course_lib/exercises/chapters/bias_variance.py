"""Chapter 4: collect the data again and again, then measure the bias and the variance."""

from collections.abc import Callable
from functools import lru_cache

import numpy as np

from course_lib import bias_variance
from course_lib.checks import Array
from course_lib.exercises.exercise import Cases, Exercise, Function, Mistake, View
from course_lib.i18n import N_
from course_lib.linear import with_ones

INPUTS = np.linspace(0, 1, 10)
WAVE = bias_variance.truth(INPUTS)
DEGREES = np.arange(10)
LUCK = 6  # standard errors: a right simulation strays this far about once in a billion times


def simulate_fits(
    X: np.ndarray, truth: np.ndarray, sigma: float, repeats: int, seed: int
) -> np.ndarray:
    """X (n, p), truth (n,), three numbers -> (repeats, n)"""
    rng = np.random.default_rng(seed)
    Y = truth + sigma * rng.normal(size=(repeats, len(truth)))
    weights = np.linalg.lstsq(X, Y.T, rcond=None)[0]  # a column for each training set
    return (X @ weights).T


def _experiments(rng: np.random.Generator) -> Cases:
    yield np.ones((2, 1)), np.array([1.0, 3.0]), 0.0, 2, 0
    yield with_ones([0, 1, 2]), np.array([0.0, 1.0, 4.0]), 0.5, 4, 1
    yield with_ones(rng.normal(size=(6, 2)).round(1)), rng.normal(size=6).round(1), 3.0, 500, 2
    yield with_ones(INPUTS), WAVE, 0.3, 500, 3


def _fitted(X: Array, Y: Array) -> Array:
    """The least-squares fitted values for each row of Y."""
    return Y @ X @ np.linalg.pinv(X)


def _noise(repeats: int, n: int, seed: int) -> Array:
    return np.random.default_rng(seed).normal(size=(repeats, n))


def _are_fits(fits: Array, X: Array, repeats: int) -> bool:
    return fits.shape == (repeats, len(X)) and np.allclose(fits, _fitted(X, fits), atol=1e-6)


def _is_noise(errors: Array, sigma: float) -> bool:
    """Whether the rows (repeats, k) pass for fresh, uncorrelated errors of mean 0 and SD sigma."""
    if sigma == 0:
        return np.allclose(errors, 0, atol=1e-6)
    z, (repeats, k) = errors / sigma, errors.shape
    return bool(
        len(np.unique(z.round(9), axis=0)) == repeats
        and np.abs(z.mean(axis=0)).max() < LUCK / np.sqrt(repeats)
        and np.abs(z.T @ z / repeats - np.eye(k)).max()
        < LUCK * (np.sqrt(2 * repeats) + 1) / repeats
    )


def _is_simulation(
    fits: Array, X: Array, truth: Array, sigma: float, repeats: int, _seed: int
) -> bool:
    """Any random numbers will do: a fit keeps just the noise along X's orthonormal directions."""
    return _are_fits(fits, X, repeats) and _is_noise((fits - truth) @ np.linalg.qr(X)[0], sigma)


def _wrong_noise(name: str, words: str, used: Callable[[float], float]) -> Mistake:
    """The mistake of drawing errors whose SD is used(sigma)."""
    return Mistake(
        name,
        words,
        lambda X, truth, sigma, *rest: simulate_fits(X, truth, used(sigma), *rest),
        symptom=lambda fits, X, truth, sigma, *rest: _is_simulation(
            fits, X, truth, used(sigma), *rest
        ),
    )


SIMULATE_FITS = Exercise(
    simulate_fits,
    _experiments,
    hints=(
        N_(
            "Make the generator once. Then, for each repeat: draw n errors, add them, fit, predict."
        ),
        N_("np.linalg.lstsq(X, y, rcond=None)[0] is the weights w. The fitted values are X @ w."),
    ),
    mistakes=[
        _wrong_noise(
            "no noise",
            N_("Every row is the fit to the truth itself. Each training set needs its own noise."),
            lambda _sigma: 0,
        ),
        Mistake(
            "generator reset",
            N_(
                "Every repeat has the same noise, so you have one training set many times over, "
                "and no variance. A generator made inside the loop starts again from its seed. "
                "Make it once, before the loop, and draw from it inside."
            ),
            lambda X, truth, sigma, repeats, seed: np.repeat(
                simulate_fits(X, truth, sigma, 1, seed), repeats, axis=0
            ),
            symptom=lambda fits, X, _truth, _sigma, repeats, _seed: (
                _are_fits(fits, X, repeats) and np.allclose(fits, fits[0])
            ),
        ),
        Mistake(
            "one error for all",
            N_(
                "All the points of a training set share one error, so the fit only moves up and "
                "down. Draw n errors for each set: look at the generator's size argument."
            ),
            lambda X, truth, sigma, repeats, seed: _fitted(
                X, truth + sigma * _noise(repeats, 1, seed)
            ),
            symptom=lambda fits, X, truth, _sigma, repeats, _seed: (
                _are_fits(fits, X, repeats)
                and np.allclose(np.ptp(fits - _fitted(X, truth), axis=1), 0, atol=1e-6)
            ),
        ),
        _wrong_noise(
            "variance for SD",
            N_("Your errors have an SD of σ². The generator's scale is the SD, not the variance."),
            lambda sigma: sigma**2,
        ),
        _wrong_noise(
            "sigma unused",
            N_("Your errors have an SD of 1, whatever sigma is. Scale them."),
            lambda _sigma: 1,
        ),
        Mistake(
            "not fitted",
            N_("These are the noisy targets. Fit each training set, and keep its fitted values."),
            lambda X, truth, sigma, repeats, seed: truth + sigma * _noise(repeats, len(X), seed),
            symptom=lambda Y, X, truth, sigma, repeats, _seed: (
                Y.shape == (repeats, len(X)) and _is_noise(Y - truth, sigma)
            ),
        ),
        Mistake(
            "weights",
            N_("These are each fit's weights. Turn them into its predictions at the n inputs."),
            lambda X, *rest: simulate_fits(X, *rest) @ np.linalg.pinv(X).T,
            symptom=lambda W, X, *rest: _is_simulation(W @ X.T, X, *rest),
        ),
        Mistake(
            "transposed",
            N_("Your table is transposed. Each repeat should be a row, and each input a column."),
            lambda *arguments: simulate_fits(*arguments).T,
            symptom=lambda fits, *arguments: _is_simulation(fits.T, *arguments),
        ),
    ],
    accepts=_is_simulation,
)


def squared_bias(fits: np.ndarray, Y: np.ndarray, truth: np.ndarray) -> float:
    """fits (repeats, n), Y (repeats, n), truth (n,) -> a number"""
    return np.mean((fits.mean(axis=0) - truth) ** 2)


@lru_cache(maxsize=len(DEGREES))
def _record(degree: int, sigma: float, repeats: int) -> tuple[Array, Array, Array]:
    """The fitted values, the targets and the truth of an experiment on the sine wave."""
    run = bias_variance.simulate(degree, sigma=sigma, repeats=repeats, x=INPUTS)
    return run.fits, run.targets, WAVE


def _records(rng: np.random.Generator) -> Cases:
    fits, Y = np.array([[1.0, 1.0], [5.0, 5.0]]), np.array([[0.0, 2.0], [3.0, 7.0]])
    yield fits, Y, np.array([1.0, 6.0])
    yield fits, Y, np.array([3.0, 3.0])  # unbiased, though every fit misses
    yield rng.normal(size=(1, 4)).round(1), rng.normal(size=(1, 4)).round(1), np.arange(4.0)
    for shape in [(3, 3), (5, 2)]:
        yield tuple(rng.normal(scale=2, size=size).round(1) for size in (shape, shape, shape[1]))
    yield _record(1, 0.3, 20)


def _bias_by_degree(function: Function, sigma: float) -> tuple[Array, list[float]]:
    return DEGREES, [function(*_record(degree, sigma, 200)).item() for degree in DEGREES.tolist()]


SQUARED_BIAS = Exercise(
    squared_bias,
    _records,
    hints=(
        N_("There are two averages, and the square comes between them. Which average is first?"),
        N_("fits.mean(axis=0) is the average fit, of shape (n,). What should it be compared with?"),
    ),
    mistakes=[
        Mistake(
            "averaged before squaring",
            N_(
                "You averaged over the inputs before squaring, so a fit that is too high here and "
                "too low there looks unbiased. Square the bias at each input first."
            ),
            lambda fits, Y, truth: np.mean(fits - truth) ** 2,
        ),
        Mistake(
            "noisy targets",
            N_(
                "You compared the fits with the noisy targets Y. Bias is measured from the truth "
                "f, which is why it cannot be seen in real data."
            ),
            lambda fits, Y, truth: np.mean((fits.mean(axis=0) - Y) ** 2),
            lambda fits, Y, truth: np.mean((fits - Y) ** 2),
            lambda fits, Y, truth: squared_bias(fits, Y, Y.mean(axis=0)),
            lambda fits, Y, truth: squared_bias(fits, Y, Y[0]),
            lambda fits, Y, truth: squared_bias(fits, Y, Y[-1]),
        ),
        Mistake(
            "variance included",
            N_(
                "You squared each fit's own miss, which gives bias² plus variance. Bias is the "
                "miss of the average fit: average over the training sets before you square."
            ),
            lambda fits, Y, truth: np.mean((fits - truth) ** 2),
        ),
        Mistake(
            "wrong axis",
            N_("You averaged each fit over its inputs. The average fit is taken down the rows."),
            lambda fits, Y, truth: np.mean((fits.mean(axis=1) - truth) ** 2),
            lambda fits, Y, truth: np.mean((fits - truth).mean(axis=1) ** 2),
            lambda fits, Y, truth: np.mean((fits.mean() - truth) ** 2),
        ),
        Mistake(
            "not averaged",
            N_("You have the bias² at each input. Finish by taking their mean: one number."),
            lambda fits, Y, truth: (fits.mean(axis=0) - truth) ** 2,
            lambda fits, Y, truth: np.sum((fits.mean(axis=0) - truth) ** 2),
        ),
        Mistake(
            "not squared",
            N_("The bias is not squared. It is bias² that adds to the variance."),
            lambda fits, Y, truth: np.mean(fits - truth),
            lambda fits, Y, truth: np.mean(np.abs(fits.mean(axis=0) - truth)),
        ),
    ],
    view=View(
        N_("The bias² of polynomials fitted to the sine wave, at its ten inputs"),
        (N_("noise σ"), 0.3, 0, 0.5, 0.02),
        N_("degree of the polynomial"),
        N_("bias²"),
        {"xlim": (-0.3, 9.3), "ylim": (-0.04, 0.75), "xticks": DEGREES},
        _bias_by_degree,
    ),
)


def fit_variance(fits: np.ndarray) -> float:
    """fits (repeats, n) -> a number"""
    return np.mean((fits - fits.mean(axis=0)) ** 2)


def _fits(rng: np.random.Generator) -> Cases:
    yield (np.array([[1.0, 2.0], [5.0, 10.0]]),)
    yield (np.tile([0.0, 3.0, -3.0], (2, 1)),)  # a curve that wiggles, and never varies
    for shape in [(3, 3), (5, 2), (40, 7)]:
        yield (rng.normal(scale=2, size=shape).round(1),)


def _variance_by_degree(function: Function, sigma: float) -> tuple[Array, list[float]]:
    return DEGREES, [function(_record(degree, sigma, 200)[0]).item() for degree in DEGREES.tolist()]


FIT_VARIANCE = Exercise(
    fit_variance,
    _fits,
    hints=(
        N_("One column holds all the darts thrown at one input. How widely do they scatter?"),
        N_("Take the average fit off every row, and then find the mean of the squares."),
    ),
    mistakes=[
        Mistake(
            "wrong axis",
            N_(
                "You measured how much each curve rises and falls along x. Variance is how much "
                "the prediction at one input changes between training sets: down a column."
            ),
            lambda fits: fits.var(axis=1).mean(),
            lambda fits: fits.var(axis=1, ddof=1).mean(),
            lambda fits: fits.var(axis=1),
        ),
        Mistake(
            "no axis",
            N_(
                "You pooled the whole table, so the shape of the curve counts as variance too. "
                "Measure each column from its own mean."
            ),
            lambda fits: fits.var(),
        ),
        Mistake(
            "standard deviation",
            N_("This is a standard deviation. It is its square, the variance, that adds to bias²."),
            lambda fits: fits.std(axis=0).mean(),
            lambda fits: fits.std(axis=0, ddof=1).mean(),
            lambda fits: np.sqrt(fit_variance(fits)),
            lambda fits: fits.std(axis=0),
        ),
        Mistake(
            "divisor",
            N_(
                "You divided by repeats − 1. That has its uses, but only dividing by repeats makes "
                "bias² and variance add up to the fits' mean squared miss."
            ),
            lambda fits: fits.var(axis=0, ddof=1).mean(),
        ),
        Mistake(
            "not averaged",
            N_("You have the variance at each input. Finish by taking their mean: one number."),
            lambda fits: fits.var(axis=0),
            lambda fits: fits.var(axis=0).sum(),
        ),
    ],
    view=View(
        N_("The variance of polynomials fitted to the sine wave, at its ten inputs"),
        (N_("noise σ"), 0.4, 0, 0.5, 0.02),
        N_("degree of the polynomial"),
        N_("variance"),
        {"xlim": (-0.3, 9.3), "ylim": (-0.04, 0.75), "xticks": DEGREES},
        _variance_by_degree,
    ),
)

EXERCISES = [SIMULATE_FITS, SQUARED_BIAS, FIT_VARIANCE]
