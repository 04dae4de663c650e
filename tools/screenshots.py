"""Run a lesson in JupyterLab and photograph it into build/screenshots/LANGUAGE/LESSON/.

python -m tools.screenshots [--lang zh] 01 [02 ...]

page-N.png is the lesson with its answers open. figure-N.png is a figure at 1280×720: its default,
then each preset. extremes-N.png has every slider at its low end, then at its high end.
"""

import io
import shutil
from math import ceil
from pathlib import Path

from PIL import Image
from playwright.sync_api import Locator

from tools import ROOT, browser

SETTLE_MS = 500
PAGE_HEIGHT = 1900


def main() -> None:
    """Photograph the lessons whose names start as given, or all."""
    language, chapters = browser.arguments()
    start = ("start", "--lang", language)
    with browser.serve(action=start) as server, browser.chromium() as chromium:
        for lesson in sorted(server.folder.glob("*.ipynb")):
            if not lesson.name.startswith(tuple(chapters) or ""):
                continue
            folder = ROOT / "build" / "screenshots" / language / lesson.stem
            shutil.rmtree(folder, ignore_errors=True)
            folder.mkdir(parents=True)
            with browser.opened(chromium, server, lesson.name) as notebook:
                print(f"{lesson.stem}: Run All took {notebook.run_all():.1f} s")
                for number, card in enumerate(notebook.figures(), 1):
                    _presets(card, folder / f"figure-{number}.png")
                    _extremes(card, folder / f"extremes-{number}.png")
                _pages(notebook, folder)
            print(f"  see {folder.relative_to(ROOT)}")


def _presets(card: Locator, path: Path) -> None:
    shots = [_shot(card)]
    for button in card.locator(".course-presets button:not(.course-reset)").all():
        button.click()
        shots.append(_shot(card))
    contact_sheet(shots).save(path)


def _extremes(card: Locator, path: Path) -> None:
    shots = []
    for key in ("Home", "End"):
        for slider in reversed(card.locator(".noUi-handle").all()):
            slider.press(key)
            card.page.wait_for_timeout(SETTLE_MS / 5)
        shots.append(_shot(card))
    card.locator(".course-reset").click()
    contact_sheet(shots).save(path)


def _pages(notebook: browser.Notebook, folder: Path) -> None:
    page = notebook.page
    notebook.command("application:toggle-left-area")
    page.set_viewport_size({"width": 1100, "height": PAGE_HEIGHT})
    notebook.cell(0)
    view = page.locator(".jp-WindowedPanel-outer")
    for number in range(1, 40):
        for _round in range(2):  # opening answers moves other cells into and out of the window
            page.evaluate("document.querySelectorAll('details').forEach(d => d.open = true)")
            page.wait_for_timeout(SETTLE_MS)
        view.screenshot(path=folder / f"page-{number}.png")
        last = page.locator(f'[data-windowed-list-index="{len(notebook.cells()) - 1}"]')
        box = last.bounding_box() if last.count() else None
        if box and box["y"] + box["height"] < PAGE_HEIGHT - 30:
            return
        view.evaluate("view => view.scrollBy(0, view.clientHeight - 60)")


def _shot(card: Locator) -> Image.Image:
    card.page.wait_for_timeout(SETTLE_MS)
    return Image.open(io.BytesIO(card.screenshot()))


def contact_sheet(shots: list[Image.Image], columns: int = 2, ground: str = "white") -> Image.Image:
    """The shots in rows, as one picture."""
    width, height = (max(shot.size[axis] for shot in shots) + 8 for axis in (0, 1))
    sheet = Image.new("RGB", (columns * width, ceil(len(shots) / columns) * height), ground)
    for index, shot in enumerate(shots):
        row, column = divmod(index, columns)
        sheet.paste(shot, (column * width, row * height))
    return sheet


if __name__ == "__main__":
    main()
