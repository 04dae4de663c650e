"""Where a table comes from: the course, or a file and how to read it."""

from collections.abc import Callable
from dataclasses import dataclass, field
from itertools import count
from pathlib import Path, PureWindowsPath
from typing import Any

import pandas as pd

from course_lib import datasets

Progress = Callable[[float], None]


@dataclass(frozen=True)
class Source:
    """A bundled table's name, or a file's path with the student's arguments for `read_table`."""

    name: str
    bundled: bool = False
    overrides: dict[str, Any] = field(default_factory=dict)

    def read(self, progress: Progress | None = None) -> pd.DataFrame:
        """The table."""
        if self.bundled:
            return datasets.load(self.name)
        return datasets.read_table(self.name, **self.overrides, progress=progress)


def keep_upload(name: str, content: bytes | bytearray, folder: Path = Path("uploads")) -> Path:
    """Save an upload, so that code can name it. A file that is there already is never changed."""
    given = PureWindowsPath(name)  # which takes both kinds of slash for the end of a folder
    stem = given.stem.strip(". ") or "table"
    folder.mkdir(exist_ok=True)
    numbered = (folder / f"{stem}{f'-{k}' if k > 1 else ''}{given.suffix}" for k in count(1))
    return next(path for path in numbered if _holds(path, content) or _create(path, content))


def _holds(path: Path, content: bytes | bytearray) -> bool:
    return path.is_file() and path.stat().st_size == len(content) and path.read_bytes() == content


def _create(path: Path, content: bytes | bytearray) -> bool:
    try:
        file = path.open("xb")
    except FileExistsError:
        return False
    try:
        with file:
            file.write(content)
    except OSError:
        path.unlink()  # half a table would be read without complaint
        raise
    return True
