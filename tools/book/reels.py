"""Record a figure's frames for a browser that has no Python, within a budget of bytes.

A *reel* is a run of the main slider with the other controls held still. At each of its *stops* it
has one frame, or every step of the animation if the timeline is not itself the main slider.
"""

import gzip
import json
import re
from math import ceil
from typing import Any

from course_lib.live import LiveFigure
from course_lib.live.picture import State
from course_lib.live.screen import message
from tools.book import sliders

_FIRST_TRY = 6  # stops in a reel
_ELEMENT = re.compile(r"(?=<path|<use|<g )")


def starts(figure: LiveFigure) -> list[State]:
    """The state on show, and then each preset's."""
    states = [figure.state]
    for name in figure.presets:
        figure.apply(name)
        states.append(figure.state)
    figure.set(**states[0])
    return list(states)


def record(figure: LiveFigure, budget: int) -> bytes:
    """The gzipped JSON that book.js reads, thinned no further than the budget demands."""
    recorder = _Recorder(figure)
    coarsest = recorder.length
    stride = ceil(coarsest / _FIRST_TRY)
    # Drawing is the cost, so come from the coarse side: size grows no faster than 1 / stride.
    while len(packed := recorder.pack(stride)) > budget:
        if stride >= coarsest:
            raise ValueError(
                f"The figure {figure.title!r} needs {len(packed):,} bytes even with only its "
                f"presets and the ends of its main slider, and may have {budget:,}."
            )
        stride = min(2 * stride, coarsest)
    while stride > 1:
        finer = min(stride - 1, ceil(stride * len(packed) / budget))
        if len(attempt := recorder.pack(finer)) > budget:
            between = map(recorder.pack, range(finer + 1, stride))
            return next((each for each in between if len(each) <= budget), packed)
        stride, packed = finer, attempt
    return packed


class _Recorder:
    """Draws each state once, however many strides are tried."""

    def __init__(self, figure: LiveFigure) -> None:
        self.figure, self.main, self.starts = figure, sliders.main(figure), starts(figure)
        timeline = figure.step_control
        self.steps = None if timeline == self.main else timeline
        self.length = max(len(sliders.positions(self._at(s, self.main))) for s in self.starts)
        self._drawn: dict[str, dict[str, Any]] = {}
        figure.set(**self.starts[0])

    def pack(self, stride: int) -> bytes:
        """All that the browser needs, with every `stride`-th stop."""
        held = [self._held(start) for start in self.starts]
        distinct = [each for k, each in enumerate(held) if each not in held[:k]]
        pieces: dict[str, int] = {}
        reels, places = [], {}
        for number, fixed in enumerate(distinct):
            mine = {k: start for k, start in enumerate(self.starts) if held[k] == fixed}
            first = next(iter(mine.values()))
            kept = [start[self.main] for start in mine.values()]
            values = sliders.thinned(self._at(first, self.main), stride, kept)
            reels.append([self._stop({**first, self.main: value}, pieces) for value in values])
            for k, start in mine.items():
                step = start[self.steps] if self.steps else 0
                places[k] = {"reel": number, "stop": values.index(start[self.main]), "step": step}
        self.figure.set(**self.starts[0])
        still: dict[str, Any] = self.figure.screen.still | {"saving": None}
        if self.figure.timeline and not self.steps:
            still["rate"] /= stride  # a thinned animation takes as long as the whole one
        starts = [places[k] for k in sorted(places)]
        content = {"still": still, "reels": reels, "starts": starts, "pieces": list(pieces)}
        text = json.dumps(content, ensure_ascii=False, separators=(",", ":"))
        return gzip.compress(text.encode(), compresslevel=6, mtime=0)

    def _held(self, state: State) -> State:
        return {name: state[name] for name in state if name not in (self.main, self.steps)}

    def _at(self, state: State, name: str) -> Any:
        """A control as it is in this state: a timeline's length may depend on the others."""
        self.figure.set(**state)
        return self.figure.controls[name]

    def _stop(self, state: State, pieces: dict[str, int]) -> dict[str, Any]:
        states = [state]
        if self.steps:
            steps = sliders.positions(self._at(state, self.steps))
            states = [{**state, self.steps: step} for step in steps]
        frames = []
        for frame in map(self._frame, states):
            # Frames share most of their elements, further apart than gzip looks.
            layer = [pieces.setdefault(piece, len(pieces)) for piece in frame["layer"]]
            frames.append(frame | {"layer": layer})
        text = sliders.text(self.figure.controls[self.main], state[self.main])
        return {"text": text, "frames": frames}

    def _frame(self, state: State) -> dict[str, Any]:
        key, picture = repr(state), self.figure.picture
        if key not in self._drawn:
            frame = message(picture, picture.frame(state))
            self._drawn[key] = frame | {"layer": _ELEMENT.split(frame["layer"]), "handles": {}}
        return self._drawn[key]
