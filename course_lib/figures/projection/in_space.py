"""The figures in which the three targets are one vector of ℝ³."""

from functools import cache, lru_cache, partial
from itertools import product

import numpy as np
from matplotlib.figure import Figure

from course_lib import live, ols, projection
from course_lib.checks import Array
from course_lib.figures.projection.camera import Camera, Label, right_angle
from course_lib.figures.projection.example import ACROSS, ALONG, DESIGN, FEATURE, NORMAL, TARGET
from course_lib.i18n import _
from course_lib.live import Draw, LiveFigure, Number, Pen, Preset, Readout, theme
from course_lib.live.marks import POINTS_PER_INCH

NAMES = ("y₁", "y₂", "y₃")
ORIGIN = np.zeros(3)
ENDS = np.array([-0.35, 2.35])  # of the scatterplot
PLANE_COLOR = theme.tint(theme.FIT, 0.25)
TABLE_COLOR = theme.tint(theme.FIT, 0.12)
RULE_COLOR = theme.tint(theme.GUIDE, 0.3)
# Far below what a slider's step can change, and far above the browser's rounding.
ZERO = 1e-4

# The room: a cube with y₃ upright, which the column plane cuts in a rhombus.
SIDE = 3.5
AXES = np.eye(3)
ROOM = np.array([[0, 1, 0], [-1, 0, 0], [0, 0, 1]])
ROOM_CORNERS = np.array(list(product([0, SIDE], repeat=3)))
RHOMBUS = SIDE * np.array([[0, 0, 0], [1, 0.5, 0], [1, 1, 1], [0, 0.5, 1]])

# The table: the same space, turned until the column plane lies flat.
TABLE = np.array([ALONG, ACROSS, NORMAL])
TABLE_EXTENT = np.array([[-0.4, -0.8], [5.4, 1.9]])  # two opposite corners, along and across
TABLE_CORNERS = TABLE_EXTENT[[[0, 0], [1, 0], [1, 1], [0, 1]], [0, 1]] @ TABLE[:2]
THICKNESS = 0.09
FOOT = projection.hat_matrix(FEATURE) @ TARGET


def one_vector() -> LiveFigure:
    """Drag three points of a scatterplot, and watch the one vector that they make."""
    heights = {
        f"y{i + 1}": live.slider(_("height {name}").format(name=name), TARGET[i], 0, SIDE, 0.1)
        for i, name in enumerate(NAMES)
    }
    return LiveFigure(
        _one_vector,
        heights
        | {
            "turn": live.slider(_("turn the view (°)"), 12, -180, 180, 2),
            "tilt": live.slider(_("look down (°)"), 16, 0, 90, 2),
        },
        title=_("Three points are one vector"),
        alt=_(
            "Left: three points to drag, and their least-squares line. Right: a cube in which "
            "their three heights are one vector, beside the plane that holds every line's heights."
        ),
        presets={
            "in_line": Preset(_("Three in a line"), y1=1, y2=2, y3=3),
            "dip": Preset(_("A dip"), y1=2.5, y2=1, y3=3.5),
            "peak": Preset(_("A peak"), y1=1.5, y2=3, y3=2.5),
            "edge_on": Preset(_("The plane edge-on"), turn=36, tilt=20),
        },
        main="turn",
    )


