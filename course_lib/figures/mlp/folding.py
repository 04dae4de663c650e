"""Two hidden units move XOR's points to where a line can separate them."""

from collections.abc import Callable
from functools import partial

import numpy as np
from matplotlib.figure import Figure

from course_lib import live
from course_lib.checks import Array
from course_lib.figures.mlp import xor
from course_lib.i18n import _
from course_lib.live import Draw, LiveFigure, Number, Pen, Preset, Readout, theme

ACTIVATIONS: dict[str, Callable[[Array], Array]] = {
    "relu": lambda z: np.maximum(z, 0),
    "tanh": np.tanh,
    "none": lambda z: z,
}
CENTRE = np.array([0.5, 0.5])
LENGTH = np.sqrt(2)  # of each unit's weights, so that 45° means w = (1, 1)
# A line and its arrow as one stroke, in steps along the line and across it.
STROKE = np.array([[-3, 3, 0, 0, -0.06, 0, 0.06], [0, 0, 0, 0.22, 0.12, 0.22, 0.12]]).T

_across, _along = np.meshgrid(np.linspace(0, 1, 13), np.linspace(0, 1, 5))
SQUARE = np.concatenate([np.stack([_across, _along], -1), np.stack([_along, _across], -1)])


def hidden_space() -> LiveFigure:
    """Drag the lines of two hidden units, and watch where they send the four points."""
    by_hand = {"angle1": 45, "shift1": 1, "angle2": 45, "shift2": 0}
    activations = {_("ReLU"): "relu", _("tanh"): "tanh", _("no activation"): "none"}
    return LiveFigure(
        _hidden_space,
        {
            "angle1": live.slider(_("turn line 1 (°)"), -15, -180, 180),
            "shift1": live.slider(_("shift line 1"), 1, -0.4, 1, 0.02),
            "activation": live.choice("", "relu", activations),
            "angle2": live.slider(_("turn line 2 (°)"), 105, -180, 180),
            "shift2": live.slider(_("shift line 2"), 1, -0.4, 1, 0.02),
        },
        title=_("Fold the square until one line will do"),
        alt=_(
            "Left: the four XOR points on a square grid, and the lines of two hidden units, to "
            "drag. Right: the same points and grid at the units' outputs, with a separating line "
            "whenever one exists."
        ),
        presets={
            "by_hand": Preset(_("Our solution"), **by_hand),
            "linear": Preset(_("Same lines, no activation"), **by_hand, activation="none"),
            "smooth": Preset(_("Same lines, tanh"), **by_hand, activation="tanh"),
            "corners": Preset(
                _("One unit for each triangle"), angle1=-45, shift1=-0.3, angle2=135, shift2=-0.3
            ),
        },
        main="shift1",
    )


def _hidden_space(figure: Figure) -> Draw:
    inputs = xor.inputs_panel(figure, (0, 0.42), _("what the hidden units see"))
    hidden = live.panel(
        figure,
        (0.42, 1),
        title=_("what the output unit sees"),
        xlim=(-1.55, 2.2),
        ylim=(-1.55, 2.2),
        xticks=[-1, 0, 1, 2],
        yticks=[-1, 0, 1, 2],
        xlabel=_("output of unit 1, h₁"),
        ylabel=_("output of unit 2, h₂"),
    )
    live.legend(
        figure,
        *xor.class_keys(),
        live.line_key(_("z = 0; the arrow points to z > 0"), theme.YOURS),
        live.line_key(_("the output's boundary"), theme.FIT),
    )
    _grid_and_links(inputs, SQUARE, xor.X)
    inputs.classes(xor.X, xor.POSITIVE, size=17)

    def draw(angle1: int, shift1: float, angle2: int, shift2: float, activation: str) -> Readout:
        angles, shifts = np.radians([angle1, angle2]), np.array([shift1, shift2])
        W = LENGTH * np.array([np.cos(angles), np.sin(angles)])
        b = shifts - CENTRE @ W
        H, square, mesh = (ACTIVATIONS[activation](A @ W + b) for A in (xor.X, SQUARE, xor.MESH))
        gap, v, c = _widest_gap(H[~xor.POSITIVE], H[xor.POSITIVE])
        if gap:
            hidden.boundary(v, c, color=theme.FIT)
            inputs.contour(xor.TICKS, xor.TICKS, mesh @ v + c, 0, color=theme.FIT)
        _grid_and_links(hidden, square, H)
        hidden.classes(H, xor.POSITIVE, size=15)
        _unit_lines(inputs, W.T / LENGTH, shifts / LENGTH)

        if gap:
            note = _("The links have come apart: one straight line on the right now solves XOR.")
        elif activation == "none":
            note = _("With no activation the two links share their midpoint, wherever you drag.")
        else:
            note = _("The two links still meet, so no line separates the classes. Drag a ring.")
        return Readout(
            note,
            unit1=Number(_("unit 1: weights, bias"), (*W[:, 0], b[0]), color=theme.YOURS),
            unit2=Number(_("unit 2: weights, bias"), (*W[:, 1], b[1]), color=theme.YOURS),
            gap=Number(_("gap between the links"), gap, ".3f", theme.FIT),
        )

    return draw


