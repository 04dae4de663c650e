"""Time a live figure beside ipympl, bqplot and plotly, and its animations beside bqplot.

python -m benchmarks.rivals
"""

import sys

from playwright.sync_api import Browser, Locator

from benchmarks import stopwatch
from tools import browser

STEPS = 40
COMMON = {"ipympl": 4, "bqplot": 1, "plotly": 1}  # the least ratio to each
ANIMATIONS = {
    "perceptron.training": "perceptron",
    "roc.falling_threshold": "roc",
    "mlp.many_starts": "xor",
    "bias_variance.refits": "degree",
}
LEAST_RATIO, LEAST_RATE, ASKED_RATE = 2, 30, 60

# Press Play, and count the display's frames that show a new picture, until the last step.
_PLAY = """card => new Promise((resolve) => {
    const [layer, button] = [".course-layer", ".course-play"].map((s) => card.querySelector(s));
    const [stopped, times] = [button.title, []];
    let shown = layer.firstElementChild;
    button.click();
    const look = (time) => {
        if (layer.firstElementChild !== shown) times.push(time);
        shown = layer.firstElementChild;
        if (button.title !== stopped) return requestAnimationFrame(look);
        resolve((1000 * (times.length - 1)) / (times.at(-1) - times[0]));
    };
    requestAnimationFrame(look);
})"""


def slider(notebook: browser.Notebook) -> Locator:
    """The first slider of the first cell, once its picture has had time to appear."""
    (first := notebook.cell(0).locator(".widget-slider").first).wait_for()
    notebook.page.wait_for_timeout(4000)
    return first


def twin(chromium: Browser, server: browser.Server, name: str) -> float:
    """The median milliseconds of a step in one of `twins`."""
    source = f"from benchmarks import twins\ntwins.{name}()"
    with stopwatch.running(chromium, server, source) as notebook:
        return float(stopwatch.median(stopwatch.work(slider(notebook)), STEPS)[0])


def animation(chromium: Browser, server: browser.Server, name: str) -> tuple[float, float]:
    """The median milliseconds of a step, and the frames a second when asked for too many."""
    hurry = f"\nfigure.screen.still = figure.screen.still | {{'rate': {ASKED_RATE}}}\nfigure"
    with stopwatch.running(chromium, server, browser.build_cell(name) + hurry) as notebook:
        control = slider(notebook)
        rate = notebook.figure(0).evaluate(_PLAY)
        stopwatch.reach_for(control)
        return float(stopwatch.median(stopwatch.work(control), STEPS)[0]), rate


def main() -> int:
    """Print two Markdown tables, and fail if a target is missed."""
    missed = False
    with browser.serve() as server, browser.chromium() as chromium:
        ours = twin(chromium, server, "common_live")
        print(f"| Library | A step (ms) | Ratio |\n|:--|--:|--:|\n| this course | {ours:.0f} | |")
        for library, least in COMMON.items():
            theirs = twin(chromium, server, f"common_{library}")
            print(f"| {library} | {theirs:.0f} | {theirs / ours:.1f} |", flush=True)
            missed |= theirs / ours < least
        print("\n| Animation | A step (ms) | bqplot (ms) | Ratio | Frames a second |")
        print("|:--|--:|--:|--:|--:|")
        for name, subject in ANIMATIONS.items():
            ours, rate = animation(chromium, server, name)
            theirs = twin(chromium, server, f"{subject}_bqplot")
            cells = f"{ours:.1f} | {theirs:.0f} | {theirs / ours:.1f} | {rate:.0f}"
            print(f"| {name} | {cells} |", flush=True)
            missed |= theirs / ours < LEAST_RATIO or rate < LEAST_RATE
    print()
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
