"""The build stops at a warning, and at a link that leads nowhere."""

import pytest

from tools.book import BookError, lessons, links, site


def lesson(folder, text="", code=""):
    path = folder / "01_short.py"
    cell = f"\n# %%\n{code}\n" if code else ""
    path.write_text(f"# %% [markdown]\n# # 1. Short\n#\n# {text}\n{cell}")
    return path


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("[Next](02_gone.ipynb)", r"(?s)Sphinx warned.*02_gone"),
        ('<a href="index.html#gone">Home</a>', r"01_short.html: index.html#gone has no such"),
    ],
)
def test_a_faulty_page_makes_no_book(tmp_path, text, message):
    with pytest.raises(BookError, match=message):
        site.build(
            {"en": [lesson(tmp_path, text)]}, tmp_path / "draft", tmp_path / "book", modules=[]
        )
    assert not (tmp_path / "book").exists()


@pytest.mark.parametrize(
    ("code", "message"),
    [
        ("import numpy; numpy.log(0)", "RuntimeWarning: divide by zero"),
        ("import logging; logging.warning('no glyph')", "a cell warned"),
        ("import ipywidgets; ipywidgets.IntSlider()", "cannot show this widget"),
    ],
)
def test_a_faulty_cell_is_named(tmp_path, code, message):
    with pytest.raises(BookError, match=f"(?s)01_short.py: .*{message}"):
        lessons.write(lesson(tmp_path, code=code), tmp_path)


@pytest.mark.parametrize(
    ("html", "fault"),
    [
        ('<a href="../other%20page.html?q=1#caf%C3%A9">', None),
        ('<a href="#here" id="here"><a href="#"><a href="./">', None),
        ('<a href="https://example.org/"><img src="data:image/png;base64,">', None),
        ('<a href="../other%20page.html#tea">', "has no such anchor"),
        ('<a href="#café">', "has no such anchor"),
        ('<a href="01_short.ipynb">', "does not exist"),
        ('<a href="../">', "does not exist"),
        ('<div data-frames="frames.bin">', "does not exist"),
        ('<a href="/part/index.html">', "leaves the book"),
        ('<a href="../../">', "leaves the book"),
        ('<script src="//example.org/a.js"></script>', "asks another host"),
        ('<link href="https://example.org/a.css">', "asks another host"),
    ],
)
def test_links(tmp_path, html, fault):
    (tmp_path / "part").mkdir()
    (tmp_path / "part" / "index.html").write_text(html, encoding="utf-8")
    (tmp_path / "other page.html").write_text('<p id="café">', encoding="utf-8")
    found = [line.split(" ", 2)[2] for line in links.problems(tmp_path)]
    assert found == ([fault] if fault else [])
