"""What holds for every lesson. nbval runs their cells; this checks the rest."""

import re

import nbformat
import pytest

from course_lib.figures import catalog
from tools import ROOT, sync

SLIDE_TYPES = {"slide", "subslide", "fragment", "notes", "skip"}
NOTEBOOKS = sync.lessons()
# test_editions.py holds the translations to these.
CHAPTERS = [path for path in sync.lessons("en") if path.stem != "glossary"]

every_notebook = pytest.mark.parametrize(
    "source", NOTEBOOKS, ids=lambda p: f"{p.parent.name}/{p.stem}"
)
every_chapter = pytest.mark.parametrize("source", CHAPTERS, ids=lambda path: path.stem)


@pytest.fixture
def cells(source):
    return nbformat.reads(sync.notebook(source), as_version=4).cells


def prose(cells):
    return "\n\n".join(cell.source for cell in cells if cell.cell_type == "markdown")


@every_notebook
def test_the_pair_is_in_step(source):
    committed = source.with_suffix(".ipynb").read_text(encoding="utf-8")
    assert committed == sync.notebook(source), "run `make sync`"


def test_every_notebook_has_a_source():
    notebooks = sorted(ROOT.glob("notebooks/*/*.ipynb"))
    assert [path.with_suffix(".py") for path in notebooks] == sync.lessons()


def test_the_conda_environment_is_in_step():
    committed = (ROOT / "environment.yml").read_text(encoding="utf-8")
    assert committed == sync.environment(), "run `make sync`"


@every_notebook
def test_every_cell_has_a_slide_type(cells):
    assert {cell.metadata.get("slideshow", {}).get("slide_type") for cell in cells} <= SLIDE_TYPES


@every_chapter
def test_it_has_the_parts_of_a_lesson(cells):
    text = prose(cells)
    for part in ("minutes", "**Predict.**", "**Try this", "## Summary", "**Further reading.**"):
        assert part in text
    assert text.count("<details>") == text.count("</details>") == text.count("<summary>")


@every_notebook
def test_links_lead_to_lessons(source, cells):
    targets = re.findall(r"\]\(([^)#]+\.ipynb)", prose(cells))
    assert targets
    assert [name for name in targets if not source.with_name(name).exists()] == []


@every_chapter
def test_it_shows_each_of_its_figures_once(source, cells):
    code = "\n".join(cell.source for cell in cells if cell.cell_type == "code")
    chapter = re.search(r"from course_lib.figures import (\w+) as figures", code)[1]
    calls = re.findall(r"(?:^|\.follow\()figures\.(\w+)", code, re.M)
    shown = [f"{chapter}.{name}" for name in calls]
    assert shown == [name for name in catalog() if name.startswith(f"{chapter}.")]


@every_chapter
def test_worked_answers_print_what_they_say(cells, capsys):
    """A ```python block in the prose runs after the set-up cell, and prints the ```text below."""
    text = prose(cells)
    answers = re.findall(r"```python\n(.*?)```\s+Output:\s+```text\n(.*?)```", text, re.S)
    assert len(answers) == text.count("```python")
    namespace = {}
    exec(next(cell.source for cell in cells if cell.cell_type == "code"), namespace)
    for code, printed in answers:
        exec(code, namespace)
        lines = capsys.readouterr().out.splitlines()
        assert [line.rstrip() for line in lines] == printed.splitlines()
