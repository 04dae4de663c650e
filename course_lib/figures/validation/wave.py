"""Noisy points on chapter 4's sine wave, and the polynomials that compete to fit them."""

from typing import Any

import numpy as np
from matplotlib.figure import Figure

from course_lib import bias_variance, live
from course_lib.checks import Array
from course_lib.i18n import _
from course_lib.live import Pen
from course_lib.live.controls import Control

SIGMA = 0.3
DEGREES = np.arange(1, 10)
# Curves are drawn through these, which crowd at the ends, where high degrees bend most.
CURVE = (1 - np.cos(np.linspace(0, np.pi, 65))) / 2
TRUE_CURVE = bias_variance.truth(CURVE)


def sample(n: int, seed: int) -> tuple[Array, Array]:
    """n equispaced inputs from 0 to 1, and their targets."""
    x = np.linspace(0, 1, n)
    return x, bias_variance.truth(x) + SIGMA * np.random.default_rng(seed).normal(size=n)


def middles(n: int) -> Array:
    """The middles of n equal pieces of the interval from 0 to 1."""
    return (np.arange(n) + 0.5) / n


def powers(x: Array, degree: int) -> Array:
    """The features x, x², … (n, degree)."""
    return x[:, None] ** np.arange(1, degree + 1)


def degree_slider(value: int) -> Control:
    """A slider over `DEGREES`."""
    return live.slider(_("degree"), value, int(DEGREES[0]), int(DEGREES[-1]))


def panel(figure: Figure, span: tuple[float, float], **settings: Any) -> Pen:
    """A panel for fits to the sine wave."""
    labels: dict[str, Any] = {"xlabel": _("input x"), "ylabel": _("target y"), **settings}
    return live.panel(figure, span, xlim=(-0.03, 1.03), ylim=(-2.2, 2.2), **labels)
