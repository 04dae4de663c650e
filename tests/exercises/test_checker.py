"""What a student is told, for each kind of answer."""

from contextlib import suppress
from decimal import Decimal
from fractions import Fraction

import numpy as np
import pandas as pd
import pytest

from course_lib import exercises
from course_lib.exercises import running


def mse(y, y_hat):
    return np.mean((y - y_hat) ** 2)


@pytest.mark.parametrize(
    "wrap",
    [float, np.float32, Fraction, Decimal, np.array, np.atleast_2d, lambda v: [v], pd.Series],
)
def test_a_number_may_be_of_any_type(wrap):
    assert exercises.check("mse", lambda y, y_hat: wrap(mse(y, y_hat))).passed


@pytest.mark.parametrize("wrap", [list, tuple, iter, pd.DataFrame, np.ma.array])
def test_a_table_may_be_of_any_type(wrap):
    assert exercises.check("centre_columns", lambda X: wrap(X - X.mean(axis=0))).passed


def forgets(y, y_hat):
    np.mean((y - y_hat) ** 2)


def in_place(y, y_hat):
    y_hat -= y
    return np.mean(y_hat**2)


def fails_in_numpy(y, y_hat):
    return np.linalg.inv(y - y_hat)


def quits(y, y_hat):
    raise SystemExit


@pytest.mark.parametrize(
    ("function", "status", "words"),
    [
        (forgets, "no return", "return statement"),
        (in_place, "changed argument", "its argument y_hat"),
        (fails_in_numpy, "exception", "return np.linalg.inv(y - y_hat)"),
        (quits, "exception", "SystemExit"),
        (lambda y: 0, "exception", "in this order: y, y_hat"),
        (lambda y, y_hat: (y - y_hat) ** 2, "shape", "(2,), where () was expected"),
        (lambda y, y_hat: np.log(-mse(y, y_hat)), "nan", "NaN"),
        (lambda y, y_hat: str(mse(y, y_hat)), "not numbers", "should be numbers"),
        (lambda y, y_hat: mse(y, y_hat) + 1j, "not numbers", "should be numbers"),
        (lambda y, y_hat: [[1], [2, 3]], "not numbers", "should be numbers"),
        (lambda y, y_hat: mse(y, y_hat) * 1.001, "value", "returned: 5.005"),
    ],
)
def test_each_kind_of_fault_has_its_own_message(function, status, words):
    result = exercises.check("mse", function)
    assert (result.passed, result.status, result.mistake) == (False, status, None)
    assert words in result.message


def test_the_smallest_failing_input_is_shown():
    result = exercises.check("mse", lambda y, y_hat: mse(y, y_hat) + (len(y) > 2))
    assert result.evidence == {
        "y": "[1, 2, 3]",
        "y_hat": "[1, 2, 3]",
        "expected": "0",
        "returned": "1",
    }


def test_a_mistake_is_known_however_it_is_written_and_though_an_edge_case_crashes():
    def summed(y, y_hat):
        total = sum((a - b) * (a - b) for a, b in zip(y.tolist(), y_hat.tolist(), strict=True))
        return total * total / total

    assert exercises.check("mse", summed).mistake == "sum"


def spins(y, y_hat):
    while True:
        print("again")


def swallows(y, y_hat):
    while True:
        with suppress(BaseException):
            np.linalg.inv(y)


@pytest.mark.parametrize("function", [spins, swallows])
def test_an_endless_loop_is_stopped_and_named(function, capsys):
    result = exercises.check("mse", function)
    assert result.status == "endless" and "endless loop" in result.message
    assert len(result.message) < 4000 and capsys.readouterr().out == ""
    assert exercises.check("mse", mse).passed


def test_the_figure_waits_long_for_an_endless_loop_only_once_and_draws_what_finishes(monkeypatch):
    limits, run = [], running.run
    monkeypatch.setattr(running, "run", lambda *given: (limits.append(given[-1]), run(*given))[1])
    figure = exercises.compare(
        "centre_columns", lambda X: spins(0, 0) if X[0, 0] >= 0 else X - X.mean(axis=0)
    )
    figure.set(value=2)
    assert "stopped" in figure.frame.readout.note
    figure.set(value=-2)
    assert "exactly on the right one" in figure.frame.readout.note
    assert limits == [running.SECONDS, 0.1, 0.1]


def test_the_readers_own_interrupt_gets_out():
    def interrupted():
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        running.run(interrupted, [], {})


@pytest.mark.parametrize("body", ["...", "pass", "return ...", "raise NotImplementedError"])
def test_a_stub_is_not_attempted(body):
    namespace = {}
    exec(f'def mse(y, y_hat):\n    """shapes"""\n    {body}', namespace)
    result = exercises.check("mse", namespace["mse"])
    assert not result.passed and "not attempted" in result.message.lower()
    assert exercises.check("mse", lambda y, y_hat: 0).status == "value"


def test_hints_and_the_solution_are_folded_each_inside_the_last():
    result = exercises.check("mse", forgets)
    shown, *folds = result._repr_html_().split("<details")
    texts = [*result.exercise.hints, "def mse"]
    assert [text[:20] in fold for text, fold in zip(texts, folds, strict=True)] == [True] * 3
    assert not any(text[:20] in shown + result.message for text in texts)
    assert "</details>" not in folds[0] + folds[1] and " open" not in "".join(folds)


def test_a_students_text_stays_text():
    def rude(y, y_hat):
        print("<img src=x>")
        raise ValueError("<script>{seconds}")

    page = exercises.check("mse", rude)._repr_html_()
    assert "&lt;script&gt;{seconds}" in page and "<script" not in page and "<img" not in page


def test_progress_follows_the_latest_checks():
    for name, exercise in exercises.catalog()["least_squares"].items():
        exercises.check(name, exercise.solution)
    assert repr(exercises.progress("least_squares")) == "Exercises solved: 3 of 3."
    exercises.check("mse", forgets)
    assert repr(exercises.progress("least_squares")).endswith("2 of 3. Still open: mse.")


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: exercises.check("msa", mse), "must be one of .*mse"),
        (lambda: exercises.check("mse", 5.0), "the function itself"),
        (lambda: exercises.compare("design_matrix", mse), "has no figure"),
        (lambda: exercises.progress("one"), "must be one of .*least_squares"),
    ],
)
def test_a_wrong_call_is_explained(call, message):
    with pytest.raises(ValueError, match=message):
        call()
