"""The update: show the perceptron one point, which may or may not be a mistake."""

from collections.abc import Callable

import numpy as np

from course_lib.exercises.exercise import Cases, Exercise, Function, Mistake
from course_lib.i18n import N_


def perceptron_update(x: np.ndarray, y: int, w: np.ndarray, b: float, eta: float) -> tuple:
    """x (m,), y a number, w (m,), b and eta numbers -> w (m,), b a number"""
    if y * (w @ x + b) <= 0:
        return w + eta * y * x, b + eta * y
    return w, b


def _points(rng: np.random.Generator) -> Cases:
    # Halves and whole numbers, so that a score of 0 is exactly 0 however it is added up.
    for y in (1, -1):
        yield np.array([3.0, 3.0]), y, np.zeros(2), 0.0, 1.0
        yield np.array([1.0, 2.0]), y, np.array([1.0, 1.0]), -3.0, 0.5  # on the line
        yield np.array([2.0, 1.0]), y, np.array([1.0, -1.0]), -4.0, 0.5  # b decides the side
        yield np.array([1.0, -2.0]), y, np.array([2.0, 1.0]), 0.5, 2.0  # barely on one side
        x, w = rng.integers(1, 6, size=(2, 5)).astype(float)
        yield x, y, w, -1.0, 0.1


def _stepping_by(multiple: Callable[[float, int], float]) -> Function:
    """The update of somebody who adds multiple(score, y) times η(x, 1) to (w, b)."""

    def update(x: np.ndarray, y: int, w: np.ndarray, b: float, eta: float) -> tuple:
        step = eta * multiple(float(w @ x + b), y)
        return w + step * x, b + step

    return update


def _with_intercept(new_b: Callable[[float, int, float], float]) -> Function:
    """The right update of w, beside new_b(b, y, eta) for the intercept."""

    def update(x: np.ndarray, y: int, w: np.ndarray, b: float, eta: float) -> tuple:
        return (w + eta * y * x, new_b(b, y, eta)) if y * (w @ x + b) <= 0 else (w, b)

    return update


def _blind_to_b(x: np.ndarray, y: int, w: np.ndarray, b: float, eta: float) -> tuple:
    w, change = perceptron_update(x, y, w, 0, eta)
    return w, b + change


PERCEPTRON_UPDATE = Exercise(
    perceptron_update,
    _points,
    hints=(
        N_("First decide whether the point is a mistake. What if its score is exactly 0?"),
        N_("A mistake has y * (w @ x + b) <= 0. Then w gains eta * y * x, and b gains eta * y."),
    ),
    mistakes=[
        Mistake(
            "strict inequality",
            N_(
                "You let a signed score of exactly 0 pass. At the zero start every score is 0, so "
                "your perceptron would never begin. A point on the line is a mistake: use <=."
            ),
            _stepping_by(lambda s, y: y * (y * s < 0)),
        ),
        Mistake(
            "prediction compared",
            N_(
                "You compared the predicted class with the label, so a point on the line passes "
                "whenever the tie goes its way. Test the signed score: 0 is a mistake for both."
            ),
            _stepping_by(lambda s, y: y * ((s >= 0) != (y > 0))),
            _stepping_by(lambda s, y: y * ((s > 0) != (y > 0))),
        ),
        Mistake(
            "labels of 0 and 1",
            N_(
                "You treated the classes as 0 and 1, as chapter 7 does. Here they are −1 and +1, "
                "and the update needs that minus sign: a missed negative point is subtracted."
            ),
            _stepping_by(lambda s, y: (y > 0) * (y * s <= 0)),
            _stepping_by(lambda s, y: y - (s >= 0)),
            _stepping_by(lambda s, y: y - (s > 0)),
            _stepping_by(lambda s, y: y * (y != (s >= 0))),
            _stepping_by(lambda s, y: y * (y != (s > 0))),
        ),
        Mistake(
            "label minus prediction",
            N_(
                "The rule η(y − ŷ)x is meant for labels of 0 and 1. With labels of ±1 a miss makes "
                "y − ŷ equal to ±2, which doubles the step. Test the signed score, and add ηyx."
            ),
            _stepping_by(lambda s, y: y - np.sign(s)),
            _stepping_by(lambda s, y: y - (1 if s >= 0 else -1)),
            _stepping_by(lambda s, y: y - (1 if s > 0 else -1)),
        ),
        Mistake(
            "intercept forgotten",
            N_(
                "Your w is right, but b never moves, so from zero every line would pass through "
                "the origin. It is the weight of a feature that is always 1: update it too."
            ),
            _with_intercept(lambda b, y, eta: b),
        ),
        Mistake(
            "intercept not in the score",
            N_("Your test for a mistake leaves out the intercept. The score is w·x + b."),
            _blind_to_b,
            lambda x, y, w, b, eta: (_blind_to_b(x, y, w, b, eta)[0], b),
        ),
        Mistake(
            "step size forgotten",
            N_("The step size is missing. It multiplies the change in w, and the change in b too."),
            lambda x, y, w, b, eta: perceptron_update(x, y, w, b, 1),
            _with_intercept(lambda b, y, eta: b + y),
        ),
        Mistake(
            "always updates",
            N_("You update on every point. One that is on its own side must leave w and b alone."),
            _stepping_by(lambda s, y: y),
        ),
        Mistake(
            "label not in the test",
            N_(
                "You took a negative score for a mistake. The score gives the predicted class; "
                "multiply it by the label to learn whether that class is right."
            ),
            _stepping_by(lambda s, y: y * (s <= 0)),
            _stepping_by(lambda s, y: y * (s < 0)),
        ),
        Mistake(
            "ascent",
            N_(
                "Your update makes the mistake worse. The gradient is −yx, so a step against it "
                "adds ηyx: the two minus signs cancel."
            ),
            _stepping_by(lambda s, y: -y * (y * s <= 0)),
        ),
    ],
)
