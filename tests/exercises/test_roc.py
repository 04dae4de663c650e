"""Chapter 9's exercises agree with oracles, accept right answers and name wrong ones."""

import numpy as np
import pytest
from pytest import approx
from scipy.stats import rankdata
from sklearn.metrics import precision_score, recall_score, roc_auc_score, roc_curve

from course_lib import exercises, metrics
from course_lib.exercises.chapters.roc import PAIRWISE_AUC, PRECISION_RECALL, ROC_POINTS


def cases(exercise):
    return exercise.cases(np.random.default_rng(0))


def test_the_ratios_are_scikit_learns():
    for y, scores, t in cases(PRECISION_RECALL):
        oracle = [f(y, scores >= t, zero_division=0) for f in (precision_score, recall_score)]
        assert PRECISION_RECALL.solution(y, scores, t) == approx(oracle)


def test_the_curve_is_scikit_learns():
    for y, scores in cases(ROC_POINTS):
        oracle = roc_curve(y, scores, drop_intermediate=False)[:2]
        assert np.array(ROC_POINTS.solution(y, scores)) == approx(np.array(oracle))


def test_the_auc_is_scikit_learns():
    for y, scores in cases(PAIRWISE_AUC):
        assert y.dtype.kind == "i"
        assert PAIRWISE_AUC.solution(y, scores) == approx(roc_auc_score(y, scores))


def ratios_by_loop(y, scores, t):
    flagged = [label for label, score in zip(y, scores, strict=True) if score >= t]
    return [sum(flagged) / max(len(flagged), 1), sum(flagged) / max(sum(y), 1)]


def ratios_with(tiny):
    def ratios(y, scores, t):
        flagged = scores >= t
        return y @ flagged / (flagged.sum() + tiny), y @ flagged / (y.sum() + tiny)

    return ratios


def curve_by_loop(y, scores, start=(np.inf,)):
    thresholds = [*start, *sorted(set(scores), reverse=True)]
    return [[np.mean(scores[y == label] >= t) for t in thresholds] for label in (0, 1)]


def auc_by_loop(tie, positive=1):
    def auc(y, scores):
        ill, healthy = scores[y == positive], scores[y != positive]
        points = [1 if a > b else tie if a == b else 0 for a in ill for b in healthy]
        return sum(points) / len(points)

    return auc


def auc_by_ranks(method):
    def auc(y, scores):
        ill = y.sum()
        return (rankdata(scores, method) @ y - ill * (ill + 1) / 2) / (ill * (len(y) - ill))

    return auc


@pytest.mark.parametrize(
    ("name", "function"),
    [
        ("precision_recall", ratios_by_loop),
        ("precision_recall", ratios_with(1e-9)),
        ("roc_points", curve_by_loop),
        ("roc_points", lambda y, scores: metrics.roc_curve(y, scores)[:2]),
        ("pairwise_auc", auc_by_loop(tie=0.5)),
        ("pairwise_auc", auc_by_ranks("average")),
    ],
)
def test_other_right_answers_pass(name, function):
    result = exercises.check(name, function)
    assert result.passed, result.message


def divides_python_counts(y, scores, t):
    flagged = y[scores >= t].tolist()
    return sum(flagged) / len(flagged), sum(flagged) / y.tolist().count(1)


def guards_only_the_precision(y, scores, t):
    flagged = y[scores >= t]
    return flagged.mean() if len(flagged) else 0, flagged.sum() / y.sum()


def accuracy_for_precision(y, scores, t):
    return np.mean(y == (scores >= t)), y[scores >= t].sum() / y.sum()


def running_totals(y, scores):
    ranked = y[np.argsort(scores)[::-1]]
    return [np.append(0, np.cumsum(each)) / each.sum() for each in (1 - ranked, ranked)]


def the_ill_first_in_a_tie(y, scores):
    return running_totals(y, scores + 1e-9 * y)


@pytest.mark.parametrize(
    ("name", "mistake", "function"),
    [
        ("precision_recall", "swapped", lambda *case: ratios_by_loop(*case)[::-1]),
        ("precision_recall", "swapped", lambda *case: ratios_with(0)(*case)[::-1]),
        ("precision_recall", "accuracy returned", accuracy_for_precision),
        ("precision_recall", "accuracy returned", lambda y, s, t: sum((s >= t) == y) / len(y)),
        ("precision_recall", "empty denominator", ratios_with(0)),
        ("precision_recall", "empty denominator", divides_python_counts),
        ("precision_recall", "empty denominator", guards_only_the_precision),
        ("precision_recall", "strictly above", lambda y, s, t: ratios_by_loop(y, s, t + 1e-9)),
        ("roc_points", "hard labels", lambda y, s: curve_by_loop(y, (s > 0.5).astype(int))),
        ("roc_points", "hard labels", lambda y, s: roc_curve(y, s >= 0.5)[:2]),
        ("roc_points", "ties split", running_totals),
        ("roc_points", "ties split", the_ill_first_in_a_tie),
        ("roc_points", "ties split", lambda y, s: [each[1:] for each in running_totals(y, s)]),
        ("roc_points", "origin missing", lambda y, s: curve_by_loop(y, s, start=())),
        ("roc_points", None, lambda y, s: running_totals(y, -np.arange(len(y)))),
        ("pairwise_auc", "ties not counted half", auc_by_loop(tie=0)),
        ("pairwise_auc", "ties not counted half", auc_by_loop(tie=1)),
        ("pairwise_auc", "ties not counted half", auc_by_ranks("ordinal")),
        ("pairwise_auc", "positive class reversed", auc_by_loop(tie=0.5, positive=0)),
        ("pairwise_auc", "positive class reversed", lambda y, s: 1 - roc_auc_score(y, s)),
    ],
)
def test_a_students_mistake_is_named(name, mistake, function):
    result = exercises.check(name, function)
    assert (result.passed, result.mistake) == (False, mistake), result.message


def test_a_single_grade_is_guessing_unless_ties_are_mishandled():
    def area(curve):
        fpr, tpr = ROC_POINTS.view.trace(curve, 1)
        return np.trapezoid(tpr, fpr)

    def first(auc):
        return PAIRWISE_AUC.view.trace(lambda *case: np.asarray(auc(*case)), 0)[1][0]

    assert area(curve_by_loop) == 0.5 != area(running_totals)
    assert [first(auc_by_loop(tie)) for tie in (0, 0.5, 1)] == [0, 0.5, 1]
