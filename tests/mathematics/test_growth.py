"""Tall tables: no n×n matrix, and no digit lost by factorising them in blocks."""

import numpy as np
import pytest

from benchmarks.growth import jobs, peak_bytes
from course_lib.linear import triangle

SMALL, LARGE = jobs(500), jobs(5000)


@pytest.mark.parametrize("name", SMALL)
def test_ten_times_the_rows_take_no_more_than_about_ten_times_the_memory(name):
    SMALL[name]()  # whatever is imported on first use must not count
    assert peak_bytes(LARGE[name]) < 12 * peak_bytes(SMALL[name])


@pytest.mark.parametrize(
    "shape", [(3, 5), (2047, 8), (2048, 8), (2051, 8), (40_003, 40), (20_000, 1)]
)
def test_blocks_give_the_triangle_of_the_whole(shape):
    X = np.random.default_rng(0).normal(size=shape) * np.logspace(-8, 8, shape[1])
    sizes = np.linalg.norm(X, axis=0)
    ours, whole = (np.abs(R) / sizes for R in (triangle(X), np.linalg.qr(X, mode="r")))
    np.testing.assert_allclose(ours, whole, atol=1e-13)
