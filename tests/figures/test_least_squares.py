"""Chapter 1's figures show what its text says that they show."""

import pytest
from pytest import approx

from course_lib.figures.least_squares import gradient_descent, one_outlier, residual_squares


def test_poor_lines_through_the_means_have_residuals_that_cancel(show):
    for figure in (show(residual_squares, "flat"), show(residual_squares, "steep")):
        assert figure.numbers["residual_sum"] == approx(0, abs=1e-12)
        assert figure.numbers["rss"] > 1.9 * figure.numbers["least"]


def test_the_best_line_passes_through_the_means(show):
    numbers = show(residual_squares, "best").numbers
    assert numbers["rss"] == approx(numbers["least"]) == approx(5.72)
    assert numbers["at_mean"] == approx(5)


def test_dragging_one_end_leaves_the_other(show):
    figure = show(residual_squares)
    figure.drag("right end of the line", 10, 8)
    figure.drag("left end of the line", 0, 2)
    assert figure.state == {"intercept": 2, "slope": 0.6}


def test_a_point_lifted_at_the_mean_cannot_tilt_the_line(show):
    numbers = show(one_outlier, "lifted").numbers
    assert numbers["residual"] > 10
    assert numbers["squared"] == approx(numbers["without"]) == approx(0.6)


def test_with_a_lever_it_tilts_only_the_squared_loss_line(show):
    figure = show(one_outlier, "edge")
    high = figure.numbers
    assert 1.9 < high["squared"] / high["without"] < 2
    figure.set(y=11)
    assert figure.numbers["absolute"] == approx(high["absolute"])


def test_far_away_it_reverses_both_lines_and_hides(show):
    numbers = show(one_outlier, "far").numbers
    assert max(numbers["squared"], numbers["absolute"]) < 0
    assert abs(numbers["residual"]) < 2


@pytest.mark.parametrize("y", [0, 20])
def test_past_the_others_levers_the_absolute_line_goes_through_the_point(show, y):
    near, far = (show(one_outlier, x=x, y=y).numbers["absolute"] for x in (25.1, 30))
    assert (near > far) == (y == 20)
    assert near != approx(far)


def test_just_under_the_limit_it_converges_slowly(show):
    figure = show(gradient_descent, "zigzag")
    end = figure.numbers
    figure.set(step=0)
    assert end["limit"] == approx(0.0601, abs=5e-5)
    assert end["loss"] < figure.numbers["loss"] / 5
    assert end["distance"] > 2


def test_just_over_the_limit_it_diverges(show):
    figure = show(gradient_descent, "diverges")
    end = figure.numbers
    figure.set(step=0)
    assert end["loss"] > 5 * figure.numbers["loss"]
    before, last = (show(gradient_descent, "diverges", step=k).numbers["loss"] for k in (59, 60))
    assert (last / before) ** 0.5 == approx(1.06, abs=0.005)


def test_centring_makes_the_same_step_safe(show):
    numbers = show(gradient_descent, "centred").numbers
    assert numbers["limit"] == approx(0.267, abs=5e-4)
    assert numbers["loss"] == approx(numbers["least"], rel=0.01)


def test_the_largest_safe_step_is_not_the_fastest(show):
    figure = show(gradient_descent, "fast")
    assert figure.numbers["distance"] < 1e-5
    distances = [
        show(gradient_descent, "fast", eta=k / 500).numbers["distance"] for k in range(119, 134)
    ]
    assert distances == sorted(distances)
    figure.set(eta=0.264)
    assert figure.state["eta"] < figure.numbers["limit"]
    assert figure.numbers["distance"] == approx(0.3 * (0.264 * 7.5 - 1) ** 60)
