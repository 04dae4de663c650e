"""What the three figures draw: the plane of the two features, as a linear classifier divides it."""

from typing import Any

from matplotlib.artist import Artist
from matplotlib.figure import Figure

from course_lib import live
from course_lib.checks import Array
from course_lib.i18n import _
from course_lib.live import Pen, theme

POSITIVE_SIDE, NEGATIVE_SIDE = theme.tint(theme.POSITIVE, 0.09), theme.tint(theme.NEGATIVE, 0.15)


def panel(figure: Figure, span: tuple[float, float], **settings: Any) -> Pen:
    """A panel with equal scales, so that right angles and distances look true."""
    labels: dict[str, Any] = {"xlabel": _("first feature"), "ylabel": _("second feature")}
    pen = live.panel(figure, span, equal=True, shaded=True, **labels, **settings)
    pen.axes.set_facecolor(NEGATIVE_SIDE)
    return pen


def keys() -> list[Artist]:
    """The legend's keys for the two classes and for a mistake."""
    mistake = live.point_key(_("mistake"), theme.ERROR, hollow=True)
    return [*live.class_keys("y = +1", "y = −1"), mistake]


def shade(pen: Pen, w: Array, b: float) -> None:
    """Tint each side of the line in the colour of the class that is predicted there."""
    if w.any() or b:
        pen.half_plane(w, b, color=POSITIVE_SIDE, alpha=1)
    else:  # there are no sides yet
        pen.half_plane(w, 1, color=theme.PAPER, alpha=1)


def points(pen: Pen, X: Array, y: Array, wrong: Array) -> None:
    """The points, with a ring round each mistake."""
    pen.classes(X, y > 0, size=12)
    pen.points(*X[wrong].T, color=theme.ERROR, size=20, hollow=True)
