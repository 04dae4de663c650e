"""The glossary is in order, and sends the reader to a section that has the term."""

import re
from typing import NamedTuple

import pytest

from tools import ROOT

LESSONS = ROOT / "notebooks" / "en"
GLOSSARY = (LESSONS / "glossary.py").read_text(encoding="utf-8")

TABLE_HEAD = ("# | Term |", "# |:--")
ROW = re.compile(
    r"# \| \*\*([^*|]+)\*\*(?: \([^|]+\))? \| [^|]+\. \| \[(\d+\.\d+)\]\((\w+)\.ipynb\) \|"
)


class Entry(NamedTuple):
    term: str
    section: str
    lesson: str


def entries(text):
    return [Entry(*row) for row in ROW.findall(text)]


def words(text):
    """Order and match word by word, whatever the case, the dashes and the line breaks."""
    return re.findall(r"[a-z0-9]+", text.lower().replace("'", ""))


def prose(lesson, section, language="en"):
    """A numbered section's heading and Markdown, or nothing if the lesson has no such section."""
    source = (LESSONS.with_name(language) / f"{lesson}.py").read_text(encoding="utf-8")
    markdown = "".join(cell for cell in source.split("# %%") if cell.startswith(" [markdown]"))
    return "".join(part for part in markdown.split("\n# ## ") if part.startswith(f"{section} "))


def occurs(entry):
    term, text = (
        " ".join(words(each)) for each in (entry.term, prose(entry.lesson, entry.section))
    )
    return re.search(rf"\b{term}(s|es)?\b", text) is not None


def test_every_row_is_one_entry_on_one_line():
    lines = GLOSSARY.splitlines()
    rows = [line for line in lines if line.startswith("# |") and not line.startswith(TABLE_HEAD)]
    assert rows
    assert [row for row in rows if not ROW.fullmatch(row)] == []


def test_the_entries_are_in_order_and_none_is_repeated():
    found = entries(GLOSSARY)
    assert found == sorted(found, key=lambda entry: words(entry.term))
    assert len(set(found)) == len(found)


def test_each_entry_is_under_its_letter():
    _introduction, *groups = GLOSSARY.split("\n# ## ")
    assert groups
    for group in groups:
        first, last = group.partition("\n")[0].split("–")
        assert [e.term for e in entries(group) if not first <= e.term[0].upper() <= last] == []


def test_each_term_occurs_in_the_section_that_it_cites():
    assert [entry for entry in entries(GLOSSARY) if not occurs(entry)] == []


@pytest.mark.parametrize(
    "entry",
    [
        Entry("design matrix", "1.1", "01_least_squares"),  # it comes in the next section
        Entry("design matrix", "1.2", "02_projection"),
        Entry("sign", "1.2", "01_least_squares"),  # only a part of "design"
    ],
)
def test_a_wrong_citation_is_caught(entry):
    assert not occurs(entry)


def test_the_chinese_one_has_both_terms_and_its_own_occurs_in_the_section():
    text = (LESSONS.with_name("zh") / "glossary.py").read_text(encoding="utf-8")
    rows = re.findall(r"^# \| \*\*([^*]+)\*\*<br>([^|]+) \|", text, re.M)
    for (chinese, english), entry in zip(rows, entries(GLOSSARY), strict=True):
        assert english.startswith(entry.term)
        assert chinese in prose(entry.lesson, entry.section, "zh")


def test_it_holds_only_markdown_that_stays_off_the_slides():
    cells = {line for line in GLOSSARY.splitlines() if line.startswith("# %%")}
    assert cells == {'# %% [markdown] slideshow={"slide_type": "skip"}'}
