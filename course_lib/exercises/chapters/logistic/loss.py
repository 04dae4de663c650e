"""The loss: from probabilities and labels of ±1 to the log-loss."""

import numpy as np

from course_lib.checks import Array
from course_lib.datasets import exam
from course_lib.exercises.chapters.logistic.sigmoid import safe_sigmoid
from course_lib.exercises.exercise import Cases, Exercise, Function, Mistake, View
from course_lib.i18n import N_


def total_log_loss(signs: np.ndarray, p: np.ndarray) -> float:
    """signs (n,), p (n,) -> a number"""
    given_to_what_happened = np.where(signs == 1, p, 1 - p)
    return -np.sum(np.log(given_to_what_happened))


def _forecasts(rng: np.random.Generator) -> Cases:
    yield np.array([1, -1]), np.array([0.8, 0.25])  # both right
    yield np.array([1, -1, -1]), np.array([0.1, 0.6, 0.99])  # all wrong
    yield np.array([1, 1, 1, 1]), np.array([0.9, 0.7, 0.4, 0.2])
    for n in (9, 2000):  # the likelihood of the last underflows
        yield rng.choice([-1, 1], n), rng.choice(np.r_[1:50, 51:100], n) / 100


def _long_form(y: Array, p: Array) -> float:
    return -np.sum(y * np.log(p) + (1 - y) * np.log(1 - p))


def _wrong(signs: Array, p: Array) -> Array:
    return (p >= 0.5) != (signs == 1)


def _rounded_then_clipped(returned: Array, signs: Array, p: Array) -> bool:
    """Each mistake costs −log of whichever tiny number kept the logarithm finite."""
    prices = -np.log([*10.0 ** -np.arange(5, 17), np.finfo(float).eps])
    return bool(np.isclose(returned, _wrong(signs, p).sum() * prices, 0.005, 0.001).any())


def _loss_by_boundary(loss: Function, w: float) -> tuple[Array, list[float]]:
    hours, passed = exam.by_practice()
    boundaries = np.linspace(1, 8, 57)
    return boundaries, [loss(2 * passed - 1, safe_sigmoid(w * (hours - at))) for at in boundaries]


TOTAL_LOG_LOSS = Exercise(
    total_log_loss,
    _forecasts,
    hints=(
        N_("What probability was given to the label that occurred, if it is +1? And if it is −1?"),
        N_("np.where(signs == 1, p, 1 - p) holds those probabilities. Each costs minus its log."),
    ),
    mistakes=[
        Mistake(
            "signs in the long form",
            N_(
                "You put labels of ±1 into the formula for labels of 0 and 1. With y = −1, neither "
                "y nor 1 − y is zero, so neither term is switched off. Recode the labels first."
            ),
            _long_form,
            lambda signs, p: _long_form(signs, p) / len(p),
            lambda signs, p: _long_form(2 * signs - 1, p),
        ),
        Mistake(
            "thresholded",
            N_(
                "You turned the probabilities into predicted classes, which throws away how sure "
                "the model was. The log-loss needs p itself, to tell 0.51 from 0.99."
            ),
            lambda signs, p: _long_form((signs + 1) / 2, 1.0 * (p >= 0.5)),
            lambda signs, p: total_log_loss(signs, 1.0 * (p >= 0.5)),
            lambda signs, p: _wrong(signs, p).sum(),
            lambda signs, p: _wrong(signs, p).mean(),
            symptom=_rounded_then_clipped,
        ),
        Mistake(
            "probability as score",
            N_(
                "You put p into the short form, which wants the score. These probabilities have "
                "been through the sigmoid already, so take their logarithms directly."
            ),
            lambda signs, p: np.sum(np.log(1 + np.exp(-signs * p))),
            lambda signs, p: total_log_loss(signs, safe_sigmoid(p)) / len(p),
        ),
        Mistake(
            "minus missing",
            N_("This is the log-likelihood, which a good model makes large. A loss is minus that."),
            lambda signs, p: -total_log_loss(signs, p),
        ),
        Mistake(
            "mean",
            N_("You took the mean of the costs. This chapter's L is their sum."),
            lambda signs, p: total_log_loss(signs, p) / len(p),
        ),
        Mistake(
            "negatives ignored",
            N_("The negatives are not charged properly. Each was given the probability 1 − p."),
            lambda signs, p: -np.sum(np.log(p[signs == 1])),
            lambda signs, p: -np.sum(np.log(p)),
            lambda signs, p: -np.sum(signs * np.log(p)),
        ),
        Mistake(
            "classes swapped",
            N_("The classes are swapped, so being right is costly. p is the probability of +1."),
            lambda signs, p: total_log_loss(-signs, p),
        ),
        Mistake(
            "product first",
            N_(
                "You multiplied the probabilities, and on a long list their product underflows to "
                "0. As in chapter 3, add the logarithms instead."
            ),
            lambda signs, p: -np.log(np.prod(np.where(signs == 1, p, 1 - p))),
        ),
    ],
    view=View(
        N_("The twelve students' log-loss, wherever the boundary is put"),
        (N_("weight w (per hour)"), 1.0, 0.2, 3, 0.1),
        N_("boundary −b/w (hours)"),
        N_("log-loss L"),
        {"xlim": (1, 8), "ylim": (-15, 30)},
        _loss_by_boundary,
    ),
)
