"""A slider over a grid of λ, so that one ridge path serves all of its steps."""

import ipywidgets as widgets
import numpy as np

from course_lib.checks import Array
from course_lib.i18n import _
from course_lib.live.controls import Control


def slider(value: float, lams: Array) -> Control:
    """A slider whose steps are lams (k,), which are evenly spaced on a logarithmic scale."""
    low, high = np.log10(lams[[0, -1]]).round(9).tolist()
    step = (high - low) / (len(lams) - 1)
    return widgets.FloatLogSlider(
        description=_("penalty λ"), value=value, min=low, max=high, step=step, readout_format=".3r"
    )


def place(lams: Array, lam: float) -> int:
    """Which of the slider's steps is nearest to lam."""
    return int(np.argmin(np.abs(np.log(lams / lam))))
