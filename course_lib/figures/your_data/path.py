"""The ridge path of the student's features, beside the error that cross-validation expects."""

from functools import partial
from typing import Any

import numpy as np
from matplotlib.figure import Figure

from course_lib import live
from course_lib.figures.your_data.shared import limits, menu, short_ticks
from course_lib.i18n import _
from course_lib.live import Draw, LiveFigure, Number, Preset, Readout, theme
from course_lib.own_data import analysis
from course_lib.own_data.analysis import Regression


def ridge_path(result: Regression | None = None) -> LiveFigure:
    """Look for the λ of least cross-validated error, and follow one feature's weight."""
    result = result or analysis.regress(analysis.example("number"))
    start = result.lams[live.nearest_step(result.lams, len(result.rows))]  # where shrinking shows
    heaviest = int(np.abs(result.path[1 + result.best]).argmax())
    return LiveFigure(
        partial(_ridge_path, result),
        {
            "lam": live.grid_slider(_("penalty λ"), start, result.lams),
            "feature": menu(_("feature"), result.choice.features, heaviest),
        },
        title=_("Does a penalty help?"),
        alt=_(
            "Left: every standardised weight against λ, with one feature picked out. Right: the "
            "training and the cross-validated error against λ, and the baseline's error."
        ),
        presets={
            "best": Preset(_("Cross-validation's choice"), lam=result.lams[result.best]),
            "crushed": Preset(_("A huge penalty"), lam=result.lams[-1]),
        },
    )


def _ridge_path(result: Regression, figure: Figure) -> Draw:
    lams, path, baseline = result.lams, result.path[1:], result.baseline.validation
    training, validated = result.errors.training[1:], result.errors.validation[1:]
    # Errors far above the baseline would flatten the part of the curve that matters.
    top = 1.08 * (np.clip(validated.max(), baseline, 2 * baseline) or 1)
    along: dict[str, Any] = {
        "xlim": (lams[0] / 3, lams[-1] * 3),
        "xscale": "log",
        "xlabel": _("penalty λ"),
    }
    weights = live.panel(
        figure,
        (0.04, 0.5),
        ylim=limits(np.append(path, 0)),
        ylabel=_("weight per SD"),
        **along,
    )
    errors = live.panel(
        figure, (0.53, 0.99), ylim=(0, top), ylabel=_("RMSE (target's units)"), **along
    )
    short_ticks(weights, "y")
    short_ticks(errors, "y")
    live.legend(
        figure,
        live.line_key(_("chosen feature"), theme.FIT),
        live.line_key(_("others"), theme.GUIDE, width=1),
        live.line_key(_("cross-validation"), theme.ERROR),
        live.line_key(_("training"), theme.DATA, dashed=True, width=1.5),
        live.line_key(_("baseline"), theme.RIVAL),
    )
    weights.axes.axhline(0, color=theme.DATA, linewidth=0.6)
    weights.line(lams, path.T, color=theme.GUIDE, width=1, alpha=0.8)
    errors.line(lams[[0, -1]], [baseline, baseline], color=theme.RIVAL)
    errors.line(lams, training, color=theme.DATA, width=1.5, dashed=True)
    errors.line(lams, np.minimum(validated, 10 * top), color=theme.ERROR)

    def draw(lam: float, feature: int) -> Readout:
        k = live.nearest_step(lams, lam)
        for pen in (weights, errors):
            pen.line([lams[k], lams[k]], pen.axes.get_ylim(), color=theme.YOURS, width=2)
        weights.line(lams, path[:, feature], color=theme.FIT, width=3)
        weights.points(lams[k], path[k, feature], color=theme.FIT, size=11)
        errors.handle(lams[k], validated[k], _("penalty λ"), lambda x, _y: {"lam": x})
        return Readout(
            _note(result, k),
            weight=Number(_("chosen feature's weight"), path[k, feature], ".5g", theme.FIT),
            training=Number(_("training RMSE"), training[k], ".5g", theme.DATA),
            validated=Number(_("cross-validated RMSE"), validated[k], ".5g", theme.ERROR),
            baseline=Number(_("baseline's RMSE"), baseline, ".5g", theme.RIVAL),
        )

    return draw


def _note(result: Regression, k: int) -> str:
    least_squares, here, best = result.errors.validation[[0, 1 + k, 1 + result.best]]
    if here >= 0.99 * result.baseline.validation:
        return _(
            "At this λ the fit is not even 1% better than the baseline, which uses no feature."
        )
    if here > 1.01 * best:
        return _("At this λ the cross-validated error is more than 1% above its lowest.")
    if here < 0.99 * least_squares:
        note = _("This λ is at or near the best. Its error is {gain:.0%} below least squares'.")
        return note.format(gain=1 - here / least_squares)
    return _("This λ is at or near the best, but it gains less than 1% on least squares.")
