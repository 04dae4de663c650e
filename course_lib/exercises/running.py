"""Call a student's function on copies of its arguments, and survive whatever it does."""

import ctypes
import dis
import io
import threading
import traceback
import warnings
from collections.abc import Iterator, Mapping, Sequence
from contextlib import redirect_stdout
from copy import deepcopy
from dataclasses import dataclass
from typing import Any

import numpy as np

from course_lib.exercises.exercise import Function

SECONDS = 2.0
_PRINTED_LENGTH = 600
_IDLE = {"RESUME", "NOP", "RETURN_VALUE"}


class Endless(BaseException):
    """Stops a function that has had its time. `except Exception` does not catch it."""


@dataclass(frozen=True)
class Outcome:
    """What one call did."""

    value: Any = None
    error: BaseException | None = None
    line: traceback.FrameSummary | None = None  # the function's own line that was running then
    changed: int | None = None  # the place of the first argument that it changed
    printed: str = ""


def is_stub(function: Function) -> bool:
    """Whether the function's body is only a docstring, `...` or `pass`."""
    code = getattr(function, "__code__", None)
    return code is not None and all(
        step.opname in _IDLE or (step.opname.endswith("_CONST") and step.argval in (None, ...))
        for step in dis.get_instructions(code)
    )


def run(
    function: Function,
    arguments: Sequence[Any],
    errors: Mapping[str, Any],
    seconds: float = SECONDS,
) -> Outcome:
    """Call the function. Only the reader's own interrupt gets out."""
    copies, printed = deepcopy(arguments), _Head()
    quiet = warnings.catch_warnings(action="ignore")
    try:
        with quiet, np.errstate(all="ignore", **errors), redirect_stdout(printed):
            value = _call(function, copies, seconds)
    except (Exception, SystemExit, Endless) as error:
        return Outcome(error=error, line=_own_line(function, error), printed=printed.getvalue())
    changes = (i for i, copy in enumerate(copies) if _differs(copy, arguments[i]))
    return Outcome(value, changed=next(changes, None), printed=printed.getvalue())


class _Head(io.StringIO):
    """Keeps only the start of what is printed, which an endless loop would never finish."""

    def write(self, text: str) -> int:
        super().write(text[: _PRINTED_LENGTH - self.tell()])
        return len(text)


def _call(function: Function, arguments: Sequence[Any], seconds: float) -> Any:
    """Raise `Endless` in the function once its time is up. Windows has no alarm signal."""
    thread, finished = ctypes.c_ulong(threading.get_ident()), False

    def watch() -> None:
        wait = seconds
        while not woken.wait(wait) and not finished:
            ctypes.pythonapi.PyThreadState_SetAsyncExc(thread, ctypes.py_object(Endless))
            wait = 0.05  # and again, in case a bare `except` swallowed it

    woken = threading.Event()
    threading.Thread(target=watch, daemon=True).start()
    try:
        value = function(*arguments)
        return list(value) if isinstance(value, Iterator) else value
    finally:
        finished = True  # a bare assignment cannot be interrupted, and a call could
        woken.set()


def _own_line(function: Function, error: BaseException) -> traceback.FrameSummary | None:
    """The deepest line of the traceback that is in the function's cell or file."""
    source = getattr(getattr(function, "__code__", None), "co_filename", None)
    frames = traceback.extract_tb(error.__traceback__)
    return next((frame for frame in reversed(frames) if frame.filename == source), None)


def _differs(after: Any, before: Any) -> bool:
    if isinstance(before, list | tuple):
        return len(after) != len(before) or any(map(_differs, after, before))
    if not isinstance(before, np.ndarray):
        return False
    # Adding h and taking it off again is no change, though it may round.
    return after.shape != before.shape or not np.allclose(after, before, rtol=1e-12, atol=1e-14)
