"""XOR, with and without the one feature that solves it."""

from functools import cache

import numpy as np
from matplotlib.figure import Figure

from course_lib import live, logistic
from course_lib.checks import Array
from course_lib.datasets import shapes
from course_lib.figures.regularised_logistic import shared
from course_lib.i18n import _
from course_lib.live import Draw, LiveFigure, Number, Preset, Readout, theme

X, Y = shapes.xor()
GRID = np.logspace(-2, 2, 41)
# Two ticks hug zero, so that the traced boundary keeps its corners at the origin.
TICKS = np.sort([*np.linspace(-1.7, 1.7, 30), -0.002, 0.002])
MESH = shared.mesh(TICKS)
# The third feature's shares of x₁, x₂, x₁² and x₁x₂.
THIRD = {"none": (0, 0, 0, 0), "sum": (1, 1, 0, 0), "square": (0, 0, 1, 0), "product": (0, 0, 0, 1)}
SIDEWAYS = X @ [1, 0.5]  # a view of the square in which no corner hides another


def third_feature() -> LiveFigure:
    """Offer the fit a third feature, and see whether it can then tell XOR's classes apart."""
    options = {_("none"): "none", "x₁ + x₂": "sum", "x₁²": "square", "x₁x₂": "product"}
    for third in THIRD:
        _path(third)  # now, so that no control ever waits for a fit
    return LiveFigure(
        _third_feature,
        {
            "C": live.grid_slider("C = 1/λ", 10.0, GRID),
            "third": live.choice(_("third feature"), "none", options),
        },
        title=_("Which feature is missing?"),
        alt=_(
            "Left: the four corners of XOR on a map of the fitted probability. Middle: the corners "
            "from the side, each raised by its third feature. Right: the probability that the fit "
            "gives to a corner's true label, against C."
        ),
        presets={
            "weak": Preset(_("Hardly any penalty"), C=100.0),
            "product": Preset(_("Add x₁x₂"), third="product"),
            "timid": Preset(_("x₁x₂, strong penalty"), C=0.1, third="product"),
        },
    )


def _features(points: Array, third: str) -> Array:
    x1, x2 = points.T
    return np.column_stack([x1, x2, np.array(THIRD[third]) @ [x1, x2, x1**2, x1 * x2]])


@cache
def _path(third: str) -> logistic.Fits:
    return logistic.path(_features(X, third), Y, 1 / GRID)


def _third_feature(figure: Figure) -> Draw:
    plane = shared.plane(figure, (0, 0.39), TICKS[-1], [-1, 0, 1])
    side = live.panel(
        figure,
        (0.39, 0.695),
        title=_("from the side"),
        xlim=(-2, 2),
        ylim=(-2.4, 2.4),
        xlabel="x₁ + x₂/2",
        ylabel=_("third feature"),
    )
    sureness = live.panel(
        figure,
        (0.695, 1),
        title=_("at every corner"),
        xscale="log",
        xlim=(GRID[0], GRID[-1]),
        ylim=(0, 1.03),
        xticks=[0.01, 1, 100],
        yticks=[0, 0.5, 1],
        xlabel="C = 1/λ",
        ylabel=_("probability of true label"),
    )
    live.legend(figure, *shared.map_keys())

    def draw(C: float, third: str) -> Readout:
        path, k, features = _path(third), live.nearest_step(GRID, C), _features(X, third)
        w, b = path.coef[k], path.intercept[k]
        shared.probability_map(plane, TICKS, _features(MESH, third) @ w + b)
        plane.classes(X, Y > 0, size=16)
        if third == "product":
            side.boundary((0, w[2]), b, color=theme.DATA, width=2)
            note = _("The product lowers both triangles and lifts both squares: a flat cut works.")
        else:
            plane.text(0, 0, _("½ everywhere"))
            note = _("No flat cut parts the classes. The best fit is w = 0, whatever C is.")
        side.classes(np.column_stack([SIDEWAYS, features[:, 2]]), Y > 0, size=16)

        signed = Y * path.scores(features)
        chance = logistic.sigmoid(signed).mean(axis=1)
        sureness.line(GRID, chance, color=theme.FIT)
        sureness.points(GRID[k], chance[k], color=theme.YOURS, size=12)
        return Readout(
            note,
            w=Number(_("weights (w₁, w₂, w₃)"), tuple(w), color=theme.FIT),
            b=Number("b", b, color=theme.FIT),
            chance=Number(_("probability of true label"), chance[k]),
            loss=Number(_("log-loss L"), logistic.log_loss(signed[k]).sum(), color=theme.ERROR),
        )

    return draw
