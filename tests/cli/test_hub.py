"""What `course hub` does before JupyterHub takes over. `make bench-class` runs a real hub."""

import errno
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

from course_lib.cli import main


@pytest.fixture
def options(monkeypatch):
    given = {}
    server = SimpleNamespace(main=lambda argv: given.update(each.split("=", 1) for each in argv))
    monkeypatch.setitem(sys.modules, "jupyterhub.singleuser", server)
    monkeypatch.setenv("JUPYTERHUB_API_TOKEN", "secret")
    monkeypatch.setenv("JUPYTER_RUNTIME_DIR", "")
    return given


def test_a_first_login_gets_the_lessons_and_a_later_one_keeps_its_work(tmp_path, options):
    assert main(["hub", str(tmp_path), "--lang", "zh"]) == 0
    assert options["--ServerApp.root_dir"] == str(tmp_path)
    assert options["--ServerApp.default_url"] == "/lab/tree/00_start_here.ipynb"
    assert "岭回归" in (tmp_path / "05_ridge.ipynb").read_text(encoding="utf-8")
    (tmp_path / "05_ridge.ipynb").write_text("mine")
    main(["hub", str(tmp_path), "--lang", "zh"])
    assert (tmp_path / "05_ridge.ipynb").read_text() == "mine"


def test_a_student_with_a_full_home_can_still_log_in(tmp_path, options, monkeypatch, capsys):
    def full(path, content):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(Path, "write_bytes", full)
    assert main(["hub", str(tmp_path)]) == 0
    assert options["--ServerApp.default_url"] == "/lab"
    assert "No space" in capsys.readouterr().out


def test_it_opens_no_server_outside_a_hub(tmp_path, options, monkeypatch, capsys):
    monkeypatch.delenv("JUPYTERHUB_API_TOKEN")
    assert main(["hub", str(tmp_path)]) == 1
    assert options == {} and "course start" in capsys.readouterr().err
