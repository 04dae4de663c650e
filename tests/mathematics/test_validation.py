"""Splits, cross-validation, curves and pipelines, against scikit-learn on identical folds."""

import tracemalloc
from functools import partial

import numpy as np
import pandas as pd
import pytest
from numpy.testing import assert_allclose, assert_array_equal
from sklearn import model_selection as sk
from sklearn.feature_selection import SelectKBest, f_classif, f_regression
from sklearn.linear_model import LinearRegression, LogisticRegression, Ridge, RidgeCV
from sklearn.neighbors import NearestCentroid
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

from course_lib import logistic, ols, pipeline, ridge, validation
from course_lib.validation import cross_validate, k_fold, misclassified, squared_error

RNG = np.random.default_rng(0)
X = RNG.normal(size=(53, 6)) * [1, 2, 30, 0.1, 1, 5] + 3
Y = X @ RNG.normal(size=6) / 10 + RNG.normal(size=53)
LABELS = np.where(np.quantile(Y, 0.7) < Y, "yes", "no")
FOLDS, LAMS = k_fold(53), [0.01, 1, 100]
MSE = {"cv": FOLDS, "scoring": "neg_mean_squared_error"}


@pytest.mark.parametrize(("n", "k"), [(2, 2), (10, 3), (53, 5), (7, 7)])
def test_folds_hold_out_every_row_once(n, k):
    assert_array_equal(np.sort(np.concatenate([held for _, held in k_fold(n, k)])), range(n))
    assert all(sorted([*train, *held]) == list(range(n)) for train, held in k_fold(n, k))
    for ours, theirs in zip(k_fold(n, k, None), sk.KFold(k).split(range(n)), strict=True):
        assert_array_equal(np.concatenate(ours), np.concatenate(theirs))
        assert len(ours[1]) == len(theirs[1])


def test_the_seed_decides_the_shuffle():
    assert_array_equal(k_fold(53, seed=0)[0][1], FOLDS[0][1])
    assert set(k_fold(53, seed=1)[0][1]) != set(FOLDS[0][1])
    [(train, held)] = validation.holdout(10, 0.3, seed=None)
    assert (list(train), list(held)) == ([0, 1, 2, 3, 4, 5, 6], [7, 8, 9])
    [(train, held)] = validation.holdout(10, 0.3)
    assert sorted([*train, *held]) == list(range(10)) and set(held) != {7, 8, 9}


@pytest.mark.parametrize("seed", range(5))
def test_stratified_folds_and_their_first_rows_are_fair(seed):
    y = np.repeat([0, 1, 2], [41, 6, 17])
    splits = validation.stratified(y, 5, seed)
    counts = [np.bincount(y[held]) for _, held in splits]
    theirs = [np.bincount(y[held]) for _, held in sk.StratifiedKFold(5).split(y, y)]
    assert_array_equal(counts, theirs)
    assert sorted(np.concatenate([held for _, held in splits])) == list(range(64))
    for train, held in splits:
        assert sorted([*train, *held]) == list(range(64))
        assert np.abs(np.bincount(y[train[:20]]) - np.bincount(y) * 20 / 64).max() < 2


def test_cross_validation_agrees_with_scikit_learn():
    ours = cross_validate(
        ols.fit, pd.DataFrame(X), pd.Series(Y, range(53, 0, -1)), FOLDS, squared_error
    )
    theirs = sk.cross_validate(LinearRegression(), X, Y, return_train_score=True, **MSE)
    assert_allclose(
        [ours.training, ours.validation], [-theirs["train_score"], -theirs["test_score"]]
    )
    assert ours.mean == pytest.approx(-theirs["test_score"].mean())


def test_a_validation_curve_and_a_scaled_path_agree_with_scikit_learn():
    model = make_pipeline(StandardScaler(), Ridge())
    theirs = sk.validation_curve(model, X, Y, param_name="ridge__alpha", param_range=LAMS, **MSE)
    rivals = [pipeline.standardised(partial(ridge.fit, lam=lam)) for lam in LAMS]
    path = pipeline.standardised(partial(ridge.path, lams=LAMS))
    for ours in (
        validation.validation_curve(rivals, X, Y, iter(FOLDS), squared_error),
        cross_validate(path, X, Y, FOLDS, squared_error),
    ):
        assert_allclose([ours.training, ours.validation], np.negative(theirs))


def test_a_learning_curve_agrees_with_scikit_learn():
    ours = validation.learning_curve(ols.fit, X, Y, FOLDS, squared_error, [10, 20, 42])
    theirs = sk.learning_curve(LinearRegression(), X, Y, train_sizes=[10, 20, 42], **MSE)
    assert_allclose([ours.training, ours.validation], np.negative(theirs[1:]))


