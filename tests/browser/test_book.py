"""A small book, built as the whole one is, and read in Chromium from a sub-path."""

import re

import pytest
from playwright.sync_api import expect

from course_lib import i18n
from tools import ROOT, browser, sync
from tools.book import site, walk

LESSONS = ROOT / "notebooks" / "en"
FIRST, EXTRA = "00_start_here.html", "99_extra.html"
EXTRA_SOURCE = r"""
# %% [markdown]
# # 99. Extra
#
# See [0.8](00_start_here.ipynb).
#
# <details><summary>Is $a < b$?</summary>
#
# **Yes**, as $\boldsymbol{a} \cancel{c}$ shows.
#
# </details>
#
# $$WIDE$$

# %% [markdown] slideshow={"slide_type": "skip"}
# Choose **Run ▸ Run All Cells**.

# %%
from course_lib import live
from course_lib.own_data.workbench import Workbench

def scene(page):
    pen = live.panel(page, xlim=(0, 1), ylim=(0, 30))
    def draw(step, speed):
        pen.line([0, 1], [0, step * speed], color="teal")
        return live.Readout(f"{step} at {speed}")
    return draw

controls = {"step": live.slider("step", 0, 0, 5), "speed": live.slider("speed", 1, 1, 3)}
live.LiveFigure(scene, controls, timeline=live.Timeline("step", 20), main="speed")

# %%
controls = {"step": live.slider("step", 0, 0, 5), "speed": live.slider("speed", 1, 1, 3)}
fast = {"fast": live.Preset("Fast", speed=3)}
live.LiveFigure(scene, controls, timeline=live.Timeline("step", 20), presets=fast)

# %%
mine = Workbench()
mine.table

# %%
mine.number.scores()
""".replace("WIDE", " + ".join(f"x_{{{k}}}" for k in range(40)))


@pytest.fixture(scope="module")
def book(chromium, tmp_path_factory):
    folder = tmp_path_factory.mktemp("book")
    editions = {language: short_edition(language, folder) for language in i18n.LANGUAGES}
    site.build(editions, folder / "draft", folder / "repo", modules=["course_lib.lad"])
    i18n.use("en")
    with walk.hosted(folder / "repo") as home:
        yield home


def short_edition(language, parent):
    """Chapter 0, the extra chapter, and the bare headings of the others, to which it links."""
    folder = parent / language
    folder.mkdir()
    for path in sync.lessons(language):
        text = path.read_text(encoding="utf-8")
        if not path.name.startswith("00"):
            headings = re.findall(r"^# ##? .*", text, re.M)
            text = "# %% [markdown]\n" + "\n".join(headings)
        (folder / path.name).write_text(text, encoding="utf-8")
    extra = EXTRA_SOURCE if language == "en" else "# %% [markdown]\n# # 99. 附录"
    (folder / "99_extra.py").write_text(extra, encoding="utf-8")
    return sorted(folder.glob("*.py"))


@pytest.fixture
def page(chromium, book):
    with browser.window(chromium, walk.DESKTOP) as page:
        problems = walk.watch(page, book)
        yield page
        assert problems == []


def test_frames_load_in_view_and_follow_the_slider_and_the_presets(page, book):
    fetched = []
    page.on("request", lambda r: fetched.append(r.url) if r.url.endswith(".bin") else None)
    page.goto(book + FIRST, wait_until="networkidle")
    assert fetched == []
    card = walk.wake(page.locator(".book-figure").first)
    assert fetched[0] == book + card.get_attribute("data-frames")
    layer, slider = card.locator(".book-screen .course-layer"), card.get_by_role("slider")
    before = layer.inner_html()
    slider.click(position={"x": 2, "y": 10})
    expect(slider).to_have_value("0")
    assert layer.inner_html() != before
    card.locator(".course-presets button").nth(1).click()
    expect(card.locator(".book-held")).to_contain_text("(4, 1)")
    expect(card.locator(".book-screen .course-numbers")).to_contain_text("10.00")
    card.get_by_role("button", name="Reset").click()
    assert layer.inner_html() == before


def test_animations_play(page, book):
    page.goto(book + EXTRA)
    with_slider, with_preset = page.locator(".book-figure").all()
    walk.wake(with_slider).get_by_role("slider", name="speed").press("ArrowRight")
    walk.wake(with_preset).get_by_role("button", name="Fast").click()
    for card, speed in ((with_slider, 2), (with_preset, 3)):
        card.get_by_role("button", name="Play").click()
        expect(card.locator(".book-screen .course-note")).to_have_text(f"5 at {speed}")
        card.get_by_role("button", name="Step back").click()
        expect(card.locator(".book-screen .course-note")).to_have_text(f"4 at {speed}")
        expect(card.get_by_role("slider", name="step")).to_have_value("4")


