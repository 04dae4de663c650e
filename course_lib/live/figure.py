"""The live figure: controls hold the state, and every change redraws the moving layer."""

from base64 import b64encode
from collections.abc import Callable, Mapping
from contextlib import ExitStack, suppress
from dataclasses import dataclass
from functools import partial
from math import isclose
from pathlib import Path
from time import perf_counter
from typing import Any

import numpy as np
from IPython.display import display

from course_lib.checks import Array, refuse
from course_lib.i18n import _
from course_lib.live import ahead, cells, export, stand_in
from course_lib.live.card import Card
from course_lib.live.controls import Control, nearest, read
from course_lib.live.pen import Handle
from course_lib.live.picture import Frame, Picture, Scene, State
from course_lib.live.screen import Screen, message

# A batch of frames drawn ahead stops here, so that no input waits long behind it.
_BATCH_SECONDS = 0.02
_NUDGE_POINTS = 3


class Preset:
    """A button that sets the named controls, and puts the others back to their defaults."""

    def __init__(self, label: str, /, **values: Any) -> None:
        self.label, self.values = label, values


@dataclass(frozen=True)
class Timeline:
    """Makes a figure an animation over a whole-number slider that starts at 0."""

    control: str
    per_second: float = 4
    # Where the length depends on the other controls: takes their values, gives the last step.
    last: Callable[..., int] | None = None


