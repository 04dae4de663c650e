"""Place panels and the legend on a figure. Both are still: they belong to the background."""

from typing import Any

from matplotlib.artist import Artist
from matplotlib.figure import Figure
from matplotlib.lines import Line2D
from matplotlib.patches import Patch

from course_lib.live import theme
from course_lib.live.pen import Pen

# Inches kept free around a panel: for ticks and labels, and above for a title and the legend.
_LEFT, _RIGHT, _BOTTOM, _TITLE, _LEGEND = 0.78, 0.2, 0.58, 0.28, 0.36


def panel(
    figure: Figure,
    span: tuple[float, float] = (0, 1),
    *,
    equal: bool = False,
    bare: bool = False,
    shaded: bool = False,
    **settings: Any,
) -> Pen:
    """A panel over the `span` of the figure's width, with matplotlib's `settings` (xlim, xlabel…).

    `equal` makes a unit as long on both axes. `bare` leaves out the axes, for a diagram.
    `shaded` moves the axes just clear of the shades that `draw` lays up to the panel's edge.
    Limits and scales are final: what the pen has drawn would not follow a later change.
    """
    width, height = figure.get_size_inches()
    left, right, bottom = (0.1, 0.1, 0.1) if bare else (_LEFT, _RIGHT, _BOTTOM)
    top = _LEGEND + (_TITLE if "title" in settings else 0.06)
    x0, x1 = span[0] + left / width, span[1] - right / width
    axes = figure.add_axes((x0, bottom / height, x1 - x0, 1 - (bottom + top) / height))
    scales = {name: settings.pop(name) for name in ("xscale", "yscale") if name in settings}
    axes.set(**scales, **settings)
    axes.set(**{name: settings[name] for name in ("xlim", "ylim") if name in settings})
    axes.set_autoscale_on(False)
    if scales:
        axes.minorticks_off()
    if bare:
        axes.set_axis_off()
    if shaded:
        axes.spines[:].set_position(("outward", 0.5))
    if equal:
        axes.set_aspect("equal")
        axes.apply_aspect()
    return Pen(axes)


def legend(figure: Figure, *keys: Artist) -> None:
    """One row of keys above the panels, where it covers no data."""
    figure.legend(
        handles=keys,
        loc="upper center",
        ncols=len(keys),
        borderaxespad=0,
        columnspacing=1.4,
        handlelength=1.6,
        handletextpad=0.5,
    )


def line_key(label: str, color: str, dashed: bool = False, width: float = 2.5) -> Artist:
    """The legend's key for a line."""
    return Line2D([], [], label=label, color=color, lw=width, ls=(0, (2.4, 1.4)) if dashed else "-")


def point_key(
    label: str, color: str = theme.DATA, marker: str = "o", hollow: bool = False
) -> Artist:
    """The legend's key for a marker."""
    face, edge = ("none", 2) if hollow else (color, 0)
    return Line2D([], [], label=label, color=color, marker=marker, ms=9, mfc=face, mew=edge, ls="")


def class_keys(positive: str, negative: str) -> list[Artist]:
    """The legend's keys for the markers of `Pen.classes`, from the two classes' names."""
    return [
        point_key(positive, theme.POSITIVE, theme.POSITIVE_MARKER),
        point_key(negative, theme.NEGATIVE, theme.NEGATIVE_MARKER),
    ]


def area_key(label: str, color: str, alpha: float = 0.25) -> Artist:
    """The legend's key for a filled area."""
    return Patch(label=label, facecolor=color, alpha=alpha, linewidth=0)
