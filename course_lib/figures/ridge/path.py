"""The path of the ridge weights, from least squares to the origin."""

from functools import lru_cache

import numpy as np
from matplotlib.figure import Figure

from course_lib import live, ridge
from course_lib.checks import Array
from course_lib.datasets import balcony
from course_lib.i18n import _
from course_lib.live import Draw, LiveFigure, Number, Preset, Readout, theme

GRAM = np.array([[1, 0.9], [0.9, 1]])
LAMS = np.logspace(-3, 2, 101)  # the steps of its slider


def shrinking_path() -> LiveFigure:
    """Raise λ or drag the least-squares optimum, and follow the ridge weights to the origin."""
    return LiveFigure(
        _shrinking_path,
        {
            "lam": live.grid_slider(_("penalty λ"), 10**-1.5, LAMS),
            "w1": live.hidden(live.slider(_("least-squares w₁"), 3.0, -1.5, 3.5, 0.05)),
            "w2": live.hidden(live.slider(_("least-squares w₂"), -1.0, -2, 2, 0.05)),
        },
        title=_("A tug of war between the data and the origin"),
        alt=_(
            "Left: the ridge weights lie where an ellipse of equal RSS touches a circle about the "
            "origin. Right: both weights and their length against λ, on a logarithmic scale."
        ),
        presets={
            "crossing": Preset(_("w₂ reaches zero"), lam=10**-0.95),
            "grows": Preset(_("Ten times that λ"), lam=10**0.05),
            "crushed": Preset(_("A huge λ"), lam=100.0),
            "agreeing": Preset(_("Weights that agree"), lam=10**0.05, w1=1.5, w2=1.5),
        },
    )


@lru_cache(maxsize=8)
def _path(w1: float, w2: float) -> Array:
    X = balcony.correlated(GRAM[0, 1]) / np.sqrt(balcony.FLATS)  # so that XᵀX is GRAM
    return ridge.path(X, X @ [w1, w2], LAMS).coef


def _shrinking_path(figure: Figure) -> Draw:
    plane = live.panel(
        figure,
        (0, 0.52),
        xlim=(-2.1, 4.1),
        ylim=(-2.3, 2.3),
        equal=True,
        xlabel=_("weight w₁"),
        ylabel=_("weight w₂"),
    )
    trace = live.panel(
        figure,
        (0.52, 1),
        xlim=(LAMS[0], LAMS[-1]),
        ylim=(-2.1, 4.1),
        xscale="log",
        xlabel=_("penalty λ"),
        ylabel=_("ridge weight"),
    )
    live.legend(
        figure,
        live.point_key(_("least squares"), theme.YOURS, hollow=True),
        live.line_key(_("equal RSS"), theme.GUIDE, width=1.5),
        live.point_key(_("ridge"), theme.FIT),
        live.line_key("w₁", theme.FIT),
        live.line_key("w₂", theme.FIT, dashed=True),
        live.line_key(_("length ‖w‖"), theme.BIAS, width=1.5),
    )
    for pen in (plane, trace):
        pen.axes.axhline(0, color=theme.GUIDE, linewidth=0.6)
    plane.axes.axvline(0, color=theme.GUIDE, linewidth=0.6)
    singular_values = np.sqrt(np.linalg.eigvalsh(GRAM))

    def draw(lam: float, w1: float, w2: float) -> Readout:
        walked = _path(w1, w2)[: live.nearest_step(LAMS, lam) + 1]
        lams, w, lengths = LAMS[: len(walked)], walked[-1], np.hypot(*walked.T)
        offset = w - (w1, w2)
        faint = theme.tint(theme.GUIDE, 0.35)
        plane.ellipses((w1, w2), GRAM, [0.6, 2.4], color=faint, width=1)
        plane.ellipses((w1, w2), GRAM, offset @ GRAM @ offset, color=theme.GUIDE, width=2)
        plane.ellipses((0, 0), np.eye(2), w @ w, color=theme.BIAS, width=1.5)
        plane.line(*walked.T, color=theme.FIT)
        plane.points(*w, color=theme.FIT, size=12)
        plane.handle(w1, w2, _("least-squares weights"), lambda x, y: {"w1": x, "w2": y})

        trace.line(lams, lengths, color=theme.BIAS, width=1.5)
        trace.line(lams, walked[:, 0], color=theme.FIT)
        trace.line(lams, walked[:, 1], color=theme.FIT, dashed=True)
        trace.points(lams[-1], w, color=theme.FIT)

        if w1 == w2 == 0:
            note = _("Least squares is already at the origin, so there is nothing to shrink.")
        elif abs(w1) == abs(w2):
            note = _("An axis of the ellipses points at the origin, so the path is straight.")
        elif np.abs(w).min() < 0.005 * lengths[-1]:
            note = _("One weight is all but zero here. Change λ, and it will not stay there.")
        elif w[0] * w1 < 0 or w[1] * w2 < 0:
            note = _("A weight has changed sign, yet the length has fallen all the way.")
        else:
            note = _("Ridge is where an ellipse touches a circle. Raise λ, or drag the ring.")
        weak, strong = ridge.shrinkage(singular_values, lam)
        return Readout(
            note,
            ols=Number(_("least squares"), (w1, w2), color=theme.YOURS),
            ridge=Number(_("ridge"), tuple(w), color=theme.FIT),
            length=Number(_("length ‖w‖"), lengths[-1], color=theme.BIAS),
            strong=Number(_("kept along (1, 1)"), strong, ".0%"),
            weak=Number(_("kept along (1, −1)"), weak, ".0%"),
        )

    return draw
