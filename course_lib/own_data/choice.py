"""From a target and features to clean X and y, with an account of all that was left out."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Literal

import numpy as np
import pandas as pd

from course_lib import scaling
from course_lib.checks import Array
from course_lib.i18n import _
from course_lib.own_data.columns import Column, excerpt, listing, quote

Route = Literal["number", "classes"]

FOLDS = 5
LEAST_ROWS = 10  # two to test, and eight to share among the folds

# The columns that the bundled tables were collected to explain, where that is not the last.
_USUAL_TARGETS = ("body_mass_g", "employed", "stack_loss")
_FEW = 10
_COPY, _NEAR_COPY = 1 - 1e-12, 0.999  # correlations with the target


class Unusable(ValueError):
    """The choice cannot be fitted. `notes` has what was found out before that became clear."""

    def __init__(self, message: str, notes: Sequence[str] = ()) -> None:
        super().__init__(message)
        self.notes = list(notes)


@dataclass(frozen=True, eq=False)
class Choice:
    """The rows and columns to fit."""

    target: str
    features: list[str]
    X: Array  # (n, m)
    y: Array  # (n,): numbers, or True for the positive class
    labels: tuple[Any, Any] | None  # of two classes: the negative, then the positive
    infinite: bool  # whether an infinity cost a row
    notes: list[str]


def suggest(columns: Mapping[str, Column], route: Route) -> str | None:
    """A target to start with, if any column suits the route."""
    if route == "classes":
        suitable = [name for name, c in columns.items() if c.distinct == 2]
    else:
        suitable = [name for name, c in columns.items() if c.distinct > 2 and not c.flaw]
    usual = [name for name in suitable if name in _USUAL_TARGETS]
    return (usual or suitable)[-1] if suitable else None


def labels(column: Column) -> list[Any]:
    """A two-class column's labels, the greater last; otherwise nothing."""
    return sorted(column.examples) if column.distinct == 2 else []


def choose(
    table: pd.DataFrame,
    columns: Mapping[str, Column],
    route: Route,
    target: str | None,
    features: Sequence[str] | None = None,
    positive: Any = None,
) -> Choice:
    """Prepare a fit, or raise `Unusable`. By default: all features, the greater label positive."""
    if target is None:
        raise Unusable(_no_target(route))
    features = [name for name in (columns if features is None else features) if name != target]
    if unknown := [quote(name) for name in [target, *features] if name not in columns]:
        raise Unusable(_("The table has no column {names}.").format(names=listing(unknown)))
    _check_target(columns[target], route)
    if not features:
        raise Unusable(_("Choose at least one feature, other than the target."))

    pair = _pair(columns[target], positive) if route == "classes" else None
    cells = {target: _target_values(table[target], columns[target], pair)}
    notes = [_left_out(flaw) for name in features if (flaw := columns[name].flaw)]
    cells |= {name: _floats(table[name]) for name in features if not columns[name].flaw}

    X, y = _complete(cells, notes)
    if np.ptp(y) > 0:  # otherwise every column is as good as any other, and `_check_rows` refuses
        spare, doubts = _redundant(list(cells)[1:], X, y)
        notes += [*map(_left_out, spare.values()), *doubts]
        if spare:  # a column that is left out must cost no rows
            cells = {name: values for name, values in cells.items() if name not in spare}
            X, y = _complete(cells, notes)
    notes = _dropped(cells) + notes
    _check_rows(target, y, pair, notes)
    notes += _cautions(columns[target], X, y, pair)
    return Choice(
        target,
        list(cells)[1:],
        X,
        y == 1 if pair else y,
        pair,
        infinite=any(np.isinf(values).any() for values in cells.values()),
        notes=notes,
    )


def _no_target(route: Route) -> str:
    if route == "classes":
        return _("No column of this table has exactly two values, so it has no two classes.")
    return _("No column of this table holds three or more different numbers to predict.")


def _check_target(column: Column, route: Route) -> None:
    details = {
        "name": quote(column.name),
        "count": column.distinct,
        "examples": _(", ").join(quote(excerpt(value)) for value in column.examples)
        + ("…" if column.distinct > len(column.examples) else ""),
    }
    if column.distinct == 2:
        if route == "number":
            why = _("{name} has only two values ({examples}). Choose it under “Two classes”.")
            raise Unusable(why.format(**details))
    elif column.distinct > 2 and column.words:
        why = _(
            "{name} has {count:,} different texts ({examples}), and a target must be a number or "
            "two classes. Keep two classes in your file, or add a column for one against the "
            "rest. For all of them at once there is chapter 12's mlp.fit."
        )
        raise Unusable(why.format(**details))
    elif column.flaw:
        raise Unusable(column.flaw)
    elif route == "classes" and column.distinct <= _FEW:
        why = _(
            "{name} has {count} values ({examples}), not two. If they are codes for classes, keep "
            "two in your file, or add a column for one against the rest. If they are amounts, "
            "choose it under “A number”."
        )
        raise Unusable(why.format(**details))
    elif route == "classes":
        why = _("{name} has {count:,} different numbers, not two. Choose it under “A number”.")
        raise Unusable(why.format(**details))


