"""The library in Chinese: nothing is left in English, and every character can be drawn."""

import re
from html import unescape

import pytest
from matplotlib.figure import Figure
from matplotlib.font_manager import findfont
from matplotlib.ft2font import FT2Font
from matplotlib.text import Text

import course_lib
from course_lib import datasets, exercises, i18n, ols
from course_lib.cli import main
from course_lib.figures import catalog
from course_lib.live import export, pen, theme
from tools import messages

HAN = re.compile("[\u4e00-\u9fff]")
EXERCISES = [each for chapter in exercises.catalog().values() for each in chapter.values()]
# Names that Chinese textbooks leave as they are.
KEPT = r"sigmoid|softmax|tanh|relu|lasso|gram|novikoff|numpy|logit|adam|bishop"


@pytest.fixture(autouse=True)
def chinese(default_styles, caplog):
    """matplotlib warns of a missing glyph, which is an error here; beside a formula, it logs it."""
    course_lib.setup("zh")
    yield
    assert [record.message for record in caplog.get_records("call")] == []


def english(texts):
    words = (word for text in texts for word in re.findall(r"[A-Za-z][a-z]{3,}", text))
    return {word for word in words if not re.fullmatch(KEPT, word, re.I)}


def words_on(figure):
    yield from (figure.title, figure.alt, figure.frame.readout.note, *figure.frame.handles)
    yield from (preset.label for preset in figure.presets.values())
    for number in figure.frame.readout.numbers.values():
        yield from (number.label, number.text)
    for control in figure.controls.values():
        yield from (control.description, *dict(getattr(control, "options", ())))
    for text in figure.picture.figure.findobj(Text):
        yield re.sub(r"\$.*\$", "", text.get_text())


@pytest.mark.parametrize("name", catalog())
def test_a_figure_is_chinese_and_whole_even_after_the_english_one(name, monkeypatch):
    i18n.use("en")
    catalog()[name]().close()  # whatever it has cached must not hold its words
    i18n.use("zh")
    texts, lettering = [], pen.lettering
    monkeypatch.setattr(pen, "lettering", lambda text: (texts.append(text), lettering(text))[1])
    figure = catalog()[name]()
    for preset in figure.presets:
        texts += words_on(figure)
        figure.apply(preset)
    texts += words_on(figure)
    assert HAN.search(figure.title)
    # Chapter 13 shows a table's own names for its columns.
    given = datasets.load("penguins") if name.startswith("your_data.") else []
    assert english(texts) - english(given) == set()
    left, bottom, right, top = figure.picture.figure.get_tightbbox().extents
    assert min(left, bottom, theme.SIZE[0] - right, theme.SIZE[1] - top) > -0.02
    figure.close()


def test_the_fonts_hold_every_character_of_every_message():
    held = {chr(code) for font in theme.fonts() for code in FT2Font(findfont(font)).get_charmap()}
    used = {character for m in messages.read("zh") if m.id for character in m.string}
    assert used - held - {"\n"} == set()


@pytest.mark.parametrize("kind", ["png", "svg", "pdf", "gif"])
def test_an_export_needs_no_font_of_the_reader_s(kind):
    figure = catalog()["perceptron.training"]()
    if kind == "gif":
        file = export.animation(figure.picture, [figure.state] * 2, 4)
    else:
        file = export.still(figure.picture, figure.state, kind, dpi=50)
    figure.close()
    assert b"<text" not in file and b"LastResort" not in file
    assert kind in ("png", "gif") or b"CourseSansSC" in file


def drawn(text, **style):
    page = Figure((2, 0.5))
    page.text(0, 0.5, text, **style)
    page.draw_without_rendering()


def test_chinese_stands_beside_a_formula_and_in_a_bold_title():
    drawn(r"惩罚系数 $\lambda$（ridge）")
    drawn("岭回归", weight="bold")


def test_an_english_figure_shows_a_table_s_chinese_names():
    course_lib.setup("en")
    drawn("身高 (cm)", weight="bold")


def test_a_missing_glyph_is_noticed(caplog):
    with pytest.raises(UserWarning, match="missing from"):
        drawn("龘")
    drawn("龘 $x$")
    assert "does not have a glyph" in caplog.text
    caplog.clear()


@pytest.mark.parametrize("exercise", EXERCISES, ids=lambda exercise: exercise.name)
def test_the_checker_speaks_chinese(exercise):
    for function in (exercise.solution, *(mistake.ways[0] for mistake in exercise.mistakes)):
        result = exercises.check(exercise.name, function)
        assert HAN.search(result.finding)
    page = unescape(result._repr_html_())
    assert all(i18n._(hint) != hint and hint not in page for hint in exercise.hints)


def test_errors_and_the_command_s_help_are_chinese(capsys):
    with pytest.raises(ValueError, match=HAN):
        ols.fit([1, 2], [1, 2, 3])
    with pytest.raises(SystemExit):
        main(["start", "--lang", "zh", "--help"])
    assert "地址" in capsys.readouterr().out


def test_a_gbk_terminal_can_print_whatever_the_command_says():
    for message in messages.read("zh"):
        if any("/cli/" in file for file, _line in message.locations):
            message.string.encode("gbk")
