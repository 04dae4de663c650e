"""Chapter 0: broadcasting."""

import numpy as np

from course_lib.checks import Array
from course_lib.exercises.exercise import Cases, Exercise, Function, Mistake, View
from course_lib.i18n import N_

SHAPE = np.array([[-1, -1], [1, -1], [1, 0.5], [0, 1.5], [-1, 0.5]])


def centre_columns(X: np.ndarray) -> np.ndarray:
    """X (n, m) -> (n, m)"""
    return X - X.mean(axis=0)


def _tables(rng: np.random.Generator) -> Cases:
    yield (np.array([[1.0, 10.0], [3.0, 30.0]]),)
    for shape in [(3, 2), (2, 4), (5, 1), (1, 5), (20, 3)]:
        yield (rng.integers(10, size=shape).astype(float),)


def _outline(function: Function, shift: float) -> tuple[Array, Array]:
    x, y = function(SHAPE + np.array([shift, 1]))[[*range(len(SHAPE)), 0]].T
    return x, y


EXERCISES = [
    Exercise(
        centre_columns,
        _tables,
        hints=(
            N_(
                "You need one mean for each column, so the rows must disappear. Which axis is that?"
            ),
            N_("X.mean(axis=0) has shape (m,). Broadcasting takes it off every row of X."),
        ),
        mistakes=[
            Mistake(
                "one mean",
                N_(
                    "You took the mean of the whole table. Each column needs its own: give an axis."
                ),
                lambda X: X - X.mean(),
            ),
            Mistake(
                "rows",
                N_("You averaged along each row. To get a mean for each column, use axis=0."),
                lambda X: X - X.mean(axis=1, keepdims=True),
                lambda X: X - X.mean(axis=1),
            ),
            Mistake(
                "sums",
                N_("You took off each column's sum. For the mean, divide by the row count."),
                lambda X: X - X.sum(axis=0),
            ),
            Mistake(
                "wrong way round",
                N_("You have the right means. Check the subtraction: they should come off X."),
                lambda X: X.mean(axis=0) - X,
                lambda X: X + X.mean(axis=0),
            ),
            Mistake(
                "means as a column",
                N_(
                    "You stood the means up as a column, so each is repeated along a row. Leave "
                    "them as they come, of shape (m,), and each is repeated down its own column."
                ),
                lambda X: X - X.mean(axis=0)[:, None],
            ),
            Mistake(
                "means returned",
                N_("These are the columns' means. Now take them off X."),
                lambda X: X.mean(axis=0),
            ),
        ],
        view=View(
            N_("Centring brings a house of five points home to the origin"),
            (N_("where the house starts"), 3.0, -4, 4, 0.1),
            N_("first column"),
            N_("second column"),
            {"xlim": (-5.5, 5.5), "ylim": (-3, 3), "equal": True},
            _outline,
            lambda pen, shift: pen.points(SHAPE[:, 0] + shift, SHAPE[:, 1] + 1),
        ),
    )
]