def _grid_and_links(pen: Pen, square: Array, points: Array) -> None:
    """The grid over the unit square, and a straight link between the two points of each class."""
    pen.line(square[..., 0], square[..., 1], color=theme.GUIDE, width=0.8, alpha=0.6)
    pen.line(*points[~xor.POSITIVE].T, color=theme.NEGATIVE, width=2)
    pen.line(*points[xor.POSITIVE].T, color=theme.POSITIVE, width=2)


def _unit_lines(pen: Pen, normals: Array, distances: Array) -> None:
    """Each unit's line, arrow and number, with a ring wherever it is 1 from the centre."""
    feet, alongs = CENTRE - distances[:, None] * normals, normals[:, ::-1] * [-1, 1]
    tails = feet + [[0.45], [-0.45]] * alongs
    strokes = tails[:, None] + STROKE @ np.stack([alongs, normals], axis=1)
    pen.line(strokes[..., 0], strokes[..., 1], color=theme.YOURS)
    reaches = np.sqrt(1 - distances**2)[:, None] * alongs
    rings = np.stack([feet + reaches, feet - reaches], axis=1)
    for unit, ends in enumerate(rings, start=1):
        names = _("line {unit}, first ring"), _("line {unit}, second ring")
        for name, end, other, side in zip(names, ends, ends[::-1], (1, -1), strict=True):
            pen.handle(end[0], end[1], name.format(unit=unit), partial(_through, unit, other, side))
    x, y = rings.diagonal()  # the first ring of line 1, and the second of line 2
    pen.texts(x, y, ["1", "2"])


def _through(unit: int, pivot: Array, side: int, x: float, y: float) -> dict[str, float]:
    """The controls that put a unit's line through the pivot and (x, y)."""
    dx, dy = side * (np.array([x, y]) - pivot)
    angle = np.arctan2(-dx, dy)
    shift = LENGTH * (CENTRE - pivot) @ [np.cos(angle), np.sin(angle)]
    return {f"angle{unit}": np.degrees(angle), f"shift{unit}": shift}


def _widest_gap(negative: Array, positive: Array) -> tuple[float, Array, float]:
    """The distance between two links (2, 2), and the line v·h + c = 0 halfway between them."""
    # The shortest way between two links joins two ends, or meets one link at a right angle.
    joins = (positive[:, None] - negative).reshape(4, 2)
    normals = np.array([np.subtract(*negative), np.subtract(*positive)]) @ [[0, 1], [-1, 0]]
    directions = np.concatenate([joins, normals, -normals])
    directions /= np.maximum(np.hypot(*directions.T), 1e-12)[:, None]
    low, high = (directions @ negative.T).max(axis=1), (directions @ positive.T).min(axis=1)
    best = np.argmax(high - low)
    gap = high[best] - low[best]
    return (gap if gap > 1e-9 else 0.0), directions[best], -(low[best] + high[best]) / 2
