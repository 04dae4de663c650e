"""Ridge's trade of variance for bias, and how it depends on units."""

from functools import lru_cache

import numpy as np
from matplotlib.figure import Figure

from course_lib import live, ridge, scaling
from course_lib.checks import Array
from course_lib.datasets import balcony
from course_lib.i18n import _
from course_lib.live import Draw, LiveFigure, Number, Preset, Readout, theme

LAMS = np.logspace(-2, 5, 141)  # the steps of its slider
PER_SQUARE_METRE = {"m2": 1.0, "ft2": 1 / 0.3048**2, "ha": 1e-4}
BALCONIES = np.array([0.0, 14.0])
INDOORS = 90.0


def trade_off() -> LiveFigure:
    """Trade variance for bias on the flats, and change the units of one area."""
    units = {_("m²"): "m2", _("ft²"): "ft2", _("hectares"): "ha"}
    return LiveFigure(
        _trade_off,
        {
            "lam": live.grid_slider(_("penalty λ"), 10.0, LAMS),
            "unit": live.choice(_("second area in"), "m2", units),
            "standardised": live.switch(_("standardise")),
        },
        title=_("Trading variance for bias"),
        alt=_(
            "Left: ridge's squared bias, variance and total error against λ, beside the error of "
            "least squares. Right: how both methods price a flat's balcony in twelve surveys."
        ),
        presets={
            "best": Preset(_("The best λ"), lam=10**2.65),
            "heavy": Preset(_("Too much"), lam=10**3.6),
            "feet": Preset(_("Same λ, but in ft²"), lam=10**2.65, unit="ft2"),
            "standardised": Preset(_("Standardised"), lam=1.0, unit="ft2", standardised=True),
        },
    )


@lru_cache(maxsize=6)
def _recorded(unit: str, standardised: bool) -> tuple[Array, Array, Array]:
    """The flats (30, 2), the true weights (2,) and two probe flats (2, 2), in those units."""
    factor = np.array([1, PER_SQUARE_METRE[unit]])
    if standardised:  # Centring would change nothing: the intercept takes care of it.
        factor = factor / scaling.fit(balcony.areas() * factor).scale
    probes = INDOORS + np.outer(BALCONIES, [0, 1])
    return balcony.areas() * factor, np.array(balcony.WEIGHTS) / factor, probes * factor


@lru_cache(maxsize=6)
def _risk(unit: str, standardised: bool) -> ridge.Risk:
    """For each of LAMS, and last for least squares."""
    X, w, _probes = _recorded(unit, standardised)
    return ridge.risk(X, w, balcony.SIGMA, np.append(LAMS, 0))


@lru_cache(maxsize=16)
def _prices(unit: str, standardised: bool, lam: float) -> Array:
    """What twelve surveys predict (12, 2) for the probe flats."""
    X, w, probes = _recorded(unit, standardised)
    # So few surveys can look biased by chance. This seed's have the right mean and spread.
    fits = ridge.simulate(X, w, balcony.SIGMA, lam, repeats=12, seed=7)
    return balcony.BASE_PRICE + fits.predict(probes)


def _trade_off(figure: Figure) -> Draw:
    errors = live.panel(
        figure,
        (0, 0.55),
        xlim=(LAMS[0], LAMS[-1]),
        ylim=(-6, 260),
        xscale="log",
        xlabel=_("penalty λ"),
        ylabel=_("expected squared error (k€)²"),
    )
    prices = live.panel(
        figure,
        (0.56, 1),
        xlim=tuple(BALCONIES),
        xticks=[0, 4, 8, 12],
        ylim=(350, 470),
        xlabel=_("balcony of a 90 m² flat (m²)"),
        ylabel=_("predicted price (k€)"),
    )
    live.legend(
        figure,
        live.line_key(_("bias²"), theme.BIAS),
        live.line_key(_("variance"), theme.VARIANCE),
        live.line_key(_("their total"), theme.ERROR, width=3.5),
        live.line_key(_("least squares"), theme.RIVAL),
        live.line_key(_("ridge"), theme.FIT),
        live.line_key(_("the truth"), theme.TRUTH, dashed=True),
    )
    truth = balcony.BASE_PRICE + _recorded("m2", False)[2] @ balcony.WEIGHTS

    def draw(lam: float, unit: str, standardised: bool) -> Readout:
        risk, at = _risk(unit, standardised), live.nearest_step(LAMS, lam)
        total, unpenalised = risk.total[at], risk.total[-1]
        errors.line(LAMS[[0, -1]], unpenalised, color=theme.RIVAL)
        errors.line(lam, [-6, 260], color=theme.YOURS, width=2)
        errors.line(LAMS, risk.bias2[:-1], color=theme.BIAS)
        errors.line(LAMS, risk.variance[:-1], color=theme.VARIANCE)
        errors.line(LAMS, risk.total[:-1], color=theme.ERROR, width=3.5)
        errors.points(lam, total, color=theme.ERROR, size=12)

        by_ols, by_ridge = (_prices(unit, standardised, each) for each in (0, lam))
        prices.line(BALCONIES, by_ols, color=theme.RIVAL, width=1.2, alpha=0.7)
        prices.line(BALCONIES, by_ridge, color=theme.FIT, width=1.6)
        prices.line(BALCONIES, truth, color=theme.TRUTH, width=4, dashed=True)

        if total > unpenalised:
            note = _("The bias now costs more than the variance saved: least squares is better.")
        elif standardised:
            note = _("Standardised features have no units, so the choice of unit changes nothing.")
        elif unit != "m2":
            note = _(
                "The same flats in other units: least squares does not notice, but ridge does."
            )
        else:
            note = _("The variance saved outweighs the bias added, so ridge beats least squares.")
        return Readout(
            note,
            bias2=Number(_("bias²"), risk.bias2[at], ".1f", theme.BIAS),
            variance=Number(_("variance"), risk.variance[at], ".1f", theme.VARIANCE),
            total=Number(_("total, ridge"), total, ".1f", theme.ERROR),
            ols=Number(_("total, least squares"), unpenalised, ".1f", theme.RIVAL),
        )

    return draw
