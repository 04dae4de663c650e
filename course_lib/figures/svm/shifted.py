"""Carry four points away from the origin: the corridor goes along, and the perceptron toils."""

from functools import cache

import numpy as np
from matplotlib.figure import Figure

from course_lib import live, perceptron, svm
from course_lib.datasets import corridor
from course_lib.figures.perceptron import plane
from course_lib.figures.svm import corridors
from course_lib.i18n import _
from course_lib.live import Draw, LiveFigure, Number, Preset, Readout, theme

LOW, HIGH, STEP = -1, 10, 0.5
SHIFTS = np.arange(LOW, HIGH + STEP, STEP)


def moving_the_points() -> LiveFigure:
    """Shift four points, and compare the corridor with the perceptron's updates and their bound."""
    return LiveFigure(
        _moving_the_points,
        {"shift": live.slider(_("shift of both features"), 0, LOW, HIGH, STEP)},
        title=_("The same four points, somewhere else"),
        alt=_(
            "Left: four points that slide along the diagonal, with their widest corridor and the "
            "perceptron's line. Right: the perceptron's updates and Novikoff's bound against the "
            "shift, on a logarithmic scale."
        ),
        presets={
            "far": Preset(_("Moved by (10, 10)"), shift=10),
            "slow": Preset(_("Moved by 6"), shift=6),
            "lucky": Preset(_("Farther, yet faster"), shift=6.5),
            "centred": Preset(_("Round the origin"), shift=-1),
        },
    )


@cache
def _learners() -> list[tuple[svm.Fit, perceptron.Fit, svm.Novikoff]]:
    """The corridor, the perceptron's run and its bound, at each of the shifts."""
    return [
        (svm.fit(X, y, np.inf), perceptron.fit(X, y), svm.novikoff(X, y))
        for X, y in map(corridor.four, SHIFTS)
    ]


def _moving_the_points(figure: Figure) -> Draw:
    ticks = range(0, 16, 5)
    pen = plane.panel(
        figure, (0, 0.5), xlim=(-4, 16), ylim=(-3, 14), xticks=ticks, yticks=ticks[:3]
    )
    pen.axes.set_facecolor(theme.PAPER)
    counts = live.panel(
        figure,
        (0.5, 1),
        xlim=(LOW - 0.5, HIGH + 0.5),
        ylim=(0.6, 1e5),
        yscale="log",
        xlabel=_("shift of both features"),
        ylabel=_("perceptron updates"),
    )
    counts.axes.set_yticks([1, 10, 100, 1000, 10_000], ["1", "10", "100", "1,000", "10,000"])
    counts.axes.grid(axis="y")
    live.legend(
        figure,
        *corridors.class_keys(),
        live.line_key(_("SVM"), theme.FIT, width=3),
        live.line_key(_("perceptron"), theme.RIVAL),
        live.line_key(_("bound (R/γ)²"), theme.GUIDE, dashed=True),
    )
    updates = np.array([len(run.updates) for _fit, run, _theorem in _learners()])
    bounds = np.array([theorem.bound for _fit, _run, theorem in _learners()])

    def draw(shift: float) -> Readout:
        now = int(np.abs(SHIFTS - shift).argmin())
        (X, y), (fit, run, theorem) = corridor.four(SHIFTS[now]), _learners()[now]
        corridors.sides(pen, fit)
        pen.segments([-4, 0], [0, -3], [16, 0], [0, 14], color=theme.GUIDE, width=0.8)
        pen.boundary(fit.coef, fit.intercept, color=theme.FIT, width=5)
        pen.boundary(run.coef, run.intercept, color=theme.RIVAL)
        pen.classes(X, y > 0, size=12)
        pen.handle(X[0, 0], X[0, 1], _("all four points"), lambda x, y: {"shift": (x + y) / 2 - 2})

        travelled = (min(shift, 0) <= SHIFTS) & (max(shift, 0) >= SHIFTS)
        counts.line(SHIFTS[travelled], bounds[travelled], color=theme.GUIDE, dashed=True)
        counts.line(SHIFTS[travelled], updates[travelled], color=theme.RIVAL)
        counts.points(SHIFTS[now], bounds[now], color=theme.GUIDE, size=11)
        counts.points(SHIFTS[now], updates[now], color=theme.RIVAL, size=11)

        if shift == 0:
            note = _("Drag the ringed point along the diagonal: the other three come with it.")
        elif shift < 0:
            note = _("With the origin inside the corridor, R is small and γ is large.")
        else:
            note = _("The corridor is as wide as ever. But R has grown, and γ has shrunk.")
        return Readout(
            note,
            width=Number(_("corridor's width"), fit.width, color=theme.FIT),
            updates=Number(_("updates"), int(updates[now]), "d", theme.RIVAL),
            radius=Number(_("radius R"), theorem.radius),
            gamma=Number(_("margin γ"), theorem.margin, ".3f"),
            bound=Number(_("bound (R/γ)²"), theorem.bound, ",.0f", theme.GUIDE),
        )

    return draw
