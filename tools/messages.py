"""Keep a gettext catalogue in step with the messages in the source."""

import io
from pathlib import Path

from babel.messages import Catalog, mofile, pofile
from babel.messages.extract import extract_from_file

from course_lib import i18n
from tools import ROOT

_SOURCES = ("course_lib/**/*.py", "tools/book/*.py", "notebooks/en/*.py")
_MARKERS = dict.fromkeys(["_", "N_", "translate"])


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
        for _line, text, _comments, _context in extract_from_file("python", file, _MARKERS):
            found.add(text, locations=[(file.relative_to(ROOT).as_posix(), 0)])
    return found


def updated(catalogue: Catalog, source: Catalog) -> tuple[bytes, bytes]:
    """The .po and .mo files. A reworded message keeps its old translation, marked `fuzzy`."""
    catalogue.update(source, update_creation_date=False)
    for message in catalogue:
        message.flags &= {"fuzzy"}  # the others are guesses, which vary with Babel's version
    text, binary = io.BytesIO(), io.BytesIO()
    pofile.write_po(text, catalogue, width=0, ignore_obsolete=True, include_lineno=False)
    mofile.write_mo(binary, catalogue)
    return text.getvalue(), binary.getvalue()
