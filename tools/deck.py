"""Walk a chapter's slides as a lecturer does, and photograph them into build/slides/.

python -m tools.deck [--lang zh] 5 [6 ...]
"""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from PIL import Image
from playwright.sync_api import Browser, Locator, Page, expect

from tools import ROOT, browser
from tools.screenshots import contact_sheet

PER_SHEET, COLUMNS, THUMBNAIL = 12, 3, (640, 360)

_SHOWN = "window.jupyterapp.shell.currentWidget.content.activeCell.hasClass('jp-deck-mod-visible')"
# The walk asks the page itself: a locator visits every node, and a chapter has tens of thousands.
_COUNT = "selector => document.querySelectorAll(selector).length"
_PLACE = "document.querySelector('.course-footer').dataset.place"
_WAITING = ".jp-deck-mod-onscreen:not(.jp-deck-mod-visible)"
# A sentence for each thing that is wrong with the slide on the screen.
_FAULTS = """() => {
    const faults = [];
    const cells = [...document.querySelectorAll(".jp-deck-mod-visible")];
    const floor = document.querySelector(".course-footer").getBoundingClientRect().top;
    const [first, last] = [cells[0], cells.at(-1)].map((cell) => cell.getBoundingClientRect());
    const frame = cells[0].closest(".jp-Notebook").getBoundingClientRect();
    const excess = Math.max(last.bottom - Math.min(floor, frame.bottom), 0)
        + Math.max(Math.max(0, frame.top) - first.top, 0);
    if (excess > 1) faults.push(`${Math.round(excess)} px too high`);
    const scrollers =
        ".jp-RenderedHTMLCommon, .jp-OutputArea-output, .cm-scroller, pre, .course-numbers";
    for (const cell of cells) {
        for (const part of cell.querySelectorAll(scrollers)) {
            const wider = part.scrollWidth - part.clientWidth;
            if (wider > 1) faults.push(`${wider} px too wide`);
        }
        if (cell.querySelector("mjx-merror, [data-mjx-error]")) faults.push("a broken formula");
        if (cell.querySelector("details[open]")) faults.push("an open answer");
        const prose = cell.querySelector(".jp-MarkdownOutput")?.cloneNode(true);
        prose?.querySelectorAll("code, mjx-container").forEach((part) => part.remove());
        if (prose?.textContent.includes("$")) faults.push("unrendered mathematics");
        if (cell.matches(".jp-MarkdownCell") && !prose) faults.push("unrendered Markdown");
    }
    return faults;
}"""


class Deck:
    """`course present`, open in a browser window. `requests` collects those to other hosts."""

    def __init__(self, page: Page, server: browser.Server) -> None:
        self.page, self.requests = page, browser.outside_requests(page, server)
        self.footer = page.locator(".course-footer")
        self.cells = page.locator(".jp-deck-mod-visible")
        page.goto(f"{server.url}?token={server.token}")
        page.locator(".course-footer, .Toastify__toast--error").wait_for()
        page.locator(".course-curtain").wait_for(state="detached")

    @property
    def number(self) -> int:
        """The number of the slide on the screen, from 1."""
        return int(self.page.evaluate(_PLACE).split()[0])

    def press(self, key: str) -> None:
        """Press a key, and wait for the extension, which shows the chosen cell a moment later."""
        self.page.keyboard.press(key)
        self.page.wait_for_function(_SHOWN)

    def slides(self) -> Iterator[int]:
        """Press PageDown to the end, and stop whenever a slide is whole."""
        while True:
            self._reveal()
            yield (number := self.number)
            self._reveal()  # a click on a cell takes back the fragments after it
            if self.page.evaluate(_PLACE) == f"{number} / {number}":
                return
            self.press("PageDown")
            assert self.number == number + 1, f"PageDown does not leave slide {number}"

    def _reveal(self) -> None:
        self.page.wait_for_function(_SHOWN)
        if fragments := self.page.evaluate(_COUNT, _WAITING):
            for _fragment in range(fragments):
                self.press("PageDown")
            expect(self.page.locator(_WAITING)).to_have_count(0)

    def figures(self) -> list[Locator]:
        """The live figures on the slide."""
        cards = ".jp-deck-mod-visible .course-figure"
        return [self.page.locator(cards).nth(k) for k in range(self.page.evaluate(_COUNT, cards))]

    def faults(self) -> list[str]:
        """What overflows or is not rendered, with the slide's first words."""
        faults = self.page.evaluate(_FAULTS)
        start = " ".join(self.cells.first.inner_text().split())[:60] if faults else ""
        return [f"slide {self.number} ({start}): {fault}" for fault in faults]


@contextmanager
def presented(
    chromium: Browser,
    *arguments: str,
    size: tuple[int, int] = (1280, 720),
    home: Path | None = None,
) -> Iterator[Deck]:
    """Run `course present` with these arguments, and open its address."""
    with (
        browser.serve(action=("present", *arguments), home=home) as server,
        browser.window(chromium, size) as page,
    ):
        yield Deck(page, server)


def main() -> None:
    """Print each chapter's faults, and write sheets of its slides."""
    language, chapters = browser.arguments()
    with browser.chromium() as chromium:
        for chapter in chapters:
            folder = ROOT / "build" / "slides" / language / chapter
            shutil.rmtree(folder, ignore_errors=True)
            folder.mkdir(parents=True)
            shots = []
            with presented(chromium, "--lang", language, chapter) as deck:
                for number in deck.slides():
                    path = folder / f"{number}.png"
                    deck.page.screenshot(path=path, animations="disabled")
                    shots.append(Image.open(path).resize(THUMBNAIL))
                    for fault in deck.faults():
                        print(f"{chapter}: {fault}", flush=True)
            for start in range(0, len(shots), PER_SHEET):
                sheet = contact_sheet(shots[start : start + PER_SHEET], COLUMNS, "grey")
                sheet.save(folder / f"sheet-{start + 1}.png")
            print(f"{len(shots)} slides: see {folder.relative_to(ROOT)}", flush=True)


if __name__ == "__main__":
    main()
