"""Time every control and drag of every figure in JupyterLab, beside `interact` with pyplot.

python -m benchmarks.figures [START_OF_NAME ...]

The table has each figure's worst ratio. build/figures.csv has them all.
"""

import csv
import sys
from collections.abc import Iterable, Iterator
from typing import NamedTuple

import numpy as np
from playwright.sync_api import Locator

from benchmarks import baseline, stopwatch
from course_lib.checks import Array
from course_lib.live import LiveFigure
from course_lib.live.controls import is_hidden
from tools import ROOT, browser

STEPS, BASELINE_STEPS = 15, 5
LEAST_RATIO, MEDIAN_RATIO = 6, 10
KINDS = ("by hand", "unaided", "presets")

_BUILD = """
import course_lib
from benchmarks import baseline
course_lib.setup("en")
figure = baseline.every_figure()[{name!r}]()
{change}
figure
"""
_KEEP_NO_FRAMES = "figure.screen.controls = []"


class Timing(NamedTuple):
    """One input's median milliseconds, and the ratios to the baseline's."""

    figure: str
    input: str
    live: float
    baseline: float
    ratio: float
    painted: float
    kind: str  # one of KINDS


# An input's name, the control that stands for it under `interact`, and its moves.
Input = tuple[str, str, stopwatch.Inputs]


def parts(figure: LiveFigure, card: Locator) -> dict[str, Locator]:
    """The controls on show, by name."""
    shown = [key for key, control in figure.controls.items() if not is_hidden(control)]
    return dict(zip(shown, card.locator(".course-controls > *").all(), strict=True))


def by_hand(figure: LiveFigure, card: Locator) -> Iterator[Input]:
    """Each control by key or click, each slider by mouse too, and each ring."""
    for key, part in parts(figure, card).items():
        stopwatch.reach_for(part)
        yield key, key, stopwatch.work(part)
        if part.locator(".noUi-handle").count():
            yield f"slide {key}", key, stopwatch.slide(part)
    for name, ring in figure.frame.handles.items():
        handle = card.get_by_role("button", name=name, exact=True)
        moved = ring.move(*ring.panel.viewLim.get_points().mean(axis=0))
        moves = stopwatch.drag(handle.and_(card.locator(".course-handle")))
        yield f"drag {name}", next(iter(moved)), moves


def unaided(figure: LiveFigure, card: Locator) -> Iterator[Input]:
    """Each control again, for when no frame is waiting in the browser."""
    for key, part in parts(figure, card).items():
        yield key, key, stopwatch.work(part)


def presets(figure: LiveFigure, card: Locator) -> Iterator[Input]:
    """The preset buttons and Reset in turn, if there are presets."""
    for preset in list(figure.presets.values())[:1]:
        yield "presets", next(iter(preset.values)), stopwatch.work(card.locator(".course-presets"))


def timings(notebook: browser.Notebook, name: str) -> Iterator[Timing]:
    """Work each input from the figure's default, and then the same controls under `interact`."""
    figure, page = baseline.every_figure()[name](), notebook.page
    live = dict[tuple[str, str, str], Array]()
    for kind, inputs in zip(KINDS, [by_hand, unaided, presets], strict=True):
        change = _KEEP_NO_FRAMES if inputs is unaided else ""
        notebook.run(0, _BUILD.format(name=name, change=change))
        card = notebook.figure(0)
        page.wait_for_timeout(1000)
        for label, control, moves in inputs(figure, card):
            live[label, control, kind] = stopwatch.median(moves, STEPS)
            page.mouse.up()
            card.locator(".course-reset").click()
            page.wait_for_timeout(200)
    usual = {}
    for control in dict.fromkeys(control for _label, control, _kind in live):
        notebook.run(1, f"baseline.interact(figure, {control!r})")
        notebook.cell(1).locator("img").wait_for()
        widget = notebook.cell(1).locator(".widget-interact > *").first
        usual[control] = stopwatch.median(stopwatch.work(widget), BASELINE_STEPS)
    for (label, control, kind), ours in live.items():
        ratio, painted = usual[control] / ours
        yield Timing(name, label, ours[0], usual[control][0], ratio, painted, kind)


def cells(ratios: Iterable[float], form: str = "{:.1f}") -> str:
    """The end of a table's row. NaN, for a figure with no presets, leaves its cell empty."""
    return "".join(" |" if np.isnan(ratio) else f" {form.format(ratio)} |" for ratio in ratios)


def main() -> int:
    """Print a Markdown table, and fail if a target is missed."""
    print("| Figure | Worst input | ms | `interact` (ms) | Ratio | Painted | Unaided | Presets |")
    print("|:--|:--|--:|--:|--:|--:|--:|--:|")
    names = [name for name in baseline.every_figure() if name.startswith(tuple(sys.argv[1:]) or "")]
    every, ratios = list[Timing](), []
    with browser.serve() as server, browser.chromium() as chromium:
        for name in names:
            with stopwatch.running(chromium, server, "") as notebook:
                every += (found := list(timings(notebook, name)))
            worst = {each.kind: each for each in sorted(found, key=lambda each: -each.ratio)}
            others = [worst[kind].ratio if kind in worst else np.nan for kind in KINDS[1:]]
            ratios.append([(first := worst[KINDS[0]]).ratio, first.painted, *others])
            print(
                "| {} | {} | {:.1f} | {:.0f} |".format(*first[:4]) + cells(ratios[-1]), flush=True
            )
    (ROOT / "build").mkdir(exist_ok=True)
    with (ROOT / "build" / "figures.csv").open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows([Timing._fields, *every])
    least, median = np.nanmin(ratios, axis=0), np.nanmedian(ratios, axis=0)
    for label, summary in [("least", least), ("median", median)]:
        print(f"| **{label}** | | | |" + cells(summary, "**{:.1f}**"))
    return int(min(each.ratio for each in every) < LEAST_RATIO or median[0] < MEDIAN_RATIO)


if __name__ == "__main__":
    sys.exit(main())
