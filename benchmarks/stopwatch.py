"""Work a control in JupyterLab as a reader would, and time the picture's answer."""

import random
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count, islice
from pathlib import Path
from typing import Any

import numpy as np
from playwright.sync_api import Browser, Locator

from course_lib.checks import Array
from tools import ROOT, browser

_STOPWATCH = Path(__file__).with_suffix(".js").read_text(encoding="utf-8")
_WARM_UP = 2
_REACTION_MS = 250

Inputs = Iterator[tuple[Locator, dict[str, Any]]]


@contextmanager
def running(chromium: Browser, server: browser.Server, source: str) -> Iterator[browser.Notebook]:
    """A notebook that has run this cell. It can import the benchmarks, and has a spare cell."""
    path = f"import sys; sys.path.append({str(ROOT)!r})\n"
    with browser.opened(chromium, server, browser.scratch(server, path + source, "")) as notebook:
        notebook.run_all()
        yield notebook


def median(inputs: Inputs, steps: int) -> Array:
    """The median milliseconds (updated, painted) over so many inputs that change the picture."""
    pauses, times = random.Random(0), list[list[float]]()
    for target, action in islice(inputs, 3 * (_WARM_UP + steps)):
        target.page.wait_for_timeout(pauses.uniform(10, 45))  # not in time with the display
        if measured := target.evaluate(_STOPWATCH, action):
            times.append(measured)
        if len(times) == _WARM_UP + steps:
            return np.median(times[_WARM_UP:], axis=0)
    raise RuntimeError("this control hardly changes the picture")


def work(control: Locator) -> Inputs:
    """Step a slider, turning at its ends; or go round the choices of any other control."""
    if (slider := control.locator(".noUi-handle")).count():
        key, other = "ArrowRight", "ArrowLeft"
        while True:
            end = "aria-valuemax" if key == "ArrowRight" else "aria-valuemin"
            if slider.get_attribute("aria-valuenow") == slider.get_attribute(end):
                key, other = other, key
            yield slider, {"key": key}
    choices = control.locator("button, input, select")
    for turn in count(1):
        choice = choices.nth(turn % choices.count())
        if "mod-active" not in (choice.get_attribute("class") or ""):
            yield choice, {}


def reach_for(control: Locator) -> None:
    """Bring the pointer to a control, and take the moment that a hand takes before it acts."""
    control.hover()
    control.page.wait_for_timeout(_REACTION_MS)


def drag(ring: Locator) -> Inputs:
    """Hold a ring, and move it to and fro. The caller lets go of the mouse."""
    return ((ring, {"pointer": {"pointerId": 1, **spot}}) for spot in _to_and_fro(ring, ring))


def slide(slider: Locator) -> Inputs:
    """The same for a slider's knob, about the middle of its track."""
    knob, track = slider.locator(".noUi-handle"), slider.locator(".noUi-base")
    return ((knob, {"mouse": {"buttons": 1, **spot}}) for spot in _to_and_fro(knob, track))


def _to_and_fro(thing: Locator, about: Locator) -> Iterator[dict[str, float]]:
    reach_for(thing)
    thing.page.mouse.down()
    box, rng = about.bounding_box(), random.Random(0)
    assert box is not None
    for turn in count():
        dx, dy = ((-1) ** turn * rng.uniform(15, 70) for _axis in range(2))
        x, y = box["x"] + box["width"] / 2 + dx, box["y"] + box["height"] / 2 + dy
        yield {"clientX": x, "clientY": y}
