"""The network against finite differences, SciPy and scikit-learn."""

from functools import partial

import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st
from pytest import approx
from scipy import special
from sklearn import metrics
from sklearn.datasets import load_breast_cancer, load_digits, load_iris, load_wine
from sklearn.linear_model import LogisticRegression
from sklearn.neural_network import MLPClassifier
from sklearn.preprocessing import scale

from course_lib import datasets, logistic, mlp, validation

XOR, LABELS = np.array([[0.0, 0.0], [0.0, 1.0], [1.0, 0.0], [1.0, 1.0]]), np.array([0, 1, 1, 0])


def random_layers(widths, rng):
    return [(W, rng.normal(size=b.shape)) for W, b in mlp.initial(widths, rng.integers(1000))]


@given(st.lists(st.integers(1, 4), max_size=3), st.integers(2, 4), st.integers(0, 10**6))
def test_backpropagation_agrees_with_finite_differences(hidden, classes, seed):
    rng = np.random.default_rng(seed)
    n, m = rng.integers(1, 6, size=2)
    X, Y = rng.normal(size=(n, m)), np.eye(classes)[rng.integers(classes, size=n)]
    layers = random_layers([m, *hidden, classes], rng)
    gradients = mlp.backward(layers, mlp.forward(layers, X), Y)
    for array, gradient in zip(sum(layers, ()), sum(gradients, ()), strict=True):
        assert gradient.shape == array.shape
        for index, value in np.ndenumerate(array.copy()):
            losses = []
            for array[index] in (value + 1e-5, value - 1e-5, value):
                losses.append(mlp.log_loss(mlp.forward(layers, X)[-1], Y))
            assert gradient[index] == approx((losses[0] - losses[1]) / 2e-5, abs=1e-8)


def test_softmax_and_log_loss_agree_with_the_oracles():
    S, y = np.random.default_rng(0).normal(size=(6, 3)), np.array([0, 1, 2, 2, 1, 0])
    assert mlp.softmax(S) == approx(special.softmax(S, axis=1))
    assert mlp.log_loss(S, np.eye(3)[y]) == approx(metrics.log_loss(y, special.softmax(S, axis=1)))


def test_huge_scores_do_not_overflow():
    S = np.array([[1000.0, -1000.0]])
    assert mlp.softmax(S).tolist() == [[1, 0]]
    assert mlp.log_loss(S, np.array([[0, 1]])) == 2000


def test_descent_takes_the_steps_that_scikit_learn_takes():
    X, y = load_iris(return_X_y=True)
    oracle = MLPClassifier(
        (5, 4), "tanh", solver="sgd", alpha=0, batch_size=150, learning_rate_init=0.1, momentum=0
    )
    oracle.set_params(random_state=0).partial_fit(X, y, classes=[0, 1, 2])
    start = [
        (W.copy(), b[None].copy()) for W, b in zip(oracle.coefs_, oracle.intercepts_, strict=True)
    ]
    for _step in range(10):
        oracle.partial_fit(X, y)
    run = mlp.descend(start, X, y, eta=0.1, steps=10)
    assert run.loss[:-1] == approx(oracle.loss_curve_[1:])
    assert mlp.softmax(mlp.forward(run.layers[-1], X)[-1]) == approx(oracle.predict_proba(X))


def test_a_batch_of_networks_trains_as_each_does_alone():
    starts = [mlp.initial([2, 3, 2], seed) for seed in range(4)]
    batch = [tuple(map(np.array, zip(*layer, strict=True))) for layer in zip(*starts, strict=True)]
    alone = [mlp.descend(start, XOR, LABELS, 1, 30).loss for start in starts]
    assert mlp.descend(batch, XOR, LABELS, 1, 30).loss == approx(np.transpose(alone))


def test_first_weights_have_variance_one_over_the_inputs():
    (W1, b1), (W2, _b2) = mlp.initial([100, 400, 100])
    assert (W1.var(), W2.var()) == approx((1 / 100, 1 / 400), rel=0.03)
    assert not b1.any()


