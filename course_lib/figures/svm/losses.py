"""What three classifiers charge for one point, and how hard that point pulls on the line."""

import numpy as np
from matplotlib.figure import Figure

from course_lib import live, logistic, perceptron, svm
from course_lib.checks import Array
from course_lib.i18n import _
from course_lib.live import Draw, LiveFigure, Number, Pen, Preset, Readout, theme

LOW, HIGH = -3, 4
# A pull jumps at 0 or at 1. The extra scores make those jumps upright.
SCORES = np.sort(np.append(np.arange(10 * LOW, 10 * HIGH + 1) / 10, [1e-6, 1 - 1e-6]))
# Widest first, so that all three show where they coincide.
STYLES = [(theme.FIT, 6), (theme.RIVAL, 3), (theme.DATA, 2)]


def three_losses() -> LiveFigure:
    """Slide a point's signed score, and compare the hinge, perceptron and logistic losses."""
    return LiveFigure(
        _three_losses,
        {
            "signed": live.slider(_("signed score y·s"), -1, LOW, HIGH, 0.05),
            "whole": live.switch(_("show the whole curves")),
        },
        title=_("What does one point cost?"),
        alt=_(
            "Left: the hinge loss, the perceptron loss and the log-loss against the signed score. "
            "Right: the pull of each, which is minus its slope. A marker slides along all six."
        ),
        presets={
            "close": Preset(_("Right, but close"), signed=0.5, whole=True),
            "clear": Preset(_("Well clear"), signed=3, whole=True),
            "wrong": Preset(_("Badly wrong"), signed=-3, whole=True),
        },
    )


def _losses_and_pulls(signed: Array) -> tuple[Array, Array]:
    """Each (3, k), for k signed scores: hinge, perceptron, logistic."""
    losses = [svm.hinge(signed), perceptron.loss(signed[:, None]), logistic.log_loss(signed)]
    return np.array(losses), np.array([signed < 1, signed <= 0, logistic.sigmoid(-signed)])


def _panel(figure: Figure, span: tuple[float, float], label: str, top: float) -> Pen:
    pen = live.panel(
        figure,
        span,
        xlim=(LOW - 0.3, HIGH + 0.3),
        ylim=(-0.06 * top, top),
        xticks=range(LOW, HIGH + 1),
        xlabel=_("signed score y·s = y(w·x + b)"),
        ylabel=label,
    )
    pen.boxes(LOW - 1, -1, 0, top, color=theme.ERROR, alpha=0.08)
    pen.boxes(0, -1, 1, top, color=theme.GUIDE, alpha=0.15)
    names = [_("wrong"), _("close"), _("clear")]
    pen.texts([-1.5, 0.5, 2.6], 0.95 * top, names, color=theme.GUIDE, size=12)
    return pen


def _three_losses(figure: Figure) -> Draw:
    cost = _panel(figure, (0, 0.5), _("loss"), 4.5)
    pull = _panel(figure, (0.5, 1), _("pull (minus the slope)"), 1.2)
    names = [
        _("hinge: max(0, 1 − y·s)"),
        _("perceptron: max(0, −y·s)"),
        _("log-loss: log(1 + exp(−y·s))"),
    ]
    keys = [live.line_key(n, c, width=w) for n, (c, w) in zip(names, STYLES, strict=True)]
    live.legend(figure, *keys)

    def draw(signed: float, whole: bool) -> Readout:
        scores = SCORES if whole else SCORES[signed >= SCORES]
        scores = np.insert(scores, at := np.searchsorted(scores, signed), signed)
        losses, pulls = _losses_and_pulls(scores)
        for pen, curves in ((cost, losses), (pull, pulls)):
            pen.segments(
                signed, -1, signed, 0.9 * pen.axes.get_ylim()[1], color=theme.YOURS, width=1.5
            )
            for curve, (color, width) in zip(curves, STYLES, strict=True):
                pen.line(scores, curve, color=color, width=width)
            for curve, (color, width) in zip(curves, STYLES, strict=True):
                pen.points(signed, curve[at], color=color, size=5 + 1.8 * width)
        cost.handle(signed, 0, _("signed score"), lambda x, _y: {"signed": x})

        if signed <= 0:
            note = _("A mistake: all three pull on the line. Drag the ring to the right.")
        elif signed < 1:
            note = _("Right, but inside the corridor. The perceptron is content; the hinge is not.")
        elif signed == 1:
            note = _("On the edge, at the hinge's kink: no loss, and any pull from 0 to 1.")
        else:
            note = _("The hinge has let go of this point entirely. The log-loss never does.")
        return Readout(
            note,
            hinge=Number(_("hinge loss"), losses[0, at], color=theme.FIT),
            perceptron=Number(_("perceptron loss"), losses[1, at], color=theme.RIVAL),
            logistic=Number(_("log-loss"), losses[2, at], color=theme.DATA),
            pulls=Number(_("their pulls"), tuple(pulls[:, at])),
        )

    return draw
