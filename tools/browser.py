"""Drive the course as a student does: `course start`, real JupyterLab, headless Chromium."""

import argparse
import json
import os
import re
import shutil
import subprocess
import sys
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from socket import create_connection
from tempfile import TemporaryDirectory
from typing import Any
from urllib.parse import quote
from uuid import uuid4

import nbformat
from playwright.sync_api import Browser, Locator, Page, expect, sync_playwright

from course_lib import i18n
from tools.sync import KERNEL

COURSE = (sys.executable, "-m", "course_lib.cli")
PATIENCE_MS = 120_000

SHOWS_A_FIGURE = re.compile(r"([\w.]+\.follow\()?figures\.|exercises\.compare|live\.LiveFigure")

_NOTEBOOK = "window.jupyterapp.shell.currentWidget"


def arguments() -> tuple[str, list[str]]:
    """The edition and the chapters named on a tool's command line."""
    parser = argparse.ArgumentParser()
    parser.add_argument("--lang", default="en", choices=i18n.LANGUAGES)
    parser.add_argument("chapters", nargs="*")
    given = parser.parse_args()
    return given.lang, given.chapters


def find_chromium() -> str | None:
    """The browser named by $CHROMIUM, or the first on PATH."""
    names = [os.environ.get("CHROMIUM"), "chromium", "chromium-browser", "google-chrome"]
    return next(filter(None, (shutil.which(name) for name in names if name)), None)


@dataclass(frozen=True)
class Server:
    """A running `course start`."""

    folder: Path
    url: str
    token: str


@contextmanager
def serve(
    command: Sequence[str] = COURSE,
    folder: Path | None = None,
    config: str = "",
    action: Sequence[str] = ("start",),
    home: Path | None = None,
) -> Iterator[Server]:
    """Run `course start` with a Jupyter home of its own, which holds the given configuration."""
    with TemporaryDirectory() as name:
        home = home or Path(name)
        folder = folder or home / "work"
        (home / "jupyter_server_config.py").write_text(config, encoding="utf-8")
        (home / "jupyter_lab_config.py").write_text("c.LabApp.expose_app_in_browser = True")
        places = ["JUPYTER_CONFIG_DIR", "JUPYTER_DATA_DIR", "JUPYTER_RUNTIME_DIR", "IPYTHONDIR"]
        with (home / "log").open("wb") as log:
            process = subprocess.Popen(
                [*command, *action, str(folder), "--no-browser", "--port=0"],
                env=os.environ | dict.fromkeys(places, str(home)),
                cwd=home,
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
            )
        try:
            yield Server(folder, *_address(home, process))
        finally:
            process.terminate()
            process.wait()


def _address(home: Path, process: subprocess.Popen[bytes]) -> tuple[str, str]:
    deadline = time.monotonic() + PATIENCE_MS / 1000
    while process.poll() is None and time.monotonic() < deadline:
        for announcement in home.glob("jpserver-*.json"):
            # The file appears a moment before it is whole, and before the server listens.
            with suppress(ConnectionError, json.JSONDecodeError):
                info = json.loads(announcement.read_bytes())
                create_connection((info["hostname"], info["port"])).close()
                return info["url"], info["token"]
        time.sleep(0.1)
    raise RuntimeError(f"JupyterLab did not start:\n{(home / 'log').read_text(errors='replace')}")


@contextmanager
def chromium() -> Iterator[Browser]:
    """A browser that can reach nothing but this computer."""
    if find_chromium() is None:
        raise RuntimeError("Chromium was not found: install it, or name it in $CHROMIUM.")
    with sync_playwright() as playwright:
        offline = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
        yield playwright.chromium.launch(executable_path=find_chromium(), args=[offline])


@contextmanager
def window(browser: Browser, size: tuple[int, int]) -> Iterator[Page]:
    """A window that shares nothing with any other."""
    viewport: Any = {"width": size[0], "height": size[1]}
    with browser.new_context(viewport=viewport, service_workers="block") as context:
        context.set_default_timeout(PATIENCE_MS)
        yield context.new_page()


def outside_requests(page: Page, server: Server) -> list[str]:
    """A list that grows by every address which the page asks for and the server does not own."""
    own, others = (server.url, "data:", "blob:"), list[str]()
    page.on("request", lambda r: None if r.url.startswith(own) else others.append(r.url))
    return others


