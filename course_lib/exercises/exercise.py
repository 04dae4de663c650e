"""What an exercise is made of. All its texts are marked with `N_`, and translated when shown."""

import inspect
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from course_lib.live import Pen

Function = Callable[..., Any]
Cases = Iterator[tuple[Any, ...]]  # each is the arguments of one call


class Mistake:
    """A known wrong answer: the teacher's words for it, and one or more ways to make it.

    A student's function makes this mistake if it behaves like one of the `ways`. Where wrong
    answers vary too much for that, `symptom(returned, *arguments)` recognises one of them.
    """

    def __init__(
        self, name: str, words: str, *ways: Function, symptom: Callable[..., Any] | None = None
    ) -> None:
        self.name, self.words, self.ways, self.symptom = name, words, ways, symptom


@dataclass(frozen=True)
class View:
    """How to draw a function that answers an exercise, with one slider."""

    title: str
    slider: tuple[str, float, float, float, float]  # label, start, low, high, step
    xlabel: str
    ylabel: str
    axes: Mapping[str, Any]  # xlim, ylim and the like, as for `live.panel`
    # trace(function, the slider's value) gives the x and y of a line, or of one line per row.
    trace: Callable[[Function, Any], tuple[ArrayLike, ArrayLike]]
    backdrop: Callable[[Pen, Any], None] | None = None  # draws the data under both


@dataclass(frozen=True)
class Exercise:
    """A function to write. `solution` gives it its name, its parameters and its docstring."""

    solution: Function  # shown to the student, so it needs nothing but `np`
    cases: Callable[[np.random.Generator], Cases]
    hints: tuple[str, str]
    mistakes: Sequence[Mistake]
    view: View | None = None
    # Where many answers are right: accepts(returned, *arguments), for any numbers returned.
    accepts: Callable[..., Any] | None = None
    errors: Mapping[str, Any] = field(default_factory=dict)  # for np.errstate; the rest are ignored

    @property
    def name(self) -> str:
        """What `exercises.check` knows it by."""
        return self.solution.__name__

    @property
    def parameters(self) -> list[str]:
        """The names of the function's parameters."""
        return list(inspect.signature(self.solution).parameters)
