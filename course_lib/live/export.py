"""A picture as a file: one state as PNG, SVG or PDF, or many as a GIF."""

import io
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from matplotlib.backends.backend_agg import RendererAgg
from matplotlib.figure import Figure
from matplotlib.text import Text
from PIL import Image

from course_lib.live import theme
from course_lib.live.picture import Picture, State
from course_lib.live.readout import Readout

_GIF_DPI = 96
_CAPTION_INCHES = 0.8
_LAST_FRAME_MS = 2000
_OCTREE = Image.Quantize.FASTOCTREE


def still(picture: Picture, state: State, kind: str, dpi: float) -> bytes:
    """Both layers, with the read-out as their caption."""
    file = io.BytesIO()
    with picture.drawn(state) as (_moving, readout), _caption(picture.figure, readout, -0.02):
        picture.figure.savefig(file, format=kind, dpi=dpi, bbox_inches="tight")
    return file.getvalue()


def animation(picture: Picture, states: Sequence[State], per_second: float) -> bytes:
    """A GIF that loops through the states, and rests on the last."""
    file, frames = io.BytesIO(), _frames(picture, states)
    durations = [round(1000 / per_second, -1)] * (len(states) - 1) + [_LAST_FRAME_MS]
    next(frames).save(file, "gif", save_all=True, append_images=frames, duration=durations, loop=0)
    return file.getvalue()


def _frames(picture: Picture, states: Sequence[State]) -> Iterator[Image.Image]:
    """As on the screen, the background is drawn once, and only the moving layer for each state."""
    figure, strip = picture.figure, Figure((theme.SIZE[0], _CAPTION_INCHES), dpi=_GIF_DPI)
    with theme.applied(), _at_resolution(figure, _GIF_DPI):
        page, foot = (RendererAgg(*_pixels(part), _GIF_DPI) for part in (figure, strip))
        figure.draw(page)
        background = page.copy_from_bbox(figure.bbox)
        for state in states:
            page.restore_region(background)
            with picture.drawn(state) as (moving, readout), _caption(strip, readout, 0.95) as text:
                for artist in moving:
                    artist.draw(page)
                text.set_wrap(True)
                strip.draw(foot)
            pixels = bytes(page.buffer_rgba()) + bytes(foot.buffer_rgba())
            size = (int(page.width), int(page.height + foot.height))
            yield Image.frombytes("RGBA", size, pixels).convert("RGB").quantize(method=_OCTREE)


def _pixels(figure: Figure) -> tuple[int, int]:
    return round(figure.bbox.width), round(figure.bbox.height)


@contextmanager
def _caption(figure: Figure, readout: Readout, top: float) -> Iterator[Text]:
    numbers = ";   ".join(f"{n.label}: {n.text}" for n in readout.numbers.values())
    lines = f"{numbers}\n{readout.note}".strip()
    text = figure.text(
        0.5, top, lines, ha="center", va="top", size=11, linespacing=1.6, parse_math=False
    )
    try:
        yield text
    finally:
        text.remove()


@contextmanager
def _at_resolution(figure: Figure, dpi: float) -> Iterator[None]:
    usual, figure.dpi = figure.dpi, dpi
    try:
        yield
    finally:
        figure.dpi = usual
