"""Run the lessons, each in a kernel of its own, and write them with their outputs for Sphinx."""

import os
import re
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor, as_completed
from multiprocessing import get_context
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter

import nbformat
from nbclient import NotebookClient
from nbclient.exceptions import CellExecutionError
from traitlets.config import Config

from course_lib import i18n
from tools import ROOT, sync
from tools.book import BookError, prose

KERNELS = 2
FILES = "_files"  # what is copied to the site as it is
_CELL_SECONDS = 600
_COLOUR = re.compile(r"\x1b\[[0-9;]*m")
_WIDGET = "application/vnd.jupyter.widget-view+json"


def write_all(lessons: Sequence[Path], source: Path, language: str) -> None:
    """Write each lesson's page, figures and download under `source`."""
    with ProcessPoolExecutor(KERNELS, get_context("spawn"), i18n.use, (language,)) as pool:
        jobs = {pool.submit(write, lesson, source): lesson for lesson in lessons}
        try:
            for done, job in enumerate(as_completed(jobs), 1):
                print(f"[{done}/{len(jobs)}] {jobs[job].stem}: {job.result():.0f} s", flush=True)
        finally:
            pool.shutdown(cancel_futures=True)


def write(lesson: Path, source: Path) -> float:
    """Write one lesson, and return the seconds that it took."""
    start, text = perf_counter(), sync.notebook(lesson)
    book, download = nbformat.reads(text, as_version=4), f"notebooks/{lesson.stem}.ipynb"
    if any(cell.cell_type == "code" for cell in book.cells):
        (source / FILES / download).parent.mkdir(parents=True, exist_ok=True)
        (source / FILES / download).write_text(text, encoding="utf-8")
        _run(book, lesson.name, (source / FILES).resolve(), download)
    book.cells = prose.adapt(book.cells, download)
    nbformat.write(book, source / f"{lesson.stem}.ipynb")
    return perf_counter() - start


def _run(book: nbformat.NotebookNode, name: str, files: Path, download: str) -> None:
    install = f"__import__('tools.book.outputs').book.outputs.install{(str(files), download)!r}"
    book.cells.insert(0, nbformat.v4.new_code_cell(install))
    with TemporaryDirectory() as home:
        settings = {"PYTHONPATH": str(ROOT), "IPYTHONDIR": home, "OMP_NUM_THREADS": "1"}
        client = NotebookClient(
            book,
            timeout=_CELL_SECONDS,
            store_widget_state=False,
            shutdown_kernel="immediate",
            config=Config(KernelManager={"transport": "ipc", "ip": f"{home}/kernel"}),
        )
        try:
            client.execute(cwd=home, env=os.environ | settings)
        except CellExecutionError as error:
            raise BookError(f"{name}: {_COLOUR.sub('', str(error))}") from None
    del book.cells[0]
    for cell in book.cells:
        for output in cell.get("outputs", []):
            if output.get("name") == "stderr":
                raise BookError(f"{name}: a cell warned.\n{cell.source}\n{output.text}")
            if _WIDGET in output.get("data", {}):
                raise BookError(f"{name}: the book cannot show this widget.\n{cell.source}")
