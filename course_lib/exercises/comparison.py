"""The figure that draws a student's function beside the right one."""

from copy import deepcopy
from functools import partial
from typing import Any

import numpy as np
from matplotlib.figure import Figure

from course_lib import live
from course_lib.checks import Array
from course_lib.exercises import answers, running
from course_lib.exercises.exercise import Exercise, Function, View
from course_lib.i18n import _
from course_lib.live import Draw, LiveFigure, Readout, theme

_SECONDS_AFTER_ENDLESS = 0.1  # so that the slider stays usable


def figure(exercise: Exercise, view: View, function: Function) -> LiveFigure:
    """Whatever the function does, the figure draws the right answer and says what happened."""
    alt = _("{title}: the curve from your {name}, over the curve from the right one.")
    return LiveFigure(
        partial(_scene, exercise, view, function),
        {"value": live.slider(_(view.slider[0]), *view.slider[1:])},
        title=_(view.title),
        alt=alt.format(title=_(view.title), name=exercise.name),
    )


def _scene(exercise: Exercise, view: View, function: Function, page: Figure) -> Draw:
    pen = live.panel(page, xlabel=_(view.xlabel), ylabel=_(view.ylabel), **view.axes)
    live.legend(
        page,
        live.line_key(_("the right function"), theme.FIT, width=6),
        live.line_key(_("your {name}").format(name=exercise.name), theme.YOURS),
    )
    is_stub, seconds = running.is_stub(function), running.SECONDS
    trace_yours = partial(_trace, view, partial(_as_arrays, function))

    def draw(value: float) -> Readout:
        nonlocal seconds
        if view.backdrop:
            view.backdrop(pen, value)
        right = _trace(view, exercise.solution, value)
        pen.line(*right, color=theme.FIT, width=6)
        if is_stub:
            return Readout(
                _("Write the function above and run its cell. Then run this cell again.")
            )
        outcome = running.run(trace_yours, [value], {}, seconds)
        if isinstance(outcome.error, running.Endless):
            seconds = _SECONDS_AFTER_ENDLESS
            return Readout(_("Your function did not finish, so it was stopped. Is a loop endless?"))
        if outcome.error is not None:
            return Readout(_("Your answer cannot be drawn here. The check above says why."))
        yours = outcome.value
        pen.line(*np.clip(yours, -1e6, 1e6), color=theme.YOURS)
        if answers.close(yours, right, 1e-4, 1e-6):
            return Readout(_("Here your curve lies exactly on the right one."))
        if not np.isfinite(yours).all():
            return Readout(_("Your answers include NaN or infinity, which cannot be drawn."))
        x, y = yours
        if not np.any(_within(x, pen.axes.get_xlim()) & _within(y, pen.axes.get_ylim())):
            return Readout(_("Your curve is so far from the right one that it is off the chart."))
        return Readout(_("The curves differ. How they differ is a clue: move the slider."))

    return draw


def _trace(view: View, function: Function, value: float) -> Array:
    """The x and y of a function's curve, stacked."""
    curve = np.array(np.broadcast_arrays(*view.trace(function, value)), dtype=float)
    if curve.ndim not in (2, 3):
        raise ValueError(curve.shape)
    return curve


def _as_arrays(function: Function, *arguments: Any) -> answers.Answer:
    """Call a student's function, which may change its arguments or return lists."""
    returned = function(*deepcopy(arguments))
    several = isinstance(returned, tuple | list) and len(set(map(np.shape, returned))) > 1
    answer = answers.read(returned, [np.empty(0)] if several else np.empty(0))
    if answer is None:
        raise TypeError(returned)
    return answer


def _within(values: Array, limits: tuple[float, float]) -> Array:
    return (values >= min(limits)) & (values <= max(limits))
