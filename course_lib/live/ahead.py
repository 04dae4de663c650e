"""Which frames to draw before they are wanted: those a few steps along one control."""

import os
from collections.abc import Iterator, Mapping
from typing import Any

from course_lib.live.controls import Control, has_places, is_list, place, places, read, value_at

REACH = 20  # steps to either side

Controls = Mapping[str, Control]


def suits(controls: Controls, is_animation: bool) -> bool:
    """Whether a figure's frames should wait in the browser."""
    if "JUPYTERHUB_USER" in os.environ and not is_animation:
        return False  # a class shares its cores, and most frames drawn ahead are never seen
    # The browser must be able to tell the state from its own copies of the controls.
    return all(has_places(control) and control.comm for control in controls.values())


def label(controls: Controls) -> dict[str, Any]:
    """What a frame carries, so that the browser shows it in one state and no other."""
    return _label(_as_in_browser(controls))


def around(controls: Controls, name: str) -> Iterator[tuple[Any, dict[str, Any]]]:
    """A control's values, nearest first and forwards first, each with its frame's label."""
    control, now = controls[name], _as_in_browser(controls)
    here = place(control)
    yield read(control), _label(now)
    for distance in range(1, REACH + 1):
        for k in (here + distance, here - distance):
            if k in places(control):
                value = value_at(control, k)
                yield value, _label(now | {name: k if is_list(control) else value})


def _as_in_browser(controls: Controls) -> dict[str, Any]:
    """A list's options stay in the kernel, so its index stands for its value."""
    return {name: each.index if is_list(each) else read(each) for name, each in controls.items()}


def _label(state: Mapping[str, Any]) -> dict[str, Any]:
    values = list(state.values())
    return {"values": values, "name": repr(values)}
