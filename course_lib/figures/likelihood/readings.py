"""Probability and likelihood: one formula, with different things held fixed."""

from functools import lru_cache
from typing import Any

import numpy as np
from matplotlib.figure import Figure

from course_lib import likelihood, live
from course_lib.checks import Array
from course_lib.i18n import _
from course_lib.live import Draw, LiveFigure, Number, Pen, Preset, Readout, theme

MOST_PEOPLE = 12
STACK = MOST_PEOPLE + 2  # where on the axis of counts the stacked bars stand
THETAS = np.linspace(0, 1, 1001)
DRAWN = slice(None, None, 8)  # the area is measured on a finer grid than the eye needs


def two_readings() -> LiveFigure:
    """Read one formula over the counts, as a probability, and over θ, as a likelihood."""
    return LiveFigure(
        _two_readings,
        {
            "theta": live.slider(_("chance θ"), 0.6, 0, 1, 0.01),
            "k": live.slider(_("yes answers k"), 1, 0, MOST_PEOPLE),
            "n": live.slider(_("people asked n"), 4, 1, MOST_PEOPLE),
            "area": live.switch(_("measure the area under the curve")),
        },
        title=_("One formula, read two ways"),
        alt=_(
            "Left: a bar for the probability of each count at a chosen θ, and all the bars stacked "
            "to a height of one. Right: the likelihood of every θ for the observed count. The "
            "observed bar and the chosen point of the curve are equally high."
        ),
        presets={
            "peak": Preset(_("The likeliest θ"), theta=0.25),
            "area": Preset(_("Measure the area"), area=True),
            "more": Preset(_("3 of 12"), theta=0.25, k=3, n=12, area=True),
            "nobody": Preset(_("Nobody knows"), theta=0, k=0),
        },
    )


def _two_readings(figure: Figure) -> Draw:
    labelled = range(0, MOST_PEOPLE + 1, 2)
    counts = live.panel(
        figure,
        (0, 0.52),
        xlim=(-0.8, STACK + 0.8),
        ylim=(0, 1.05),
        xticks=[*labelled, STACK],
        xticklabels=[*labelled, _("all")],
        title=_("θ is fixed, the count varies"),
        xlabel=_("number of yes answers"),
        ylabel=_("probability"),
    )
    counts.axes.set_xticks(range(MOST_PEOPLE + 1), minor=True)
    curve = live.panel(
        figure,
        (0.52, 1),
        xlim=(-0.04, 1.02),
        ylim=(0, 1.05),
        title=_("the count is fixed, θ varies"),
        xlabel=_("chance θ of a yes"),
        ylabel=_("likelihood"),
    )
    live.legend(
        figure,
        live.area_key(_("the count observed"), theme.YOURS, 0.9),
        live.area_key(_("other counts"), theme.GUIDE, 0.4),
        live.line_key(_("likelihood"), theme.FIT),
        live.point_key(_("its peak"), theme.FIT, "*"),
    )

    def draw(theta: float, k: int, n: int, area: bool) -> Readout:
        chances = likelihood.count_probabilities(theta, n)
        _count_bars(counts, chances, k)
        height = best = measured = None
        if k <= n:
            height = float(chances[k])
            best = likelihood.bernoulli_mle(k, n)
            heights = _curves(n)[:, k]
            if area:
                measured = np.trapezoid(heights, THETAS)
                curve.boxes(0, 0, 1, 1, color=theme.GUIDE, alpha=0.1, edge=theme.GUIDE)
                curve.text(0.5, 0.93, _("this whole box has area 1"), color=theme.GUIDE)
                curve.between(THETAS[DRAWN], 0, heights[DRAWN], color=theme.FIT, alpha=0.3)
            curve.line(THETAS[DRAWN], heights[DRAWN], color=theme.FIT, width=3)
            level: dict[str, Any] = {"color": theme.YOURS, "dashed": True, "width": 1.5}
            counts.line([k, STACK - 1], height, **level)
            curve.line([-1, theta, theta], [height, height, 0], **level)
            curve.points(best, heights.max(), color=theme.FIT, marker="*", size=18)
        curve.handle(theta, height or 0, _("chance θ"), lambda x, _y: {"theta": x})
        counts.handle(k, height or 0, _("observed count"), lambda x, _y: {"k": min(x, n)})

        if k > n:
            note = _("There cannot be more yes answers than people. Lower k, or raise n.")
        elif area:
            note = _("The bars always add up to 1. The area under the curve is only 1/(n + 1).")
        elif abs(theta - k / n) < 0.0051:
            note = _("This is the likeliest θ, to two decimals: the orange bar is at its tallest.")
        else:
            note = _("The two rings mark the same number. Drag θ to make the orange bar taller.")
        numbers = {
            "height": Number(_("P(k) at your θ"), height, ".3f", theme.YOURS),
            "best": Number(_("likeliest θ"), best, ".3f", theme.FIT),
            "total": Number(_("sum of the bars"), chances.sum(), ".3f"),
        }
        if area:
            numbers["area"] = Number(_("area under the curve"), measured, ".3f", theme.FIT)
        return Readout(note, **numbers)

    return draw


@lru_cache(maxsize=MOST_PEOPLE)
def _curves(n: int) -> Array:
    """The likelihood over THETAS, in a column for each count."""
    return likelihood.count_probabilities(THETAS, n)


def _count_bars(pen: Pen, chance: Array, k: int) -> None:
    """A bar for the chance (n + 1,) of each count, then all of them in one stack."""
    count, top = np.arange(len(chance)), np.cumsum(chance)
    for which, color, alpha in [(count != k, theme.GUIDE, 0.4), (count == k, theme.YOURS, 0.9)]:
        x, tall, end = count[which], chance[which], top[which]
        pen.boxes(x - 0.42, 0, x + 0.42, tall, color=color, alpha=alpha)
        pen.boxes(
            STACK - 0.7, end - tall, STACK + 0.7, end, color=color, alpha=alpha, edge=theme.PAPER
        )
