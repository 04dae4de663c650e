"""Controls are ordinary ipywidgets; these functions give them one look and one grid of values."""

from collections.abc import Mapping
from math import log, log10
from typing import Any, TypeAlias

import ipywidgets as widgets
import numpy as np

from course_lib.checks import Array

Control: TypeAlias = widgets.ValueWidget
_NUMERIC = (widgets.IntSlider, widgets.FloatSlider, widgets.FloatLogSlider)
_SWITCHES = (widgets.Checkbox, widgets.ToggleButton)
_LISTS = (widgets.SelectionSlider, widgets.ToggleButtons, widgets.RadioButtons, widgets.Dropdown)
SLIDERS = (*_NUMERIC, widgets.SelectionSlider)


def slider(
    label: str, value: float, low: float, high: float, step: float = 1, format: str | None = None
) -> Control:
    """A slider, of whole numbers if all four numbers are `int`."""
    settings = {"description": label, "value": value, "min": low, "max": high, "step": step}
    if all(isinstance(number, int) for number in (value, low, high, step)):
        return widgets.IntSlider(**settings, readout_format=format or "d")
    decimals = min(len(f"{step:f}".rstrip("0").partition(".")[2]), 4)
    return widgets.FloatSlider(**settings, readout_format=format or f".{decimals}f")


def log_slider(label: str, value: float, low: float, high: float, step: float = 0.05) -> Control:
    """A slider over a range of magnitudes; `step` is in powers of ten."""
    return widgets.FloatLogSlider(
        description=label,
        value=value,
        min=round(log10(low), 9),
        max=round(log10(high), 9),
        step=step,
        readout_format=".3r",
    )


def grid_slider(label: str, value: float, grid: Array) -> Control:
    """A `log_slider` whose steps are a geometric grid (k,), so that one path of fits serves all."""
    step = round(log10(grid[1] / grid[0]), 9)
    return log_slider(label, value, grid[0], grid[-1], step)


def nearest_step(steps: Array, value: float) -> int:
    """Which of a logarithmic slider's steps is nearest to the value."""
    return int(np.argmin(np.abs(np.log(steps / value))))


def stops(label: str, value: Any, options: Mapping[str, Any]) -> Control:
    """A slider over a few values, given as text shown → value."""
    return widgets.SelectionSlider(description=label, options=list(options.items()), value=value)


def choice(label: str, value: Any, options: Mapping[str, Any]) -> Control:
    """A row of buttons, given as text shown → value."""
    return widgets.ToggleButtons(description=label, options=list(options.items()), value=value)


def switch(label: str, value: bool = False) -> Control:
    """A box to tick."""
    return widgets.Checkbox(description=label, value=value, indent=False)


def hidden(control: Control) -> Control:
    """Leave a control off the page, where a handle is the natural way to set it."""
    control.layout.display = "none"
    return control


def is_hidden(control: Control) -> bool:
    """Whether `hidden` took the control off the page."""
    return bool(control.layout.display == "none")


def is_list(control: Control) -> bool:
    """Whether the control picks from options, and so has an `index`."""
    return isinstance(control, _LISTS)


def read(control: Control) -> Any:
    """A control's value, without the rounding noise of the browser's arithmetic."""
    return _clean(control, control.value)


def has_places(control: Control) -> bool:
    """Whether the control's values can be counted off, as a text box's cannot."""
    if isinstance(control, _NUMERIC):
        return bool(control.step)
    return isinstance(control, _SWITCHES + _LISTS)


def places(control: Control) -> range:
    """A control's positions, counted from the left."""
    if isinstance(control, _NUMERIC):
        return range(int((control.max - control.min) / control.step + 1e-9) + 1)
    return range(len(control.options) if is_list(control) else 2)


def place(control: Control) -> int:
    """Which of its `places` a control is at, or nearest to; −1 for a list with nothing chosen."""
    if isinstance(control, _NUMERIC):
        return _nearest_place(control, control.value)
    k = control.index if is_list(control) else control.value
    return -1 if k is None else int(k)


def value_at(control: Control, k: int) -> Any:
    """A control's value at one of its `places`."""
    if is_list(control):
        return _clean(control, control._options_values[k])  # `options` has four possible forms
    if isinstance(control, _SWITCHES):
        return bool(k)
    along = min(control.min + k * control.step, control.max)
    is_log = isinstance(control, widgets.FloatLogSlider)
    return _clean(control, control.base**along if is_log else along)


def nearest(control: Control, value: Any) -> Any:
    """The value closest to this one that the control can take in the browser."""
    if isinstance(control, _NUMERIC):
        return value_at(control, _nearest_place(control, value))
    return value


def _nearest_place(slider: Control, value: float) -> int:
    if isinstance(slider, widgets.FloatLogSlider):
        value = log(max(value, slider.base**slider.min), slider.base)
    steps: float = (min(max(value, slider.min), slider.max) - slider.min) / slider.step
    return round(steps)


def _clean(control: Control, value: Any) -> Any:
    if isinstance(control, widgets.FloatSlider):
        value = round(value, 12)  # noise where zero was meant
    return float(f"{value:.12g}") + 0.0 if isinstance(value, float) else value
