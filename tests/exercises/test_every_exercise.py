"""What holds for every exercise of the catalog, and for its place in its lesson."""

import inspect
import re

import nbformat
import numpy as np
import pytest

from course_lib import exercises
from tools import sync

CHAPTERS = exercises.catalog()
ALL = [
    pytest.param(exercise, id=f"{chapter}.{name}")
    for chapter, members in CHAPTERS.items()
    for name, exercise in members.items()
]
WAYS = [
    pytest.param(each.values[0], mistake, way, id=f"{each.id}-{mistake.name}-{number}")
    for each in ALL
    for mistake in each.values[0].mistakes
    for number, way in enumerate(mistake.ways)
]
DRAWN = [each for each in ALL if each.values[0].view]


def as_lists(value):
    if isinstance(value, tuple | list):
        return [as_lists(part) for part in value]
    return np.asarray(value).tolist()


def test_no_two_exercises_share_a_name():
    assert len({each.values[0].name for each in ALL}) == len(ALL)


@pytest.mark.parametrize("exercise", ALL)
def test_the_solution_passes_as_a_student_would_paste_it_and_as_lists(exercise):
    namespace = {"np": np}
    exec(inspect.getsource(exercise.solution), namespace)
    pasted = namespace[exercise.name]
    for function in (pasted, lambda *arguments: as_lists(pasted(*arguments))):
        result = exercises.check(exercise.name, function)
        assert result.passed, result.message
    assert len(list(exercise.cases(np.random.default_rng(0)))) >= 4


@pytest.mark.parametrize(("exercise", "mistake", "way"), WAYS)
def test_each_mistake_is_named_as_itself(exercise, mistake, way):
    result = exercises.check(exercise.name, way)
    assert (result.passed, result.mistake) == (False, mistake.name), result.message
    assert result.message.startswith(mistake.words)


@pytest.mark.parametrize("exercise", ALL)
def test_no_constant_answer_passes(exercise):
    right = [exercise.solution(*case) for case in exercise.cases(np.random.default_rng(0))]
    for constant in [0, 1, 0.5, [], *right]:
        assert not exercises.check(exercise.name, lambda *_, c=constant: c).passed


@pytest.mark.parametrize("exercise", ALL)
def test_a_slip_of_another_kind_is_not_blamed_on_a_known_mistake(exercise):
    slips = [
        lambda *_: np.ones(2) @ np.ones(3),
        lambda *_: 1 / 0,
        lambda *_: [][0],
        lambda *_: print(),
        lambda *_: np.nan,
        lambda *_: 12.34,
    ]
    assert [exercises.check(exercise.name, slip).mistake for slip in slips] == [None] * len(slips)


@pytest.mark.parametrize("exercise", DRAWN)
def test_the_figure_draws_the_solution_and_survives_every_mistake(exercise):
    ways = [way for mistake in exercise.mistakes for way in mistake.ways]
    notes = []
    for function in [exercise.solution, *ways, lambda *_: "?"]:
        figure = exercises.compare(exercise.name, function)
        control, layers = figure.controls["value"], set()
        for value in (control.value, control.min, control.max):
            control.value = value
            layers.add(figure.frame.layer)
            notes.append(figure.frame.readout.note)
            assert not re.search(r"\b(nan|inf)\b", figure.frame.layer)
        assert len(layers) > 1
        figure.close()
    assert all("exactly on" in note for note in notes[:3])
    assert any("curves differ" in note for note in notes[3::3]), "no mistake shows at the start"
    assert "cannot be drawn" in notes[-1]


@pytest.mark.parametrize("chapter", CHAPTERS)
def test_the_lesson_sets_each_exercise_as_a_stub_and_counts_them(chapter):
    (source,) = (path for path in sync.lessons("en") if path.stem[3:] == chapter)
    cells = nbformat.reads(sync.notebook(source), as_version=4).cells
    code = [cell.source for cell in cells if cell.cell_type == "code"]
    for name, exercise in CHAPTERS[chapter].items():
        (cell,) = (text for text in code if text.endswith(f'exercises.check("{name}", {name})'))
        assert f"def {name}({', '.join(exercise.parameters)}):" in cell
        namespace = {"exercises": exercises}
        exec(cell, namespace)
        assert inspect.getdoc(namespace[name]) == inspect.getdoc(exercise.solution)
        assert exercises.check(name, namespace[name]).status == "not attempted"
        assert (f'exercises.compare("{name}", {name})' in code) == bool(exercise.view)
    assert any(exercise.view for exercise in CHAPTERS[chapter].values())
    assert code[-1] == f'exercises.progress("{chapter}")'
