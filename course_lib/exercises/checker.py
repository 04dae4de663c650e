"""Judge a function by what it does, and find the known mistake that does the same."""

import inspect
from copy import deepcopy
from dataclasses import dataclass, replace
from functools import cache
from typing import Any

import numpy as np

from course_lib.exercises import answers, running
from course_lib.exercises.answers import Answer
from course_lib.exercises.exercise import Exercise, Function, Mistake
from course_lib.exercises.result import Result
from course_lib.exercises.running import Endless, Outcome
from course_lib.i18n import _

_KNOWN_MISTAKE_SECONDS = 0.3  # these are ours, and take a moment unless they never end


@dataclass(frozen=True)
class Trial:
    """One function on one case."""

    arguments: tuple[Any, ...]
    expected: Any
    outcome: Outcome
    answer: Answer | None  # what it returned, if that was numbers
    fault: str = ""  # the kind of thing that is wrong, if any


def check(exercise: Exercise, function: Function) -> Result:
    """The verdict on a function, with the smallest case that it fails."""
    if running.is_stub(function):
        return _not_attempted(exercise)
    cases = sorted(exercise.cases(np.random.default_rng(0)), key=_size)
    trials = []
    for arguments in cases:
        with np.errstate(all="ignore"):
            expected = exercise.solution(*deepcopy(arguments))
        trials.append(_try(exercise, function, arguments, expected))
        if trials[-1].fault == "endless":
            break
    if all(isinstance(trial.outcome.error, NotImplementedError) for trial in trials):
        return _not_attempted(exercise)
    failures = [trial for trial in trials if trial.fault]
    if not failures:
        words = _("Right on all {count} inputs.").format(count=len(trials))
        return Result(exercise, "passed", words)

    first = failures[0]
    mistake = _recognise(exercise, trials)
    finding = _finding(exercise, function, first)
    if mistake is None:
        return Result(exercise, first.fault, finding, _evidence(exercise, first))
    finding = _(mistake.words) + ("" if first.fault == "value" else f" {finding}")
    return Result(exercise, first.fault, finding, _evidence(exercise, first), mistake.name)


def _not_attempted(exercise: Exercise) -> Result:
    words = _("Not attempted yet. Write the function, then run its cell again.")
    return Result(exercise, "not attempted", words)


def _size(value: Any) -> int:
    return sum(map(_size, value)) if isinstance(value, tuple | list) else int(np.size(value))


def _try(
    exercise: Exercise,
    function: Function,
    arguments: tuple[Any, ...],
    expected: Any,
    seconds: float = running.SECONDS,
) -> Trial:
    outcome = running.run(function, arguments, exercise.errors, seconds)
    trial = Trial(arguments, expected, outcome, answers.read(outcome.value, expected))
    return replace(trial, fault=_fault(exercise, trial))


def _fault(exercise: Exercise, trial: Trial) -> str:
    outcome, answer = trial.outcome, trial.answer
    if outcome.error is not None:
        return "endless" if isinstance(outcome.error, Endless) else "exception"
    if outcome.value is None:
        return "no return"
    if outcome.changed is not None:
        return "changed argument"
    if answer is None:
        return "not numbers"
    if exercise.accepts and _holds(exercise.accepts, trial):
        return ""
    expected = answers.read(trial.expected, trial.expected)
    assert expected is not None
    if answers.shape(answer) != answers.shape(expected):
        return "shape"
    if any(np.isnan(array).any() for array in answers.arrays(answer)):
        return "nan"
    right = answers.close(answer, expected)
    return "" if right and not exercise.accepts else "value"


def _holds(test: Function, trial: Trial) -> bool:
    """An answer so misshapen that the test cannot be made does not meet it."""
    verdict = running.run(test, (trial.answer, *trial.arguments), {}, seconds=60)
    return verdict.error is None and bool(verdict.value)


