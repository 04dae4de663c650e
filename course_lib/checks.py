"""Turn what a caller passes into clean arrays, or say what is wrong with it."""

from collections.abc import Collection
from numbers import Integral, Real
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from course_lib.i18n import _

Array = NDArray[Any]


def refuse(name: str, cause: str, /, **details: object) -> ValueError:
    """The error for a bad argument: its name, then the cause."""
    return ValueError(f"{name} {cause.format(**details)}")


def numbers(values: ArrayLike, name: str) -> Array:
    """A non-empty float array of any shape, with no NaN and no infinity."""
    try:
        array = np.asarray(values)
        if array.dtype.kind in "cmM":
            raise TypeError(array.dtype)
        array = array.astype(float, copy=False)
    except (TypeError, ValueError) as error:
        cause = _("must hold real numbers, none missing, in rows of equal length ({error}).")
        raise refuse(name, cause, error=error) from None
    if array.size == 0:
        raise refuse(name, _("is empty."))
    if not np.isfinite(array).all():
        first = np.argwhere(~np.isfinite(np.atleast_1d(array)))[0]
        kind = "NaN" if np.isnan(np.atleast_1d(array)[tuple(first)]) else _("infinity")
        raise refuse(name, _("contains {kind}, first in row {row}."), kind=kind, row=first[0])
    return array


def vector(values: ArrayLike, name: str, rows: int | None = None, like: str = "X") -> Array:
    """Numbers of shape (n,). If `rows` is given, n must match that length of argument `like`."""
    return _column(numbers(values, name), name, rows, like)


def features(X: ArrayLike, columns: int | None = None) -> Array:
    """Numbers of shape (n, m); a 1-D X is one feature. If `columns` is given, m must match."""
    X = numbers(X, "X")
    if X.ndim > 2:
        raise refuse("X", _("must have shape (n, m), not {shape}."), shape=X.shape)
    X = X.reshape(-1, 1) if X.ndim < 2 else X
    if columns is not None and X.shape[1] != columns:
        cause = _("has {found} column(s), but the model has {columns}; one row is X = [[…]].")
        raise refuse("X", cause, found=X.shape[1], columns=columns)
    return X


def regression_data(X: ArrayLike, y: ArrayLike) -> tuple[Array, Array]:
    """Features (n, m) and numeric targets (n,)."""
    X = features(X)
    return X, vector(y, "y", len(X))


def labels(y: ArrayLike, rows: int | None = None, like: str = "X") -> tuple[Array, Array]:
    """The sorted distinct labels (at least two), and each row's index among them."""
    given = _column(np.asarray(y), "y", rows, like)
    if given.dtype.kind in "OUS":
        # numpy would turn the NaN in ["a", nan] into the text "nan".
        if not all(isinstance(label, str) for label in np.asarray(y, dtype=object).flat):
            _require_numeric_labels(y)
    elif given.dtype.kind not in "biu":
        numbers(given, "y")
    ordered = np.sort(given)  # `np.unique` takes several times as long
    classes = np.concatenate([ordered[:1], ordered[1:][ordered[1:] != ordered[:-1]]])
    if len(classes) < 2:
        raise refuse("y", _("has a single class; at least two are needed."))
    return classes, classes.searchsorted(given)


def two_labels(y: ArrayLike, rows: int | None = None, like: str = "X") -> tuple[Array, Array]:
    """The labels [negative, positive], and whether each row has the greater, positive one."""
    classes, index = labels(y, rows, like)
    if len(classes) > 2:
        raise refuse("y", _("has {count} classes; exactly two are needed."), count=len(classes))
    return classes, index == 1


def non_negative(value: float, name: str) -> float:
    """A finite number that is zero or more."""
    if not isinstance(value, Real) or not 0 <= float(value) < np.inf:
        raise refuse(name, _("must be a finite number, 0 or more, not {value!r}."), value=value)
    return float(value)


def positive(value: float, name: str) -> float:
    """A finite number above zero."""
    if not isinstance(value, Real) or not 0 < float(value) < np.inf:
        raise refuse(name, _("must be a finite number above 0, not {value!r}."), value=value)
    return float(value)


def count(value: float, name: str, least: int = 0) -> int:
    """A whole number that is `least` or more."""
    whole = isinstance(value, Integral) or (isinstance(value, float) and value.is_integer())
    if not whole or value < least:
        cause = _("must be a whole number, {least} or more, not {value!r}.")
        raise refuse(name, cause, least=least, value=value)
    return int(value)


def one_of(value: str, name: str, known: Collection[str]) -> str:
    """One of the known words."""
    if not isinstance(value, str) or value not in known:
        cause = _("must be one of {known}, not {given!r}.")
        raise refuse(name, cause, known=", ".join(known), given=value)
    return value


def _column(array: Array, name: str, rows: int | None, like: str) -> Array:
    if array.size == 0:
        raise refuse(name, _("is empty."))
    if array.shape[1:] not in [(), (1,)]:
        raise refuse(name, _("must have shape (n,), not {shape}."), shape=array.shape)
    if rows is not None and array.size != rows:
        cause = _("has length {found}, but {like} has length {rows}.")
        raise refuse(name, cause, found=array.size, like=like, rows=rows)
    return array.ravel()


def _require_numeric_labels(y: ArrayLike) -> None:
    given = np.asarray(y, dtype=object)
    if not all(isinstance(label, Real | np.bool_) for label in given.flat):
        raise refuse("y", _("has missing labels (NaN or None), or mixes text with numbers."))
    numbers(given, "y")