def _pair(column: Column, positive: Any) -> tuple[Any, Any]:
    low, high = labels(column)
    if positive not in (None, low, high):
        why = _("{name} has no class {label}.")
        raise Unusable(why.format(name=quote(column.name), label=quote(positive)))
    return (high, low) if positive == low else (low, high)


def _floats(cells: pd.Series) -> Array:
    return cells.to_numpy(float, na_value=np.nan)


def _target_values(cells: pd.Series, column: Column, pair: tuple[Any, Any] | None) -> Array:
    """The target as numbers, with 1 for the positive class. Missing and infinite cells stay so."""
    if pair is None:
        return _floats(cells)
    values = _floats(cells) if column.numeric else np.where(cells.isna(), np.nan, 0)
    return np.where(np.isfinite(values), cells.isin([pair[1]]), values)


def _left_out(why: str) -> str:
    return _("Left out: {why}").format(why=why)


def _complete(cells: Mapping[str, Array], notes: list[str]) -> tuple[Array, Array]:
    """X and y, in the rows that have a finite value in every column."""
    y, *features = cells.values()
    if not features:
        raise Unusable(_("None of the chosen features can be used."), notes)
    rows = np.all([np.isfinite(values) for values in cells.values()], axis=0)
    if rows.sum() < LEAST_ROWS:
        why = _("Too few complete rows: {count}. To hold some out, at least {least} are needed.")
        raise Unusable(why.format(count=rows.sum(), least=LEAST_ROWS), _dropped(cells) + notes)
    return np.array(features).T[rows], y[rows]


def _redundant(names: list[str], X: Array, y: Array) -> tuple[dict[str, str], list[str]]:
    """The features to leave out, each with the reason; and doubts about those that stay."""
    spare, doubts, copies = {}, [], {}
    first: dict[bytes, str] = {}
    target = _standard(y)
    for name, values in zip(names, X.T, strict=True):
        values = values + 0.0  # so that −0 and 0 have the same bytes
        twin = first.setdefault(values.tobytes(), name)
        details = {"name": quote(name), "twin": quote(twin)}
        if np.ptp(values) == 0:
            spare[name] = _("{name} is constant in the complete rows.").format(**details)
        elif twin != name:
            spare[name] = _("{name} duplicates {twin}, and adds nothing.").format(**details)
        elif (correlation := abs(_standard(values) @ target) / len(y)) > _COPY:
            copies[name] = _(
                "{name} copies the target, perhaps in other units. Predicting from it is leakage."
            ).format(**details)
        elif correlation > _NEAR_COPY:
            doubt = _("{name} almost copies the target. Would you know it before the target?")
            doubts.append(doubt.format(**details))
    if len(spare) + len(copies) == len(names):  # a table of points on one line may still be fitted
        return spare, list(copies.values())
    return spare | copies, doubts


def _standard(values: Array) -> Array:
    return scaling.fit(values).transform(values)[:, 0]


def _dropped(cells: Mapping[str, Array]) -> list[str]:
    """How many rows missing values and infinities cost, and in which columns."""
    table = np.array(list(cells.values()))
    missing, infinite = np.isnan(table), np.isinf(table)
    causes = {
        _("Dropped for missing values: {count:,} of {n:,} rows. Missing in {columns}."): missing,
        _("Dropped for infinities: {count:,} of {n:,} rows. Infinite in {columns}."): (
            infinite & ~missing.any(axis=0)
        ),
    }
    notes = []
    for sentence, bad in causes.items():
        costs = sorted(zip(cells, bad.sum(axis=1), strict=True), key=lambda cost: -cost[1])
        if blamed := [f"{quote(name)} ({cost:,})" for name, cost in costs if cost]:
            count, n = bad.any(axis=0).sum(), table.shape[1]
            notes.append(sentence.format(count=count, n=n, columns=listing(blamed, len(blamed))))
    return notes


def _check_rows(target: str, y: Array, pair: tuple[Any, Any] | None, notes: list[str]) -> None:
    if pair:
        counts = np.bincount(y.astype(int), minlength=2)
        if counts.min() < FOLDS:
            why = _(
                "The class {label} is too rare: {count} of the complete rows. "
                "Each of the {folds} folds needs one."
            )
            label = quote(pair[counts.argmin()])
            raise Unusable(why.format(label=label, count=counts.min(), folds=FOLDS), notes)
    elif np.ptp(y) == 0:
        why = _("{name} is constant in the complete rows.")
        raise Unusable(why.format(name=quote(target)), notes)


def _cautions(target: Column, X: Array, y: Array, pair: tuple[Any, Any] | None) -> list[str]:
    (n, m), notes = X.shape, []
    if m >= n:
        why = _(
            "There are {m} features and only {n} rows. Without a penalty, countless weights fit "
            "these rows perfectly, so believe only held-out scores."
        )
        notes.append(why.format(m=m, n=n))
    if pair and (rare := int(min(y.sum(), n - y.sum()))) < 3 * _FEW:
        why = _("The rarer class has only {count} rows, so every score is rough.")
        notes.append(why.format(count=rare))
    if not pair and n < 5 * _FEW:
        notes.append(_("With only {n} rows, every score is rough.").format(n=n))
    if not pair and target.distinct <= min(_FEW, n / 3):
        why = _(
            "{name} has only {count} values. If they are codes for classes, do not use this fit."
        )
        notes.append(why.format(name=quote(target.name), count=target.distinct))
    return notes
