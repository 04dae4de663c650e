"""The recorded frames are the live figure's own, and fit their budget."""

import gzip
import json
from itertools import pairwise

import numpy as np
import pytest

from course_lib import live
from course_lib.figures import catalog
from course_lib.live import LiveFigure, Number, Preset, Readout, Timeline
from tools.book import card, crops, reels, sliders


def scene(page):
    pen = live.panel(page, xlim=(0, 1), ylim=(-3, 3))

    def draw(seed, step, tall):
        noise = np.random.default_rng([seed, step]).normal(size=60)
        pen.line(np.linspace(0, 1, 60), noise * (1 + tall), color="teal")
        return Readout(f"{seed} {step} {tall}", seed=Number("seed", seed))

    return draw


def figure(**settings):
    controls = {
        "tall": live.switch("<b>tall</b>"),
        "seed": live.slider("seed", 3, 0, 40),
        "step": live.slider("step", 0, 0, 4),
    }
    presets = {"odd": Preset("Odd", seed=17), "tall": Preset("Tall", tall=True, seed=29, step=2)}
    return LiveFigure(scene, controls, title="Noise", presets=presets, **settings)


def unpack(packed):
    return json.loads(gzip.decompress(packed))


def stops(book):
    return [[int(stop["text"]) for stop in reel] for reel in book["reels"]]


@pytest.mark.parametrize(
    "settings",
    [{}, {"timeline": Timeline("step")}, {"timeline": Timeline("step"), "main": "seed"}],
    ids=["slider", "animation", "both"],
)
def test_each_start_is_what_the_live_figure_shows(settings):
    live_one = figure(**settings)
    book = unpack(reels.record(live_one, 40_000))
    for preset, start in zip([None, *live_one.presets], book["starts"], strict=True):
        if preset:
            live_one.apply(preset)
        frame = book["reels"][start["reel"]][start["stop"]]["frames"][start["step"]]
        assert "".join(book["pieces"][k] for k in frame["layer"]) == live_one.frame.layer
        assert frame["note"] == live_one.frame.readout.note


def test_a_reel_is_thinned_only_as_far_as_the_budget_demands():
    whole = reels.record(figure(), card.BUDGET)
    assert stops(unpack(whole)) == [list(range(41))] * 2
    assert reels.record(figure(), len(whole)) == whole
    thinner = reels.record(figure(), len(whole) - 1)
    evens = list(range(0, 41, 2))
    assert stops(unpack(thinner)) == [sorted([*evens, 3, 17]), sorted([*evens, 29])]
    assert len(reels.record(figure(), len(thinner) - 1)) < len(thinner)


def test_a_figure_that_cannot_fit_is_refused():
    with pytest.raises(ValueError, match=r"'Noise' needs .* may have 100\."):
        reels.record(figure(), 100)


def test_an_animation_is_as_long_as_the_other_controls_make_it():
    timeline = Timeline("step", last=lambda seed, tall: 2 + seed % 2)
    book = unpack(reels.record(figure(timeline=timeline, main="seed"), card.BUDGET))
    assert [len(stop["frames"]) for stop in book["reels"][0][:4]] == [3, 4, 3, 4]


def test_a_thinned_animation_takes_as_long():
    whole = reels.record(figure(timeline=Timeline("seed", per_second=8)), card.BUDGET)
    half = reels.record(figure(timeline=Timeline("seed", per_second=8)), len(whole) - 1)
    assert [unpack(packed)["still"]["rate"] for packed in (whole, half)] == [8, 4]


def test_the_main_control_must_be_a_slider_of_the_figure():
    with pytest.raises(ValueError, match="'sead' is not a control"):
        figure(main="sead")
    with pytest.raises(ValueError, match="needs a slider"):
        sliders.main(figure(main="tall"))


def test_a_value_off_the_stride_is_kept_exactly_and_once():
    slider = live.log_slider("λ", 1, 0.01, 100, step=0.5)
    values = sliders.thinned(slider, 3, [0.316227766017, 2.0])
    assert values == [0.01, 0.316227766017, 2.0, 10, 100]
    assert [sliders.text(slider, value) for value in values] == ["0.01", "0.316", "2", "10", "100"]


def size(folder):
    return sum(path.stat().st_size for path in folder.glob("*/*"))


def test_a_card_keeps_text_as_text_and_its_files_within_the_budget(
    tmp_path, tmp_path_factory, monkeypatch
):
    shown = figure()
    card.html(shown, whole := tmp_path_factory.mktemp("whole"), "lesson.ipynb")
    monkeypatch.setattr(card, "BUDGET", size(whole) - 1)
    html = card.html(shown, tmp_path, "lesson.ipynb")
    assert "&lt;b&gt;tall&lt;/b&gt;: yes" in html and "<b>" not in html
    assert shown.state == {"tall": False, "seed": 3, "step": 0}
    assert size(tmp_path) <= card.BUDGET
    assert len(stops(unpack(next(tmp_path.glob("*/*.bin")).read_bytes()))[0]) < 41


def test_a_picture_is_cut_between_its_panels():
    picture = catalog()["least_squares.gradient_descent"]().picture
    left, right = crops.panels(picture)
    assert (left.x0, left.x1, right.x1) == (0, right.x0, picture.size[0])
    assert picture.figure.axes[0].bbox.x1 < left.x1 < picture.figure.axes[1].bbox.x0
    keys = crops.keys(picture)
    assert len(keys) == len(picture.figure.legends[0].get_texts())
    assert not any(one.overlaps(other) for one, other in pairwise(keys))
