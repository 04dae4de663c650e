"""The perceptron at work: the line turns, one mistake at a time."""

from dataclasses import dataclass
from functools import lru_cache

import numpy as np
from matplotlib.figure import Figure

from course_lib import live, perceptron
from course_lib.checks import Array
from course_lib.datasets import two_classes
from course_lib.figures.perceptron import plane
from course_lib.i18n import _
from course_lib.live import Draw, LiveFigure, Number, Pen, Preset, Readout, Timeline, theme

MOST_STEPS = 30
TALLEST_BAR = 25
DATA = {
    "twenty": two_classes.twenty(),
    "stray": two_classes.twenty(stray=True),
    "li_hang": two_classes.li_hang(),
}


def training() -> LiveFigure:
    """Play the perceptron's updates, from any start and in several orders."""
    end = MOST_STEPS
    data = {
        _("twenty points"): "twenty",
        _("one of them a stray"): "stray",
        _("Li Hang's three"): "li_hang",
    }
    return LiveFigure(
        _training,
        {
            "step": live.slider(_("step"), 0, 0, end),
            "order": live.slider(_("list order"), 1, 1, 6),
            "eta": live.slider(_("step size η"), 0.5, 0.1, 1, 0.05),
            "data": live.choice("", "twenty", data),
            "w1": live.hidden(live.slider(_("first weight at the start"), 0, -4, 4, 0.25)),
            "w2": live.hidden(live.slider(_("second weight at the start"), 2, -3.5, 3.5, 0.25)),
        },
        title=_("One mistake at a time"),
        alt=_(
            "Left: triangles and squares, the perceptron's line with its weight vector, rings "
            "round the mistakes, and the next update as an arrow. Right: the loss after each "
            "update, as a bar with one block for each mistake."
        ),
        presets={
            "breaks": Preset(_("Mend 1, break 4"), step=2),
            "finish": Preset(_("The finish"), step=end),
            "order": Preset(_("Another order"), order=3, step=end),
            "zero": Preset(_("From zero"), w2=0, step=end),
            "li_hang": Preset(_("Li Hang's run"), data="li_hang", eta=1, w2=0, step=end),
            "stray": Preset(_("A stray point"), data="stray", step=end),
        },
        timeline=Timeline("step", per_second=2, last=lambda **state: _run(**state).last),
    )


@dataclass(frozen=True)
class _Run:
    fit: perceptron.Fit
    signed: Array  # (last + 1, n): each point's y(w·x + b) at each step
    last: int


@lru_cache(maxsize=16)
def _run(*, order: int, eta: float, data: str, w1: float, w2: float) -> _Run:
    X, y = DATA[data]
    visits = None if order == 1 else np.random.default_rng(order).permutation(len(y))
    fit = perceptron.fit(X, y, eta, order=visits, start=(w1, w2, 0), max_updates=MOST_STEPS)
    # Rounding brings a point that lies on the line back to exactly 0.
    signed = (y * (fit.coefs @ X.T + fit.intercepts[:, None])).round(9)
    return _Run(fit, signed, len(fit.updates))


def _training(figure: Figure) -> Draw:
    pen = plane.panel(figure, (0, 0.57), xlim=(-5.2, 6.9), ylim=(-4, 4), yticks=range(-4, 5, 2))
    bars = live.panel(
        figure,
        (0.56, 1),
        xlim=(-0.8, MOST_STEPS + 0.8),
        ylim=(0, TALLEST_BAR),
        xlabel=_("step (updates made)"),
        ylabel=_("loss: a block per mistake"),
    )
    bars.axes.grid(axis="y")
    live.legend(
        figure,
        *plane.keys(),
        live.point_key(_("w at the start"), theme.YOURS, hollow=True),
        live.line_key(_("earlier"), theme.tint(theme.FIT, 0.4), width=1),
        live.line_key(_("line now"), theme.FIT, width=3),
        live.line_key(_("next"), theme.ERROR, dashed=True, width=1.8),
    )

    def draw(step: int, order: int, eta: float, data: str, w1: float, w2: float) -> Readout:
        (X, y), run = DATA[data], _run(order=order, eta=eta, data=data, w1=w1, w2=w2)
        fit, step = run.fit, min(step, run.last)
        w, b, wrong = fit.coefs[step].round(9), fit.intercepts[step], run.signed[step] <= 0
        plane.shade(pen, w, b)
        earlier = fit.coefs[:step], fit.intercepts[:step]
        pen.boundaries(*earlier, color=theme.FIT, width=0.9, alpha=0.22)
        note = _note(run, step, data)
        if step == run.last > 0 and fit.converged and order > 1:
            usual = _run(order=1, eta=eta, data=data, w1=w1, w2=w2).fit
            if usual.converged:
                pen.boundary(usual.coef, usual.intercept, color=theme.RIVAL, width=3)
                note = _("No mistake is left. The pink line is where order 1 finishes.")
        if w.any() and wrong.any():
            feet = X[wrong] - np.outer(X[wrong] @ w + b, w / (w @ w))
            pen.segments(*X[wrong].T, *feet.T, color=theme.ERROR, width=1, alpha=0.7)
        if step < run.last:
            pen.points(*X[fit.updates[step]], color=theme.tint(theme.ERROR, 0.4), size=28)
            after = fit.coefs[step + 1].round(9), fit.intercepts[step + 1]
            pen.boundary(*after, color=theme.ERROR, width=1.8, dashed=True)
        pen.boundary(w, b, color=theme.FIT, width=3.5)
        plane.points(pen, X, y, wrong)
        pen.handle(w1, w2, _("w at the start"), lambda x, y: {"w1": x, "w2": y})
        pen.arrow((0, 0), w, color=theme.FIT, width=3)
        if step < run.last:
            pen.arrow(w, after[0], color=theme.ERROR, width=3)
        _labels(pen, X, fit.coefs[0], w, after[0] if step < run.last else None)

        losses = _bars(bars, run.signed[: step + 1], y)
        return Readout(
            note,
            updates=Number(_("updates"), step, "d"),
            mistakes=Number(_("mistakes"), int(wrong.sum()), "d", theme.ERROR),
            loss=Number(_("loss"), losses[-1]),
            w=Number("w", tuple(w), color=theme.FIT),
            b=Number("b", b),
        )

    return draw