def test_a_classifier_under_a_loss_of_the_callers_own():
    def log_loss(model, X, y):
        return logistic.log_loss(np.where(y == "yes", 1, -1) * model.scores(X))

    splits = validation.stratified(LABELS)
    ours = cross_validate(pipeline.standardised(logistic.fit), X, LABELS, splits, log_loss)
    model = make_pipeline(StandardScaler(), LogisticRegression(tol=1e-10))
    theirs = sk.cross_val_score(model, X, LABELS, cv=splits, scoring="neg_log_loss")
    assert_allclose(ours.validation, -theirs, rtol=1e-5)


def test_selection_inside_the_folds_agrees_with_scikit_learn():
    wide, splits = np.random.default_rng(1).normal(size=(53, 300)), validation.stratified(LABELS)
    fit = pipeline.selected(pipeline.nearest_mean, 10)
    model = make_pipeline(SelectKBest(f_classif, k=10), NearestCentroid())
    ours = cross_validate(fit, wide, LABELS, splits, misclassified)
    assert_allclose(1 - ours.validation, sk.cross_val_score(model, wide, LABELS, cv=splits))
    best = np.argsort(-f_regression(X, Y)[0])[:4]
    assert_array_equal(pipeline.select(np.column_stack([X, np.ones(53)]), Y, 4).columns, best)


def test_the_shortcut_agrees_with_scikit_learn():
    theirs = RidgeCV(LAMS, store_cv_results=True).fit(X, Y).cv_results_.T
    assert_allclose(validation.leave_one_out(X, Y, LAMS) ** 2, theirs, rtol=1e-6)
    refits = sk.cross_val_predict(LinearRegression(), X, Y, cv=sk.LeaveOneOut())
    assert_allclose(validation.leave_one_out(X, Y), Y - refits)


@pytest.mark.parametrize(
    "table",
    [
        np.column_stack([X, np.arange(53) == 7]),  # row 7 has leverage 1
        np.column_stack([X, 2 * X[:, 0], np.ones(53), np.zeros(53)]),
        X * [1e-9, 1, 1e9, 1, 1, 1],
        X + 1e6,
        X[:7],  # every row has leverage 1
        X[:4],
        X[[0, 0, 1, 2]],
        X[:2, :1],
        np.ones((5, 1)),
        np.vander(np.linspace(0, 1, 15), 10)[:, :-1],
    ],
)
def test_the_shortcut_equals_refitting_on_awkward_tables(table):
    y, lams = Y[: len(table)], [0, 1e-9, 1e-3, 10]
    refits = [
        y[held] - ridge.path(table[train], y[train], lams).predict(table[held])
        for train, held in k_fold(len(y), len(y), None)
    ]
    assert_allclose(validation.leave_one_out(table, y, lams), np.hstack(refits), 1e-5, 1e-7)


def test_the_shortcut_builds_no_square_matrix():
    tall = np.random.default_rng(2).normal(size=(20_000, 3))
    tracemalloc.start()
    validation.leave_one_out(tall[:, [0, 1, 1]], tall[:, 2], [0, 1])
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 20 * tall.nbytes


def scored(X=X, y=Y, splits=FOLDS, loss=squared_error):
    return cross_validate(ols.fit, X, y, splits, loss)


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: k_fold(4, 5), "k is 5, but there are only 4"),
        (lambda: k_fold(4, 1), "k must be"),
        (lambda: k_fold(10, seed=-1), "seed must be"),
        (lambda: validation.holdout(10, 1), "share must leave"),
        (lambda: validation.holdout(10, 0.01), "share must leave"),
        (lambda: validation.stratified([0, 0, 0, 1], 2), "rarest class has only 1"),
        (lambda: scored(y=Y[1:]), "y has length 52"),
        (lambda: scored(y=np.append(Y[1:], np.nan)), "y contains NaN, first in row 52"),
        (lambda: scored(splits=5), "splits must be"),
        (lambda: scored(splits=k_fold(54)), "splits must be"),
        (lambda: scored(splits=FOLDS[0]), "splits must be"),
        (lambda: scored(splits=[([0, 1, 2], [2, 3])]), "splits must be"),
        (lambda: scored(splits=[([0, 52], [-1])]), "splits must be"),
        (lambda: scored(loss=lambda model, X, y: 0.5), "loss must give"),
        (lambda: validation.validation_curve([], X, Y, FOLDS, squared_error), "fits is empty"),
        (lambda: validation.learning_curve(ols.fit, X, Y, FOLDS, squared_error, [43]), "the 42"),
        (lambda: validation.learning_curve(ols.fit, X, Y, FOLDS, squared_error, [0.5]), "whole"),
        (lambda: validation.leave_one_out([1], [1]), "2 or more"),
        (lambda: validation.leave_one_out(X, Y, -1), "lams must be"),
        (lambda: pipeline.select(X, Y, 7), "count is 7"),
        (lambda: pipeline.nearest_mean(X, np.ones(53)), "single class"),
    ],
)
def test_bad_input_is_named(call, message):
    with pytest.raises(ValueError, match=message):
        call()
