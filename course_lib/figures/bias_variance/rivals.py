"""Three unbiased estimators of a slope, on the same ten thousand data sets."""

from functools import cache, lru_cache

import numpy as np
from matplotlib.figure import Figure

from course_lib import gauss_markov, live
from course_lib.checks import Array
from course_lib.i18n import _
from course_lib.live import Draw, LiveFigure, Number, Preset, Readout, theme

X = np.arange(1.0, 11.0)
INTERCEPT, SLOPE = 2.0, 0.6
LINE = INTERCEPT + SLOPE * X
REPEATS, SAMPLES = 10_000, 20
SCORES = (-0.5, 12.5)
EDGES = np.linspace(0, 1.2, 49)
FULL_ROW = 0.16  # the share of the slopes at which a bin fills its histogram's row
SEED = 8  # every data set on show fits the panel
COLORS = (theme.FIT, theme.RIVAL, theme.YOURS)


def rival_slopes() -> LiveFigure:
    """Race least squares against two other linear unbiased estimators, under several errors."""
    laws = {
        _("Gaussian errors"): "gaussian",
        _("uniform"): "uniform",
        _("Laplace"): "laplace",
        _("skewed"): "skewed",
    }
    for law in laws.values():
        _errors(law)  # now, so that no click waits for them
    return LiveFigure(
        _rival_slopes,
        {
            "fan": live.slider(_("true ratio"), 1, 1, 10),
            "assumed": live.slider(_("assumed ratio"), 10, 1, 10),
            "sample": live.slider(_("data set"), 1, 1, SAMPLES),
            "law": live.choice("", "gaussian", laws),
        },
        title=_("Three unbiased slopes: which varies least?"),
        alt=_(
            "Left: ten points around a true line, with the lines of three estimators. Right: a "
            "histogram of each estimator's slope over ten thousand such data sets."
        ),
        presets={
            "skewed": Preset(_("Far from Gaussian"), law="skewed"),
            "unequal": Preset(_("Unequal variances"), fan=10),
            "overdone": Preset(_("Weights that overdo it"), fan=2),
        },
        main="sample",
    )


def _sigmas(ratio: int) -> Array:
    """Standard deviations (10,) that grow evenly to `ratio` times the first; mean square 1."""
    sigmas = np.linspace(1, ratio, len(X))
    return sigmas / np.sqrt(np.mean(sigmas**2))


@cache
def _errors(law: str) -> Array:
    """A data set's errors to a column (10, repeats), in single precision for speed."""
    return gauss_markov.errors(law, REPEATS, len(X), SEED).T.astype(np.float32, order="C")


@cache
def _estimators(assumed: int) -> Array:
    """The matrices (3, 2, 10) of least squares, of the end points and of the weighted fit."""
    trusts = np.ones(len(X)), np.isin(X, X[[0, -1]]), _sigmas(assumed) ** -2
    return np.array([gauss_markov.line_estimator(X, trust) for trust in trusts])


def _shares(slopes: Array) -> Array:
    """The share of the slopes in each bin; quicker than `np.histogram`."""
    bins = np.clip((slopes - EDGES[0]) / (EDGES[1] - EDGES[0]) + 1, 0, len(EDGES)).astype(int)
    return np.bincount(bins, minlength=len(EDGES) + 1)[1:-1] / len(slopes)


@lru_cache(maxsize=64)
def _histograms(fan: int, assumed: int, law: str) -> tuple[Array, Array, Array]:
    """Each estimator's shares (3, bins), mean slope (3,) and standard deviation (3,)."""
    C = _estimators(assumed)[:, 1]
    slopes = (C * _sigmas(fan)).astype(np.float32) @ _errors(law)
    slopes += (C @ LINE)[:, None]
    return np.array([_shares(row) for row in slopes]), slopes.mean(axis=1), slopes.std(axis=1)


def _rival_slopes(figure: Figure) -> Draw:
    data = live.panel(
        figure,
        (0, 0.45),
        title=_("one data set"),
        xlim=(0.3, 10.7),
        ylim=SCORES,
        xlabel=_("practice x (hours)"),
        ylabel=_("score y (marks)"),
    )
    tally = live.panel(
        figure,
        (0.51, 1),
        title=_("the slopes from {count:,} data sets").format(count=REPEATS),
        xlim=(EDGES[0], EDGES[-1]),
        ylim=(0, 3),
        yticks=[2.3, 1.3, 0.3],
        yticklabels=[_("OLS"), _("end points"), _("weighted")],
        xlabel=_("estimated slope (marks per hour)"),
        ylabel=_("how often"),
    )
    data.line(X, LINE, color=theme.TRUTH, dashed=True)
    tally.axes.tick_params(axis="y", length=0)
    live.legend(
        figure,
        live.line_key(_("OLS"), theme.FIT),
        live.line_key(_("end points"), theme.RIVAL),
        live.line_key(_("weighted"), theme.YOURS),
        live.line_key(_("truth"), theme.TRUTH, dashed=True),
        live.area_key(_("truth ± 2 SD of the error"), theme.GUIDE, 0.2),
    )

    def draw(fan: int, assumed: int, sample: int, law: str) -> Readout:
        sigmas, C = _sigmas(fan), _estimators(assumed)
        y = LINE + sigmas * _errors(law)[:, sample - 1]
        shares, means, spread = _histograms(fan, assumed, law)

        data.between(X, LINE - 2 * sigmas, LINE + 2 * sigmas, color=theme.GUIDE, alpha=0.2)
        for row in (2, 1, 0):  # least squares last, on top
            intercept, slope = C[row] @ y
            data.line([0, 11], [intercept, intercept + 11 * slope], color=COLORS[row])
            heights = np.r_[0, np.repeat(shares[row], 2), 0] / FULL_ROW
            tally.area(np.repeat(EDGES, 2), 2 - row + heights, color=COLORS[row], alpha=0.8)
        data.points(X, y)
        tally.line([SLOPE, SLOPE], [0, 3], color=theme.TRUTH, dashed=True)

        exact = np.diag(gauss_markov.covariance(C[:, 1], sigmas**2))
        if assumed == 1:
            note = _("With an assumed ratio of 1 all points count equally: “weighted” is OLS.")
        elif fan == 1:
            note = _("Equal variances: all three are right on average, and OLS varies least.")
        elif exact[2] < exact[0]:
            note = _("Unequal variances: OLS is still unbiased, but the weighted fit varies less.")
        else:
            note = _("The variances differ, but these weights overdo it: OLS still varies less.")
        return Readout(
            note,
            means=Number(_("the three mean slopes"), tuple(means)),
            ols=Number(_("SD, OLS"), spread[0], ".3f", theme.FIT),
            ends=Number(_("SD, end points"), spread[1], ".3f", theme.RIVAL),
            weighted=Number(_("SD, weighted"), spread[2], ".3f", theme.YOURS),
        )

    return draw
