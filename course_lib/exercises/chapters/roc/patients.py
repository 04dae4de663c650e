"""The labels and scores on which a whole ranking is judged."""

import numpy as np

from course_lib.checks import Array
from course_lib.datasets import screening
from course_lib.exercises.exercise import Cases


def rankings(rng: np.random.Generator) -> Cases:
    """Both classes, in no order, with ties and without."""
    yield np.array([0, 1, 1, 0]), np.array([0.6, 0.9, 0.6, 0.2])
    yield np.array([1, 0, 0, 1, 0]), np.full(5, 0.3)
    yield np.array([0, 1, 0, 0, 1]), np.array([0.1, 0.4, 0.2, 0.15, 0.3])
    yield screening.patients()
    for ill, healthy, decimals in [(3, 9, 3), (8, 6, 0), (25, 40, 1)]:
        y = rng.permutation(np.repeat([1, 0], [ill, healthy]))
        yield y, rng.normal(y, 1.5).round(decimals) + 0.0  # adding 0 turns −0 into 0


def graded(grades: float, bonus: float = 0) -> tuple[Array, Array]:
    """The ten patients, with a bonus for the ill, on a scale of only so many grades from 0 to 1."""
    y, scores = screening.patients()
    grade = np.clip(np.floor(np.round((scores + bonus * y) * grades, 9)), 0, grades - 1)
    return y, (grade + 0.5) / grades
