"""What each column of a table holds, and why some cannot serve as numbers."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

import numpy as np
import pandas as pd

from course_lib.datasets.cells import MISSING_NUMBER, number
from course_lib.i18n import _

LARGEST = 1e100  # beyond this, and below its reciprocal, sums of squares leave a float's range

_NUMERIC = {"integer", "floating", "mixed-integer-float", "boolean"}
_LONGEST_CELL = 40
_WITH_UNIT = re.compile(r"[-−]?[$€£¥￥] ?[-−]?\d[\d.,]*|[-−+]?\d[\d.,]* ?[^\d\s.,]{1,6}")


@dataclass(frozen=True)
class Column:
    """One column, over all the rows of its table."""

    name: str
    numeric: bool
    words: bool  # text, and not numbers spoilt by units or a few stray cells
    missing: int
    distinct: int  # how many different values, leaving out the missing and the infinite
    examples: tuple[Any, ...]  # the first few of those
    flaw: str | None  # why it is no use as a number: a sentence about the column


def describe(table: pd.DataFrame) -> dict[str, Column]:
    """Every column, by name."""
    decimal = table.attrs.get("decimal") or "."
    return {name: _describe(name, table[name], decimal) for name in table.columns}


def quote(name: object) -> str:
    """A name or a label as it stands in a sentence."""
    return _("“{name}”").format(name=name)


def listing(items: Iterable[str], most: int = 6) -> str:
    """The first few items, and how many others there are."""
    items = list(items)
    shown = _(", ").join(items[:most])
    if len(items) <= most:
        return shown
    return _("{shown} and {count:,} more").format(shown=shown, count=len(items) - most)


def excerpt(cell: object) -> str:
    """A cell's text, cut short if it is long."""
    text = str(cell)
    return text if len(text) <= _LONGEST_CELL else text[: _LONGEST_CELL - 1] + "…"


def _describe(name: str, cells: pd.Series, decimal: str) -> Column:
    values = pd.Series(cells.dropna().unique())
    numeric = pd.api.types.infer_dtype(values) in _NUMERIC
    if numeric:
        values = values[np.isfinite(values.to_numpy(float))]
    examples, flaw, stray = tuple(values.head(4).tolist()), None, None
    if len(values) == 0:
        flaw = _("{name} has no values, or only infinite ones.").format(name=quote(name))
    elif len(values) == 1:
        flaw = _("{name} is constant (always {value}), so it cannot tell rows apart.").format(
            name=quote(name), value=excerpt(examples[0])
        )
    elif not numeric:
        stray = _stray_cell(name, cells, decimal)
        flaw = stray or _("{name} is text, such as {cell}, and not numbers.").format(
            name=quote(name), cell=quote(excerpt(examples[0]))
        )
    elif not 1 / LARGEST < np.abs(values.to_numpy(float)).max() < LARGEST:
        flaw = _("{name} has numbers too large or too small to square. Change its units.").format(
            name=quote(name)
        )
    missing = int(cells.isna().sum())
    return Column(name, numeric, not numeric and not stray, missing, len(values), examples, flaw)


def _stray_cell(name: str, cells: pd.Series, decimal: str) -> str | None:
    """What keeps a column of text from being numbers, if most of its cells hold one."""
    text = cells.reset_index(drop=True).dropna().astype(str)
    sample = text.iloc[:: 1 + len(text) // 1000]  # parsing every cell of plain text would be slow
    share, other = (_are_numbers(sample, m).mean() for m in (decimal, ".,".replace(decimal, "")))
    with_unit = sample[sample.map(lambda cell: bool(_WITH_UNIT.fullmatch(cell)))]
    if max(share, other) < 0.5 < len(with_unit) / len(sample):
        why = _(
            "{name} is text, such as {cell}. If these are amounts, keep only the numbers in the "
            "cells, and put the unit in the column's name."
        )
        return why.format(name=quote(name), cell=quote(excerpt(with_unit.iloc[0])))
    if max(share, other) < 0.5 or (odd := text[~_are_numbers(text, decimal)]).empty:
        return None
    if other > share:
        why = _("{name} is read as text: {cell} in data row {row:,} has the other decimal mark.")
    else:
        why = _(
            "{name} is mostly numbers, but {cell} in data row {row:,} is not one. Mend or empty "
            "such cells ({count:,} in all), and read the file again."
        )
    cell = quote(excerpt(odd.iloc[0]))
    return why.format(name=quote(name), cell=cell, row=odd.index[0] + 1, count=len(odd))


def _are_numbers(text: pd.Series, decimal: str) -> pd.Series:
    return text.map(lambda cell: cell in MISSING_NUMBER or number(cell, decimal) is not None)
