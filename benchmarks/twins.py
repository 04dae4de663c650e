"""The same figures in other libraries, each written the quick way: build once, update the data.

`common` computes its fits at every step, in every library. The bqplot animations have all their
frames computed beforehand and fewer marks than the course's, so they are a hard baseline.
"""

from collections.abc import Callable, Sequence
from typing import Any

import ipywidgets as widgets
import numpy as np

from course_lib import bias_variance, live, mlp, perceptron
from course_lib.checks import Array
from course_lib.datasets import two_classes
from course_lib.figures.mlp import xor
from course_lib.figures.roc import threshold
from course_lib.live import theme

X, DEGREES, REFITS = bias_variance.GRID, np.arange(10), 20
PARTS = [bias_variance.expected(int(degree)) for degree in DEGREES]
CURVES = np.array([[part.bias2.mean(), part.variance.mean()] for part in PARTS]).T

Update = Callable[[int], None]


def refits(degree: int) -> Array:
    """Twenty fits (20, k), and their mean as a last row."""
    result = bias_variance.simulate(degree, repeats=REFITS)
    return np.vstack([result.fits, result.mean])


def with_slider(picture: Any, update: Update, last: int) -> Any:
    """The picture, under a slider that calls `update`."""
    slider = widgets.IntSlider(0, 0, last)
    slider.observe(lambda change: update(change.new), "value")
    update(0)
    return widgets.VBox([slider, picture])


def common_live() -> Any:
    """With no frames kept in the browser, so that every step asks the kernel."""

    def scene(page: Any) -> live.Draw:
        left = live.panel(page, (0, 0.5), xlim=(0, 1), ylim=(-2, 2))
        right = live.panel(page, (0.5, 1), xlim=(0, 9), ylim=(0, 0.6))
        right.line(DEGREES, CURVES, color=theme.BIAS)

        def draw(degree: int) -> None:
            lines = refits(degree)
            left.line(X, lines[:-1], color=theme.FIT, width=1, alpha=0.4)
            left.line(X, lines[-1], color=theme.BIAS)
            right.line([degree] * 2, [0, 0.6], color=theme.YOURS)

        return draw

    figure = live.LiveFigure(scene, {"degree": live.slider("degree", 0, 0, 9)})
    figure.screen.controls = []
    return figure


def common_ipympl() -> Any:
    """A canvas that is drawn again in the kernel, and sent as a difference of images."""
    import matplotlib.pyplot as plt

    plt.switch_backend("module://ipympl.backend_nbagg")
    with plt.ioff():
        page, (left, right) = plt.subplots(1, 2, figsize=theme.SIZE, dpi=90)
    lines = left.plot(X, refits(0).T, linewidth=1)
    left.set(xlim=(0, 1), ylim=(-2, 2))
    right.plot(DEGREES, CURVES.T)
    marker = right.axvline(0)

    def update(degree: int) -> None:
        for line, y in zip(lines, refits(degree), strict=True):
            line.set_ydata(y)
        marker.set_xdata([degree] * 2)
        page.canvas.draw_idle()

    return with_slider(page.canvas, update, 9)


def common_plotly() -> Any:
    """One trace holds all the fits, and one batch all the changes."""
    import plotly.graph_objects as go
    from plotly.subplots import make_subplots

    page = go.FigureWidget(make_subplots(1, 2), layout_width=900, layout_height=370)
    for x in (np.tile(np.append(X, np.nan), REFITS), X):
        page.add_scatter(x=x, mode="lines", row=1, col=1)
    page.add_scatter(x=[0, 0], y=[0, 0.6], mode="lines", row=1, col=2)
    for curve in CURVES:
        page.add_scatter(x=DEGREES, y=curve, mode="lines", row=1, col=2)
    page.update_layout(
        xaxis_range=(0, 1), yaxis_range=(-2, 2), xaxis2_range=(0, 9), showlegend=False
    )

    def update(degree: int) -> None:
        lines = refits(degree)
        with page.batch_update():
            page.data[0].y = np.column_stack([lines[:-1], np.full(REFITS, np.nan)]).ravel()
            page.data[1].y, page.data[2].x = lines[-1], [degree] * 2

    return with_slider(page, update, 9)


def bq_panel(xlim: Sequence[float], ylim: Sequence[float], marks: int = 1) -> Any:
    """A bqplot figure with fixed axes, and so many empty sets of lines."""
    import bqplot

    limits = {"x": xlim, "y": ylim}
    scales = {axis: bqplot.LinearScale(min=low, max=high) for axis, (low, high) in limits.items()}
    axes = [bqplot.Axis(scale=scales["x"]), bqplot.Axis(scale=scales["y"], orientation="vertical")]
    lines = [bqplot.Lines(scales=scales) for _mark in range(marks)]
    return bqplot.Figure(marks=lines, axes=axes, layout={"width": "450px", "height": "370px"})


def put(mark: Any, x: Any, y: Any) -> None:
    """Give a bqplot mark new data, in one message."""
    with mark.hold_sync():
        mark.x, mark.y = np.asarray(x, dtype=float), np.asarray(y, dtype=float)


def common_bqplot() -> Any:
    """One mark holds the fits and their mean."""
    left, right = bq_panel((0, 1), (-2, 2)), bq_panel((0, 9), (0, 0.6), 2)
    put(right.marks[0], DEGREES, CURVES)

    def update(degree: int) -> None:
        put(left.marks[0], X, refits(degree))
        put(right.marks[1], [degree] * 2, [0, 0.6])

    return with_slider(widgets.HBox([left, right]), update, 9)


def replay(xlim: Sequence[float], ylim: Sequence[float], frames: Sequence[Any]) -> Any:
    """A bqplot animation of one mark, from its (x, y) at each step."""
    page = bq_panel(xlim, ylim)
    return with_slider(page, lambda step: put(page.marks[0], *frames[step]), len(frames) - 1)


def perceptron_bqplot() -> Any:
    """The boundary after each update."""
    fit, x = perceptron.fit(*two_classes.twenty(), 0.5, start=(0, 2, 0)), np.array([-4, 4])
    weights = zip(fit.coefs, fit.intercepts, strict=True)
    return replay((-4, 4), (-4, 4), [(x, -(w[0] * x + b) / (w[1] or 1e-9)) for w, b in weights])


def roc_bqplot() -> Any:
    """The staircase so far."""
    fpr, tpr = threshold.FPR, threshold.TPR
    return replay((0, 1), (0, 1), [(fpr[:k], tpr[:k]) for k in range(2, len(fpr) + 1)])


def xor_bqplot() -> Any:
    """The loss so far."""
    loss = mlp.descend(mlp.initial([2, 4, 2]), xor.X, xor.LABELS, 1, 200).loss
    return replay((0, 200), (0, 1), [(np.arange(k), loss[:k]) for k in range(2, len(loss) + 1)])


def degree_bqplot() -> Any:
    """The fits of each degree."""
    return replay((0, 1), (-2, 2), [(X, refits(int(degree))) for degree in DEGREES])
