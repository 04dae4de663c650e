"""A reader's hands on real figures, in JupyterLab."""

import re

from playwright.sync_api import expect

from tools.browser import build_cell

SQUARES = build_cell("least_squares.residual_squares")
OUTLIER = build_cell("least_squares.one_outlier")
DESCENT = build_cell("least_squares.gradient_descent")

# Make the kernel slower than any hand, and count what it draws.
SLOW = """
import time
draws, fast = [], figure.picture.frame
figure.picture.frame = lambda state: (draws.append(state), time.sleep(0.3), fast(state))[2]
"""

STUCK_ONCE = """
import time
waits, fast = [600], figure.picture.frame
figure.picture.frame = lambda state: (time.sleep(waits.pop() if waits else 0), fast(state))[1]
"""

BROKEN_AT_3 = """
whole = figure.picture.frame
figure.picture.frame = lambda state: 1 / 0 if state["step"] == 3 else whole(state)
"""

COUNT = """
import gc, matplotlib.figure
from ipywidgets.widgets.widget import _instances
print(len(_instances), sum(type(thing) is matplotlib.figure.Figure for thing in gc.get_objects()))
"""

SCALED = """
import time
from course_lib import live
scale = 1
def scene(page):
    pen = live.panel(page, xlim=(0, 1), ylim=(0, 1))
    def draw(hidden, x, lam, kind):
        pen.line([0, 1], [0, x], color="black")
        return live.Readout(f"{x:g} {lam:g} {kind} {scale}")
    return draw
figure = live.LiveFigure(scene, {
    "hidden": live.hidden(live.slider("hidden", 1, 0, 2)),
    "x": live.slider("x", 0, -0.3, 0.5, 0.1),
    "lam": live.log_slider("λ", 0.01, 1e-5, 1, 1),
    "kind": live.choice("kind", "a", {"A": "a", "B": "b"}),
})
figure
"""

# From now on, note when the kernel has no more frames to send.
WATCH_FETCHING = """() => {
    window.fetched = false;
    const { kernel } = window.jupyterapp.shell.currentWidget.sessionContext.session;
    kernel.iopubMessage.connect((_kernel, { content }) => {
        if (content.data?.content?.more === false) window.fetched = true;
    });
}"""

# From now on, note the numbers and the count of marks after every change of the page.
WATCH = """card => {
    window.seen = [];
    const note = () => window.seen.push([
        [...card.querySelectorAll(".course-numbers b")].map((number) => number.textContent),
        card.querySelectorAll(".course-layer path").length,
    ]);
    new MutationObserver(note).observe(card, { childList: true, subtree: true });
}"""


def numbers(card):
    return card.locator(".course-numbers b")


def outlines(card):
    paths = card.locator(".course-layer path")
    return paths.evaluate_all("paths => paths.map((path) => path.getAttribute('d'))")


def readouts(card):
    return card.locator(".widget-readout")


def button(card, name):
    return card.get_by_role("button", name=name, exact=True)


def drag(thing, dx, dy, steps):
    thing.hover()
    box, mouse = thing.bounding_box(), thing.page.mouse
    mouse.down()
    mouse.move(box["x"] + box["width"] / 2 + dx, box["y"] + box["height"] / 2 + dy, steps=steps)
    mouse.up()


def fetch_ahead(notebook, control):
    notebook.page.mouse.move(0, 0)
    notebook.page.evaluate("document.activeElement.blur()")
    notebook.page.evaluate(WATCH_FETCHING)
    control.hover()
    notebook.page.wait_for_function("window.fetched")


def expect_kernels_numbers(notebook, card):
    """The page shows what the kernel computes for its present state."""
    printed = notebook.run(
        1, "print(*(n.text for n in figure.frame.readout.numbers.values()), sep='|')"
    )
    expect(numbers(card)).to_have_text(printed.split("|"))


def test_a_slider_a_preset_and_reset(run):
    card = run([SQUARES]).figure(0)
    first = outlines(card)
    card.locator(".noUi-handle").first.press("ArrowLeft")
    expect(numbers(card).last).to_have_text("5.95")
    assert outlines(card) != first
    button(card, "Least squares").click()
    expect(numbers(card).first).to_have_text("5.72")
    button(card, "Reset").click()
    expect(numbers(card).last).to_have_text("6.00")
    assert outlines(card) == first


def test_a_point_follows_the_mouse_and_the_arrow_keys(run):
    notebook = run([OUTLIER, ""])
    card = notebook.figure(0)
    point = button(card, "ninth point")
    point.press("ArrowUp")
    point.press("ArrowUp")
    expect(readouts(card)).to_have_text(["8.0", "13.6"])
    start = point.bounding_box()
    drag(point, 400, 120, steps=20)
    expect(numbers(card).first).to_have_text(re.compile("^−?0.0"))
    expect_kernels_numbers(notebook, card)
    moved = point.bounding_box()["x"] - start["x"]
    assert abs(moved - 400) < 3


