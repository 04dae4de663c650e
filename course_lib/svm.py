"""The linear support vector machine: the widest corridor between two classes."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from course_lib import checks
from course_lib.checks import Array, refuse
from course_lib.classifier import LinearClassifier
from course_lib.i18n import _
from course_lib.linear import centre, narrowed, triangle, with_ones

_TOUCHING = 1e-5  # a signed score this near to 1 is on the corridor's edge
_THINNEST = 1e-11  # a margin under this share of the data's radius counts as none


class NotSeparable(ValueError):
    """A hard margin was asked for, but no line has the classes on its two sides."""


@dataclass(frozen=True)
class Fit(LinearClassifier):
    """The corridor −1 < w·x + b < 1, and what it costs."""

    slack: Array  # (n,): each row's hinge loss
    support: Array  # the rows on the corridor's edge or on the wrong side of it
    objective: float

    @property
    def width(self) -> float:
        """The corridor's width 2/‖w‖."""
        return 2 / length if (length := float(np.linalg.norm(self.coef))) else np.inf


@dataclass(frozen=True)
class Novikoff:
    """What Novikoff's theorem needs, measured on the points (x, 1)."""

    radius: float  # R, the length of the longest point
    margin: float  # γ, the widest margin of any separator
    separator: Array  # (m + 1,): the unit vector (w, b) that has it

    @property
    def bound(self) -> float:
        """(R/γ)²: the most updates that a perceptron can make from a zero start."""
        return (self.radius / self.margin) ** 2


def hinge(signed_scores: ArrayLike) -> Array:
    """The hinge loss max(0, 1 − y(w·x + b)) of each signed score."""
    return np.maximum(0, 1 - checks.numbers(signed_scores, "signed_scores"))


def fit(X: ArrayLike, y: ArrayLike, C: float = 1) -> Fit:
    """Minimise ½‖coef‖² + C·Σ hinge for X (n, m) and two labels y (n,); the intercept is free.

    C = np.inf allows no slack: the hard margin. It raises `NotSeparable` where there is none.
    """
    X = checks.features(X)
    labels, positive = checks.two_labels(y, len(X))
    centred, mean = centre(X)
    radius = np.linalg.norm(centred, axis=1).max() or 1.0
    Z, axes = narrowed(centred / radius)
    A = np.where(positive, 1.0, -1.0)[:, None] * with_ones(Z)
    if hard := np.inf == C:
        # At a price of 1/margin² slack no longer pays. Should any remain, its amount is of no use.
        v = _interior_point(A, _THINNEST**-2, slack_error=1e-3)
    else:
        v = _interior_point(A, checks.positive(C, "C") * radius**2)
    signed = A @ v
    if hard and signed.min() < 1 - _TOUCHING:
        raise NotSeparable(_("X and y are not linearly separable, so there is no hard margin."))
    coef, slack = axes @ v[1:] / radius, hinge(signed)
    objective = coef @ coef / 2 + (0 if hard else C * slack.sum())
    support = np.flatnonzero(signed <= 1 + _TOUCHING)
    return Fit(coef, float(v[0] - coef @ mean), labels, slack, support, float(objective))


def novikoff(X: ArrayLike, y: ArrayLike) -> Novikoff:
    """The tightest form of Novikoff's bound for X (n, m) and y (n,); it may raise `NotSeparable`.

    The bound counts b in the separator's length, and `fit` does not. So fit the points y·(x, 1)
    against their mirror images: by symmetry that intercept is zero, and b is one of the weights.
    """
    X = checks.features(X)
    _labels, positive = checks.two_labels(y, len(X))
    points = np.where(positive, 1.0, -1.0)[:, None] * np.column_stack([X, np.ones(len(X))])
    w = fit(np.vstack([points, -points]), np.repeat([1, -1], len(X)), np.inf).coef
    separator = w / np.linalg.norm(w)
    radius = np.linalg.norm(points, axis=1).max()
    return Novikoff(float(radius), float((points @ separator).min()), separator)


def _interior_point(A: Array, C: float, slack_error: float = 1e-12) -> Array:
    """The v = (b, w) that minimises ½‖w‖² + C·Σ slack, where room = A·v + slack − 1.

    Room and slack may not be negative. They have prices α and β = C − α, and at the optimum
    room·α = slack·β = 0 in every row. Newton's method aims those products at a shrinking target.
    """
    n, p = A.shape
    v, P = np.zeros(p), np.diag(np.arange(p) > 0)  # P picks w out of v
    amounts, prices = np.repeat([[1.0], [2.0]], n, axis=1), np.full((2, n), C / 2)
    step = 0.5
    for _step in range(500):
        (room, slack), (alpha, beta) = amounts, prices
        gap = np.vdot(amounts, prices)  # no v can lower the objective by more than this
        if gap < 1e-12 * v[1:] @ v[1:] + slack_error * C * slack.sum():
            return v
        wanted = max((1 - step) ** 2, 0.01) * gap / (2 * n) / prices - amounts
        # With the other unknowns eliminated, Newton's equations are a weighted ridge regression.
        weight, shift = 1 / (room / alpha + slack / beta), wanted[0] - wanted[1]
        R = triangle(np.vstack([np.sqrt(weight)[:, None] * A, P]))
        dv = np.linalg.solve(R, np.linalg.solve(R.T, (alpha + weight * shift) @ A - P @ v))
        d_prices = np.outer([1, -1], weight * (shift - A @ dv))
        d_amounts = wanted - amounts * d_prices / prices
        # Stop just short of where an amount or a price would reach zero.
        step = 0.99 / max(0.99, -(d_amounts / amounts).min(), -(d_prices / prices).min())
        v, amounts, prices = v + step * dv, amounts + step * d_amounts, prices + step * d_prices
    raise refuse("C", _("is too extreme for the scale of X. Standardise the features."))
