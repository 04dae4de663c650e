"""The points of the ROC curve, when scores may tie."""

from collections.abc import Callable

import numpy as np

from course_lib.checks import Array
from course_lib.exercises.chapters.roc.patients import graded, rankings
from course_lib.exercises.exercise import Exercise, Function, Mistake, View
from course_lib.i18n import N_

Curve = tuple[Array, Array]


def roc_points(y: np.ndarray, scores: np.ndarray) -> tuple:
    """y (n,), scores (n,) with k distinct values -> fpr (k + 1,), tpr (k + 1,)"""
    thresholds = np.append(np.inf, np.unique(scores)[::-1])
    flagged = scores >= thresholds[:, None]  # a row for each threshold
    return flagged[:, y == 0].mean(axis=1), flagged[:, y == 1].mean(axis=1)


def _at(thresholds: Callable[[Array], Array]) -> Function:
    """The function that finds the right rates, at thresholds(scores)."""

    def points(y: Array, scores: Array) -> Curve:
        flagged = scores >= thresholds(scores)[:, None]
        return flagged[:, y == 0].mean(axis=1), flagged[:, y == 1].mean(axis=1)

    return points


def _falling(scores: Array) -> Array:
    return np.unique(scores)[::-1]


def _one_by_one(y: Array, scores: Array) -> Curve:
    return roc_points(y[np.argsort(-scores, kind="stable")], -np.arange(len(y)))


def _splits_ties(returned: Curve, y: Array, scores: Array) -> bool:
    """Whether it takes a step for each patient, in whatever order a sort left the tied ones."""
    points = np.column_stack(returned)
    points = np.vstack([[0, 0], points]) if len(points) == len(y) else points
    counts = points * np.bincount(y)
    one_each = len(points) == len(y) + 1 and np.allclose(counts.sum(axis=1), range(len(points)))
    right = np.column_stack(roc_points(y, scores))
    return one_each and bool(np.isclose(right[:, None], points).all(axis=2).any(axis=1).all())


def _shares_of_everybody(y: Array, scores: Array) -> Curve:
    fpr, tpr = roc_points(y, scores)
    return fpr * np.mean(y == 0), tpr * np.mean(y == 1)


ROC_POINTS = Exercise(
    roc_points,
    rankings,
    hints=(
        N_(
            "np.unique gives the distinct scores, lowest first. Reverse them, and put np.inf first."
        ),
        N_(
            "At each threshold, find the share of the healthy who are flagged, and that of the ill."
        ),
    ),
    mistakes=[
        Mistake(
            "hard labels",
            N_(
                "You turned the scores into predictions of 0 or 1 first. That fixes one threshold, "
                "and leaves at most one corner. The curve needs the scores themselves."
            ),
            lambda y, scores: roc_points(y, 1.0 * (scores >= 0.5)),
            lambda y, scores: roc_points(y, 1.0 * (scores > 0.5)),
            lambda y, scores: roc_points(y, 1.0 * (scores > 0)),
            lambda y, scores: roc_points(y, 1.0 * (scores >= 0)),
            lambda y, scores: roc_points(y, scores.round()),
            _at(lambda scores: np.array([np.inf, 0.5, -np.inf])),
            _at(lambda scores: np.array([np.inf, np.nextafter(0.5, 1), -np.inf])),
        ),
        Mistake(
            "ties split",
            N_(
                "You flagged tied patients one at a time, so your curve depends on the order in "
                "which they were listed. No threshold can part them: they make one move together."
            ),
            _one_by_one,
            lambda y, scores: _one_by_one(y[::-1], scores[::-1]),
            symptom=_splits_ties,
        ),
        Mistake(
            "origin missing",
            N_(
                "Your curve lacks its first point, (0, 0). Even the highest score flags somebody: "
                "which threshold flags nobody?"
            ),
            _at(_falling),
            _at(np.unique),
            _at(lambda scores: np.sort(scores)[::-1]),
        ),
        Mistake(
            "strictly above",
            N_(
                "Your curve never reaches (1, 1), because the lowest score is never flagged. "
                "Our rule flags a score that equals the threshold, too."
            ),
            _at(lambda scores: np.nextafter(_falling(scores), np.inf)),
            _at(lambda scores: np.nextafter(np.append(np.inf, _falling(scores)), np.inf)),
        ),
        Mistake(
            "points repeated",
            N_("Your curve is right, but it repeats points. Use each distinct score just once."),
            _at(lambda scores: np.append(np.inf, np.sort(scores)[::-1])),
            _at(lambda scores: np.r_[np.inf, _falling(scores), -np.inf]),
        ),
        Mistake(
            "thresholds rise",
            N_("Your points are right, but their order is not. The threshold should fall from +∞."),
            _at(lambda scores: np.append(np.unique(scores), np.inf)),
            _at(lambda scores: np.append(np.inf, np.unique(scores))),
        ),
        Mistake(
            "lowest first",
            N_("You flagged the lowest scores first. Sorting puts them first, unless you say not."),
            lambda y, scores: roc_points(y, -scores),
            lambda y, scores: _one_by_one(y, -scores),
        ),
        Mistake(
            "swapped",
            N_("Your curve is mirrored in the diagonal. Return the FPR, of the label 0, first."),
            lambda y, scores: roc_points(1 - y, scores),
        ),
        Mistake(
            "wrong denominator",
            N_("Your counts are right, but each rate is a share of its own class, and ends at 1."),
            _shares_of_everybody,
            lambda y, scores: np.multiply(_shares_of_everybody(y, scores), len(y)),
        ),
    ],
    view=View(
        N_("The ten patients, on a scale with only a few grades"),
        (N_("grades"), 4, 1, 10, 1),
        N_("false positive rate"),
        N_("true positive rate"),
        {"xlim": (-0.05, 1.05), "ylim": (-0.05, 1.05)},
        lambda points, grades: tuple(points(*graded(grades))),
    ),
)
