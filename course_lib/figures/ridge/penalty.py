"""A slider over a grid of λ, so that one ridge path serves all of its steps."""

import numpy as np

from course_lib import live
from course_lib.checks import Array
from course_lib.i18n import _
from course_lib.live.controls import Control


def slider(value: float, lams: Array) -> Control:
    """A slider whose steps are lams (k,), which are evenly spaced on a logarithmic scale."""
    step = round(float(np.log10(lams[1] / lams[0])), 9)
    return live.log_slider(_("penalty λ"), value, lams[0], lams[-1], step)
