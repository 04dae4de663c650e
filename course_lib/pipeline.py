"""Make scaling and feature selection part of a procedure, so that each fold learns its own.

`standardised(fit)` and `selected(fit, count)` are again procedures `fit(X, y) -> model`.
"""

from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from course_lib import checks, scaling
from course_lib.checks import Array
from course_lib.classifier import LinearClassifier
from course_lib.i18n import _
from course_lib.validation import Procedure


@dataclass(frozen=True)
class Selection:
    """Which of the m features to keep."""

    columns: Array  # (count,), the best first
    m: int

    def transform(self, X: ArrayLike) -> Array:
        """The chosen columns (n, count) of X (n, m)."""
        return checks.features(X, self.m)[:, self.columns]


@dataclass(frozen=True)
class Pipeline:
    """A step learnt from the training rows, and the model that was fitted to its output."""

    step: scaling.Standardiser | Selection
    model: Any

    def predict(self, X: ArrayLike) -> Array:
        """The model's predictions for the raw rows X (n, m)."""
        return self.model.predict(self.step.transform(X))

    def scores(self, X: ArrayLike) -> Array:
        """The scores of a linear classifier for the raw rows X (n, m)."""
        return self.model.scores(self.step.transform(X))


def standardised(fit: Procedure) -> Procedure:
    """The procedure "standardise the features, then `fit`"."""

    def procedure(X: Array, y: Array) -> Pipeline:
        step = scaling.fit(X)
        return Pipeline(step, fit(step.transform(X), y))

    return procedure


def selected(fit: Procedure, count: int) -> Procedure:
    """The procedure "keep the `count` features most correlated with y, then `fit`"."""

    def procedure(X: Array, y: Array) -> Pipeline:
        step = select(X, y, count)
        return Pipeline(step, fit(step.transform(X), y))

    return procedure


def select(X: ArrayLike, y: ArrayLike, count: int) -> Selection:
    """The columns of X (n, m) most correlated, up or down, with y (n,): numbers or two labels."""
    X = checks.features(X)
    numeric = np.asarray(y).dtype.kind in "biuf"
    y = checks.vector(y, "y", len(X)) if numeric else checks.two_labels(y, len(X))[1]
    if (count := checks.count(count, "count", 1)) > X.shape[1]:
        cause = _("is {count}, but X has only {m} column(s).")
        raise checks.refuse("count", cause, count=count, m=X.shape[1])
    strength = np.abs((y - y.mean()) @ scaling.fit(X).transform(X))  # in proportion to correlation
    return Selection(np.argsort(-strength, kind="stable")[:count], X.shape[1])


def nearest_mean(X: ArrayLike, y: ArrayLike) -> LinearClassifier:
    """The classifier that gives a row the label whose mean training row is nearer."""
    X = checks.features(X)
    labels, positive = checks.two_labels(y, len(X))
    plus, minus = X[positive].mean(axis=0), X[~positive].mean(axis=0)
    # ‖x − minus‖² − ‖x − plus‖² is twice (plus − minus)·(x − their midpoint).
    return LinearClassifier(plus - minus, float((minus - plus) @ (plus + minus) / 2), labels)
