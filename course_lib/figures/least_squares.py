"""Chapter 1: which line is best?"""

from functools import lru_cache
from typing import Any

import numpy as np
from matplotlib.figure import Figure

from course_lib import lad, live, ols
from course_lib.datasets import practice
from course_lib.i18n import _
from course_lib.linear import with_ones
from course_lib.live import Draw, LiveFigure, Number, Pen, Preset, Readout, Timeline, theme

HOURS, SCORE = practice.scores()
BEST = ols.fit(HOURS, SCORE)
DESCENT_START = (8.0, 0.3)
DESCENT_STEPS = 60


def residual_squares() -> LiveFigure:
    """Drag a line, and watch its squared residuals and its place on the map of the loss."""
    return LiveFigure(
        _residual_squares,
        {
            "intercept": live.slider(_("intercept w₀"), 5.5, -1, 8, 0.05),
            "slope": live.slider(_("slope w₁"), 0.1, -0.6, 1.4, 0.01),
        },
        title=_("Make the squares as small as you can"),
        alt=_(
            "Left: eight points, a line to drag, and a square on each residual. Right: elliptical "
            "contours of the total area over intercept and slope, where that line is one point."
        ),
        presets={
            "flat": Preset(_("Always guess the mean"), intercept=5, slope=0),
            "steep": Preset(_("Through the means, too steep"), intercept=0.5, slope=0.9),
            "best": Preset(_("Least squares"), intercept=2, slope=0.6),
        },
        main="slope",
    )


def _residual_squares(figure: Figure) -> Draw:
    data = _scores_panel(figure, (0, 0.45), xlim=(-0.5, 11), ylim=(0, 10), equal=True)
    weights = _weights_panel(figure, (0.45, 1), xlim=(-1, 8), ylim=(-0.6, 1.4))
    live.legend(
        figure,
        live.line_key(_("your line"), theme.YOURS),
        live.area_key(_("squared residual"), theme.ERROR),
        live.point_key(_("the means (x̄, ȳ)"), theme.FIT, "P"),
        live.line_key(_("equal RSS"), theme.GUIDE, width=1),
        live.point_key(_("least RSS"), theme.FIT, "*"),
    )
    X, best = with_ones(HOURS), np.array([BEST.intercept, BEST.coef[0]])
    least = np.sum((SCORE - X @ best) ** 2)
    weights.ellipses(
        best, X.T @ X, np.array([10, 25, 60, 150, 350]) - least, color=theme.GUIDE, width=1
    )

    def draw(intercept: float, slope: float) -> Readout:
        predicted = intercept + slope * HOURS
        residual = SCORE - predicted
        rss = residual @ residual
        # Each square opens away from the line, so that the line stays in view.
        far_side = HOURS - residual * (1 if slope >= 0 else -1)
        data.boxes(HOURS, predicted, far_side, SCORE, color=theme.ERROR, edge=theme.ERROR)
        data.boundary((slope, -1), intercept, color=theme.YOURS, width=3)
        data.points(HOURS, SCORE)
        data.points(HOURS.mean(), SCORE.mean(), color=theme.FIT, marker="P", size=13)
        right_end = intercept + 10 * slope
        data.handle(
            0,
            intercept,
            _("left end of the line"),
            lambda _x, y: {"intercept": y, "slope": (right_end - np.clip(y, -1, 8)) / 10},
        )
        data.handle(
            10, right_end, _("right end of the line"), lambda _x, y: {"slope": (y - intercept) / 10}
        )

        weights.ellipses(best, X.T @ X, max(rss - least, 0), color=theme.YOURS, width=1.5)
        weights.points(*best, color=theme.FIT, marker="*", size=18)
        weights.handle(intercept, slope, _("weights"), lambda x, y: {"intercept": x, "slope": y})

        if np.isclose(rss, least):
            note = _("No line does better. It passes through the means, and its residuals cancel.")
        elif np.isclose(residual.sum(), 0):
            note = _("The residuals cancel, as for every line through the means. Now turn it.")
        else:
            note = _("Drag either end of the line, or its point on the map.")
        return Readout(
            note,
            rss=Number(_("your RSS (total area)"), rss, color=theme.YOURS),
            least=Number(_("least possible RSS"), least, color=theme.FIT),
            residual_sum=Number(_("sum of residuals"), residual.sum()),
            at_mean=Number(_("your line at x̄ (ȳ = 5)"), intercept + slope * HOURS.mean()),
        )

    return draw


