"""The notebook's three panels: one table, and two questions to ask of it."""

from pathlib import Path

from course_lib.live import cells
from course_lib.own_data.analysis import EXAMPLE
from course_lib.own_data.question import Question
from course_lib.own_data.table_panel import Loaded, TablePanel


class Workbench:
    """Opens with the file at `path`, or with a bundled table. Show each panel in its own cell."""

    def __init__(self, path: str | Path | None = None) -> None:
        self.number, self.classes = Question("number"), Question("classes")
        self.table = TablePanel(self._use)
        cells.close_on_rerun(self.close)
        if path is None:
            self.table.open_bundled(EXAMPLE)
        else:
            self.table.open_file(path)

    def close(self) -> None:
        """Take the panels and their results off the page."""
        for panel in (self.table, self.number, self.classes):
            panel.close()

    def _use(self, loaded: Loaded | None) -> None:
        self.number.use(loaded)
        self.classes.use(loaded)
