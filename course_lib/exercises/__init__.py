"""Check a student's function, name its mistake, and draw it beside the right one."""

import importlib
import pkgutil
from functools import cache

from course_lib.checks import one_of, refuse
from course_lib.exercises import chapters, checker, comparison
from course_lib.exercises.exercise import Exercise, Function
from course_lib.exercises.result import Progress, Result
from course_lib.i18n import _
from course_lib.live import LiveFigure

__all__ = ["Progress", "Result", "catalog", "check", "compare", "progress"]

_solved: dict[str, bool] = {}  # by each exercise's latest check


@cache
def catalog() -> dict[str, dict[str, Exercise]]:
    """Every exercise of the course, by chapter and then by name."""
    found = [module.name for module in pkgutil.iter_modules(chapters.__path__)]
    modules = {name: importlib.import_module(f"{chapters.__name__}.{name}") for name in found}
    return {name: {each.name: each for each in m.EXERCISES} for name, m in modules.items()}


def check(name: str, function: Function) -> Result:
    """Try your function on several inputs. End a cell with this to see the verdict and hints."""
    result = checker.check(_find(name, function), function)
    _solved[name] = result.passed
    return result


def compare(name: str, function: Function) -> LiveFigure:
    """A live figure of what your function does, beside what the right one does."""
    exercise = _find(name, function)
    if exercise.view is None:
        known = [each.name for c in catalog().values() for each in c.values() if each.view]
        cause = _("has no figure; these have: {known}.")
        raise refuse(repr(name), cause, known=", ".join(known))
    return comparison.figure(exercise, exercise.view, function)


def progress(chapter: str) -> Progress:
    """How many of a chapter's exercises passed their latest check."""
    one_of(chapter, "chapter", catalog())
    return Progress({name: _solved.get(name, False) for name in catalog()[chapter]})


def _find(name: str, function: Function) -> Exercise:
    known = {each.name: each for chapter in catalog().values() for each in chapter.values()}
    one_of(name, "name", known)
    if not callable(function):
        cause = _("must be the function itself, with no brackets after it: {name}, not {name}(…).")
        raise refuse("function", cause, name=name)
    return known[name]