def test_a_fast_drag_builds_no_queue_and_never_blanks_the_picture(run):
    notebook = run([OUTLIER, SLOW])
    card = notebook.figure(0)
    card.evaluate(WATCH)
    drag(button(card, "ninth point"), 700, 0, steps=60)
    expect(readouts(card).first).to_have_text("30.0")
    drag(card.locator(".noUi-handle").first, -400, 0, steps=60)
    expect(numbers(card).first).to_have_text("0.01")  # the slope at (0, 13) is 1/185
    assert int(notebook.run(1, "print(len(draws))")) < 60
    assert notebook.run(1, "print(figure.state['x'])") == "0.0"
    assert min(marks for _numbers, marks in notebook.page.evaluate("window.seen")) >= 5


def test_the_perceptron_plays_to_the_end_and_steps_back(run):
    notebook = run([build_cell("perceptron.training"), ""])
    last = int(notebook.run(1, "print(figure.controls['step'].max)"))
    card = notebook.figure(0)
    card.evaluate(WATCH)
    button(card, "Play").click()
    expect(button(card, "Pause")).to_be_visible()
    expect(button(card, "Play")).to_be_visible()
    expect(readouts(card).first).to_have_text(str(last))
    assert len({str(shown) for shown, _marks in notebook.page.evaluate("window.seen")}) >= last
    expect_kernels_numbers(notebook, card)
    button(card, "Step back").click()
    expect(readouts(card).first).to_have_text(str(last - 1))
    expect_kernels_numbers(notebook, card)


def test_frames_of_an_old_setting_are_never_shown(run):
    notebook = run([DESCENT, ""])
    card = notebook.figure(0)
    button(card, "Play").click()
    expect(readouts(card).first).to_have_text("60")
    button(card, "Rewind").click()
    notebook.run(1, SLOW)
    card.get_by_role("checkbox").click()
    card.evaluate(WATCH)
    button(card, "Step").click(click_count=3)
    expect(readouts(card).first).to_have_text("3")
    expect(numbers(card).nth(2)).to_have_text("0.2667")
    expect_kernels_numbers(notebook, card)
    # The slider's own read-out changes the page as well, while the old picture is still up.
    old = {
        str(shown) for shown, _marks in notebook.page.evaluate("window.seen") if "0.0601" in shown
    }
    assert len(old) <= 1


def test_frames_fetched_ahead_answer_for_a_busy_kernel_and_only_in_their_own_state(run):
    notebook = run([SCALED, ""])
    card = notebook.figure(0)
    x, lam = card.locator(".noUi-handle").all()
    for control, act, answers in [
        (x, lambda: x.press("ArrowRight"), ["0.1 0.01 a 1", "0.2 0.01 a 1", "0.3 0.01 a 1"]),
        (lam, lambda: lam.press("ArrowLeft"), ["0.3 0.001 a 1", "0.3 0.0001 a 1"]),
        (button(card, "B"), button(card, "B").click, ["0.3 0.0001 b 1"]),
    ]:
        fetch_ahead(notebook, control)
        notebook.start(1, "print('waiting', flush=True); time.sleep(600)")
        expect(notebook.cell(1).locator(".jp-OutputArea")).to_contain_text("waiting")
        for answer in answers:
            act()
            expect(card.locator(".course-note")).to_have_text(answer)
        if control is lam:
            # This step was fetched under another λ.
            x.press("ArrowLeft")
            expect(readouts(card).first).to_have_text("0.2")
            assert card.locator(".course-note").inner_text() == answers[-1]
            x.press("ArrowRight")
        notebook.command("notebook:interrupt-kernel")
        notebook.wait_for_kernel()


def test_one_move_after_a_variable_has_changed_drops_the_frames_fetched_before(run):
    notebook = run([SCALED, ""])
    card = notebook.figure(0)
    x, note = card.locator(".noUi-handle").first, card.locator(".course-note")
    fetch_ahead(notebook, x)
    notebook.run(1, "scale = 2")
    x.press("ArrowRight")
    expect(note).to_have_text("0.1 0.01 a 2")
    at_once = """x => {
        x.dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowRight" }));
        return x.closest(".course-figure").querySelector(".course-note").textContent;
    }"""
    assert x.evaluate(at_once).endswith("a 2")


