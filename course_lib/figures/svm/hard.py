"""The widest corridor, over twenty lines that the perceptron was content with."""

from functools import cache, lru_cache

import numpy as np
from matplotlib.figure import Figure

from course_lib import live, perceptron, svm
from course_lib.checks import Array
from course_lib.datasets import corridor
from course_lib.figures.svm import corridors
from course_lib.figures.svm.corridors import ACROSS, UP
from course_lib.i18n import _
from course_lib.live import Draw, LiveFigure, Number, Pen, Preset, Readout, theme

POINTS, Y = corridor.twelve()
TRIANGLE, SQUARE = 0, 6  # the rows that can be dragged
RUNS = 20
LOWEST_BAR = -1.0


def widest_corridor() -> LiveFigure:
    """Drag two of twelve points, and compare the widest margin with twenty perceptrons'."""
    (ax, ay), (bx, by) = POINTS[[TRIANGLE, SQUARE]].tolist()
    return LiveFigure(
        _widest_corridor,
        {
            "run": live.slider(_("perceptron run"), 1, 1, RUNS),
            "ax": live.hidden(live.slider(_("first feature of the triangle"), ax, *ACROSS)),
            "ay": live.hidden(live.slider(_("second feature of the triangle"), ay, *UP)),
            "bx": live.hidden(live.slider(_("first feature of the square"), bx, *ACROSS)),
            "by": live.hidden(live.slider(_("second feature of the square"), by, *UP)),
        },
        title=_("Which line leaves most room?"),
        alt=_(
            "Left: six triangles and six squares, twenty thin perceptron lines, and the widest "
            "corridor, with rings round the points that touch it. Right: a bar for the margin of "
            "each perceptron line, all below the margin of the corridor's middle line."
        ),
        presets={
            "edge": Preset(_("Near the edge"), ax=2.8, ay=0.2),
            "inside": Preset(_("Over the edge"), ax=0.8, ay=0.2),
            "retreat": Preset(_("The square retreats"), bx=-3, by=-3),
            "crossed": Preset(_("Among the squares"), ax=-2, ay=-1.7),
        },
    )


@cache
def _perceptrons() -> tuple[Array, Array]:
    """w (RUNS, 2) and b (RUNS,) from random starts and orders, for the points as first placed."""
    rng = np.random.default_rng(0)
    fits = [
        perceptron.fit(POINTS, Y, order=rng.permutation(len(Y)), start=rng.normal(0, 3, 3))
        for _run in range(RUNS)
    ]
    return np.array([fit.coef for fit in fits]), np.array([fit.intercept for fit in fits])


@lru_cache(maxsize=16)
def _widest(ax: float, ay: float, bx: float, by: float) -> tuple[Array, svm.Fit | None]:
    X = POINTS.copy()
    X[[TRIANGLE, SQUARE]] = (ax, ay), (bx, by)
    # A finite price takes half the time, and where it leaves no slack the answer is the same.
    if (fit := svm.fit(X, Y, 1e4)).slack.max() < 1e-9:
        return X, fit
    try:
        return X, svm.fit(X, Y, np.inf)
    except svm.NotSeparable:
        return X, None


def _widest_corridor(figure: Figure) -> Draw:
    pen = corridors.panel(figure)
    bars = live.panel(
        figure,
        (0.57, 1),
        xlim=(0.2, RUNS + 0.8),
        ylim=(LOWEST_BAR, 2.4),
        xticks=[1, 5, 10, 15, 20],
        yticks=[-1, 0, 1, 2],
        xlabel=_("perceptron run"),
        ylabel=_("geometric margin"),
    )
    bars.boundary((0, 1), 0, color=theme.GUIDE, width=1)
    live.legend(
        figure,
        *corridors.class_keys(),
        corridors.support_key(),
        live.line_key(_("SVM"), theme.FIT, width=3),
        live.line_key(_("corridor's edge"), theme.FIT, dashed=True, width=1.5),
        live.line_key(_("perceptrons"), theme.RIVAL, width=1.5),
    )
    w, b = _perceptrons()
    runs = np.arange(1, RUNS + 1)

    def draw(run: int, ax: float, ay: float, bx: float, by: float) -> Readout:
        X, fit = _widest(ax, ay, bx, by)
        margins = (Y * (w @ X.T + b[:, None])).min(axis=1) / np.hypot(*w.T)
        bars.boxes(runs - 0.4, 0, runs + 0.4, margins, color=theme.RIVAL, alpha=0.4)
        bars.boxes(run - 0.4, 0, run + 0.4, margins[run - 1], color=theme.RIVAL, alpha=1)
        if margins.min() < LOWEST_BAR:  # an arrowhead ends each bar that goes on beyond the panel
            bars.points(runs[margins < LOWEST_BAR], LOWEST_BAR, marker="v", size=8)

        if fit:
            corridors.sides(pen, fit)
            pen.boundaries(w, b, color=theme.RIVAL, width=0.9, alpha=0.5)
        else:
            _rubber_band(pen, X[Y > 0], theme.POSITIVE)
            _rubber_band(pen, X[Y < 0], theme.NEGATIVE)
        pen.boundary(w[run - 1], b[run - 1], color=theme.RIVAL, width=3)
        if fit:
            corridors.points(pen, X, Y, fit)
            bars.boundary((0, 1), -fit.width / 2, color=theme.FIT, width=3.5)
        else:
            pen.classes(X, Y > 0, size=12)
        pen.handle(ax, ay, _("triangle"), lambda x, y: {"ax": x, "ay": y})
        pen.handle(bx, by, _("square"), lambda x, y: {"bx": x, "by": y})

        return Readout(
            _note(fit, moved=not np.array_equal(X, POINTS)),
            width=Number(_("width 2/‖w‖"), fit.width if fit else None, color=theme.FIT),
            margin=Number(_("margin, SVM"), fit.width / 2 if fit else None, color=theme.FIT),
            chosen=Number(_("this perceptron"), margins[run - 1], color=theme.RIVAL),
            best=Number(_("best perceptron"), margins.max(), color=theme.RIVAL),
            support=Number(_("support vectors"), len(fit.support) if fit else None, "d"),
        )

    return draw


def _rubber_band(pen: Pen, X: Array, color: str) -> None:
    """The convex hull of X (n, 2): the outermost point in each direction, once round the clock."""
    angle = np.linspace(0, 2 * np.pi, 720)
    outermost = (X @ [np.cos(angle), np.sin(angle)]).argmax(axis=0)
    corners = outermost[np.flatnonzero(np.diff(outermost))]
    pen.area(*X[corners].T, color=color, edge=color, alpha=0.2)


def _note(fit: svm.Fit | None, moved: bool) -> str:
    if fit is None:
        return _("Rubber bands round the two classes meet, so no line can pass between them.")
    if not moved:
        return _("Every line here separates the points. Drag the two with orange rings.")
    if TRIANGLE in fit.support and SQUARE in fit.support:
        return _("Both of your points touch the corridor: they are support vectors.")
    if TRIANGLE in fit.support:
        return _("Your triangle touches the corridor. Your square is clear of it, and has no say.")
    if SQUARE in fit.support:
        return _("Your square touches the corridor. Your triangle is clear of it, and has no say.")
    return _("Both of your points are clear of the corridor, so neither has any say.")
