"""The docs name only what exists."""

import re

import pytest

from course_lib.figures import catalog
from tools import ROOT

PAGES = [*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")]
PLAN = (ROOT / "docs" / "teaching.md").read_text(encoding="utf-8")
LECTURES = dict(re.findall(r"^### (\d+)\. .*\n\n((?:\|.*\n)+)", PLAN, re.M))


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_to_files(page):
    links = re.findall(r"\]\(([^)#:]+)[)#]", page.read_text(encoding="utf-8"))
    assert [link for link in links if not (page.parent / link).exists()] == []


@pytest.mark.parametrize("number", range(1, 13))
def test_a_lecture_fills_its_time_with_its_chapter_s_sections_and_presets(number):
    [lesson] = ROOT.glob(f"notebooks/en/{number:02}_*.py")
    rows = re.findall(r"^\| (\d+) \| (\S+) \| (.*) \|$", LECTURES[str(number)], re.M)
    minutes, sections, points = zip(*rows, strict=True)
    assert sum(map(int, minutes)) == 90
    last = sections[-1].rpartition(".")[2]
    assert f"## {number}.{int(last) + 1} Exercises" in lesson.read_text(encoding="utf-8")
    builders = [
        build for name, build in catalog().items() if name.startswith(lesson.stem[3:] + ".")
    ]
    labels = {preset.label for build in builders for preset in build().presets.values()}
    named = set(re.findall(r"\*(.+?)\*", " ".join(points)))
    assert named and named <= labels
