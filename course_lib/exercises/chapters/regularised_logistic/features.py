"""Polynomial features of two inputs, in any order of the columns."""

from collections.abc import Callable
from itertools import product

import numpy as np

from course_lib.checks import Array
from course_lib.exercises.exercise import Cases, Exercise, Function, Mistake
from course_lib.i18n import N_

Powers = list[tuple[int, int]]  # (i, j) stands for the column x₁ⁱx₂ʲ


def polynomial_features(inputs: np.ndarray, degree: int) -> np.ndarray:
    """inputs (n, 2), degree a whole number -> (n, the number of products)"""
    x1, x2 = inputs.T
    return np.column_stack(
        [x1 ** (total - j) * x2**j for total in range(1, degree + 1) for j in range(total + 1)]
    )


def _tables(rng: np.random.Generator) -> Cases:
    """No two products of a table are alike, so a column tells which one it is."""
    yield np.array([[2.0, 3.0], [5.0, -1.0]]), 2
    for n, degree in [(3, 3), (4, 2), (5, 1), (7, 4), (12, 6)]:
        yield rng.uniform(-2, 2, (n, 2)).round(2), degree


def _up_to(highest: int) -> Powers:
    return [(i, j) for i in range(highest + 1) for j in range(highest + 1)]


def _wanted(degree: int) -> Powers:
    return [(i, j) for i, j in _up_to(degree) if 1 <= i + j <= degree]


def _columns(inputs: Array, powers: Powers) -> Array:
    return np.prod(inputs[:, None] ** np.reshape(powers, (-1, 2)), axis=2)


def _made_of(powers: Callable[[int], Powers]) -> Function:
    return lambda inputs, degree: _columns(inputs, powers(degree))


def _whose_powers(test: Callable[[Powers, int], bool]) -> Function:
    """Whether every column of an answer is a product, and test(their sorted powers, degree)."""

    def holds(returned: Array, inputs: Array, degree: int) -> bool:
        known = _up_to(degree + 1)
        if returned.ndim != 2 or len(returned) != len(inputs):
            return False
        close = np.isclose(returned[:, :, None], _columns(inputs, known)[:, None])
        same = np.asarray(close.all(axis=0))
        found = sorted(known[k] for k in same.argmax(axis=1))
        return bool(same.any(axis=1).all()) and test(found, degree)

    return holds


_is_right = _whose_powers(lambda found, degree: found == _wanted(degree))


def _pure(degree: int) -> Powers:
    return [(i, j) for i, j in _wanted(degree) if i * j == 0]


def _lacks_cross_terms(found: Powers, degree: int) -> bool:
    """Somebody who adds x₁x₂ by hand adds it at degree 1 too."""
    return set(_pure(degree)) <= set(found) < set(_wanted(max(degree, 2)))


def _every_ordering(degree: int) -> Powers:
    factors = (each for size in range(1, degree + 1) for each in product((1, 2), repeat=size))
    return [(each.count(1), each.count(2)) for each in factors]


POLYNOMIAL_FEATURES = Exercise(
    polynomial_features,
    _tables,
    hints=(
        N_("Every column is x1**i * x2**j. List the pairs (i, j) for degree 3: there are nine."),
        N_("Loop over i and j from 0 to degree. Keep the column if i + j is from 1 to degree."),
    ),
    mistakes=[
        Mistake(
            "constant duplicated",
            N_(
                "One of your columns is all ones: it is x₁⁰x₂⁰. The intercept already does that "
                "job, and without a penalty the two could share their weight in any proportion."
            ),
            _made_of(lambda degree: [(0, 0), *_wanted(degree)]),
            _made_of(_up_to),
            symptom=_whose_powers(lambda found, degree: (0, 0) in found),
        ),
        Mistake(
            "cross-terms missing",
            N_(
                "You have the powers of each input, but not all the products that mix them, such "
                "as x₁x₂ and x₁²x₂. Those are what let one input's effect depend on the other."
            ),
            _made_of(_pure),
            _made_of(lambda degree: _pure(degree) + [(1, 1)] * (degree > 1)),
            symptom=_whose_powers(_lacks_cross_terms),
        ),
        Mistake(
            "too many factors",
            N_(
                "Some of your products have too many factors. The degree limits both powers "
                "together: x₁²x₂ has degree 3."
            ),
            _made_of(lambda degree: _up_to(degree)[1:]),
            symptom=_whose_powers(lambda found, degree: max(map(sum, found)) > degree),
        ),
        Mistake(
            "product repeated",
            N_("Some of your columns come more than once. x₁x₂ and x₂x₁ are the same feature."),
            _made_of(_every_ordering),
            symptom=_whose_powers(lambda found, degree: len(set(found)) < len(found)),
        ),
        Mistake(
            "only the top degree",
            N_("You have only the products of the highest degree. Keep the lower ones too."),
            _made_of(lambda degree: [(degree - j, j) for j in range(degree + 1)]),
            symptom=_whose_powers(lambda found, degree: set(map(sum, found)) == {degree}),
        ),
        Mistake(
            "stops short",
            N_("Your highest powers are missing. Remember that range(degree) stops before degree."),
            _made_of(lambda degree: _wanted(degree - 1)),
            symptom=_whose_powers(lambda found, degree: all(max(each) < degree for each in found)),
        ),
        Mistake(
            "transposed",
            N_("Your products are right, but each lies along a row. A feature is a column."),
            lambda inputs, degree: polynomial_features(inputs, degree).T,
            symptom=lambda returned, inputs, degree: _is_right(returned.T, inputs, degree),
        ),
    ],
    accepts=_is_right,
)
