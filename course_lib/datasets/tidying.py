"""Turn a table's raw cells into the same names and columns, however the file was saved."""

import re
from numbers import Real
from typing import Any

import numpy as np
import pandas as pd

from course_lib.datasets import cells
from course_lib.datasets.layout import Layout
from course_lib.i18n import _

_FOOTNOTE = re.compile(r"[:：]|^\W")
_SUMMARY = re.compile(r"(grand |sub)?(totals?|sum|mean|average|合计|总计|平均值?)\s*[:：]?", re.I)


def tidy(raw: pd.DataFrame, layout: Layout, decimal: str) -> pd.DataFrame:
    """The table of these cells, with what was skipped in `.attrs["notes"]`."""
    columns = {j: _trimmed(raw[j], j in layout.numeric) for j in range(len(layout.names))}
    used = [j for j, column in columns.items() if layout.names[j] or column.notna().any()]
    table = pd.DataFrame({j: columns[j] for j in used}).dropna(how="all")
    notes = []
    if layout.header > 1:
        notes.append(_("Everything above row {row} was skipped.").format(row=layout.header))
    if layout.above > layout.header:
        notes.append(_("Row {row} has no numbers, and was skipped.").format(row=layout.above))
    while len(table) and (label := _footer(table.iloc[-1], layout)):
        notes.append(_("The row “{label}” below the table was skipped.").format(label=label))
        table = table.iloc[:-1]
    if table.empty:
        raise ValueError(_("The file has column names, but no rows below them."))
    names = _distinct([layout.names[j] for j in used])
    typed = {name: _typed(table[j], decimal) for name, j in zip(names, used, strict=True)}
    table = pd.DataFrame(typed).reset_index(drop=True)
    table.attrs = {"header": layout.header, "decimal": decimal, "notes": notes}
    return table


def _trimmed(column: pd.Series, numeric: bool) -> pd.Series:
    column = column.infer_objects()
    if column.dtype.kind in "biufM":
        return column
    column = column.map(lambda cell: cell.strip() if isinstance(cell, str) else cell)
    return column.mask(column.isin(cells.MISSING_NUMBER if numeric else cells.MISSING))


def _footer(row: pd.Series, layout: Layout) -> str | None:
    """The label of a last row that is a total or a footnote, and no observation."""
    filled = row.dropna()
    label = filled.iloc[0]
    if len(row) == 1 or not isinstance(label, str) or not cells.is_word(label):
        return None
    alone = list(filled.index) == [row.index[0]]
    footnote = alone and (row.index[0] in layout.numeric or _FOOTNOTE.search(label))
    return label if footnote or _SUMMARY.fullmatch(label) else None


def _distinct(names: list[str]) -> list[str]:
    given, distinct = set(names), list[str]()
    for place, name in enumerate(names, 1):
        stem = new = " ".join(name.split()) or f"column {place}"
        copy = 1
        while new in distinct or (new != name and new in given):
            copy += 1
            new = f"{stem} ({copy})"
        distinct.append(new)
    return distinct


def _typed(column: pd.Series, decimal: str) -> pd.Series:
    """Numbers if every cell is one, truth values likewise, and otherwise text."""
    column = column.infer_objects()
    if column.dtype.kind not in "biuf":
        values: dict[Any, Any] = {}
        for cell in column.dropna().unique():
            values[cell] = _value(cell, decimal)
            if values[cell] is None:
                return _text(column)
        column = column.map(values).astype(float)
    if column.dtype.kind == "f" and np.all((column.abs() < 2**53) & (column == column.round())):
        return column.astype("int64")
    return column


def _value(cell: Any, decimal: str) -> float | None:
    if isinstance(cell, str):
        return np.nan if cell in cells.MISSING_NUMBER else cells.number(cell, decimal)
    return float(cell) if isinstance(cell, Real) and not isinstance(cell, bool) else None


def _text(column: pd.Series) -> pd.Series:
    text = column.dropna().astype(str).astype(object).reindex(column.index).infer_objects()
    truth = text.str.lower().map({"true": True, "false": False})
    return truth.astype(bool) if truth.notna().all() else text
