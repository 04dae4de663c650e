"""The error of a prediction at one input, measured whole and in its three parts."""

import numpy as np
from matplotlib.figure import Figure

from course_lib import bias_variance, live
from course_lib.figures.bias_variance import sine
from course_lib.figures.bias_variance.sine import CURVE, TRUE_CURVE
from course_lib.i18n import _
from course_lib.live import Draw, LiveFigure, Number, Pen, Preset, Readout, theme

REPEATS = (3, 5, 10, 20, 50, 100, 200, 500, 1000, 2000)
CURVES_SHOWN, DARTS_SHOWN = 10, 80
TOP = 1.3  # of the bars' panel
# Steps of the golden ratio spread any number of darts evenly across the strip.
ACROSS = (0.5 + np.arange(DARTS_SHOWN) * (np.sqrt(5) - 1) / 2) % 1


def error_at_a_point() -> LiveFigure:
    """Drag a probe, and compare bias² + variance + σ² there with the error measured afresh."""
    return LiveFigure(
        _error_at_a_point,
        {
            "degree": sine.degree_slider(1),
            "x0": live.slider(_("probe x₀"), 0.25, 0, 1, 0.01),
            "repeats": live.stops(_("repeats"), 5, {f"{count:,}": count for count in REPEATS}),
        },
        title=_("Do the three parts add up?"),
        alt=_(
            "Left: fits to a sine wave, and a probe to drag. Middle: their predictions at the "
            "probe, as darts around the truth. Right: a stack of squared bias, variance and "
            "noise, beside a bar for the error measured on fresh targets."
        ),
        presets={
            "many": Preset(_("Many repeats"), repeats=2000),
            "crossing": Preset(_("A lucky spot"), x0=0.5, repeats=2000),
            "between": Preset(_("Degree 9, between inputs"), degree=9, x0=0.16, repeats=2000),
            "input": Preset(_("Degree 9, on an input"), degree=9, x0=0.0, repeats=2000),
        },
        timeline=sine.DEGREES,
        main="x0",
    )


def _dartboard(figure: Figure) -> Pen:
    """A prediction is one number, so this board's rings are stripes."""
    board = live.panel(
        figure,
        (0.43, 0.67),
        title=_("darts at x₀"),
        xlim=(-0.05, 1.05),
        ylim=(-1.6, 1.6),
        xticks=[],
        yticks=[-1, 0, 1],
        ylabel=_("prediction − truth"),
    )
    for ring in (1, 0.6, 0.2):
        board.boxes(-1, -ring, 2, ring, color=theme.TRUTH, alpha=0.08)
    board.line([-1, 2], 0, color=theme.TRUTH, dashed=True)
    return board


def _error_at_a_point(figure: Figure) -> Draw:
    fits = sine.curve_panel(figure, (0, 0.44), title=_("the first fits"))
    board = _dartboard(figure)
    bars = live.panel(
        figure,
        (0.68, 1),
        title=_("error at x₀"),
        xlim=(-0.55, 1.55),
        ylim=(0, TOP),
        xticks=[0, 1],
        xticklabels=[_("the parts"), _("measured")],
        xlabel=_("found in two ways"),
        ylabel=_("mean squared error"),
    )
    live.legend(
        figure,
        live.line_key(_("truth"), theme.TRUTH, dashed=True),
        live.point_key(_("training input"), marker="^"),
        live.line_key(_("average dart"), theme.BIAS),
        live.area_key(_("bias²"), theme.BIAS, 0.9),
        live.area_key(_("variance"), theme.VARIANCE, 0.9),
        live.area_key(_("noise σ²"), theme.GUIDE, 0.9),
    )
    sets = sine.training_sets()
    fits.points(sets.inputs, -2.17, marker="^", size=8)
    fits.line(CURVE, TRUE_CURVE, color=theme.TRUTH, dashed=True)
    bars.boxes(-0.4, 0, 0.4, sets.noise, color=theme.GUIDE, alpha=0.9)

    def draw(degree: int, x0: float, repeats: int) -> Readout:
        run = bias_variance.simulate(degree, repeats=repeats, x=[x0])
        truth, darts = float(bias_variance.truth(x0)), run.fits[:DARTS_SHOWN, 0]
        curves = sine.curves(degree, CURVES_SHOWN)[0][:repeats]
        fits.line(CURVE, curves, color=theme.FIT, width=1, alpha=0.5)
        fits.line([x0, x0], [-3, 3], color=theme.YOURS, width=2)
        fits.handle(x0, 1.95, _("probe"), lambda x, _y: {"x0": x})

        board.cloud(ACROSS[: len(darts)], darts - truth, color=theme.FIT, size=5, alpha=0.75)
        board.line([-1, 2], run.mean[0] - truth, color=theme.BIAS)

        bias2, variance, error = run.bias2[0], run.variance[0], run.error[0]
        low, joint, total = np.cumsum([run.noise, variance, bias2])
        bars.boxes(-0.4, low, 0.4, joint, color=theme.VARIANCE, alpha=0.9)
        bars.boxes(-0.4, joint, 0.4, total, color=theme.BIAS, alpha=0.9)
        bars.boxes(0.6, 0, 1.4, error, color=theme.ERROR, alpha=0.9)
        if max(total, error) > TOP:
            bars.text(0.5, 0.93 * TOP, _("off the scale"), backed=True)

        if repeats < 500:
            note = _("With so few repeats, luck can set the two bars apart. Raise the repeats.")
        elif run.noise > max(bias2, variance) * 1.1:
            note = _(
                "Here the largest part is the new target's own noise, which no fit can remove."
            )
        elif bias2 > variance:
            note = _("Here bias² outweighs variance: the darts agree, but they are off the mark.")
        else:
            note = _("Here variance outweighs bias²: the darts scatter more than they are off.")
        return Readout(
            note,
            bias2=Number(_("bias²"), bias2, ".3f", theme.BIAS),
            variance=Number(_("variance"), variance, ".3f", theme.VARIANCE),
            noise=Number(_("noise σ²"), run.noise, ".3f", theme.GUIDE),
            total=Number(_("their sum"), total, ".3f"),
            error=Number(_("measured error"), error, ".3f", theme.ERROR),
        )

    return draw
