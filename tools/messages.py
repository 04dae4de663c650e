"""Keep a gettext catalogue in step with the messages in the source."""

import ast
import io
from collections.abc import Iterator
from pathlib import Path

from babel.messages import Catalog, mofile, pofile

from course_lib import i18n
from tools import ROOT

_SOURCES = ("course_lib/**/*.py", "tools/book/*.py", "notebooks/en/*.py")
_MARKERS = {"_", "N_", "course_lib.translate"}


def path(language: str) -> Path:
    """The file that a translator edits."""
    return i18n.FOLDER / language / "LC_MESSAGES" / f"{i18n.DOMAIN}.po"


def read(language: str) -> Catalog:
    """The catalogue as it stands."""
    return pofile.read_po(io.BytesIO(path(language).read_bytes()), abort_invalid=True)


def in_source() -> Catalog:
    """Every message, with the files that hold it."""
    found = Catalog()
    for file in sorted(file for pattern in _SOURCES for file in ROOT.glob(pattern)):
        for text in _marked(file):
            found.add(text, locations=[(file.relative_to(ROOT).as_posix(), 0)])
    return found


def _marked(file: Path) -> Iterator[str]:
    """Babel's own reader would miss a message inside an f-string, before Python 3.12."""
    calls = (n for n in ast.walk(ast.parse(file.read_bytes())) if isinstance(n, ast.Call))
    for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
        if ast.unparse(call.func) in _MARKERS and isinstance(call.args[0], ast.Constant):
            yield str(call.args[0].value)


def updated(catalogue: Catalog, source: Catalog) -> tuple[bytes, bytes]:
    """The .po and .mo files. A reworded message keeps its old translation, marked `fuzzy`."""
    catalogue.update(source, update_creation_date=False)
    for message in catalogue:
        message.flags &= {"fuzzy"}  # the others are guesses, which vary with Babel's version
    text, binary = io.BytesIO(), io.BytesIO()
    pofile.write_po(text, catalogue, width=0, ignore_obsolete=True, include_lineno=False)
    mofile.write_mo(binary, catalogue)
    return text.getvalue(), binary.getvalue()
