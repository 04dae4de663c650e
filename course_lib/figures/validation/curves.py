"""Error against the penalty (a validation curve) and against the rows (a learning curve)."""

from dataclasses import dataclass
from functools import cache, partial
from itertools import product

import numpy as np
from matplotlib.figure import Figure

from course_lib import bias_variance, live, pipeline, ridge, validation
from course_lib.checks import Array
from course_lib.datasets import bishop
from course_lib.figures.validation import wave
from course_lib.figures.validation.wave import CURVE, DEGREES, SIGMA, TRUE_CURVE, powers
from course_lib.i18n import _
from course_lib.live import Draw, LiveFigure, Number, Preset, Readout, theme

EXPONENTS = np.linspace(-16, 2, 73)  # the steps of its slider
LAMS = 10**EXPONENTS
SAMPLES = 6
SIZES = (10, 12, 15, 20, 30, 50, 70, 100, 150, 200)
REPEATS = 500


@dataclass(frozen=True)
class _Penalised:
    """One degree on one data set, for each of `LAMS`."""

    x: Array
    y: Array
    curves: Array  # (λs, k), fitted to all the rows
    training: Array
    validation: Array
    new: Array


def penalty_curve() -> LiveFigure:
    """Cross-validate ridge's λ for a polynomial through ten points."""
    for degree, sample in product(DEGREES.tolist(), range(SAMPLES)):
        _penalised(degree, sample)  # now, so that no move of a slider waits for six paths
    return LiveFigure(
        _penalty_curve,
        {
            "exponent": live.slider(_("log₁₀ λ"), -16.0, -16, 2, 0.25),
            "degree": wave.degree_slider(1),
            "sample": live.slider(_("data set (0 is Bishop's)"), 0, 0, SAMPLES - 1),
        },
        title=_("A validation curve"),
        alt=_(
            "Left: a polynomial fitted by ridge to ten points on a sine wave. Right: its training "
            "error, cross-validated error and true error on new data, against the penalty λ."
        ),
        presets={
            "wild": Preset(_("Degree 9, hardly penalised"), degree=9),
            "rescued": Preset(_("Rescued"), degree=9, exponent=-1.75),
            "heavy": Preset(_("Too much"), degree=9, exponent=2.0),
        },
    )


@cache
def _penalised(degree: int, sample: int) -> _Penalised:
    x, y = wave.sample(10, sample) if sample else bishop.curve()
    X, fit = powers(x, degree), pipeline.standardised(partial(ridge.path, lams=LAMS))
    scores = validation.cross_validate(fit, X, y, validation.k_fold(10), validation.squared_error)
    path, everywhere = fit(X, y), wave.middles(200)
    training = validation.squared_error(path, X, y).mean(axis=1)
    misses = path.predict(powers(everywhere, degree)) - bias_variance.truth(everywhere)
    new = np.mean(misses**2, axis=1) + SIGMA**2
    return _Penalised(x, y, path.predict(powers(CURVE, degree)), training, scores.mean, new)


def _penalty_curve(figure: Figure) -> Draw:
    fits = wave.panel(figure, (0, 0.42))
    errors = live.panel(
        figure,
        (0.43, 1),
        xlim=(LAMS[0] / 2, LAMS[-1] * 2),
        ylim=(0.003, 3000),
        xscale="log",
        yscale="log",
        xticks=LAMS[::16],
        yticks=[0.01, 0.1, 1, 10, 100, 1000],
        yticklabels=["0.01", "0.1", "1", "10", "100", "1000"],
        xlabel=_("penalty λ"),
        ylabel=_("MSE"),
    )
    live.legend(
        figure,
        live.line_key(_("the fit; its training MSE"), theme.FIT),
        live.line_key(_("5-fold MSE"), theme.ERROR, width=3.5),
        live.point_key(_("its least"), theme.ERROR, "*"),
        live.line_key(_("the truth; MSE on new data"), theme.TRUTH, dashed=True),
    )
    fits.line(CURVE, TRUE_CURVE, color=theme.TRUTH, dashed=True)

    def draw(exponent: float, degree: int, sample: int) -> Readout:
        run, at = _penalised(degree, sample), np.abs(EXPONENTS - exponent).argmin()
        best = run.validation.argmin()
        fits.line(CURVE, run.curves[at], color=theme.FIT, width=3)
        fits.points(run.x, run.y)
        errors.line(LAMS[at], [0.003, 3000], color=theme.YOURS, width=2)
        errors.line(LAMS, np.maximum(run.training, 1e-6), color=theme.FIT)
        errors.line(LAMS, run.validation, color=theme.ERROR, width=3.5)
        errors.line(LAMS, run.new, color=theme.TRUTH, dashed=True)
        errors.points(LAMS[best], run.validation[best], color=theme.ERROR, marker="*", size=22)

        if run.validation[at] < 1.1 * run.validation[best]:
            note = _("For this degree, no λ on the slider cross-validates much better.")
        elif at < best:
            note = _("Cross-validation asks for a larger λ, though the training MSE will rise.")
        else:
            note = _("Cross-validation asks for a smaller λ, which lowers the training MSE too.")
        return Readout(
            note,
            training=Number(_("training MSE"), run.training[at], ".2f", theme.FIT),
            validation=Number(_("5-fold MSE"), run.validation[at], ",.2f", theme.ERROR),
            new=Number(_("MSE on new data"), run.new[at], ".2f", theme.TRUTH),
            best=Number(_("λ at the star"), LAMS[best], ".2g"),
        )

    return draw


