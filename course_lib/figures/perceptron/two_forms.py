"""The primal and the dual form, side by side: two kinds of bookkeeping for one line."""

from functools import lru_cache

import numpy as np
from matplotlib.figure import Figure

from course_lib import live, perceptron
from course_lib.checks import Array
from course_lib.datasets import two_classes
from course_lib.figures.perceptron import plane
from course_lib.i18n import _
from course_lib.live import Draw, LiveFigure, Number, Pen, Preset, Readout, Timeline, theme
from course_lib.live.readout import typeset

MOST_STEPS = 60
THREE, LABELS = two_classes.li_hang()
Y = np.append(LABELS, 1)
NAMES = ["x₁", "x₂", "x₃", "x₄"]
# In the table, entry (i, j) of the Gram matrix is at (j + ½, i + ½), and rows run downwards.
MIDDLES, ALPHA_ROW, SIGNED_COLUMN = np.arange(4) + 0.5, 4.75, 5.15
ROWS, COLUMNS = np.nonzero(np.indices((4, 4)).max(axis=0) == 3)  # the entries that involve x₄


def primal_and_dual() -> LiveFigure:
    """Step through both forms on Li Hang's three points and a fourth that can be dragged."""
    end = MOST_STEPS
    return LiveFigure(
        _primal_and_dual,
        {
            "step": live.slider(_("step"), 1, 0, end),
            "eta": live.stops(_("step size η"), 1, {"0.5": 0.5, "1": 1, "2": 2}),
            "across": live.hidden(live.slider(_("first feature of x₄"), 1, -1, 5, 0.5)),
            "up": live.hidden(live.slider(_("second feature of x₄"), 4, -1, 5, 0.5)),
        },
        title=_("Two kinds of bookkeeping, one line"),
        alt=_(
            "Left: four points, with the lines of the primal and the dual form on top of each "
            "other. Right: the Gram matrix, each point's α, and the signed scores that they give."
        ),
        presets={
            "finish": Preset(_("The finish"), step=end),
            "half": Preset(_("Half the step size"), eta=0.5, step=end),
            "nearest": Preset(_("x₄ nearest the line"), across=0, up=3.5, step=end),
            "needed": Preset(_("x₄ in the way"), across=2, up=0, step=end),
        },
        timeline=Timeline(
            "step", per_second=2, last=lambda **state: len(_fits(**state)[1].updates)
        ),
    )


@lru_cache(maxsize=16)
def _fits(*, eta: float, across: float, up: float) -> tuple[Array, perceptron.Fit, perceptron.Fit]:
    X = np.vstack([THREE, (across, up)])
    primal, dual = (
        perceptron.fit(X, Y, eta, form, max_updates=MOST_STEPS) for form in (False, True)
    )
    return X, primal, dual


