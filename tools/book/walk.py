"""Read a built book in Chromium, from a sub-path, and report what a reader must never meet.

python -m tools.book.walk
"""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread

from playwright.sync_api import Locator, Page, expect

from tools import browser
from tools.book import BOOK

PHONE, DESKTOP = (390, 844), (1280, 900)

_UNRENDERED = r"""() => {
    const article = document.querySelector("article").cloneNode(true);
    const bad = [...article.querySelectorAll(
        ".math:not(:has(mjx-container)), mjx-merror, mjx-assistive-mml [mathcolor=red]"
    )].map((part) => part.textContent);
    const literal = ".math, .sig, .course-verdict, pre, code, style";
    for (const part of article.querySelectorAll(literal)) part.remove();
    const markup = /.{0,20}(\$|\*\*|\]\(|\\[a-z]{2}).{0,20}/g;
    return [...bad, ...(article.textContent.match(markup) ?? [])];
}"""
_OVERFLOW = """() => {
    const edge = document.documentElement.clientWidth;
    const scrolls = (box) => box.matches("article *") &&
        (getComputedStyle(box).overflowX !== "visible" || scrolls(box.parentElement));
    return [...document.querySelectorAll("article *")]
        .filter((box) => box.getBoundingClientRect().right > edge && !scrolls(box.parentElement))
        .map((box) => box.outerHTML.slice(0, 80)).slice(0, 3);
}"""


class _Quiet(SimpleHTTPRequestHandler):
    def log_message(self, format: str, *args: object) -> None:
        pass


@contextmanager
def hosted(site: Path) -> Iterator[str]:
    """Serve the site under its folder's name, as GitHub Pages does, and give its address."""
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(_Quiet, directory=str(site.parent))) as host:
        Thread(target=host.serve_forever, daemon=True).start()
        try:
            yield f"http://127.0.0.1:{host.server_port}/{site.name}/"
        finally:
            host.shutdown()


def watch(page: Page, home: str) -> list[str]:
    """A list that grows by every error, and every request that leaves the book."""
    own, found = (home, "data:"), list[str]()
    page.on("request", lambda r: None if r.url.startswith(own) else found.append(f"asks {r.url}"))
    page.on("console", lambda m: found.append(m.text) if m.type in ("error", "warning") else None)
    page.on("pageerror", lambda error: found.append(str(error)))
    return found


def wake(card: Locator) -> Locator:
    """Scroll to a figure, and wait for its frames."""
    card.scroll_into_view_if_needed()
    expect(card.locator("input").first).to_be_enabled(timeout=30_000)
    return card


def faults(page: Page, address: str) -> Iterator[str]:
    """Open a page with all its folds, and try every slider and preset of its figures."""
    page.goto(address)
    page.evaluate("async () => { await window.MathJax?.startup.promise }")
    page.evaluate("document.querySelectorAll('details').forEach((fold) => (fold.open = true))")
    for card in map(wake, page.locator(".book-figure").all()):
        title = card.locator(".course-title").inner_text()
        yield from (f"{title}: {name} does nothing" for name in _dead(card))
    yield from (f"not rendered: {text}" for text in page.evaluate(_UNRENDERED))
    yield from (f"wider than the page: {box}" for box in page.evaluate(_OVERFLOW))


def _dead(card: Locator) -> Iterator[str]:
    screen, reset = card.locator(".book-screen"), card.locator(".course-reset")
    first = screen.inner_html()
    for slider in card.locator("label").all():
        seen = {first}
        for key in ("Home", "End"):
            slider.locator("input").press(key)
            seen.add(screen.inner_html())
        if len(seen) == 1:
            yield slider.locator("span").inner_text()
        reset.dispatch_event("click")
    for preset in card.locator(".course-presets button:not(.course-reset)").all():
        changed = False
        for key in ("Home", "End"):  # the preset may lead to one of the ends, but not to both
            card.locator("input").first.press(key)
            before = screen.inner_html()
            preset.dispatch_event("click")
            changed |= screen.inner_html() != before
        if not changed:
            yield preset.inner_text()
    reset.dispatch_event("click")
    if screen.inner_html() != first:
        yield reset.inner_text()


def main() -> None:
    """Walk every page at a phone's width."""
    failed = False
    with hosted(BOOK) as home, browser.chromium() as chromium:
        for path in sorted(BOOK.rglob("*.html")):
            name = path.relative_to(BOOK).as_posix()
            with browser.window(chromium, PHONE) as page:
                errors = watch(page, home)
                found = [*faults(page, home + name), *errors]
                print(f"{name}: {page.locator('.book-alive').count()} figures", *found, sep="\n  ")
            failed |= bool(found)
    sys.exit(failed)


if __name__ == "__main__":
    main()
