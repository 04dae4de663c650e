"""A scene on a matplotlib figure: one still background, and a fresh moving layer per state."""

import io
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

import numpy as np
from matplotlib.artist import Artist
from matplotlib.backends.backend_svg import RendererSVG
from matplotlib.figure import Figure

from course_lib.live import theme
from course_lib.live.marks import POINTS_PER_INCH, Mark
from course_lib.live.pen import Handle
from course_lib.live.readout import Readout

State = Mapping[str, Any]
Draw = Callable[..., Readout | None]
Scene = Callable[[Figure], Draw]

_NO_METADATA = dict.fromkeys(["Creator", "Date", "Format", "Type"])
_ABOVE_THE_BACKGROUND = 100


@dataclass(frozen=True)
class Frame:
    """All that moves, for one state."""

    layer: str  # SVG elements, in points from the page's top left corner
    readout: Readout
    handles: dict[str, Handle]


class Picture:
    """Whatever the scene draws is the background; whatever its `draw` adds lasts for one frame.

    Nothing is carried from frame to frame, so the picture is a function of the state alone.
    """

    def __init__(self, scene: Scene) -> None:
        self.size = np.array(theme.SIZE) * POINTS_PER_INCH
        with theme.applied():
            self.figure = Figure(figsize=theme.SIZE, dpi=POINTS_PER_INCH)
            self._draw = scene(self.figure)
            background = io.StringIO()
            self.figure.savefig(background, format="svg", metadata=_NO_METADATA)
        self.background = background.getvalue()
        for axes in self.figure.axes:
            axes.set_autoscale_on(False)
        with theme.applied():
            self._forget()
        self._still = set(self._artists())

    def frame(self, state: State) -> Frame:
        """Draw the moving layer."""
        svg = io.StringIO()
        with self.drawn(state) as (moving, readout):
            renderer = RendererSVG(self.size[0], self.size[1], svg, metadata=_NO_METADATA)
            for artist in moving:
                artist.draw(renderer)
            renderer.finalize()
        # The header holds a style rule that would apply to the whole web page.
        layer = svg.getvalue().partition("</defs>")[2].rpartition("</svg>")[0]
        return Frame(layer, readout, {a.name: a for a in moving if isinstance(a, Handle)})

    @contextmanager
    def drawn(self, state: State) -> Iterator[tuple[list[Artist], Readout]]:
        """Within the block, the figure holds the moving artists too."""
        with theme.applied():
            try:
                readout = self._draw(**state) or Readout()
                moving = sorted(self._moving(), key=Artist.get_zorder)
                for artist in moving:
                    artist.zorder += _ABOVE_THE_BACKGROUND
                yield moving, readout
            finally:
                self._wipe()

    def _wipe(self) -> None:
        for artist in (moving := self._moving()):
            artist.remove()
        if not all(isinstance(artist, Mark) for artist in moving):  # plain matplotlib keeps notes
            self._forget()

    def _forget(self) -> None:
        for axes in self.figure.axes:
            axes.containers.clear()
            axes.set_prop_cycle(None)

    def _artists(self) -> list[Artist]:
        return [artist for axes in self.figure.axes for artist in axes.get_children()]

    def _moving(self) -> list[Artist]:
        return [artist for artist in self._artists() if artist not in self._still]
