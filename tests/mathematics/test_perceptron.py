from fractions import Fraction

import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st
from pytest import approx
from scipy.optimize import linprog, minimize
from sklearn.linear_model import Perceptron

from course_lib import datasets, perceptron
from course_lib.classifier import LinearClassifier
from course_lib.datasets import two_classes

X3, Y3 = two_classes.li_hang()
XOR = [[0, 0], [1, 1], [1, 0], [0, 1]], [-1, -1, 1, 1]

seeds, rules = st.integers(0, 2**32 - 1), st.sampled_from(["first", "cycle"])
both_forms = pytest.mark.parametrize("dual", [False, True])


def separable(seed, n=300, m=3):
    """Points, their labels, and a unit (w, b) that separates them with a margin of 0.1 or more."""
    rng = np.random.default_rng(seed)
    X, u = rng.normal(size=(n, m)), np.append(rng.normal(size=m), 0)
    u = u / np.linalg.norm(u) * 0.96 + np.append(np.zeros(m), 0.28)
    scores = X @ u[:-1] + u[-1]
    clear = np.abs(scores) > 0.1
    return X[clear], np.sign(scores[clear]), u


@both_forms
def test_li_hangs_examples(dual):
    """Examples 2.1 and 2.2 of 《统计学习方法》."""
    fit = perceptron.fit(X3, Y3, dual=dual)
    assert (fit.updates + 1).tolist() == [1, 3, 3, 3, 1, 3, 3]
    assert (fit.coef.tolist(), fit.intercept, fit.converged) == ([1, 1], -3, True)
    assert fit.alpha.tolist() == [2, 0, 5]
    signed = Y3 * (fit.coefs @ X3.T + fit.intercepts[:, None])
    assert perceptron.loss(signed).tolist() == [0, 7, 4, 1, 4, 5, 2, 0]
    assert repr(fit).startswith("Converged after 7")


@both_forms
def test_li_hangs_other_order(dual):
    order = [0, 2, 2, 2, 1, 2, 2, 2, 0, 2, 2]
    fit = perceptron.fit(X3, Y3, dual=dual, rule="cycle", order=order)
    assert (fit.updates.tolist(), fit.coef.tolist(), fit.intercept) == (order, [2, 1], -5)


@both_forms
@pytest.mark.parametrize(("shift", "count"), [(0, 3), (10, 453)])
def test_moving_the_points_changes_the_number_of_updates(dual, shift, count):
    X = np.array([[2, 2], [4, 1], [0, 0], [-1, 1]]) + shift
    fit = perceptron.fit(X, [1, 1, -1, -1], dual=dual)
    assert (len(fit.updates), fit.converged) == (count, True)


@given(seeds, st.booleans(), st.floats(0.01, 10))
def test_cycling_agrees_with_scikit_learn(seed, dual, eta):
    X, y, _u = separable(seed)
    start = np.random.default_rng(seed).normal(size=4)
    fit = perceptron.fit(X, y, eta, dual, rule="cycle", start=start)
    oracle = Perceptron(eta0=eta, shuffle=False, tol=None, max_iter=len(fit.updates) + 1)
    oracle.fit(X, y, coef_init=start[None, :3].copy(), intercept_init=start[3:].copy())
    assert [*fit.coef, fit.intercept] == approx([*oracle.coef_[0], *oracle.intercept_])


@given(seeds, st.booleans(), st.sampled_from([1, 0.1, 3.7]))
def test_it_agrees_with_exact_arithmetic_where_ties_abound(seed, dual, eta):
    rng = np.random.default_rng(seed)
    tenths, y = rng.integers(-10, 11, size=(6, 2)), rng.permutation([1, -1] * 3)
    X, w, b, updates = tenths.astype(object) * Fraction(1, 10), np.zeros(2, object), 0, []
    while len(updates) < 100 and (wrong := np.flatnonzero(y * (X @ w + b) <= 0)).size:
        updates.append(i := wrong[0])
        w, b = w + y[i] * X[i], b + y[i]
    assert perceptron.fit(tenths / 10, y, eta, dual, max_updates=100).updates.tolist() == updates


@given(seeds, rules)
def test_every_link_of_novikoffs_chain_holds(seed, rule):
    X, y, u = separable(seed)
    fit = perceptron.fit(X, y, rule=rule, order=np.random.default_rng(seed).permutation(len(y)))
    assert fit.converged and np.array_equal(fit.predict(X), y)
    points, v = np.c_[X, np.ones(len(X))], np.c_[fit.coefs, fit.intercepts]
    R, gamma, k = np.linalg.norm(points, axis=1).max(), (y * (points @ u)).min(), np.arange(len(v))
    chain = [k * gamma, v @ u, np.linalg.norm(v, axis=1), R * np.sqrt(k)]
    assert np.diff(chain, axis=0).min() > -1e-9


def test_the_lessons_separator_has_the_largest_margin():
    Z = Y3[:, None] * np.c_[X3, np.ones(3)]
    right = {"type": "ineq", "fun": lambda v: Z @ v - 1}
    best = minimize(lambda v: v @ v, np.zeros(3), constraints=right)
    assert 2 * best.x == approx([1, 1, -4], abs=1e-5)
    assert best.fun * (Z**2).sum(axis=1).max() == approx(117)


