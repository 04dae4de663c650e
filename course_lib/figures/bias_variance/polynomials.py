"""Polynomials fitted to one training set after another, and how bias and variance trade off."""

from functools import cache
from itertools import product

import numpy as np
from matplotlib.figure import Figure

from course_lib import bias_variance, live, ols
from course_lib.checks import Array
from course_lib.datasets import bishop
from course_lib.figures.bias_variance import sine
from course_lib.figures.bias_variance.sine import CURVE, EVERYWHERE, TRUE_CURVE
from course_lib.i18n import _
from course_lib.live import Draw, LiveFigure, Number, Preset, Readout, theme

SHOWN = 15
FINE = np.linspace(0, 1, 181)
SIZES = (10, 12, 15, 20, 30, 50, 100)
ALL_DEGREES = np.arange(sine.TOP_DEGREE + 1)


def refits() -> LiveFigure:
    """Fit a polynomial to one training set, and to many others from the same source."""
    return LiveFigure(
        _refits,
        {
            "degree": sine.degree_slider(0),
            "sample": live.slider(_("training set (0 is Bishop's)"), 0, 0, SHOWN),
        },
        title=_("Collect the data again, and fit again"),
        alt=_(
            "Left: ten noisy points on a sine wave and a polynomial fitted to them. Right: the "
            "fits of the same degree to fifteen other training sets, and the average of many."
        ),
        presets={
            "stiff": Preset(_("Too stiff"), degree=1),
            "right": Preset(_("About right"), degree=3),
            "wild": Preset(_("Through every point"), degree=9),
        },
        timeline=sine.DEGREES,
        main="sample",
    )


def _refits(figure: Figure) -> Draw:
    one = sine.curve_panel(figure, (0, 0.5), title=_("one training set"))
    many = sine.curve_panel(figure, (0.5, 1), title=_("{count} training sets").format(count=SHOWN))
    live.legend(
        figure,
        live.point_key(_("training data")),
        live.line_key(_("truth sin(2πx)"), theme.TRUTH, dashed=True),
        live.line_key(_("a fit"), theme.FIT),
        live.line_key(
            _("average of {count:,} fits").format(count=sine.REPEATS), theme.BIAS, width=5
        ),
    )
    one.line(CURVE, TRUE_CURVE, color=theme.TRUTH, dashed=True)

    def draw(degree: int, sample: int) -> Readout:
        sets = sine.training_sets()
        x, y = (sets.inputs, sets.targets[sample - 1]) if sample else bishop.curve()
        weights = ols.fit(np.vander(x, degree + 1), y, intercept=False).coef
        one.line(FINE, np.polyval(weights, FINE), color=theme.FIT, width=3)
        one.points(x, y)
        fits, average = sine.curves(degree, SHOWN)
        many.line(CURVE, fits, color=theme.FIT, width=1, alpha=0.45)
        many.line(CURVE, average, color=theme.BIAS, width=5)
        many.line(CURVE, TRUE_CURVE, color=theme.TRUTH, dashed=True)

        if degree < 3:
            note = _("Underfitting: the fits agree with each other, but their average is wrong.")
        elif degree < 7:
            note = _("The average is close to the truth, and so are most single fits.")
        else:
            note = _("Overfitting: each fit chases its own noise, yet the average is nearly right.")
        miss = np.polyval(weights, EVERYWHERE) - bias_variance.truth(EVERYWHERE)
        return Readout(
            note,
            training=Number(_("training MSE"), np.mean((y - np.polyval(weights, x)) ** 2), ".3f"),
            new=Number(_("MSE on new data"), np.mean(miss**2) + sets.noise, ".3f"),
            weight=Number(_("largest weight, in size"), np.abs(weights).max(), ",.1f"),
            gap=Number(
                _("average's worst miss"), np.abs(average - TRUE_CURVE).max(), color=theme.BIAS
            ),
        )

    return draw


