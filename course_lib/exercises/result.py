"""The verdict on an exercise and a chapter's tally, as text and as they show in a notebook."""

import inspect
from collections.abc import Mapping
from dataclasses import dataclass, field
from html import escape

from course_lib.exercises.exercise import Exercise
from course_lib.i18n import _
from course_lib.live import theme

# The classes keep JupyterLab from reading a student's $…$ as mathematics.
_BOX = (
    '<div class="course-verdict tex2jax_ignore mathjax_ignore" '
    'style="border-left: 5px solid {color}; padding: 4px 12px; max-width: 900px">{content}</div>'
)
_CODE = '<pre style="margin: 0; text-align: left; white-space: pre-wrap; background: none">{}</pre>'
_FOLD = '<details style="margin-top: 6px"><summary style="cursor: pointer">{}</summary>{}</details>'


@dataclass(frozen=True, repr=False)
class Result:
    """What `exercises.check` found."""

    exercise: Exercise
    status: str  # "passed", "not attempted", or the kind of fault
    finding: str
    evidence: Mapping[str, str] = field(default_factory=dict)  # the smallest failing case
    mistake: str | None = None  # the name of the known mistake that it makes

    @property
    def passed(self) -> bool:
        """Whether the function was right on every input."""
        return self.status == "passed"

    @property
    def message(self) -> str:
        """The finding, and the smallest input that shows it."""
        width = max(map(len, self.evidence), default=0)
        indent = "\n" + " " * (width + 4)
        rows = [
            f"  {label:>{width}}: " + text.replace("\n", indent)
            for label, text in self.evidence.items()
        ]
        return "\n".join([self.finding, *rows])

    def __repr__(self) -> str:
        return f"{self.exercise.name}: {self.message}"

    def _repr_html_(self) -> str:
        looks = {"passed": ("✓", theme.TRUTH), "not attempted": ("○", theme.GUIDE)}
        sign, color = looks.get(self.status, ("✗", theme.ERROR))
        heading = f"<b>{sign} {escape(self.exercise.name)}.</b> {escape(self.finding)}"
        rows = "".join(
            f'<tr><th style="vertical-align: top">{escape(label)}</th>'
            f"<td>{_CODE.format(escape(text))}</td></tr>"
            for label, text in self.evidence.items()
        )
        table = f'<table style="margin: 6px 0">{rows}</table>' if rows else ""
        return _BOX.format(color=color, content=f"<div>{heading}</div>{table}{self._help()}")

    def _help(self) -> str:
        """Each fold holds the next, so that the solution opens only after both hints."""
        source = _CODE.format(escape(inspect.getsource(self.exercise.solution)))
        if self.passed:
            return _FOLD.format(escape(_("Compare with our solution")), source)
        folds = _FOLD.format(escape(_("Solution")), source)
        for label, hint in zip(
            (_("Another hint"), _("Hint")), self.exercise.hints[::-1], strict=True
        ):
            folds = _FOLD.format(escape(label), f"<div>{escape(_(hint))}</div>{folds}")
        return folds


@dataclass(frozen=True, repr=False)
class Progress:
    """Whether each exercise of a chapter is solved."""

    solved: Mapping[str, bool]

    def __repr__(self) -> str:
        left = [name for name, solved in self.solved.items() if not solved]
        words = _("Exercises solved: {solved} of {total}.")
        if left:
            words = _("Exercises solved: {solved} of {total}. Still open: {left}.")
        total = len(self.solved)
        return words.format(solved=total - len(left), total=total, left=", ".join(left))

    def _repr_html_(self) -> str:
        color = theme.TRUTH if all(self.solved.values()) else theme.GUIDE
        return _BOX.format(color=color, content=escape(repr(self)))
