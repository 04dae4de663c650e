"""Chapter 6's exercises accept any right answer, and name the usual wrong ones."""

import random
from functools import partial

import numpy as np
import pytest
from sklearn.linear_model import LinearRegression, Ridge
from sklearn.model_selection import GridSearchCV, KFold, learning_curve
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler, scale

from course_lib import exercises, pipeline, ridge, validation
from course_lib.exercises.chapters.validation import CHOOSE_LAMBDA, LEARNING_ERRORS, learning
from course_lib.validation import cross_validate, squared_error


def taking(choose):
    """A whole answer, from choose(n, k, rng) -> the row numbers of each fold."""

    def folds(X, y, k, rng):
        chosen = choose(len(y), k, rng)
        return [X[rows] for rows in chosen], [y[rows] for rows in chosen]

    return folds


def by_k_fold(n, k, rng):
    return [held for _, held in KFold(k, shuffle=True, random_state=0).split(range(n))]


def by_dealing(X, y, k, rng):
    pack = list(zip(X.tolist(), y.tolist(), strict=True))
    random.Random(rng.random()).shuffle(pack)
    hands = [pack[j::k] for j in reversed(range(k))]  # the longer ones last
    return [[[pair[part] for pair in hand] for hand in hands] for part in (0, 1)]


def by_fold_numbers(X, y, k, rng):
    fold = rng.permutation(np.arange(len(y)) % k)
    return [X[fold == j] for j in range(k)], [y[fold == j] for j in range(k)]


def separately(X, y, k, rng):
    return [np.array_split(each[rng.permutation(len(y))], k) for each in (X, y)]


def separately_in_place(X, y, k, rng):
    rng.shuffle(X)
    rng.shuffle(y)
    return np.array_split(X, k), np.array_split(y, k)


def only_the_targets(X, y, k, rng):
    return np.array_split(X, k), np.array_split(rng.permutation(y), k)


def sliced(extra):
    def choose(n, k, rng):
        rows, size = rng.permutation(n), n // k
        return [rows[j * size : (j + 1) * size + extra] for j in range(k)]

    return choose


def drawn(n, k, rng):
    return [rng.choice(n, n // k, replace=False) for _ in range(k)]


def rounded_up(n, k, rng):
    return np.split(rng.permutation(n), -(-n // k) * np.arange(1, k))


@pytest.mark.parametrize("seed", range(5))
@pytest.mark.parametrize(
    ("mistake", "function"),
    [
        (None, taking(by_k_fold)),
        (None, by_dealing),
        (None, by_fold_numbers),
        ("shuffled separately", separately),
        ("shuffled separately", only_the_targets),
        ("remainder dropped", taking(sliced(0))),
        ("overlap", taking(sliced(1))),
        ("overlap", taking(drawn)),
        ("uneven", taking(rounded_up)),
        ("not shuffled", taking(lambda n, k, rng: np.array_split(np.arange(n)[::-1], k))),
    ],
)
def test_folds_are_judged_alike_whatever_the_shuffle(mistake, function, seed):
    def reseeded(X, y, k, _rng):
        return function(X, y, k, np.random.default_rng(seed))

    result = exercises.check("shuffled_folds", reseeded)
    assert (result.passed, result.mistake) == (mistake is None, mistake), result.message


def by_grid_search(fit, X, y, splits, lams):
    model, grid = make_pipeline(StandardScaler(), Ridge()), {"ridge__alpha": lams}
    search = GridSearchCV(model, grid, scoring="neg_mean_squared_error", cv=splits).fit(X, y)
    return search.best_params_["ridge__alpha"], -search.cv_results_["mean_test_score"]


def scores_of(fit, X, y, splits, lams, wrap=pipeline.standardised):
    rivals = [wrap(partial(fit, lam=lam)) for lam in lams]
    return validation.validation_curve(rivals, X, y, splits, squared_error)


def least(lams, errors):
    return [min(zip(errors, lams, strict=True))[1], list(errors)]


def by_the_library(fit, X, y, splits, lams):
    return least(lams, scores_of(fit, X, y, splits, lams).mean)


def on_the_training_rows(fit, X, y, splits, lams):
    return least(lams, scores_of(fit, X, y, splits, lams).training.mean(axis=1))


def on_the_whole_table(fit, X, y, splits, lams):
    return least(lams, np.mean((y - ridge.path(scale(X), y, lams).predict(scale(X))) ** 2, axis=1))


def scaled_first(fit, X, y, splits, lams):
    return least(lams, scores_of(fit, scale(X), y, splits, lams, wrap=lambda fit: fit).mean)


def by_scikit_learn(fit, X, y, X_held, y_held, sizes):
    rows = np.arange(len(y) + len(y_held))
    _, training, held = learning_curve(
        LinearRegression(),
        np.vstack([X, X_held]),
        np.r_[y, y_held],
        train_sizes=sizes,
        cv=[np.split(rows, [len(y)])],
        scoring="neg_mean_squared_error",
    )
    return -training[:, 0], -held[:, 0]


def by_splits(fit, X, y, X_held, y_held, sizes):
    splits = [(np.arange(size), len(y) + np.arange(len(y_held))) for size in sizes]
    scores = cross_validate(fit, np.vstack([X, X_held]), np.r_[y, y_held], splits, squared_error)
    return [scores.training.tolist(), scores.validation.tolist()]


def scored_on_everything(model):
    def curves(fit, X, y, X_held, y_held, sizes):
        models = [model(fit, X, y, size) for size in sizes]
        parts = (X, y), (X_held, y_held)
        return [[squared_error(each, *part).mean() for each in models] for part in parts]

    return curves


unseen_rows = scored_on_everything(lambda fit, X, y, n: fit(X[:n], y[:n]))


@pytest.mark.parametrize(
    ("name", "function"),
    [
        ("choose_lambda", by_grid_search),
        ("choose_lambda", by_the_library),
        ("learning_errors", by_scikit_learn),
        ("learning_errors", by_splits),
    ],
)
def test_oracles_and_other_right_answers_pass(name, function):
    result = exercises.check(name, function)
    assert result.passed, result.message


@pytest.mark.parametrize(
    ("name", "mistake", "function"),
    [
        ("shuffled_folds", "shuffled separately", separately_in_place),
        ("choose_lambda", "training error", on_the_training_rows),
        ("choose_lambda", "training error", on_the_whole_table),
        ("choose_lambda", "scaled before splitting", scaled_first),
        (
            "learning_errors",
            "steps varied",
            scored_on_everything(lambda fit, X, y, n: fit(X, y, steps=n)),
        ),
        ("learning_errors", "unseen rows", unseen_rows),
    ],
)
def test_the_usual_mistakes_are_named(name, mistake, function):
    assert exercises.check(name, function).mistake == mistake


def test_no_contest_is_close():
    for case in CHOOSE_LAMBDA.cases(np.random.default_rng(0)):
        best, second = sorted(CHOOSE_LAMBDA.solution(*case)[1])[:2]
        assert second > 1.1 * best


def test_unseen_rows_hide_the_gap_in_the_figure():
    right, wrong = (
        learning._curves(f, 5)[1][:, 0] for f in (LEARNING_ERRORS.solution, unseen_rows)
    )
    assert right[1] > 4 * right[0]
    assert wrong[1] == pytest.approx(wrong[0], rel=0.25)
