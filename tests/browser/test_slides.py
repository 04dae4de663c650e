"""Every slide of every chapter, as `course present` shows it on a projector."""

import nbformat
import pytest
from playwright.sync_api import expect

from course_lib.cli import lessons
from tools import browser
from tools.deck import presented

# What JupyterLab leaves to a notebook in a window 720 pixels high, when it is not a deck.
VISIBLE_HEIGHT = 600

OVERFLOWING = """card =>
    [...card.querySelectorAll(".course-numbers, .course-controls, .course-presets")]
    .filter((part) => part.scrollWidth > part.clientWidth + 1).map((part) => part.innerText)"""

CHAPTERS = [path.stem for path in lessons.bundled("en") if path.stem != "glossary"]


def assert_alive_and_whole(card):
    layer = card.locator(".course-layer")
    expect(layer.locator("path").first).to_be_attached()
    before = layer.inner_html()
    presets = card.locator(".course-presets button:not(.course-reset)")
    presets.first.click() if presets.count() else card.locator(".noUi-handle").press("Home")
    expect(layer).not_to_have_js_property("innerHTML", before)
    expect(card.get_by_role("alert", include_hidden=True)).to_be_empty()
    assert card.evaluate("card => card.offsetHeight") <= VISIBLE_HEIGHT
    assert card.evaluate(OVERFLOWING) == []


def assert_every_slide_fits_and_every_figure_moves(chromium, language, chapter):
    [lesson] = (path for path in lessons.bundled(language) if path.stem == chapter)
    cells = nbformat.read(lesson, as_version=4).cells
    expected = sum(bool(browser.SHOWS_A_FIGURE.match(cell.source)) for cell in cells)
    faults, figures = [], 0
    with presented(chromium, "--lang", language, chapter) as deck:
        for _number in deck.slides():
            faults += deck.faults()
            for card in deck.figures():
                assert_alive_and_whole(card)
                faults += deck.faults()
                figures += 1
        warnings = deck.page.locator('[data-mime-type="application/vnd.jupyter.stderr"]')
        assert (faults, deck.requests, warnings.all_text_contents()) == ([], [], [])
    assert figures == expected > 0


# A class for each edition, so that two workers can share them.
@pytest.mark.parametrize("chapter", CHAPTERS)
class TestEnglish:
    def test_slides(self, chromium, chapter):
        assert_every_slide_fits_and_every_figure_moves(chromium, "en", chapter)


@pytest.mark.parametrize("chapter", CHAPTERS)
class TestChinese:
    def test_slides(self, chromium, chapter):
        assert_every_slide_fits_and_every_figure_moves(chromium, "zh", chapter)
