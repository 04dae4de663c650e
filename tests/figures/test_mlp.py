"""Chapter 12's figures show what its text says that they show."""

import numpy as np
import pytest
from pytest import approx
from sklearn.svm import SVC

from course_lib import mlp
from course_lib.figures.mlp import chain_rule, graph, hidden_space, many_starts, training, xor


def hidden_points(figure):
    units = np.array([figure.numbers["unit1"], figure.numbers["unit2"]])
    Z = xor.X @ units[:, :2].T + units[:, 2]
    return {"relu": np.maximum(Z, 0), "tanh": np.tanh(Z), "none": Z}[figure.state["activation"]]


def random_lines(rng):
    angles, shifts = rng.integers(-180, 180, 2).tolist(), rng.uniform(-0.4, 1, 2)
    return {"angle1": angles[0], "angle2": angles[1], "shift1": shifts[0], "shift2": shifts[1]}


def trained(width, seed, twins=False):
    return [(W[int(twins), seed], b[int(twins), seed]) for W, b in training._runs(width).layers[-1]]


def test_at_the_start_nothing_is_cut_off_or_solved(show):
    figure = show(hidden_space)
    assert hidden_points(figure).min() > 0
    assert figure.numbers["gap"] == 0


def test_the_lessons_two_relus_open_a_gap(show):
    figure = show(hidden_space, "by_hand")
    assert hidden_points(figure) == approx(np.array([[0, 0], [1, 0], [1, 0], [2, 1]]))
    assert figure.numbers["gap"] == approx(1 / np.sqrt(5))


def test_without_an_activation_no_lines_open_a_gap(show):
    figure, rng = show(hidden_space, "linear"), np.random.default_rng(0)
    for _trial in range(40):
        assert figure.numbers["gap"] == 0
        figure.set(**random_lines(rng))


def test_tanh_opens_one_too(show):
    assert show(hidden_space, "smooth").numbers["gap"] > 0.2


def test_another_solution_piles_up_the_other_class(show):
    figure = show(hidden_space, "corners")
    assert hidden_points(figure) == approx(np.array([[0, 0], [0, 0.7], [0.7, 0], [0, 0]]))
    assert figure.numbers["gap"] == approx(0.7 / np.sqrt(2))


@pytest.mark.parametrize("activation", ["relu", "tanh"])
def test_the_gap_is_the_widest_corridor(show, activation):
    figure, rng, opened = show(hidden_space, activation=activation), np.random.default_rng(1), 0
    for _trial in range(100):
        figure.set(**random_lines(rng))
        H, gap = hidden_points(figure), figure.numbers["gap"]
        shares = np.linspace(0, 1, 201)[:, None]
        links = H[0] + shares * (H[3] - H[0]), H[1] + shares * (H[2] - H[1])
        assert gap == approx(np.linalg.norm(links[0][:, None] - links[1], axis=2).min(), abs=0.01)
        if gap > 0.05:
            opened += 1
            oracle = SVC(kernel="linear", C=1e6, tol=1e-6).fit(H, xor.LABELS)
            assert gap == approx(2 / np.linalg.norm(oracle.coef_), rel=1e-3)
    assert opened > 2


@pytest.mark.parametrize(
    ("ring", "pivot", "to"), [("first", (1, 0), (0.2, 1.4)), ("second", (0, 1), (1.4, 0.2))]
)
def test_a_dragged_line_turns_about_its_other_ring(show, ring, pivot, to):
    figure = show(hidden_space, "by_hand")
    pivot = 0.5 + np.sqrt(2) * (np.array(pivot) - 0.5)
    figure.drag(f"line 2, {ring} ring", *to)
    *w, b = figure.numbers["unit2"]
    assert np.array([pivot, to]) @ w + b == approx([0, 0], abs=0.03)
    assert min(w) > 0