class LiveFigure:
    """A picture with controls. End a cell with it to show it.

    `scene(figure)` draws what never moves on a matplotlib figure and returns `draw`, which takes
    the controls' values by name, draws what moves, and may return a `Readout`.

    The web book keeps one slider, and an animation's too. `main` names that one, if it is not the
    timeline's or else the first on show.
    """

    def __init__(
        self,
        scene: Scene,
        controls: Mapping[str, Control],
        *,
        title: str = "",
        alt: str = "",
        presets: Mapping[str, Preset] | None = None,
        timeline: Timeline | None = None,
        main: str | None = None,
    ) -> None:
        _require([main] if main else [], controls, _("control"))
        self.main = main
        self.scene, self.title, self.alt, self.timeline = scene, title, alt or title, timeline
        self.controls, self.presets = dict(controls), dict(presets or {})
        self.picture = Picture(scene)
        self.screen = self._make_screen()
        actions = {preset.label: partial(self.apply, name) for name, preset in self.presets.items()}
        self.widget = Card(title, self.screen, self.controls.values(), actions, self.reset)

        self._shown: State | None = None
        self._setting = self._closed = False
        self._refresh()
        self._defaults = self.state
        for control in self.controls.values():
            control.observe(self._refresh, "value")
        self.screen.on_msg(self._answer)
        cells.close_on_rerun(self.close)

    @property
    def state(self) -> dict[str, Any]:
        """Every control's value, by name."""
        return {name: read(control) for name, control in self.controls.items()}

    @property
    def step_control(self) -> str:
        """The name of an animation's slider; empty if the figure is no animation."""
        return self.timeline.control if self.timeline else ""

    @property
    def numbers(self) -> dict[str, Any]:
        """The values of the numbers on show, by name."""
        return {name: number.value for name, number in self.frame.readout.numbers.items()}

    def set(self, **values: Any) -> None:
        """Change several controls, and draw once."""
        _require(values, self.controls, _("control"))
        self._setting = True
        try:
            step = values.pop(self.step_control, None)
            for name, value in values.items():
                self.controls[name].value = value
            if step is not None:
                self._fit_timeline()
                self.controls[self.step_control].value = step
        finally:
            self._setting = False
            self._refresh()

    def apply(self, preset: str) -> None:
        """Do what the preset's button does."""
        _require([preset], self.presets, _("preset"))
        self._jump(self._defaults | self.presets[preset].values)

    def reset(self) -> None:
        """Put every control back to its default."""
        self._jump(self._defaults)

    def drag(self, handle: str, x: float, y: float) -> None:
        """Do what dropping a handle at (x, y), in its panel's coordinates, does."""
        _require([handle], self.frame.handles, _("handle"))
        self.set(**self._on_grid(self.frame.handles[handle].move(x, y)))

    def save(self, path: str | Path) -> None:
        """Write the current state to a .png, .svg or .pdf file, or all the steps to a .gif."""
        kind = Path(path).suffix.lower().lstrip(".")
        if kind == "gif" and not self.timeline:
            raise refuse("path", _("ends in .gif, but this figure is not an animation."))
        if kind not in self._formats():
            raise refuse("path", _("must end in .png, .svg, .pdf or .gif: {path}"), path=path)
        Path(path).expanduser().write_bytes(self._export(kind))

    def close(self) -> None:
        """Take the figure off the page and free what it holds."""
        if self._closed:
            return
        self._closed = True
        for control in self.controls.values():
            control.unobserve_all()
        self.screen.on_msg(self._answer, remove=True)
        self.widget.close()
        # IPython keeps every cell's result, so this object outlives its use: leave it light.
        del self.picture, self.frame, self.screen, self.widget, self.controls

    def __repr__(self) -> str:
        return f"{self.title}\n{self.alt}"

    def _ipython_display_(self) -> None:
        if self._closed:
            print(_("This figure was closed. Run the cell that builds it again."))
            return
        data, metadata = self._repr_mimebundle_()
        display(data, metadata=metadata, raw=True)
        display({"text/html": stand_in.html(data["image/png"], self.alt)}, raw=True)

    def _repr_mimebundle_(self, **kwargs: Any) -> tuple[dict[str, Any], dict[str, Any]]:
        """The widget, and a still picture for wherever no kernel runs."""
        still = export.still(self.picture, self.state, "png", dpi=90)
        data = self.widget._repr_mimebundle_(**kwargs)
        data |= {"text/plain": repr(self), "image/png": b64encode(still).decode()}
        return data, {"image/png": {"alt": self.alt}}

    def _formats(self) -> list[str]:
        return ["png", "svg", "pdf", *(["gif"] if self.timeline else [])]

    def _export(self, kind: str) -> bytes:
        if kind != "gif" or not self.timeline:
            return export.still(self.picture, self.state, kind, dpi=200)
        steps = range(self.controls[self.timeline.control].max + 1)
        states = [self.state | {self.timeline.control: step} for step in steps]
        return export.animation(self.picture, states, self.timeline.per_second)

    def _make_screen(self) -> Screen:
        still = {
            "background": self.picture.background,
            "size": self.picture.size.tolist(),
            "alt": self.alt,
            "hint": _("Drag, or use the arrow keys"),
            "asleep": stand_in.invitation(),
            "saving": {"label": _("Save as"), "formats": self._formats(), "name": self.title},
        }
        looks_ahead = ahead.suits(self.controls, is_animation=bool(self.timeline))
        controls = list(self.controls.values()) if looks_ahead else []
        if not self.timeline:
            return Screen(still=still, controls=controls)
        still["rate"] = self.timeline.per_second
        still["labels"] = {
            "rewind": _("Rewind"),
            "back": _("Step back"),
            "play": _("Play"),
            "pause": _("Pause"),
            "step": _("Step"),
        }
        return Screen(still=still, controls=controls, timeline=self.controls[self.step_control])

    def _refresh(self, _change: object = None) -> None:
        if self._setting or self.state == self._shown:
            return
        try:
            self._fit_timeline()
            self.frame: Frame = self.picture.frame(self.state)
        except BaseException as error:  # an interrupt too leaves the picture behind the controls
            self._shown = None
            self._report(error)
            raise
        self._shown = self.state
        label = ahead.label(self.controls) if self.screen.controls else {}
        with self.screen.hold_sync():
            self.screen.error = ""
            self.screen.frame = message(self.picture, self.frame) | label

    def _fit_timeline(self) -> None:
        if last := self._last_step(self.state):
            was_setting, self._setting = self._setting, True
            self.controls[self.step_control].max = last
            self._setting = was_setting

    def _within_timeline(self, state: State) -> State:
        if last := self._last_step(state):
            return {**state, self.step_control: min(state[self.step_control], last)}
        return state

    def _last_step(self, state: State) -> int | None:
        """Where an animation ends, if that depends on the other controls."""
        if self.timeline and self.timeline.last:
            return max(1, self.timeline.last(**self._without_step(state)))  # a slider needs a range
        return None

    def _without_step(self, state: State) -> dict[str, Any]:
        return {name: value for name, value in state.items() if name != self.step_control}

    def _report(self, error: BaseException) -> None:
        text = _("The figure could not be updated. {kind}: {error}")
        self.screen.error = text.format(kind=type(error).__name__, error=error)

    def _answer(self, _screen: Screen, request: dict[str, Any], _buffers: object) -> None:
        """Serve a request of the browser's. It sends no other until this one is answered."""
        answer, files = {"id": request["id"]}, []
        try:
            if "along" in request:
                answer |= self._batch(request["along"], request["held"])
            elif "save" in request:
                files = [self._export(request["save"])]
            elif handle := self.frame.handles.get(request["handle"]):
                if "to" in request:
                    self._jump(self._moved(handle, np.multiply(request["to"], self.picture.size)))
                else:
                    for direction in request["nudges"]:
                        self._nudge(self.frame.handles[handle.name], np.array(direction))
        except BaseException as error:
            self._report(error)
            raise
        finally:
            self.screen.send(answer, files)

    def _batch(self, along: int, held: list[str]) -> dict[str, Any]:
        """Frames near the present one, along a control, that the browser does not hold yet."""
        name, frames, deadline = list(self.controls)[along], [], perf_counter() + _BATCH_SECONDS
        # An error is for whoever moves the control there to see.
        with suppress(Exception):
            for value, label in ahead.around(self.controls, name):
                if label["name"] not in held:
                    frame = self.picture.frame(self._within_timeline(self.state | {name: value}))
                    frames.append(message(self.picture, frame) | label)
                    if perf_counter() > deadline:
                        return {"frames": frames, "more": True}
        return {"frames": frames, "more": False}

    def _nudge(self, handle: Handle, direction: Array) -> None:
        """Move a handle the shortest way that changes a control."""
        state = self.state
        for distance in np.arange(_NUDGE_POINTS, self.picture.size[0], _NUDGE_POINTS):
            values = self._moved(handle, handle.at + distance * direction)
            if not all(_same(state[name], value) for name, value in values.items()):
                return self._jump(values)

    def _jump(self, values: State) -> None:
        """Send the picture first, and after it the controls that follow a handle or a preset."""
        _require(values, self.controls, _("control"))
        with ExitStack() as held:
            for name in self._without_step(values):
                held.enter_context(self.controls[name].hold_sync())
            self.set(**values)

    def _moved(self, handle: Handle, to: Array) -> dict[str, Any]:
        on_panel = np.clip(to, *handle.panel.bbox.get_points())
        x, y = handle.panel.transData.inverted().transform(on_panel).tolist()
        return self._on_grid(handle.move(x, y))

    def _on_grid(self, values: State) -> dict[str, Any]:
        return {name: nearest(self.controls[name], value) for name, value in values.items()}


def _same(a: Any, b: Any) -> bool:
    return isclose(a, b, rel_tol=1e-9, abs_tol=1e-12) if isinstance(a, float) else bool(a == b)


def _require(names: Any, known: Mapping[str, Any], kind: str) -> None:
    for name in names:
        if name not in known:
            cause = _("is not a {kind} of this figure; it has: {known}.")
            raise refuse(repr(name), cause, kind=kind, known=", ".join(known))
