"""The square of the ROC curve, tiled with one ill–healthy pair to a tile."""

from functools import partial

import numpy as np
from matplotlib.figure import Figure

from course_lib import live, metrics
from course_lib.checks import Array
from course_lib.datasets import screening
from course_lib.figures.roc.shared import UNIT, class_keys, roc_panel, rule_in_steps
from course_lib.i18n import _
from course_lib.live import Draw, LiveFigure, Number, Pen, Preset, Readout, theme

LABELS, SCORES = screening.patients()
ILL = LABELS == 1
NAMES = np.array(list("ABCDEFGHIJ"))
# The patients who can be dragged, and their places in the row.
HEALTHY = {str(NAMES[place]): int(place) for place in np.flatnonzero(~ILL)}
MIDDLE = 0.5
# The centres of the tiles' columns (healthy patients) and rows (ill patients).
COLUMNS, ROWS = ((np.arange(count) + 0.5) / count for count in (np.sum(~ILL), np.sum(ILL)))
NAME_SPOTS = np.array([(1.07, y) for y in ROWS] + [(x, 1.07) for x in COLUMNS])


def pair_tiles() -> LiveFigure:
    """Drag the healthy patients' scores, and watch the area under the curve count pairs."""
    scores = {
        name: live.hidden(live.slider(name, SCORES[place], 0, 1, 0.05))
        for name, place in HEALTHY.items()
    }
    return LiveFigure(
        _pair_tiles,
        {
            "spread": live.slider(_("spread about 0.5"), 1, -1, 1, 0.05),
            "threshold": live.slider(_("threshold t"), MIDDLE, 0, 1, 0.05),
            **scores,
        },
        title=_("The area counts pairs"),
        alt=_(
            "Left: ten patients' scores, four of them to drag. Right: their ROC curve over "
            "24 tiles, one for each pair of an ill and a healthy patient. The tiles under the "
            "curve are the pairs in which the ill patient scores higher."
        ),
        presets={
            "tie": Preset(_("B ties with C"), B=0.75),
            "squeezed": Preset(_("Squeezed"), spread=0.2),
            "reversed": Preset(_("Reversed"), spread=-1),
            "perfect": Preset(_("Perfect order"), B=0.1, F=0.05, H=0.05, J=0),
        },
        main="B",
    )


def _pair_tiles(figure: Figure) -> Draw:
    places = np.arange(len(NAMES))
    patients = live.panel(
        figure,
        (0, 0.57),
        xlim=(-0.6, len(NAMES) - 0.4),
        ylim=UNIT,
        xticks=places,
        xticklabels=NAMES,
        xlabel=_("patient"),
        ylabel=_("test score"),
    )
    patients.axes.grid()
    roc = roc_panel(figure, (0.58, 1), xlim=(-0.02, 1.12), ylim=(-0.02, 1.12), equal=True)
    rule_in_steps(roc, len(COLUMNS), len(ROWS))
    across, up = roc.axes.get_xticks(), roc.axes.get_yticks()
    roc.segments(across, 0, across, 1, color=theme.GUIDE, width=0.6)
    roc.segments(0, up, 1, up, color=theme.GUIDE, width=0.6)
    for spine in roc.axes.spines.values():
        spine.set_bounds(0, 1)
    live.legend(
        figure,
        *class_keys(),
        live.point_key(_("tie"), hollow=True),
        live.line_key(_("threshold"), theme.YOURS, dashed=True, width=2),
        live.area_key(_("AUC"), theme.FIT),
    )

    def draw(spread: float, threshold: float, **given: float) -> Readout:
        unspread = SCORES.copy()
        unspread[~ILL] = [given[name] for name in HEALTHY]
        # Rounded, so that a score drawn on the threshold is flagged.
        scores = np.round(MIDDLE + spread * (unspread - MIDDLE), 10)
        patients.line([-1, len(NAMES)], threshold, color=theme.YOURS, dashed=True, width=2)
        patients.classes(np.column_stack([places, scores]), ILL, size=12)
        for name, place in HEALTHY.items():
            label = _("patient {name}").format(name=name)
            patients.handle(place, scores[place], label, partial(_move, name, spread))

        fpr, tpr, _thresholds = metrics.roc_curve(LABELS, scores)
        roc.between(fpr, 0, tpr, color=theme.FIT)
        roc.line(fpr, tpr, color=theme.FIT, width=3)
        won, tied = _mark_tiles(roc, scores)

        auc = metrics.auc(LABELS, scores)
        accuracy = metrics.confusion(LABELS, scores >= threshold).accuracy
        return Readout(
            _note(spread, auc, tied),
            won=Number(_("pairs won by the ill"), won, "d", theme.POSITIVE),
            tied=Number(_("pairs tied"), tied, "d"),
            auc=Number(_("AUC = (won + tied/2)/24"), auc, ".3f", theme.FIT),
            accuracy=Number(_("accuracy at t"), accuracy, color=theme.YOURS),
        )

    return draw


def _mark_tiles(roc: Pen, scores: Array) -> tuple[int, int]:
    """Name the rows and columns, and mark each tile with its winner. Gives the wins and ties."""
    order = np.argsort(-scores, kind="stable")
    ill, healthy = order[ILL[order]], order[~ILL[order]]
    roc.texts(NAME_SPOTS[:, 0], NAME_SPOTS[:, 1], NAMES[np.r_[ill, healthy]].tolist())
    lead = scores[ill, None] - scores[healthy]
    centres = np.stack(np.meshgrid(COLUMNS, ROWS), axis=-1)
    roc.classes(centres[lead != 0], lead[lead != 0] > 0)
    if np.any(lead == 0):
        roc.points(*centres[lead == 0].T, hollow=True)
    return int(np.sum(lead > 0)), int(np.sum(lead == 0))


def _move(name: str, spread: float, _x: float, y: float) -> dict[str, float]:
    """The score that this spread would show at height y. A spread of zero shows them all alike."""
    return {name: MIDDLE + (y - MIDDLE) / spread} if spread else {}


def _note(spread: float, auc: float, tied: int) -> str:
    if spread == 0:
        return _("With no spread every pair ties, and the curve is the diagonal. Raise the spread.")
    if spread < 0:
        return _("A negative spread reverses the order: won pairs and lost pairs change places.")
    if auc == 1:
        return _("The ill win every pair. Accuracy still depends on where the threshold lies.")
    if tied:
        return _("Tied patients are flagged together: the curve slants, and a tie counts half.")
    if spread < 1:
        return _("The scores are closer together, but their order is the same, and so is the AUC.")
    return _(
        "Each tile shows which of its two patients scores higher. Drag a ring past a triangle."
    )
