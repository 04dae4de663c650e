"""Draw on one panel, in its data coordinates and the course's style. Sizes are in points."""

from collections.abc import Callable, Mapping, Sequence
from functools import cache
from typing import Any, Literal

import contourpy
import numpy as np
from matplotlib.axes import Axes
from matplotlib.markers import MarkerStyle
from matplotlib.path import Path
from numpy.typing import ArrayLike

from course_lib.checks import Array
from course_lib.live import theme
from course_lib.live.marks import POINTS_PER_INCH, Mark, lettering

Move = Callable[[float, float], Mapping[str, Any]]
Point = Sequence[float] | Array

_SQUARE = np.array([[0, 0], [1, 0], [1, 1], [0, 1]])


class Handle(Mark):
    """A ring that the reader can drag. `move` turns a position into values for the controls."""

    RADIUS = 9.0

    def __init__(self, axes: Axes, at: Array, name: str, move: Move) -> None:
        ring = _stamp(at[None], "o", 2 * self.RADIUS)
        super().__init__(
            axes, ring, edge=theme.YOURS, width=3, face=theme.YOURS, alpha=0.2, clip=False
        )
        self.panel, self.at, self.name, self.move = axes, at, name, move


class Pen:
    """Each method leaves one mark, above the earlier ones. `axes` is plain matplotlib."""

    def __init__(self, axes: Axes) -> None:
        self.axes = axes

    def line(
        self,
        x: ArrayLike,
        y: ArrayLike,
        *,
        color: str,
        width: float = 2.5,
        dashed: bool = False,
        alpha: float = 1,
    ) -> None:
        """Join the points (k,), or draw a line per row of (lines, k). NaN leaves a gap."""
        for_one = np.ndim(x) < 2 and np.ndim(y) < 2
        spots = self._on_page(x, y)
        path = Path(spots) if for_one else _join(spots)
        Mark(self.axes, path, edge=color, width=width, dashed=dashed, alpha=alpha)

    def segments(
        self,
        x0: ArrayLike,
        y0: ArrayLike,
        x1: ArrayLike,
        y1: ArrayLike,
        *,
        color: str,
        **style: Any,
    ) -> None:
        """A straight piece from each (x0, y0) to its (x1, y1), styled like a `line`."""
        ends = np.broadcast_arrays(*map(np.atleast_1d, (x0, x1, y0, y1)))
        self.line(np.stack(ends[:2], -1), np.stack(ends[2:], -1), color=color, **style)

    def boundary(self, w: Point, b: float, *, color: str, **style: Any) -> None:
        """The whole line w·x + b = 0, styled like a `line`; nothing if w is zero."""
        if np.any(w):
            self.line(*self._half_plane(w, b)[:2].T, color=color, **style)

    def boundaries(self, w: ArrayLike, b: ArrayLike, *, color: str, **style: Any) -> None:
        """A `boundary` for each of b (k,), with w (2,) or (k, 2), in one mark."""
        w, b = np.broadcast_to(w, (np.size(b), 2)), np.asarray(b)
        length = np.hypot(*w.T)
        real = length > 1e-9  # a w that has cancelled to zero keeps some rounding error
        normal, distance = w[real].T / length[real], -b[real] / length[real]
        reach = 4 * np.abs(self.axes.viewLim.extents).max()  # well beyond every corner
        foot, along = distance * normal, reach * normal[::-1] * [[-1], [1]]
        self.segments(*foot - along, *foot + along, color=color, **style)

    def half_plane(self, w: Point, b: float, *, color: str, alpha: float = 0.12) -> None:
        """Shade where w·x + b > 0."""
        if np.any(w):
            self.area(*self._half_plane(w, b).T, color=color, alpha=alpha)
        elif b > 0:
            self.boxes(*self.axes.viewLim.extents, color=color, alpha=alpha)

    def arrow(self, start: Point, end: Point, *, color: str, width: float = 2.5) -> None:
        """An arrow whose tip is exactly at `end`."""
        tail, tip = self._on_page(*np.transpose([start, end]))
        length = np.hypot(*(tip - tail))
        if length > 0:
            back = (tail - tip) / length * min(length, 6 + 2.5 * width)
            side = 0.4 * np.array([-back[1], back[0]])
            Mark(self.axes, Path([tail, tip + back]), edge=color, width=width)
            head = np.array([[tip, tip + back + side, tip + back - side]])
            Mark(self.axes, _join(head, closed=True), face=color)

    def points(
        self,
        x: ArrayLike,
        y: ArrayLike,
        *,
        color: str = theme.DATA,
        marker: str = "o",
        size: float = 9,
        hollow: bool = False,
    ) -> None:
        """A marker (a filled one of matplotlib's) at each point. For hundreds, use `cloud`."""
        spots = self._on_page(x, y).reshape(-1, 2)
        path = _stamp(spots[self._inside(spots)], marker, size)
        if hollow:
            Mark(self.axes, path, edge=color, width=2, clip=False)
        else:
            Mark(self.axes, path, edge=theme.PAPER, width=0.7, face=color, clip=False)

    def classes(self, X: ArrayLike, positive: ArrayLike, size: float = 11) -> None:
        """The rows of X (n, 2) in their class's colour and shape; `positive` (n,) is boolean."""
        X, positive = np.asarray(X), np.asarray(positive, dtype=bool)
        self.points(
            *X[~positive].T, color=theme.NEGATIVE, marker=theme.NEGATIVE_MARKER, size=0.85 * size
        )
        self.points(*X[positive].T, color=theme.POSITIVE, marker=theme.POSITIVE_MARKER, size=size)

    def cloud(
        self, x: ArrayLike, y: ArrayLike, *, color: str, size: float = 4, alpha: float = 0.6
    ) -> None:
        """Many small dots, cheaply: each is a very short stroke with round ends."""
        strokes = self._on_page(x, y).reshape(-1, 1, 2) + np.array([[0, 0], [0.05, 0]])
        Mark(self.axes, _join(strokes), edge=color, width=size, alpha=alpha)

    def area(
        self,
        x: ArrayLike,
        y: ArrayLike,
        *,
        color: str,
        alpha: float = 0.25,
        edge: str | None = None,
    ) -> None:
        """Fill the polygon with corners (k,), or one polygon per row of (polygons, k)."""
        corners = self._on_page(x, y)
        path = _join(corners if corners.ndim == 3 else corners[None], closed=True)
        Mark(self.axes, path, face=color, alpha=alpha, edge=edge, width=1.2)

    def between(
        self, x: ArrayLike, low: ArrayLike, high: ArrayLike, *, color: str, **style: Any
    ) -> None:
        """Fill between two curves over x (k,), styled like an `area`."""
        x, low, high = np.broadcast_arrays(x, low, high)
        self.area(np.r_[x, x[::-1]], np.r_[low, high[::-1]], color=color, **style)

    def boxes(
        self,
        x0: ArrayLike,
        y0: ArrayLike,
        x1: ArrayLike,
        y1: ArrayLike,
        *,
        color: str,
        **style: Any,
    ) -> None:
        """Rectangles (bars, cells, squares) from their opposite corners, styled like an `area`."""
        x0, y0, x1, y1 = np.broadcast_arrays(*map(np.atleast_1d, (x0, y0, x1, y1)))
        left, right = np.minimum(x0, x1), np.maximum(x0, x1)
        low, high = np.minimum(y0, y1), np.maximum(y0, y1)
        x, y = np.stack([left, right, right, left], -1), np.stack([low, low, high, high], -1)
        self.area(x, y, color=color, **style)

    def ellipses(
        self, centre: Point, A: ArrayLike, levels: ArrayLike, *, color: str, **style: Any
    ) -> None:
        """The curves (w − centre)ᵀA(w − centre) = level, for positive definite A (2, 2)."""
        angle = np.linspace(0, 2 * np.pi, 73)
        curvature, directions = np.linalg.eigh(np.asarray(A, dtype=float))
        x, y = directions / np.sqrt(curvature) @ [np.cos(angle), np.sin(angle)]
        radii = np.sqrt(np.reshape(levels, (-1, 1)))
        self.line(centre[0] + radii * x, centre[1] + radii * y, color=color, **style)

    def contour(
        self, x: Array, y: Array, z: Array, level: float, *, color: str, **style: Any
    ) -> None:
        """The curve z = level, for z (len(y), len(x)), styled like a `line`."""
        tracer = contourpy.contour_generator(x, y, z, line_type="ChunkCombinedNan")
        curve: Any = tracer.lines(level)[0][0]
        if curve is not None:
            self.line(*curve.T, color=color, **style)

    def bands(
        self, x: Array, y: Array, z: Array, cuts: Sequence[float], colors: Sequence[str]
    ) -> None:
        """A map of z (len(y), len(x)): one colour below the first cut, then one after each cut."""
        tracer = contourpy.contour_generator(x, y, z, fill_type="ChunkCombinedCode")
        for low, high, color in zip([-np.inf, *cuts], [*cuts, np.inf], colors, strict=True):
            band: Any = tracer.filled(low, high)
            (corners,), (codes,) = band
            if corners is not None:
                Mark(self.axes, Path(self._on_page(*corners.T), codes), face=color)

    def text(self, x: float, y: float, text: str, **style: Any) -> None:
        """One line of plain text at (x, y), styled like `texts`."""
        self.texts(x, y, [text], **style)

    def texts(
        self,
        x: ArrayLike,
        y: ArrayLike,
        texts: Sequence[str],
        *,
        color: str = theme.DATA,
        align: Literal["left", "center", "right"] = "center",
        offset: ArrayLike = (0, 0),
        size: float = theme.FONT_SIZE,
        backed: bool = False,
    ) -> None:
        """A line of text `offset` (2,) or (k, 2) points from each (x, y); `backed` by white."""
        spots = self._on_page(x, y).reshape(-1, 2)
        share = {"left": 0, "center": 0.5, "right": 1}[align]
        outlines, codes, boxes = [], [], []
        for text, spot, inside in zip(texts, spots + offset, self._inside(spots), strict=True):
            if inside and text.strip():
                vertices, strokes, width = lettering(text)
                origin = spot - (size * share * width, size * 0.36)
                outlines.append(origin + size * vertices)
                codes.append(strokes)
                if backed:
                    boxes.append(origin + size * (_SQUARE * (width + 0.2, 1.1) - (0.1, 0.2)))
        if boxes:
            backing = _join(np.array(boxes), closed=True)
            Mark(self.axes, backing, face=theme.PAPER, alpha=0.85, clip=False)
        if outlines:
            # Thin strokes need a darker shade than a line does to be read from afar.
            ink = color if color == theme.PAPER else theme.mix(color, "#000000", 0.25)
            path = Path(np.concatenate(outlines), np.concatenate(codes))
            Mark(self.axes, path, face=ink, clip=False)

    def handle(self, x: float, y: float, name: str, move: Move) -> None:
        """Something to drag. `name` is read aloud, and must be unique within the figure.

        `move(x, y)` gives the controls' values for a new position; the figure fits them to each
        control's range and step. A handle that would be off the panel waits at its edge.
        """
        Handle(self.axes, np.clip(self._on_page(x, y), *self._frame()), name, move)

    def _on_page(self, x: ArrayLike, y: ArrayLike) -> Array:
        data = np.empty((*np.broadcast(x, y).shape, 2))
        data[..., 0], data[..., 1] = x, y
        display = self.axes.transData.transform(data.reshape(-1, 2)).reshape(data.shape)
        return display * (POINTS_PER_INCH / self.axes.figure.dpi)

    def _frame(self) -> Array:
        return self.axes.bbox.get_points() * (POINTS_PER_INCH / self.axes.figure.dpi)

    def _inside(self, spots: Array) -> Array:
        low, high = self._frame()
        return np.all((spots >= low - 0.5) & (spots <= high + 0.5), axis=-1)

    def _half_plane(self, w: Point, b: float) -> Array:
        """Corners (4, 2) of a square that covers the panel's positive side; two are on the line."""
        low, high = self.axes.viewLim.get_points()
        middle, length = (low + high) / 2, np.hypot(*w)
        normal = np.asarray(w) / length
        distance = normal @ middle + b / length
        reach = np.hypot(*(high - low))
        foot = middle - np.clip(distance, -reach, reach) * normal
        along, across = reach * np.array([-normal[1], normal[0]]), 2 * reach * normal
        return foot + np.array([-along, along, along + across, across - along])


def _join(pieces: Array, closed: bool = False) -> Path:
    """One path from pieces (count, k, 2)."""
    if closed:
        pieces = np.concatenate([pieces, pieces[:, :1]], axis=1)
    codes = np.full(pieces.shape[:2], Path.LINETO)
    codes[:, :1] = Path.MOVETO
    if closed:
        codes[:, -1:] = Path.CLOSEPOLY
    return Path(pieces.reshape(-1, 2), codes.ravel())


def _stamp(spots: Array, marker: str, size: float) -> Path:
    """One path with a marker at each of the spots (count, 2)."""
    vertices, codes = _marker_outline(marker)
    return Path((spots[:, None] + size * vertices).reshape(-1, 2), np.tile(codes, len(spots)))


@cache
def _marker_outline(marker: str) -> tuple[Array, Array]:
    style = MarkerStyle(marker)
    outline = style.get_transform().transform_path(style.get_path())
    return np.asarray(outline.vertices), np.asarray(outline.codes)
