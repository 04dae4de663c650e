"""Time every control and drag of every figure in JupyterLab, beside `interact` with pyplot.

python -m benchmarks.figures [START_OF_NAME ...]

The table has each figure's worst ratio. build/figures.csv has them all.
"""

import csv
import sys
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from benchmarks import stopwatch
from course_lib.checks import Array
from course_lib.figures import catalog
from course_lib.live import LiveFigure
from course_lib.live.controls import is_hidden
from tools import ROOT, browser

STEPS, BASELINE_STEPS = 15, 5
LEAST_RATIO, MEDIAN_RATIO = 6, 10


class Timing(NamedTuple):
    """One control's or ring's median milliseconds, and the ratios to the baseline's."""

    figure: str
    input: str
    live: float
    baseline: float
    ratio: float
    painted: float


def moved_by(figure: LiveFigure, handle: str) -> str:
    """A control that the ring sets. `interact` has no drags, so it gets that control instead."""
    ring = figure.frame.handles[handle]
    return next(iter(ring.move(*ring.panel.viewLim.get_points().mean(axis=0))))


def timings(notebook: browser.Notebook, name: str) -> Iterator[Timing]:
    """Work each input from the figure's default, and then the same controls under `interact`."""
    figure, card, page = catalog()[name](), notebook.figure(0), notebook.page
    shown = [key for key, control in figure.controls.items() if not is_hidden(control)]
    parts = card.locator(".course-controls > *")
    inputs = {(key, key): stopwatch.work(parts.nth(k)) for k, key in enumerate(shown)}
    for ring in figure.frame.handles:
        handle = card.get_by_role("button", name=ring, exact=True).and_(
            card.locator(".course-handle")
        )
        inputs[f"drag {ring}", moved_by(figure, ring)] = stopwatch.drag(handle)
    live = dict[tuple[str, str], Array]()
    for key, each in inputs.items():
        page.wait_for_timeout(1000 if figure.timeline or not live else 200)
        live[key] = stopwatch.median(each, STEPS)
        page.mouse.up()
        card.locator(".course-reset").click()
    baseline = {}
    for control in dict.fromkeys(control for _label, control in live):
        notebook.run(1, f"from benchmarks.baseline import interact; interact(figure, {control!r})")
        notebook.cell(1).locator("img").wait_for()
        widget = notebook.cell(1).locator(".widget-interact > *").first
        baseline[control] = stopwatch.median(stopwatch.work(widget), BASELINE_STEPS)
    for (label, control), ours in live.items():
        yield Timing(name, label, ours[0], baseline[control][0], *baseline[control] / ours)


def main() -> int:
    """Print a Markdown table, and fail if a target is missed."""
    print("| Figure | Its worst input | Live (ms) | `interact` (ms) | Ratio | Ratio, painted |")
    print("|:--|:--|--:|--:|--:|--:|")
    every, worst = list[Timing](), list[Timing]()
    with browser.serve() as server, browser.chromium() as chromium:
        for name in (name for name in catalog() if name.startswith(tuple(sys.argv[1:]) or "")):
            with stopwatch.running(chromium, server, browser.build_cell(name)) as notebook:
                every += (found := list(timings(notebook, name)))
            worst.append(min(found, key=lambda timing: timing.ratio))
            print("| {} | {} | {:.0f} | {:.0f} | {:.1f} | {:.1f} |".format(*worst[-1]), flush=True)
    (ROOT / "build").mkdir(exist_ok=True)
    with (ROOT / "build" / "figures.csv").open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows([Timing._fields, *every])
    ratios = np.array([(timing.ratio, timing.painted) for timing in worst])
    least, median = ratios.min(axis=0), np.median(ratios, axis=0)
    overall = np.median([(timing.ratio, timing.painted) for timing in every], axis=0)
    rows = {"least": least, "median": median, f"median of all {len(every)} inputs": overall}
    for label, (updated, painted) in rows.items():
        print(f"| **{label}** | | | | **{updated:.1f}** | **{painted:.1f}** |")
    return int(least[0] < LEAST_RATIO or median[0] < MEDIAN_RATIO)


if __name__ == "__main__":
    sys.exit(main())
