import errno
import signal
import subprocess
import sys
from pathlib import Path

import nbformat
import pytest

from course_lib.cli import lessons, main

RECORDS = (lessons.RECORD, lessons.EDITION)

# Copy lessons, and die half-way through one of the writes.
KILLED = """
import os, signal, sys
from pathlib import Path
from course_lib.cli import lessons

spared, whole = list(range(int(sys.argv[1]))), Path.write_bytes
def write(path, content):
    if not spared:
        whole(path, content[: len(content) // 2])
        os.kill(os.getpid(), signal.SIGKILL)
    spared.pop()
    whole(path, content)
Path.write_bytes = write
list(lessons.copy([Path(name) for name in sys.argv[3:]], Path(sys.argv[2])))
"""


class Desk:
    """A student's folder, and a one-lesson course that can be revised."""

    def __init__(self, root):
        self.lesson, self.folder = root / "01.ipynb", root / "我的 课程"

    def release(self, text):
        self.lesson.write_text(text)
        return " ".join(lessons.copy([self.lesson], self.folder))

    def edit(self, name, text):
        (self.folder / name).write_text(text)

    @property
    def files(self):
        return {p.name: p.read_text() for p in self.folder.iterdir() if p.name not in RECORDS}


@pytest.fixture
def desk(tmp_path):
    desk = Desk(tmp_path)
    desk.release("v1")
    return desk


def test_an_untouched_copy_is_updated(desk):
    assert "Updated 01.ipynb" in desk.release("v2")
    assert desk.files == {"01.ipynb": "v2"}


def test_a_changed_copy_is_left_in_peace_while_there_is_nothing_new(desk):
    desk.edit("01.ipynb", "mine")
    assert "newer" not in desk.release("v1")
    assert desk.files == {"01.ipynb": "mine"}


def test_a_new_version_is_offered_beside_a_changed_copy(desk):
    desk.edit("01.ipynb", "mine")
    for version in ("v2", "v2", "v3"):
        assert "the new one is 01_new.ipynb" in desk.release(version)
        assert desk.files == {"01.ipynb": "mine", "01_new.ipynb": version}


def test_work_in_an_offered_copy_is_kept_too(desk):
    desk.edit("01.ipynb", "mine")
    desk.release("v2")
    desk.edit("01_new.ipynb", "also mine")
    desk.release("v2")
    assert desk.files == {"01.ipynb": "mine", "01_new.ipynb": "also mine"}
    desk.release("v3")
    assert desk.files == {"01.ipynb": "mine", "01_new.ipynb": "also mine", "01_new2.ipynb": "v3"}


def test_a_declined_offer_is_not_repeated(desk):
    desk.edit("01.ipynb", "mine")
    desk.release("v2")
    (desk.folder / "01_new.ipynb").unlink()
    assert "newer" not in desk.release("v2")
    assert desk.files == {"01.ipynb": "mine"}


def test_an_accepted_offer_is_updated_like_any_untouched_copy(desk):
    desk.edit("01.ipynb", "mine")
    desk.release("v2")
    (desk.folder / "01_new.ipynb").replace(desk.folder / "01.ipynb")
    desk.release("v3")
    assert desk.files == {"01.ipynb": "v3"}


def test_a_deleted_lesson_comes_back(desk):
    (desk.folder / "01.ipynb").unlink()
    desk.release("v1")
    assert desk.files == {"01.ipynb": "v1"}


@pytest.mark.parametrize("record", ["", "{", "[1]", "null"])
def test_a_damaged_record_loses_nothing(desk, record):
    desk.edit("01.ipynb", "mine")
    desk.edit(lessons.RECORD, record)
    desk.release("v2")
    assert desk.files == {"01.ipynb": "mine", "01_new.ipynb": "v2"}


def test_a_full_disk_leaves_the_old_copy_whole(desk, monkeypatch):
    def write_half(path, content):
        path.write_text("half")
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(Path, "write_bytes", write_half)
    with pytest.raises(OSError, match="No space"):
        desk.release("v2")
    assert desk.files == {"01.ipynb": "v1"}


@pytest.mark.parametrize("write", range(4))
def test_being_killed_in_any_write_loses_nothing_and_the_next_copy_finishes(desk, write):
    other = desk.lesson.with_name("02.ipynb")
    other.write_text("w1")
    list(lessons.copy([other], desk.folder))
    desk.edit("02.ipynb", "mine")
    desk.lesson.write_text("v2")
    other.write_text("w2")
    command = [sys.executable, "-c", KILLED, str(write), desk.folder, desk.lesson, other]
    assert subprocess.run(command).returncode == -signal.SIGKILL
    assert desk.files["01.ipynb"] in ("v1", "v2") and desk.files["02.ipynb"] == "mine"
    list(lessons.copy([desk.lesson, other], desk.folder))
    shown = {name: text for name, text in desk.files.items() if not name.startswith(".")}
    assert shown == {"01.ipynb": "v2", "02.ipynb": "mine", "02_new.ipynb": "w2"}


def test_the_command_copies_every_lesson_unpaired(tmp_path):
    assert main(["copy", str(tmp_path)]) == 0
    copies = sorted(tmp_path.glob("*.ipynb"))
    assert copies[-1].name == "glossary.ipynb"
    assert [path.name for path in copies] == [path.name for path in lessons.bundled("en")] != []
    assert not any("jupytext" in nbformat.read(path, 4).metadata for path in copies)


def test_each_edition_keeps_to_its_own_folder(tmp_path):
    def holds(folder, language):
        edition = lessons.bundled(language)
        return all((folder / path.name).read_bytes() == path.read_bytes() for path in edition)

    main(["copy", str(tmp_path), "--lang", "zh"])
    main(["copy", str(tmp_path)])
    assert holds(tmp_path, "zh") and not (tmp_path / "en").exists()
    main(["copy", str(tmp_path), "--lang", "en"])
    assert holds(tmp_path, "zh") and holds(tmp_path / "en", "en")


def test_a_folder_that_names_no_edition_stays_english(desk):
    (desk.folder / lessons.EDITION).unlink()
    assert lessons.home(desk.folder, "en") == desk.folder
    assert lessons.home(desk.folder, "zh") == desk.folder / "zh"


def test_mistakes_get_one_line(tmp_path, capsys):
    (tmp_path / "file").touch()
    assert main(["copy", str(tmp_path / "file")]) == 1
    assert main(["copy", str(tmp_path), "--lang", "xx"]) == 1
    not_a_folder, no_edition = capsys.readouterr().err.splitlines()
    assert "file" in not_a_folder and "no 'xx' edition" in no_edition
