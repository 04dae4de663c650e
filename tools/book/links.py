"""Check a built site's links, as a browser would follow them from any sub-path."""

from html.parser import HTMLParser
from pathlib import Path
from urllib.parse import unquote, urlsplit

_ADDRESSES = ("href", "src", "action", "data-frames")
_ONLY_ON_A_CLICK = "a"


class _Page(HTMLParser):
    def __init__(self, path: Path) -> None:
        super().__init__()
        self.anchors = {""}
        self.links: list[tuple[str, str]] = []
        self.feed(path.read_text(encoding="utf-8"))

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        for name, value in attrs:
            if value and (name == "id" or (tag, name) == ("a", "name")):
                self.anchors.add(value)
            elif value and name in _ADDRESSES:
                self.links.append((tag, value))


def problems(site: Path) -> list[str]:
    """A line for each link that leads nowhere, and each file asked of another host."""
    site = site.resolve()
    pages = {path: _Page(path) for path in sorted(site.rglob("*.html"))}
    return [
        f"{path.relative_to(site)}: {address} {fault}"
        for path, page in pages.items()
        for tag, address in dict.fromkeys(page.links)
        if (fault := _fault(tag, address, path, site, pages))
    ]


def _fault(tag: str, address: str, here: Path, site: Path, pages: dict[Path, _Page]) -> str | None:
    url = urlsplit(address)
    if url.scheme or url.netloc:
        allowed = tag == _ONLY_ON_A_CLICK or url.scheme == "data"
        return None if allowed else "asks another host"
    target = (here.parent / unquote(url.path)).resolve() if url.path else here
    if url.path.startswith("/") or not target.is_relative_to(site):
        return "leaves the book"
    if target.is_dir():
        target /= "index.html"
    if not target.is_file():
        return "does not exist"
    if target in pages and unquote(url.fragment) not in pages[target].anchors:
        return "has no such anchor"
    return None
