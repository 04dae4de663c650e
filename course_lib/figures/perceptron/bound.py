"""Novikoff's bound beside the true number of updates, as the classes close in on each other."""

from dataclasses import dataclass
from functools import cache

import numpy as np
from matplotlib.figure import Figure

from course_lib import live, perceptron, svm
from course_lib.checks import Array
from course_lib.datasets import two_classes
from course_lib.figures.perceptron import plane
from course_lib.i18n import _
from course_lib.live import Draw, LiveFigure, Number, Pen, Preset, Readout, theme

NARROWEST, WIDEST, STEP = -0.4, 2.0, 0.05
GAPS = np.arange(NARROWEST, WIDEST + STEP / 2, STEP).round(2)
LIMITS = (100, 300, 1000, 3000)
HANDLE = 0.1  # its first feature at a gap of 0: among the triangles, and on none of them
TOP = 1e5


def novikoff() -> LiveFigure:
    """Drag one class towards the other, and compare the updates with (R/γ)²."""
    limits = {f"{limit:,}": limit for limit in LIMITS}
    return LiveFigure(
        _novikoff,
        {
            "gap": live.slider(_("gap"), WIDEST, NARROWEST, WIDEST, STEP),
            "limit": live.stops(_("limit on updates"), 1000, limits),
        },
        title=_("The narrower the gap, the weaker the promise"),
        alt=_(
            "Left: squares, triangles that can be dragged towards them, and the perceptron's last "
            "line. Right: the number of updates and Novikoff's bound, on a logarithmic scale, for "
            "every gap from the widest down to this one. An arrow marks a run that was cut short."
        ),
        presets={
            "narrow": Preset(_("A narrow gap"), gap=0.3),
            "half": Preset(_("Half of that"), gap=0.15),
            "sliver": Preset(_("A sliver"), gap=0.05),
            "impatient": Preset(_("Giving up early"), gap=0.05, limit=100),
            "overlap": Preset(_("Overlapping"), gap=-0.3),
        },
    )


@dataclass(frozen=True)
class _Runs:
    """A run from zero for each of GAPS. A lower limit only cuts the same run shorter."""

    fits: list[perceptron.Fit]
    updates: Array  # infinite where the largest of LIMITS was not enough
    radius: Array
    margin: Array  # NaN where no line separates


@cache
def _runs() -> _Runs:
    fits, radius, margin = [], [], []
    for X, y in map(two_classes.facing, GAPS):
        fits.append(perceptron.fit(X, y, max_updates=max(LIMITS)))
        radius.append(np.hypot(np.hypot(*X.T), 1).max())
        try:
            margin.append(svm.novikoff(X, y).margin)
        except svm.NotSeparable:
            margin.append(np.nan)
    updates = [len(fit.updates) if fit.converged else np.inf for fit in fits]
    return _Runs(fits, np.array(updates), np.array(radius), np.array(margin))


def _novikoff(figure: Figure) -> Draw:
    pen = plane.panel(figure, (0, 0.5), xlim=(-3, 3.1), ylim=(-2.3, 2.3), yticks=range(-2, 3))
    chart = live.panel(
        figure,
        (0.52, 1),
        xlim=(NARROWEST - 0.08, WIDEST + 0.08),
        ylim=(1, TOP),
        yscale="log",
        xlabel=_("gap, along the first feature"),
        ylabel=_("number of updates"),
    )
    chart.axes.set_yticks(10 ** np.arange(6), ["1", "10", "100", "10³", "10⁴", "10⁵"])
    chart.axes.grid(axis="y")
    chart.boxes(-1, 1, 0, TOP, color=theme.GUIDE, alpha=0.15)
    chart.texts(-0.24, [5e4, 2e4], _("no\nline").split("\n"))
    live.legend(
        figure,
        *plane.keys(),
        live.line_key(_("last line"), theme.FIT, width=3),
        live.point_key(_("updates made"), theme.FIT),
        live.line_key(_("bound (R/γ)²"), theme.TRUTH, width=3),
    )
    runs = _runs()

    def draw(gap: float, limit: int) -> Readout:
        now = int(np.abs(GAPS - gap).argmin())
        (X, y), fit = two_classes.facing(GAPS[now]), runs.fits[now]
        made, finished = min(len(fit.updates), limit), runs.updates[now] <= limit
        w, b = fit.coefs[made].round(9), fit.intercepts[made]
        # Rounding brings a point that lies on the line back to exactly 0.
        wrong = (y * (X @ w + b)).round(9) <= 0
        plane.shade(pen, w, b)
        pen.boundary(w, b, color=theme.FIT, width=3)
        plane.points(pen, X, y, wrong)
        pen.handle(HANDLE + gap, 0, _("the triangles"), lambda x, y: {"gap": x - HANDLE})
        # Unnamed, the handle would pass for one more ring round a mistake.
        pen.text(HANDLE + gap, 0, _("drag"), color=theme.YOURS, align="left", offset=(15, 0))

        bounds = (runs.radius / runs.margin) ** 2
        _curves(chart, GAPS[now:], runs.updates[now:], bounds[now:], limit)
        updates = made if finished else _("more than {limit:,}").format(limit=limit)
        return Readout(
            _note(finished, made, bounds[now]),
            radius=Number(_("radius R"), runs.radius[now]),
            margin=Number(_("margin γ"), runs.margin[now], ".3f"),
            bound=Number(_("bound (R/γ)²"), bounds[now], ",.0f", theme.TRUTH),
            updates=Number(_("updates"), updates, ",d", theme.FIT),
            mistakes=Number(_("mistakes left"), int(wrong.sum()), "d", theme.ERROR),
        )

    return draw


def _curves(chart: Pen, gaps: Array, updates: Array, bounds: Array, limit: int) -> None:
    """The trail from the widest gap to the present one, which comes first in each array."""
    done = updates <= limit
    chart.line(
        [gaps[0]] * 2,
        [1, limit if np.isnan(bounds[0]) else bounds[0]],
        color=theme.YOURS,
        width=1.2,
    )
    chart.line([-1, 3], limit, color=theme.GUIDE, width=1.5, dashed=True)
    chart.text(WIDEST - 0.05, limit, _("limit (↑: cut short)"), align="right", offset=(0, 11))
    chart.line(gaps, bounds, color=theme.TRUTH, width=3)
    chart.points(gaps[0], bounds[0], color=theme.TRUTH, size=12)
    chart.cloud(gaps[done], updates[done], color=theme.FIT, size=5.5, alpha=1)
    if done[0]:
        chart.points(gaps[0], updates[0], color=theme.FIT, size=12)
    if not done.all():
        arrows = ["↑"] * np.count_nonzero(~done)
        chart.texts(gaps[~done], limit, arrows, color=theme.ERROR, size=14, offset=(0, 6))


def _note(finished: bool, made: int, bound: float) -> str:
    if np.isnan(bound):
        return _("No line separates the classes: no γ, no bound. Only the limit ends the updates.")
    if not finished:
        return _("Cut short by the limit. A line does separate the classes, so the run would end.")
    text = _("Finished after {made:,} updates, where the theorem allows {times:.0f} times as many.")
    return text.format(made=made, times=bound / made)
