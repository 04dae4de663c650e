"""`course start --lang zh`, on a computer whose default encoding is GBK."""

import re
import subprocess
import sys
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tools import browser


@pytest.fixture(scope="module")
def lab(chromium, give_up, tmp_path_factory):
    if not Path("/usr/share/i18n/charmaps/GBK.gz").exists():
        give_up("a GBK locale is built from glibc's sources: install Debian's `locales`")
    home = tmp_path_factory.mktemp("gbk")
    subprocess.run(["localedef", "-f", "GBK", "-i", "zh_CN", home / "zh_CN.GBK"], check=True)
    command = ["env", f"LOCPATH={home}", "LC_ALL=zh_CN.GBK", "PYTHONUTF8=0", sys.executable]
    with browser.serve([*command, "-m", "course_lib.cli"], action=("start", "--lang=zh")) as server:
        yield chromium, server


def fonts_used(page, selector):
    """The fonts in which Chromium really drew an element's text."""
    tools = page.context.new_cdp_session(page)
    for domain in ("DOM", "CSS"):
        tools.send(f"{domain}.enable")
    root = tools.send("DOM.getDocument")["root"]["nodeId"]
    node = tools.send("DOM.querySelector", {"nodeId": root, "selector": selector})
    return [font["familyName"] for font in tools.send("CSS.getPlatformFontsForNode", node)["fonts"]]


def test_a_chapter_runs_with_chinese_menus_figures_and_exports(run):
    notebook = run("00_start_here.ipynb")
    page = notebook.page
    expect(page.get_by_role("menuitem", name="运行", exact=True)).to_be_visible()
    outputs = [output for cell in notebook.cells() for output in cell.get("outputs", [])]
    assert [o for o in outputs if o["output_type"] == "error" or o.get("name") == "stderr"] == []
    card = next(notebook.figures())
    expect(card.get_by_role("button", name="重置")).to_be_visible()
    with page.expect_download() as download:
        card.get_by_role("button", name="SVG").click()
    assert b"CourseSansSC" in download.value.path().read_bytes()

    for part in (".lm-MenuBar-itemLabel", ".course-title", ".course-note", ".course-reset"):
        assert any(re.search("Course Sans|CJK|PingFang", font) for font in fonts_used(page, part))
    last_code = max(i for i, cell in enumerate(notebook.cells()) if cell["cell_type"] == "code")
    assert notebook.run(last_code, "import locale; print(locale.getencoding(), '好')") == "GBK 好"


def test_a_chinese_file_is_uploaded_and_fitted(run, tmp_path):
    rows = [f"{150 + k},{20 + k * 7 % 11},{40 + k / 2 + k % 3}" for k in range(60)]
    path = tmp_path / "体检.csv"
    path.write_text("\n".join(["身高,年龄,体重", *rows]), encoding="utf-8-sig")
    notebook = run("13_your_data.ipynb")
    sources = ["".join(cell["source"]) for cell in notebook.cells()]
    notebook.cell(sources.index("mine.table")).locator("input[type=file]").set_input_files(path)
    place = sources.index("mine.number.follow(figures.residuals)")
    expect(notebook.cell(place)).to_contain_text("uploads/体检.csv")
    expect(notebook.figure(place).locator("option")).to_contain_text(["身高", "年龄"])
