"""Chapter 3: a log-likelihood, its peak, and the likeliest noise."""

import math

import numpy as np

from course_lib.checks import Array
from course_lib.exercises.exercise import Cases, Exercise, Function, Mistake, View
from course_lib.i18n import N_
from course_lib.linear import with_ones


def survey_log_likelihood(answers: np.ndarray, theta: float) -> float:
    """answers (n,), theta a number -> a number"""
    chances = np.where(answers == 1, theta, 1 - theta)  # of the answer that each person gave
    with np.errstate(divide="ignore"):  # log 0 is −∞, as we want, so numpy need not warn
        return np.sum(np.log(chances))


def _surveys(rng: np.random.Generator) -> Cases:
    yield np.array([1, 0, 0]), 0.2
    yield np.array([0, 0, 0]), 0.0  # certain
    yield np.array([1, 1, 1]), 1.0
    yield np.array([0, 1, 0]), 0.0  # impossible
    yield np.array([1, 1, 0]), 1.0
    for n, theta in [(10, 0.65), (40, 0.1), (3000, 0.3)]:
        yield (rng.random(n) < 0.3).astype(int), theta


def _counted(formula: Function) -> Function:
    """A formula in k, n and θ, as a function of the answers."""
    return lambda answers, theta: formula(int(answers.sum()), len(answers), theta)


def _scaled(factor: Function) -> Function:
    return lambda answers, theta: factor(len(answers)) * survey_log_likelihood(answers, theta)


def _curve(log_likelihood: Function, n: int) -> tuple[Array, Array]:
    answers = (np.arange(n) < round(n * 117 / 400)).astype(int)
    thetas = np.arange(1, 100) / 100
    return thetas, np.reshape([log_likelihood(answers, theta) for theta in thetas.tolist()], 99)


SURVEY_LOG_LIKELIHOOD = Exercise(
    survey_log_likelihood,
    _surveys,
    hints=(
        N_("Each person brings one term: the log of the chance of the answer that they gave."),
        N_("np.where(answers == 1, …, …) picks each person's chance, with no 0 × log 0 to fear."),
    ),
    mistakes=[
        Mistake(
            "failures omitted",
            N_(
                "You counted only the yeses, so θ = 1 would always look best. Each no is evidence "
                "too. What is its chance?"
            ),
            _counted(lambda k, n, theta: k * np.log(theta)),
            _counted(lambda k, n, theta: k * np.log(theta) if k else 0),
        ),
        Mistake(
            "product first",
            N_(
                "You multiplied first and took the logarithm afterwards. In a long survey the "
                "product underflows to 0, and its digits are lost. See section 3.4."
            ),
            _counted(lambda k, n, theta: np.log(theta**k * (1 - theta) ** (n - k))),
            _counted(lambda k, n, theta: math.log(theta**k * (1 - theta) ** (n - k))),
        ),
        Mistake(
            "zero times log zero",
            N_(
                "Your formula is right, except at θ = 0 or 1, where it computes 0 × log 0. "
                "An answer that was not given should bring no term at all."
            ),
            _counted(lambda k, n, theta: k * np.log(theta) + (n - k) * np.log(1 - theta)),
            _counted(lambda k, n, theta: k * math.log(theta) + (n - k) * math.log(1 - theta)),
            lambda y, theta: np.sum(y * np.log(theta) + (1 - y) * np.log(1 - theta)),
        ),
        Mistake(
            "no logarithm",
            N_("This is the likelihood itself, which soon underflows. Return its logarithm."),
            lambda answers, theta: np.exp(survey_log_likelihood(answers, theta)),
        ),
        Mistake(
            "negated",
            N_("This is minus the log-likelihood, a loss. The log of a chance is never positive."),
            _scaled(lambda n: -1),
        ),
        Mistake(
            "mean",
            N_("You averaged over the people. The log of a product is the sum of the logs."),
            _scaled(lambda n: 1 / n),
        ),
        Mistake(
            "other base",
            N_("Your logarithm has another base. This course uses the natural one, np.log."),
            _scaled(lambda n: 1 / np.log(10)),
            _scaled(lambda n: 1 / np.log(2)),
        ),
        Mistake(
            "yes and no swapped",
            N_("You gave each yes the chance of a no. θ is the chance of a yes, written as 1."),
            lambda answers, theta: survey_log_likelihood(1 - answers, theta),
        ),
        Mistake(
            "everyone says no",
            N_("You counted log(1 − θ) for all n people. How many of them said no?"),
            _counted(lambda k, n, theta: k * np.log(theta) + n * np.log(1 - theta)),
        ),
        Mistake(
            "orders counted",
            N_("You included the number of possible orders. We want these answers, in this order."),
            lambda y, theta: survey_log_likelihood(y, theta) + math.log(math.comb(len(y), y.sum())),
        ),
        Mistake(
            "nudged",
            N_(
                "Impossible answers get a finite score from you, perhaps because you nudged θ away "
                "from 0 and 1. Their probability is exactly 0, and its logarithm is -np.inf."
            ),
            lambda answers, theta: survey_log_likelihood(answers, np.clip(theta, 1e-12, 1 - 1e-12)),
            symptom=lambda returned, answers, theta: theta in (0, 1) and returned < -5,
        ),
    ],
    view=View(
        N_("The log-likelihood of a survey in which 29% say yes"),
        (N_("people asked n"), 400, 100, 1500, 50),
        N_("chance θ of a yes"),
        N_("log-likelihood"),
        {"xlim": (0, 1), "ylim": (-980, 60)},
        _curve,
    ),
)


