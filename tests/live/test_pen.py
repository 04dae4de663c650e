"""The pen's marks land where matplotlib's own transform puts their coordinates."""

import numpy as np
import pytest
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.figure import Figure
from PIL import Image

from course_lib import live

RED = "#FF0000"
GRID = np.linspace(0, 10, 21)
SUM = GRID + GRID[:, None]

# Each drawing, a point that it must ink, and one that it must not.
DRAWINGS = {
    "line": (lambda p: p.line([1, 9], [1, 9], color=RED), (5, 5), (5, 6)),
    "lines": (lambda p: p.line([1, 9], [[2, 2], [8, 8]], color=RED), (5, 8), (5, 5)),
    "segments": (lambda p: p.segments([2, 4], 1, [2, 4], 9, color=RED), (4, 5), (3, 5)),
    "boundary": (lambda p: p.boundary((1, 2), -12, color=RED), (2, 5), (5, 2)),
    "parallels": (lambda p: p.boundaries((1, 2), [-6, -12], color=RED), (2, 5), (2, 3.5)),
    "one w is 0": (lambda p: p.boundaries([[0, 0], [1, -1]], [1, 0], color=RED), (9, 9), (5, 6)),
    "half plane": (lambda p: p.half_plane((1, 2), -12, color=RED, alpha=1), (9.9, 9.9), (2, 4)),
    "far half plane": (lambda p: p.half_plane((1, 0), 1e9, color=RED, alpha=1), (5, 5), (-0.3, 5)),
    "arrow": (lambda p: p.arrow((1, 5), (6, 5), color=RED), (5.9, 5), (6.1, 5)),
    "points": (lambda p: p.points([3, 10.1], [4, 4], color=RED), (3, 4), (10.1, 4)),
    "cloud": (lambda p: p.cloud(np.repeat(GRID, 9), 5, color=RED, alpha=1), (3, 5), (3.25, 5)),
    "between": (lambda p: p.between(GRID, 2, GRID, color=RED, alpha=1), (8, 5), (4, 5)),
    "overlap": (lambda p: p.boxes([1, 6], 1, [5, 3], 4, color=RED, alpha=1), (4, 2), (7, 2)),
    "ellipse": (lambda p: p.ellipses((5, 5), [[2, 1], [1, 2]], 8, color=RED), (7, 3), (7, 7)),
    "contour": (lambda p: p.contour(GRID, GRID, SUM, 7.2, color=RED), (3, 4.2), (3, 5)),
    "bands": (lambda p: p.bands(GRID, GRID, SUM, [5, 30], ["w", RED, "w"]), (4, 4), (2, 2)),
}


@pytest.mark.parametrize("dpi", [72, 150])
@pytest.mark.parametrize("name", DRAWINGS)
def test_marks_are_in_place(name, dpi):
    draw, inked, blank = DRAWINGS[name]
    canvas = FigureCanvasAgg(Figure((10, 4), dpi=dpi))
    pen = live.panel(canvas.figure, xlim=(0, 10), ylim=(0, 10))
    draw(pen)
    canvas.draw()
    pixels = np.asarray(canvas.buffer_rgba())[::-1]

    def is_red(point):
        x, y = pen.axes.transData.transform(point).astype(int)
        return pixels[y, x, 0] > 200 and pixels[y, x, 1] < 100

    assert is_red(inked) and not is_red(blank)


def test_an_accent_takes_no_room_of_its_own():
    from course_lib.live.marks import lettering

    assert lettering("x̄ = 5")[2] == pytest.approx(lettering("x = 5")[2], abs=0.02)


def test_a_saved_mark_lies_where_matplotlib_puts_the_same_point(tmp_path):
    def scene(page):
        pen = live.panel(page, xlim=(0, 10), ylim=(0, 10), equal=True)
        pen.axes.plot(8, 9, "s", color="#ff0000", markersize=20)
        return lambda: pen.points(8, 9, color="#0000ff", marker="s")

    live.LiveFigure(scene, {}).save(tmp_path / "still.png")
    pixels = np.array(Image.open(tmp_path / "still.png").convert("RGB"))
    red, blue = (np.argwhere((pixels == c).all(axis=-1)) for c in ([255, 0, 0], [0, 0, 255]))
    assert blue.mean(axis=0) == pytest.approx(red.mean(axis=0), abs=1.5)
