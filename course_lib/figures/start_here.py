"""Chapter 0: a first figure, on the commonest slip in numpy."""

import numpy as np
from matplotlib.figure import Figure

from course_lib import live
from course_lib.i18n import _
from course_lib.live import Draw, LiveFigure, Number, Preset, Readout, theme
from course_lib.live.readout import typeset

X, Y = np.array([1.0, 2.0, 3.0, 4.0]), np.array([2.0, 4.0, 6.0, 8.0])
PLACES = np.arange(4)


def broadcasting() -> LiveFigure:
    """Turn a line, and see what y − ŷ holds when y has the right shape and when it has not."""
    shapes = {"(4,)": False, "(4, 1)": True}
    return LiveFigure(
        _broadcasting,
        {
            "slope": live.slider(_("slope"), 1, -1, 3, 0.2),
            "column": live.choice(_("shape of y"), False, shapes),
        },
        title=_("What does y − ŷ hold?"),
        alt=_(
            "Left: four points, and a line to turn about their middle. Right: the entries of "
            "y − ŷ, which are a row of four or, when y is a column, a table of sixteen."
        ),
        presets={
            "perfect": Preset(_("A perfect line"), slope=2),
            "trap": Preset(_("The same line, y a column"), slope=2, column=True),
            "flat": Preset(_("What the slip rewards"), slope=0, column=True),
        },
    )


def _broadcasting(figure: Figure) -> Draw:
    data = live.panel(
        figure,
        (0, 0.48),
        xlim=(0.5, 4.5),
        ylim=(0, 10),
        xticks=X,
        xlabel=_("feature x"),
        ylabel=_("target y"),
    )
    table = live.panel(figure, (0.52, 1), xlim=(-1.8, 3.7), ylim=(3.6, -1.7), bare=True)
    live.legend(
        figure,
        live.point_key(_("targets y")),
        live.point_key(_("your predictions ŷ"), theme.YOURS, "D"),
        live.line_key(_("a target minus its own prediction"), theme.ERROR),
        live.area_key(_("minus another's"), theme.GUIDE),
    )
    table.text(-1, -0.9, "ŷ", color=theme.YOURS, size=16)

    def draw(slope: float, column: bool) -> Readout:
        predicted = Y.mean() + slope * (X - X.mean())
        difference = (Y[:, None] if column else Y) - predicted
        data.segments(X, Y, X, predicted, color=theme.ERROR)
        data.boundary((slope, -1), Y.mean() - slope * X.mean(), color=theme.YOURS, width=3)
        data.points(X, predicted, color=theme.YOURS, marker="D", size=10)
        data.points(X, Y)
        data.handle(X[-1], predicted[-1], _("end of the line"), _turn)

        across, down = np.meshgrid(PLACES, PLACES if column else [1.5])
        own = (across == down) | (not column)
        for cells, color in ((own, theme.ERROR), (~own, theme.GUIDE)):
            x, y = across[cells], down[cells]
            table.boxes(x - 0.47, y - 0.46, x + 0.47, y + 0.46, color=color)
        table.texts(across.ravel(), down.ravel(), _written(difference.ravel()), size=16)
        table.texts(PLACES, -0.9, _written(predicted), color=theme.YOURS, size=16)
        if column:
            table.texts(-1, PLACES, [f"y = {target:g}" for target in Y], size=16)
            note = _("No error, no warning: every target is compared with every prediction.")
        else:
            table.texts(PLACES, 0.2, _written(Y), size=16)
            table.texts(-1, [0.2, 1.5], ["y", "y − ŷ"], size=16)
            note = _("Four targets, four predictions, four misses. Drag the orange ring.")
        return Readout(
            note,
            shape=Number(_("shape of y − ŷ"), str(difference.shape)),
            computed=Number(_("mean of its squares"), np.mean(difference**2)),
            true=Number(
                _("true mean squared miss"), np.mean((Y - predicted) ** 2), color=theme.ERROR
            ),
        )

    return draw


def _turn(_x: float, y: float) -> dict[str, float]:
    return {"slope": (y - Y.mean()) / (X[-1] - X.mean())}


def _written(values: np.ndarray) -> list[str]:
    return [typeset(value, ".1f") for value in values]


FIGURES = [broadcasting]
