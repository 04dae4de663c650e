"""What the panels are made of.

A student's names go into `text` or a list's options. A widget's description or a `Label` would
have MathJax typeset whatever stands between two dollar signs.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from html import escape
from pathlib import Path

import ipywidgets as widgets
from IPython.display import display

from course_lib.i18n import _
from course_lib.live import stand_in
from course_lib.live.card import close_with_parts
from course_lib.own_data.columns import quote


class Part:
    """A widget that a cell can end with."""

    def __init__(self, style: str, *children: widgets.Widget) -> None:
        self.widget = widgets.VBox(children, _dom_classes=["course-part", style])
        self.closed = False

    def close(self) -> None:
        """Take it off the page."""
        if not self.closed:
            self.closed = True
            close_with_parts(self.widget)

    def _ipython_display_(self) -> None:
        invitation = _("Choose Run ▸ Run All Cells to bring this panel to life.")
        if self.closed:
            print(invitation)
            return
        display(self.widget._repr_mimebundle_() | {"text/plain": invitation}, raw=True)
        # No picture stands in for a saved panel: it would be of whatever table was shown first.
        caption = f"<p><b>{escape(invitation)}</b></p>"
        hidden = stand_in.hidden_output("course-part", "course-no-kernel", caption)
        display({"text/html": hidden}, raw=True)


class Bar(widgets.FloatProgress):
    """A progress bar that is on the page only while there is work."""

    def __init__(self) -> None:
        super().__init__(max=1, layout={"display": "none"})

    def show(self, label: str, share: float) -> None:
        """Show this share (0 to 1) as done."""
        self.description, self.value, self.layout.display = label, share, None

    def hide(self) -> None:
        """The work is over."""
        self.layout.display = "none"


class Quiet:
    """While code sets several controls, tells their observers to wait."""

    active = False

    @contextmanager
    def __call__(self) -> Iterator[None]:
        before, self.active = self.active, True
        try:
            yield
        finally:
            self.active = before


def text() -> widgets.HTML:
    """A place for `report`'s HTML."""
    return widgets.HTML(_dom_classes=["course-text"])


def row(*children: widgets.Widget) -> widgets.Box:
    """Controls side by side."""
    return widgets.Box(children, _dom_classes=["course-row"])


def explain(error: BaseException) -> str:
    """An error as a sentence for the student."""
    if isinstance(error, MemoryError):
        return _("The computer ran out of memory. Use fewer rows or columns.")
    if isinstance(error, FileNotFoundError):
        why = _(
            "There is no file {name} (a short path starts at {folder}). Check it, or upload it."
        )
        return why.format(name=quote(error.filename), folder=quote(Path.cwd()))
    if isinstance(error, OSError):
        why = _("{name} cannot be opened: {cause}.")
        return why.format(name=quote(error.filename), cause=error.strerror)
    return _("Interrupted.") if isinstance(error, KeyboardInterrupt) else str(error)
