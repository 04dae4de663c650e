"""The panel and the legend keys that the chapter's figures have in common."""

from typing import Any

from matplotlib.artist import Artist
from matplotlib.figure import Figure

from course_lib import live
from course_lib.i18n import _
from course_lib.live import Pen

# A little beyond 0 and 1, so that a curve along an edge is not hidden by the axis.
UNIT = (-0.05, 1.05)


def roc_panel(figure: Figure, span: tuple[float, float], **settings: Any) -> Pen:
    """Axes for an ROC curve; `settings` override the usual ones."""
    usual: dict[str, Any] = {
        "xlim": UNIT,
        "ylim": UNIT,
        "xlabel": _("false positive rate"),
        "ylabel": _("true positive rate"),
    }
    return live.panel(figure, span, **usual | settings)


def rule_in_steps(roc: Pen, negatives: int, positives: int) -> None:
    """Put a tick at each rate that so few patients allow."""
    for axis, count in ((roc.axes.xaxis, negatives), (roc.axes.yaxis, positives)):
        between = [f"{k}/{count}" for k in range(1, count)]
        axis.set_ticks([k / count for k in range(count + 1)], ["0", *between, "1"])


def class_keys() -> list[Artist]:
    """The legend's keys for the two kinds of patient."""
    return live.class_keys(_("ill (positive)"), _("healthy (negative)"))
