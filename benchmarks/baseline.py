"""A live figure's own drawing code, shown the usual way: under `interact`, with pyplot."""

from collections.abc import Callable
from functools import partial
from typing import Any

import ipywidgets as widgets
import matplotlib.pyplot as plt

from course_lib import exercises, figures
from course_lib.live import LiveFigure, theme


def every_figure() -> dict[str, Callable[[], LiveFigure]]:
    """The lessons' figures, and each exercise's with its solution as the student's answer."""
    return figures.catalog() | {
        f"exercise.{name}": partial(exercises.compare, name, exercise.solution)
        for chapter in exercises.catalog().values()
        for name, exercise in chapter.items()
        if exercise.view
    }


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