def test_the_numbers_on_the_graph_are_the_lessons():
    values, loss = graph._forwards("x₁→z₁", 0.0)
    dZ, dH, dS = graph._backwards()[0]
    assert values[1] == approx([0.5, 2.5])
    assert [loss, *dS, *dH, dZ[1]] == approx([0.62, 0.46, -0.46, 0.74, -0.42, -0.01], abs=0.005)
    assert 1 - values[2, 1] ** 2 < 0.03


def test_a_small_nudge_does_what_the_derivative_predicts(show):
    numbers = show(chain_rule, "small").numbers
    assert numbers["slope"] == approx(1.165, abs=5e-4)
    assert (numbers["predicted"], numbers["actual"]) == approx((0.0233, 0.0232), abs=5e-5)


def test_every_weights_derivative_is_the_slope_of_its_curve(show):
    figure = show(chain_rule, step=8, nudge=1e-6)
    for weight in graph.ENDS:
        figure.set(weight=weight)
        assert figure.numbers["actual"] == approx(figure.numbers["predicted"], rel=1e-4)


def test_a_large_nudge_does_not(show):
    numbers = show(chain_rule, "large").numbers
    assert (numbers["predicted"], numbers["actual"]) == approx((0.58, 0.39), abs=0.005)


def test_a_saturated_unit_hardly_feels_a_large_nudge(show):
    numbers = show(chain_rule, "saturated").numbers
    assert abs(numbers["slope"]) < 0.03
    assert abs(numbers["actual"]) < 0.005


def test_an_output_weight_is_known_sooner_and_moves_nothing_before_it(show):
    figure = show(chain_rule, "output")
    assert max(figure.numbers["slope"], figure.numbers["actual"]) < 0
    before, after = (graph._forwards("h₂→s₁", nudge)[0] for nudge in (0.0, 0.2))
    assert np.array_equal(before[:3], after[:3])
    figure.set(step=6)
    assert figure.numbers["slope"] < 0
    figure.set(weight="x₁→z₁")
    assert figure.numbers["slope"] == "not yet"


def test_two_units_can_linger_and_then_solve_it(show):
    figure = show(many_starts, "lucky")
    assert figure.numbers["probabilities"] == approx(xor.LABELS, abs=0.03)
    figure.set(step=20)
    assert figure.numbers["loss"] == approx(np.log(2), abs=0.02)


def test_two_units_can_stall_with_both_saturated(show):
    figure = show(many_starts, "stalled")
    assert figure.numbers["probabilities"] == approx([0, 1, 0.5, 0.5], abs=0.01)
    assert figure.numbers["loss"] == approx(0.35, abs=0.005)
    layers = trained(2, figure.state["seed"])
    assert np.abs(mlp.forward(layers, xor.X)[1][2:]).min() > 0.95
    assert mlp.descend(layers, xor.X, xor.LABELS, 1, 2000).loss[-1] > np.log(2) / 2


def test_spare_units_rescue_the_training(show):
    figure, solved = show(many_starts, "wide"), {}
    for width in (6, 4, 3, 2, 1):
        figure.set(width=width)
        solved[width] = figure.numbers["solved"]
    assert solved == {6: 50, 4: 48, 3: 46, 2: 29, 1: 0}


def test_solutions_disagree_between_the_points():
    scores = [mlp.forward(trained(6, seed), np.array([[0.5, 0.5]]))[-1] for seed in range(50)]
    middle = mlp.softmax(np.vstack(scores))[:, 1]
    assert middle.min() < 0.1 and middle.max() > 0.7


def test_identical_units_move_as_one_and_never_solve_it(show):
    figure = show(many_starts, "twins")
    for width in training.WIDTHS:
        figure.set(width=width)
        assert figure.numbers["solved"] == 0
        first, last = (training._runs(width).layers[step][0][0][1] for step in (0, -1))
        assert np.ptp(last, axis=-1).max() < 1e-3 < np.abs(last - first).max()
