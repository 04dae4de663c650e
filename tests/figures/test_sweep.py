"""What holds for every figure of the catalog, in every state that a reader can reach."""

import random
import re
from itertools import islice, product
from pathlib import Path

import ipywidgets as widgets
import numpy as np
import pytest
from matplotlib.backends.backend_agg import FigureCanvasAgg

from course_lib.figures import catalog
from course_lib.live import controls, theme

# What fits on one line of the card at 1280×720.
NOTE_LENGTH, LABELS_LENGTH = 105, 100


@pytest.fixture(scope="module", params=catalog())
def built(request):
    figure = catalog()[request.param]()
    yield figure
    figure.close()


@pytest.fixture
def figure(built):
    built.reset()
    return built


def extremes(control):
    if isinstance(control, widgets.Checkbox):
        return [False, True]
    if isinstance(control, widgets.FloatLogSlider):
        return [10**control.min, 10**control.max]
    if hasattr(control, "options"):
        return [value for _label, value in control.options]
    return [control.min, control.max]


def any_value(control, rng):
    values = extremes(control)
    if not hasattr(control, "step") or rng.random() < 0.4:
        return rng.choice(values)
    if isinstance(control, widgets.FloatLogSlider):
        return controls.nearest(control, 10 ** rng.uniform(control.min, control.max))
    return controls.nearest(control, rng.uniform(*values))


def seen(figure):
    """What the browser was sent, once it is known to be presentable."""
    sent, readout = figure.screen.frame, figure.frame.readout
    assert figure.screen.error == ""
    assert not re.search(r"\b(nan|inf)\b", sent["layer"] + sent["numbers"] + sent["note"])
    assert 0 < len(readout.note) <= NOTE_LENGTH, readout.note
    assert 0 < len(readout.numbers) <= 6
    labels = [max(number.label, number.text, key=len) for number in readout.numbers.values()]
    assert len("".join(labels)) <= LABELS_LENGTH, labels
    return sent["layer"], sent["numbers"], sent["note"]


def test_every_control_changes_the_picture(figure):
    for name, control in figure.controls.items():
        figure.reset()
        layers = {seen(figure)[0]}
        for value in extremes(control):
            control.value = value
            layers.add(seen(figure)[0])
        assert len(layers) > 1, f"{name} changes nothing"


def test_every_extreme_works_from_every_preset(figure):
    for preset, control in product(figure.presets, figure.controls.values()):
        figure.apply(preset)
        for value in extremes(control):
            control.value = value
            seen(figure)


def test_presets_differ_and_reset_undoes_them(figure):
    default = seen(figure)
    pictures = []
    for preset in figure.presets:
        figure.apply(preset)
        pictures.append(seen(figure))
    figure.reset()
    assert seen(figure) == default
    assert len({default, *pictures}) == len(pictures) + 1 > 1


def test_the_browser_can_hold_the_default_and_every_preset(figure):
    """A slider in the browser moves a value that is between its steps."""
    for preset in [None, *figure.presets.values()]:
        for name, value in (preset.values if preset else figure.state).items():
            if isinstance(value, float):
                assert controls.nearest(figure.controls[name], value) == pytest.approx(value), name


@pytest.mark.parametrize("name", catalog())
def test_every_preset_has_a_test_of_its_surprise(name, show):
    chapter, function = name.split(".")
    tests = Path(__file__).with_name(f"test_{chapter}.py").read_text(encoding="utf-8")
    for preset in show(catalog()[name]).presets:
        assert re.search(rf'\({function}, "{preset}"\)', tests), f"{preset} is not tested"


def test_two_routes_to_a_state_give_one_picture(figure):
    rng, visited = random.Random(0), []
    for _visit in range(25):
        for control in rng.sample(list(figure.controls.values()), min(4, len(figure.controls))):
            figure.set(**{n: any_value(c, rng) for n, c in figure.controls.items() if c is control})
        visited.append((figure.state, seen(figure)))
    for state, picture in reversed(visited):
        figure.set(**state)
        assert seen(figure) == picture


def test_handles_can_be_dragged_anywhere_and_reach_the_hidden_controls(figure):
    moved = set()
    for name in list(figure.frame.handles):
        figure.reset()
        default, layers = figure.state, set()
        panel = figure.frame.handles[name].panel
        for x, y in product(panel.get_xlim(), panel.get_ylim()):
            figure.drag(name, x, y)
            layers.add(seen(figure)[0])
            moved |= {key for key, value in figure.state.items() if value != default[key]}
        assert len(layers) > 1, f"{name} moves nothing"
    assert {name for name, c in figure.controls.items() if controls.is_hidden(c)} <= moved


def wild_moves(figure, rng):
    """Yield after each move: a control, or every ring to a pile, a line or far away."""
    while True:
        if rng.random() < 0.5 or not figure.frame.handles:
            name = rng.choice(list(figure.controls))
            figure.set(**{name: any_value(figure.controls[name], rng)})
            yield
            continue
        start = np.array([rng.choice([0, 0.5, 1, rng.random()]) for _axis in "xy"])
        stride = np.array(rng.choice([(0, 0), (0.1, 0), (0, 0.1), (0.1, 0.1), (-9, 7)]))
        for place, name in enumerate(list(figure.frame.handles)):
            if name in figure.frame.handles:
                low, high = figure.frame.handles[name].panel.viewLim.get_points()
                figure.drag(name, *low + (start + place * stride) * (high - low))
                yield


def test_no_run_of_controls_and_drags_breaks_it(figure):
    for _move in islice(wild_moves(figure, random.Random(1)), 60):
        seen(figure)


def test_it_is_labelled_and_nothing_is_cut_off(figure):
    assert figure.title and len(figure.alt) > 60
    shown = [control for control in figure.controls.values() if not controls.is_hidden(control)]
    assert any(isinstance(control, controls.SLIDERS) for control in shown)
    page = figure.picture.figure
    for axes in page.axes:
        for axis in (axes.xaxis, axes.yaxis):
            assert axis.get_label_text() or not axes.axison or len(axis.get_ticklocs()) == 0
    with theme.applied():
        left, bottom, right, top = page.get_tightbbox(FigureCanvasAgg(page).get_renderer()).extents
    assert min(left, bottom, theme.SIZE[0] - right, theme.SIZE[1] - top) > -0.02
