"""The course's tables. README.md beside this file has their columns, credits and terms."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING, Any

from course_lib.checks import one_of

if TYPE_CHECKING:
    import pandas as pd

    from course_lib.datasets.reader import read_table as read_table

_FOLDER = Path(__file__).parent


def __getattr__(name: str) -> Any:
    """Import `read_table` on its first use, for it brings pandas."""
    if name != "read_table":
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    from course_lib.datasets.reader import read_table

    return read_table


def names() -> list[str]:
    """The tables that `load` knows."""
    return sorted(path.stem for path in _FOLDER.glob("*.csv"))


def load(name: str) -> pd.DataFrame:
    """A bundled table, one row per observation."""
    import pandas as pd  # slow to import, and most figures need no table

    one_of(name, "name", names())
    return pd.read_csv(_FOLDER / f"{name}.csv")
