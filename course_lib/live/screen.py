"""The widget that shows a picture in the browser, and the messages that it is sent."""

from html import escape
from pathlib import Path
from typing import Any

import anywidget
import ipywidgets as widgets
import traitlets

from course_lib.live.picture import Frame, Picture
from course_lib.live.readout import Number

_HERE = Path(__file__).parent


class Screen(anywidget.AnyWidget):
    """Swaps layers and reports the pointer; screen.js is its other half."""

    _esm = (_HERE / "screen.js").read_text(encoding="utf-8")
    _css = (_HERE / "screen.css").read_text(encoding="utf-8")

    still = traitlets.Dict().tag(sync=True)  # background, size, alt text and button labels
    frame = traitlets.Dict().tag(sync=True)
    error = traitlets.Unicode().tag(sync=True)
    controls = traitlets.List[Any]().tag(sync=True, **widgets.widget_serialization)
    # For an animation only: the slider of its steps.
    timeline = traitlets.Any(None).tag(sync=True, **widgets.widget_serialization)


def message(picture: Picture, frame: Frame) -> dict[str, Any]:
    """A frame as the browser needs it. Handles are placed as shares of the width and height."""
    numbers = "".join(_number_html(number) for number in frame.readout.numbers.values())
    handles = {name: (handle.at / picture.size).tolist() for name, handle in frame.handles.items()}
    return {
        "layer": frame.layer,
        "numbers": numbers,
        "note": frame.readout.note,
        "handles": handles,
    }


def _number_html(number: Number) -> str:
    swatch = f'<i style="background:{escape(number.color)}"></i>' if number.color else ""
    return f"<div>{swatch}{escape(number.label)}<b>{escape(number.text)}</b></div>"
