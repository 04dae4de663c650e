"""Every lesson, run in JupyterLab on a projector's screen."""

import re

import pytest
from playwright.sync_api import expect

from course_lib.cli import lessons

# What JupyterLab leaves to the notebook in a window 720 pixels high.
VISIBLE_HEIGHT = 600

SHOWS_A_FIGURE = re.compile(r"([\w.]+\.follow\()?figures\.|exercises\.compare|live\.LiveFigure")

OVERFLOWING = """card =>
    [...card.querySelectorAll(".course-numbers, .course-controls, .course-presets")]
    .filter((part) => part.scrollWidth > part.clientWidth + 1).map((part) => part.innerText)"""

CHAPTERS = [path.name for path in lessons.bundled("en") if path.stem != "glossary"]


@pytest.mark.parametrize("lesson", CHAPTERS)
def test_a_lesson_runs_and_its_figures_fit_and_move(run, lesson):
    notebook = run(lesson)
    outputs = [output for cell in notebook.cells() for output in cell.get("outputs", [])]
    assert [out for out in outputs if "ename" in out or out.get("name") == "stderr"] == []
    sources = ["".join(cell["source"]) for cell in notebook.cells()]
    indices = [index for index, source in enumerate(sources) if SHOWS_A_FIGURE.match(source)]
    assert indices
    for card in map(notebook.figure, indices):
        layer = card.locator(".course-layer")
        before = layer.inner_html()
        presets = card.locator(".course-presets button:not(.course-reset)")
        presets.first.click() if presets.count() else card.locator(".noUi-handle").press("Home")
        expect(layer).not_to_have_js_property("innerHTML", before)
        expect(card.get_by_role("alert", include_hidden=True)).to_be_empty()
        assert card.bounding_box()["height"] <= VISIBLE_HEIGHT
        assert card.evaluate(OVERFLOWING) == []
