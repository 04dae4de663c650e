"""Each law for the errors makes a different line the likeliest."""

from functools import lru_cache

import numpy as np
from matplotlib.figure import Figure

from course_lib import likelihood, live
from course_lib.checks import Array
from course_lib.datasets import practice
from course_lib.i18n import _
from course_lib.live import Draw, LiveFigure, Number, Pen, Preset, Readout, theme

HOURS, SCORE = practice.scores()
ENDS = (-0.3, 11)  # of the axis of hours


def two_noises() -> LiveFigure:
    """Drag an outlier, and see which line Gaussian and Laplace noise each find likeliest."""
    return LiveFigure(
        _two_noises,
        {
            "x": live.slider(_("its hours"), 10, 0, 10, 0.1),
            "y": live.slider(_("its score"), 8, 0, 20, 0.1),
            "laplace": live.choice(_("noise"), False, {_("Gaussian"): False, _("Laplace"): True}),
        },
        title=_("Choose the noise, and you have chosen the loss"),
        alt=_(
            "Left: eight fixed points and a ninth to drag, with the noise density drawn sideways "
            "along the likeliest line. Right: the log-likelihood of each slope. The Gaussian curve "
            "peaks at the least-squares slope, and the Laplace curve at the absolute-loss slope."
        ),
        presets={
            "calm": Preset(_("No slip, Laplace"), laplace=True),
            "chased": Preset(_("A typing slip, Gaussian"), y=19),
            "resisted": Preset(_("A typing slip, Laplace"), y=19, laplace=True),
        },
        main="y",
    )


@lru_cache(maxsize=1)
def _fits(x: float, y: float) -> tuple[likelihood.Fit, likelihood.Fit, Array, tuple[Array, Array]]:
    """With a ninth point: each noise's fit, some slopes, and each noise's log-likelihood there."""
    hours, score = np.append(HOURS, x), np.append(SCORE, y)
    squared, absolute = likelihood.fit_gaussian(hours, score), likelihood.fit_laplace(hours, score)
    # The absolute-loss slope joins the grid, so that the pointed peak is not cut off.
    slopes = np.sort(np.r_[np.linspace(-0.9, 1.9, 57), absolute.coef])
    return squared, absolute, slopes, likelihood.best_by_slope(hours, score, slopes)


def _two_noises(figure: Figure) -> Draw:
    data = live.panel(
        figure,
        (0, 0.6),
        xlim=ENDS,
        ylim=(-2, 21),
        xlabel=_("practice x (hours)"),
        ylabel=_("score y (marks)"),
    )
    hills = live.panel(
        figure,
        (0.61, 1),
        xlim=(-0.9, 1.9),
        ylim=(-30, -9),
        yticks=range(-30, -9, 5),
        xlabel=_("slope w₁ (marks per hour)"),
        ylabel=_("log-likelihood"),
    )
    live.legend(
        figure,
        live.line_key(_("Gaussian"), theme.FIT),
        live.line_key(_("Laplace"), theme.RIVAL, dashed=True),
        live.line_key(_("density at a point"), theme.DATA, width=2),
        live.point_key(_("least squares"), theme.FIT, "*"),
        live.point_key(_("least absolute loss"), theme.RIVAL, "D"),
    )

    def draw(x: float, y: float, laplace: bool) -> Readout:
        hours, score = np.append(HOURS, x), np.append(SCORE, y)
        squared, absolute, slopes, heights = _fits(x, y)
        fits = [(squared, theme.FIT, "*", 19), (absolute, theme.RIVAL, "D", 9)]
        _densities(data, absolute if laplace else squared, laplace, hours, score)
        for (fit, color, marker, size), height in zip(fits, heights, strict=True):
            dashed = fit is absolute
            width = 3.5 if dashed == laplace else 1.5
            data.line(ENDS, fit.predict(ENDS), color=color, dashed=dashed, width=width)
            hills.line(slopes, height, color=color, dashed=dashed, width=width)
            hills.points(fit.coef[0], fit.log_likelihood, color=color, marker=marker, size=size)
        data.points(hours, score)
        data.handle(x, y, _("ninth point"), lambda x, y: {"x": x, "y": y})

        if absolute.log_likelihood > squared.log_likelihood:
            note = _("Laplace noise, with its heavier tails, makes these nine points likelier.")
        else:
            note = _(
                "Gaussian noise makes these nine points likelier. Try dragging the ringed one."
            )
        scale = (_("scale b"), absolute.scale) if laplace else (_("SD σ"), squared.scale)
        return Readout(
            note,
            squared=Number(_("slope, Gaussian"), squared.coef[0], color=theme.FIT),
            absolute=Number(_("slope, Laplace"), absolute.coef[0], color=theme.RIVAL),
            scale=Number(*scale, color=theme.RIVAL if laplace else theme.FIT),
            ratio=Number(
                _("likelihood, Laplace ÷ Gaussian"),
                np.exp(absolute.log_likelihood - squared.log_likelihood),
            ),
        )

    return draw


def _densities(pen: Pen, fit: likelihood.Fit, laplace: bool, x: Array, y: Array) -> None:
    """The noise density on its side at each x (n,), with a bar where the point y (n,) meets it."""
    log_density = likelihood.laplace_log_density if laplace else likelihood.gaussian_log_density
    color = theme.RIVAL if laplace else theme.FIT

    def reach(r: Array) -> Array:
        """Every peak is drawn equally far out: at true scale a wide density would be a sliver."""
        return 0.85 * np.exp(log_density(r, fit.scale) - log_density(0, fit.scale))

    centre = fit.predict(x)
    r = fit.scale * (6 if laplace else 3.3) * np.linspace(-1, 1, 33)
    pen.area(x[:, None] + reach(r), centre[:, None] + r, color=color, alpha=0.22, edge=color)
    pen.segments(x, y, x + reach(y - centre), y, color=theme.DATA, width=2)
