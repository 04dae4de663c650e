"""A lecturer's hands on a deck of their own."""

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook
from playwright.sync_api import expect

from tools import browser
from tools.deck import presented
from tools.sync import KERNEL

NAME = "我的 <talk> {{1}}"


def slide(source, kind="subslide", new=new_markdown_cell):
    return new(source, metadata={"slideshow": {"slide_type": kind}})


@pytest.fixture
def talk(chromium, tmp_path):
    """talk(cell, ...) presents a notebook of these cells from the lecturer's folder."""

    def talk(*cells, **options):
        (tmp_path / "work").mkdir()
        notebook = new_notebook(cells=list(cells), metadata={"kernelspec": KERNEL})
        nbformat.write(notebook, tmp_path / "work" / f"{NAME}.ipynb")
        return presented(chromium, NAME, home=tmp_path, **options)

    return talk


def test_a_lecture_and_the_next_start(talk, chromium, tmp_path):
    figure = slide(browser.build_cell("least_squares.one_outlier"), new=new_code_cell)
    cells = slide("# One", "slide"), slide("Aside", "notes"), figure, slide("Three")
    with talk(*cells, size=(1920, 1080)) as deck:
        mouse = deck.page.mouse
        expect(deck.page.get_by_text("Aside").first).to_be_hidden()
        deck.press("PageDown")
        card = deck.cells.locator(".course-figure")

        # The slide is zoomed to this window, and the point must still follow the mouse.
        point = card.get_by_role("button", name="ninth point")
        point.hover()
        start, layer = point.bounding_box(), card.locator(".course-layer")
        mouse.down()
        mouse.move(start["x"] + start["width"] / 2 + 400, start["y"] + start["height"] / 2, steps=9)
        mouse.up()
        settled = "([point, x]) => Math.abs(point.getBoundingClientRect().x - x) < 6"
        deck.page.wait_for_function(settled, arg=[point.element_handle(), start["x"] + 400])

        slider, before = card.locator(".noUi-handle").last, layer.inner_html()
        slider.press("ArrowLeft")
        expect(layer).not_to_have_js_property("innerHTML", before)
        assert deck.number == 2
        value = slider.get_attribute("aria-valuenow")
        slider.press("PageDown")
        assert deck.number == 3
        deck.press("PageUp")
        expect(slider).to_have_attribute("aria-valuenow", value)
        slider.press("PageUp")
        assert deck.number == 1

        deck.press("ArrowRight")
        deck.page.reload()
        expect(deck.footer).to_have_attribute("data-place", "2 / 3")
        expect(point).to_be_visible()

    with (
        browser.serve(home=tmp_path) as server,
        browser.opened(chromium, server, f"{NAME}.ipynb") as notebook,
    ):
        expect(notebook.page.get_by_text("Aside").filter(visible=True)).to_have_count(1)
        expect(notebook.page.get_by_role("menuitem", name="File")).to_be_visible()
        assert notebook.page.evaluate("document.body.dataset.jpDeckMode") is None


def test_the_walk_sees_each_kind_of_fault(talk):
    wrong = {
        "too high": "\n\n".join(["line"] * 30),
        "too wide": "$$" + "+".join(["x"] * 80) + "$$",
        "a broken formula": r"$\frac{1}$",
        "unrendered mathematics": "$x",
        "an open answer": "<details open><summary>Why?</summary>Because.</details>",
    }
    with talk(slide("# Fine", "slide"), *map(slide, wrong.values())) as deck:
        fine, *found = [" ".join(deck.faults()) for _number in deck.slides()]
    assert fine == ""
    assert all(fault in said for fault, said in zip(wrong, found, strict=True)), found


def test_a_failed_cell_is_shown_instead_of_the_slides(talk):
    with talk(slide("# One", "slide"), slide("1 / 0", new=new_code_cell)) as deck:
        expect(deck.page.get_by_text("A cell failed")).to_be_visible()
        expect(deck.page.get_by_text("division by zero")).to_be_in_viewport()
