import json
import subprocess
import sys
from urllib.error import HTTPError
from urllib.request import ProxyHandler, build_opener
from zipfile import ZipFile

import pytest

from course_lib.cli import lab, lessons, main
from tools import ROOT, browser

WIDE_OPEN = "c.ServerApp.ip = '127.0.0.2'; c.ServerApp.token = ''; c.IdentityProvider.token = ''"

fetch = build_opener(ProxyHandler({})).open


def listed(server):
    with fetch(f"{server.url}api/contents?token={server.token}") as answer:
        return sorted(entry["name"] for entry in json.load(answer)["content"])


def test_the_course_opens_at_chapter_0(tmp_path, monkeypatch):
    opened = []
    monkeypatch.setattr(lab, "start", lambda launch, lesson, *rest: opened.append(lesson))
    assert main(["start", str(tmp_path)]) == 0
    assert opened == ["00_start_here.ipynb"]


def test_the_server_keeps_to_loopback_and_its_token_whatever_is_configured():
    with browser.serve(config=WIDE_OPEN) as server:
        assert server.url.startswith("http://127.0.0.1:")
        assert "01_least_squares.ipynb" in listed(server)
        with pytest.raises(HTTPError, match="403") as refusal:
            fetch(f"{server.url}api/contents")
        refusal.value.close()


def test_a_wheel_starts_outside_the_checkout_in_a_chinese_folder(tmp_path):
    build = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path]
    subprocess.run(build, cwd=ROOT, check=True, capture_output=True)
    site = tmp_path / "site"
    with ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        wheel.extractall(site)
    for path in (ROOT / "course_lib").rglob("*.*"):
        assert path.suffix == ".pyc" or (site / path.relative_to(ROOT)).exists()

    code = (
        f"import sys; sys.path.insert(0, {str(site)!r}); from course_lib import cli;"
        "assert cli.__file__.startswith(sys.path[0]); cli.main()"
    )
    with browser.serve([sys.executable, "-c", code], tmp_path / "机器 学习") as server:
        assert listed(server) == [path.name for path in lessons.bundled("en")]
