"""The weights of ten tumour measurements under each penalty, and the pull that holds them up."""

from functools import cache
from typing import Any

import numpy as np
from matplotlib.figure import Figure

from course_lib import datasets, live, logistic, scaling
from course_lib.checks import Array
from course_lib.i18n import _
from course_lib.live import Draw, LiveFigure, Number, Preset, Readout, theme

GRID = np.logspace(-3, 0, 61)
ROWS = np.arange(10)
LIMITS = (-0.8, 3.6)


def exact_zeros() -> LiveFigure:
    """Choose the penalty and C, and see which weights are exactly zero, and why."""
    for penalty in ("l2", "l1"):
        _path(penalty)  # now, so that no control ever waits for a fit
    return LiveFigure(
        _exact_zeros,
        {
            "C": live.grid_slider("C = 1/λ", 10**-1.5, GRID),
            "penalty": live.choice(_("penalty"), "l2", {"L2": "l2", "L1": "l1"}),
        },
        title=_("Small, or exactly zero?"),
        alt=_(
            "Left: the weights of ten measurements of tumours against C. Middle: the same weights "
            "as bars, at the chosen C. Right: the data's pull on each weight, divided by λ."
        ),
        presets={
            "small": Preset(_("L2, very strong"), C=0.001),
            "none": Preset(_("L1, very strong"), C=0.001, penalty="l1"),
            "three": Preset(_("L1 keeps three"), penalty="l1"),
            "swapped": Preset(_("L1 changes its mind"), C=10**-1.2, penalty="l1"),
        },
    )


def _names() -> list[str]:
    """The table's first ten columns."""
    size = [_("radius"), _("texture"), _("perimeter"), _("area"), _("smoothness")]
    shape = [_("compactness"), _("concavity"), _("concave points"), _("symmetry")]
    return [*size, *shape, _("fractal dimension")]


@cache
def _path(penalty: str) -> tuple[Array, Array]:
    """The weights (k, 10) for each C, and the pull on each of them divided by λ."""
    tumours = datasets.load("tumours")
    X, malignant = tumours.iloc[:, : len(ROWS)], tumours["malignant"].to_numpy()
    Z = scaling.fit(X).transform(X)
    path = logistic.path(Z, malignant, 1 / GRID, penalty)
    return path.coef, (malignant - logistic.sigmoid(path.scores(Z))) @ Z * GRID[:, None]


def _exact_zeros(figure: Figure) -> Draw:
    paths = live.panel(
        figure,
        (0, 0.4),
        xscale="log",
        xlim=(GRID[0], GRID[-1]),
        ylim=LIMITS,
        xlabel="C = 1/λ",
        ylabel=_("weight (log-odds per SD)"),
    )
    by_row: dict[str, Any] = {"ylim": (len(ROWS) - 0.4, -0.6), "yticks": []}
    weights = live.panel(figure, (0.5, 0.79), xlim=LIMITS, xlabel=_("weight w"), **by_row)
    pulls = live.panel(figure, (0.71, 1), xlim=(-2.2, 2.2), xlabel=_("pull ÷ λ"), **by_row)
    pulls.axes.set_xticks([-1, 0, 1])
    for pen in (weights, pulls):
        pen.axes.spines["left"].set_visible(False)
        pen.axes.axvline(0, color=theme.GUIDE, linewidth=0.8)
        pen.boxes(-3, ROWS[::2] - 0.5, 4, ROWS[::2] + 0.5, color=theme.GUIDE, alpha=0.08)
    weights.texts(LIMITS[0], ROWS, _names(), align="right", offset=(-4, 0), size=12)
    paths.axes.axhline(0, color=theme.GUIDE, linewidth=0.8)
    live.legend(
        figure,
        live.area_key(_("in use"), theme.FIT, alpha=1),
        live.area_key(_("weight exactly 0"), theme.GUIDE, alpha=1),
        live.line_key(_("your C"), theme.YOURS),
        live.line_key(_("L1's limit, ±λ"), theme.DATA, dashed=True, width=1.5),
    )

    def draw(C: float, penalty: str) -> Readout:
        (path, pull), k = _path(penalty), live.nearest_step(GRID, C)
        w, used = path[k], path[k] != 0
        for chosen, color in ((~used, theme.GUIDE), (used, theme.FIT)):
            if chosen.any():
                rows = ROWS[chosen]
                paths.line(GRID, path.T[chosen], color=color, width=1.8)
                pulls.boxes(0, rows - 0.3, pull[k, chosen], rows + 0.3, color=color, alpha=1)
        paths.line(GRID[k], LIMITS, color=theme.YOURS)
        paths.points(GRID[k], w[used], color=theme.FIT, size=8)
        weights.boxes(0, ROWS - 0.3, w, ROWS + 0.3, color=theme.FIT, alpha=1)
        weights.points(0, ROWS[~used], color=theme.GUIDE)

        if penalty == "l2":
            note = _("Under L2 each weight equals its pull ÷ λ, so any pull at all moves it.")
        else:
            pulls.segments([-1, 1], -1, [-1, 1], 10, color=theme.DATA, width=1.5, dashed=True)
            note = _("Under L1 a weight stays at exactly 0 until the pull on it reaches λ.")
        return Readout(
            note,
            lam=Number("λ", 1 / GRID[k], ".1f", theme.YOURS),
            zeros=Number(_("exact zeros, of 10"), int(np.sum(~used)), "d"),
            radius=Number(_("radius"), w[0], color=theme.FIT),
            perimeter=Number(_("perimeter"), w[2], color=theme.FIT),
            area=Number(_("area"), w[3], color=theme.FIT),
        )

    return draw
