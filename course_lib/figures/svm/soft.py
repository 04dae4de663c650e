"""The soft margin: a wider corridor, paid for in slack."""

import numpy as np
from matplotlib.figure import Figure

from course_lib import live, svm
from course_lib.datasets import corridor
from course_lib.figures.svm import corridors
from course_lib.figures.svm.corridors import ACROSS, UP
from course_lib.i18n import _
from course_lib.live import Draw, LiveFigure, Number, Preset, Readout, theme

POINTS, Y = corridor.twelve()
LONGEST_BAR = 3.5
ROUNDING = 1e-5  # the solver may leave this much slack on a point that has none


def soft_margin() -> LiveFigure:
    """Set the price of slack, and drag an outlier."""
    return LiveFigure(
        _soft_margin,
        {
            "C": live.log_slider(_("price of slack C"), 100, 0.01, 100, 0.1),
            "across": live.hidden(live.slider(_("first feature of the outlier"), -1.5, *ACROSS)),
            "up": live.hidden(live.slider(_("second feature of the outlier"), 0.5, *UP)),
        },
        title=_("What is one point worth?"),
        alt=_(
            "Left: twelve points, one an outlier to drag, and the soft margin's corridor, with a "
            "red stroke from each intruder back to its own edge. Right: each point's slack."
        ),
        presets={
            "cheap": Preset(_("Cheap slack"), C=0.1),
            "free": Preset(_("Almost free"), C=0.01),
            "crossed": Preset(_("Among the squares"), across=-2, up=-1.7),
            "home": Preset(_("No outlier"), across=5, up=2.5),
        },
    )


def _soft_margin(figure: Figure) -> Draw:
    pen = corridors.panel(figure)
    bars = live.panel(
        figure,
        (0.57, 1),
        xlim=(-0.8, len(Y) - 0.2),
        ylim=(-0.45, LONGEST_BAR),
        xticks=[],
        yticks=range(4),
        xlabel=_("the twelve points"),
        ylabel=_("slack ξ"),
    )
    rows = np.arange(len(Y))
    bars.classes(np.column_stack([rows, np.full(len(Y), -0.22)]), Y > 0, size=11)
    bars.points(0, -0.22, color=theme.YOURS, size=17, hollow=True)
    bars.boundary((0, 1), 0, color=theme.GUIDE, width=1)
    bars.boundary((0, 1), -1, color=theme.GUIDE, width=1, dashed=True)
    bars.text(len(Y) - 0.3, 1.18, _("above 1: wrong side"), color=theme.GUIDE, align="right")
    live.legend(
        figure,
        *corridors.class_keys(),
        corridors.support_key(),
        live.line_key(_("SVM"), theme.FIT, width=3),
        live.line_key(_("corridor's edge"), theme.FIT, dashed=True, width=1.5),
        live.line_key(_("slack"), theme.ERROR),
    )

    def draw(C: float, across: float, up: float) -> Readout:
        X = np.vstack([(across, up), POINTS[1:]])
        fit = svm.fit(X, Y, C)
        w, paying = fit.coef, fit.slack > ROUNDING
        corridors.sides(pen, fit)
        if paying.any():
            edge = X + np.outer(Y * fit.slack, w / (w @ w))
            pen.segments(*X[paying].T, *edge[paying].T, color=theme.ERROR)
            at = rows[paying]
            bars.boxes(at - 0.38, 0, at + 0.38, fit.slack[paying], color=theme.ERROR, alpha=1)
        if fit.slack.max() > LONGEST_BAR:  # an arrowhead tops a bar that goes on beyond the panel
            bars.points(rows[fit.slack > LONGEST_BAR], LONGEST_BAR, marker="^")
        corridors.points(pen, X, Y, fit)
        pen.handle(across, up, _("outlier"), lambda x, y: {"across": x, "up": y})

        mistakes = int(np.sum(fit.slack > 1 - ROUNDING))
        if not paying.any():
            note = _("No point has any slack, so this is the hard margin's corridor.")
        elif not mistakes:
            note = _("Every point is on its own side of the line, but the corridor is not empty.")
        else:
            note = _("At this price, it is cheapest to get {count} of the twelve points wrong.")
        return Readout(
            note.format(count=mistakes),
            width=Number(_("width 2/‖w‖"), fit.width, color=theme.FIT),
            penalty=Number("½‖w‖²", w @ w / 2, color=theme.FIT),
            bill=Number("C·Σξ", C * fit.slack[paying].sum(), color=theme.ERROR),
            objective=Number(_("total J"), fit.objective),
            mistakes=Number(_("mistakes"), mistakes, "d"),
            support=Number(_("support vectors"), len(fit.support), "d"),
        )

    return draw
