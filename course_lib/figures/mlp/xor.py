"""XOR's four points, and the panel that shows them."""

import numpy as np
from matplotlib.artist import Artist
from matplotlib.figure import Figure

from course_lib import live
from course_lib.i18n import _
from course_lib.live import Pen

X = np.array([[0.0, 0.0], [0.0, 1.0], [1.0, 0.0], [1.0, 1.0]])
LABELS = np.array([0, 1, 1, 0])
POSITIVE = LABELS == 1

LIMITS = (-0.65, 1.65)
TICKS = np.linspace(*LIMITS, 33)
MESH = np.stack(np.meshgrid(TICKS, TICKS), axis=-1)  # (33, 33, 2), covering the panel


def inputs_panel(
    figure: Figure, span: tuple[float, float], title: str, shaded: bool = False
) -> Pen:
    """The plane of the two inputs."""
    return live.panel(
        figure,
        span,
        equal=True,
        shaded=shaded,
        title=title,
        xlim=LIMITS,
        ylim=LIMITS,
        xticks=[0, 1],
        yticks=[0, 1],
        xlabel=_("input x₁"),
        ylabel=_("input x₂"),
    )


def class_keys() -> list[Artist]:
    """The legend's keys for the two classes."""
    return live.class_keys(_("class 1"), _("class 0"))[::-1]