def _one_vector(figure: Figure) -> Draw:
    data, space = _panels(figure, 0.42)
    live.legend(
        figure,
        live.point_key(_("targets y")),
        live.point_key(_("best line's heights ŷ"), theme.FIT, "D"),
        live.line_key(_("residuals r"), theme.ERROR, width=4),
        live.area_key(_("column space: every line's heights"), PLANE_COLOR, 1),
    )

    for x, name in zip(FEATURE, NAMES, strict=True):
        data.segments(x, 0, x, SIDE, color=theme.tint(theme.GUIDE, 0.35), width=1)
        data.text(x, SIDE, name, offset=(0, 22), size=15)

    def set_height(name: str, _x: float, y: float) -> dict[str, float]:
        return {name: y}

    def draw(y1: float, y2: float, y3: float, turn: int, tilt: int) -> Readout:
        y = np.array([y1, y2, y3])
        intercept, slope = weights = _best_weights(y1, y2, y3)
        fitted = DESIGN @ weights
        residual = y - fitted
        distance = float(np.sqrt(residual @ residual))
        _scatter(data, y, intercept, slope, theme.FIT)
        for i in range(3):
            spoken = _("point {number}").format(number=i + 1)
            data.handle(FEATURE[i], y[i], spoken, partial(set_height, f"y{i + 1}"))

        camera = Camera.orbiting(space, ROOM, turn, tilt, ROOM_CORNERS)
        walls = _walls(tuple(camera.eye < -ZERO))
        camera.area(walls, color=theme.GUIDE, alpha=0.08, edge=RULE_COLOR)
        plane = partial(camera.area, RHOMBUS, color=PLANE_COLOR, alpha=0.65, edge=theme.FIT)
        # The plane veils whatever is behind it.
        behind = (residual @ NORMAL) * (camera.eye @ NORMAL) < -ZERO
        if not behind:
            plane()
        steps = np.array([ORIGIN, [y1, 0, 0], [y1, y2, 0], y])
        camera.line(steps, color=theme.DATA, width=1.2, dashed=True)
        camera.line([fitted, y], color=theme.ERROR, width=4)
        camera.arrows(np.array([*SIDE * AXES, y]), [1, 1, 1, 3], theme.DATA)
        if behind:
            plane()
        camera.points(fitted, color=theme.FIT, marker="D", size=9)
        side_on = np.flatnonzero(np.abs(camera.eye) < 0.99)  # end-on, an axis has no tip to label
        labels: list[Label] = [(NAMES[i], SIDE * AXES[i], AXES[i]) for i in side_on]
        away = residual if distance > ZERO else NORMAL
        camera.labels([*labels, ("y", y, away), ("ŷ", fitted, -away)], theme.DATA)

        if distance < ZERO:
            note = _("The points are on one line, so y lies in the plane and nothing is left over.")
        elif abs(camera.eye @ NORMAL) < 0.03:
            note = _("Seen edge-on, the plane is a line. ŷ is in it, and y is not.")
        else:
            note = _("No line hits all three points, so y is off the plane. Drag a point, or turn.")
        return Readout(
            note,
            weights=Number(_("best (w₀, w₁)"), weights, color=theme.FIT),
            fitted=Number(_("its heights ŷ"), tuple(fitted), color=theme.FIT),
            residual=Number(_("residuals r"), tuple(residual), color=theme.ERROR),
            distance=Number(_("distance ‖r‖ = √RSS"), distance, color=theme.ERROR),
        )

    return draw


@lru_cache(maxsize=1)
def _best_weights(*heights: float) -> tuple[float, float]:
    fit = ols.fit(FEATURE, heights)
    return fit.intercept, fit.coef[0]


@cache
def _walls(far: tuple[bool, ...]) -> Array:
    """The floor and the two far walls (k, 4, 3), ruled at whole numbers.

    `far` says of each axis whether its wall stands at its tip.
    """
    pieces = []
    for i in range(3):
        corner, a, b = far[i] * SIDE * AXES[i], AXES[i - 1], AXES[i - 2]
        pieces.append(corner + SIDE * np.array([ORIGIN, a, a + b, b]))
        for k, (held, free) in product([1, 2, 3], [(a, b), (b, a)]):
            pieces.append(_rule(corner + k * held, corner + k * held + SIDE * free))
    return np.array(pieces)


def closest_point() -> LiveFigure:
    """Steer Xw over the column plane, as close to y as it will go."""
    twelfth = 1 / 12  # so that both weights can be exactly right: 11/6 and 1/2
    best = {"w0": 11 / 6, "w1": 1 / 2}
    return LiveFigure(
        _closest_point,
        {
            "w0": live.slider(_("intercept w₀"), 1.25, 0, 3, twelfth, ".3f"),
            "w1": live.slider(_("slope w₁"), 0, -0.5, 1.25, twelfth, ".3f"),
            "zoom": live.slider(_("zoom"), 1, 1, 3, 0.1),
            "turn": live.slider(_("turn the view (°)"), -14, -180, 180, 2),
            "tilt": live.slider(_("look down (°)"), 26, 0, 90, 2),
        },
        title=_("Get as close to y as the plane allows"),
        alt=_(
            "Left: three points and your line. Right: the column space as a table top, with the "
            "vector y hovering above it and the point Xw to drag across it."
        ),
        presets={
            "first": Preset(_("Perpendicular to a₀"), w0=7 / 3, w1=0),
            "second": Preset(_("Perpendicular to a₁"), w0=8 / 3, w1=0),
            "both": Preset(_("Perpendicular to both"), **best, zoom=2),
            "above": Preset(_("The same, from above"), **best, tilt=90, turn=0),
        },
    )


