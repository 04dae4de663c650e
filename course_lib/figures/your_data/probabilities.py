"""A threshold on held-out probabilities, and its point on the ROC curve."""

from functools import partial
from typing import NamedTuple

import numpy as np
from matplotlib.figure import Figure
from matplotlib.ticker import FuncFormatter

from course_lib import live, metrics
from course_lib.checks import Array
from course_lib.figures.roc.shared import roc_panel
from course_lib.i18n import _
from course_lib.live import Draw, LiveFigure, Number, Preset, Readout, theme
from course_lib.own_data import analysis
from course_lib.own_data.analysis import Classification

# Finer towards the ends, where all the probabilities lie if one class is rare.
_TAIL = np.array([0, 1e-5, 2e-5, 5e-5, 1e-4, 2e-4, 5e-4, 0.001, 0.002, 0.005])
CUTS = np.r_[_TAIL, np.arange(1, 100) / 100, 1 - _TAIL[::-1]].round(5)
MOST_CORNERS = 1000
_EDGES = np.linspace(0, 1, 21)


class _Sweep(NamedTuple):
    """All that the threshold does not change."""

    tp: Array  # at each of CUTS
    fp: Array
    curve: Array  # (2, at most MOST_CORNERS): the FPR and TPR to draw
    corners: int  # of the whole curve
    shares: Array  # (2, bins): of the positives, then of the negatives


def threshold(result: Classification | None = None) -> LiveFigure:
    """Drag the threshold through the held-out probabilities of the two classes."""
    result = result or analysis.classify(analysis.example("classes"))
    sweep = _sweep(result.choice.y, result.held_out)
    found = CUTS[sweep.tp >= 0.95 * sweep.tp[0]].max()
    calm = CUTS[sweep.fp <= 0.05 * sweep.fp[0]].min(initial=1)
    stops = {np.format_float_positional(cut, min_digits=2): cut for cut in CUTS.tolist()}
    return LiveFigure(
        partial(_threshold, result, sweep),
        {"cut": live.stops(_("threshold t"), 0.5, stops)},
        title=_("Choose a threshold, on rows that the model had not seen"),
        alt=_(
            "Left: histograms of the held-out probabilities, the positives' above and the "
            "negatives' below, cut by a threshold to drag. Right: its point on the ROC curve."
        ),
        presets={
            "found": Preset(_("Miss few positives"), cut=float(found)),
            "calm": Preset(_("Raise few false alarms"), cut=float(calm)),
        },
    )


def _sweep(y: Array, probabilities: Array) -> _Sweep:
    tp, fp, thresholds = metrics.sweep(y, probabilities)
    at = np.searchsorted(-thresholds, -CUTS, side="right") - 1
    fpr, tpr = fp / fp[-1], tp / tp[-1]
    kept = np.arange(len(tp))
    if len(kept) > MOST_CORNERS:  # evenly along the curve, so that a rare class keeps its steps
        kept = np.unique(np.searchsorted(fpr + tpr, np.linspace(0, 2, MOST_CORNERS)))
    shares = [np.histogram(probabilities[rows], _EDGES)[0] / rows.sum() for rows in (y, ~y)]
    return _Sweep(tp[at], fp[at], np.array([fpr, tpr])[:, kept], len(tp), np.array(shares))


def _threshold(result: Classification, sweep: _Sweep, figure: Figure) -> Draw:
    top, (positives, negatives) = 1.1 * sweep.shares.max(), (int(sweep.tp[0]), int(sweep.fp[0]))
    bars = live.panel(
        figure,
        (0.01, 0.6),
        xlim=(-0.02, 1.02),
        ylim=(-top, top),
        xlabel=_("held-out probability of the positive class"),
        ylabel=_("share of its class"),
    )
    bars.axes.yaxis.set_major_formatter(FuncFormatter(lambda share, _k: f"{abs(share):.0%}"))
    bars.axes.locator_params(axis="y", steps=[1, 2, 5, 10])
    for shares, color in zip(
        sweep.shares * [[1], [-1]], (theme.POSITIVE, theme.NEGATIVE), strict=True
    ):
        bars.boxes(_EDGES[:-1] + 0.002, 0, _EDGES[1:] - 0.002, shares, color=color, alpha=1)
    roc = roc_panel(figure, (0.6, 1), equal=True)
    roc.line([0, 1], [0, 1], color=theme.RIVAL, width=1.5, dashed=True)
    roc.line(*sweep.curve, color=theme.FIT)
    if sweep.curve.shape[1] < sweep.corners:
        thinned = _("{drawn:,} of {corners:,} points drawn")
        label = thinned.format(drawn=sweep.curve.shape[1], corners=sweep.corners)
        roc.text(1.04, 0.02, label, color=theme.GUIDE, align="right", size=10)
    live.legend(
        figure,
        live.area_key(_("positives (up)"), theme.POSITIVE, alpha=1),
        live.area_key(_("negatives (down)"), theme.NEGATIVE, alpha=1),
        live.area_key(_("flagged"), theme.YOURS),
        live.line_key(_("ROC curve"), theme.FIT),
        live.line_key(_("baseline"), theme.RIVAL, dashed=True, width=1.5),
    )

    def draw(cut: float) -> Readout:
        k = np.abs(CUTS - cut).argmin()
        tp, fp = int(sweep.tp[k]), int(sweep.fp[k])
        counts = metrics.Confusion(tp, fp, positives - tp, negatives - fp)
        bars.boxes(cut, -top, 1.02, top, color=theme.YOURS, alpha=0.15)
        bars.segments(cut, -top, cut, top, color=theme.YOURS, width=3)
        bars.handle(cut, 0, _("threshold"), _nearest_cut)
        roc.points(counts.fpr, counts.recall, color=theme.YOURS, size=13)
        note = _("Found (TP): {tp:,}. Missed (FN): {fn:,}. False alarms (FP): {fp:,}. TN: {tn:,}.")
        if tp + fp == 0:
            note = _("The threshold is above every score. Nobody is flagged, so precision is 0/0.")
        return Readout(
            note.format(**vars(counts)),
            precision=Number(_("precision"), counts.precision if tp + fp else None, ".3f"),
            recall=Number(_("recall = TPR"), counts.recall, ".3f", theme.POSITIVE),
            fpr=Number(_("FPR"), counts.fpr, ".3f", theme.NEGATIVE),
            accuracy=Number(_("accuracy"), counts.accuracy, ".3f"),
            baseline=Number(_("baseline's accuracy"), result.baseline.accuracy, ".3f"),
            auc=Number(_("AUC"), result.marks.auc, ".3f", theme.FIT),
        )

    return draw


def _nearest_cut(x: float, _y: float) -> dict[str, float]:
    return {"cut": float(CUTS[np.abs(CUTS - x).argmin()])}
