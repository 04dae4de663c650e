"""The linear classifier sign(X·coef + intercept), whichever method chose its weights."""

from dataclasses import dataclass

from numpy.typing import ArrayLike

from course_lib import checks
from course_lib.checks import Array


@dataclass(frozen=True)
class LinearClassifier:
    """A weight per feature, an intercept, and the caller's names for the two classes."""

    coef: Array  # (m,)
    intercept: float
    labels: Array  # (2,): the negative class, then the positive one

    def scores(self, X: ArrayLike) -> Array:
        """The scores w·x + b (n,) of the rows of X (n, m)."""
        return checks.features(X, len(self.coef)) @ self.coef + self.intercept

    def predict(self, X: ArrayLike) -> Array:
        """The label (n,) of each row of X (n, m): the positive one for a score of 0 or more."""
        return self.labels[(self.scores(X) >= 0).astype(int)]
