"""Newton's method on points that overlap, and on points that do not."""

from functools import lru_cache

import numpy as np
from matplotlib.figure import Figure

from course_lib import live, logistic
from course_lib.checks import Array
from course_lib.datasets import shapes
from course_lib.figures.logistic.plane import straight_map
from course_lib.figures.regularised_logistic import shared
from course_lib.i18n import _
from course_lib.live import Draw, LiveFigure, Number, Preset, Readout, Timeline, theme

X, Y = shapes.almost_apart()
STEPS, REACH, TOP = 12, 3.3, 20


def runaway_weights() -> LiveFigure:
    """Drag the last overlapping point clear, and follow the length of w as the fit goes on."""
    clear = {"x1": 1.0, "x2": 0.8}
    return LiveFigure(
        _runaway_weights,
        {
            "step": live.slider(_("step"), STEPS, 0, STEPS),
            "lam": live.stops(_("penalty λ"), 0, {f"{lam:g}": lam for lam in (0, 0.01, 0.1, 1)}),
            "x1": live.hidden(live.slider("x₁", X[-1, 0], -3, 3, 0.05)),
            "x2": live.hidden(live.slider("x₂", X[-1, 1], -3, 3, 0.05)),
        },
        title=_("What happens when the last mistake disappears?"),
        alt=_(
            "Left: twelve points in two classes, one of which can be dragged, on a map of the "
            "fitted probability. Right: the length of the weights after each of Newton's steps."
        ),
        presets={
            "barely": Preset(_("Barely overlapping"), x1=-0.4, x2=0.2),
            "clear": Preset(_("Clear of the others"), **clear),
            "penalised": Preset(_("Clear, with a penalty"), lam=0.1, **clear),
        },
        timeline=Timeline("step", per_second=3),
        main="x1",
    )


@lru_cache(maxsize=8)
def _run(x1: float, x2: float, lam: float) -> tuple[Array, logistic.Fits, float | None]:
    """The points, every step's weights, and the optimum's length if there is an optimum."""
    points = np.vstack([X[:-1], [x1, x2]])
    run = logistic.history(points, Y, lam, STEPS)
    if lam == 0 and np.all(Y * run.scores(points)[-1] > 0):
        return points, run, None
    try:
        settled = np.abs(run.coef[-1] - run.coef[-2]).max() < 1e-9  # then a fit would add nothing
        best = run.coef[-1] if settled else logistic.fit(points, Y, lam).coef
    except logistic.NoOptimum:
        return points, run, None
    return points, run, float(np.hypot(*best))


def _runaway_weights(figure: Figure) -> Draw:
    plane = shared.plane(figure, (0, 0.42), REACH, [-2, 0, 2])
    growth = live.panel(
        figure,
        (0.42, 1),
        title=_("training, from w = 0"),
        xlim=(-0.3, STEPS + 0.4),
        ylim=(-0.6, TOP),
        xticks=range(0, STEPS + 1, 2),
        yticks=range(0, TOP + 1, 5),
        xlabel=_("step of Newton's method"),
        ylabel=_("length ‖w‖"),
    )
    live.legend(
        figure,
        *shared.map_keys(),
        live.line_key(_("‖w‖ so far"), theme.FIT),
        live.line_key(_("‖w‖ at the optimum"), theme.GUIDE, dashed=True, width=1.5),
    )

    def draw(step: int, lam: float, x1: float, x2: float) -> Readout:
        points, run, best = _run(x1, x2, lam)
        w, b = run.coef[step], run.intercept[step]
        straight_map(plane, w, b)
        plane.classes(points, Y > 0)
        plane.handle(x1, x2, _("last point"), lambda x, y: {"x1": x, "x2": y})

        lengths = np.hypot(*run.coef[: step + 1].T)
        if best is not None:
            growth.line([0, STEPS + 1], best, color=theme.GUIDE, width=1.5, dashed=True)
        growth.line(np.arange(step + 1), lengths, color=theme.FIT)
        growth.cloud(np.arange(step + 1), lengths, color=theme.FIT, size=8, alpha=1)

        if best is None:
            note = _("A line separates the classes. There is no optimum: ‖w‖ will grow for ever.")
        elif lam > 0:
            note = _("With a penalty there is one optimum, wherever you put the point.")
        else:
            note = _("The classes overlap, so there is an optimum. Drag the ringed point clear.")
        signed = Y * (points @ w + b)
        loss = logistic.log_loss(signed).sum()
        return Readout(
            note,
            right=Number(_("on the right side, of 12"), int(np.sum(signed > 0)), "d"),
            loss=Number(_("log-loss L"), loss, ".3f" if loss > 0.01 else ".1e", theme.ERROR),
            length=Number(_("length ‖w‖"), lengths[-1], ".1f", theme.FIT),
            best=Number(_("‖w‖ at the optimum"), best, ".1f"),
        )

    return draw
