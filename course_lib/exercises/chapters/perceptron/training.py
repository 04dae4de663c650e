"""The algorithm: correct the first mistake until none is left, or the limit is reached."""

import sys
from functools import partial

import numpy as np

from course_lib import perceptron
from course_lib.checks import Array
from course_lib.datasets import two_classes
from course_lib.exercises.exercise import Cases, Exercise, Function, Mistake, View
from course_lib.i18n import N_

Weights = tuple[Array, float]
MOST_DRAWN = 30


def perceptron_train(X: np.ndarray, y: np.ndarray, max_updates: int) -> tuple:
    """X (n, m), y (n,), max_updates a number -> w (m,), b a number"""
    w, b = np.zeros(X.shape[1]), 0.0
    for _ in range(max_updates):
        wrong = y * (X @ w + b) <= 0
        if not wrong.any():
            break
        i = wrong.argmax()  # the first mistake
        w, b = w + y[i] * X[i], b + y[i]
    return w, b


def _tables(rng: np.random.Generator) -> Cases:
    # Whole numbers keep ties exact. The smallest table, which is tried first, is inseparable: a
    # loop with no limit shows itself there, whatever else it does.
    yield np.array([[1.0], [2.0], [4.0]]), np.array([1, -1, 1]), 5
    for limit in (100, 3):
        yield *two_classes.li_hang(), limit
    yield np.array([[0.0, 0.0], [1, 1], [1, 0], [0, 1]]), np.array([-1, -1, 1, 1]), 25
    for n, m in [(8, 2), (20, 3)]:
        X = rng.integers(-5, 6, size=(n, m)).astype(float)
        yield X, np.where(X @ np.arange(1, m + 1) > 1.5, 1, -1), 1000


def _in_passes(X: Array, y: Array, limit: int, *, counts: str, leaves: bool = False) -> Weights:
    """Go on down the list after an update, until `limit` of whatever it `counts` is used up.

    If it `leaves`, it does so at the first point that is right.
    """
    w, b, right = np.zeros(X.shape[1]), 0.0, 0
    used = {"updates": 0, "visits": 0, "passes": 0}
    while used[counts] < limit and right < (1 if leaves else len(y)):
        i, right = used["visits"] % len(y), right + 1
        if y[i] * (X[i] @ w + b) <= 0:
            w, b, right = w + y[i] * X[i], b + y[i], 0
            used["updates"] += 1
        used["visits"] += 1
        used["passes"] = used["visits"] // len(y)
    return w, b


def _never_done(X: Array, y: Array, limit: int) -> Weights:
    """Waits for `limit` updates, even when there is no mistake left to make one on."""
    w, b = perceptron_train(X, y, limit - 1)
    while (y * (X @ w + b) > 0).all():
        pass
    return perceptron_train(X, y, limit)


def _unchecked_argmax(X: Array, y: Array, limit: int) -> Weights:
    w, b = np.zeros(X.shape[1]), 0.0
    for _update in range(limit):
        i = np.argmax(y * (X @ w + b) <= 0)
        w, b = w + y[i] * X[i], b + y[i]
    return w, b


def _through_the_origin(X: Array, y: Array, limit: int) -> Weights:
    w = np.zeros(X.shape[1])
    for _update in range(limit):
        if (wrong := y * (X @ w) <= 0).any():
            w = w + y[wrong.argmax()] * X[wrong.argmax()]
    return w, 0.0


def _loss_by_limit(train: Function, position: float) -> tuple[Array, list[Array]]:
    X, y = two_classes.li_hang()
    X[2] = position
    limits = np.arange(1, MOST_DRAWN + 1)
    ends = [train(X, y, int(limit)) for limit in limits]
    return limits, [perceptron.loss(y * (X @ w + b)) for w, b in ends]


PERCEPTRON_TRAIN = Exercise(
    perceptron_train,
    _tables,
    hints=(
        N_("There are two ways out: no point at all is a mistake, or the updates are used up."),
        N_(
            "Loop over range(max_updates). Each time, find all the signed scores. If none is 0 or "
            "less, break; otherwise update on the first that is."
        ),
    ),
    mistakes=[
        Mistake(
            "stops at the first right point",
            N_(
                "You stop as soon as you meet a point that is right, though others may still be "
                "wrong. Skip such a point. Stop only when all n are right under the same weights."
            ),
            lambda X, y, limit: perceptron_train(X, y, 1),
            partial(_in_passes, counts="updates", leaves=True),
            lambda X, y, limit: _in_passes(X, y, 1, counts="passes", leaves=True),
        ),
        Mistake(
            "no limit",
            N_(
                "Nothing holds your loop to max_updates. No line separates these points, so a "
                "mistake is always left: count the updates, and stop at the limit."
            ),
            lambda X, y, limit: perceptron_train(X, y, sys.maxsize),
        ),
        Mistake(
            "never done",
            N_(
                "Once no mistake is left there are no more updates, so your count never reaches "
                "the limit. The loop needs a second way out, for when every point is right."
            ),
            _never_done,
        ),
        Mistake(
            "updates after the finish",
            N_(
                "You go on updating when no mistake is left. The argmax of an array that is all "
                "False is 0, so row 0 gets the blame. Ask first whether there is any mistake."
            ),
            _unchecked_argmax,
        ),
        Mistake(
            "never starts",
            N_(
                "Your weights never leave zero. There every signed score is exactly 0, and that "
                "must count as a mistake: test with <=, not <."
            ),
            lambda X, y, limit: perceptron_train(X, y, 0),
        ),
        Mistake(
            "limit off by one",
            N_("When the limit ends your run, it has made one update too many or too few."),
            lambda X, y, limit: perceptron_train(X, y, limit + 1),
            lambda X, y, limit: perceptron_train(X, y, limit - 1),
        ),
        Mistake(
            "one pass",
            N_(
                "You go through the points only once. An update may leave its own point wrong, "
                "and may break an earlier one, so go back to the top after each."
            ),
            lambda X, y, limit: _in_passes(X, y, 1, counts="passes"),
            lambda X, y, limit: _in_passes(X, y, min(limit, len(y)), counts="visits"),
        ),
        Mistake(
            "another order",
            N_(
                "After an update you go on to the next row. That is a sound perceptron too, but "
                "the order changes the answer: here, go back to the top each time."
            ),
            partial(_in_passes, counts="updates"),
        ),
        Mistake(
            "updates not counted",
            N_(
                "Your limit counts passes through the list, or points looked at. It should count "
                "updates. Make one at a time, and go back to the top after each."
            ),
            partial(_in_passes, counts="passes"),
            partial(_in_passes, counts="visits"),
        ),
        Mistake(
            "intercept forgotten",
            N_("Your b stays at 0, so the line is tied to the origin. Each update adds y to b."),
            _through_the_origin,
        ),
    ],
    view=View(
        N_("The three points of section 10.4: the loss at which your run ends"),
        (N_("both features of x₃"), 1.0, 0, 3, 0.5),
        N_("limit on updates"),
        N_("perceptron loss L"),
        {"xlim": (0, MOST_DRAWN), "ylim": (-1, 35)},
        _loss_by_limit,
    ),
)
