"""The figures in which two columns are arrows on a flat page."""

import numpy as np
from matplotlib.figure import Figure

from course_lib import live, ols
from course_lib.checks import Array
from course_lib.figures.projection.example import ACROSS, ALONG, FEATURE, TARGET
from course_lib.i18n import _
from course_lib.live import Draw, LiveFigure, Number, Pen, Preset, Readout, theme

SYSTEM = np.array([[1.0, 1.0], [-1.0, 1.0]])
RIGHT_SIDE = np.array([3.0, 1.0])
PLANE = np.array([ALONG, ACROSS])  # turns a vector of the column plane into its two coordinates
ORIGIN = (0, 0)


def rows_and_columns() -> LiveFigure:
    """Solve two equations twice: as two lines that cross, and as a mix of two columns."""
    return LiveFigure(
        _rows_and_columns,
        {
            "w0": live.slider(_("weight w₀"), 1.8, -1, 3, 0.1),
            "w1": live.slider(_("weight w₁"), -0.5, -1, 3, 0.1),
        },
        title=_("Two pictures of the same two equations"),
        alt=_(
            "Left: each equation is a line, and your weights are a point. Right: each column is an "
            "arrow, and your weights stretch the two arrows and add them, aiming at the target y."
        ),
        presets={
            "first": Preset(_("First equation only"), w0=2, w1=1),
            "second": Preset(_("Second equation only"), w0=1.5, w1=2.5),
            "both": Preset(_("Both"), w0=1, w1=2),
        },
    )


def _rows_and_columns(figure: Figure) -> Draw:
    rows = live.panel(
        figure,
        (0, 0.47),
        xlim=(-1.8, 4.6),
        ylim=(-1.4, 3.6),
        equal=True,
        title=_("By rows: where do the lines cross?"),
        xlabel=_("weight w₀"),
        ylabel=_("weight w₁"),
    )
    columns = live.panel(
        figure,
        (0.47, 1),
        xlim=(-2.2, 6.2),
        ylim=(-3.2, 2.8),
        equal=True,
        title=_("By columns: which mix reaches y?"),
        xlabel=_("first entry"),
        ylabel=_("second entry"),
    )
    live.legend(
        figure,
        live.line_key("w₀ + w₁ = 3", theme.GUIDE),
        live.line_key("−w₀ + w₁ = 1", theme.GUIDE, dashed=True),
        live.line_key(_("the columns"), theme.FIT, width=4),
        live.line_key(_("your mix w₀a₀ + w₁a₁"), theme.YOURS),
    )
    for i, (row, value) in enumerate(zip(SYSTEM, RIGHT_SIDE, strict=True)):
        rows.boundary(row, -value, color=theme.GUIDE, dashed=i == 1)
        columns.boundary(np.eye(2)[i], -value, color=theme.GUIDE, dashed=i == 1, width=1.2)
    for pen in (rows, columns):
        pen.axes.grid()
    for (x, y), name in zip(SYSTEM.T, ("a₀", "a₁"), strict=True):
        columns.arrow(ORIGIN, (x, y), color=theme.FIT, width=5)
        columns.text(x / 2, y / 2, name, color=theme.FIT, offset=(-15, 11 * y), size=15)
    columns.points(*RIGHT_SIDE, size=11)
    columns.text(3, 1, "y = (3, 1)", align="right", offset=(-10, 17), size=14)

    def weights_at(x: float, y: float) -> dict[str, float]:
        return dict(zip(("w0", "w1"), np.linalg.solve(SYSTEM, [x, y]), strict=True))

    def draw(w0: float, w1: float) -> Readout:
        mix = SYSTEM @ [w0, w1]
        rows.points(w0, w1, color=theme.YOURS, size=7)
        rows.handle(w0, w1, _("weights"), lambda x, y: {"w0": x, "w1": y})
        _walk(columns, w0 * SYSTEM[:, 0], mix)
        columns.handle(mix[0], mix[1], _("tip of the mix"), weights_at)

        holds = np.isclose(mix, RIGHT_SIDE)
        if holds.all():
            note = _("The point is on both lines, and the mix lands on y: one fact, seen twice.")
        elif holds.any():
            note = _("On one line, one equation holds: the mix has one of its two entries right.")
        else:
            note = _("Drag either ring. Neither equation holds yet.")
        return Readout(
            note,
            first=Number(_("w₀ + w₁ (should be 3)"), mix[0], ".1f", theme.YOURS),
            second=Number(_("−w₀ + w₁ (should be 1)"), mix[1], ".1f", theme.YOURS),
            distance=Number(_("distance from the mix to y"), np.hypot(*(RIGHT_SIDE - mix))),
        )

    return draw


