"""Precision and recall at one threshold, and what to do about 0/0."""

from collections.abc import Callable
from itertools import product
from operator import truediv
from typing import Any

import numpy as np

from course_lib.checks import Array
from course_lib.datasets import screening
from course_lib.exercises.exercise import Cases, Exercise, Function, Mistake
from course_lib.i18n import N_


def precision_recall(y: np.ndarray, scores: np.ndarray, t: float) -> tuple:
    """y (n,), scores (n,), t a number -> precision, recall"""
    ill, flagged = y == 1, scores >= t
    tp = np.sum(ill & flagged)
    if tp == 0:  # both ratios are 0, or else 0/0
        return 0.0, 0.0
    return tp / np.sum(flagged), tp / np.sum(ill)


def _thresholds(rng: np.random.Generator) -> Cases:
    yield np.array([1, 0, 1, 1, 0]), np.array([0.9, 0.7, 0.4, 0.2, 0.1]), 0.5
    yield np.array([0, 0, 0, 0, 0]), np.array([0.9, 0.7, 0.4, 0.2, 0.1]), 0.5
    for t in (0.55, 0.8, 1.0, 0.0):  # on a score, between two, above them all and below them all
        yield *screening.patients(), t
    y = rng.integers(2, size=40)
    yield y, rng.normal(y, 1.5).round(1), -0.25


def _or(default: float) -> Callable[[int, int], float]:
    return lambda part, whole: part / whole if whole else default


def _from_counts(answer: Callable[[int, int, int, int], Any]) -> Function:
    """The function that counts rightly, and returns answer(TP, FP, FN, TN)."""

    def function(y: Array, scores: Array, t: float) -> Any:
        tn, fp, fn, tp = np.bincount(2 * y + (scores >= t), minlength=4).tolist()
        return answer(tp, fp, fn, tn)

    return function


def _dividing(first: Function, second: Function) -> Function:
    return _from_counts(lambda tp, fp, fn, tn: (first(tp, tp + fp), second(tp, tp + fn)))


def _accuracy(y: Array, scores: Array, t: float) -> float:
    return float(np.mean((scores >= t) == y))


_share = _or(0)
# At 0/0 these give 0, give 1, give NaN and raise an error.
_DIVISIONS: list[Function] = [_share, _or(1), np.divide, truediv]

PRECISION_RECALL = Exercise(
    precision_recall,
    _thresholds,
    hints=(
        N_("Make two arrays of booleans: who is ill, and who is flagged. TP counts those in both."),
        N_("Divide TP by the number flagged, and by the number ill. Test for zero before you do."),
    ),
    mistakes=[
        Mistake(
            "swapped",
            N_(
                "Your two ratios have changed places. Precision comes first, and is a share of "
                "those flagged. If your order is right, see whether FP and FN are mixed up."
            ),
            lambda y, scores, t: precision_recall(y, scores, t)[::-1],
        ),
        Mistake(
            "accuracy returned",
            N_(
                "You returned the accuracy, which also gives credit for clearing the healthy. "
                "Neither precision nor recall has TN in it: both are TP divided by something."
            ),
            lambda *case: (_accuracy(*case), precision_recall(*case)[1]),
            lambda *case: (precision_recall(*case)[0], _accuracy(*case)),
            lambda *case: (_accuracy(*case), _accuracy(*case)),
            _accuracy,
            symptom=lambda returned, *case: np.isclose(returned, _accuracy(*case)).any(),
        ),
        Mistake(
            "empty denominator",
            N_(
                "Your ratios are right until a denominator is 0, as when nobody is flagged or "
                "nobody is ill. We agreed that such a ratio counts as 0: test before you divide."
            ),
            *(_dividing(*two) for two in product(_DIVISIONS, repeat=2) if two != (_share, _share)),
        ),
        Mistake(
            "strictly above",
            N_("You cleared a patient whose score equals t. Our rule flags a score of t or more."),
            lambda y, scores, t: precision_recall(y, scores, np.nextafter(t, np.inf)),
        ),
        Mistake(
            "threshold ignored",
            N_("You flagged the scores from 0.5 upwards, whatever the threshold. Use t."),
            lambda y, scores, t: precision_recall(y, scores, 0.5),
        ),
        Mistake(
            "wrong denominator",
            N_(
                "The numerator TP is right, but look at what you divide it by. Precision is a "
                "share of those flagged, and recall is a share of the ill."
            ),
            _from_counts(lambda tp, *rest: (tp / (tp + sum(rest)), _share(tp, tp + rest[1]))),
            _from_counts(lambda tp, *rest: (_share(tp, tp + rest[0]), tp / (tp + sum(rest)))),
            _from_counts(lambda tp, fp, fn, tn: (_share(tp, tp + fp), _share(tp, tp + tn))),
        ),
    ],
)
