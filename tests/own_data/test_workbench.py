"""The panels, worked through their controls."""

from html import escape
from pathlib import Path

import ipywidgets as widgets
import pytest

from course_lib import datasets
from course_lib.datasets import reader
from course_lib.figures import your_data as figures
from course_lib.own_data import question, upload
from course_lib.own_data.source import keep_upload
from course_lib.own_data.workbench import Workbench


@pytest.fixture
def mine(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    workbench = Workbench()
    yield workbench
    workbench.close()


def send(mine, name, content, pieces=None):
    """Do what upload.js does, for so many pieces."""
    button, asked = mine.table.upload, []
    button.send = asked.append
    button._handle_custom_msg({"id": name, "name": name, "size": len(content)}, [])
    for request in asked:
        if pieces is None or asked.index(request) < pieces:
            button._handle_custom_msg({"id": name}, [content[request["start"] : request["end"]]])


def csv(table):
    return table.to_csv(index=False).encode()


@pytest.mark.parametrize("name", datasets.names())
def test_every_bundled_table_can_be_chosen(mine, name):
    scores = mine.number.scores()
    mine.table.bundled.value = name
    assert f"in “{name}”" in scores.text.value and "baseline" in scores.text.value
    assert mine.classes.result or "course-problem" in mine.classes.status.value


def test_results_follow_the_choice_and_old_figures_are_closed(mine):
    shown = mine.number.follow(figures.residuals)
    count = len(widgets.widget._instances)
    old = shown.figure.widget
    mine.number.features.value = ["year", "bill_depth_mm"]
    mine.number.target.value = "bill_depth_mm"
    assert mine.number.result.choice.features == ["body_mass_g", "year"]
    assert shown.widget.children[1] is shown.figure.widget is not old
    assert old.comm is None and len(widgets.widget._instances) == count


def test_closing_leaves_no_widget_behind():
    count = len(widgets.widget._instances)
    mine = Workbench()
    mine.classes.follow(figures.threshold)
    mine.close()
    mine.classes.scores()
    assert len(widgets.widget._instances) == count


def test_swapping_the_classes_keeps_the_auc(mine):
    scores, before = mine.classes.scores(), mine.classes.result
    assert "Positive: “male”" in scores.text.value
    mine.classes.positive.value = "female"
    assert "Positive: “female”" in scores.text.value
    assert mine.classes.result.marks.auc == pytest.approx(before.marks.auc)
    assert mine.classes.result.weights == pytest.approx(-before.weights)


@pytest.mark.parametrize(
    ("mistake", "why"),
    [
        (lambda mine: setattr(mine.table.path, "value", "nowhere.csv"), "no file “nowhere.csv”"),
        (lambda mine: setattr(mine.table.path, "value", "uploads"), "“uploads” cannot be"),
        (lambda mine: setattr(mine.table.overrides["header"], "value", "first"), "whole number"),
        (lambda mine: setattr(mine.table.overrides["encoding"], "value", "morse"), "morse"),
        (lambda mine: send(mine, "empty.csv", b""), "empty"),
        (lambda mine: setattr(mine.number.target, "value", "kind"), "only two values"),
        (lambda mine: setattr(mine.number.features, "value", []), "at least one feature"),
    ],
)
def test_bad_input_is_explained_and_takes_the_old_results_away(mine, table, mistake, why):
    send(mine, "good.csv", csv(table))
    figure, code = mine.number.follow(figures.ridge_path), mine.number.code()
    mistake(mine)
    assert why in (mine.table.status.value + mine.number.status.value).split("course-problem")[1]
    assert figure.figure is None and figure.widget.children == (figure.text,)
    assert "good.csv" not in figure.text.value + code.text.value
    mine.table.bundled.value = "engel"
    assert figure.figure and "engel" in code.text.value


def test_the_reading_is_shown_and_can_be_overruled(mine, table):
    text = table.rename(columns={"a": "身高"}).to_csv(index=False, sep=";", decimal=",")
    Path("mine.csv").write_text("我的实验数据\n" + text, "gb18030")
    code = mine.number.code()
    mine.table.path.value = '"mine.csv"'
    status = mine.table.status
    assert "Encoding: GB18030. Separator: “;”. Decimal mark: “,”. Header row: 2." in status.value
    mine.number.features.value = ["b"]
    mine.table.overrides["header"].value = "2"
    assert escape("read_table('mine.csv', header=2)\ntarget = 'y'\n") in code.text.value
    assert mine.number.result.choice.features == ["b"]
    mine.table.overrides["encoding"].value = "latin-1"
    assert "Encoding: latin-1." in status.value and "身高" not in status.value
    mine.table.overrides["decimal"].value = "."
    assert "Decimal mark: “.”" in status.value
    send(mine, "other.csv", csv(table))
    assert escape("read_table('uploads/other.csv')") in code.text.value


def test_three_coded_classes_are_explained_and_offer_no_positive_class(mine, table):
    send(mine, "three.csv", csv(table.assign(code=[0, 1, 2] * 20)))
    assert mine.classes.positive.layout.display is None
    mine.classes.target.value = "code"
    assert "one against the rest" in mine.classes.status.value
    assert mine.classes.positive.layout.display == "none"


def test_a_perfect_ranking_is_doubted(mine, table):
    scores = mine.classes.scores()
    assert "gives the answer away" not in scores.text.value
    send(mine, "apart.csv", csv(table.assign(a=table.a + 10 * (table.kind == "ill"))))
    assert mine.classes.result.marks.auc == 1 and "gives the answer away" in scores.text.value


def test_cells_separated_by_spaces_are_explained(mine):
    send(mine, "spaces.txt", b"a b\n1 2\n3 4\n")
    assert "only one column" in mine.table.status.value


@pytest.mark.parametrize("form", ["{:.1f} kg", "{:.0f}%", "${:,.2f}", "{:.1f} €", "{:.0f}元"])
def test_cells_with_units_are_explained_as_target_and_as_feature(mine, table, form):
    send(mine, "units.csv", csv(table.assign(b=table.b.map(form.format))))
    for target in ("y", "b"):
        mine.number.target.value = target
        assert mine.number.status.value.count("keep only the numbers") == 1


def test_read_again_sees_a_mended_file(mine, table):
    Path("mine.csv").write_bytes(csv(table[:5]))
    mine.table.path.value = "mine.csv"
    assert "Too few complete rows" in mine.number.status.value
    Path("mine.csv").write_bytes(csv(table))
    mine.table.again.click()
    assert len(mine.number.result.choice.y) == 60


def test_names_are_escaped_in_every_text(mine, table):
    table["kind"] = "<b>" + table["kind"]
    table.loc[0, "a"] = None
    send(mine, "a&b.csv", csv(table.rename(columns=lambda name: f"<b>${name}$")))
    texts = [mine.table.status]
    for panel in (mine.number, mine.classes):
        texts += [panel.status, panel.scores().text, panel.weights().text, panel.code().text]
    for text in texts:
        assert "&lt;b&gt;$" in text.value and "a&amp;b" in text.value and "<b>" not in text.value


def test_a_large_table_waits_for_the_button_and_shows_progress(mine, table, monkeypatch):
    monkeypatch.setattr(question, "AT_ONCE", table.size - 1)
    send(mine, "large.csv", csv(table))
    panel, shares = mine.number, []
    panel.bar.observe(lambda change: shares.append((change.new, panel.bar.layout.display)), "value")
    assert panel.result is None and panel.button.layout.display is None
    panel.button.click()
    assert panel.result and (0.5, None) in shares and panel.bar.layout.display == "none"
    panel.features.value = ["a"]
    assert panel.result is None and panel.button.layout.display is None


def test_an_upload_comes_in_pieces_and_no_old_result_stands_meanwhile(mine, table, monkeypatch):
    monkeypatch.setattr(upload, "PIECE_BYTES", 500)
    send(mine, "broken off.csv", csv(table), pieces=2)
    assert mine.number.result is None and 0 < mine.table.bar.value < 1
    send(mine, "whole.csv", csv(table))
    assert [(p.name, p.read_bytes()) for p in Path("uploads").iterdir()] == [
        ("whole.csv", csv(table))
    ]


def test_an_upload_that_is_too_large_or_cannot_be_saved_is_refused(mine, table, monkeypatch):
    Path("uploads").write_text("a file of the student's")
    send(mine, "mine.csv", csv(table))
    assert "could not be saved" in mine.table.status.value and mine.number.result is None
    monkeypatch.setattr(reader, "MAX_BYTES", 1_000_000)
    send(mine, "huge.csv", bytes(1_000_001), pieces=0)
    assert "has 2 MB, and the limit is 1 MB" in mine.table.status.value


def test_an_upload_overwrites_nothing_and_stays_in_its_folder(tmp_path):
    folder = tmp_path / "uploads"
    uploads = [("a.csv", b"1"), ("a.csv", b"2"), ("../a.csv", b"3"), ("C:\\x\\a.csv", b"2")]
    names = [keep_upload(name, content, folder).name for name, content in uploads]
    assert names == ["a.csv", "a-2.csv", "a-3.csv", "a-2.csv"]
    assert [(folder / name).read_bytes() for name in names] == [b"1", b"2", b"3", b"2"]
    assert list(tmp_path.iterdir()) == [folder]
