"""What the chapter's figures share: a map of probabilities."""

import numpy as np
from matplotlib.artist import Artist
from matplotlib.figure import Figure

from course_lib import live
from course_lib.checks import Array
from course_lib.i18n import _
from course_lib.live import Pen, theme
from course_lib.live.theme import LOG_ODDS, SHADES


def plane(figure: Figure, span: tuple[float, float], reach: float, ticks: list[int]) -> Pen:
    """A square panel for two inputs, each from −reach to reach."""
    return live.panel(
        figure,
        span,
        equal=True,
        shaded=True,
        title=_("deeper shade: more certain"),
        xlim=(-reach, reach),
        ylim=(-reach, reach),
        xticks=ticks,
        yticks=ticks,
        facecolor=SHADES[0],
        xlabel=_("input x₁"),
        ylabel=_("input x₂"),
    )


def mesh(ticks: Array) -> Array:
    """The points (k², 2) of a square grid, row by row."""
    return np.stack(np.meshgrid(ticks, ticks), axis=-1).reshape(-1, 2)


def probability_map(pen: Pen, ticks: Array, scores: Array) -> None:
    """Chapter 7's shades and the boundary, from the scores (k²,) at `mesh(ticks)`."""
    scores = scores.reshape(len(ticks), -1)
    pen.bands(ticks, ticks, scores, LOG_ODDS, SHADES)
    if np.abs(scores).max() > 1e-9:  # otherwise it would trace rounding errors
        pen.contour(ticks, ticks, scores, 0, color=theme.DATA, width=2)


def map_keys() -> list[Artist]:
    """The legend's keys for the two classes and the boundary."""
    return [
        *live.class_keys(_("positive"), _("negative")),
        live.line_key(_("boundary"), theme.DATA, width=2),
    ]
