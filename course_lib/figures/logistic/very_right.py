"""A line and a sigmoid through the same labels, as one student moves."""

import numpy as np
from matplotlib.figure import Figure

from course_lib import live, logistic, ols
from course_lib.datasets import exam
from course_lib.i18n import _
from course_lib.live import Draw, LiveFigure, Number, Preset, Readout, theme

# The last student moves. The others overlap, so the logistic fit exists wherever that one is.
HOURS, PASSED = exam.by_practice()
FIRST_LINE = ols.fit(HOURS, PASSED)
MOST_HOURS = 40
GRID = np.r_[np.linspace(-0.5, 16, 84), np.linspace(17, MOST_HOURS + 1, 13)]


def line_and_sigmoid() -> LiveFigure:
    """Drag a student who passed, and watch where each fit puts its boundary."""
    return LiveFigure(
        _line_and_sigmoid,
        {"hours": live.slider(_("the ringed student's hours"), 8, 0, MOST_HOURS, 0.5)},
        title=_("Can a point be too right?"),
        alt=_(
            "Twelve students' labels, 0 or 1, against their hours of practice, with a "
            "least-squares line and a logistic curve. Each fit has its boundary where it crosses "
            "one half. One student who passed can be dragged."
        ),
        presets={
            "keen": Preset(_("Keen: 18 hours"), hours=18),
            "tireless": Preset(_("Tireless: 40 hours"), hours=40),
            "lucky": Preset(_("Passed with no practice"), hours=0),
        },
    )


def _line_and_sigmoid(figure: Figure) -> Draw:
    pen = live.panel(
        figure,
        xlim=(GRID[0], GRID[-1]),
        ylim=(-0.3, 1.5),
        yticks=[0, 0.5, 1],
        xlabel=_("practice x (hours)"),
        ylabel=_("label y, and its prediction"),
    )
    pen.axes.grid(axis="y")
    live.legend(
        figure,
        *live.class_keys(_("passed"), _("failed")),
        live.line_key(_("logistic regression"), theme.FIT),
        live.line_key(_("least squares"), theme.RIVAL),
        live.line_key(_("the line at first"), theme.GUIDE, dashed=True, width=1.5),
    )
    pen.line(GRID, FIRST_LINE.predict(GRID), color=theme.GUIDE, dashed=True, width=1.5)

    def draw(hours: float) -> Readout:
        x = np.append(HOURS[:-1], hours)
        line, curve = ols.fit(x, PASSED), logistic.fit(x, PASSED, lam=0)
        line_at, curve_at = (0.5 - line.intercept) / line.coef[0], -curve.intercept / curve.coef[0]
        pen.boundary((line.coef[0], -1), line.intercept, color=theme.RIVAL, width=3)
        pen.line(GRID, curve.probability(GRID), color=theme.FIT, width=3)
        for at, color in ((line_at, theme.RIVAL), (curve_at, theme.FIT)):
            pen.boundary((1, 0), -at, color=color, width=1.2)
            pen.points(at, 0.5, color=color)
        pen.classes(np.column_stack([x, PASSED]), PASSED == 1)
        pen.handle(hours, 1, _("student who passed"), lambda x, _y: {"hours": x})

        if hours > HOURS[-1]:
            note = _(
                "The dashed line would predict {height:.1f} here, so least squares leans over."
            )
        elif hours < curve_at:
            note = _("A pass with so little practice is a surprise, and both fits respond to it.")
        else:
            note = _("Each fit predicts a pass to the right of its upright line. Drag the ring.")
        line_right = np.mean((line.predict(x) >= 0.5) == PASSED)
        curve_right = np.mean(curve.predict(x) == PASSED)
        return Readout(
            note.format(height=FIRST_LINE.predict(hours)[0]),
            curve_at=Number(_("logistic boundary (hours)"), curve_at, color=theme.FIT),
            curve_accuracy=Number(_("its accuracy"), curve_right, ".0%", theme.FIT),
            line_at=Number(_("least-squares boundary (hours)"), line_at, color=theme.RIVAL),
            line_accuracy=Number(_("its accuracy"), line_right, ".0%", theme.RIVAL),
        )

    return draw
