"""The white card: a title, the screen, the controls and the preset buttons."""

from collections.abc import Callable, Iterable, Mapping
from functools import partial

import ipywidgets as widgets

from course_lib.i18n import _
from course_lib.live.controls import Control, is_hidden


class Card(widgets.VBox):
    """Lays a figure's parts out, and closes them all with itself."""

    def __init__(
        self,
        title: str,
        screen: widgets.DOMWidget,
        controls: Iterable[Control],
        presets: Mapping[str, Callable[[], None]],
        reset: Callable[[], None],
    ) -> None:
        controls = list(controls)
        heading = widgets.Label(title).add_class("course-title")
        shown = [control for control in controls if not is_hidden(control)]
        row = widgets.Box(shown).add_class("course-controls")
        buttons = [_button(label, action) for label, action in presets.items()]
        buttons.append(_button(_("Reset"), reset).add_class("course-reset"))
        bar = widgets.Box(buttons).add_class("course-presets")
        self._parts = [heading, screen, row, bar, *controls]
        super().__init__([heading, screen, row, bar], _dom_classes=["course-figure"])

    def close(self) -> None:
        parts, self._parts = self._parts, []
        if parts:
            super().close()
            for part in [*parts, self.layout]:
                close_with_parts(part)


def close_with_parts(widget: widgets.Widget) -> None:
    """Close a widget and its children, layout and style, which ipywidgets would leave open."""
    for child in getattr(widget, "children", ()):
        close_with_parts(child)
    for part in (widget, getattr(widget, "layout", None), getattr(widget, "style", None)):
        if part is not None:
            part.close()


def _button(label: str, action: Callable[[], None]) -> widgets.Button:
    button = widgets.Button(description=label)
    button.on_click(partial(_click, action))
    return button


def _click(action: Callable[[], None], _button: widgets.Button) -> None:
    action()
