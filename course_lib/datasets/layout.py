"""Find the table in a file's first rows: what separates its cells, and where its names are."""

import csv
import io
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import islice, zip_longest
from typing import Any

from course_lib.datasets import cells
from course_lib.i18n import _

SAMPLE_ROWS = 300
# Of two that fit equally well the earlier wins, for commas also occur inside numbers and names.
SEPARATORS = "\t;|,"
_HEADER_WITHIN = 50
_SAMPLE_LENGTH = 3_000_000

Rows = list[list[str]]


@dataclass(frozen=True)
class Layout:
    """Where the table is."""

    header: int  # the row of the names, counting from 1; 0 if there is none
    above: int  # how many rows precede the data
    names: list[str]  # one for each column of the file; empty where the file gives none
    numeric: list[int]  # the columns that hold mostly numbers
    body: Rows  # the sample's rows below the names


def split(text: str) -> tuple[str, Rows]:
    """The separator that gives the most rows of one length, and the first rows split by it."""
    samples = {
        separator: [
            list(map(str.strip, row)) for row in islice(_rows(text, separator), SAMPLE_ROWS)
        ]
        for separator in SEPARATORS
    }

    def regular_rows(separator: str) -> int:
        length, count = _commonest(len(row) for row in samples[separator] if any(row))
        return count * (length > 1)

    best = max(SEPARATORS, key=regular_rows)
    return best, samples[best]


def blanked(text: str, separator: str, rows: int) -> str:
    """The text with its first rows made empty, so that the others keep their numbers."""
    reader = _rows(text, separator)
    list(islice(reader, rows))
    return "\n" * rows + "".join(text.split("\n", reader.line_num)[reader.line_num :])


def _rows(text: str, separator: str) -> Any:
    start = io.StringIO(text[:_SAMPLE_LENGTH])
    return csv.reader(start, delimiter=separator, skipinitialspace=True)


def find(rows: Rows, header: int | None) -> Layout:
    """The layout of these first rows, with the given header or else the one that they show."""
    if not any(map(any, rows)):
        raise ValueError(_("The file is empty."))
    if header is None:
        header = _header(rows)
    elif header > len(rows) or (header and not any(rows[header - 1])):
        raise ValueError(_("header is {row}, but that row is empty.").format(row=header))
    names = rows[header - 1] if header else []
    for number, row in enumerate(rows[header:], header + 1):
        if header and any(row[len(names) :]):
            words = _(
                "Row {row} has {found} cells, but row {header} names only {named} columns. "
                "Put text that holds the separator in quotes, or say which row is the header."
            )
            raise ValueError(
                words.format(row=number, found=len(row), header=header, named=len(names))
            )
    width = max(map(len, rows[max(header - 1, 0) :]))
    numeric = _numeric(rows[header:])
    above = header + any(_is_units(row, numeric) for row in rows[header : header + bool(header)])
    return Layout(header, above, names + [""] * (width - len(names)), numeric, rows[above:])


def _is_units(row: list[str], numeric: list[int]) -> bool:
    """Whether the row has words above the numbers, and no number, like a row of units."""
    over_numbers = [cell for j, cell in enumerate(row) if j in numeric]
    return any(map(cells.is_word, over_numbers)) and not any(map(cells.is_number, row))


def _numeric(rows: Rows) -> list[int]:
    columns = zip_longest(*rows, fillvalue="")
    counts = [(sum(map(cells.is_number, c)), sum(map(cells.is_word, c))) for c in columns]
    return [j for j, (numbers, words) in enumerate(counts) if numbers and numbers >= words]


def _header(rows: Rows) -> int:
    """The first row that has words above the numbers, and spans the table: a title does not."""
    filled = {number: row for number, row in enumerate(rows, 1) if any(row)}
    usual, _count = _commonest(map(_filled, filled.values()))
    table = {
        number: row for number, row in filled.items() if 2 * _filled(row) > usual or _is_index(row)
    }
    numeric = _numeric(list(table.values())[-(len(table) + 1) // 2 :])

    def words(row: list[str]) -> int:
        return sum(cells.is_word(cell) for j, cell in enumerate(row) if j in numeric)

    def spans(row: list[str]) -> bool:
        return _filled(row) + _is_index(row) >= usual

    named = [n for n, row in table.items() if n <= _HEADER_WITHIN and (words(row) or not numeric)]
    header = next((n for n in named if spans(table[n])), named[0] if named else 0)
    data_above = any(spans(row) and not words(row) for n, row in table.items() if n < header)
    if not header or (numeric and data_above):
        message = _(
            "No row of column names was found: row {row} looks like data. Give the row of the "
            "names, as in header={row}, or header=0 if there is none."
        )
        raise ValueError(message.format(row=next(iter(table))))
    below = next((n for n in table if n > header), 0)
    if below and spans(table[below]) and _is_units(table[below], numeric):
        message = _(
            "Rows {first} and {second} could both be the column names. Say which is, with "
            "header={first} or header={second}; the other is skipped."
        )
        raise ValueError(message.format(first=header, second=below))
    return header


def _commonest(lengths: Iterable[int]) -> tuple[int, int]:
    """The commonest length, the longer of equals, and its count."""
    return max(Counter(lengths).items(), key=lambda item: item[::-1], default=(0, 0))


def _filled(row: list[str]) -> int:
    return sum(map(bool, row))


def _is_index(row: list[str]) -> bool:
    """Whether only the first cell is empty, as pandas and R leave it above the rows' numbers."""
    return len(row) > 1 and not row[0] and all(row[1:])
