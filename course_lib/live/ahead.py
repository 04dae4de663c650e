"""Which frames to draw before they are wanted: those a few steps along one control."""

from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from course_lib.live.controls import Control, is_list, place, places, read, value_at

REACH = 20  # steps to either side


class Setting(NamedTuple):
    """One state of a figure, as `draw` takes it and as the browser's widgets hold it."""

    state: dict[str, Any]
    synced: dict[str, Any]  # a list's options stay in the kernel: the browser has only an index

    @property
    def label(self) -> dict[str, Any]:
        """What a frame carries, so that the browser shows it in this state and no other."""
        values = list(self.synced.values())
        return {"values": values, "name": repr(values)}


def current(controls: Mapping[str, Control]) -> Setting:
    """Where the controls stand."""
    state = {name: read(control) for name, control in controls.items()}
    return Setting(state, {name: _synced(control) for name, control in controls.items()})


def around(controls: Mapping[str, Control], name: str) -> Iterator[Setting]:
    """The settings that this control alone reaches, nearest first and forwards first."""
    control, now = controls[name], current(controls)
    if not (every := places(control)):
        return
    for distance in range(1, REACH + 1):
        for k in (place(control) + distance, place(control) - distance):
            if k in every:
                value = value_at(control, k)
                synced = k if is_list(control) else value
                yield Setting(now.state | {name: value}, now.synced | {name: synced})


def _synced(control: Control) -> Any:
    if is_list(control):
        return control.index
    return control.get_state("value").get("value")
