"""What one student costs, and how hard they pull, under two losses."""

import numpy as np
from matplotlib.figure import Figure

from course_lib import live, logistic
from course_lib.checks import Array
from course_lib.i18n import _
from course_lib.live import Draw, LiveFigure, Number, Preset, Readout, theme

REACH = 6
SCORES = np.linspace(-REACH - 0.5, REACH + 0.5, 79)


def two_losses() -> LiveFigure:
    """Drag one student's score, and compare the slopes of the log-loss and the squared error."""
    return LiveFigure(
        _two_losses,
        {
            "score": live.slider(_("score s"), 1, -REACH, REACH, 0.1),
            "label": live.choice(_("label"), 1, {_("passed, y = 1"): 1, _("failed, y = 0"): 0}),
            "squared": live.switch(_("add the squared error")),
        },
        title=_("Which loss corrects a confident mistake?"),
        alt=_(
            "Left: one student's log-loss against their score, with its tangent at a score to "
            "drag. Right: the size of that slope. A switch adds the same two curves for the "
            "squared error of the probability."
        ),
        presets={
            "right": Preset(_("Sure and right"), score=6, squared=True),
            "unsure": Preset(_("Unsure"), score=0, squared=True),
            "wrong": Preset(_("Sure and wrong"), score=-6, squared=True),
            "failed": Preset(_("Sure and wrong, for a fail"), score=6, label=0, squared=True),
        },
    )


def _log_loss(scores: Array, label: int) -> tuple[Array, Array]:
    """The loss at each score, and its slope."""
    return logistic.log_loss((2 * label - 1) * scores), logistic.sigmoid(scores) - label


def _squared_error(scores: Array, label: int) -> tuple[Array, Array]:
    """The loss at each score, and its slope."""
    p = logistic.sigmoid(scores)
    return (p - label) ** 2, 2 * (p - label) * p * (1 - p)


def _two_losses(figure: Figure) -> Draw:
    limits, across = (SCORES[0], SCORES[-1]), _("score s (log-odds)")
    cost = live.panel(
        figure, (0, 0.5), xlim=limits, ylim=(-0.4, 6.6), xlabel=across, ylabel=_("loss")
    )
    pull = live.panel(
        figure,
        (0.5, 1),
        xlim=limits,
        ylim=(-0.065, 1.07),
        xlabel=across,
        ylabel=_("pull: the size of the slope"),
    )
    live.legend(
        figure,
        live.line_key(_("log-loss"), theme.FIT),
        live.line_key(_("squared error (p − y)²"), theme.RIVAL),
        live.line_key(_("tangent"), theme.DATA, width=1.2),
        live.area_key(_("wrong class predicted"), theme.ERROR, alpha=0.1),
    )

    def draw(score: float, label: int, squared: bool) -> Readout:
        for pen in (cost, pull):
            pen.half_plane((1 - 2 * label, 0), 0, color=theme.ERROR, alpha=0.1)
            pen.boundary((1, 0), -score, color=theme.YOURS, width=1.2)
        p = logistic.sigmoid(score).item()
        numbers = {"p": Number(_("probability p"), p, ".4f", theme.YOURS)}
        curves = [("log", _log_loss, _("log-loss"), theme.FIT)]
        if squared:
            curves.append(("squared", _squared_error, _("squared error"), theme.RIVAL))
        for name, loss, title, color in curves:
            heights, slopes = loss(SCORES, label)
            (height,), (slope,) = loss(np.array([score]), label)
            steps = np.array([-3, 3])
            cost.line(SCORES, heights, color=color, width=3)
            cost.line(score + steps, height + slope * steps, color=theme.DATA, width=1.2)
            cost.points(score, height, color=color, size=11)
            pull.line(SCORES, np.abs(slopes), color=color, width=3)
            pull.points(score, abs(slope), color=color, size=11)
            numbers[name] = Number(title, height, ".3f", color)
            numbers[f"{name}_slope"] = Number(_("its slope"), slope, ".4f", color)
        cost.handle(score, numbers["log"].value, _("score"), lambda x, _y: {"score": x})

        if not squared:
            note = _("The slope of the log-loss is p − y. It is steepest in the shaded half.")
        elif (score >= 0) == label and abs(score) >= 3:
            note = _("The model is sure and right, and neither loss asks for much change.")
        else:
            note = _("Here the log-loss pulls {times:.1f} times as hard as the squared error.")
        return Readout(note.format(times=1 / (2 * p * (1 - p))), **numbers)

    return draw