def merging_columns() -> LiveFigure:
    """Drag one column towards the other, and compare the weights with the predictions."""
    return LiveFigure(
        _merging_columns,
        {
            "spread": live.slider(_("spread s of a₁"), 1, -1.5, 1.5, 0.05),
            "middle": live.slider(_("middle c of a₁"), 1, 0, 1.5, 0.05),
        },
        title=_("Swing one column towards the other"),
        alt=_(
            "Left: the column plane from above, with two columns and the route along them to the "
            "projection of y. Right: the weights of that route, as a point on a map of all weights."
        ),
        presets={
            "close": Preset(_("Close together"), spread=0.1),
            "closer": Preset(_("Closer still"), spread=0.05),
            "past": Preset(_("Just past each other"), spread=-0.05),
            "same": Preset(_("Identical"), spread=0),
        },
    )


def _merging_columns(figure: Figure) -> Draw:
    plane = live.panel(
        figure,
        (0, 0.6),
        xlim=(-5, 5.4),
        ylim=(-3.05, 3.05),
        equal=True,
        title=_("The column plane, from above"),
        xlabel=_("distance along a₀"),
        ylabel=_("distance across a₀"),
    )
    weights = live.panel(
        figure,
        (0.6, 1),
        xlim=(-14, 19),
        ylim=(-12, 12),
        title=_("The weights"),
        xlabel=_("weight w₀"),
        ylabel=_("weight w₁"),
    )
    weights.axes.grid()
    live.legend(
        figure,
        live.area_key(_("column space"), theme.FIT, 0.14),
        live.line_key(_("route w₀a₀ + w₁a₁"), theme.YOURS),
        live.point_key(_("fitted values ŷ"), theme.FIT, "D"),
        live.point_key(_("best weights ŵ"), theme.FIT, "*"),
        live.point_key(_("at the start"), theme.GUIDE),
    )
    ones, slant = np.ones(3), FEATURE - FEATURE.mean()
    unit = np.linalg.norm([ones, slant], axis=1)  # on the page, of `middle` and of `spread`
    original = ols.fit(FEATURE, TARGET)
    weights.points(original.intercept, original.coef[0], color=theme.GUIDE)

    def draw(spread: float, middle: float) -> Readout:
        X = np.column_stack([ones, middle * ones + spread * slant])
        fit = ols.fit(X, TARGET, intercept=False)
        (w0, w1), fitted = fit.coef, fit.predict(X)
        (a0, a1), (x, y) = (PLANE @ X).T, PLANE @ fitted

        if fit.rank == 2:
            plane.boxes(*plane.axes.viewLim.extents, color=theme.FIT, alpha=0.14)
        else:
            plane.boundary((0, 1), 0, color=theme.FIT, width=12, alpha=0.14)
            before = PLANE @ original.predict(FEATURE)
            plane.points(*before, color=theme.GUIDE)
            plane.text(before[0], before[1], _("out of reach"), color=theme.GUIDE, offset=(-8, 16))
            weights.boundary((1, middle), -TARGET.mean(), color=theme.FIT, width=3)
        weights.points(w0, w1, color=theme.FIT, marker="*", size=20)

        for column in (a0, a1):
            plane.arrow(ORIGIN, column, color=theme.FIT, width=4)
        _walk(plane, w0 * a0, np.array([x, y]))
        side, close = 1 if spread >= 0 else -1, abs(spread) <= 0.2
        lift = 32 if close and spread > 0 else 21  # clear of the route, which then passes above
        plane.text(a0[0], a0[1], "a₀", color=theme.FIT, offset=(0, -19 * side), size=15)
        plane.text(a1[0], a1[1], "a₁", color=theme.FIT, offset=(-10, lift * side), size=15)
        plane.points(x, y, color=theme.FIT, marker="D", size=10)
        plane.handle(
            a1[0],
            a1[1],
            _("tip of the second column"),
            lambda x, y: {"middle": x / unit[0], "spread": y / unit[1]},
        )

        if fit.rank < 2:
            note = _(
                "The plane is now a line. All weights on the blue line tie; ★ is the shortest."
            )
        elif close:
            note = _(
                "a₁ barely leaves the line of a₀, so it needs a large weight. Yet ŷ stays put."
            )
        else:
            note = _("Drag the tip of a₁ towards the tip of a₀.")
        return Readout(
            note,
            column=Number(_("column a₁"), tuple(X[:, 1])),
            weights=Number(_("weights ŵ"), (w0, w1), color=theme.FIT),
            fitted=Number(_("fitted values ŷ"), tuple(fitted), color=theme.FIT),
            rank=Number(_("rank"), fit.rank, "d"),
        )

    return draw


def _walk(pen: Pen, corner: Array, end: Array) -> None:
    """Two arrows, tip to tail, from the origin."""
    pen.arrow(ORIGIN, corner, color=theme.YOURS, width=2)
    pen.arrow(corner, end, color=theme.YOURS, width=2)