def _recognise(exercise: Exercise, trials: list[Trial]) -> Mistake | None:
    """The mistake that behaves the same on every case, or else on every case that gave numbers."""

    @cache  # and only when asked: an endless mistake takes its full time on each case
    def alike(way: Function, case: int) -> bool:
        theirs = trials[case]
        known = _try(exercise, way, theirs.arguments, theirs.expected, _KNOWN_MISTAKE_SECONDS)
        return _alike(exercise, theirs, known)

    with_numbers = [case for case, trial in enumerate(trials) if _gave_numbers(trial)]
    wrong = [trials[case] for case in with_numbers if trials[case].fault]
    for cases in [range(len(trials)), *([with_numbers] if len(wrong) > 1 else [])]:
        for mistake in exercise.mistakes:
            if any(all(alike(way, case) for case in cases) for way in mistake.ways):
                return mistake
    for mistake in exercise.mistakes:
        if wrong and mistake.symptom and all(_holds(mistake.symptom, trial) for trial in wrong):
            return mistake
    return None


def _gave_numbers(trial: Trial) -> bool:
    answer = trial.answer
    return answer is not None and all(np.isfinite(a).all() for a in answers.arrays(answer))


def _alike(exercise: Exercise, theirs: Trial, known: Trial) -> bool:
    if not theirs.fault and not known.fault:
        return True
    if theirs.answer is None or known.answer is None:
        errors = theirs.outcome.error, known.outcome.error
        return theirs.fault == known.fault and type(errors[0]) is type(errors[1])
    same_change = known.outcome.changed in (None, theirs.outcome.changed)
    return same_change and answers.close(theirs.answer, known.answer)


def _finding(exercise: Exercise, function: Function, trial: Trial) -> str:
    """What went wrong, in a sentence or two."""
    outcome = trial.outcome
    if trial.fault == "exception" and not _takes(function, trial.arguments):
        words = _("Your function must take these arguments, in this order: {names}.")
        return words.format(names=", ".join(exercise.parameters))
    if trial.fault == "shape":
        expected = answers.read(trial.expected, trial.expected)
        assert trial.answer is not None and expected is not None
        words = _("The answer has the wrong shape: {found}, where {wanted} was expected.")
        return words.format(found=answers.shape(trial.answer), wanted=answers.shape(expected))
    return {
        "endless": _(
            "Your function was still running after {seconds:g} seconds, so it was stopped. "
            "Look for an endless loop: what ends it, and does that ever happen?"
        ),
        "exception": _("Your function raised {kind}: {error}"),
        "no return": _("Your function returned None. Is a return statement missing?"),
        "changed argument": _(
            "Your function changed its argument {argument}, which belongs to the caller. "
            "An operation like += works in place: make a new array, or a copy."
        ),
        "not numbers": _("The answer should be numbers, laid out like the expected one below."),
        "nan": _(
            "The answer holds NaN, not a number. Look for 0/0, 0 × ∞, ∞ − ∞, or the logarithm "
            "or root of a negative number."
        ),
        "value": _("The answer is not right yet. Work this input through by hand."),
    }[trial.fault].format(
        seconds=running.SECONDS,
        kind=type(outcome.error).__name__,
        error=str(outcome.error)[:300],
        argument=exercise.parameters[outcome.changed or 0],
    )


def _takes(function: Function, arguments: tuple[Any, ...]) -> bool:
    try:
        inspect.signature(function).bind(*arguments)
    except TypeError:
        return False
    except ValueError:  # a built-in function need not say what it takes
        pass
    return True


def _evidence(exercise: Exercise, trial: Trial) -> dict[str, str]:
    outcome = trial.outcome
    evidence = dict(zip(exercise.parameters, map(answers.written, trial.arguments), strict=True))
    evidence[_("one right answer") if exercise.accepts else _("expected")] = answers.written(
        trial.expected
    )
    if outcome.error is None:
        evidence[_("returned")] = answers.written(outcome.value)
    if outcome.line:
        evidence[_("your line {number}").format(number=outcome.line.lineno)] = (
            outcome.line.line or ""
        )
    if outcome.printed:
        evidence[_("it printed")] = outcome.printed.rstrip()
    return evidence
