"""Least squares' predictions for rows that it had not seen, and how they miss."""

from functools import cache, partial
from typing import NamedTuple

import numpy as np
from matplotlib.figure import Figure

from course_lib import live
from course_lib.checks import Array
from course_lib.figures.your_data.shared import limits, menu, short_ticks
from course_lib.i18n import _
from course_lib.live import Draw, LiveFigure, Number, Preset, Readout, theme
from course_lib.own_data import analysis
from course_lib.own_data.analysis import Regression

MOST_DOTS, WORST = 800, 20
_GROUPS, _LEAST_IN_GROUP = 10, 8


class _Order(NamedTuple):
    """The rows in order of one column. Places run from 0 to 100, and equal values share one."""

    dots: Array  # the place of each row that is drawn
    centres: Array  # the mean place of each group of neighbouring rows
    means: Array  # and its mean residual


class _Misses:
    """The residuals, and all that no slider changes."""

    def __init__(self, result: Regression) -> None:
        self.result, self.y = result, result.choice.y[result.rows]
        self.residuals = self.y - result.held_out
        by_size = np.argsort(np.abs(self.residuals))
        self.sizes = np.abs(self.residuals)[by_size]
        # The rows are shuffled already, so the first are a random sample.
        self.drawn = np.r_[np.sort(by_size[:-WORST])[: MOST_DOTS - WORST], by_size[-WORST:]]
        self.order = cache(self._order)

    def _order(self, column: int) -> _Order:
        result, n = self.result, len(self.y)
        values = result.choice.X[result.rows, column - 1] if column else result.held_out
        _values, index, counts = np.unique(values, return_inverse=True, return_counts=True)
        places = ((np.cumsum(counts) - counts / 2) / n)[index]
        groups = (places * np.clip(n // _LEAST_IN_GROUP, 1, _GROUPS)).astype(int)
        used = np.bincount(groups) > 0
        rows, centres, sums = (np.bincount(groups, w)[used] for w in (None, places, self.residuals))
        return _Order(100 * places[self.drawn], 100 * centres / rows, sums / rows)


def residuals(result: Regression | None = None) -> LiveFigure:
    """Look for a pattern in the held-out residuals, along the prediction or any feature."""
    result = result or analysis.regress(analysis.example("number"))
    return LiveFigure(
        partial(_residuals, _Misses(result)),
        {
            "share": live.slider(_("band holds (% of rows)"), 80, 10, 100),
            "column": menu(_("order by"), [_("the prediction"), *result.choice.features]),
        },
        title=_("Least squares, on rows that it had not seen"),
        alt=_(
            "Left: each held-out row's target against its prediction, around the diagonal. Right: "
            "the residuals in order of a chosen column, with their local mean and a band about 0."
        ),
        presets={
            "typical": Preset(_("A typical miss"), share=50),
            "worst": Preset(_("The worst miss"), share=100),
        },
    )


def _residuals(misses: _Misses, figure: Figure) -> Draw:
    result, n, drawn = misses.result, len(misses.y), misses.drawn
    predicted, y = result.held_out[drawn], misses.y[drawn]
    ends = np.array(limits([predicted, y]))
    left = live.panel(
        figure, (0.04, 0.46), xlim=ends, ylim=ends, xlabel=_("prediction"), ylabel=_("target")
    )
    right = live.panel(
        figure,
        (0.5, 1),
        xlim=(0, 100),
        ylim=limits([-misses.sizes[-1], misses.sizes[-1]]),
        xlabel=_("rows in the chosen order, low to high (%)"),
        ylabel=_("residual (target's units)"),
    )
    short_ticks(left, "x", "y")
    short_ticks(right, "y")
    live.legend(
        figure,
        live.point_key(_("held-out row")),
        live.line_key(_("no miss"), theme.FIT, width=1.5),
        live.area_key(_("band"), theme.YOURS),
        live.line_key(_("local mean residual"), theme.ERROR),
    )
    size = 7 if len(drawn) < 100 else 4.5
    left.line(ends, ends, color=theme.FIT, width=1.5)
    left.cloud(predicted, y, color=theme.DATA, size=size)
    right.line([0, 100], [0, 0], color=theme.FIT, width=1.5)
    note = _("A good fit leaves a shapeless cloud, whose local mean stays near zero.")
    if len(drawn) < n:
        note = _(
            "Drawn: the {worst} worst rows and {others} at random. Line, band and numbers use all "
            "{n:,}."
        ).format(worst=WORST, others=len(drawn) - WORST, n=n)

    def draw(share: int, column: int) -> Readout:
        order = misses.order(column)
        reach = misses.sizes[(share * n - 1) // 100]
        left.between(ends, ends - reach, ends + reach, color=theme.YOURS, alpha=0.2)
        right.boxes(0, -reach, 100, reach, color=theme.YOURS, alpha=0.2)
        right.cloud(order.dots, misses.residuals[drawn], color=theme.DATA, size=size)
        right.line(order.centres, order.means, color=theme.ERROR, width=3)
        right.points(order.centres, order.means, color=theme.ERROR)
        return Readout(
            note,
            reach=Number(_("band's reach"), reach, ".5g", theme.YOURS),
            rmse=Number(_("cross-validated RMSE"), result.errors.validation[0], ".5g"),
            baseline=Number(_("baseline's RMSE"), result.baseline.validation, ".5g"),
        )

    return draw