def test_the_buttons_download_the_figure_as_it_stands(run):
    card = run([build_cell("perceptron.training")]).figure(0)

    def download(kind):
        with card.page.expect_download() as started:
            button(card, kind).click()
        assert started.value.suggested_filename.endswith(f".{kind.lower()}")
        return started.value.path().read_bytes()

    starts = {"PNG": b"\x89PNG", "SVG": b"<?xml", "PDF": b"%PDF", "GIF": b"GIF89a"}
    files = {kind: download(kind) for kind in starts}
    assert all(files[kind].startswith(start) for kind, start in starts.items())
    button(card, "Step").click()
    expect(readouts(card).first).to_have_text("1")
    assert download("PNG") != files["PNG"]


def test_the_end_key_reaches_the_end_of_an_animation_that_has_grown(run):
    card = run([build_cell("perceptron.training")]).figure(0)
    step = card.locator(".noUi-handle").first
    expect(step).to_have_attribute("aria-valuemax", "21.0")
    button(card, "A stray point").click()
    expect(step).to_have_attribute("aria-valuemax", "30.0")
    for key, reached in [("Home", "0"), ("End", "30"), ("ArrowLeft", "29")]:
        step.press(key)
        expect(readouts(card).first).to_have_text(reached)


def test_a_narrow_figure_hides_no_number_and_no_title(run):
    card = run([build_cell("regularised_logistic.runaway_weights")]).figure(0)
    card.evaluate("card => (card.style.width = '520px')")
    expect(numbers(card).last).to_be_in_viewport(ratio=1)
    right = """title => {
        const words = new Range();
        words.selectNodeContents(title);
        return words.getBoundingClientRect().right;
    }"""
    buttons = card.locator(".course-save").bounding_box()
    assert card.locator(".course-title").evaluate(right) < buttons["x"]


def test_an_error_appears_on_the_figure_and_stops_the_play(run):
    card = run([DESCENT, BROKEN_AT_3]).figure(0)
    button(card, "Play").click()
    expect(card.get_by_role("alert")).to_contain_text("ZeroDivisionError")
    expect(button(card, "Play")).to_be_visible()
    expect(readouts(card).first).to_have_text("3")


def test_a_figure_works_after_a_cell_or_its_own_drawing_is_interrupted(run):
    notebook = run([OUTLIER, ""])
    card, page = notebook.figure(0), notebook.page
    point = button(card, "ninth point")
    notebook.run(1, STUCK_ONCE)
    point.press("ArrowUp")
    page.wait_for_timeout(500)
    notebook.command("notebook:interrupt-kernel")
    expect(card.get_by_role("alert")).to_contain_text("KeyboardInterrupt")

    notebook.start(1, "print('waiting', flush=True); time.sleep(600)")
    expect(notebook.cell(1).locator(".jp-OutputArea")).to_contain_text("waiting")
    point.press("ArrowUp")
    card.locator(".noUi-handle").first.press("End")
    notebook.command("notebook:interrupt-kernel")
    expect(readouts(card)).to_have_text(["30.0", "13.6"])
    expect(card.get_by_role("alert", include_hidden=True)).to_be_empty()
    notebook.wait_for_kernel()
    expect_kernels_numbers(notebook, card)


def test_two_figures_keep_apart_and_survive_a_rerun_and_a_reload(run):
    notebook = run([SQUARES, SQUARES, ""])
    before = notebook.run(2, COUNT)
    notebook.run(0, SQUARES)
    assert notebook.run(2, COUNT) == before
    ids = "card => [...card.querySelectorAll('.course-layer [id]')].map((part) => part.id)"
    first, second = (set(notebook.figure(index).evaluate(ids)) for index in (0, 1))
    assert first and not first & second

    notebook.command("docmanager:save")
    notebook.page.reload()
    notebook.wait_for_kernel()
    button(notebook.figure(0), "Least squares").click()
    expect(numbers(notebook.figure(0)).first).to_have_text("5.72")
    expect(numbers(notebook.figure(1)).first).to_have_text("28.72")


def test_a_figure_with_no_kernel_behind_it_shows_its_picture_and_says_what_to_do(run):
    notebook = run([SQUARES])
    invitation = notebook.page.get_by_text("to bring this figure to life").filter(visible=True)
    notebook.figure(0)
    expect(invitation).to_have_count(0)
    notebook.restart()
    expect(invitation).to_have_count(1)

    notebook.command("docmanager:save")
    notebook.page.reload()
    notebook.wait_for_kernel()
    expect(notebook.page.get_by_text("model not found")).to_be_attached()
    expect(notebook.page.get_by_text("model not found")).to_be_hidden()
    expect(notebook.page.locator(".course-stand-in img")).to_be_visible()
    expect(invitation).to_have_count(1)

    notebook.run_all()
    button(notebook.figure(0), "Least squares").click()
    expect(numbers(notebook.figure(0)).first).to_have_text("5.72")
    expect(invitation).to_have_count(0)
