"""Lower a threshold past ten patients, and the ROC curve draws itself."""

import numpy as np
from matplotlib.figure import Figure

from course_lib import live, metrics
from course_lib.datasets import screening
from course_lib.figures.roc.shared import UNIT, class_keys, roc_panel, rule_in_steps
from course_lib.i18n import _
from course_lib.live import Draw, LiveFigure, Number, Pen, Preset, Readout, Timeline, theme

LABELS, SCORES = screening.patients()
ILL = LABELS == 1
FPR, TPR, _THRESHOLDS = metrics.roc_curve(LABELS, SCORES)
# Step k flags k patients. Its line runs between two scores, so that no marker sits on it.
CUTS = np.r_[1, (SCORES[:-1] + SCORES[1:]) / 2, 0]
CELL_COLUMNS, CELL_ROWS = np.array([[0, 1, 0, 1], [1, 1, 0, 0]])  # of TP, FP, FN and TN


def falling_threshold() -> LiveFigure:
    """Drag or play the threshold, and watch the confusion matrix and the ROC curve follow."""
    return LiveFigure(
        _falling_threshold,
        {"step": live.slider(_("patients flagged"), 3, 0, len(SCORES))},
        title=_("Lower the threshold, one patient at a time"),
        alt=_(
            "Left: the scores of six ill and four healthy patients, cut by a threshold to drag. "
            "Middle: the confusion matrix. Right: the ROC curve so far, a staircase that goes up "
            "for each ill patient flagged and right for each healthy one."
        ),
        presets={
            "nobody": Preset(_("Flag nobody"), step=0),
            "two": Preset(_("Top two"), step=2),
            "five": Preset(_("Top five"), step=5),
            "everybody": Preset(_("Flag everybody"), step=len(SCORES)),
        },
        timeline=Timeline("step", per_second=1),
    )


def _falling_threshold(figure: Figure) -> Draw:
    ranking = live.panel(
        figure,
        (0, 0.29),
        xlim=(0, 2),
        ylim=UNIT,
        xticks=[0.5, 1.5],
        xticklabels=[_("ill"), _("healthy")],
        xlabel=_("true class"),
        ylabel=_("test score"),
    )
    ranking.segments(1, UNIT[0], 1, UNIT[1], color=theme.GUIDE, width=0.8)
    matrix = _matrix_panel(figure, (0.3, 0.61))
    roc = roc_panel(figure, (0.6, 1), equal=True)
    rule_in_steps(roc, np.sum(~ILL), np.sum(ILL))
    roc.axes.grid()
    live.legend(
        figure,
        *class_keys(),
        live.area_key(_("flagged"), theme.YOURS),
        live.area_key(_("mistakes"), theme.ERROR),
        live.line_key(_("ROC curve"), theme.FIT),
    )

    def draw(step: int) -> Readout:
        cut = CUTS[step]
        counts = metrics.confusion(LABELS, cut <= SCORES)
        ranking.boxes(0, cut, 2, UNIT[1], color=theme.YOURS, alpha=0.2)
        ranking.segments(0, cut, 2, cut, color=theme.YOURS, width=3)
        ranking.classes(np.column_stack([1.5 - ILL, SCORES]), ILL, size=14)
        ranking.handle(1, cut, _("threshold"), lambda _x, y: {"step": int(np.sum(y <= SCORES))})

        cells = counts.tp, counts.fp, counts.fn, counts.tn
        matrix.texts(CELL_COLUMNS + 0.5, CELL_ROWS + 0.38, [str(count) for count in cells], size=28)

        walked = np.column_stack([FPR, TPR])[: step + 1]
        roc.line(*walked.T, color=theme.FIT, width=3)
        roc.points(0, 0, color=theme.FIT)
        roc.classes(walked[1:], ILL[:step], size=12)
        roc.handle(FPR[step], TPR[step], _("point on the curve"), _nearest_step)

        precision = counts.precision if step else None
        return Readout(
            _note(step),
            threshold=Number(_("threshold t"), cut, color=theme.YOURS),
            precision=Number(_("precision"), precision),
            recall=Number(_("recall = TPR"), counts.recall, color=theme.POSITIVE),
            fpr=Number(_("FPR"), counts.fpr, color=theme.NEGATIVE),
            f1=Number(_("F₁"), counts.f1),
            accuracy=Number(_("accuracy"), counts.accuracy),
        )

    return draw


def _matrix_panel(figure: Figure, span: tuple[float, float]) -> Pen:
    """The empty confusion matrix, laid out like the four corners of the panel of scores."""
    matrix = live.panel(
        figure,
        span,
        xlim=(0, 2),
        ylim=(0, 2),
        xticks=[0.5, 1.5],
        xticklabels=[_("ill"), _("healthy")],
        yticks=[0.5, 1.5],
        xlabel=_("true class"),
        ylabel=_("the prediction"),
    )
    matrix.axes.set_yticklabels([_("cleared"), _("flagged")], rotation=90, va="center")
    matrix.boxes([0, 1], [0, 1], [1, 2], [1, 2], color=theme.ERROR, edge=theme.GUIDE)
    matrix.boxes([0, 1], [1, 0], [1, 2], [2, 1], color=theme.PAPER, edge=theme.GUIDE)
    names = [_("TP"), _("FP"), _("FN"), _("TN")]
    matrix.texts(CELL_COLUMNS + 0.5, CELL_ROWS + 0.75, names, size=15)
    return matrix


def _nearest_step(fpr: float, tpr: float) -> dict[str, int]:
    return {"step": int(np.argmin(np.hypot(FPR - fpr, TPR - tpr)))}


def _note(step: int) -> str:
    if step == 0:
        return _("The threshold is above every score. Nobody is flagged, so precision is 0/0.")
    if step == len(SCORES):
        return _("Everybody is flagged: right about all the ill, and wrong about all the healthy.")
    if ILL[step - 1]:
        return _("The last patient flagged is ill: an FN became a TP, and the curve went up 1/6.")
    return _("The last patient flagged is healthy: a TN became an FP; the curve went right 1/4.")
