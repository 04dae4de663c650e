"""Three ways to hold rows out, and how much their verdict depends on the shuffle."""

from functools import cache
from itertools import product

import numpy as np
from matplotlib.figure import Figure

from course_lib import live, ols, validation
from course_lib.checks import Array
from course_lib.figures.validation import wave
from course_lib.figures.validation.wave import CURVE, DEGREES, powers
from course_lib.i18n import _
from course_lib.live import Draw, LiveFigure, Number, Preset, Readout, Timeline, theme

N, SHUFFLES = 30, 20
INPUTS, TARGETS = wave.sample(N, seed=1)
LOWEST, HIGHEST = 0.006, 1.0  # the scores on show; the tally stands above them


def reshuffle() -> LiveFigure:
    """Choose a degree by hold-out, 5-fold or leave-one-out, and shuffle the rows again."""
    methods = {_("hold-out"): "holdout", _("5-fold"): "folds", _("leave-one-out"): "each"}
    _winner("each", 0)
    for method, shuffle in product(["holdout", "folds"], range(SHUFFLES)):
        _winner(method, shuffle)  # now, so that no click waits for a thousand fits
    last = SHUFFLES - 1
    return LiveFigure(
        _reshuffle,
        {
            "method": live.choice(_("method"), "holdout", methods),
            "shuffle": live.slider(_("reshuffles"), 0, 0, last),
        },
        title=_("Same data, another shuffle"),
        alt=_(
            "Left: which of thirty rows each split holds out. Middle: the winning degree's fits "
            "and their misses on those rows. Right: each degree's validation error, and its wins."
        ),
        presets={
            "holdout": Preset(_("Twenty hold-outs"), shuffle=last),
            "folds": Preset(_("Five folds are steadier"), method="folds", shuffle=last),
            "each": Preset(_("Nothing left to shuffle"), method="each", shuffle=last),
        },
        timeline=Timeline("shuffle", per_second=1.5),
    )


def _splits(method: str, shuffle: int) -> list[validation.Split]:
    if method == "holdout":
        return validation.holdout(N, seed=shuffle)
    return validation.k_fold(N, 5, shuffle) if method == "folds" else validation.k_fold(N, N, None)


@cache
def _scores(method: str) -> Array:
    """The validation MSE (shuffles, degrees)."""
    tables = [powers(INPUTS, degree) for degree in DEGREES.tolist()]
    if method == "each":
        scores = [np.mean(validation.leave_one_out(X, TARGETS) ** 2) for X in tables]
        return np.tile(scores, (SHUFFLES, 1))
    return np.array(
        [
            [
                validation.cross_validate(ols.fit, X, TARGETS, each, validation.squared_error).mean
                for X in tables
            ]
            for each in (_splits(method, shuffle) for shuffle in range(SHUFFLES))
        ]
    )


@cache
def _winner(method: str, shuffle: int) -> tuple[Array, Array, Array, Array]:
    """The winning degree's curves (splits, k); and the held-out rows, their splits and guesses."""
    degree, splits = DEGREES[_scores(method)[shuffle].argmin()], _splits(method, shuffle)
    X = powers(np.r_[INPUTS, CURVE], degree)
    fits = np.array([ols.fit(X[train], TARGETS[train]).predict(X) for train, _held in splits])
    rows = np.concatenate([held for _train, held in splits])
    split = np.repeat(np.arange(len(splits)), [len(held) for _train, held in splits])
    # Thirty nearly equal curves are one band, which half of the points draw as well.
    return fits[:, N :: 2 if method == "each" else 1], rows, split, fits[split, rows]


def _reshuffle(figure: Figure) -> Draw:
    folds = live.panel(
        figure,
        (-0.04, 0.25),
        title=_("who is held out"),
        xlim=(0.5, N + 0.5),
        ylim=(1, 0),
        xticks=[1, 10, 20, 30],
        yticks=[],
        xlabel=_("row, in order of x"),
        ylabel=_("one band per split"),
    )
    fits = wave.panel(figure, (0.24, 0.6), title=_("the winning degree"))
    errors = live.panel(
        figure,
        (0.61, 1),
        title=_("wins so far"),
        xlim=(0.4, 9.6),
        ylim=(LOWEST, 1.8 * HIGHEST),
        yscale="log",
        xticks=DEGREES,
        yticks=[0.01, 0.03, 0.1, 0.3, 1],
        yticklabels=["0.01", "0.03", "0.1", "0.3", "1"],
        xlabel=_("degree"),
        ylabel=_("validation MSE"),
    )
    live.legend(
        figure,
        live.area_key(_("training"), theme.FIT),
        live.area_key(_("held out"), theme.ERROR, alpha=1),
        live.line_key(_("a split's fit"), theme.FIT),
        live.line_key(_("this shuffle"), theme.ERROR, width=3.5),
        live.line_key(_("earlier ones"), theme.GUIDE, width=1.2),
        live.point_key(_("winner"), theme.ERROR, "*"),
    )
    folds.boxes(0.5, 0, N + 0.5, 1, color=theme.FIT)
    folds.segments(np.arange(1.5, N), 0, np.arange(1.5, N), 1, color=theme.PAPER, width=0.7)

    def draw(method: str, shuffle: int) -> Readout:
        curves, rows, split, guesses = _winner(method, 0 if method == "each" else shuffle)
        count = len(curves)
        top, bottom = split / count, (split + 1) / count
        folds.boxes(rows + 0.55, top, rows + 1.45, bottom, color=theme.ERROR, alpha=1)
        if method == "folds":
            folds.line([0, N + 1], np.arange(1, count)[:, None] / count, color=theme.PAPER)

        along = CURVE[:: 2 if method == "each" else 1]
        fits.line(along, curves, color=theme.FIT, width=2.5 if count == 1 else 1)
        fits.segments(INPUTS[rows], TARGETS[rows], INPUTS[rows], guesses, color=theme.ERROR)
        if method == "holdout":
            fits.cloud(INPUTS, TARGETS, color=theme.tint(theme.FIT, 0.5), size=7, alpha=1)
        fits.cloud(INPUTS[rows], TARGETS[rows], color=theme.ERROR, size=7, alpha=1)

        scores = _scores(method)[: shuffle + 1]
        wins, best = np.bincount(scores.argmin(axis=1), minlength=len(DEGREES)), scores[-1].argmin()
        errors.line(DEGREES, scores, color=theme.GUIDE, width=1, alpha=0.6)
        errors.line(DEGREES, scores[-1], color=theme.ERROR, width=3.5)
        errors.points(DEGREES[best], scores[-1, best], color=theme.ERROR, marker="*", size=22)
        errors.boxes(0.42, HIGHEST, 10, 2 * HIGHEST, color=theme.tint(theme.GUIDE, 0.15), alpha=1)
        errors.texts(DEGREES, 1.34 * HIGHEST, [str(won) if won else "" for won in wins])

        notes = {
            "holdout": _("One fit to 24 rows, judged on the other 6."),
            "folds": _("Five fits to 24 rows each. Every row is a judge once."),
            "each": _("Thirty fits to 29 rows each. Every shuffle gives the same thirty splits."),
        }
        return Readout(
            notes[method],
            winner=Number(_("winning degree"), int(DEGREES[best]), "d"),
            score=Number(_("its validation MSE"), scores[-1, best], ".3f", theme.ERROR),
            winners=Number(_("different winners so far"), np.count_nonzero(wins), "d"),
        )

    return draw
