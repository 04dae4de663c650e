"""What `make sync` does to a translation when the English changes."""

import pytest
from babel.messages import Catalog
from nbformat.v4 import new_code_cell, new_markdown_cell

from tools import messages
from tools.translation import follow, needs_a_visit


def cells(*passages):
    return [new_markdown_cell(passage) for passage in passages]


@pytest.fixture
def chinese():
    translated = follow(cells("one", "two words", "three"), [], "zh")
    assert all(map(needs_a_visit, translated))
    for cell, text in zip(translated, "一二三", strict=True):
        cell.source, cell.metadata.tags = text, []
    return translated


@pytest.mark.parametrize(
    ("english", "expected"),
    [
        (["one", "two\nwords", "three"], ["一", "二", "三"]),
        (["one", "2", "three"], ["一", "二?", "三"]),
        (["three", "one", "two words"], ["三", "一", "二"]),
        (["one", "new", "two words", "three"], ["一", "new?", "二", "三"]),
        (["one", "two", "words", "three"], ["一", "二?", "words?", "三"]),
        (["one, two words", "three"], ["一\n\n二?", "三"]),
        (["one", "three"], ["一", "三"]),
    ],
    ids=["rewrapped", "reworded", "moved", "added", "split", "merged", "removed"],
)
def test_only_a_changed_passage_is_tagged_and_it_stays_so(chinese, english, expected):
    for _sync in range(2):
        chinese = follow(cells(*english), chinese, "zh")
        assert [cell.source + "?" * needs_a_visit(cell) for cell in chinese] == expected


def test_code_and_slide_types_come_from_the_english(chinese):
    english = [*cells("one"), new_code_cell('course_lib.setup("en")\nx = "en"')]
    english[0].metadata.slideshow = {"slide_type": "notes"}
    prose, code = follow(english, [*chinese, new_code_cell("mine")], "zh")
    assert (prose.source, prose.metadata.slideshow) == ("一", {"slide_type": "notes"})
    assert code.source == 'course_lib.setup("zh")\nx = "en"'


def test_a_translator_s_own_cell_is_refused_rather_than_dropped(chinese):
    with pytest.raises(ValueError, match="译注"):
        follow(cells("one", "two words", "three"), [*chinese, *cells("译注")], "zh")


def test_a_reworded_message_keeps_its_translation_but_does_not_show_it():
    chinese, source = Catalog("zh"), Catalog()
    chinese.add("Drag the blue ring.", "拖动蓝色圆环。")
    source.add("Drag the red ring.")
    text, binary = messages.updated(chinese, source)
    assert chinese["Drag the red ring."].fuzzy
    assert "蓝色".encode() in text and "蓝色".encode() not in binary
