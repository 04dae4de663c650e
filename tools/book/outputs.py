"""Runs in a lesson's kernel: whatever would need that kernel later displays as plain HTML."""

import warnings
from dataclasses import replace
from pathlib import Path
from typing import Any

import ipywidgets as widgets
from IPython.core.getipython import get_ipython
from IPython.display import display

from course_lib.exercises import Result
from course_lib.i18n import _
from course_lib.live import LiveFigure
from course_lib.own_data.parts import Part
from course_lib.own_data.question import Follower
from tools.book import card


def install(files: str, notebook: str) -> None:
    """Record figures under `files`, and point to `notebook` for what needs Python."""

    def figure(shown: LiveFigure) -> str:
        return card.html(shown, Path(files), notebook)

    def follower(shown: Follower) -> str:
        return _text(shown.text, "course-result") + (figure(shown.figure) if shown.figure else "")

    def panel(shown: Any) -> str:
        sentence = _(
            "This is the panel for the course's table. To choose your own, run {notebook}."
        )
        pointer = f'<p class="book-pointer">{card.link(notebook, sentence)}</p>'
        return _text(shown.status, "course-panel", pointer)

    def verdict(shown: Result) -> str:
        if shown.status == "not attempted":
            words = _("Write it in the notebook to have it checked, or work it out here on paper.")
            shown = replace(shown, finding=words)
        return shown._repr_html_()

    shell: Any = get_ipython()
    forms: dict[type, Any] = {LiveFigure: figure, Follower: follower, Part: panel, Result: verdict}
    for kind, form in forms.items():
        shell.display_formatter.ipython_display_formatter.for_type(
            kind, lambda shown, form=form: display({"text/html": form(shown)}, raw=True)
        )
    warnings.simplefilter("error")


def _text(text: widgets.HTML, style: str, after: str = "") -> str:
    return f'<div class="{style}"><div class="course-text">{text.value}</div>{after}</div>'
