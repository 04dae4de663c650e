import numpy as np

from course_lib.figures.start_here import broadcasting


def test_a_perfect_line_misses_nothing(show):
    assert show(broadcasting, "perfect").numbers == {"shape": "(4,)", "computed": 0, "true": 0}


def test_with_a_column_the_perfect_line_scores_ten(show):
    assert show(broadcasting, "trap").numbers == {"shape": "(4, 4)", "computed": 10, "true": 0}


def test_the_slip_prefers_the_flat_line_to_every_other(show):
    figure = show(broadcasting, "flat")
    assert figure.numbers["computed"] == 5
    for slope in np.arange(-5, 16) / 5:
        figure.set(slope=slope)
        assert (figure.numbers["computed"] > 5) == (slope != 0)
