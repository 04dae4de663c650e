"""Gradient descent on XOR, from many starts at once."""

from functools import cache

import numpy as np
from matplotlib.figure import Figure

from course_lib import live, mlp
from course_lib.figures.mlp import xor
from course_lib.i18n import _
from course_lib.live import Draw, LiveFigure, Number, Preset, Readout, Timeline, theme

STARTS, STEPS, ETA, WIDTHS = 50, 200, 1.0, range(1, 7)
SOLVED = 0.1  # under this mean loss, no one of four points can be on the wrong side
# The other runs' curves keep only these steps, closest together where the curves bend most.
CORNERS = np.array([0, 3, 10, 18, 26, 34, 42, 50, 60, 70, 82, 96, 112, 130, 150, 172])


def many_starts() -> LiveFigure:
    """Play the training of one network, beside the losses of the same network from other starts."""
    for width in WIDTHS:
        _runs(width)  # now, so that no control ever waits for training
    return LiveFigure(
        _many_starts,
        {
            "step": live.slider(_("step"), STEPS, 0, STEPS),
            "width": live.slider(_("hidden units"), 4, WIDTHS[0], WIDTHS[-1]),
            "seed": live.slider(_("start (seed)"), 0, 0, STARTS - 1),
            "twins": live.switch(_("identical units")),
        },
        title=_("Will descent find a solution?"),
        alt=_(
            "Left: the probability of class 1 over the plane of XOR's inputs, as a network trains, "
            "with the line of each hidden unit. Right: its loss at each step, among the losses of "
            "the runs from other random starts."
        ),
        presets={
            "lucky": Preset(_("Two units, lucky"), width=2),
            "stalled": Preset(_("Two units, stalled"), width=2, seed=3),
            "wide": Preset(_("Six units"), width=6, seed=3),
            "twins": Preset(_("Six identical units"), width=6, seed=3, twins=True),
        },
        timeline=Timeline("step", per_second=25),
    )


@cache
def _runs(width: int) -> mlp.Descent:
    """One batch (2, STARTS): random starts, then the same with each unit a copy of the first."""
    starts = [mlp.initial([2, width, 2], seed) for seed in range(STARTS)]
    W1, b1, W2, b2 = (
        np.array([s[depth][part] for s in starts]) for depth, part in np.ndindex(2, 2)
    )
    first = [0] * width
    layers = [(np.array([W1, W1[:, :, first]]), b1), (np.array([W2, W2[:, first]]), b2)]
    layers = [(W, np.array([b, b])) for W, b in layers]
    return mlp.descend(layers, xor.X, xor.LABELS, ETA, STEPS)


def _many_starts(figure: Figure) -> Draw:
    inputs = xor.inputs_panel(figure, (0, 0.42), _("deeper shade: more certain"), shaded=True)
    losses = live.panel(
        figure,
        (0.42, 1),
        title=_("the same network from {count} starts").format(count=STARTS),
        xlim=(0, STEPS + 4),
        ylim=(0, 1),
        xlabel=_("step"),
        ylabel=_("mean log-loss L"),
    )
    live.legend(
        figure,
        *xor.class_keys(),
        live.line_key(_("a unit's z = 0"), theme.DATA, dashed=True, width=1.2),
        live.line_key(_("your start"), theme.YOURS),
        live.line_key(_("other starts"), theme.GUIDE, width=1),
    )
    losses.boxes(0, 0, STEPS + 4, SOLVED, color=theme.FIT, alpha=0.1)
    losses.text(2, SOLVED / 2, _("solved"), color=theme.FIT, align="left", size=12)

    def draw(step: int, width: int, seed: int, twins: bool) -> Readout:
        runs, kind = _runs(width), int(twins)
        layers = [(W[kind, seed], b[kind, seed]) for W, b in runs.layers[step]]
        scores = mlp.forward(layers, xor.MESH.reshape(-1, 2))[-1]
        # Log-odds are smoother than probabilities, so a coarse mesh traces them well.
        log_odds = (scores[:, 1] - scores[:, 0]).reshape(xor.MESH.shape[:2])
        inputs.bands(xor.TICKS, xor.TICKS, log_odds, theme.LOG_ODDS, theme.SHADES)
        W, (b,) = layers[0]
        inputs.boundaries(W.T, b, color=theme.DATA, width=1.2, dashed=True)
        inputs.classes(xor.X, xor.POSITIVE, size=16)

        loss = runs.loss[: step + 1, kind]
        kept = np.append(CORNERS[step > CORNERS], step)
        losses.line(kept, loss[kept].T, color=theme.GUIDE, width=0.8, alpha=0.6)
        losses.line(np.arange(step + 1), loss[:, seed], color=theme.YOURS, width=3.5)
        losses.points(step, loss[-1, seed], color=theme.YOURS, size=12)

        if width == 1:
            note = _("One unit draws a straight boundary, so no start can solve XOR.")
        elif twins:
            note = _("Identical units get identical gradients: their lines move as one.")
        elif loss[-1, seed] < SOLVED:
            note = _("Solved: the units have shared out the work. Rewind and play to see how.")
        elif step == STEPS:
            note = _("This run has not solved XOR, though the same network can. Try another start.")
        else:
            note = _("Each step runs forwards, then backwards, then moves every weight downhill.")
        solved = int(np.sum(loss[-1] < SOLVED))
        return Readout(
            note,
            loss=Number(_("your loss"), loss[-1, seed], ".3f", theme.YOURS),
            probabilities=Number(
                _("p₁ at (0,0), (0,1), (1,0), (1,1)"),
                tuple(mlp.softmax(mlp.forward(layers, xor.X)[-1])[:, 1]),
            ),
            solved=Number(_("solved, of {count}").format(count=STARTS), solved, "d", theme.FIT),
        )

    return draw
