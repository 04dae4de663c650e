"""The dual form: every point's signed score, from α and inner products."""

import numpy as np

from course_lib.datasets import two_classes
from course_lib.exercises.exercise import Cases, Exercise, Mistake
from course_lib.i18n import N_


def dual_signed_scores(X: np.ndarray, y: np.ndarray, alpha: np.ndarray) -> np.ndarray:
    """X (n, m), y (n,), alpha (n,) -> (n,)"""
    G = X @ X.T
    b = np.sum(alpha * y)
    return y * (G @ (alpha * y) + b)


def _histories(rng: np.random.Generator) -> Cases:
    # On a square table XᵀX has the right shape, and gives wrong numbers in place of an error.
    yield np.array([[1.0, 2.0], [3.0, 1.0]]), np.array([1, -1]), np.array([2.0, 1.0])
    yield *two_classes.li_hang(), np.array([2.0, 0.0, 5.0])
    yield *two_classes.li_hang(), np.zeros(3)
    for n, m in [(4, 4), (3, 7), (15, 2)]:
        X = rng.normal(size=(n, m)).round(1)
        yield X, np.resize([1, -1, -1], n), rng.integers(1, 6, size=n) / 2


DUAL_SIGNED_SCORES = Exercise(
    dual_signed_scores,
    _histories,
    hints=(
        N_("G needs a row and a column for each point. And b is a sum over the points too."),
        N_("With G = X @ X.T, the scores are G @ (alpha * y) + b, and b is the sum of alpha * y."),
    ),
    mistakes=[
        Mistake(
            "features for points",
            N_(
                "You built XᵀX, which holds the inner products of the features, as in chapter 1. "
                "The Gram matrix holds those of the points, which are the rows: it is XXᵀ, n × n."
            ),
            lambda X, y, alpha: y * (X.T @ X @ (alpha * y) + alpha @ y),
        ),
        Mistake(
            "labels omitted",
            N_(
                "A sum over the points lacks their labels. No α is ever negative, so only yⱼ says "
                "that a negative point was subtracted. Both w and b are built from αⱼyⱼ."
            ),
            lambda X, y, alpha: y * (X @ X.T @ alpha + alpha @ y),
            lambda X, y, alpha: y * (X @ X.T @ alpha + alpha.sum()),
            lambda X, y, alpha: y * (X @ X.T @ (alpha * y) + alpha.sum()),
            lambda X, y, alpha: X @ X.T @ alpha + alpha.sum(),
        ),
        Mistake(
            "label outside the sum",
            N_(
                "You multiplied by the labels after summing, so each term has the label of point "
                "i, not its own. Python reads G @ alpha * y from the left: write G @ (alpha * y)."
            ),
            lambda X, y, alpha: y * (X @ X.T @ alpha * y + alpha @ y),
        ),
        Mistake(
            "not signed",
            N_("These are the scores, and they are right. Multiply each by its own point's label."),
            lambda X, y, alpha: y * dual_signed_scores(X, y, alpha),
        ),
        Mistake(
            "intercept forgotten",
            N_("The intercept is missing. Every update moved b too, so it is the sum of αⱼyⱼ."),
            lambda X, y, alpha: y * (X @ X.T @ (alpha * y)),
        ),
        Mistake(
            "brackets",
            N_("The label must multiply the whole score, with b inside the brackets."),
            lambda X, y, alpha: y * (X @ X.T @ (alpha * y)) + alpha @ y,
        ),
    ],
)
