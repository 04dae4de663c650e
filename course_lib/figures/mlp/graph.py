"""One example through a small network: values forwards, derivatives backwards."""

from functools import cache, lru_cache
from itertools import product

import numpy as np
from matplotlib.figure import Figure

from course_lib import live, mlp
from course_lib.checks import Array
from course_lib.i18n import _
from course_lib.live import Draw, LiveFigure, Number, Pen, Preset, Readout, Timeline, theme
from course_lib.live.readout import typeset

X, Y = np.array([[2.0, -1.0]]), np.array([[0.0, 1.0]])
WEIGHTS = np.array([[[0.4, 1.0], [0.3, -0.5]], [[1.0, -0.6], [-0.2, 0.7]]])  # [layer, from, to]
BIAS = np.zeros((1, 2))
NUDGES = np.linspace(-0.5, 0.5, 41)
LAST_STEP = 8

# The columns x, z, h, s and p stand at these places, and the loss follows.
NAMES = [("x₁", "x₂"), ("z₁", "z₂"), ("h₁", "h₂"), ("s₀", "s₁"), ("p₀", "p₁")]
COLUMNS, ROWS, LOSS_AT = np.array([0.55, 3.1, 4.6, 7.2, 8.9]), np.array([1.0, -1.0]), (10.15, -1.0)
COMPUTED_AT = np.array([*product(COLUMNS[1:], ROWS), LOSS_AT])
HALF_WIDTH, HALF_HEIGHT = 0.5, 0.34
ENDS = {
    f"{NAMES[2 * layer][i]}→{NAMES[2 * layer + 1][j]}": (layer, i, j)
    for layer, i, j in np.ndindex(WEIGHTS.shape)
}


def chain_rule() -> LiveFigure:
    """Step through both passes, then nudge a weight and test what its derivative predicts."""
    end = LAST_STEP
    return LiveFigure(
        _chain_rule,
        {
            "step": live.slider(_("step"), 4, 0, end),
            "nudge": live.slider(_("nudge"), 0, -0.5, 0.5, 0.01),
            "weight": live.stops(_("weight w"), "x₁→z₁", {name: name for name in ENDS}),
        },
        title=_("Values go forwards, derivatives come back"),
        alt=_(
            "Left: a network with two inputs, two tanh units and two classes, with the value and "
            "the derivative of the loss at each node. Right: the change in the loss as one weight "
            "is nudged, and the straight line that its derivative predicts."
        ),
        presets={
            "small": Preset(_("A small nudge"), step=end, nudge=0.02),
            "large": Preset(_("A large nudge"), step=end, nudge=0.5),
            "saturated": Preset(_("A saturated unit"), step=end, nudge=0.5, weight="x₁→z₂"),
            "output": Preset(_("An output weight"), step=end, nudge=0.2, weight="h₂→s₁"),
        },
        timeline=Timeline("step", per_second=0.6),
        main="nudge",
    )


def _nudged(weight: str, nudge: float | Array) -> mlp.Layers:
    """The network with that weight nudged; an array of nudges gives a batch of networks."""
    weights = np.tile(WEIGHTS, (*np.shape(nudge), 1, 1, 1))
    weights[(..., *ENDS[weight])] += nudge
    return [(W, BIAS) for W in np.moveaxis(weights, -3, 0)]


@lru_cache(maxsize=8)
def _forwards(weight: str, nudge: float) -> tuple[Array, float]:
    """The columns x, z, h, s and p (5, 2), and the loss."""
    layers = _nudged(weight, nudge)
    _inputs, H, S = mlp.forward(layers, X)
    return np.vstack([X, X @ layers[0][0], H, S, mlp.softmax(S)]), float(mlp.log_loss(S, Y))


@cache
def _backwards() -> tuple[Array, Array]:
    """Before any nudge: the derivatives for the columns z, h and s (3, 2), and for WEIGHTS."""
    layers = [(W, BIAS) for W in WEIGHTS]
    # With one example, a bias has the same derivative as the sum that it joins.
    (dW1, dZ), (dW2, dS) = mlp.backward(layers, mlp.forward(layers, X), Y)
    return np.vstack([dZ, dS @ WEIGHTS[1].T, dS]), np.array([dW1, dW2])


@cache
def _losses(weight: str) -> Array:
    return mlp.log_loss(mlp.forward(_nudged(weight, NUDGES), X)[-1], Y)