def bills(*species):
    """The rows y(x, 1) of two species' bills, raw and standardised."""
    table = datasets.load("penguins").dropna(subset="bill_length_mm")
    table = table[table["species"].isin(species)]
    X = table[["bill_length_mm", "bill_depth_mm"]].to_numpy()
    y = np.where(table["species"] == species[1], 1, -1)[:, None]
    return [y * np.c_[each, np.ones(len(X))] for each in (X, (X - X.mean(0)) / X.std(0))]


def test_the_penguins_bounds_are_scipys():
    bounds = []
    for Z in bills("Adelie", "Gentoo"):
        right = {"type": "ineq", "fun": lambda v, Z=Z: Z @ v - 1, "jac": lambda v, Z=Z: Z}
        best = minimize(lambda v: v @ v, np.zeros(3), constraints=right, tol=1e-10)
        bounds.append(best.fun * (Z**2).sum(axis=1).max())
    assert bounds == approx([26515, 555], abs=0.5)


def test_no_line_separates_adelie_from_chinstrap():
    for Z in bills("Adelie", "Chinstrap"):
        search = linprog(np.zeros(3), -Z, -np.ones(len(Z)), bounds=(None, None))
        assert "infeasible" in search.message


@given(seeds, rules, st.floats(0.01, 10))
def test_from_zero_the_weights_are_sums_over_alpha_and_eta_only_scales_them(seed, rule, eta):
    X, y, _u = separable(seed)
    unit, fit = perceptron.fit(X, y, rule=rule), perceptron.fit(X, y, eta, True, rule=rule)
    assert np.array_equal(fit.updates, unit.updates)
    assert fit.coef == approx(eta * unit.coef)
    assert fit.coef == approx(fit.alpha * y @ X)
    assert fit.intercept == approx(fit.alpha @ y)


@both_forms
def test_inseparable_data_stop_and_say_so(dual):
    fit = perceptron.fit(*XOR, dual=dual)
    assert not fit.converged and repr(fit).startswith("Did not converge in 50000")


@pytest.mark.parametrize(("limit", "converged"), [(0, False), (6, False), (7, True)])
def test_the_last_allowed_update_may_be_the_one_that_finishes(limit, converged):
    fit = perceptron.fit(X3, Y3, max_updates=limit)
    assert (len(fit.updates), len(fit.coefs), fit.converged) == (limit, limit + 1, converged)


@pytest.mark.parametrize("rule", ["first", "cycle"])
def test_a_mistake_far_down_a_long_table_is_found(rule):
    X, y = np.append(np.ones(1000), -1), np.append(np.ones(1000), -1)
    assert perceptron.fit(X, y, rule=rule).updates.tolist() == [0, 1000]


def test_rows_left_out_of_the_order_are_still_checked():
    fit = perceptron.fit(X3, Y3, order=[1])
    assert fit.updates[0] == 1 and np.array_equal(fit.predict(X3), Y3)


@both_forms
@pytest.mark.parametrize("unit", [1e-12, 1e12])
def test_tiny_and_huge_scores_are_not_taken_for_rounding(dual, unit):
    assert perceptron.fit([unit, -unit], [1, 0], dual=dual).converged


def test_a_start_that_separates_is_kept():
    start = np.array([1.0, 0.0, -2.0])
    fit = perceptron.fit(X3, Y3, dual=True, start=start)
    assert (len(fit.updates), [*fit.coef, fit.intercept]) == (0, [1, 0, -2])


@pytest.mark.parametrize("y", [[1, 1, 0], [True, True, False], ["yes", "yes", "no"], [7, 7, 2]])
def test_it_predicts_in_the_labels_given(y):
    fit = perceptron.fit(pd.DataFrame(X3), pd.Series(y))
    assert (fit.coef.tolist(), fit.predict(X3).tolist()) == ([1, 1], y)


def test_a_linear_classifier_calls_a_score_of_zero_positive():
    model = LinearClassifier(np.array([2.0]), -2.0, np.array(["no", "yes"]))
    assert model.scores([0, 1, 2]).tolist() == [-2, 0, 2]
    assert model.predict([0, 1, 2]).tolist() == ["no", "yes", "yes"]
    with pytest.raises(ValueError, match=r"^X has 2 column"):
        model.predict([[1, 2]])


@pytest.mark.parametrize(
    ("bad", "cause"),
    [
        ({"X": [1, np.nan, 2]}, "X contains NaN"),
        ({"X": X3 * 1e200}, "X makes the scores overflow"),
        ({"y": [1, 1, 1]}, "y has a single class"),
        ({"y": [0, 1, 2]}, "y has 3 classes"),
        ({"y": [0, 1]}, "y has length 2"),
        ({"eta": 0}, "eta must be"),
        ({"rule": "random"}, "rule must be"),
        ({"order": [3]}, "order must hold row indices"),
        ({"order": [-1]}, "order must hold row indices"),
        ({"order": [0.5]}, "order must hold row indices"),
        ({"order": [True, False, True]}, "order must hold row indices"),
        ({"start": [0, 0]}, "start has length 2"),
        ({"max_updates": -1}, "max_updates must be"),
    ],
)
def test_bad_input_is_refused(bad, cause):
    with pytest.raises(ValueError, match=f"^{cause}"):
        perceptron.fit(**{"X": X3, "y": Y3, "max_updates": 50} | bad)