def one_outlier() -> LiveFigure:
    """Drag a ninth point, and watch it pull on the squared-loss and the absolute-loss line."""
    return LiveFigure(
        _one_outlier,
        {
            "x": live.slider(_("its hours"), 8, 0, 30, 0.1),
            "y": live.slider(_("its score"), 13, 0, 20, 0.1),
        },
        title=_("How hard can one point pull?"),
        alt=_(
            "Eight fixed points and a ninth to drag, with the lines that minimise squared and "
            "absolute residuals, and the least-squares line of the eight alone."
        ),
        presets={
            "lifted": Preset(_("Lifted at x̄"), x=5, y=19),
            "edge": Preset(_("Lifted at the edge"), x=9, y=19),
            "far": Preset(_("Far to the right"), x=29, y=1),
        },
        main="y",
    )


def _one_outlier(figure: Figure) -> Draw:
    data = _scores_panel(figure, (0, 1), xlim=(-0.5, 30.5), ylim=(-0.7, 21))
    live.legend(
        figure,
        live.line_key(_("squared loss"), theme.FIT),
        live.line_key(_("absolute loss"), theme.RIVAL),
        live.line_key(_("squared loss without the ninth point"), theme.GUIDE, dashed=True),
    )
    data.boundary((BEST.coef[0], -1), BEST.intercept, color=theme.GUIDE, dashed=True, width=2)
    data.boundary((1, 0), -HOURS.mean(), color=theme.GUIDE, width=0.8)
    data.text(
        HOURS.mean(),
        0.6,
        _("x̄ of the eight"),
        color=theme.GUIDE,
        align="left",
        offset=(5, 0),
        size=12,
    )

    def draw(x: float, y: float) -> Readout:
        hours, score = np.append(HOURS, x), np.append(SCORE, y)
        squared, absolute = ols.fit(hours, score), lad.fit(hours, score)
        predicted = squared.predict(hours)
        data.segments(x, y, x, predicted[-1], color=theme.ERROR, width=1.5)
        data.boundary((absolute.coef[0], -1), absolute.intercept, color=theme.RIVAL, width=3)
        data.boundary((squared.coef[0], -1), squared.intercept, color=theme.FIT, width=3)
        data.points(hours, score)
        data.handle(x, y, _("ninth point"), lambda x, y: {"x": x, "y": y})

        if x == HOURS.mean():
            note = _("At x̄ the point has no lever: it shifts the blue line, but cannot tilt it.")
        elif abs(x - HOURS.mean()) > np.abs(HOURS - HOURS.mean()).sum():
            note = _("Its lever is longer than the other eight together: it steers both lines.")
        else:
            note = _("Drag the ringed point up and down, then far to the right.")
        return Readout(
            note,
            squared=Number(_("slope, squared loss"), squared.coef[0], color=theme.FIT),
            absolute=Number(_("slope, absolute loss"), absolute.coef[0], color=theme.RIVAL),
            without=Number(_("slope without it"), BEST.coef[0], color=theme.GUIDE),
            residual=Number(_("its residual"), y - predicted[-1], color=theme.ERROR),
        )

    return draw


def gradient_descent() -> LiveFigure:
    """Walk down the loss with a step size of your choice, on raw or centred hours."""
    end = DESCENT_STEPS
    return LiveFigure(
        _gradient_descent,
        {
            "step": live.slider(_("step"), end, 0, end),
            "eta": live.slider(_("step size η"), 0.02, 0.002, 0.3, 0.002),
            "centred": live.switch(_("centre the hours")),
        },
        title=_("Walking down the valley"),
        alt=_(
            "Left: the path of gradient descent over contours of the loss. Right: how far the loss "
            "is above its minimum at each step, on a logarithmic scale."
        ),
        presets={
            "zigzag": Preset(_("Just under the limit"), eta=0.058),
            "diverges": Preset(_("Just over it"), eta=0.062, step=24),
            "centred": Preset(_("Centred, same step"), eta=0.062, centred=True),
            "fast": Preset(_("Centred, larger step"), eta=0.22, centred=True),
        },
        timeline=Timeline("step", per_second=8),
        main="eta",
    )