def trade_off() -> LiveFigure:
    """Plot the exact bias², variance and total error against the degree."""
    for degree, n in product(ALL_DEGREES.tolist(), SIZES):
        _at_unit_noise(degree, n)  # now, so that no move of a slider waits for ten fits
    return LiveFigure(
        _trade_off,
        {
            "degree": sine.degree_slider(1),
            "n": live.stops(_("points n"), 10, {str(n): n for n in SIZES}),
            "sigma": live.slider(_("noise σ"), 0.3, 0, 0.5, 0.02),
        },
        title=_("The trade-off"),
        alt=_(
            "Left: squared bias falls and variance rises with the degree, so their total with the "
            "noise has a lowest point. Right: the average fit of one degree, and its spread."
        ),
        presets={
            "best": Preset(_("The best degree"), degree=3),
            "line": Preset(_("More data, a line"), degree=1, n=100),
            "data": Preset(_("More data, degree 9"), degree=9, n=100),
            "quiet": Preset(_("No noise"), degree=9, sigma=0.0),
        },
        timeline=sine.DEGREES,
        main="n",
    )


@cache
def _at_unit_noise(degree: int, n: int) -> tuple[float, float, Array, Array]:
    """For σ = 1: the mean bias² and variance, and the fit's mean and SD along `CURVE`."""
    parts, k = bias_variance.expected(degree, n, 1, x=np.r_[CURVE, EVERYWHERE]), len(CURVE)
    bias2, variance = parts.bias2[k:].mean(), parts.variance[k:].mean()
    return bias2, variance, parts.mean[:k], np.sqrt(parts.variance[:k])


def _trade_off(figure: Figure) -> Draw:
    errors = live.panel(
        figure,
        (0, 0.58),
        title=_("expected squared error, averaged over x"),
        xlim=(-0.3, sine.TOP_DEGREE + 0.3),
        ylim=(-0.04, 0.82),
        xticks=ALL_DEGREES,
        xlabel=_("degree of the polynomial"),
        ylabel=_("squared error"),
    )
    spread = sine.curve_panel(figure, (0.58, 1), title=_("average fit ± 2 SD"))
    live.legend(
        figure,
        live.line_key(_("bias²"), theme.BIAS),
        live.line_key(_("variance"), theme.VARIANCE),
        live.line_key(_("noise σ²"), theme.GUIDE, dashed=True),
        live.line_key(_("total"), theme.ERROR, width=4),
        live.point_key(_("least total"), theme.ERROR, "*"),
        live.line_key(_("truth"), theme.TRUTH, dashed=True),
    )

    def draw(degree: int, n: int, sigma: float) -> Readout:
        bias2, variance = np.transpose([_at_unit_noise(d, n)[:2] for d in ALL_DEGREES.tolist()])
        variance = sigma**2 * variance
        total = bias2 + variance + sigma**2
        best = int(np.argmin(total.round(14)))  # a tie goes to the lower degree

        errors.boxes(degree - 0.25, -1, degree + 0.25, 1, color=theme.YOURS)
        errors.line([-1, 10], [sigma**2] * 2, color=theme.GUIDE, dashed=True, width=2)
        errors.line(ALL_DEGREES, total, color=theme.ERROR, width=4)
        errors.line(ALL_DEGREES, bias2, color=theme.BIAS)
        errors.line(ALL_DEGREES, variance, color=theme.VARIANCE)
        errors.points(best, total[best], color=theme.ERROR, marker="*", size=22)

        mean, sd = _at_unit_noise(degree, n)[2:]
        reach = 2 * sigma * sd
        spread.between(CURVE, mean - reach, mean + reach, color=theme.VARIANCE, alpha=0.4)
        spread.line(CURVE, mean, color=theme.BIAS, width=4)
        spread.line(CURVE, TRUE_CURVE, color=theme.TRUTH, dashed=True)

        if sigma == 0:
            note = _("With no noise there is no variance, and so nothing to trade the bias for.")
        elif degree == best:
            note = _("Degree {best} is best: lower adds too much bias², higher too much variance.")
        elif degree < best:
            note = _("Too stiff: going up to degree {best} saves more bias² than it adds variance.")
        else:
            note = _(
                "Too flexible: going down to degree {best} saves more variance than it adds bias²."
            )
        return Readout(
            note.format(best=best),
            bias2=Number(_("bias²"), bias2[degree], ".3f", theme.BIAS),
            variance=Number(_("variance"), variance[degree], ".3f", theme.VARIANCE),
            noise=Number(_("noise σ²"), sigma**2, ".3f", theme.GUIDE),
            total=Number(_("total"), total[degree], ".3f", theme.ERROR),
            best=Number(_("best degree"), best, "d"),
        )

    return draw
