import numpy as np
import pytest
from scipy.optimize import nnls
from sklearn.datasets import load_breast_cancer, load_digits
from sklearn.svm import SVC

from course_lib import perceptron, svm

CORNERS, SIDES = np.array([[2, 2], [4, 1], [0, 0], [-1, 1]]), [1, 1, -1, -1]


def objective(X, y, C, coef, intercept):
    signed = np.where(y == np.max(y), 1, -1) * (X @ coef + intercept)
    return coef @ coef / 2 + C * np.maximum(0, 1 - signed).sum()


def assert_as_good_as_svc(X, y, C):
    ours, theirs = svm.fit(X, y, C), SVC(kernel="linear", C=C).fit(X, y)
    reached = objective(X, y, C, ours.coef, ours.intercept)
    assert reached <= objective(X, y, C, theirs.coef_[0], theirs.intercept_[0]) * (1 + 1e-9)
    assert ours.objective == pytest.approx(reached)


@pytest.mark.parametrize("C", [1e-4, 0.1, 1, 100])
@pytest.mark.parametrize(("n", "m"), [(30, 2), (200, 8), (15, 60)])
def test_the_objective_is_no_higher_than_scikit_learns(n, m, C):
    rng = np.random.default_rng(n)
    X = rng.normal(size=(n, m)) + 20
    assert_as_good_as_svc(X, X[:, 0] + rng.normal(size=n) > 20.5, C)


def test_on_unscaled_tables():
    assert_as_good_as_svc(*load_breast_cancer(return_X_y=True), 0.1)
    X, digit = load_digits(return_X_y=True)
    assert_as_good_as_svc(X[np.isin(digit, [3, 8])], digit[np.isin(digit, [3, 8])], 1)


@pytest.mark.parametrize("seed", range(150))
def test_crowded_points(seed, crowded, separation):
    X, y = crowded(seed)
    assert_as_good_as_svc(X, y, 10.0 ** (seed % 5 - 2))
    if separation(X, y) != "complete":
        for solve in (lambda: svm.fit(X, y, np.inf), lambda: svm.novikoff(X, y)):
            with pytest.raises(svm.NotSeparable, match="not linearly separable"):
                solve()
        return
    assert svm.fit(X, y, np.inf).slack.max() < 1e-9
    # γ is the distance from the origin to the convex hull of the points y·(x, 1).
    points = (2 * y - 1)[:, None] * np.column_stack([X, np.ones(len(X))])
    mix = nnls(np.vstack([points.T, np.ones(len(X))]), np.eye(X.shape[1] + 2)[-1])[0]
    theorem = svm.novikoff(X, y)
    assert theorem.margin == pytest.approx(np.linalg.norm(mix @ points / mix.sum()))
    assert len(perceptron.fit(X, y).updates) <= theorem.bound * (1 + 1e-9)


@pytest.mark.parametrize("shift", [0, 10, 1e6])
def test_the_intercept_is_free_so_moving_the_points_moves_the_corridor(shift):
    fit = svm.fit(CORNERS + shift, SIDES, np.inf)
    assert fit.width == pytest.approx(2 * np.sqrt(2), rel=1e-5)
    assert fit.scores(CORNERS + shift) == pytest.approx([1, 1.5, -1, -1], abs=1e-5)
    assert fit.support.tolist() == [0, 2, 3]


def test_novikoffs_margin_is_not_the_ordinary_svms():
    X, y = np.array([[10, 0], [9, 1]]), [1, -1]
    assert round(svm.novikoff(X, y).bound) == 362
    ordinary = svm.fit(X, y, np.inf)
    assert 101 * (ordinary.coef @ ordinary.coef + ordinary.intercept**2) == pytest.approx(8383)


def test_li_hangs_bound():
    assert svm.novikoff([[3, 3], [4, 3], [1, 1]], [1, 1, -1]).bound == pytest.approx(117)


def test_a_hair_thin_margin_is_found_and_a_repeated_column_makes_up_none():
    X, y = load_breast_cancer(return_X_y=True)
    theorem = svm.novikoff(X, y)
    assert 0 < theorem.margin < 1e-8 * theorem.radius
    with pytest.raises(svm.NotSeparable):
        svm.fit(np.column_stack([X[:, :5], 1000 * X[:, 0]]), y, np.inf)


def test_it_predicts_in_the_labels_given():
    fit = svm.fit([0, 1, 3, 4], ["no", "no", "yes", "yes"], 10)
    assert fit.predict([1.9, 2.1]).tolist() == ["no", "yes"]


@pytest.mark.parametrize("C", [0, -1, np.nan, "1"])
def test_a_bad_price_is_refused(C):
    with pytest.raises(ValueError, match=r"^C must"):
        svm.fit(CORNERS, SIDES, C)