def likeliest_share(yes: int, no: int, candidates: np.ndarray) -> tuple[float, float]:
    """yes and no counts, candidates (c,) -> a number, a number"""
    heights = yes * np.log(candidates) + no * np.log(1 - candidates)
    return candidates[np.argmax(heights)], yes / (yes + no)


def _polls(rng: np.random.Generator) -> Cases:
    yield 1, 3, np.array([0.5, 0.2, 0.9])
    yield 1, 9, np.array([0.01, 0.25, 0.6])  # the nearest to the peak is not the likeliest
    yield 0, 5, np.array([0.3, 0.6, 0.1, 0.8])
    yield 5, 0, np.array([0.3, 0.6, 0.1, 0.8])
    yield 117, 283, np.array([0.5, 0.41, 0.35, 0.31, 0.28])
    yield 1900, 1100, rng.permutation(np.arange(1, 20) / 20)


def _heights(yes: int, no: int, candidates: Array) -> Array:
    return yes * np.log(candidates) + no * np.log(1 - candidates)


def _first_part(name: str, words: str, pick: Function) -> Mistake:
    """A wrong choice of candidate, known by itself whatever is returned for the peak."""
    return Mistake(
        name,
        words,
        lambda yes, no, candidates: (pick(yes, no, candidates), yes / (yes + no)),
        symptom=lambda returned, *poll: np.isclose(returned[0], pick(*poll)),
    )


LIKELIEST_SHARE = Exercise(
    likeliest_share,
    _polls,
    hints=(
        N_(
            "Find every candidate's log-likelihood at once. For the peak, solve ℓ′(θ) = 0 on paper."
        ),
        N_("np.argmax gives a position, which you then look up. How many people were asked?"),
    ),
    mistakes=[
        _first_part(
            "argmin",
            N_(
                "You chose the least likely candidate. A loss is minimised, a likelihood maximised."
            ),
            lambda yes, no, candidates: candidates[np.argmin(_heights(yes, no, candidates))],
        ),
        _first_part(
            "index returned",
            N_("You returned the winner's position in the array. Which θ stands there?"),
            lambda *poll: np.argmax(_heights(*poll)),
        ),
        _first_part(
            "height returned",
            N_("You returned the greatest log-likelihood. We want the θ that reaches it."),
            lambda *poll: np.max(_heights(*poll)),
        ),
        _first_part(
            "nearest",
            N_(
                "You chose the candidate nearest to the peak. But the hill can be much steeper on "
                "one side than on the other, so compare the heights."
            ),
            lambda yes, no, candidates: candidates[np.argmin(abs(candidates - yes / (yes + no)))],
        ),
        _first_part(
            "underflow",
            N_("In a large survey your products all underflow to 0, and tie. Add logarithms."),
            lambda yes, no, c: c[np.argmax(c**yes * (1 - c) ** no)],
        ),
        Mistake(
            "odds",
            N_(
                "You divided the yeses by the noes, as in 117/283. Those are the odds, which can "
                "exceed 1. A share is a part of everybody who was asked."
            ),
            lambda yes, no, candidates: (likeliest_share(yes, no, candidates)[0], yes / no),
            symptom=lambda returned, yes, no, candidates: np.isclose(returned[1], yes / no),
        ),
        Mistake(
            "parts swapped",
            N_("Both numbers are right, but in the wrong order. Return the candidate first."),
            lambda *poll: likeliest_share(*poll)[::-1],
        ),
    ],
)