@pytest.mark.parametrize("name", [FIRST, EXTRA, f"zh/{FIRST}"])
def test_a_phone_meets_no_fault(page, book, name):
    page.set_viewport_size({"width": walk.PHONE[0], "height": walk.PHONE[1]})
    assert list(walk.faults(page, book + name)) == []
    card = page.locator(".book-figure").first
    panel = card.locator(".book-panel .course-layer").first
    before = panel.inner_html()
    card.get_by_role("slider").last.press("End")
    expect(panel).to_be_visible()
    assert panel.inner_html() != before


def test_the_text_is_a_book_s(page, book):
    page.goto(book + EXTRA)
    fold = page.locator("article details")
    expect(fold.locator("strong")).to_be_hidden()
    fold.locator("summary mjx-container").click()
    expect(fold.locator("strong")).to_be_visible()
    expect(fold.locator("p mjx-container")).to_be_visible()
    walk.wake(page.locator(".book-figure").first)
    expect(page.locator("article")).not_to_contain_text("Run All", use_inner_text=True)
    expect(page.locator(".course-panel")).to_contain_text("344")
    expect(page.locator(".course-result")).to_contain_text("least squares")
    page.get_by_role("link", name="0.8").click()
    expect(page.get_by_role("heading", name="0.8")).to_be_in_viewport()
    solution = page.locator(".course-verdict pre")
    for summary in page.locator(".course-verdict summary").all():
        expect(solution).to_be_hidden()
        summary.click()
    expect(solution).to_be_visible()
    with page.expect_download() as download:
        page.locator(".book-offer a[download]").click()
    source = LESSONS / "00_start_here.py"
    assert download.value.path().read_text(encoding="utf-8") == sync.notebook(source)


@pytest.mark.parametrize("size", [walk.DESKTOP, walk.PHONE])
def test_a_link_to_a_section_ends_there_once_the_page_is_typeset(page, book, size):
    page.set_viewport_size({"width": size[0], "height": size[1]})
    page.goto(f"{book}{FIRST}#section-0-8", wait_until="networkidle")
    page.evaluate("async () => { await MathJax.startup.promise }")
    heading = page.get_by_role("heading", name="0.8")
    expect(heading).to_be_in_viewport(ratio=1)
    assert heading.bounding_box()["y"] < 200


def test_search_finds_lessons_and_the_reference(page, book):
    for word, found in (("broadcasting", "Start here"), ("lad", "course_lib.lad")):
        page.goto(f"{book}search.html?q={word}")
        expect(page.locator("#search-results")).to_contain_text(found)


@pytest.mark.parametrize("name", [FIRST, "search.html", "reference/course_lib.lad.html"])
def test_every_kind_of_page_switches_language_and_back(page, book, name):
    page.set_viewport_size({"width": walk.PHONE[0], "height": walk.PHONE[1]})
    page.goto(book + name)
    page.get_by_role("link", name="中文").click()
    expect(page).to_have_url(f"{book}zh/{name}")
    expect(page.locator("html")).to_have_attribute("lang", "zh-CN")
    page.get_by_role("link", name="English").click()
    expect(page).to_have_url(book + name)


@pytest.mark.parametrize(
    ("words", "found"),
    [
        ("广播", "从这里开始"),
        ("逻辑斯谛回归", "7. 逻辑斯谛回归"),
        ("岭", "5. 岭回归"),
        ("numpy数组", "从这里开始"),
    ],
)
def test_search_finds_chinese_words(page, book, words, found):
    page.goto(f"{book}zh/search.html?q={words}")
    expect(page.locator("#search-results")).to_contain_text(found)
    expect(page.locator("#search-results")).not_to_contain_text("附录")


def test_a_figure_without_its_frames_keeps_its_picture_and_says_so(chromium, book):
    with browser.window(chromium, walk.DESKTOP) as page:
        page.route("**/*.bin", lambda route: route.fulfill(status=404))
        page.goto(book + FIRST)
        card = page.locator(".book-figure").first
        card.scroll_into_view_if_needed()
        expect(card.get_by_role("alert")).to_contain_text("could not be loaded")
        expect(card.locator(".book-still")).to_have_attribute("alt", re.compile(r"\w+"))
        expect(card.locator(".book-still")).not_to_have_js_property("naturalWidth", 0)
        expect(card.get_by_role("slider")).to_be_disabled()
