"""Chapter 2's figures show what its text says that they show."""

import numpy as np
import pytest
from pytest import approx

from course_lib.figures.projection import (
    closest_point,
    merging_columns,
    one_vector,
    rows_and_columns,
)
from course_lib.figures.projection.camera import Camera
from course_lib.figures.projection.in_space import ROOM, ROOM_CORNERS, TABLE, TABLE_CORNERS
from course_lib.live import Pen

BEST = (11 / 6, 1 / 2)
FITTED = (11 / 6, 14 / 6, 17 / 6)
MISS = np.array([1, -2, 1]) / 6


def room_camera(figure):
    view = figure.state
    pen = Pen(figure.picture.figure.axes[1])
    return Camera.orbiting(pen, ROOM, view["turn"], view["tilt"], ROOM_CORNERS)


def test_one_equation_gets_one_entry_right(show):
    first, second = show(rows_and_columns, "first"), show(rows_and_columns, "second")
    assert (first.numbers["first"], first.numbers["second"]) == (3, -1)
    assert (second.numbers["first"], second.numbers["second"]) == (4, 1)


def test_the_mix_reaches_y_where_the_lines_cross(show):
    figure, both = show(rows_and_columns), show(rows_and_columns, "both")
    figure.drag("tip of the mix", 3, 1)
    assert figure.state == both.state == {"w0": 1, "w1": 2}
    assert both.numbers["distance"] == 0


def test_three_points_in_a_line_are_in_the_plane(show):
    assert show(one_vector).numbers["residual"] == approx(MISS)
    assert show(one_vector, "in_line").numbers["distance"] == approx(0, abs=1e-12)


def test_a_dip_and_a_peak_on_opposite_sides_share_one_line(show):
    dip, peak = show(one_vector, "dip").numbers, show(one_vector, "peak").numbers
    for numbers in (show(one_vector).numbers, dip, peak):
        assert numbers["weights"] == approx(BEST)
        assert numbers["fitted"] == approx(FITTED)
    assert dip["residual"] == approx(4 * MISS)
    assert peak["residual"] == approx(-2 * MISS)


def test_edge_on_the_page_shows_the_right_angle(show):
    figure = show(one_vector, "edge_on")
    miss, *columns = np.array([MISS, [1, 1, 1], [0, 1, 2]]) @ room_camera(figure).page.T
    for column in columns:
        cosine = miss @ column / np.hypot(*miss) / np.hypot(*column)
        assert np.degrees(np.arccos(cosine)) == approx(90, abs=1)
    assert "edge-on" in figure.frame.readout.note


@pytest.mark.parametrize(("turn", "tilt"), [(12, 16), (-180, 0), (44, 36), (130, 90)])
def test_the_camera_neither_distorts_nor_mirrors_nor_crops(show, turn, tilt):
    camera = room_camera(show(one_vector, turn=turn, tilt=tilt))
    frame = np.vstack([camera.page, camera.eye])
    assert frame @ frame.T == approx(np.eye(3))
    assert np.linalg.det(frame) == approx(1)
    assert camera.eye[2] == approx(np.sin(np.radians(tilt)))
    assert all(map(camera.pen.axes.viewLim.contains, *camera.flat(ROOM_CORNERS)))


def test_one_right_angle_is_not_enough(show):
    first, second = show(closest_point, "first").numbers, show(closest_point, "second").numbers
    assert (first["first"], first["second"]) == approx((0, 1), abs=1e-9)
    assert (second["first"], second["second"]) == approx((-1, 0), abs=1e-9)
    assert (first["distance"], second["distance"]) == approx((0.816, 1), abs=5e-4)


def test_raising_the_intercept_helps_while_its_dot_product_is_positive(show):
    figure, walk = show(closest_point), []
    for twelfths in range(37):
        figure.set(w0=twelfths / 12)
        walk.append(figure.numbers)
    distances = [numbers["distance"] for numbers in walk]
    assert min(distances) == approx(0.816, abs=5e-4)
    assert list(np.diff(distances) < 0) == [numbers["first"] > 1e-9 for numbers in walk[:-1]]


def test_two_right_angles_mark_the_closest_point(show):
    figure = show(closest_point, "both")
    best = figure.numbers
    assert best["residual"] == approx(MISS)
    assert (best["first"], best["second"]) == approx((0, 0), abs=1e-9)
    assert best["distance"] == approx(0.408, abs=5e-4)
    for d0, d1 in [(1, 0), (-1, 0), (0, 1), (0, -1), (1, -1), (-1, 1)]:
        figure.set(w0=BEST[0] + d0 / 12, w1=BEST[1] + d1 / 12)
        assert figure.numbers["distance"] > best["distance"]


@pytest.mark.parametrize("view", [{}, {"turn": 120, "tilt": 50}, {"zoom": 2}])
def test_a_drag_can_land_exactly_on_the_best_weights(show, view):
    handle = show(closest_point, w0=BEST[0], w1=BEST[1], **view).frame.handles["the point Xw"]
    figure = show(closest_point, **view)
    figure.drag("the point Xw", *handle.panel.transData.inverted().transform(handle.at + 0.5))
    assert (figure.state["w0"], figure.state["w1"]) == approx(BEST)
    assert "both" in figure.frame.readout.note


def test_from_above_y_is_over_its_projection(show):
    figure = show(closest_point, "above")
    pen = Pen(figure.picture.figure.axes[1])
    camera = Camera.orbiting(pen, TABLE, figure.state["turn"], figure.state["tilt"], TABLE_CORNERS)
    handle = figure.frame.handles["the point Xw"]
    assert pen.axes.transData.transform(camera.flat([2, 2, 3])) == approx(handle.at)


def test_the_weights_explode_while_the_predictions_stay(show):
    for figure, slope in [
        (show(merging_columns), 0.5),
        (show(merging_columns, "close"), 5),
        (show(merging_columns, "closer"), 10),
        (show(merging_columns, "past"), -10),
    ]:
        assert figure.numbers["weights"] == approx((7 / 3 - slope, slope))
        assert figure.numbers["fitted"] == approx(FITTED)


def test_a_tiny_change_of_the_column_flips_the_weight(show):
    before, after = show(merging_columns, "closer"), show(merging_columns, "past")
    assert before.numbers["column"] == approx((0.95, 1, 1.05))
    assert after.numbers["column"] == approx((1.05, 1, 0.95))


def test_identical_columns_span_a_line_and_share_the_weight(show):
    numbers = show(merging_columns, "same").numbers
    assert numbers["rank"] == 1
    assert numbers["fitted"] == approx([7 / 3] * 3)
    assert numbers["weights"] == approx((7 / 6, 7 / 6))
