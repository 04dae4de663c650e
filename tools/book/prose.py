"""Reword a lesson for a reader who has no kernel."""

import re
from html import escape

from markdown_it import MarkdownIt
from mdit_py_plugins.dollarmath import dollarmath_plugin
from nbformat import NotebookNode
from nbformat.v4 import new_markdown_cell

from course_lib.i18n import _
from tools.book import card

_MENU = "▸"  # in any language, the sign of a path through JupyterLab's menus
_SUMMARY = re.compile(r"(?<=<summary>).*?(?=</summary>)", re.S)
_SECTION = re.compile(r"^## (\d+)\.(\d+) ", re.M)
_SECTION_LINK = re.compile(r"\[(\d+)\.(\d+)\]\(\w+\.ipynb\)")
_INLINE = MarkdownIt().use(dollarmath_plugin, renderer=lambda tex, _options: rf"\({escape(tex)}\)")


def adapt(cells: list[NotebookNode], notebook: str) -> list[NotebookNode]:
    """The cells of the page. The offer of the notebook follows the first, the title."""
    page = [each for cell in cells for each in _reworded(cell)]
    if any(cell.cell_type == "code" for cell in cells):
        page.insert(1, new_markdown_cell(_offer(notebook)))
    elif notebook.endswith("/glossary.ipynb"):
        page.insert(1, new_markdown_cell('<div class="book-glossary"></div>'))  # for book.css
    return page


def anchor(heading: str) -> str:
    """A heading's anchor as JupyterLab spells it, so that one link serves both."""
    return heading.replace(" ", "-")


def _reworded(cell: NotebookNode) -> list[NotebookNode]:
    if cell.cell_type == "code":
        return _code(cell)
    if _MENU in cell.source:
        if cell.metadata.get("slideshow", {}).get("slide_type") == "skip":
            return []
        cell.source = f"::::{{admonition}} {_('In the notebook')}\n{cell.source}\n::::"
    # A notebook's link opens a chapter and names the section; the book's goes to the section.
    cell.source = _SECTION.sub(r"(section-\1-\2)=\n\g<0>", cell.source)
    cell.source = _SECTION_LINK.sub(r"[\1.\2](#section-\1-\2)", cell.source)
    # Markdown leaves the inside of a <summary> alone.
    cell.source = _SUMMARY.sub(lambda summary: _INLINE.renderInline(summary[0]), cell.source)
    return [cell]


def _code(cell: NotebookNode) -> list[NotebookNode]:
    is_blank = all(line.startswith("#") for line in cell.source.splitlines())
    if is_blank or cell.source.startswith("exercises.progress("):
        return []
    if cell.source.startswith("exercises.compare("):
        cell.metadata["tags"] = ["comparison"]
        words = _("Only the right function is drawn here. In the notebook, yours is drawn over it.")
        return [cell, new_markdown_cell(f"*{words}*")]
    return [cell]


def _offer(notebook: str) -> str:
    words = _(
        "On this page the code has been run for you. Wherever the text asks you to run or edit a "
        "cell, drag a ring, or move a control that is not shown, use {notebook}."
    )
    start = _("[How to start the course](index.md#start).")
    return f'<div class="book-offer">\n\n{card.link(notebook, words)} {start}\n\n</div>'
