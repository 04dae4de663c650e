"""Bias and variance as the two ways to miss a bull's-eye."""

from functools import cache

import numpy as np
from matplotlib.figure import Figure

from course_lib import gauss_markov, live
from course_lib.checks import Array
from course_lib.i18n import _
from course_lib.live import Draw, LiveFigure, Number, Preset, Readout, theme

MOST_DARTS = 120
STEADY = 0.5  # the root-mean-square scatter of a steady hand, in rings
OFF_CENTRE = np.array([0.8, 0.6])  # the direction in which a biased player aims
CENTRES = 12.0 * np.arange(4)
BAR_LEFT, BAR_SCALE, BAR_LOW, BAR_HIGH = CENTRES - 5, 0.65, -7.4, -6.3


def four_dartboards() -> LiveFigure:
    """Four players throw darts: with or without bias, with a steady or a shaky hand."""
    return LiveFigure(
        _four_dartboards,
        {
            "offset": live.slider(_("bias of C, D"), 2.5, 0.5, 3, 0.1),
            "scatter": live.slider(_("scatter of B, D"), 2.0, 1, 2.5, 0.1),
            "darts": live.slider(_("darts"), 60, 1, MOST_DARTS),
        },
        title=_("Two ways to miss"),
        alt=_(
            "Four dartboards. The darts cluster tightly or loosely, around the bull's-eye or off "
            "it. Under each board a bar adds the squared bias to the variance."
        ),
        presets={
            "better": Preset(_("Biased, but better"), offset=1.0, scatter=2.5, darts=MOST_DARTS),
            "one": Preset(_("One dart each"), darts=1),
        },
    )


@cache
def _wobbles() -> Array:
    """Each player's scatter (darts, 4, 2), with a mean squared length of 1."""
    return gauss_markov.errors("gaussian", MOST_DARTS, 8, seed=8).reshape(-1, 4, 2) / np.sqrt(2)


def _four_dartboards(figure: Figure) -> Draw:
    names = [
        _("A: unbiased, steady"),
        _("B: unbiased, shaky"),
        _("C: biased, steady"),
        _("D: biased, shaky"),
    ]
    pen = live.panel(figure, bare=True, equal=True, xlim=(-6, 43.5), ylim=(-9.2, 8.4))
    for centre, left, name in zip(CENTRES, BAR_LEFT, names, strict=True):
        pen.ellipses((centre, 0), np.eye(2), np.arange(1, 6) ** 2, color=theme.GUIDE, width=0.8)
        pen.text(centre, 7.7, name)
        for tick in (0, 5, 10, 15):
            at = left + BAR_SCALE * tick
            pen.segments(
                [left, at], BAR_LOW, at, [BAR_LOW, BAR_LOW - 0.3], color=theme.DATA, width=0.8
            )
            pen.text(at, BAR_LOW - 1.1, str(tick), size=12)
    live.legend(
        figure,
        live.point_key(_("the truth"), theme.TRUTH, "P"),
        live.point_key(_("one estimate"), theme.FIT),
        live.area_key(_("bias² (rings²)"), theme.BIAS, 0.9),
        live.area_key(_("variance (rings²)"), theme.VARIANCE, 0.9),
    )

    def draw(offset: float, scatter: float, darts: int) -> Readout:
        bias, spread = np.repeat([0, offset], 2), np.tile([STEADY, scatter], 2)
        hits = bias[:, None] * OFF_CENTRE + spread[:, None] * _wobbles()[:darts]
        expected = bias**2 + spread**2
        size = 5 if darts > 9 else 10
        pen.cloud(CENTRES + hits[..., 0], hits[..., 1], color=theme.FIT, size=size, alpha=0.75)
        pen.points(CENTRES, 0, color=theme.TRUTH, marker="P", size=12)
        joint, end = BAR_LEFT + BAR_SCALE * bias**2, BAR_LEFT + BAR_SCALE * expected
        pen.boxes(BAR_LEFT, BAR_LOW, joint, BAR_HIGH, color=theme.BIAS, alpha=0.9)
        pen.boxes(joint, BAR_LOW, end, BAR_HIGH, color=theme.VARIANCE, alpha=0.9)

        if darts == 1:
            note = _("One dart shows a miss, but not whether the aim or the hand was to blame.")
        elif np.isclose(expected[1], expected[2]):
            note = _("In the long run B and C tie: bias² and variance are paid in the same coin.")
        elif expected[2] < expected[1]:
            note = _("In the long run C, who is biased, beats B, who is not.")
        else:
            note = _("In the long run B beats C: a steady hand does not make up for that aim.")
        measured = np.mean(np.sum(hits**2, axis=2), axis=0)
        label = _("mean squared miss, {player}")
        return Readout(
            note,
            **{
                player: Number(label.format(player=player), value)
                for player, value in zip("ABCD", measured, strict=True)
            },
        )

    return draw
