"""The model: a sigmoid that cannot overflow."""

import math

import numpy as np

from course_lib.checks import Array
from course_lib.exercises.exercise import Cases, Exercise, Mistake
from course_lib.i18n import N_


def safe_sigmoid(s: np.ndarray) -> np.ndarray:
    """s (n,) -> (n,)"""
    small = np.exp(-np.abs(s))  # e^(-s) where s >= 0, and e^s elsewhere
    return np.where(s >= 0, 1, small) / (1 + small)


def _scores(rng: np.random.Generator) -> Cases:
    yield (np.array([2.0]),)
    yield (np.array([-1.0, 0.0, 1.0]),)
    yield (np.array([-1000.0, -2.0, 3.0]),)
    yield (np.array([-3.0, 2.0, 1000.0]),)
    yield (rng.normal(scale=5, size=30).round(1),)


def _plain_sigmoid(s: Array) -> Array:
    return 1 / (1 + np.exp(-s))


def _sigmoid_from_below(s: Array) -> Array:
    return np.exp(s) / (1 + np.exp(s))


SAFE_SIGMOID = Exercise(
    safe_sigmoid,
    _scores,
    hints=(
        N_("σ(s) is 1/(1 + e⁻ˢ), and also eˢ/(1 + eˢ). For which scores is each form safe?"),
        N_("Each form, where it is safe, needs only np.exp(-np.abs(s)). Compute that first."),
    ),
    mistakes=[
        Mistake(
            "reversed sign",
            N_(
                "Your curve falls as the score rises: it is σ(−s), the probability of the other "
                "class. A large score should give nearly 1. Check the sign in the exponent."
            ),
            lambda s: 1 / (1 + np.exp(s)),
            lambda s: safe_sigmoid(-s),
        ),
        Mistake(
            "overflow",
            N_(
                "The formula is right, but an extreme score makes it ask for e¹⁰⁰⁰, which no float "
                "can hold. Never exponentiate a large positive number: treat the two signs apart."
            ),
            _plain_sigmoid,
            _sigmoid_from_below,
            lambda s: [1 / (1 + math.exp(-score)) for score in s],
        ),
        Mistake(
            "both forms computed",
            N_(
                "Each extreme still overflows. np.where works out both of its choices for every "
                "score, and only then picks. Make the exponent safe before you call np.exp."
            ),
            lambda s: np.where(s >= 0, _plain_sigmoid(s), _sigmoid_from_below(s)),
        ),
        Mistake(
            "one if",
            N_(
                "This works for one score only. An if makes a single choice, and each entry of "
                "the array needs its own. Use np.where, or a loop."
            ),
            lambda s: _plain_sigmoid(s) if s >= 0 else _sigmoid_from_below(s),
        ),
        Mistake(
            "sign lost",
            N_(
                "This is σ(|s|), which is never below ½. It is safe, and right for positive "
                "scores. For the negative ones, recall that σ(−s) = 1 − σ(s)."
            ),
            lambda s: safe_sigmoid(np.abs(s)),
        ),
        Mistake(
            "brackets",
            N_("Python divides before it adds, so the whole denominator needs brackets."),
            lambda s: 1 / 1 + np.exp(-s),
        ),
    ],
    errors={"over": "raise"},
)
