"""The live figure, and the pen and theme that every chapter draws with."""

from course_lib.live.controls import (
    choice,
    grid_slider,
    hidden,
    log_slider,
    nearest_step,
    slider,
    stops,
    switch,
)
from course_lib.live.figure import LiveFigure, Preset, Timeline
from course_lib.live.layout import area_key, class_keys, legend, line_key, panel, point_key
from course_lib.live.pen import Pen
from course_lib.live.picture import Draw, Scene
from course_lib.live.readout import Number, Readout

__all__ = [
    "Draw",
    "LiveFigure",
    "Number",
    "Pen",
    "Preset",
    "Readout",
    "Scene",
    "Timeline",
    "area_key",
    "choice",
    "class_keys",
    "grid_slider",
    "hidden",
    "legend",
    "line_key",
    "log_slider",
    "nearest_step",
    "panel",
    "point_key",
    "slider",
    "stops",
    "switch",
]
