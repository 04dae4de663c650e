"""Polynomial boundaries: what a weak penalty does to the log-loss, and to the accuracy."""

from dataclasses import dataclass
from functools import cache

import numpy as np
from matplotlib.figure import Figure

from course_lib import live, logistic, polynomial, scaling
from course_lib.checks import Array
from course_lib.datasets import shapes
from course_lib.figures.regularised_logistic import shared
from course_lib.i18n import _
from course_lib.live import Draw, LiveFigure, Number, Pen, Preset, Readout, theme

TRAINING, VALIDATION = shapes.disc(60, seed=5), shapes.disc(2000, seed=100)
DEGREES, GRID = range(1, 7), np.logspace(-2, 3, 26)
TICKS = np.linspace(-1.05, 1.05, 33)
GUESSING = np.log(2)


def overconfidence() -> LiveFigure:
    """Choose C and the degree, and compare the log-loss and the accuracy on new points."""
    for degree in DEGREES:
        _fits(degree)  # now, so that no control ever waits for a fit
    return LiveFigure(
        _overconfidence,
        {
            "C": live.grid_slider("C = 1/λ", 0.1, GRID),
            "degree": live.slider(_("degree"), 4, DEGREES[0], DEGREES[-1]),
        },
        title=_("Right as often, but how sure?"),
        alt=_(
            "Left: sixty points, positive in the middle, on a map of the fitted probability. "
            "Middle and right: the mean log-loss and the accuracy against C, on those points "
            "and on 2,000 others."
        ),
        presets={
            "timid": Preset(_("Timid"), C=0.01),
            "right": Preset(_("About right"), C=1.0),
            "cocksure": Preset(_("Sure of itself"), C=1000.0),
            "line": Preset(_("Only a line"), C=1000.0, degree=1),
            "quadratic": Preset(_("The true degree"), C=1000.0, degree=2),
        },
    )


@dataclass(frozen=True)
class _Results:
    """For each C of the grid; where there are two rows, training comes before validation."""

    maps: Array  # (k, len(TICKS)²)
    loss: Array  # (2, k)
    accuracy: Array  # (2, k)


@cache
def _fits(degree: int) -> _Results:
    scaler = scaling.fit(polynomial.features(TRAINING[0], degree))

    def columns(X: Array) -> Array:
        return scaler.transform(polynomial.features(X, degree))

    path = logistic.path(columns(TRAINING[0]), TRAINING[1], 1 / GRID)
    signed = [y * path.scores(columns(X)) for X, y in (TRAINING, VALIDATION)]
    return _Results(
        path.scores(columns(shared.mesh(TICKS))),
        np.array([logistic.log_loss(each).mean(axis=1) for each in signed]),
        np.array([100 * np.mean(each > 0, axis=1) for each in signed]),
    )


def _against_c(
    figure: Figure, span: tuple[float, float], title: str, ylabel: str, ylim: tuple[float, float]
) -> Pen:
    return live.panel(
        figure,
        span,
        title=title,
        xscale="log",
        xlim=(GRID[0] / 1.5, GRID[-1] * 1.5),
        ylim=ylim,
        xticks=[0.01, 1, 100],
        xlabel="C = 1/λ",
        ylabel=ylabel,
    )


def _overconfidence(figure: Figure) -> Draw:
    plane = shared.plane(figure, (0, 0.39), TICKS[-1], [-1, 0, 1])
    losses = _against_c(
        figure, (0.39, 0.695), _("probabilities"), _("mean log-loss"), (-0.05, 2.05)
    )
    accuracies = _against_c(figure, (0.695, 1), _("labels"), _("accuracy (%)"), (40, 103))
    live.legend(
        figure,
        *shared.map_keys(),
        live.line_key(_("true boundary"), theme.TRUTH, dashed=True, width=2),
        live.line_key(_("training"), theme.FIT),
        live.line_key(_("validation"), theme.ERROR),
    )
    losses.line(GRID[[0, -1]], GUESSING, color=theme.GUIDE, width=1.2, dashed=True)
    losses.text(GRID[0], GUESSING, _("always ½"), color=theme.GUIDE, align="left", offset=(0, 11))
    losses.axes.set_yticks([0, 1, 2])
    angles = np.linspace(0, 2 * np.pi, 49)
    circle = shapes.DISC_RADIUS * np.array([np.cos(angles), np.sin(angles)])

    def draw(C: float, degree: int) -> Readout:
        fits, k = _fits(degree), live.nearest_step(GRID, C)
        shared.probability_map(plane, TICKS, fits.maps[k])
        plane.line(*circle, color=theme.TRUTH, width=2, dashed=True)
        plane.classes(TRAINING[0], TRAINING[1] > 0, size=9)
        for pen, curves in ((losses, fits.loss), (accuracies, fits.accuracy)):
            for curve, color in zip(curves, (theme.FIT, theme.ERROR), strict=True):
                if k > 0:
                    pen.line(GRID[: k + 1], curve[: k + 1], color=color, width=3)
                else:
                    pen.cloud(GRID[0], curve[0], color=color, size=8, alpha=1)

        loss, best = fits.loss[1, k], fits.loss[1].argmin()
        if degree == 1:
            note = _("No line can enclose the middle, so no value of C helps.")
        elif loss < 1.05 * fits.loss[1, best]:
            note = _("The validation loss is within 5% of the least for this degree.")
        elif k < best:
            note = _("The penalty holds the probabilities too close to ½.")
        elif loss > GUESSING:
            note = _("Most labels are right, yet the log-loss is worse than always answering ½.")
        else:
            note = _("The fit is surer than sixty points can justify: the validation loss is up.")
        return Readout(
            note,
            features=Number(_("features"), len(polynomial.terms(2, degree)), "d"),
            training=Number(_("training loss"), fits.loss[0, k], color=theme.FIT),
            seen=Number(_("training accuracy"), fits.accuracy[0, k] / 100, ".0%", theme.FIT),
            loss=Number(_("validation loss"), loss, color=theme.ERROR),
            unseen=Number(_("validation accuracy"), fits.accuracy[1, k] / 100, ".0%", theme.ERROR),
        )

    return draw
