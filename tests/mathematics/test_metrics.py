import tracemalloc

import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st
from pytest import approx
from scipy import stats
from sklearn import metrics as oracle

from course_lib import metrics
from course_lib.datasets import screening

Y, SCORES = screening.patients()
CURVES = [metrics.sweep, metrics.roc_curve, metrics.auc, metrics.pr_curve]


@st.composite
def samples(draw):
    """Labels of both classes, and scores that range from all tied to all distinct."""
    rng, n = np.random.default_rng(draw(st.integers(0, 2**32 - 1))), draw(st.integers(2, 80))
    y = rng.permutation(np.r_[0, 1, rng.random(n - 2) < rng.random()])
    return y, np.round((rng.normal(size=n) + y) * draw(st.sampled_from([0, 0.5, 3, 1e9])))


@given(samples())
def test_the_roc_curve_and_its_area_agree_with_scikit_learn(sample):
    expected = oracle.roc_curve(*sample, drop_intermediate=False)
    for ours, theirs in zip(metrics.roc_curve(*sample), expected, strict=True):
        assert ours == approx(theirs)
    assert metrics.auc(*sample) == approx(oracle.roc_auc_score(*sample))


@given(samples())
def test_the_precision_recall_curve_agrees_with_scikit_learn(sample):
    precision, recall, thresholds = oracle.precision_recall_curve(*sample)
    # Theirs runs the other way, and ends with a made-up precision of 1.
    expected = [recall[-2::-1], precision[-2::-1], thresholds[::-1]]
    assert np.array(metrics.pr_curve(*sample)) == approx(np.array(expected))


@given(samples())
def test_the_counts_and_ratios_agree_with_scikit_learn(sample):
    y, scores = sample
    predicted = (scores >= np.median(scores)).astype(int)
    counts = metrics.confusion(y, predicted)
    matrix = [[counts.tn, counts.fp], [counts.fn, counts.tp]]
    assert matrix == oracle.confusion_matrix(y, predicted).tolist()
    for name in ("accuracy", "precision", "recall", "f1"):
        assert getattr(counts, name) == approx(getattr(oracle, f"{name}_score")(y, predicted))
    assert counts.fpr == approx(1 - oracle.recall_score(y, predicted, pos_label=0))


@given(samples())
def test_each_point_is_what_its_threshold_flags(sample):
    y, scores = sample
    for fpr, tpr, threshold in zip(*metrics.roc_curve(y, scores), strict=True):
        counts = metrics.confusion(y, scores >= threshold)
        assert (fpr, tpr) == (counts.fpr, counts.recall)
        if counts.tp + counts.fp:
            assert metrics.precision_from_rates(fpr, tpr, y.mean()) == approx(counts.precision)


@given(samples())
def test_the_area_counts_pairs_and_sees_only_the_order(sample):
    y, scores = sample
    lead, auc = scores[y == 1, None] - scores[y == 0], metrics.auc(y, scores)
    assert auc == approx(np.mean(lead > 0) + np.mean(lead == 0) / 2)
    assert metrics.auc(y[::-1], stats.rankdata(scores)[::-1]) == auc
    assert metrics.auc(y, -scores) == metrics.auc(1 - y, scores) == approx(1 - auc)


def test_only_equal_scores_tie():
    assert metrics.auc([0, 1], [1, np.nextafter(1, 2)]) == 1
    assert metrics.auc([0, 1], [-1.7e308, 1.7e308]) == 1
    assert metrics.auc([0, 1], [-0.0, 0.0]) == 0.5


@pytest.mark.parametrize("dtype", [bool, np.uint8])
def test_scores_that_cannot_be_negated_are_ranked_all_the_same(dtype):
    assert metrics.auc(Y, (SCORES >= 0.5).astype(dtype)) == approx(17 / 24)


@pytest.mark.parametrize("labels", [(-1, 1), (False, True), (1, 2), (0.5, 2.5), ("healthy", "ill")])
@pytest.mark.parametrize("kind", [list, np.array, pd.Series, pd.Categorical, pd.DataFrame])
def test_any_two_labels_will_do_and_the_greater_is_positive(labels, kind):
    y, predicted = (kind([labels[int(i)] for i in index]) for index in (Y, SCORES >= 0.5))
    assert metrics.auc(y, list(SCORES)) == 16 / 24
    assert metrics.confusion(y, predicted) == metrics.Confusion(tp=4, fp=1, fn=2, tn=3)
    assert metrics.confusion(y, SCORES >= 0.5) == metrics.Confusion(tp=4, fp=1, fn=2, tn=3)


