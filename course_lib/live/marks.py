"""The light artist that a pen leaves, and the outlines of its text.

A matplotlib line, patch or text takes far longer to build and draw than its path does, and a
moving layer builds dozens a frame. A mark is the path alone; any matplotlib renderer draws it.
"""

import re
from functools import lru_cache

import numpy as np
from matplotlib.artist import Artist
from matplotlib.axes import Axes
from matplotlib.backend_bases import RendererBase
from matplotlib.colors import to_rgba
from matplotlib.font_manager import FontProperties
from matplotlib.path import Path
from matplotlib.textpath import TextToPath
from matplotlib.transforms import Affine2D

from course_lib.checks import Array
from course_lib.live import theme

POINTS_PER_INCH = 72

_typesetter = TextToPath()
_CHARACTER = re.compile(".[\u0300-\u036f]*")  # with its accents, as in x̄ and ŵ


class Mark(Artist):
    """A path, stroked or filled or both. Its coordinates are points from the page's corner."""

    zorder = 3

    def __init__(
        self,
        axes: Axes,
        path: Path,
        *,
        edge: str | None = None,
        width: float = 0,
        dashed: bool = False,
        face: str | None = None,
        alpha: float = 1,
        clip: bool = True,
    ) -> None:
        super().__init__()
        self._outline = Path(np.asarray(path.vertices).round(2), path.codes)
        self._outline.should_simplify = path.codes is None  # simplifying would drop small dots
        self._edge, self._width, self._dashed = edge, width if edge else 0, dashed
        # Where there is a face, alpha is the face's alone, so that the outline stays crisp.
        self._face = to_rgba(face, alpha) if face else None
        self._edge_alpha = 1 if face else alpha
        self._clip_to = axes.bbox if clip else None
        page = axes.get_figure(root=True)
        assert page is not None
        # The size is read now: while a figure is saved, it reports the size that it is cropped to.
        self._page, self._size = page, page.get_size_inches() * POINTS_PER_INCH
        self.set_clip_on(False)
        self.set_in_layout(False)
        axes.add_artist(self)

    def set_clip_path(self, path: object, transform: object = None) -> None:
        """Decline the panel's outline, which is slow to set up: a mark clips to its box."""

    def draw(self, renderer: RendererBase) -> None:
        width, height = self._size
        to_display = self._page.transFigure.get_matrix() @ np.diag([1 / width, 1 / height, 1])
        context = renderer.new_gc()
        context.set_linewidth(self._width)
        context.set_capstyle("butt" if self._dashed else "round")
        context.set_snap(False)
        context.set_clip_rectangle(self._clip_to)
        if self._edge:
            context.set_foreground(to_rgba(self._edge, self._edge_alpha), isRGBA=True)
        if self._dashed:
            context.set_dashes(0, [2 * self._width + 2, self._width + 2])
        renderer.draw_path(context, self._outline, Affine2D(to_display), self._face)
        context.restore()


def lettering(text: str) -> tuple[Array, Array, float]:
    """A line of text at size 1: its outline's vertices and codes, and its width."""
    return _line(text, tuple(theme.fonts()))


@lru_cache(maxsize=4096)
def _line(text: str, fonts: tuple[str, ...]) -> tuple[Array, Array, float]:
    glyphs = (_glyph(character, fonts) for character in _CHARACTER.findall(text))
    outlines, codes, advances = zip(*glyphs, strict=True)
    starts = np.cumsum([0, *advances])
    placed = [np.add(outline, (x, 0)) for outline, x in zip(outlines, starts, strict=False)]
    return np.concatenate(placed), np.concatenate(codes), starts[-1]


@lru_cache(maxsize=4096)
def _glyph(character: str, fonts: tuple[str, ...]) -> tuple[Array, Array, float]:
    scale = _typesetter.FONT_SCALE
    font = FontProperties(family=list(fonts), size=scale)
    vertices, codes = _typesetter.get_text_path(font, character)
    # A glyph's own box leaves out its side bearings; the gap between two bars does not.
    with_it, without = (
        _typesetter.get_text_width_height_descent(text, font, ismath=False)[0]
        for text in (f"|{character}|", "||")
    )
    outline = np.reshape(vertices, (-1, 2)) / scale
    return outline, np.array(codes, dtype=Path.code_type), (with_it - without) / scale
