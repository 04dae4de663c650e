"""Choosing features before splitting finds a pattern in pure noise."""

from functools import cache

import numpy as np
from matplotlib.figure import Figure

from course_lib import live, pipeline, validation
from course_lib.checks import Array
from course_lib.i18n import _
from course_lib.live import Draw, LiveFigure, Number, Preset, Readout, theme

N, KEPT, SAMPLES = 50, 20, 20
OFFERED = (20, 50, 200, 1000, 5000)
POSITIVE = np.arange(N) >= N // 2


def leakage() -> LiveFigure:
    """Select the best 20 of many noise features, before splitting or inside each fold."""
    _scores()
    places = {_("before splitting"): "before", _("inside each fold"): "inside"}
    return LiveFigure(
        _leakage,
        {
            "m": live.stops(_("features m"), 20, {f"{m:,}": m for m in OFFERED}),
            "sample": live.slider(_("data set"), 0, 0, SAMPLES - 1),
            "where": live.choice(_("select"), "before", places),
        },
        title=_("Predicting labels from pure noise"),
        alt=_(
            "Left: which way each of fifty held-out rows is classified. Right: cross-validated "
            "accuracy against the number of noise features from which the best twenty are chosen."
        ),
        presets={
            "leaky": Preset(_("A discovery?"), m=5000),
            "honest": Preset(_("The honest score"), m=5000, where="inside"),
        },
    )


@cache
def _scores() -> dict[str, Array]:
    """Each row's score while it is held out (data sets, offers, n), by where we select."""
    splits = validation.stratified(POSITIVE)
    scores = {where: np.empty((SAMPLES, len(OFFERED), N)) for where in ("before", "inside")}
    for sample in range(SAMPLES):
        noise = np.random.default_rng(sample).normal(size=(N, OFFERED[-1]))
        for offer, m in enumerate(OFFERED):
            X = noise[:, :m]
            leaked = pipeline.select(X, POSITIVE, KEPT).transform(X)
            for where, table, fit in [
                ("before", leaked, pipeline.nearest_mean),
                ("inside", X, pipeline.selected(pipeline.nearest_mean, KEPT)),
            ]:
                for train, held in splits:
                    model = fit(table[train], POSITIVE[train])
                    scores[where][sample, offer, held] = model.scores(table[held])
    return scores


@cache
def _accuracies() -> dict[str, Array]:
    """The share of held-out rows that are right (data sets, offers), by where we select."""
    return {where: np.mean((s >= 0) == POSITIVE, axis=-1) for where, s in _scores().items()}


def _leakage(figure: Figure) -> Draw:
    rows = live.panel(
        figure,
        (0, 0.53),
        xlim=(-1, N + 2),
        ylim=(-48, 48),
        xlabel=_("row"),
        ylabel=_("squared distance: to A − to B"),
    )
    accuracies = live.panel(
        figure,
        (0.54, 1),
        xlim=(15, 6500),
        ylim=(15, 103),
        xscale="log",
        xticks=OFFERED,
        xticklabels=[f"{m:,}" for m in OFFERED],
        xlabel=_("features m, of which {count} are kept").format(count=KEPT),
        ylabel=_("5-fold accuracy (%)"),
    )
    live.legend(
        figure,
        *live.class_keys(_("class B"), _("class A"))[::-1],
        live.point_key(_("a data set"), theme.GUIDE),
        live.line_key(_("mean: before"), theme.RIVAL, width=3.5),
        live.line_key(_("mean: inside"), theme.FIT, width=3.5),
        live.line_key(_("truth"), theme.TRUTH, dashed=True),
    )
    rows.half_plane([0, 1], 0, color=theme.POSITIVE, alpha=0.08)
    rows.half_plane([0, -1], 0, color=theme.NEGATIVE)
    rows.text(0, 43, _("predicted B"), color=theme.POSITIVE, align="left")
    rows.text(N + 1, -43, _("predicted A"), color=theme.NEGATIVE, align="right")
    accuracies.line([10, 10_000], 50, color=theme.TRUTH, dashed=True)

    def draw(m: int, sample: int, where: str) -> Readout:
        at, colors = OFFERED.index(m), {"before": theme.RIVAL, "inside": theme.FIT}
        lead = 2 * _scores()[where][sample, at]  # the difference of the squared distances
        rows.classes(np.column_stack([np.arange(1, N + 1), lead]), POSITIVE)

        right = _accuracies()
        offers, shown = np.array(OFFERED[: at + 1]), 100 * right[where][:, : at + 1]
        spread = offers * np.geomspace(0.85, 1 / 0.85, SAMPLES)[:, None]
        accuracies.cloud(spread, shown, color=theme.GUIDE, size=5)
        for name in dict.fromkeys(["before", where]):
            means = 100 * right[name][:, : at + 1].mean(axis=0)
            accuracies.line(offers, means, color=colors[name], width=3.5)
            accuracies.points(offers, means, color=colors[name], size=11)
        accuracies.points(spread[sample, at], shown[sample, at], hollow=True, size=10)

        if m == KEPT:
            note = _("All {count} features are kept, so nothing is selected and nothing can leak.")
        elif where == "before":
            note = _(
                "The held-out rows' labels helped to choose the features that now predict them."
            )
        else:
            note = _("Each split chooses its own {count} features, from its training rows alone.")
        return Readout(
            note.format(count=KEPT),
            accuracy=Number(_("accuracy, this data set (ringed)"), right[where][sample, at], ".0%"),
            mean=Number(
                _("mean of {count} data sets").format(count=SAMPLES),
                right[where][:, at].mean(),
                ".0%",
                colors[where],
            ),
        )

    return draw