def _chain_rule(figure: Figure) -> Draw:
    graph = live.panel(figure, (0, 0.71), bare=True, xlim=(0, 10.8), ylim=(-2.5, 2.1))
    change = live.panel(
        figure,
        (0.71, 1),
        xlim=(-0.55, 0.55),
        ylim=(-0.65, 0.65),
        xticks=[-0.5, 0, 0.5],
        yticks=[-0.5, 0, 0.5],
        xlabel=_("nudge to the weight"),
    )
    change.axes.set_ylabel(_("change in L"), labelpad=0)
    change.axes.grid()
    live.legend(
        figure,
        live.line_key(_("values, computed forwards"), theme.FIT),
        live.line_key(_("derivatives of L, before the nudge"), theme.ERROR, dashed=True),
        live.line_key(_("the weight w"), theme.YOURS, width=4),
    )
    _wiring(graph)

    def draw(step: int, nudge: float, weight: str) -> Readout:
        (values, loss), before = _forwards(weight, nudge), _forwards(weight, 0.0)[1]
        _derivatives, slopes = _backwards()
        layer, i, j = ENDS[weight]
        slope = float(slopes[layer, i, j]) if step >= (LAST_STEP, 6)[layer] else None

        graph.line(*_wire(layer, i, j), color=theme.YOURS, width=4)
        if step < 7:  # the derivatives never change, so a cover is cheaper than writing them anew
            edge = COLUMNS[min(3, 7 - step)] + 0.7
            graph.boxes(0, 1.39 * ROWS, edge, 2.05 * ROWS, color=theme.PAPER, alpha=1)
        _frame_the_step(graph, step)
        known = 2 * step if step < 4 else None  # two nodes a step; the loss comes with the last two
        x, y = COMPUTED_AT[:known].T
        _values(graph, x, y, np.append(values[1:], loss)[:known])
        if step >= 4:
            change.line(NUDGES, _losses(weight) - before, color=theme.FIT, width=3)
        if slope is not None:
            change.boundary((slope, -1), 0, color=theme.ERROR, dashed=True, width=2)
        change.handle(nudge, (loss - before) * (step >= 4), _("nudge"), lambda x, _y: {"nudge": x})

        later = _("not yet")
        predicted = later if slope is None else slope * nudge
        return Readout(
            _note(step),
            weight=Number(_("w + nudge"), WEIGHTS[layer, i, j] + nudge, color=theme.YOURS),
            slope=Number(_("∂L/∂w"), later if slope is None else slope, ".3f", theme.ERROR),
            predicted=Number(_("∂L/∂w × nudge"), predicted, ".4f", theme.ERROR),
            actual=Number(
                _("true change in L"), loss - before if step >= 4 else later, ".4f", theme.FIT
            ),
        )

    return draw


def _note(step: int) -> str:
    return [
        _("One example enters: x = (2, −1). Its true class is 1, and every bias is 0."),
        _("Forwards: each z adds up the inputs, each times the weight on its wire."),
        _("Forwards: h = tanh(z), one unit at a time."),
        _("Forwards: each score s adds up the h, each times the weight on its wire."),
        _("Softmax gives probabilities, and the loss is L = −log p₁. Step on to go backwards."),
        _("Backwards: ∂L/∂s is the probability, minus 1 for the true class."),
        _("Backwards: each ∂L/∂h adds up the ∂L/∂s, each times the weight on its wire."),
        _("Backwards: ∂L/∂z is ∂L/∂h times the slope of tanh, 1 − h²."),
        _("Each ∂L/∂w is the value at its wire's start, times the derivative at its end."),
    ][step]


def _values(pen: Pen, x: Array, y: Array, values: Array) -> None:
    pen.texts(x, y, [typeset(value) for value in values], color=theme.FIT, offset=(0, -8), size=14)


def _wire(layer: int, i: int, j: int) -> tuple[Array, Array]:
    """The x (2,) and y (2,) of a weight's two ends."""
    return COLUMNS[2 * layer : 2 * layer + 2] + np.array([1, -1]) * HALF_WIDTH, ROWS[[i, j]]


def _frame_the_step(pen: Pen, step: int) -> None:
    """Shade the column that this step computes."""
    if step < LAST_STEP:
        x, reach = COLUMNS[4 - abs(step - 4)], HALF_WIDTH + 0.1
        right = LOSS_AT[0] if step == 4 else x
        color = theme.FIT if step <= 4 else theme.ERROR
        pen.boxes(x - reach, -2.05, right + reach, 2.05, color=color, alpha=0.09)


def _wiring(pen: Pen) -> None:
    """All that no control changes: wires, weights, empty nodes, the inputs and the derivatives."""
    for layer, i, j in ENDS.values():
        x, y = _wire(layer, i, j)
        pen.line(x, y, color=theme.GUIDE, width=1.5)
        text = typeset(WEIGHTS[layer, i, j], ".1f")
        if i == j:
            pen.text(x.mean(), y[0], text, offset=(0, 11 * ROWS[i]))
        else:
            pen.text(x[0] + 0.28 * np.ptp(x), 0.44 * y[0], text, align="right", offset=(-7, 0))
    for y in ROWS:
        for start, end in (COLUMNS[1:3], COLUMNS[3:5]):
            pen.arrow((start + HALF_WIDTH, y), (end - HALF_WIDTH, y), color=theme.GUIDE, width=1.5)
        crossing = (COLUMNS[3] + HALF_WIDTH, y), (COLUMNS[4] - HALF_WIDTH, -0.75 * y)
        pen.arrow(*crossing, color=theme.GUIDE, width=1.5)
    pen.line([COLUMNS[4], LOSS_AT[0]], LOSS_AT[1], color=theme.GUIDE, width=1.5)

    nodes = [(NAMES[c][r], COLUMNS[c], ROWS[r]) for c, r in np.ndindex(5, 2)] + [("L", *LOSS_AT)]
    for name, x, y in nodes:
        corners = x - HALF_WIDTH, y - HALF_HEIGHT, x + HALF_WIDTH, y + HALF_HEIGHT
        pen.boxes(*corners, color=theme.PAPER, alpha=1, edge=theme.GUIDE)
        pen.text(x, y, name, offset=(0, 10))
    _values(pen, COLUMNS[0], ROWS, X[0])
    for (column, row), derivative in np.ndenumerate(_backwards()[0]):
        x, y = COLUMNS[column + 1], 1.72 * ROWS[row]
        pen.text(x, y, f"∂L/∂{NAMES[column + 1][row]}", color=theme.ERROR, offset=(0, 9), size=12)
        pen.text(x, y, typeset(derivative), color=theme.ERROR, offset=(0, -8), size=14)
    stages = [_("weights"), _("tanh"), _("weights"), _("softmax")]
    for x, stage in zip((COLUMNS[1:] + COLUMNS[:-1]) / 2, stages, strict=True):
        pen.text(x, -2.3, stage, color=theme.GUIDE)
