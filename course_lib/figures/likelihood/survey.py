"""What more data do to a likelihood, and to the arithmetic."""

from typing import Any

import numpy as np
from matplotlib.figure import Figure

from course_lib import likelihood, live
from course_lib.i18n import _
from course_lib.live import Draw, LiveFigure, Number, Preset, Readout, theme

SURVEY_YES, SURVEY_SIZE = 117, 400
FLOATS = np.finfo(float)


def growing_survey() -> LiveFigure:
    """Ask more people, and watch the likelihood narrow and sink below the smallest float."""
    return LiveFigure(
        _growing_survey,
        {
            "n": live.slider(_("people asked n"), SURVEY_SIZE, 25, 1600),
            "logs": live.switch(_("add logarithms instead of multiplying")),
        },
        title=_("Ask more people"),
        alt=_(
            "Left: the likelihood of θ as a share of its peak, with its width at half height. "
            "Right: the likelihood itself on a logarithmic scale, sinking as the survey grows "
            "into a shaded zone of numbers too small for the computer."
        ),
        presets={
            "quarter": Preset(_("A quarter as many"), n=100),
            "steps": Preset(_("The last few digits"), n=1230),
            "gone": Preset(_("Four times as many"), n=1600),
            "logs": Preset(_("Four times, with logarithms"), n=1600, logs=True),
        },
    )


def _growing_survey(figure: Figure) -> Draw:
    chance = _("chance θ of a yes")
    shape = live.panel(
        figure,
        (0, 0.5),
        xlim=(0.15, 0.45),
        ylim=(0, 1.05),
        xticks=[0.2, 0.3, 0.4],
        xlabel=chance,
        ylabel=_("likelihood ÷ its peak"),
    )
    depth = live.panel(
        figure,
        (0.52, 1),
        xlim=(0, 1),
        ylim=(-540, 5),
        yticks=[0, -100, -200, -300, -400, -500],
        yticklabels=["1", "10⁻¹⁰⁰", "10⁻²⁰⁰", "10⁻³⁰⁰", "10⁻⁴⁰⁰", "10⁻⁵⁰⁰"],
        xlabel=chance,
        ylabel=_("likelihood"),
    )
    live.legend(
        figure,
        live.line_key(_("n people"), theme.FIT),
        live.line_key(_("117 of 400"), theme.GUIDE, dashed=True),
        live.line_key(_("width at half height"), theme.DATA, width=2),
        live.area_key(_("too small for a float"), theme.ERROR, 0.15),
    )
    depth.boxes(0, -540, 1, np.log10(FLOATS.smallest_subnormal), color=theme.ERROR, alpha=0.15)
    near, whole = np.linspace(0.15, 0.45, 601), np.linspace(0.002, 0.998, 499)

    def curves(k: int, n: int, logs: bool, **style: Any) -> None:
        best = likelihood.bernoulli_mle(k, n)
        if logs:
            close, far, peak = (
                likelihood.bernoulli_log_likelihood(theta, k, n) for theta in (near, whole, best)
            )
            shape.line(near, np.exp(close - peak), **style)
            depth.line(whole, far / np.log(10), **style)
            return
        close, far, peak = (likelihood.raw_product(theta, k, n) for theta in (near, whole, best))
        if peak > 0:
            shape.line(near, close / peak, **style)
            depth.line(whole, np.log10(np.where(far > 0, far, np.nan)), **style)

    curves(SURVEY_YES, SURVEY_SIZE, True, color=theme.GUIDE, dashed=True, width=2)
    survey_width = np.ptp(likelihood.half_height_interval(SURVEY_YES, SURVEY_SIZE))
    share = likelihood.bernoulli_mle(SURVEY_YES, SURVEY_SIZE)
    sink_per_person = np.log10(likelihood.raw_product(share, SURVEY_YES, SURVEY_SIZE)) / SURVEY_SIZE

    def draw(n: int, logs: bool) -> Readout:
        k = round(n * share)
        best = likelihood.bernoulli_mle(k, n)
        product = float(likelihood.raw_product(best, k, n))
        log_peak = float(likelihood.bernoulli_log_likelihood(best, k, n))
        curves(k, n, logs, color=theme.FIT, width=3)
        width = None
        if logs or product > 0:
            ends = likelihood.half_height_interval(k, n)
            width = np.ptp(ends)
            shape.line(ends, 0.5, color=theme.DATA, width=2)
            shape.segments(ends, 0.48, ends, 0.52, color=theme.DATA, width=2)
        else:
            shape.text(0.385, 0.85, _("0 ÷ 0: no curve"), color=theme.ERROR, size=15)
        depth.handle(
            best, log_peak / np.log(10), _("peak"), lambda _x, y: {"n": y / sink_per_person}
        )

        if logs:
            note = _(
                "The sum of the logarithms is an ordinary number, however deep the peak sinks."
            )
        elif product == 0:
            note = _(
                "Underflow: the product is 0 for every θ, so the peak is lost. Try logarithms."
            )
        elif product < FLOATS.smallest_normal:
            note = _("The product is losing digits. When few are left, the curve turns into steps.")
        else:
            note = _("Each answer multiplies in another factor below 1. Drag the peak down.")
        return Readout(
            note,
            yes=Number(_("yes answers"), k, "d"),
            product=Number(_("product at the peak"), product, ".3g"),
            log_peak=Number(_("log-likelihood there"), log_peak, ".1f", theme.FIT),
            width=Number(_("width"), width, ".4f"),
            ratio=Number(_("width ÷ that for 400"), width and width / survey_width),
        )

    return draw
