"""Read a student's own table, saved as CSV, TSV or xlsx, the way that they saved it."""

import csv
import io
import re
import warnings
import zipfile
from collections.abc import Callable
from os import PathLike
from pathlib import Path
from typing import Any

import charset_normalizer
import pandas as pd
from python_calamine import CalamineError

from course_lib import checks
from course_lib.checks import one_of, refuse
from course_lib.datasets import cells, layout, tidying
from course_lib.i18n import _

MAX_ROWS, MAX_COLUMNS, MAX_BYTES = 250_000, 200, 500_000_000
MAX_UNPACKED_BYTES = 3 * MAX_BYTES  # of an xlsx file, which spends some 30 bytes on marking a cell
# A table has too few words to tell all the world's encodings apart.
ENCODINGS = ["ascii", "utf_8", "utf_16", "gb18030", "cp1252"]
_FEW_CHARACTERS = 10

Progress = Callable[[float], None]


def read_table(
    path: str | PathLike[str] | bytes,
    *,
    encoding: str | None = None,
    header: int | None = None,
    decimal: str | None = None,
    sheet: str | None = None,
    progress: Progress | None = None,
) -> pd.DataFrame:
    """The table in a file, or in a file's bytes. Its `.attrs` say how it was read.

    The arguments override what is detected. `header` is the row of the column names, counting from
    1, or 0 for none. `progress` is called with the share done.
    """
    if decimal not in (None, ".", ","):
        raise refuse("decimal", _('must be "." or ",", not {given!r}.'), given=decimal)
    header = None if header is None else checks.count(header, "header")
    progress = progress or (lambda _share: None)
    source = path if isinstance(path, bytes) else Path(path).expanduser()
    size = len(source) if isinstance(source, bytes) else source.stat().st_size
    _require_within(size, MAX_BYTES, _("The file has {found:,} bytes; the limit is {limit:,}."))
    content = source if isinstance(source, bytes) else source.read_bytes()
    progress(0)
    if content.startswith(b"PK\x03\x04"):
        table = _read_workbook(content, header, decimal, sheet)
    else:
        table = _read_text(content, encoding, header, decimal, progress)
    progress(1)
    return table


def _read_text(
    content: bytes,
    encoding: str | None,
    header: int | None,
    decimal: str | None,
    progress: Progress,
) -> pd.DataFrame:
    text, encoding, doubts = _decode(content, encoding)
    if "\0" in text:  # pandas would cut a cell short there
        words = _('The text has null characters. Is the file damaged, or encoding="utf-16-le"?')
        raise ValueError(words)
    text = re.sub("\r\r\n|\r\n?", "\n", text)  # pandas loses count of rows that end otherwise
    _require_rows(text.count("\n") - 1)
    try:
        separator, rows = layout.split(text)
        _require_columns(max(map(len, rows), default=0))
        found = layout.find(rows, header)
        numbers = (row[j] for row in found.body for j in found.numeric if j < len(row))
        decimal = decimal or cells.decimal_mark(numbers, separator)
        columns = range(len(found.names))
        gaps: Any = {
            j: cells.MISSING_NUMBER if j in found.numeric else cells.MISSING for j in columns
        }
        # Not in chunks: before 3.1, pandas drops any surplus cells of a chunk's first row.
        read = pd.read_csv(
            _Watched(layout.blanked(text, separator, found.above).encode(), progress),
            sep=separator,
            decimal=decimal,
            header=None,
            names=columns,
            skipinitialspace=True,
            dtype={j: object for j in columns if j not in found.numeric},
            na_values=gaps,
            keep_default_na=False,
            low_memory=False,
        )
    except (csv.Error, pd.errors.ParserError) as error:
        words = _("The rows do not make a table. Look for a stray separator or quote: {error}")
        raise ValueError(words.format(error=str(error).strip())) from None
    table = tidying.tidy(read, found, decimal)
    table.attrs |= {"encoding": encoding, "separator": separator, "sheet": None}
    table.attrs["notes"] += doubts
    return table


def _decode(content: bytes, encoding: str | None) -> tuple[str, str, list[str]]:
    """The text, its encoding, and any doubt about that."""
    if encoding is None:
        match = charset_normalizer.from_bytes(content, cp_isolation=ENCODINGS).best()
        if match is None:
            raise ValueError(
                _(
                    "The file is neither xlsx nor text in UTF-8, UTF-16, GBK or Windows-1252. "
                    'Save it as "CSV UTF-8" or xlsx, or name its encoding.'
                )
            )
        text = str(match).lstrip("\ufeff")
        return text, match.encoding, [] if match.bom else _doubts(text)
    try:
        return content.decode(encoding).lstrip("\ufeff"), encoding, []
    except (LookupError, UnicodeError) as error:
        cause = _("{encoding!r} does not read this file: {error}")
        raise refuse("encoding", cause, encoding=encoding, error=error) from None


