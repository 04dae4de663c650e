import gc
import io
import weakref
from base64 import b64decode
from types import SimpleNamespace
from xml.etree import ElementTree

import matplotlib as mpl
import numpy as np
import pytest
from ipywidgets.widgets.widget import _instances as open_widgets
from PIL import Image
from PIL.ImageSequence import Iterator

from course_lib import live
from course_lib.live import LiveFigure, Number, Preset, Readout, Timeline, cells, theme
from course_lib.live.readout import typeset


def make(timeline=None):
    """A small figure, and the list of the states that it has drawn."""
    drawn = []

    def scene(page):
        pen = live.panel(page, xlim=(0, 10), ylim=(0, 10))

        def draw(x, y):
            drawn.append((x, y))
            if y == 7:
                raise ZeroDivisionError("seven")
            pen.axes.plot([0, x], [0, y])
            pen.text(5, 5, "<b>$x$")
            pen.handle(x, y, "dot", lambda x, y: {"x": x, "y": y})
            return Readout("note", total=Number("<b>$x$", x + y))

        return draw

    controls = {"x": live.slider("x", 1, 0, 10), "y": live.slider("y", 2.0, 0, 8, 0.5)}
    presets = {"far": Preset("Far", x=9)}
    return LiveFigure(scene, controls, alt="A dot", presets=presets, timeline=timeline), drawn


def ask(figure, **request):
    """Send what the browser would send, and return the answer."""
    answers = []
    figure.screen.send = lambda answer, _files: answers.append(answer)
    figure.screen._handle_custom_msg({"id": 1, **request}, [])
    return answers[0]


def test_a_preset_draws_once_and_resets_the_other_controls():
    figure, drawn = make()
    figure.controls["y"].value = 5
    figure.apply("far")
    assert drawn == [(1, 2), (1, 5), (9, 2)]


def test_the_browsers_rounding_noise_draws_nothing():
    figure, drawn = make()
    figure.controls["y"].value = 2.0000000000000004
    assert len(drawn) == 1


def test_plain_matplotlib_leaves_nothing_behind():
    figure, _drawn = make()
    first = figure.frame.layer
    figure.apply("far")
    figure.reset()
    assert figure.frame.layer == first
    assert not figure.picture.figure.axes[0].lines


def test_the_readers_plot_settings_neither_move_the_background_nor_are_changed():
    plain = make()[0].picture.background
    mpl.rcParams.update({"savefig.bbox": "tight", "figure.autolayout": True})
    assert make()[0].picture.background == plain
    assert mpl.rcParams["savefig.bbox"] == "tight"


def test_an_error_is_shown_and_raised_and_the_figure_recovers():
    figure, _drawn = make()
    first = figure.frame.layer
    with pytest.raises(ZeroDivisionError):
        figure.controls["y"].value = 7
    assert "ZeroDivisionError: seven" in figure.screen.error
    figure.reset()
    assert (figure.screen.error, figure.frame.layer) == ("", first)


def test_a_drag_lands_on_the_sliders_steps_and_inside_their_range():
    figure, _drawn = make()
    figure.drag("dot", 3.4, 4.3)
    assert figure.state == {"x": 3, "y": 4.5}
    place = figure.screen.frame["handles"]["dot"]
    ask(figure, handle="dot", to=[5, 5])
    assert figure.state == {"x": 10, "y": 8}
    ask(figure, handle="dot", to=place)
    assert figure.state == {"x": 3, "y": 4.5}


def test_each_arrow_key_moves_a_handle_one_step_and_stops_at_the_end():
    figure, _drawn = make()
    ask(figure, handle="dot", nudges=[[0, 1], [0, 1], [-1, 0], [-1, 0], [-1, 0]])
    assert figure.state == {"x": 0, "y": 3}


def test_an_animations_length_follows_the_other_controls():
    figure, _drawn = make(Timeline("x", last=lambda y: int(2 * y)))
    assert figure.controls["x"].max == 4
    figure.set(x=12, y=6)
    assert figure.state == {"x": 12, "y": 6}
    figure.controls["y"].value = 1
    assert figure.numbers == {"total": 3}


def test_text_stays_text():
    assert "&lt;b&gt;$x$" in make()[0].screen.frame["numbers"]


