"""A live figure's own drawing code, shown the usual way: under `interact`, with pyplot."""

from typing import Any

import ipywidgets as widgets
import matplotlib.pyplot as plt

from course_lib.live import LiveFigure, theme


def interact(figure: LiveFigure, control: str) -> None:
    """Show the figure with a copy of one of its controls, every setting at its default."""
    original = figure.controls[control]
    settings = ["options", "min", "max", "step", "value", "description"]
    copy = type(original)(**{k: getattr(original, k) for k in settings if original.has_trait(k)})

    def show(value: Any) -> None:
        draw = figure.scene(plt.figure(figsize=theme.SIZE))
        draw(**figure.state | {control: value})
        plt.show()

    widgets.interact(show, value=copy)