def _labels(pen: Pen, X: Array, start: Array, w: Array, next_w: Array | None) -> None:
    """Name the two arrows, each wherever the points and the handle leave most room."""
    labels = []
    if w.any():
        labels.append(("w", theme.FIT, 16, _beside(np.zeros(2), w, 0.5)[:-1]))
    if next_w is not None:
        labels.append(("ηyx", theme.ERROR, 15, _beside(w, next_w, 0.85)))
    taken = np.vstack([X, start, w, 0.8 * w])
    for name, color, size, spots in labels:
        room = np.linalg.norm((spots[:, None] - taken) * (0.7, 1), axis=-1).min(axis=1)
        x, y = spots[room.argmax()]
        pen.text(x, y, name, color=color, size=size)
        taken = np.vstack([taken, (x - 0.3, y), (x + 0.3, y)])


def _beside(tail: Array, tip: Array, sideways: float) -> Array:
    """Spots beside an arrow and beyond it. A long name needs more room `sideways` than upwards."""
    along = (tip - tail) / np.hypot(*(tip - tail))
    aside, beyond = along[::-1] * (-sideways, 0.5), along * (sideways, 0.5)
    shaft = tail + np.array([[0.45], [0.65], [0.85]]) * (tip - tail)
    return np.concatenate([shaft + aside, shaft - aside, [tip + beyond]])


def _bars(pen: Pen, signed: Array, y: Array) -> Array:
    """Stack each step's mistakes in the colours of their classes, and return the steps' losses."""
    by_class = np.argsort(y, kind="stable")
    blocks, now = perceptron.loss(signed[:, by_class, None]), len(signed) - 1
    tops = blocks.cumsum(axis=1)
    for label, color in ((-1, theme.NEGATIVE), (1, theme.POSITIVE)):
        k, i = np.nonzero((blocks > 0) & (y[by_class] == label) & (tops - blocks < TALLEST_BAR))
        gap = np.minimum(0.15, blocks[k, i] / 3)
        low, high = tops[k, i] - blocks[k, i], tops[k, i] - gap
        pen.boxes(k - 0.42, low, k + 0.42, high, color=color, alpha=1)
    losses = tops[:, -1]
    if losses.max() > TALLEST_BAR:  # an arrowhead tops each bar that goes on beyond the panel
        pen.points(np.flatnonzero(losses > TALLEST_BAR), TALLEST_BAR, marker="^", size=9)
    if (signed[-1] > 0).all():
        pen.points(now, 1.2, color=theme.FIT, marker="*", size=20)
    return losses


def _note(run: _Run, step: int, data: str) -> str:
    wrong = run.signed <= 0
    if not wrong[step].any():
        return _("No mistake is left, so the perceptron stops, however near the line a point is.")
    if step == run.last and data == "stray":
        return _("No line separates these points. The picture ends here; the updates never would.")
    if step == run.last:
        return _("The picture ends here. A line does separate these points, so the run ends too.")
    if step == 0 and not run.fit.coefs[0].any():
        return _(
            "With w = 0 and b = 0 there is no line: every score is 0, and counts as a mistake."
        )
    if step == 0:
        return _("The glowing point is the first mistake. Press play, or drag the tip of w.")
    before, after = wrong[step - 1], wrong[step]
    if after[run.fit.updates[step - 1]]:
        text = _("The last update left its own point wrong. Mended: {mended}. Broken: {broken}.")
    else:
        text = _("The last update put its own point right. Mended: {mended}. Broken: {broken}.")
    return text.format(mended=np.sum(before & ~after), broken=np.sum(after & ~before))
