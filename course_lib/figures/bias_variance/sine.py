"""What the figures of polynomials fitted to a sine wave share."""

from functools import cache
from typing import Any

import numpy as np
from matplotlib.figure import Figure

from course_lib import bias_variance, live
from course_lib.checks import Array
from course_lib.i18n import _
from course_lib.live import Pen, Timeline
from course_lib.live.controls import Control

TOP_DEGREE = 9
DEGREES = Timeline("degree", per_second=1)
# Curves are drawn through these, which crowd at the ends, where high degrees bend most.
CURVE = (1 - np.cos(np.linspace(0, np.pi, 57))) / 2
# Errors are averaged over these, the middles of equal pieces of the interval.
EVERYWHERE = (np.arange(200) + 0.5) / 200
TRUE_CURVE = bias_variance.truth(CURVE)
REPEATS = 2000


def degree_slider(value: int) -> Control:
    """The slider that `DEGREES` plays."""
    return live.slider(_("degree"), value, 0, TOP_DEGREE)


def curve_panel(figure: Figure, span: tuple[float, float], **settings: Any) -> Pen:
    """A panel for fits to the sine wave."""
    labels: dict[str, Any] = {"xlabel": _("input x"), "ylabel": _("target y")}
    return live.panel(figure, span, xlim=(-0.03, 1.03), ylim=(-2.3, 2.3), **labels, **settings)


@cache
def training_sets() -> bias_variance.Simulation:
    """The training sets that `simulate` draws for every degree."""
    return bias_variance.simulate(0, repeats=REPEATS, x=[0])


@cache
def curves(degree: int, count: int) -> tuple[Array, Array]:
    """The fits (count, k) to the first training sets along `CURVE`, and the mean (k,) of all."""
    sets = training_sets()
    S = bias_variance.smoother(sets.inputs, CURVE, degree)
    return sets.targets[:count] @ S.T, S @ sets.targets.mean(axis=0)
