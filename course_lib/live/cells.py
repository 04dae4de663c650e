"""Close what a notebook cell built when that cell runs again: widgets never die by themselves."""

import gc
from collections.abc import Callable

from IPython.core.getipython import get_ipython

_built: dict[str, tuple[str, list[Callable[[], None]]]] = {}


def close_on_rerun(close: Callable[[], None]) -> None:
    """Call `close` when a later run of the running cell builds a figure."""
    request = getattr(get_ipython(), "parent_header", None) or {}
    cell = request.get("metadata", {}).get("cellId")
    if cell is None:
        return
    run = request["header"]["msg_id"]
    last_run, closers = _built.get(cell, (run, []))
    if last_run != run:
        while closers:
            closers.pop()()
        gc.collect()  # matplotlib's figures are cycles, and ten could pile up before Python looks
    _built[cell] = (run, [*closers, close])
