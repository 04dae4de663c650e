"""What correlated features do to the least-squares weights."""

from functools import lru_cache

import numpy as np
from matplotlib.figure import Figure

from course_lib import live, ridge
from course_lib.checks import Array
from course_lib.datasets import balcony
from course_lib.i18n import _
from course_lib.live import Draw, LiveFigure, Number, Preset, Readout, theme

SURVEYS = 200
TRUE_WEIGHTS = np.array([60.0, 20.0])  # k€ per standard deviation
PROBES = np.array([[1.0, 1.0], [1.0, -1.0]])  # a typical flat and an odd one


def weight_cloud() -> LiveFigure:
    """Correlate two features, and watch the least-squares weights of many surveys spread."""
    return LiveFigure(
        _weight_cloud,
        {
            "rho": live.slider(_("correlation ρ"), 0.0, 0, 1, 0.01),
            "survey": live.slider(_("survey"), 1, 1, SURVEYS),
        },
        title=_("The same flats, surveyed 200 times"),
        alt=_(
            "Left: two features of 30 flats, with a typical and an odd flat marked. Middle: the "
            "least-squares weights from 200 surveys. Right: their errors in pricing those flats."
        ),
        presets={
            "strong": Preset(_("Strongly correlated"), rho=0.9),
            "balcony": Preset(_("Like the two areas"), rho=0.99, survey=2),
            "identical": Preset(_("Identical features"), rho=1.0),
        },
    )


@lru_cache(maxsize=8)
def _surveys(rho: float) -> tuple[Array, ridge.Fits]:
    X = balcony.correlated(rho)
    return X, ridge.simulate(X, TRUE_WEIGHTS, balcony.SIGMA, lam=0, repeats=SURVEYS)


def _weight_cloud(figure: Figure) -> Draw:
    flats = live.panel(
        figure,
        (0, 0.335),
        xlim=(-2.4, 2.4),
        ylim=(-2.92, 2.92),
        equal=True,
        title=_("the flats"),
        xlabel=_("feature x₁ (SDs)"),
        ylabel=_("feature x₂ (SDs)"),
    )
    weights = live.panel(
        figure,
        (0.345, 0.72),
        xlim=(-110, 230),
        ylim=(-157, 197),
        equal=True,
        yticks=[-100, 0, 100],
        title=_("the fitted weights"),
        xlabel=_("w₁ (k€ per SD)"),
        ylabel=_("w₂ (k€ per SD)"),
    )
    misses = live.panel(
        figure,
        (0.735, 1),
        xlim=(-0.6, 1.6),
        ylim=(-350, 350),
        xticks=[0, 1],
        xticklabels=[_("typical"), _("odd")],
        title=_("the predictions"),
        xlabel=_("flat"),
        ylabel=_("predicted − true price (k€)"),
    )
    live.legend(
        figure,
        live.point_key(_("typical flat"), marker="D", hollow=True),
        live.point_key(_("odd flat"), marker="s", hollow=True),
        live.point_key(_("a survey"), theme.FIT),
        live.point_key(_("chosen one"), theme.YOURS),
        live.point_key(_("truth"), theme.TRUTH, "P"),
        live.area_key(_("opposite signs"), theme.ERROR, 0.1),
    )
    weights.boxes(0, 0, [230, -110], [-157, 197], color=theme.ERROR, alpha=0.1)
    for probe, marker in zip(PROBES, "Ds", strict=True):
        flats.points(*probe, marker=marker, size=12, hollow=True)
    misses.line([-0.6, 1.6], [0, 0], color=theme.TRUTH, width=2)
    jitter = np.random.default_rng(0).uniform(-0.28, 0.28, (SURVEYS, 1)) + np.arange(2)

    def draw(rho: float, survey: int) -> Readout:
        X, fits = _surveys(rho)
        chosen, unique = survey - 1, rho < 1
        flats.cloud(*X.T, color=theme.DATA, size=5.5, alpha=0.6)

        miss = fits.predict(PROBES) - PROBES @ TRUE_WEIGHTS
        if unique:
            weights.cloud(*fits.coef.T, color=theme.FIT, size=5, alpha=0.5)
            weights.points(*fits.coef[chosen], color=theme.YOURS, size=12)
        else:
            weights.boundary((1, 1), -fits.coef[chosen].sum(), color=theme.YOURS, width=3)
            miss[:, 1] = np.nan
            misses.text(1, 40, _("any"), color=theme.FIT)
        weights.points(*TRUE_WEIGHTS, color=theme.TRUTH, marker="P", size=13)
        known = slice(1 + unique)
        misses.cloud(jitter[:, known], miss[:, known], color=theme.FIT, size=4, alpha=0.5)
        misses.points(jitter[chosen, known], miss[chosen, known], color=theme.YOURS, size=12)

        if not unique:
            note = _("Only w₁ + w₂ can be learnt: every point of the orange line fits as well.")
        elif rho >= 0.8:
            note = _("The flats spread little along (1, −1), so the weights spread a lot along it.")
        else:
            note = _("The flats spread in every direction, so both weights are pinned down.")
        inflation = 1 / (1 - rho**2) if unique else np.inf
        typical, odd = np.sqrt(np.mean(miss**2, axis=0))
        fitted = tuple(fits.coef[chosen]) if unique else None
        return Readout(
            note,
            eigenvalues=Number(_("eigenvalues 1 ± ρ"), (1 + rho, 1 - rho)),
            inflation=Number(_("variance inflation"), inflation, ".1f"),
            chosen=Number(_("chosen weights"), fitted, ".0f", theme.YOURS),
            typical=Number(_("miss, typical (k€)"), typical, ".0f", theme.FIT),
            odd=Number(_("miss, odd (k€)"), odd, ".0f", theme.FIT),
        )

    return draw