def _primal_and_dual(figure: Figure) -> Draw:
    ticks = range(-1, 6)
    pen = plane.panel(
        figure, (0, 0.42), xlim=(-1.9, 5.9), ylim=(-1.9, 5.9), xticks=ticks, yticks=ticks
    )
    table = live.panel(figure, (0.43, 1), bare=True, xlim=(-0.75, 6.1), ylim=(5.35, -1.35))
    live.legend(
        figure,
        *plane.keys(),
        live.line_key(_("primal: from w"), theme.FIT, width=4),
        live.line_key(_("dual: from α"), theme.RIVAL, dashed=True),
    )
    _headings(table)

    def draw(step: int, eta: float, across: float, up: float) -> Readout:
        X, primal, dual = _fits(eta=eta, across=across, up=up)
        w, b = primal.coefs[step], primal.intercepts[step]
        alpha, gram = eta * np.bincount(dual.updates[:step], minlength=4), X @ X.T
        dual_w, dual_b = alpha * Y @ X, alpha @ Y
        signed = Y * (gram @ (alpha * Y) + dual_b)
        wrong = signed <= 0

        plane.shade(pen, w, b)
        pen.boundary(w, b, color=theme.FIT, width=7)
        pen.boundary(dual_w, dual_b, color=theme.tint(theme.RIVAL, 0.7), width=3, dashed=True)
        plane.points(pen, X, Y, wrong)
        away = np.where((X @ w + b) * w[1] > 0, 0.65, -0.65)  # on the side far from the line
        pen.texts(X[:, 0], X[:, 1] + away, NAMES, size=14)
        pen.handle(across, up, _("fourth point"), lambda x, y: {"across": x, "up": y})

        table.texts(MIDDLES[COLUMNS], MIDDLES[ROWS], _typeset(gram[ROWS, COLUMNS]), size=15)
        table.texts(MIDDLES, ALPHA_ROW, _typeset(alpha), size=18)
        table.texts(SIGNED_COLUMN, MIDDLES, _typeset(signed), size=15)
        _cells(table, SIGNED_COLUMN, np.flatnonzero(wrong) + 0.5, theme.ERROR, outlined=True)
        if step > 0:
            j = dual.updates[step - 1]
            table.boxes(
                j, 0, j + 1, ALPHA_ROW + 0.5, color=theme.RIVAL, edge=theme.RIVAL, alpha=0.1
            )

        distances = np.abs(signed)
        nearest = ", ".join(np.compress(distances == distances.min(), NAMES))
        return Readout(
            _note(dual, step, w, wrong),
            alpha=Number("α", tuple(alpha), "g"),
            primal=Number(_("primal (w, b)"), (*w, b), "g", theme.FIT),
            dual=Number(_("dual (Σαyx, Σαy)"), (*dual_w, dual_b), "g", theme.RIVAL),
            nearest=Number(_("nearest the line"), nearest if w.any() else None),
        )

    return draw


def _headings(table: Pen) -> None:
    """The parts of the table that no control changes."""
    _cells(table, np.tile(MIDDLES, 4), np.repeat(MIDDLES, 4), theme.GUIDE)
    _cells(table, MIDDLES, ALPHA_ROW, theme.RIVAL)
    table.text(2, -1, _("Gram matrix xᵢ·xⱼ"))
    table.text(SIGNED_COLUMN, -1, _("signed score"))
    table.text(SIGNED_COLUMN, -0.3, "y(w·x + b)")
    table.text(-0.35, ALPHA_ROW, "α", color=theme.RIVAL, size=18)
    for middle, name, label in zip(MIDDLES, NAMES, Y, strict=True):
        color = theme.POSITIVE if label > 0 else theme.NEGATIVE
        table.text(middle, -0.3, name, color=color, size=15)
        table.text(-0.35, middle, name, color=color, size=15)
    for middle, products in zip(MIDDLES, THREE @ THREE.T, strict=False):
        table.texts(MIDDLES[:3], middle, _typeset(products), size=15)


def _typeset(numbers: Array) -> list[str]:
    return [typeset(number, "g") for number in numbers]


def _cells(
    table: Pen, x: Array | float, y: Array | float, color: str, outlined: bool = False
) -> None:
    edge = color if outlined else None
    table.boxes(x - 0.47, y - 0.45, x + 0.47, y + 0.45, color=color, alpha=0.12, edge=edge)


def _note(dual: perceptron.Fit, step: int, w: Array, wrong: Array) -> str:
    if not wrong.any():
        return _("No mistake is left. Both forms made the same updates, and found the same line.")
    if step == len(dual.updates):
        return _("The picture ends with mistakes left: the gap is narrow, or there is none.")
    if step == 0:
        return _("Every α is 0, so every score is 0, and all four points count as mistakes.")
    if not w.any():
        return _("The updates have cancelled: w is 0 again, so for this one step there is no line.")
    text = _("The last update added η to the α of {last}. The first mistake is now {next}.")
    return text.format(last=NAMES[dual.updates[step - 1]], next=NAMES[dual.updates[step]])
