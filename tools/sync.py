"""Write the generated files: the translations' code, each .ipynb, the messages, environment.yml.

python -m tools.sync [LESSON.py ...]
"""

import sys
import tomllib
from collections import Counter
from hashlib import sha256
from pathlib import Path

import jupytext
import nbformat

from course_lib import i18n
from tools import ROOT, messages, translation

KERNEL = {"display_name": "Python 3", "language": "python", "name": "python3"}
# conda-forge's `matplotlib` brings Qt, which doubles the download.
CONDA_NAMES = {"matplotlib": "matplotlib-base"}
# Installing the course itself brings these.
LEFT_TO_PIP = {"jupyterlab-language-pack-zh-CN", "jupyterlab-slideshow"}
TRANSLATIONS = [language for language in i18n.LANGUAGES if language != "en"]


def lessons(*languages: str) -> list[Path]:
    """The source of every lesson in these editions, or in all."""
    names = sorted(path.name for path in ROOT.glob("notebooks/en/*.py"))
    folders = [ROOT / "notebooks" / language for language in languages or i18n.LANGUAGES]
    return [folder / name for folder in folders for name in names]


def read(source: Path) -> nbformat.NotebookNode:
    """A lesson's cells."""
    return jupytext.reads(source.read_text(encoding="utf-8"), fmt="py:percent")


def original(source: Path) -> Path:
    """The English edition of a lesson."""
    return source.parent.with_name("en") / source.name


def translated(source: Path) -> str:
    """The source of a translated lesson, brought into step with the English."""
    book = read(original(source))
    before = read(source).cells if source.exists() else []
    book.cells = translation.follow(book.cells, before, source.parent.name)
    book.metadata.jupytext.pop("cell_metadata_filter", None)  # it lists only the English cells'
    return str(jupytext.writes(book, fmt="py:percent"))


def notebook(source: Path) -> str:
    """The output-free notebook of a lesson. A cell keeps its id while its text stays the same."""
    book = read(source)
    book.metadata = nbformat.from_dict({"kernelspec": KERNEL})
    seen: Counter[str] = Counter()
    for cell in book.cells:
        seen[cell.source] += 1
        cell.id = sha256(f"{seen[cell.source]}{cell.source}".encode()).hexdigest()[:12]
        for only_in_the_source in ("lines_to_next_cell", "english"):
            cell.metadata.pop(only_in_the_source, None)
    return str(nbformat.writes(book)) + "\n"


def environment() -> str:
    """The conda environment with pyproject.toml's Python and dependencies."""
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    packages = [f"python{project['requires-python']}"]
    for requirement in project["dependencies"]:
        name, at_least, versions = requirement.partition(">=")
        if name not in LEFT_TO_PIP:
            packages.append(CONDA_NAMES.get(name, name) + at_least + versions)
    lines = [
        "# Written from pyproject.toml by `make sync`.",
        "name: ml-course",
        "channels:",
        "  - conda-forge",
        "  - nodefaults",
        "dependencies:",
        *(f"  - {package}" for package in [*packages, "pip", "pip:"]),
        "      - --editable .",
    ]
    return "\n".join(lines) + "\n"


def main() -> None:
    """Write the lessons named on the command line, or everything."""
    for source in [Path(name).resolve() for name in sys.argv[1:]] or lessons():
        if source.parent.name in TRANSLATIONS:
            try:
                source.write_bytes(translated(source).encode())
            except ValueError as error:
                sys.exit(f"{source}: {error}")
            if waiting := sum(map(translation.needs_a_visit, read(source).cells)):
                print(f"{source}: {waiting} to translate, tagged {translation.REVISIT!r}")
        source.with_suffix(".ipynb").write_bytes(notebook(source).encode())
    if not sys.argv[1:]:
        (ROOT / "environment.yml").write_bytes(environment().encode())
        for language in TRANSLATIONS:
            text, binary = messages.updated(messages.read(language), messages.in_source())
            messages.path(language).write_bytes(text)
            messages.path(language).with_suffix(".mo").write_bytes(binary)


if __name__ == "__main__":
    main()
