import os
from contextlib import ExitStack

import pytest
from playwright.sync_api import expect

from tools import browser

expect.set_options(timeout=30_000)


@pytest.fixture(scope="session")
def give_up():
    return pytest.fail if os.environ.get("COURSE_REQUIRE_BROWSER") else pytest.skip


@pytest.fixture(scope="module")
def chromium(give_up):
    if browser.find_chromium() is None:
        give_up("the browser tests need Chromium: put it on PATH, or name it in $CHROMIUM")
    with browser.chromium() as chromium:
        yield chromium


@pytest.fixture(scope="module")
def lab(chromium):
    """A browser and a server."""
    with browser.serve() as server:
        yield chromium, server


@pytest.fixture
def run(lab):
    """run(lesson) or run([cell, ...]) opens a notebook and runs all of it."""
    with ExitStack() as stack:
        notebooks = []

        def run(what):
            name = what if isinstance(what, str) else browser.scratch(lab[1], *what)
            notebooks.append(stack.enter_context(browser.opened(*lab, name)))
            notebooks[-1].run_all()
            return notebooks[-1]

        yield run
        assert [problem for notebook in notebooks for problem in notebook.problems] == []
