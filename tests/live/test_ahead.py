"""The frames that the browser fetches before a control moves."""

import ipywidgets as widgets
import pytest

from course_lib import live
from course_lib.live import LiveFigure, Number, Readout, Timeline, ahead


@pytest.fixture(autouse=True)
def _on_a_laptop(monkeypatch):
    monkeypatch.delenv("JUPYTERHUB_USER", raising=False)


def showing(controls, timeline=None):
    """A figure that writes its state in its note, and fails where a control is 7."""

    def scene(page):
        live.panel(page, xlim=(0, 1), ylim=(0, 1))

        def draw(**state):
            if 7 in state.values():
                raise ZeroDivisionError("seven")
            return Readout(repr(list(state.values())), count=Number("count", len(state)))

        return draw

    return LiveFigure(scene, controls, timeline=timeline)


def fetch(figure, along=0):
    """Ask as the browser does, until nothing more comes."""
    frames, answers = [], []
    figure.screen.send = lambda answer, _files: answers.append(answer)
    while not answers or answers[-1]["more"]:
        held = [frame["name"] for frame in [figure.screen.frame, *frames]]
        figure.screen._handle_custom_msg({"id": 1, "along": along, "held": held}, [])
        frames += answers[-1]["frames"]
    return frames


@pytest.mark.parametrize(
    ("control", "synced", "values"),
    [
        (live.slider("", 1, 0, 3), [2, 0, 3], [2, 0, 3]),
        (live.slider("", -0.2, -0.3, 0, 0.1), [-0.1, -0.3, 0.0], [-0.1, -0.3, 0.0]),
        (live.log_slider("", 1, 0.1, 10, 1), [10.0, 0.1], [10.0, 0.1]),
        (widgets.FloatLogSlider(2, base=2, min=0, max=2, step=1), [4.0, 1.0], [4.0, 1.0]),
        (live.stops("", 50, {"few": 5, "some": 50, "many": 500}), [2, 0], [500, 5]),
        (live.choice("", 1, {"one": 1, "both": (1, 2)}), [1], [(1, 2)]),
        (widgets.Dropdown(options=["ab", "cd"]), [1], ["cd"]),
        (widgets.Dropdown(options=["ab", "cd"], value=None), [0, 1], ["ab", "cd"]),
        (live.switch(""), [True], [True]),
    ],
    ids=lambda given: type(given).__name__,
)
def test_each_kind_of_control_gives_its_neighbours_as_they_are_reached(control, synced, values):
    figure = showing({"a": live.switch(""), "b": control})
    before = figure.state, figure.screen.frame
    frames = fetch(figure, along=1)
    assert (figure.state, figure.screen.frame) == before
    assert [frame["values"] for frame in frames] == [[False, each] for each in synced]
    for frame, value in zip(frames, values, strict=True):
        figure.set(b=value)
        assert frame == figure.screen.frame


@pytest.mark.parametrize(
    "control",
    [
        widgets.SelectMultiple(options=["a", "b"]),
        widgets.IntRangeSlider(),
        widgets.FloatSlider(step=None),
        widgets.Text("a"),
        widgets.DatePicker(),
        widgets.FileUpload(),
    ],
    ids=lambda given: type(given).__name__,
)
def test_beside_any_other_kind_of_control_the_browser_keeps_no_frames(control):
    screen = showing({"a": live.switch(""), "b": control}).screen
    assert screen.controls == [] and "values" not in screen.frame


def test_on_a_hub_only_animations_are_drawn_ahead(monkeypatch):
    monkeypatch.setenv("JUPYTERHUB_USER", "s1001")
    slider = live.slider("", 0, 0, 3)
    assert showing({"x": slider}).screen.controls == []
    assert showing({"x": slider}, Timeline("x")).screen.controls == [slider]


def test_a_browser_that_holds_nothing_gets_the_present_frame_first():
    figure, answers = showing({"x": live.switch("")}), []
    figure.screen.send = lambda answer, _files: answers.append(answer)
    figure.screen._handle_custom_msg({"id": 1, "along": 0, "held": []}, [])
    assert answers[0]["frames"][0] == figure.screen.frame


def test_a_long_slider_gives_its_nearest_steps_alone():
    frames = fetch(showing({"x": live.slider("", 1000, 0, 10**12)}))
    steps = sorted(frame["values"][0] - 1000 for frame in frames)
    assert steps == [k for k in range(-ahead.REACH, ahead.REACH + 1) if k]


def test_an_error_ahead_waits_until_the_control_gets_there():
    figure = showing({"x": live.slider("", 5, 0, 10)})
    assert [frame["values"] for frame in fetch(figure)] == [[6], [4]]
    assert figure.screen.error == ""
    with pytest.raises(ZeroDivisionError):
        figure.set(x=7)


def test_an_animation_ends_where_the_other_control_would_end_it():
    controls = {"step": live.slider("", 0, 0, 1), "end": live.slider("", 3, 2, 4)}
    figure = showing(controls, Timeline("step", last=lambda end: end))
    figure.set(step=3)
    assert [frame["note"] for frame in fetch(figure)] == ["[2, 3]", "[1, 3]", "[0, 3]"]
    longer, shorter = fetch(figure, along=1)
    assert (longer["note"], shorter["note"]) == ("[3, 4]", "[2, 2]")
    assert shorter["values"] == [3, 2]  # the browser's slider hears of its new end later
