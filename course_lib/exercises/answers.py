"""Read what a function returned as numbers, whatever its types, and write values out."""

import inspect
from collections.abc import Iterator
from typing import Any

import numpy as np

from course_lib.checks import Array

# An array, or a tuple of answers where a function returns several things.
Answer = Array | tuple["Answer", ...]


def read(value: Any, like: Any) -> Answer | None:
    """The value as arrays, in as many parts as `like` has; None if it is not made of numbers."""
    try:
        if isinstance(like, tuple | list) and np.iterable(value) and not isinstance(value, str):
            parts = [read(part, like[min(i, len(like) - 1)]) for i, part in enumerate(value)]
            numbers = tuple(part for part in parts if part is not None)
            return numbers if len(numbers) == len(parts) else None
        array = np.asarray(list(value) if isinstance(value, Iterator | set) else value)
        kind = array.dtype.kind
        if kind not in "biufO" or (kind == "O" and any(entry is None for entry in array.flat)):
            return None
        array = array.astype(float)
    except (TypeError, ValueError, OverflowError):
        return None
    one_number = not isinstance(like, tuple | list) and np.size(like) == array.size == 1
    return array.reshape(np.shape(like)) if one_number else array


def arrays(answer: Answer) -> list[Array]:
    """All the arrays of an answer."""
    return [a for part in answer for a in arrays(part)] if isinstance(answer, tuple) else [answer]


def shape(answer: Answer) -> str:
    """The shape, or the parts' shapes: (3,), (2, 2)."""
    return f"[{', '.join(map(shape, answer))}]" if isinstance(answer, tuple) else str(answer.shape)


def close(a: Answer, b: Answer, rtol: float = 1e-5, atol: float = 1e-7) -> bool:
    """Whether two answers agree, in their shapes and in where they hold NaN too."""
    pairs = zip(arrays(a), arrays(b), strict=False)
    return shape(a) == shape(b) and all(np.allclose(*p, rtol, atol, True) for p in pairs)


def written(value: Any) -> str:
    """A value, briefly, as a student would type it."""
    if isinstance(value, tuple | list) and len(value) <= 12:
        parts = [written(part) for part in value]
        text = (",\n" if any("\n" in part for part in parts) else ", ").join(parts)
        return f"({text})" if isinstance(value, tuple) else f"[{text}]"
    if isinstance(value, np.random.Generator):
        return "np.random.default_rng(…)"
    if inspect.isroutine(value):
        return inspect.getdoc(value) or value.__name__
    if isinstance(value, np.ndarray | np.number | float):
        digits: Any = {"float_kind": "{:.7g}".format}
        return np.array2string(
            np.asarray(value), 80, separator=", ", threshold=60, formatter=digits
        )
    return repr(value)[:300]
