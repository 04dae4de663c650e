"""The AUC, by counting pairs."""

from collections.abc import Callable

import numpy as np

from course_lib.checks import Array
from course_lib.exercises.chapters.roc.patients import graded, rankings
from course_lib.exercises.exercise import Exercise, Function, Mistake, View
from course_lib.i18n import N_


def pairwise_auc(y: np.ndarray, scores: np.ndarray) -> float:
    """y (n,), scores (n,) -> a number"""
    lead = scores[y == 1, None] - scores[y == 0]  # a row for each positive, a column per negative
    return np.mean(lead > 0) + np.mean(lead == 0) / 2


def _share_won(ill: Array, healthy: Array, tie: float) -> float:
    return float(np.mean(np.heaviside(ill[:, None] - healthy, tie)))


def _counting(tie: float, positive: int = 1) -> Function:
    return lambda y, scores: _share_won(scores[y == positive], scores[y != positive], tie)


def _divided_by(pairs: Callable[[int], float]) -> Function:
    return lambda y, scores: pairwise_auc(y, scores) * np.bincount(y).prod() / pairs(len(y))


def _only_ties_are_wrong(returned: Array, y: Array, scores: Array) -> bool:
    return _counting(0)(y, scores) - 1e-9 <= returned <= _counting(1)(y, scores) + 1e-9


def _as_the_scale_gets_finer(auc: Function, bonus: float) -> tuple[Array, list[float]]:
    grades = np.arange(1.0, 11)
    return grades, [auc(*graded(count, bonus)).item() for count in grades]


PAIRWISE_AUC = Exercise(
    pairwise_auc,
    rankings,
    hints=(
        N_("Split the scores with y == 1 and y == 0. Every positive must meet every negative."),
        N_("A column minus a vector broadcasts to a table of all the pairs, as in section 0.2."),
    ),
    mistakes=[
        Mistake(
            "ties not counted half",
            N_(
                "Your count is right until a positive and a negative tie. A tie is neither won nor "
                "lost, and counts half. Scores that are all equal are guessing, and should get ½."
            ),
            _counting(tie=0),
            _counting(tie=1),
            symptom=_only_ties_are_wrong,
        ),
        Mistake(
            "positive class reversed",
            N_(
                "You counted the pairs in which the negative scores higher, so good scores look "
                "bad. Check which label you took as positive, and which way your comparison faces."
            ),
            _counting(tie=0.5, positive=0),
            _counting(tie=0, positive=0),
            _counting(tie=1, positive=0),
        ),
        Mistake(
            "wrong number of pairs",
            N_(
                "Your count is right, but it must be divided by the number of pairs that hold one "
                "positive and one negative. How many are there?"
            ),
            _divided_by(lambda n: 1),
            _divided_by(lambda n: n),
            _divided_by(lambda n: n**2),
            _divided_by(lambda n: n * (n - 1)),
            _divided_by(lambda n: n * (n - 1) / 2),
        ),
        Mistake(
            "labels as positions",
            N_(
                "y holds whole numbers, so scores[y] picks the entries at places 0 and 1, again "
                "and again. To pick out a class you need booleans, which a comparison gives."
            ),
            lambda y, scores: _share_won(scores[y], scores[~y], 0.5),
            lambda y, scores: _share_won(scores[y], scores[1 - y], 0.5),
            lambda y, scores: _share_won(scores[y], scores[~y], 0),
        ),
        Mistake(
            "hard labels",
            N_("You applied a threshold first. The AUC has none: compare the scores themselves."),
            lambda y, scores: pairwise_auc(y, 1.0 * (scores >= 0.5)),
            lambda y, scores: pairwise_auc(y, 1.0 * (scores > 0.5)),
        ),
    ],
    view=View(
        N_("The fewer the grades, the more pairs tie"),
        (N_("added to the scores of the ill"), 0, -0.5, 0.5, 0.05),
        N_("number of grades on the scale"),
        N_("the ten patients' AUC"),
        {"xlim": (0.8, 10.2), "ylim": (-0.05, 1.05), "xticks": range(1, 11)},
        _as_the_scale_gets_finer,
    ),
)
