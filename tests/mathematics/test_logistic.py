import mpmath
import numpy as np
import pytest
from sklearn.datasets import load_breast_cancer
from sklearn.linear_model import LogisticRegression

from course_lib import logistic

TUMOURS, BENIGN = load_breast_cancer(return_X_y=True)


def noisy(n, m, seed=0):
    rng = np.random.default_rng(seed)
    X = rng.normal(size=(n, m))
    return X, X[:, 0] - X[:, -1] / 2 + rng.logistic(size=n) > 0.5


def assert_matches_scikit_learn(X, y, lam):
    C = 1 / lam if lam else np.inf
    theirs = LogisticRegression(C=C, solver="newton-cholesky", tol=1e-12, max_iter=500).fit(X, y)
    ours = logistic.fit(X, y, lam)
    expected = [*theirs.intercept_, *theirs.coef_[0]]
    assert [ours.intercept, *ours.coef] == pytest.approx(expected, rel=1e-6, abs=1e-7)
    assert ours.probability(X) == pytest.approx(theirs.predict_proba(X)[:, 1], abs=1e-7)


def assert_optimal(X, y, lam, penalty):
    """The conditions that, for a convex objective, hold at its minimum alone."""
    fit = logistic.fit(X, y, lam, penalty)
    miss = fit.probability(X) - y
    slope = X.T @ miss
    if penalty == "l2":
        left = slope + lam * fit.coef
    else:
        left = np.where(fit.coef, slope + lam * np.sign(fit.coef), (np.abs(slope) - lam).clip(0))
    assert np.all(np.abs(left) <= 1e-8 * (1 + np.abs(X).sum(axis=0)))
    assert abs(miss.sum()) < 1e-8 * len(X)


@pytest.mark.parametrize("lam", [0, 0.01, 1, 1000])
def test_it_matches_scikit_learn(lam):
    X, y = noisy(200, 8)
    assert_matches_scikit_learn(X, y, lam)
    assert_matches_scikit_learn(X * np.logspace(-2, 3, 8) + 5, y, lam)


@pytest.mark.parametrize("lam", [0.01, 1, 100])
def test_on_unscaled_tumours_and_wide_tables(lam):
    assert_matches_scikit_learn(TUMOURS, BENIGN, lam)
    assert_matches_scikit_learn(*noisy(20, 50), lam)


def test_units_do_not_matter_without_a_penalty():
    (X, y), units = noisy(100, 3), np.array([1e-9, 1, 1e9])
    assert logistic.fit(X * units, y, 0).coef * units == pytest.approx(logistic.fit(X, y, 0).coef)


def test_a_constant_feature_leaves_the_log_odds_to_the_intercept():
    fit = logistic.fit(np.ones(400), np.arange(400) < 117, 0)
    assert (fit.intercept, *fit.coef) == pytest.approx((np.log(117 / 283), 0))


@pytest.mark.parametrize("z", [-1000, -700, -30, -1, 0, 1e-9, 30, 1000])
def test_no_overflow_and_no_lost_digits(z):
    exact = {"rel": 1e-12, "abs": 0}
    assert logistic.sigmoid(z) == pytest.approx(float(1 / (1 + mpmath.exp(-z))), **exact)
    assert logistic.log_loss(z) == pytest.approx(float(mpmath.log1p(mpmath.exp(-z))), **exact)


@pytest.mark.parametrize("seed", range(200))
def test_an_optimum_is_returned_exactly_when_one_exists(seed, crowded, separation):
    X, y = crowded(seed)
    if separation(X, y):
        with pytest.raises(logistic.NoOptimum, match="No finite optimum"):
            logistic.fit(X, y, 0)
    else:
        assert_optimal(X, y, 0, "l2")
    for penalty in ("l1", "l2"):
        assert_optimal(X, y, 10.0 ** (seed % 8 - 6), penalty)


def test_the_tumours_are_separable_and_the_weights_run_away():
    with pytest.raises(logistic.NoOptimum):
        logistic.fit(TUMOURS, BENIGN, 0)
    steps = logistic.history(TUMOURS, BENIGN, 0, 60)
    signed = steps.scores(TUMOURS) * (2 * BENIGN - 1)
    assert np.all(np.diff(logistic.log_loss(signed).sum(axis=1)) < 0)
    assert np.diff(signed[40:].min(axis=1)) == pytest.approx(1, abs=0.05)


def test_the_slightest_overlap_has_an_optimum():
    assert_optimal(np.array([[-1], [1e-7], [0], [1]]), np.array([0, 0, 1, 1]), 0, "l2")


def test_a_penalised_history_ends_at_the_fit():
    X, y = noisy(50, 2)
    steps = logistic.history(X, y, 1, 12)
    assert steps.coef.shape == (13, 2) and not steps.coef[0].any()
    assert steps.coef[-1] == pytest.approx(logistic.fit(X, y, 1).coef)


def test_the_l1_path_matches_scikit_learn_zeros_included():
    (X, y), lams = noisy(150, 8), [0.1, 30, 3, 10, 100]
    path = logistic.path(X, y, lams, "l1")
    for lam, coef in zip(lams, path.coef, strict=True):
        theirs = LogisticRegression(
            C=1 / lam, l1_ratio=1, solver="saga", tol=1e-10, max_iter=9999, random_state=0
        )
        assert coef == pytest.approx(theirs.fit(X, y).coef_[0], abs=1e-5)
        assert np.array_equal(coef == 0, theirs.coef_[0] == 0)


@pytest.mark.parametrize("penalty", ["l1", "l2"])
@pytest.mark.parametrize("lam", [1e-6, 0.1, 1e6])
def test_hard_tables(lam, penalty):
    X, y = noisy(40, 3)
    assert_optimal(np.column_stack([X, X, 1000 * X]), y, lam, penalty)
    assert_optimal(*noisy(20, 80), lam, penalty)
    assert_optimal(TUMOURS, BENIGN, lam, penalty)


def test_it_predicts_in_the_labels_given():
    fit = logistic.fit([0, 1, 3, 4], ["no", "no", "yes", "yes"])
    assert fit.predict([1.9, 2.1]).tolist() == ["no", "yes"]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (([1, 2], [0, 1], -1), "^lam must"),
        (([1, 2], [0, 1], 1, "L3"), "^penalty must"),
        (([1, 2], [1, 1]), "single class"),
        (([1, np.nan], [0, 1]), "^X contains NaN"),
    ],
)
def test_bad_input_is_named(arguments, message):
    with pytest.raises(ValueError, match=message):
        logistic.fit(*arguments)
