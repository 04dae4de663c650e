"""Time every slider of every figure in JupyterLab, beside `interact` with pyplot.

python -m benchmarks.figures [START_OF_NAME ...]
"""

import random
import sys
from pathlib import Path

import numpy as np
from playwright.sync_api import Locator

from course_lib.checks import Array
from course_lib.figures import catalog
from course_lib.live import LiveFigure
from course_lib.live.controls import SLIDERS, is_hidden
from tools import ROOT, browser

STOPWATCH = Path(__file__).with_name("stopwatch.js").read_text(encoding="utf-8")
WARM_UP, STEPS, BASELINE_STEPS = 2, 20, 10
LEAST_RATIO, MEDIAN_RATIO = 5, 8


def time_steps(slider: Locator, steps: int) -> Array:
    """Median milliseconds (updated, painted), walking from the default and turning at the ends."""
    key, other, times = "ArrowRight", "ArrowLeft", list[list[float]]()
    pauses = random.Random(0)  # uneven, so that presses do not keep time with the display
    for _attempt in range(2 * (WARM_UP + steps)):
        end = "aria-valuemax" if key == "ArrowRight" else "aria-valuemin"
        if slider.get_attribute("aria-valuenow") == slider.get_attribute(end):
            key, other = other, key
        slider.page.wait_for_timeout(pauses.uniform(100, 150))
        if measured := slider.evaluate(STOPWATCH, key):  # None: that step changed nothing
            times.append(measured)
        if len(times) == WARM_UP + steps:
            return np.median(times[WARM_UP:], axis=0)
    raise RuntimeError("the slider hardly changes the picture")


def sliders(figure: LiveFigure) -> list[str]:
    """The names of the sliders on the page, in their order there."""
    controls = figure.controls.items()
    return [name for name, c in controls if isinstance(c, SLIDERS) and not is_hidden(c)]


def compare(notebook: browser.Notebook, names: list[str]) -> tuple[str, Array, Array]:
    """The slowest slider, its times, and the baseline's times for the same slider."""
    notebook.run_all()
    handles = notebook.figure(0).locator(".noUi-handle")
    notebook.page.wait_for_timeout(1000)
    times = {}
    for index, name in enumerate(names):
        times[name] = time_steps(handles.nth(index), STEPS)
        notebook.figure(0).locator(".course-reset").click()
        notebook.page.wait_for_timeout(1000)
    slowest = max(times, key=lambda name: times[name][0])
    notebook.run(1, f"from benchmarks.baseline import interact; interact(figure, {slowest!r})")
    notebook.cell(1).locator("img").wait_for()
    baseline = time_steps(notebook.cell(1).locator(".noUi-handle"), BASELINE_STEPS)
    return slowest, times[slowest], baseline


def main() -> int:
    """Print a Markdown table, and fail if a target is missed."""
    print("| Figure | Slowest slider | Live (ms) | `interact` (ms) | Ratio | Ratio, painted |")
    print("|:--|:--|--:|--:|--:|--:|")
    ratios = []
    with browser.serve() as server, browser.chromium() as chromium:
        for name, build in catalog().items():
            if not name.startswith(tuple(sys.argv[1:]) or ""):
                continue
            path = f"import sys; sys.path.append({str(ROOT)!r})"
            book = browser.scratch(server, browser.build_cell(name), path)
            with browser.opened(chromium, server, book) as notebook:
                slider, live, baseline = compare(notebook, sliders(build()))
            ratios.append(baseline / live)
            cells = f"{live[0]:.0f} | {baseline[0]:.0f} | {ratios[-1][0]:.1f} | {ratios[-1][1]:.1f}"
            print(f"| {name} | {slider} | {cells} |", flush=True)
    least, median = np.min(ratios, axis=0), np.median(ratios, axis=0)
    for label, (updated, painted) in (("least", least), ("median", median)):
        print(f"| **{label}** | | | | **{updated:.1f}** | **{painted:.1f}** |")
    return int(least[0] < LEAST_RATIO or median[0] < MEDIAN_RATIO)


if __name__ == "__main__":
    sys.exit(main())