def learning_curves() -> LiveFigure:
    """Plot the training error and the error on fresh targets against the number of rows."""
    for degree in DEGREES.tolist():
        _experiments(degree)  # now, so that no move of a slider waits for them
    return LiveFigure(
        _learning_curves,
        {
            "n": live.stops(_("training rows n"), 10, {str(n): n for n in SIZES}),
            "degree": wave.degree_slider(5),
            "once": live.switch(_("one experiment only")),
        },
        title=_("Learning curves"),
        alt=_(
            "Left: a polynomial fitted to n points on a sine wave. Right: the average training "
            "error and the error on fresh targets, which approach each other as n grows."
        ),
        presets={
            "flexible": Preset(_("More data will help"), degree=9, n=20),
            "helped": Preset(_("And they did"), degree=9, n=200),
            "stiff": Preset(_("More data will not help"), degree=1, n=200),
            "once": Preset(_("Without averaging"), degree=9, n=200, once=True),
        },
    )


@cache
def _targets(n: int) -> Array:
    """Training targets and fresh ones (2, repeats, n)."""
    noise = np.random.default_rng(n).normal(size=(2, REPEATS, n))
    return bias_variance.truth(wave.middles(n)) + SIGMA * noise


@cache
def _experiments(degree: int) -> tuple[Array, Array]:
    """The MSE (training and fresh, repeats, sizes), and the first repeat's fits (sizes, k)."""
    errors, curves = [], []
    for n in SIZES:
        x, targets = wave.middles(n), _targets(n)
        S = bias_variance.smoother(x, np.r_[x, CURVE], degree)
        errors.append(np.mean((targets - targets[0] @ S[:n].T) ** 2, axis=-1))
        curves.append(S[n:] @ targets[0, 0])
    return np.stack(errors, axis=-1), np.array(curves)


def _learning_curves(figure: Figure) -> Draw:
    fits = wave.panel(figure, (0, 0.42))
    errors = live.panel(
        figure,
        (0.43, 1),
        xlim=(9.3, 215),
        ylim=(-0.01, 0.43),
        xscale="log",
        xticks=[10, 20, 50, 100, 200],
        xticklabels=["10", "20", "50", "100", "200"],
        yticks=[0, 0.1, 0.2, 0.3, 0.4],
        xlabel=_("training rows n"),
        ylabel=_("MSE"),
    )
    live.legend(
        figure,
        live.line_key(_("truth"), theme.TRUTH, dashed=True),
        live.line_key(_("the fit; its training MSE"), theme.FIT),
        live.line_key(_("MSE on fresh targets"), theme.ERROR, width=3.5),
        live.line_key(_("noise σ²"), theme.GUIDE, dashed=True),
    )
    errors.line([9, 220], SIGMA**2, color=theme.GUIDE, dashed=True, width=2)

    def draw(n: int, degree: int, once: bool) -> Readout:
        (runs, curves), at = _experiments(degree), SIZES.index(n)
        fits.cloud(
            wave.middles(n), _targets(n)[0, 0], color=theme.DATA, size=8 if n < 50 else 4, alpha=1
        )
        fits.line(CURVE, curves[at], color=theme.FIT, width=3)
        fits.line(CURVE, TRUE_CURVE, color=theme.TRUTH, dashed=True)

        sizes, reached = SIZES[: at + 1], runs[:, : 1 if once else REPEATS, : at + 1]
        training, fresh = reached.mean(axis=1)
        errors.line(n, [-1, 1], color=theme.YOURS, width=2)
        errors.between(sizes, training, fresh, color=theme.VARIANCE, alpha=0.15)
        for curve, color, width in [(training, theme.FIT, 2.5), (fresh, theme.ERROR, 3.5)]:
            errors.line(sizes, curve, color=color, width=width)
            errors.cloud(sizes, curve, color=color, size=8, alpha=1)

        if once:
            note = _("One experiment for each n: luck makes both curves jump about.")
        else:
            note = _(
                "Each dot averages {count} experiments. The curves are drawn as far as your n."
            )
        return Readout(
            note.format(count=REPEATS),
            training=Number(_("training MSE"), training[-1], ".3f", theme.FIT),
            fresh=Number(_("MSE on fresh targets"), fresh[-1], ".3f", theme.ERROR),
            gap=Number(_("gap"), fresh[-1] - training[-1], ".3f", theme.VARIANCE),
            formula=Number(_("2σ²p/n"), 2 * SIGMA**2 * (degree + 1) / n, ".3f"),
        )

    return draw
