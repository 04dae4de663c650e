"""Chapter 5's exercises accept any right answer, and name the usual wrong ones."""

import numpy as np
import pytest
from numpy.linalg import inv
from pytest import approx
from sklearn.linear_model import Ridge
from sklearn.preprocessing import StandardScaler

from course_lib import exercises, ridge
from course_lib.exercises.chapters import ridge as chapter


def by_scikit_learn(X, y, lam):
    fit = Ridge(alpha=lam).fit(X[:, 1:], y)
    return [fit.intercept_, *fit.coef_]


def by_centring(X, y, lam, penalty=np.eye):
    means = X[:, 1:].mean(axis=0)
    centred = X[:, 1:] - means
    w = inv(centred.T @ centred + lam * penalty(len(means))) @ centred.T @ (y - y.mean())
    return [y.mean() - means @ w, *w]


def by_extra_rows(X, y, lam):
    rows = np.sqrt(lam) * np.eye(X.shape[1])[1:]
    return np.linalg.lstsq(np.vstack([X, rows]), np.r_[y, np.zeros(len(rows))], rcond=None)[0]


def by_scaler(train, test):
    scaler = StandardScaler().fit(train)
    return scaler.transform(train), scaler.transform(test)


def by_loops(train, test):
    statistics = [(np.mean(column), np.std(column) or 1) for column in train.T]
    return [
        [[(x - mean) / sd for x, (mean, sd) in zip(row, statistics, strict=True)] for row in table]
        for table in (train, test)
    ]


def by_fitting(features, lam):
    """The eigenvalues of ridge's hat matrix, but for the intercept's, which is 1."""
    hat = [ridge.fit(features, y, lam).predict(features) for y in np.eye(len(features))]
    return np.linalg.eigvalsh(hat)[::-1][1 : features.shape[1] + 1]


def by_covariance(features, lam):
    d = np.sqrt(np.linalg.eigvalsh(len(features) * np.cov(features.T, bias=True)))
    return sorted((each**2 / (each**2 + lam) for each in d), reverse=True)


@pytest.mark.parametrize(
    ("name", "function"),
    [
        ("ridge_solve", by_scikit_learn),
        ("ridge_solve", by_centring),
        ("ridge_solve", by_extra_rows),
        ("standardise", by_scaler),
        ("standardise", by_loops),
        ("shrinkage_factors", by_fitting),
        ("shrinkage_factors", by_covariance),
    ],
)
def test_oracles_and_other_right_answers_pass(name, function):
    result = exercises.check(name, function)
    assert result.passed, result.message


def test_no_ridge_problem_is_singular():
    for X, _y, _lam in chapter.RIDGE_SOLVE.cases(np.random.default_rng(0)):
        assert np.linalg.matrix_rank(X) == X.shape[1]
        assert X[:, 0] == approx(1)


def but_the_first(penalty):
    penalty[0, 0] = 0
    return penalty


def adding(penalty):
    return lambda X, y, lam: inv(X.T @ X + lam * penalty(*X.shape)) @ X.T @ y


def z(rows, like):
    return (rows - like.mean(0)) / like.std(0)


def unsquared(features, lam):
    _U, d, _Vt = np.linalg.svd(features - features.mean(0))
    return d / (lam + d)


@pytest.mark.parametrize(
    ("name", "mistake", "function"),
    [
        ("ridge_solve", "every entry", adding(lambda n, p: 1)),
        ("ridge_solve", "every entry", adding(lambda n, p: but_the_first(np.ones((p, p))))),
        ("ridge_solve", "every entry", adding(lambda n, p: np.r_[0, np.ones(p - 1)])),
        ("ridge_solve", "every entry", lambda X, y, lam: by_centring(X, y, lam, lambda m: 1)),
        ("ridge_solve", "intercept penalised", adding(lambda n, p: np.eye(p))),
        ("ridge_solve", "n times lambda", adding(lambda n, p: n * np.eye(p))),
        ("ridge_solve", "n times lambda", adding(lambda n, p: n * but_the_first(np.eye(p)))),
        ("standardise", "test statistics", lambda a, b: (z(a, a), z(b, b))),
        ("standardise", "test statistics", lambda a, b: (by_scaler(a, a)[0], by_scaler(b, b)[0])),
        ("standardise", "test statistics", lambda a, b: (z(a, np.r_[a, b]), z(b, np.r_[a, b]))),
        ("standardise", "divided by zero", lambda a, b: (z(a, a), z(b, a))),
        (
            "standardise",
            "tiny divisor",
            lambda a, b: [(rows - a.mean(0)) / np.maximum(a.std(0), 1e-12) for rows in (a, b)],
        ),
        ("shrinkage_factors", "unsquared", unsquared),
        ("shrinkage_factors", "order", lambda *arguments: sorted(by_covariance(*arguments))),
    ],
)
def test_the_usual_mistakes_are_named(name, mistake, function):
    assert exercises.check(name, function).mistake == mistake