def test_four_units_solve_xor_from_nearly_every_seed():
    fits = (mlp.fit(XOR, LABELS, hidden=4, seed=seed) for seed in range(100))
    assert sum(np.array_equal(fit.predict(XOR), LABELS) for fit in fits) >= 95


def test_the_seed_alone_decides_the_fit():
    X, y = np.tile(XOR, (100, 1)), np.tile(LABELS, 100)  # long enough for minibatches
    one, same, other = (
        mlp.fit(X, y, hidden, seed, steps=20).probabilities(XOR)
        for hidden, seed in [(4, 1), ((4,), 1), (4, 2)]
    )
    assert np.array_equal(one, same)
    assert not np.allclose(one, other)


@pytest.mark.parametrize(
    "y",
    [
        [-1, 1, 1, -1],
        [True, False, False, True],
        ["b", "a", "a", "b"],
        [7, 0.5, -2, 7],
        list("wxyz"),
    ],
)
def test_it_predicts_in_the_labels_given(y):
    fit = mlp.fit(pd.DataFrame(XOR), pd.Series(y))
    assert fit.predict(XOR.tolist()).tolist() == y
    assert fit.classes.tolist() == sorted(set(y))


def test_a_flat_x_is_one_feature():
    assert mlp.fit([0, 1, 2], [0, 1, 0]).predict([2, 1]).tolist() == [0, 1]


@pytest.mark.parametrize("hidden", [{}, {"hidden": ()}, {"hidden": (32, 16)}])
def test_the_defaults_read_unscaled_digits(hidden):
    X, y = load_digits(return_X_y=True)
    train, test = np.split(np.random.default_rng(0).permutation(len(y)), [1200])
    assert np.mean(mlp.fit(X[train], y[train], **hidden).predict(X[test]) == y[test]) > 0.95


def test_units_and_origins_do_not_matter():
    moved = XOR * [1e-150, 1e150] + [0, 3e150]
    expected = mlp.fit(XOR, LABELS, 4).probabilities(XOR)
    assert mlp.fit(moved, LABELS, 4).probabilities(moved) == approx(expected, abs=1e-6)


@pytest.mark.parametrize("hidden", [4, ()])
def test_a_column_that_was_constant_has_no_say(hidden):
    fit = mlp.fit(np.c_[XOR, [0.1] * 4], [0, 1, 1, 2], hidden, lam=0, steps=50)
    seen, new = (fit.probabilities(np.c_[XOR, [value] * 4]) for value in (0.1, 1e6))
    assert new == approx(seen)


@pytest.mark.parametrize(
    ("load", "lam", "within"),
    [
        *[(load_iris, lam, 5e-4) for lam in (0.01, 0.1, 1, 10)],
        (load_wine, 0.01, 5e-4),
        (load_breast_cancer, 0.01, 5e-3),
        (load_digits, 0.01, 5e-3),
    ],
)
def test_no_hidden_layer_is_softmax_regression(load, lam, within):
    X, y = load(return_X_y=True)
    # With two classes scikit-learn keeps one column w, where we share it out as −w/2 and w/2.
    C = (2 if y.max() == 1 else 1) / lam
    oracle = LogisticRegression(C=C, solver="newton-cg", tol=1e-10).fit(scale(X), y)
    fit = mlp.fit(X, y, hidden=(), lam=lam)
    assert fit.converged
    assert fit.probabilities(X) == approx(oracle.predict_proba(scale(X)), abs=within)


def test_it_stops_at_the_bottom_and_says_when_the_steps_ran_out():
    X, y = load_iris(return_X_y=True)
    enough, short = (mlp.fit(X, y, hidden=(), lam=1, steps=steps) for steps in (5000, 50))
    assert enough.converged and len(enough.loss) < 1000
    assert not short.converged and len(short.loss) == 50


@pytest.mark.parametrize("hidden", [(), 4])
def test_a_loss_that_falls_for_ever_is_never_called_converged(hidden):
    fit = mlp.fit([-2, -1, 1, 3], [0, 0, 1, 1], hidden, lam=0, steps=3000)
    assert not fit.converged and len(fit.loss) == 3000
    assert fit.loss[-1] < mlp.FLAT


