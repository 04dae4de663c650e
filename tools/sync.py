"""Write the generated files: each lesson's .ipynb from its .py, and environment.yml.

python -m tools.sync [LESSON.py ...]
"""

import sys
import tomllib
from collections import Counter
from hashlib import sha256
from pathlib import Path

import jupytext
import nbformat

from tools import ROOT

KERNEL = {"display_name": "Python 3", "language": "python", "name": "python3"}
# conda-forge's `matplotlib` brings Qt, which doubles the download.
CONDA_NAMES = {"matplotlib": "matplotlib-base"}
# Installing the course itself brings these.
LEFT_TO_PIP = {"jupyterlab-slideshow"}


def lessons() -> list[Path]:
    """The source of every lesson."""
    return sorted(ROOT.glob("notebooks/*/*.py"))


def notebook(source: Path) -> str:
    """The output-free notebook of a lesson. A cell keeps its id while its text stays the same."""
    book = jupytext.reads(source.read_text(encoding="utf-8"), fmt="py:percent")
    book.metadata = nbformat.from_dict({"kernelspec": KERNEL})
    seen: Counter[str] = Counter()
    for cell in book.cells:
        seen[cell.source] += 1
        cell.id = sha256(f"{seen[cell.source]}{cell.source}".encode()).hexdigest()[:12]
        cell.metadata.pop("lines_to_next_cell", None)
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
    """Write the lessons named on the command line, or all."""
    for source in [Path(name) for name in sys.argv[1:]] or lessons():
        source.with_suffix(".ipynb").write_text(notebook(source), encoding="utf-8", newline="\n")
    (ROOT / "environment.yml").write_text(environment(), encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()
