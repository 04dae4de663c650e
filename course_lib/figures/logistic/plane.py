"""The probability over a plane of two features, and the same along the normal vector."""

import numpy as np
from matplotlib.figure import Figure

from course_lib import live, logistic
from course_lib.checks import Array
from course_lib.datasets import exam
from course_lib.i18n import _
from course_lib.live import Draw, LiveFigure, Number, Pen, Preset, Readout, theme
from course_lib.live.theme import CUTS, LOG_ODDS, SHADES

X, PASSED = exam.by_practice_and_sleep()
SIGNS = 2 * PASSED - 1
LEAST = logistic.log_loss(SIGNS * logistic.fit(X, PASSED, lam=0).scores(X)).sum()
DISTANCES = 5.7 * np.sinh(np.linspace(-2, 2, 81)) / np.sinh(2)  # closest where the curve bends


def probability_map() -> LiveFigure:
    """Turn and stretch the normal vector, and watch the probabilities, accuracy and log-loss."""
    best = {"angle": 53, "shift": 0.55}
    return LiveFigure(
        _probability_map,
        {
            "length": live.slider(_("length ‖w‖"), 2, 0, 3.5, 0.05),
            "angle": live.slider(_("direction (°)"), 100, -180, 180),
            "shift": live.slider(_("shift (hours)"), 0.5, -1.5, 1.5, 0.05),
        },
        title=_("Where is the boundary, and how sure is the model?"),
        alt=_(
            "Left: twenty students by practice and sleep, on bands of the probability of passing, "
            "with the boundary and a normal vector to drag. Right: the same students by their "
            "distance from the boundary, with the sigmoid that gives their probabilities."
        ),
        presets={
            "best": Preset(_("Maximum likelihood"), length=1.7, **best),
            "bold": Preset(_("Twice as long"), length=3.4, **best),
            "timid": Preset(_("Half as long"), length=0.85, **best),
            "zero": Preset(_("No length at all"), length=0, **best),
        },
        main="angle",
    )


def _probability_map(figure: Figure) -> Draw:
    plane = live.panel(
        figure,
        (0, 0.5),
        equal=True,
        shaded=True,
        xlim=(-4.6, 4.6),
        ylim=(-3.6, 3.6),
        facecolor=SHADES[0],
        xlabel=_("extra practice x₁ (hours)"),
        ylabel=_("extra sleep x₂ (hours)"),
    )
    side = live.panel(
        figure,
        (0.5, 1),
        xlim=(DISTANCES[0], DISTANCES[-1]),
        ylim=(-0.07, 1.07),
        yticks=[0, *CUTS[:2], 0.5, *CUTS[2:], 1],
        xlabel=_("signed distance from the boundary (hours)"),
        ylabel=_("probability of passing"),
    )
    for low, high, shade in zip([0, *CUTS], [*CUTS, 1], SHADES, strict=True):
        side.axes.axhspan(low, high, color=shade, linewidth=0, zorder=0)
    live.legend(
        figure,
        *live.class_keys(_("passed"), _("failed")),
        live.line_key(_("boundary"), theme.DATA, width=2),
        live.line_key(_("your w, and its sigmoid"), theme.YOURS),
        live.line_key(_("label − probability"), theme.ERROR, width=1.5),
    )

    def draw(length: float, angle: int, shift: float) -> Readout:
        unit = np.array([np.cos(np.radians(angle)), np.sin(np.radians(angle))])
        w, b, distances = length * unit, -length * shift, X @ unit - shift
        scores = length * distances
        straight_map(plane, w, b)
        plane.classes(X, PASSED == 1)
        plane.arrow((0, 0), w, color=theme.YOURS, width=3)
        plane.handle(w[0], w[1], _("tip of w"), _polar)

        side.boundary((length, 0), 0, color=theme.DATA, width=2)
        p = logistic.sigmoid(scores)
        side.segments(distances, PASSED, distances, p, color=theme.ERROR, width=1.5)
        side.line(DISTANCES, logistic.sigmoid(length * DISTANCES), color=theme.YOURS, width=3)
        side.classes(np.column_stack([distances, PASSED]), PASSED == 1)

        losses = logistic.log_loss(SIGNS * scores)
        if length == 0:
            note = _("With w = 0 and b = 0 there is no boundary: every probability is ½.")
        elif losses.sum() < LEAST + 0.005:
            note = _("To within rounding, this is the least log-loss: the likeliest model.")
        else:
            note = _("The costliest student adds {loss:.1f} to the log-loss. Drag the tip of w.")
        return Readout(
            note.format(loss=losses.max()),
            w=Number("w", tuple(w), color=theme.YOURS),
            b=Number("b", b, color=theme.YOURS),
            accuracy=Number(_("accuracy"), np.mean((scores >= 0) == PASSED), ".0%"),
            loss=Number(_("log-loss L"), losses.sum(), color=theme.ERROR),
            least=Number(_("least possible L"), LEAST, color=theme.FIT),
        )

    return draw


def straight_map(pen: Pen, w: Array, b: float) -> None:
    """The shades and the boundary of the score w·x + b, on a panel that has the lowest shade."""
    for log_odds, shade in zip(LOG_ODDS, SHADES[1:], strict=True):
        pen.half_plane(w, b - log_odds, color=shade, alpha=1)
    pen.boundary(w, b, color=theme.DATA, width=2)


def _polar(x: float, y: float) -> dict[str, float]:
    return {"length": np.hypot(x, y), "angle": np.degrees(np.arctan2(y, x))}
