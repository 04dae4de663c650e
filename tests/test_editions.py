"""A translation says what the English says: the same code, formulas, numbers and buttons."""

import io
import re
from collections import Counter
from functools import cache
from string import Formatter

import pytest
from babel.messages.mofile import read_mo
from markdown_it import MarkdownIt
from mdit_py_plugins.dollarmath import dollarmath_plugin

from tools import messages, sync, translation

SOURCES = sync.lessons("zh")
HAN = re.compile("[\u4e00-\u9fff]")
MARKDOWN = MarkdownIt().use(dollarmath_plugin, double_inline=True).enable("table")

every_lesson = pytest.mark.parametrize("source", SOURCES, ids=lambda path: path.stem)


@cache
def catalogue():
    return {message.id: message for message in messages.read("zh") if message.id}


@cache
def passages(source):
    """Each Markdown cell's English and Chinese."""
    pairs = zip(sync.read(sync.original(source)).cells, sync.read(source).cells, strict=True)
    return [(en.source, zh.source) for en, zh in pairs if en.cell_type == "markdown"]


def formulas(text):
    """The displayed formulas, without their words and spacing."""
    found = re.findall(r"\$\$(.*?)\$\$", text, re.S)
    return [re.sub(r"(?<=\\text)\{[^{}]*\}|\s", "", formula) for formula in found]


def code(text):
    return re.findall(r"```.*?```", text, re.S)


def links(text):
    return sorted(re.findall(r"\]\(([^)#]*)", text))


def decimals(text):
    return set(re.findall(r"\d+\.\d+", text))


def skeleton(text):
    return re.findall(r"^#+ (?:\d[\d.]*)?|</?details>|</?summary>|^\d+\. |^- |^\||▸", text, re.M)


def stray_marks(text):
    """Markdown leaves **这样。**的 as it is: beside punctuation, the stars need a space."""
    page = re.sub(
        r"<code.*?</code>|<(\w+) class=.math.*?</\1>", "", MARKDOWN.render(text), flags=re.S
    )
    return re.findall(r".{0,12}\*.{0,12}", page)


def compiled(binary):
    return {message.id: message.string for message in read_mo(io.BytesIO(binary)) if message.id}


def fields(text):
    return Counter(field[1:] for field in Formatter().parse(text) if field[1] is not None)


@every_lesson
def test_its_code_and_slides_are_the_english_ones(source):
    assert source.read_text(encoding="utf-8") == sync.translated(source), "run `make sync`"


@every_lesson
def test_no_passage_awaits_its_translator(source):
    waiting = [cell.source for cell in sync.read(source).cells if translation.needs_a_visit(cell)]
    assert waiting == [], "revise these, and remove their tag"


@every_lesson
@pytest.mark.parametrize("part", [formulas, code, links, decimals, skeleton])
def test_each_passage_keeps_its(part, source):
    for english, chinese in passages(source):
        assert part(chinese) == part(english), chinese


@every_lesson
def test_each_passage_is_chinese_and_renders(source):
    for english, chinese in passages(source):
        assert HAN.search(chinese) or formulas(english), chinese
        assert stray_marks(chinese) == []
        broken = re.findall(r".{0,9}[\u3000-\uffff]\n *[\u3000-\uffff].{0,9}", chinese)
        assert broken == [], "a line break would show as a space"


@every_lesson
def test_a_button_is_quoted_as_it_is_labelled(source):
    wrong = [
        (name, catalogue()[name].string)
        for english, chinese in passages(source)
        for name in re.findall(r"(?<!\*)\*([A-Z\d][^*]*)\*(?!\*)", " ".join(english.split()))
        if name in catalogue() and catalogue()[name].string not in chinese
    ]
    assert wrong == []


def test_the_catalogue_is_in_step():
    text, binary = messages.updated(messages.read("zh"), messages.in_source())
    # The headers name Babel's version, so they are left out.
    assert messages.path("zh").read_bytes().partition(b"\n\n")[2] == text.partition(b"\n\n")[2]
    committed = messages.path("zh").with_suffix(".mo").read_bytes()
    assert compiled(committed) == compiled(binary), "run `make sync`"


def test_every_message_is_translated():
    assert [text for text, m in catalogue().items() if m.fuzzy or not m.string] == []


def test_every_translation_has_the_fields_of_its_message():
    assert [text for text, m in catalogue().items() if fields(m.string) != fields(text)] == []