def likeliest_variance(X: np.ndarray, y: np.ndarray) -> float:
    """X (n, p), y (n,) -> a number"""
    w = np.linalg.lstsq(X, y)[0]  # the likeliest weights, whatever the variance
    return np.mean((y - X @ w) ** 2)


def _measurements(rng: np.random.Generator) -> Cases:
    yield np.ones((3, 1)), np.array([1.0, 2.0, 6.0])
    yield with_ones([0, 1, 2, 3]), np.array([1.0, 5.0, 3.0, 7.0])
    yield np.array([[1.0], [2.0], [3.0], [4.0]]), np.array([5.0, 4.0, 5.0, 3.0])  # no intercept
    for n, m in [(8, 2), (40, 4)]:
        yield with_ones(rng.normal(size=(n, m)).round(1)), rng.normal(5, 3, size=n).round(1)


def _residuals(X: Array, y: Array) -> Array:
    return y - X @ np.linalg.lstsq(X, y)[0]


def _rss_over(divisor: Function) -> Function:
    return lambda X, y: np.sum(_residuals(X, y) ** 2) / divisor(*X.shape)


LIKELIEST_VARIANCE = Exercise(
    likeliest_variance,
    _measurements,
    hints=(
        N_("First find the likeliest weights. They do not depend on σ, and chapter 2 finds them."),
        N_("np.linalg.lstsq(X, y)[0] gives w. Which σ² makes ∂ℓ/∂σ zero for its residuals?"),
    ),
    mistakes=[
        Mistake(
            "unbiased divisor",
            N_(
                "You divided by less than n. RSS/(n − p) is what statistics packages report, as it "
                "is right on average, but the likelihood does not peak there. See section 3.6."
            ),
            _rss_over(lambda n, p: n - p),
            _rss_over(lambda n, p: n - p - 1),
            _rss_over(lambda n, p: n - 1),
            _rss_over(lambda n, p: n - 2),
            lambda X, y: np.var(_residuals(X, y), ddof=1),
            lambda X, y: np.var(_residuals(X, y), ddof=X.shape[1]),
            lambda X, y: np.sqrt(_rss_over(lambda n, p: n - p)(X, y)),
        ),
        Mistake(
            "standard deviation",
            N_("This is σ, the standard deviation. The variance is in the target's units squared."),
            lambda X, y: np.sqrt(likeliest_variance(X, y)),
            lambda X, y: np.std(_residuals(X, y)),
        ),
        Mistake(
            "sum",
            N_("This is the RSS, which grows with every new row. A variance is an average."),
            _rss_over(lambda n, p: 1),
        ),
        Mistake(
            "half",
            N_("You divided by 2n, as chapter 1's loss L does. In ∂ℓ/∂σ the 2 cancels."),
            _rss_over(lambda n, p: 2 * n),
        ),
        Mistake(
            "variance of y",
            N_("This is the variance of the targets. The noise is only what the fit leaves over."),
            lambda X, y: np.var(y),
        ),
        Mistake(
            "residuals centred",
            N_(
                "You took off the residuals' mean, as np.var does. With no intercept that mean "
                "need not be zero, but the model says that the noise's is. Measure from zero."
            ),
            lambda X, y: np.var(_residuals(X, y)),
        ),
        Mistake(
            "ones added",
            N_("Your fit added an intercept, as ols.fit does by default. Use X just as it is."),
            lambda X, y: likeliest_variance(with_ones(X), y),
        ),
    ],
)

EXERCISES = [SURVEY_LOG_LIKELIHOOD, LIKELIEST_SHARE, LIKELIEST_VARIANCE]
