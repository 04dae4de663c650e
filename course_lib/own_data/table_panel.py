"""The panel in which a table is chosen, and its reading checked and corrected."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

import ipywidgets as widgets
import pandas as pd

from course_lib import datasets
from course_lib.i18n import _
from course_lib.own_data import columns, parts, report
from course_lib.own_data.source import Source, keep_upload
from course_lib.own_data.upload import Upload

_ENCODINGS = ("utf-8", "gbk", "big5", "shift_jis", "cp1252", "cp1251", "utf-16")


@dataclass(frozen=True, eq=False)
class Loaded:
    """A table that was read."""

    source: Source
    table: pd.DataFrame
    columns: dict[str, columns.Column]


class TablePanel(parts.Part):
    """Calls `changed` with None as soon as the old table is given up, and then with the new."""

    def __init__(self, changed: Callable[[Loaded | None], None]) -> None:
        self._changed, self._quiet = changed, parts.Quiet()
        automatic = {"placeholder": _("automatic"), "continuous_update": False}
        self.bundled = widgets.Dropdown(description=_("Course table"), options=datasets.names())
        self.upload = Upload(self._uploading, self._uploaded, self._fail)
        self.path = widgets.Text(
            description=_("or name one"), placeholder=_("my_table.csv"), continuous_update=False
        ).add_class("course-wide")
        self.again = widgets.Button(description=_("Read again"))
        self.overrides = {
            "encoding": widgets.Combobox(
                description=_("Encoding"), options=_ENCODINGS, **automatic
            ),
            "header": widgets.Text(description=_("Header row"), **automatic),
            "decimal": widgets.Dropdown(
                description=_("Decimal mark"),
                options=[(_("automatic"), ""), (_("point"), "."), (_("comma"), ",")],
            ),
            "sheet": widgets.Text(description=_("Sheet"), **automatic),
        }
        self.bar, self.status = parts.Bar(), parts.text()
        self._for_files = parts.row(*self.overrides.values())
        sources = parts.row(self.bundled, self.upload, self.path, self.again)
        super().__init__("course-panel", sources, self._for_files, self.bar, self.status)

        self.bundled.observe(partial(self._picked, self.open_bundled), "value")
        self.path.observe(partial(self._picked, self.open_file), "value")
        for control in self.overrides.values():
            control.observe(self._read, "value")
        self.again.on_click(self._read)

    def open_bundled(self, name: str) -> None:
        """Show one of the course's tables."""
        self._open(name, "")

    def open_file(self, path: str | Path) -> None:
        """Show a file, read in the way that it suggests itself."""
        self._open(None, str(path))

    def _picked(self, show: Callable[[str], None], change: Any) -> None:
        if not self._quiet.active:
            show(change.new)

    def _open(self, bundled: str | None, path: str) -> None:
        self._name(bundled, path)
        self._read()

    def _name(self, bundled: str | None, path: str) -> None:
        with self._quiet():
            self.bundled.value, self.path.value = bundled, path
            for control in self.overrides.values():
                control.value = ""
        self._for_files.layout.display = None if path else "none"

    def _read(self, _event: object = None) -> None:
        if self._quiet.active:
            return
        self.upload.cancel()
        self._working(_("Reading"), 0)
        try:
            source = self._source()
            if source.name.lower().endswith(".xlsx"):
                wait = _(
                    "The bar waits while a workbook is opened. A large table is quicker as CSV."
                )
                self.status.value = report.paragraph(wait)
            table = source.read(partial(self.bar.show, _("Reading")))
            loaded = Loaded(source, table, columns.describe(table))
        except (ValueError, OSError, MemoryError, KeyboardInterrupt) as error:
            self.status.value = report.problem(parts.explain(error))
            return
        finally:
            self.bar.hide()
        self.status.value = report.overview(source, table, loaded.columns)
        self._changed(loaded)

    def _source(self) -> Source:
        if self.bundled.value:
            return Source(self.bundled.value, bundled=True)
        path = self.path.value.strip().strip("\"'")  # a file manager copies a path in quotes
        if not path:
            raise ValueError(_("Choose a course table, upload a file, or name one."))
        overrides = {name: c.value for name, c in self.overrides.items() if c.value.strip()}
        if header := overrides.get("header"):
            if not header.strip().isdecimal():
                why = _("The header row must be a whole number, or 0 for none, not {given}.")
                raise ValueError(why.format(given=columns.quote(header)))
            overrides["header"] = int(header)
        return Source(path, overrides=overrides)

    def _working(self, label: str, share: float) -> None:
        self._changed(None)
        self.status.value = ""
        self.bar.show(label, share)

    def _uploading(self, share: float) -> None:
        self._name(None, "")
        self._working(_("Uploading"), share)

    def _uploaded(self, name: str, content: bytearray) -> None:
        try:
            path = keep_upload(name, content)
        except OSError as error:
            self._fail(_("The upload could not be saved: {error}").format(error=error))
        else:
            self.open_file(path.as_posix())

    def _fail(self, why: str) -> None:
        self._name(None, "")
        self._changed(None)
        self.bar.hide()
        self.status.value = report.problem(why)