def test_many_cases_need_no_table_of_pairs():
    rng, n = np.random.default_rng(0), 200_000
    y = rng.integers(2, size=n)
    scores = (rng.normal(size=n) + y).round(4)
    tracemalloc.start()
    try:
        auc = metrics.auc(y, scores)
        _now, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert auc == approx(oracle.roc_auc_score(y, scores), abs=1e-12)
    assert peak < 100 * n


@pytest.mark.parametrize("function", CURVES)
@pytest.mark.parametrize(
    ("y", "scores", "cause"),
    [
        ([1, 1], [1, 2], "y has a single class"),
        ([0, 1, 2], [1, 2, 3], "y has 3 classes"),
        ([0, np.nan], [1, 2], "y contains NaN"),
        (["a", None], [1, 2], "y has missing labels"),
        ([], [], "y is empty"),
        ([0, 1], [1, np.nan], "scores contains NaN"),
        ([0, 1], [1, np.inf], "scores contains infinity"),
        ([0, 1], [1, 2, 3], "scores has length 3, but y has length 2"),
        ([0, 1], [[0.9, 0.1], [0.2, 0.8]], "scores must have shape"),
        ([0, 1], ["low", "high"], "scores must hold real numbers"),
    ],
)
def test_bad_labels_and_scores_are_refused(function, y, scores, cause):
    with pytest.raises(ValueError, match=f"^{cause}"):
        function(y, scores)


@pytest.mark.parametrize(
    ("predicted", "cause"),
    [
        ([0.2, 0.9], "must hold only y's labels"),
        ([-1, 1], "must hold only y's labels"),
        (["0", "1"], "must hold only y's labels"),
        ([0, np.nan], "must hold only y's labels"),
        ([True, None], "must hold only y's labels"),
        (pd.array([True, pd.NA]), "must hold only y's labels"),
        ([[0], [0, 1]], "must hold only y's labels"),
        ([0, 1, 1], "has length 3"),
        ([], "is empty"),
    ],
)
def test_bad_predictions_are_refused(predicted, cause):
    with pytest.raises(ValueError, match=f"^predicted {cause}"):
        metrics.confusion([0, 1], predicted)


@pytest.mark.parametrize(
    ("name", "counts"),
    [
        ("accuracy", (0, 0, 0, 0)),
        ("precision", (0, 0, 10, 990)),
        ("recall", (0, 1, 0, 1)),
        ("fpr", (1, 0, 1, 0)),
        ("f1", (0, 0, 0, 1)),
    ],
)
def test_a_ratio_of_nothing_to_nothing_is_refused(name, counts):
    with pytest.raises(ValueError, match=f"^{name} is undefined"):
        getattr(metrics.Confusion(*counts), name)


def test_a_detector_that_finds_nobody_has_an_f1_of_zero():
    counts = metrics.Confusion(tp=0, fp=0, fn=10, tn=990)
    assert (counts.accuracy, counts.recall, counts.f1) == (0.99, 0, 0)


def test_a_count_cannot_be_negative():
    with pytest.raises(ValueError, match=r"^fn must be a whole number"):
        metrics.Confusion(1, 1, -1, 1)


def test_precision_follows_the_prevalence():
    assert metrics.precision_from_rates(0.1, 0.9, [0.5, 0.01]) == approx([0.9, 1 / 12])


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ((10, 0.9, 0.5), "fpr must lie between"),
        ((0.1, np.nan, 0.5), "tpr contains NaN"),
        ((0.1, 0.9, -0.1), "prevalence must lie between"),
        (([0.1, 0.2], [0.7, 0.8, 0.9], 0.5), "fpr, tpr, prevalence have shapes"),
        ((0, 0, 0.5), "precision is undefined"),
    ],
)
def test_bad_rates_are_refused(arguments, cause):
    with pytest.raises(ValueError, match=f"^{cause}"):
        metrics.precision_from_rates(*arguments)


def test_the_simulated_scores_are_normal_far_into_the_tails():
    scores = np.linspace(-11, 11, 45)
    assert screening.bell(scores, 1.3) == approx(stats.norm.pdf(scores, 1.3), rel=1e-10, abs=0)
    above = screening.share_above(scores, 1.3)
    assert above == approx(stats.norm.sf(scores, 1.3), rel=1e-10, abs=0)
