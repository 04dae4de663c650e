"""Copy the lessons to a student's folder without ever overwriting their work."""

import json
import os
from collections.abc import Iterator
from hashlib import sha256
from itertools import count
from pathlib import Path

from course_lib import i18n
from course_lib.i18n import _

# File name → SHA-256 of what was last written there. A file that matches any is untouched.
RECORD = ".course-lessons.json"
# The folder's language. A folder of lessons without this file is English.
EDITION = ".course-edition"

_PACKAGE = Path(__file__).parent.parent


def bundled(language: str) -> list[Path]:
    """An edition's notebooks in order: inside an installed package, or beside it in a checkout."""
    installed = _PACKAGE / "lessons"
    root = installed if installed.is_dir() else _PACKAGE.parent / "notebooks"
    return sorted((root / language).glob("*.ipynb"))


def edition(folder: Path) -> str | None:
    """The language of the lessons in a folder, if it has been given any."""
    if (folder / EDITION).exists():
        return (folder / EDITION).read_text(encoding="utf-8").strip()
    return "en" if (folder / RECORD).exists() else None


def home(folder: Path, language: str) -> Path:
    """The editions' files have the same names, so a second edition gets a folder inside."""
    return folder if edition(folder) in (None, language) else home(folder / language, language)


def copy(lessons: list[Path], folder: Path) -> Iterator[str]:
    """Bring the folder up to date, and yield what the student should be told."""
    folder.mkdir(parents=True, exist_ok=True)
    if edition(folder) is None:
        _write_whole(folder / EDITION, i18n.language().encode())
    written = _read_record(folder)
    for lesson in lessons:
        content, mine = lesson.read_bytes(), folder / lesson.name
        version = _digest(content)
        if _may_replace(mine, version, written):
            was_there = mine.exists()
            if _place(mine, content, written) and was_there:
                yield _("Updated {name}.").format(name=mine.name)
        elif written.get(mine.name) != version:
            offer = next(
                path
                for path in _names_beside(mine)
                if written.get(path.name) == version or _may_replace(path, version, written)
            )
            # An offer is made once: the student may since have worked in it, or thrown it away.
            if written.get(offer.name) != version:
                _place(offer, content, written)
            if offer.exists():
                yield _(
                    "{name} has a newer version. Yours is kept as it is; the new one is {offer}."
                ).format(name=mine.name, offer=offer.name)
    yield _("The lessons are in {folder}").format(folder=folder)


def _names_beside(path: Path) -> Iterator[Path]:
    for number in count(1):
        yield path.with_stem(f"{path.stem}_new{number if number > 1 else ''}")


def _may_replace(path: Path, version: str, written: dict[str, str]) -> bool:
    if path.is_symlink():
        return False
    return not path.exists() or _digest(path.read_bytes()) in (version, *written.values())


def _place(path: Path, content: bytes, written: dict[str, str]) -> bool:
    """Write and record a lesson; say whether the file changed."""
    changed = not path.exists() or path.read_bytes() != content
    if changed:
        _write_whole(path, content)
    if written.get(path.name) != _digest(content):
        written[path.name] = _digest(content)
        _write_whole(path.with_name(RECORD), json.dumps(written, indent=1).encode())
    return changed


def _write_whole(path: Path, content: bytes) -> None:
    """Write all or nothing, even if the disk is full or the process is killed."""
    partial = path.with_name(f".{path.name}.{os.getpid()}.partial")
    try:
        partial.write_bytes(content)
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)


def _read_record(folder: Path) -> dict[str, str]:
    """Without a readable record every differing file counts as the student's own, which is safe."""
    try:
        return dict(json.loads((folder / RECORD).read_bytes()))
    except (FileNotFoundError, ValueError, TypeError):
        return {}


def _digest(content: bytes) -> str:
    return sha256(content).hexdigest()