def _doubts(text: str) -> list[str]:
    """A few characters beyond ASCII can make sense in more than one encoding."""
    evidence = dict.fromkeys("" if text.isascii() else re.sub(r"[\0-\x7f]+", "", text))
    words = _(
        "The encoding was guessed from these characters alone: {characters}. If they are garbled, "
        "name another, such as utf-8, gbk or cp1252."
    )
    few = 0 < len(evidence) < _FEW_CHARACTERS
    return [words.format(characters=" ".join(evidence))] if few else []


def _read_workbook(
    content: bytes, header: int | None, decimal: str | None, sheet: str | None
) -> pd.DataFrame:
    try:
        _require_small_workbook(zipfile.ZipFile(io.BytesIO(content)))
        with pd.ExcelFile(io.BytesIO(content), engine="calamine") as book:
            names = list(map(str, book.sheet_names))
            sheet, grid = _choose_sheet(book, names, sheet)
    except (CalamineError, zipfile.BadZipFile) as error:
        words = _("The file is not a whole xlsx workbook: {error}")
        raise ValueError(words.format(error=error)) from None
    _require_rows(len(grid) - 1)
    _require_columns(grid.shape[1])
    sample = grid.head(layout.SAMPLE_ROWS).to_numpy().tolist()
    found = layout.find([[str(cell).strip() for cell in row] for row in sample], header)
    # Only numbers that were typed in as text have a decimal mark.
    typed = (row[j] for row in sample[found.above :] for j in found.numeric)
    decimal = decimal or cells.decimal_mark((c.strip() for c in typed if isinstance(c, str)), None)
    table = tidying.tidy(grid.iloc[found.above :], found, decimal)
    table.attrs |= {"encoding": None, "separator": None, "sheet": sheet}
    if len(names) > 1:
        note = _("Sheet {sheet} was read. The workbook has: {names}.")
        table.attrs["notes"].append(note.format(sheet=sheet, names=", ".join(names)))
    return table


def _choose_sheet(book: pd.ExcelFile, names: list[str], sheet: str | None) -> tuple[str, Any]:
    """The named sheet, or the first with two columns: a cover sheet has only one."""
    if sheet is not None:
        one_of(sheet, "sheet", names)
    grids = []
    # pandas calls calamine in a way that it warns of, which is nothing for a student to mend.
    with warnings.catch_warnings(action="ignore", category=DeprecationWarning):
        for name in [sheet] if sheet else names:
            grid = pd.read_excel(book, sheet_name=name, header=None, dtype=object, na_filter=False)
            grids.append((name, grid))
            if grid.shape[1] > 1:
                break
    return max(grids, key=lambda each: each[1].shape[1])


def _require_small_workbook(archive: zipfile.ZipFile) -> None:
    """Go by what the sheets declare: loading one fills every place up to its last cell."""
    words = _("The workbook unpacks to {found:,} bytes; the limit is {limit:,}. Save it as CSV.")
    _require_within(sum(part.file_size for part in archive.filelist), MAX_UNPACKED_BYTES, words)
    for name in archive.namelist():
        with archive.open(name) as part:
            corner = re.search(rb'<dimension ref="\w+:([A-Z]+)(\d+)"', part.read(4096))
        if corner:
            _require_rows(int(corner[2]) - 1)
            _require_columns(sum((c - 64) * 26**i for i, c in enumerate(reversed(corner[1]))))


def _require_rows(count: int) -> None:
    words = _("The file has {found:,} rows, counting empty ones; the limit is {limit:,}.")
    _require_within(count, MAX_ROWS, words)


def _require_columns(count: int) -> None:
    _require_within(
        count, MAX_COLUMNS, _("The file has {found:,} columns; the limit is {limit:,}.")
    )


def _require_within(found: int, limit: int, words: str) -> None:
    if found > limit:
        raise ValueError(words.format(found=found, limit=limit))


class _Watched(io.BytesIO):
    """Reports how far pandas has read, a tenth at a time. Its converting takes as long again."""

    def __init__(self, content: bytes, progress: Progress) -> None:
        super().__init__(content)
        self._size, self._progress, self._tenths = len(content), progress, 0

    def read(self, size: int | None = -1) -> bytes:
        piece = super().read(size)
        if (tenths := 10 * self.tell() // self._size) > self._tenths:
            self._tenths = tenths
            self._progress(tenths / 20)
        return piece

    read1 = read  # some versions of pandas call this one
