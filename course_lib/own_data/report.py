"""Tables and sentences as HTML. All text is escaped here, so that a name is shown as typed."""

from collections.abc import Iterable, Mapping, Sequence
from html import escape
from typing import Any

import numpy as np
import pandas as pd

from course_lib.i18n import _
from course_lib.live.readout import typeset
from course_lib.own_data.analysis import Classification, Regression, Result
from course_lib.own_data.choice import Choice
from course_lib.own_data.columns import Column, excerpt, quote
from course_lib.own_data.source import Source

_PREVIEW_ROWS = 4
# The names that a student meets elsewhere. Python accepts each of them, too.
_ENCODINGS = {"ascii": "ASCII", "utf_8": "UTF-8", "utf_16": "UTF-16", "gb18030": "GB18030"}


def paragraph(text: str) -> str:
    """A plain sentence."""
    return f"<p>{escape(text)}</p>"


def problem(text: str) -> str:
    """Why there is no result."""
    return f'<p class="course-problem" role="alert">{escape(text)}</p>'


def notes(sentences: Iterable[str]) -> str:
    """A list of things to know."""
    items = "".join(f"<li>{escape(sentence)}</li>" for sentence in sentences)
    return f'<ul tabindex="0">{items}</ul>' if items else ""


def code(text: str) -> str:
    """Code to copy."""
    return f'<pre tabindex="0">{escape(text)}</pre>'


def overview(source: Source, table: pd.DataFrame, columns: Mapping[str, Column]) -> str:
    """The table's size, how it was read, and its first rows."""
    size = _("{name}. Rows: {n:,}. Columns: {m}.")
    sentences = [size.format(name=quote(source.name), n=len(table), m=len(columns))]
    if not source.bundled:
        sentences.append(_reading(table.attrs))
    head = table.head(_PREVIEW_ROWS).astype(object).to_numpy()
    rows = [
        [_("holds"), *(_("numbers") if c.numeric else _("text") for c in columns.values())],
        [_("missing"), *(f"{c.missing:,}" for c in columns.values())],
        *(
            [_("row {k}").format(k=k), *("" if pd.isna(cell) else excerpt(cell) for cell in row)]
            for k, row in enumerate(head, 1)
        ),
    ]
    found = list(table.attrs.get("notes", []))
    if len(columns) == 1:
        found.append(_("There is only one column. Separate cells with commas, semicolons or tabs."))
    return paragraph(" ".join(sentences)) + notes(found) + _table(["", *columns], rows)


def subject(source: Source, choice: Choice) -> str:
    """What a result is about."""
    details = {"table": quote(source.name), "target": quote(choice.target), "n": len(choice.y)}
    if choice.labels is None:
        text = _("{target} in {table}. Rows: {n:,}. Features: {m}.")
    else:
        text = _(
            "{target} in {table}. Positive: {positive} ({p:,} rows). "
            "Negative: {negative} ({q:,} rows). Features: {m}."
        )
        details |= {"negative": quote(choice.labels[0]), "positive": quote(choice.labels[1])}
        details |= {"p": choice.y.sum(), "q": (~choice.y).sum()}
    return paragraph(text.format(**details, m=len(choice.features)))


def scores(result: Result) -> str:
    """The held-out scores beside the baseline's."""
    return _errors(result) if isinstance(result, Regression) else _marks(result)


def weights(result: Result) -> str:
    """Each feature's weights, fitted to all the rows."""
    names = result.choice.features
    if isinstance(result, Classification):
        head = [_("feature"), _("weight, per SD")]
        return _table(head, zip(names, map(_number, result.weights), strict=True))
    fit = result.least_squares
    head = [
        _("feature"),
        _("least squares, per unit"),
        _("least squares, per SD"),
        _("best ridge, per SD"),
    ]
    values = np.column_stack([fit.coef, result.path[0], result.path[1 + result.best]])
    rows = [[name, *map(_number, row)] for name, row in zip(names, values, strict=True)]
    caution = _(
        "With the column of ones there are {p} columns, but their rank is only {rank}. Many "
        "least-squares weights fit equally well; these are the shortest."
    ).format(p=len(names) + 1, rank=fit.rank)
    table = _table(head, [*rows, [_("(intercept)"), _number(fit.intercept), "", ""]])
    return table + notes([caution] if fit.rank <= len(names) else [])


def _reading(attrs: Mapping[Any, Any]) -> str:
    separator, header = attrs["separator"], attrs["header"]
    settings = {
        _("Encoding: {value}."): _ENCODINGS.get(attrs["encoding"], attrs["encoding"]),
        _("Separator: {value}."): _("tab") if separator == "\t" else separator and quote(separator),
        _("Decimal mark: {value}."): attrs["decimal"] and quote(attrs["decimal"]),
        _("Sheet: {value}."): attrs["sheet"] and quote(attrs["sheet"]),
        _("Header row: {value}."): header or _("none"),
    }
    return " ".join(text.format(value=value) for text, value in settings.items() if value)


def _errors(result: Regression) -> str:
    used, n, best = len(result.rows), len(result.choice.y), 1 + result.best
    head = [
        _("RMSE"),
        _("training ({n:,} rows)").format(n=used),
        _("cross-validation (the same rows)"),
        _("test ({n:,} other rows)").format(n=n - used),
    ]
    path = np.array(list(vars(result.errors).values()))
    rows = {
        _("baseline: the mean"): vars(result.baseline).values(),
        _("least squares"): path[:, 0],
        _("ridge, λ = {lam}").format(lam=_number(result.lams[result.best], 3)): path[:, best],
    }
    return _table(head, ([name, *map(_number, row)] for name, row in rows.items()))


def _marks(result: Classification) -> str:
    rows = {
        _("baseline: the share of positives"): result.baseline,
        _("logistic regression, held out"): result.marks,
    }
    perfect = _(
        "Every positive scores above every negative. With few rows that can be luck; otherwise, "
        "look for a feature that gives the answer away."
    )
    table = _table(
        ["", _("AUC"), _("accuracy at threshold ½"), _("mean log-loss")],
        ([name, *(f"{mark:.3f}" for mark in vars(row).values())] for name, row in rows.items()),
    )
    return table + notes([perfect] if result.marks.auc > 1 - 1e-12 else [])


def _number(value: float, digits: int = 4) -> str:
    return typeset(value, ",.0f" if 10 ** (digits - 1) <= abs(value) < 1e9 else f".{digits}g")


def _table(head: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    top = "".join(f'<th scope="col">{escape(cell)}</th>' for cell in head)
    body = "".join(
        f'<tr><th scope="row">{escape(name)}</th>'
        + "".join(f"<td>{escape(cell)}</td>" for cell in cells)
        + "</tr>"
        for name, *cells in rows
    )
    table = f"<table><thead><tr>{top}</tr></thead><tbody>{body}</tbody></table>"
    return f'<div class="course-scroll" tabindex="0">{table}</div>'