def test_a_run_on_minibatches_takes_all_its_steps():
    rows = mlp.BATCH // 4 + 1
    fit = mlp.fit(np.tile(XOR, (rows, 1)), np.tile(LABELS, rows), 4)
    assert not fit.converged and len(fit.loss) == 1000


def test_a_stalled_network_has_converged_too():
    fit = mlp.fit(XOR, LABELS, hidden=2, seed=0)
    assert fit.converged
    assert fit.loss[-1] == approx(np.log(2) / 2, abs=0.01)


def test_two_classes_and_no_hidden_layer_is_chapter_8s_model_with_half_the_penalty():
    X, y = load_breast_cancer(return_X_y=True)
    expected = logistic.fit(scale(X), y, lam=1).probability(scale(X))
    assert mlp.fit(X, y, hidden=(), lam=2).probabilities(X)[:, 1] == approx(expected, abs=5e-4)


def test_the_loss_rises_between_a_solution_and_its_units_swapped():
    (W1, b1), (W2, b2) = mlp.descend(mlp.initial([2, 2, 2]), XOR, LABELS, 1, 200).layers[-1]
    losses = []
    for share in (0, 0.5, 1):
        mix = (1 - share) * np.eye(2) + share * np.eye(2)[::-1]
        scores = mlp.forward([(W1 @ mix, b1 @ mix), (mix @ W2, b2)], XOR)[-1]
        losses.append(mlp.log_loss(scores, np.eye(2)[LABELS]))
    assert losses[0] == approx(losses[2])
    assert losses[0] < 0.1 < np.log(2) / 4 <= losses[1]


def test_a_few_more_digits_cost_the_network_one_of_the_lessons_folds():
    digits = datasets.load("digits")
    X, y = digits.drop(columns="digit").to_numpy(), digits["digit"].to_numpy()
    [(rest, _test)] = validation.holdout(len(y), share=0.2, seed=0)
    folds = validation.stratified(y[rest], 3)
    assert {len(train) - 950 for train, _held in folds} == {8, 9}
    linear, network = (
        validation.cross_validate(fit, X[rest], y[rest], folds, validation.misclassified).validation
        for fit in (partial(mlp.fit, hidden=hidden, lam=1) for hidden in [(), 32])
    )
    assert np.sum(network > linear) == 1


def test_the_parameter_counts_that_the_lesson_quotes_for_digits():
    X, y = load_digits(return_X_y=True)
    fits = (mlp.fit(X, y, hidden, steps=1) for hidden in [(), 32])
    assert [sum(W.size + b.size for W, b in fit.layers) for fit in fits] == [650, 2410]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"X": [[0, np.nan]] * 4}, "X contains NaN"),
        ({"X": [[0, np.inf]] * 4}, "X contains infinity"),
        ({"y": [0, 1, 1]}, "y has length 3"),
        ({"y": [1, 1, 1, 1]}, "y has a single class"),
        ({"y": ["a", None, "b", "a"]}, "y has missing labels"),
        *[({"hidden": bad}, "hidden must be a whole") for bad in (0, 2.5, (4, -1), None, "4")],
        ({"seed": -1}, "seed must be"),
        ({"lam": -1}, "lam must be"),
        ({"eta": 0}, "eta must be"),
        ({"steps": 0}, "steps must be"),
    ],
)
def test_bad_input_is_named(arguments, message):
    with pytest.raises(ValueError, match=message):
        mlp.fit(**{"X": XOR, "y": LABELS} | arguments)


def test_a_network_refuses_data_of_another_shape():
    with pytest.raises(ValueError, match="X has 3 column"):
        mlp.fit(XOR, LABELS, steps=1).predict([[0, 1, 2]])
    with pytest.raises(ValueError, match="one output for each class"):
        mlp.descend(mlp.initial([2, 3]), XOR, LABELS, 1, 1)
