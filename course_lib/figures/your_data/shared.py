"""What the figures need because the table could be any table.

A student's names appear only in the list of features, which the browser sets in its own fonts.
"""

from collections.abc import Sequence

import ipywidgets as widgets
import numpy as np
from matplotlib.ticker import FuncFormatter
from numpy.typing import ArrayLike

from course_lib.live import Pen
from course_lib.live.controls import Control
from course_lib.live.readout import typeset


def menu(label: str, names: Sequence[str], value: int = 0) -> Control:
    """A list to pick from, whose value is the place of the name."""
    options = [(name, place) for place, name in enumerate(names)]
    return widgets.Dropdown(description=label, options=options, value=value)


def limits(values: ArrayLike) -> tuple[float, float]:
    """Axis limits with a little room around the values, even if those are all equal."""
    low, high = float(np.min(values)), float(np.max(values))
    room = max(0.06 * (high - low), 1e-12 * abs(high)) or 1
    return low - room, high + room


def short_ticks(pen: Pen, *axes: str) -> None:
    """Keep the tick labels of the named axes ("x", "y") narrow, whatever the units."""
    for name in axes:
        axis = getattr(pen.axes, f"{name}axis")
        low, high = axis.get_view_interval()
        axis.get_major_locator().set_params(nbins=5)
        # Far from zero, matplotlib's own labels are short: it writes the offset once.
        if high - low > 0.02 * max(-low, high):
            axis.set_major_formatter(FuncFormatter(_tick))


def _tick(value: float, _place: int) -> str:
    return typeset(value, ".5g").replace("×10", "·10")