@pytest.mark.parametrize(
    ("kind", "start"), [("png", b"\x89PNG"), ("svg", b"<?xml"), ("PDF", b"%PDF")]
)
def test_saving_writes_the_current_state(tmp_path, kind, start):
    figure, drawn = make()
    figure.apply("far")
    figure.save(tmp_path / f"图 1.{kind}")
    assert (tmp_path / f"图 1.{kind}").read_bytes().startswith(start)
    assert drawn[-2:] == [(9, 2), (9, 2)]


def test_a_gif_has_every_step_and_leaves_the_figure_as_it_was(tmp_path):
    figure, _drawn = make(Timeline("x", per_second=5, last=lambda y: int(2 * y)))
    figure.set(x=3, y=3)
    layer = figure.frame.layer
    figure.save(tmp_path / "dot.gif")
    with Image.open(tmp_path / "dot.gif") as gif:
        frames = [(np.array(f.convert("RGB")), f.info["duration"]) for f in Iterator(gif)]
    assert [duration for _pixels, duration in frames] == [200] * 6 + [2000]
    rings = [np.abs(pixels - np.array([0xE6, 0x9F, 0])).sum(-1) < 20 for pixels, _ms in frames]
    gaps = np.diff([np.nonzero(ring)[1].mean() for ring in rings])
    np.testing.assert_allclose(gaps, 96 * figure.picture.figure.axes[0].bbox.width / 720, atol=1)
    assert figure.state == {"x": 3, "y": 3}
    assert figure.picture.frame(figure.state).layer == layer


def test_unknown_names_and_formats_are_refused(tmp_path):
    figure, _drawn = make()
    figure.presets["typo"] = Preset("Typo", z=1)
    for mistake, message in [
        (lambda: figure.apply("typo"), "it has: x, y"),
        (lambda: figure.set(z=1), "it has: x, y"),
        (lambda: figure.apply("near"), "it has: far"),
        (lambda: figure.drag("spot", 0, 0), "it has: dot"),
        (lambda: figure.save(tmp_path / "a.doc"), "must end in .png"),
        (lambda: figure.save(tmp_path / "a.gif"), "not an animation"),
    ]:
        with pytest.raises(ValueError, match=message):
            mistake()


def test_the_output_carries_a_still_picture_with_the_moving_layer_in_it():
    data, metadata = make()[0]._repr_mimebundle_()
    pixels = np.array(Image.open(io.BytesIO(b64decode(data["image/png"]))).convert("RGB"))
    assert (pixels == list(bytes.fromhex(theme.YOURS[1:]))).all(axis=-1).any()
    assert metadata["image/png"]["alt"] == "A dot"
    assert "application/vnd.jupyter.widget-view+json" in data


def test_a_layer_is_well_formed_and_styles_nothing_else():
    layer = ElementTree.fromstring(f"<g>{make()[0].frame.layer}</g>")
    assert layer.findall(".//path") and not layer.findall(".//style")


def test_running_a_cell_again_frees_its_figures_alone(monkeypatch):
    def run(cell, request):
        header = {"metadata": {"cellId": cell}, "header": {"msg_id": request}}
        monkeypatch.setattr(cells, "get_ipython", lambda: SimpleNamespace(parent_header=header))
        return [make(Timeline("x"))[0] for _figure in range(2)]

    neighbours, old = run("a", "1"), run("b", "2")
    pictures = [weakref.ref(figure.picture) for figure in neighbours + old]
    count = len(open_widgets)
    run("b", "3")
    gc.collect()
    assert len(open_widgets) == count
    assert [picture() is None for picture in pictures] == [False, False, True, True]


@pytest.mark.parametrize(
    ("value", "spec", "text"),
    [
        (-0.5, ".2f", "−0.50"),
        (-1e-17, ".2f", "0.00"),
        (-2.1e-105, ".2g", "−2.1×10⁻¹⁰⁵"),
        (-np.inf, ".1f", "−∞"),
        (np.nan, ".1f", "undefined"),
        (None, "d", "undefined"),
    ],
)
def test_numbers_read_as_in_a_book(value, spec, text):
    assert typeset(value, spec) == text


def test_a_logarithmic_slider_keeps_to_its_steps():
    control = live.log_slider("λ", 1, 0.01, 100, 0.5)
    found = [live.controls.nearest(control, value) for value in (-1, 2.5, 1e9)]
    assert found == pytest.approx([0.01, 10**0.5, 100])