@lru_cache(maxsize=8)
def _descent(eta: float, centred: bool) -> tuple[ols.Descent, ols.Fit, float]:
    hours = HOURS - centred * HOURS.mean()
    path = ols.descend(hours, SCORE, eta, DESCENT_STEPS, DESCENT_START)
    return path, ols.fit(hours, SCORE), ols.step_limit(hours)


def _gradient_descent(figure: Figure) -> Draw:
    weights = _weights_panel(figure, (0, 0.58), xlim=(0.5, 9.5), ylim=(-2.5, 3.2), equal=True)
    progress = live.panel(
        figure,
        (0.59, 1),
        xlim=(0, DESCENT_STEPS + 1),
        ylim=(1e-8, 1e5),
        yscale="log",
        yticks=[1e-8, 1e-4, 1, 1e4],
        xlabel=_("step"),
        ylabel=_("L − least L (marks²)"),
    )
    progress.axes.grid(axis="y")
    live.legend(
        figure,
        live.line_key(_("path of the descent"), theme.YOURS),
        live.line_key(_("equal loss L"), theme.GUIDE, width=1),
        live.point_key(_("least L"), theme.FIT, "*"),
    )
    least = np.mean((SCORE - BEST.predict(HOURS)) ** 2) / 2

    def draw(step: int, eta: float, centred: bool) -> Readout:
        path, fit, limit = _descent(eta, centred)
        X, best = with_ones(HOURS - centred * HOURS.mean()), (fit.intercept, fit.coef[0])
        weights.ellipses(
            best, X.T @ X / (2 * len(X)), [0.25, 1, 3, 8, 20], color=theme.GUIDE, width=1
        )
        walked = path.weights[: step + 1]
        weights.line(*walked.T, color=theme.YOURS, width=1.8)
        weights.points(*walked[-1], color=theme.YOURS, size=12)
        weights.points(*best, color=theme.FIT, marker="*", size=18)
        weights.points(*DESCENT_START, size=7)
        weights.text(*DESCENT_START, _("start"), align="left", offset=(8, 0), backed=True)

        excess = np.maximum(path.loss[: step + 1] - least, 1e-12)
        progress.line(np.arange(step + 1), excess, color=theme.YOURS)
        progress.points(step, excess[-1], color=theme.YOURS, size=11)

        if eta > limit:
            note = _("η is over the limit: each step lands farther from the floor of the valley.")
        elif centred:
            note = _("Centring made the valley rounder, so one step size can suit both axes.")
        else:
            note = _("The steep walls limit η, so the walk along the flat floor is slow.")
        return Readout(
            note,
            loss=Number(_("loss L"), path.loss[step], ".4g", theme.YOURS),
            least=Number(_("least L"), least, ".4g", theme.FIT),
            limit=Number(_("limit on η"), limit, ".4f"),
            distance=Number(_("distance to the minimum"), np.hypot(*(walked[-1] - best)), ".3g"),
        )

    return draw


def _scores_panel(figure: Figure, span: tuple[float, float], **settings: Any) -> Pen:
    labels: dict[str, Any] = {"xlabel": _("practice x (hours)"), "ylabel": _("score y (marks)")}
    return live.panel(figure, span, **labels, **settings)


def _weights_panel(figure: Figure, span: tuple[float, float], **settings: Any) -> Pen:
    labels: dict[str, Any] = {
        "xlabel": _("intercept w₀ (marks)"),
        "ylabel": _("slope w₁ (marks per hour)"),
    }
    return live.panel(figure, span, **labels, **settings)


FIGURES = [residual_squares, one_outlier, gradient_descent]