def _closest_point(figure: Figure) -> Draw:
    data, space = _panels(figure, 0.3)
    live.legend(
        figure,
        live.point_key(_("targets y")),
        live.point_key(_("your line's heights Xw"), theme.YOURS, hollow=True),
        live.line_key(_("residuals r"), theme.ERROR, width=4),
        live.area_key(_("column space, ruled every ½ of a weight"), PLANE_COLOR, 1),
    )

    def draw(w0: float, w1: float, zoom: float, turn: int, tilt: int) -> Readout:
        yours = DESIGN @ [w0, w1]
        residual = TARGET - yours
        products = DESIGN.T @ residual
        perpendicular = np.abs(products) < ZERO
        _scatter(data, TARGET, w0, w1, theme.YOURS)

        camera = Camera.orbiting(space, TABLE, turn, tilt, TABLE_CORNERS).zoomed(zoom, TARGET)
        # The table's edge, and a curtain from y down to its shadow, tell the eye what is up.
        camera.area(_table_edge(), color=theme.tint(theme.FIT, 0.6), alpha=1)
        camera.area(_table_top(), color=TABLE_COLOR, alpha=1, edge=theme.tint(theme.FIT, 0.3))
        camera.area([ORIGIN, FOOT, TARGET], color=theme.GUIDE, alpha=0.3)
        camera.line([ORIGIN, w0 * DESIGN[:, 0], yours], color=theme.YOURS, width=2.5, dashed=True)
        camera.arrows(DESIGN.T, [3.5, 3.5], theme.FIT)
        camera.labels([("a₀", DESIGN[:, 0], -ACROSS), ("a₁", DESIGN[:, 1], ACROSS)], theme.FIT)
        if perpendicular.any():
            sides = (DESIGN * [-1, 1]).T[perpendicular]
            squares = [right_angle(yours, residual, side, 0.26) for side in sides]
            camera.area(squares, color=theme.ERROR, edge=theme.ERROR)
        camera.line([yours, TARGET], color=theme.ERROR, width=4)
        camera.arrows(TARGET[None], [3], theme.DATA)
        camera.labels([("y", TARGET, NORMAL + 0.3 * (ALONG - ACROSS / 2))], theme.DATA)
        x, y = map(float, camera.flat(yours))

        def weights_at(x: float, y: float) -> dict[str, float]:
            # Edge-on, many weights share one spot on the page; this takes the smallest change.
            on_page = camera.scale * camera.page @ DESIGN
            change = np.linalg.pinv(on_page, rtol=1e-6) @ np.subtract((x, y), camera.flat(yours))
            return {"w0": w0 + change[0], "w1": w1 + change[1]}

        space.handle(x, y, _("the point Xw"), weights_at)

        if perpendicular.all():
            note = _("r is perpendicular to both columns. No point of the plane is closer to y.")
        elif perpendicular.any():
            note = _("r is perpendicular to {done}, but a nudge along {other} still gets closer.")
            done, other = ("a₀", "a₁") if perpendicular[0] else ("a₁", "a₀")
            note = note.format(done=done, other=other)
        else:
            note = _("Drag Xw across the plane, and make r as short as you can.")
        return Readout(
            note,
            distance=Number(_("distance ‖r‖"), np.linalg.norm(residual), ".3f", theme.ERROR),
            residual=Number(_("residuals r"), tuple(residual), color=theme.ERROR),
            first=Number(_("dot product a₀ᵀr"), products[0]),
            second=Number(_("dot product a₁ᵀr"), products[1]),
        )

    return draw


@cache
def _table_edge() -> Array:
    """The four sides (4, 4, 3) of a slab under the table top."""
    a, b, down = TABLE_CORNERS, np.roll(TABLE_CORNERS, 1, axis=0), -THICKNESS * NORMAL
    return np.stack([a, b, b + down, a + down], axis=1)


@cache
def _table_top() -> Array:
    """The top (k, 4, 3), ruled where a weight is a multiple of ½."""
    columns, pieces = DESIGN.T @ TABLE[:2].T, [TABLE_CORNERS]
    for weight, (held, free) in product(np.arange(-2, 5, 0.5), [columns, columns[::-1]]):
        start = weight * held
        with np.errstate(divide="ignore"):  # a rule parallel to an edge meets it at infinity
            meets = np.sort((TABLE_EXTENT - start) / free, axis=0)
        enters, leaves = meets[0].max(), meets[1].min()
        if enters < leaves:
            pieces.append(_rule(start + enters * free, start + leaves * free) @ TABLE[:2])
    return np.array(pieces)


def _rule(start: Array, end: Array) -> Array:
    """A line as a polygon of no area, so that it is drawn with the surface that it rules."""
    return np.array([start, end, end, start])


def _panels(figure: Figure, split: float) -> tuple[Pen, Pen]:
    """The scatterplot, and right of `split` a bare panel for a `Camera`."""
    data = live.panel(
        figure,
        (0, split),
        xlim=ENDS,
        ylim=(-0.7, 4.2),
        xticks=FEATURE,
        xlabel=_("feature x"),
        ylabel=_("target y"),
    )
    space = live.panel(figure, (split, 1), bare=True)
    x, y = np.multiply(space.axes.bbox.size, POINTS_PER_INCH / figure.dpi / 2)
    space.axes.set(xlim=(-x, x), ylim=(-y, y))
    return data, space


def _scatter(pen: Pen, y: Array, intercept: float, slope: float, color: str) -> None:
    heights = intercept + slope * FEATURE
    pen.line(ENDS, intercept + slope * ENDS, color=color)
    pen.segments(FEATURE, heights, FEATURE, y, color=theme.ERROR, width=4)
    pen.points(FEATURE, y)