class Notebook:
    """A notebook open in its own browser window. `problems` collects what a page must never do."""

    def __init__(self, page: Page, server: Server, name: str) -> None:
        self.page, self.problems = page, outside_requests(page, server)
        page.goto(f"{server.url}lab/workspaces/{uuid4()}/tree/{quote(name)}?token={server.token}")
        self.wait_for_kernel()

    def wait_for_kernel(self) -> None:
        """Wait until the notebook is shown and its kernel is idle."""
        kernel = "window.jupyterapp?.shell.currentWidget?.sessionContext?.session?.kernel"
        self.page.wait_for_function(f"{kernel}?.status === 'idle'")
        self.page.locator("#jupyterlab-splash").wait_for(state="detached")

    def command(self, name: str, **arguments: Any) -> None:
        """Do what a JupyterLab menu item does, and wait for it."""
        script = "async ([name, args]) => { await window.jupyterapp.commands.execute(name, args) }"
        self.page.evaluate(script, [name, arguments])

    def restart(self) -> None:
        """Restart the kernel."""
        self.page.evaluate(f"{_NOTEBOOK}.sessionContext.restartKernel()")
        self.wait_for_kernel()

    def run_all(self) -> float:
        """Run All, and return the seconds that it took."""
        start = time.perf_counter()
        self.command("notebook:run-all-cells")
        return time.perf_counter() - start

    def start(self, index: int, source: str) -> None:
        """Type this code into a cell, and set it running."""
        self.page.evaluate(
            f"""([index, source]) => {{
                {_NOTEBOOK}.content.activeCellIndex = index;
                {_NOTEBOOK}.content.activeCell.model.sharedModel.setSource(source);
                window.running = window.jupyterapp.commands.execute("notebook:run-cell");
            }}""",
            [index, source],
        )

    def run(self, index: int, source: str) -> str:
        """Type this code into a cell and run it; return what it printed."""
        self.start(index, source)
        self.page.evaluate("async () => { await window.running }")
        outputs = self.cells()[index]["outputs"]
        return "".join("".join(out.get("text", out.get("evalue", ""))) for out in outputs).strip()

    def cells(self) -> list[dict[str, Any]]:
        """The cells as they would be saved."""
        return list(self.page.evaluate(f"{_NOTEBOOK}.content.model.toJSON().cells"))

    def cell(self, index: int) -> Locator:
        """Scroll to a cell; JupyterLab shows only those near the window."""
        self.page.evaluate(f"i => {_NOTEBOOK}.content.scrollToItem(i, 'start')", index)
        return self.page.locator(f'.jp-Cell[data-windowed-list-index="{index}"]')

    def figures(self) -> Iterator[Locator]:
        """Scroll to each live figure in turn."""
        for index, cell in enumerate(self.cells()):
            if SHOWS_A_FIGURE.match("".join(cell["source"])):
                yield self.figure(index)

    def figure(self, index: int) -> Locator:
        """Scroll to the live figure of a cell, and wait for its picture."""
        card = self.cell(index).locator(".course-figure")
        expect(card.locator(".course-layer path").first).to_be_attached(timeout=PATIENCE_MS)
        card.evaluate("card => card.scrollIntoView({block: 'center'})")
        return card


@contextmanager
def opened(browser: Browser, server: Server, name: str) -> Iterator[Notebook]:
    """Open a notebook of the server's folder, and shut its kernel down afterwards."""
    with window(browser, (1280, 720)) as page:
        notebook = Notebook(page, server, name)
        yield notebook
        notebook.page.evaluate(f"{_NOTEBOOK}.sessionContext.shutdown()")


def scratch(server: Server, *sources: str) -> str:
    """Write a notebook of these code cells to the server's folder, and return its name."""
    name = f"{uuid4().hex[:8]}.ipynb"
    cells = [nbformat.v4.new_code_cell(source) for source in sources]
    book = nbformat.v4.new_notebook(cells=cells, metadata={"kernelspec": KERNEL})
    nbformat.write(book, server.folder / name)
    return name


def build_cell(name: str) -> str:
    """The source of a cell that shows a figure of the catalog, as `figure`."""
    return (
        "import course_lib, course_lib.figures\n"
        "course_lib.setup('en')\n"
        f"figure = course_lib.figures.catalog()[{name!r}]()\n"
        "figure"
    )
