"""What a figure's controls can be set to, and how a value reads without its widget."""

from typing import Any

import ipywidgets as widgets
import numpy as np

from course_lib.i18n import _
from course_lib.live import LiveFigure
from course_lib.live.controls import SLIDERS, Control, is_hidden, is_list, places, value_at
from course_lib.live.readout import typeset


def main(figure: LiveFigure) -> str:
    """The name of the figure's main slider."""
    if figure.main:
        names = [figure.main]
    elif figure.timeline:
        names = [figure.timeline.control]
    else:
        names = [name for name, control in figure.controls.items() if not is_hidden(control)]
    for name in names:
        if isinstance(figure.controls[name], SLIDERS):
            return name
    raise ValueError(f"The figure {figure.title!r} needs a slider as its main control.")


def positions(slider: Control) -> list[Any]:
    """Every value of a slider, from left to right."""
    return [value_at(slider, k) for k in places(slider)]


def thinned(slider: Control, stride: int, kept: list[Any]) -> list[Any]:
    """Every `stride`-th value, both ends, and the `kept` values exactly as they are given."""
    every = positions(slider)
    values = [*every[::stride], every[-1]]
    if isinstance(slider, widgets.SelectionSlider):
        return [value for value in every if value in values or value in kept]
    others = [value for value in values if not np.isclose(value, kept, rtol=1e-9, atol=0).any()]
    return sorted({*kept, *others})


def text(control: Control, value: Any) -> str:
    """The value as the control would show it."""
    if isinstance(control, widgets.Checkbox):
        return _("yes") if value else _("no")
    if is_list(control):
        return str(next(shown for shown, option in control.options if option == value))
    if isinstance(control, widgets.FloatLogSlider):
        return np.format_float_positional(value, 3, unique=False, fractional=False, trim="-")
    return typeset(value, control.readout_format)
