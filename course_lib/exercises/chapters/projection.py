"""Chapter 2: the shadow on a line, the hat matrix, and a choice among many solutions."""

import numpy as np

from course_lib.checks import Array
from course_lib.exercises.exercise import Cases, Exercise, Function, Mistake, View
from course_lib.i18n import N_
from course_lib.linear import with_ones
from course_lib.live import Pen, theme

DIRECTION, TARGET = np.array([0.96, 0.28]), np.array([1.0, 2.5])  # the first has length one


def split_along(a: np.ndarray, y: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """a (n,), y (n,) -> along (n,), across (n,)"""
    along = (a @ y) / (a @ a) * a
    return along, y - along


def _pairs(rng: np.random.Generator) -> Cases:
    yield np.array([2.0, 0.0]), np.array([3.0, 4.0])
    yield np.array([1.0, 1.0]), np.array([-3.0, 1.0])  # y leans away from a
    yield np.array([1.0, 1.0, 1.0]), np.array([1.0, -2.0, 1.0])  # perpendicular
    yield np.array([1.0, 2.0, 2.0]), np.array([3.0, 6.0, 6.0])  # on the line
    for n in (4, 20):
        yield tuple(rng.normal(scale=2, size=(2, n)).round(1))


def _with_rest(along: Function) -> Function:
    """The answer of a student who finds `along` in this way, and then subtracts it correctly."""
    return lambda a, y: (along(a, y), y - along(a, y))


def _route(split: Function, length: float) -> tuple[Array, Array]:
    along, across = split(length * DIRECTION, TARGET)
    first, second = np.transpose([np.zeros(2), along, along + across])
    return first, second


def _a_and_y(pen: Pen, length: float) -> None:
    x, y = length * DIRECTION
    pen.boundary((-y, x), 0, color=theme.GUIDE, dashed=True, width=1.2)
    pen.arrow((0, 0), (x, y), color=theme.tint(theme.GUIDE, 0.6), width=11)
    pen.text(x, y, "a", offset=(4, -22), size=15)
    pen.points(TARGET[0], TARGET[1], size=14)
    pen.text(TARGET[0], TARGET[1], "y", offset=(-16, 8), size=15)


SPLIT_ALONG = Exercise(
    split_along,
    _pairs,
    hints=(
        N_("along is c * a, for one number c. Which c makes y − c * a perpendicular to a?"),
        N_("Solve aᵀ(y − ca) = 0 for c. A dot product is a @ y. across is what is left of y."),
    ),
    mistakes=[
        Mistake(
            "denominator unsquared",
            N_(
                "You divided by the length of a only once. But a appears twice on top, so a longer "
                "a would now cast a longer shadow on the same line. What must cancel both?"
            ),
            _with_rest(lambda a, y: (a @ y) / np.linalg.norm(a) * a),
        ),
        Mistake(
            "no denominator",
            N_("(aᵀy) a is the shadow only when a has length one. Allow for the length of a."),
            _with_rest(lambda a, y: (a @ y) * a),
        ),
        Mistake(
            "roles swapped",
            N_("In one place at least, y stands where a should. The line is that of a, not of y."),
            lambda a, y: split_along(y, a),
            _with_rest(lambda a, y: (a @ y) / (y @ y) * y),
            _with_rest(lambda a, y: (a @ y) / (y @ y) * a),
            _with_rest(lambda a, y: (a @ y) / (a @ a) * y),
        ),
        Mistake(
            "elementwise",
            N_("You multiplied entry by entry, with *. A dot product also adds up: it is a @ y."),
            _with_rest(lambda a, y: (a * y) / (a * a) * a),
            _with_rest(lambda a, y: (a * y) / (a @ a) * a),
            _with_rest(lambda a, y: (a @ y) / (a * a) * a),
        ),
        Mistake(
            "only the multiple",
            N_("You found the number c, which says how many copies of a. The shadow is a vector."),
            _with_rest(lambda a, y: (a @ y) / (a @ a)),
            lambda a, y: ((a @ y) / (a @ a), split_along(a, y)[1]),
        ),
        Mistake(
            "across reversed",
            N_("Your across points from y down to the line. The two parts must add up to y."),
            lambda a, y: (split_along(a, y)[0], -split_along(a, y)[1]),
        ),
        Mistake(
            "parts swapped",
            N_("Both parts are right, but in the wrong order. Return along first."),
            lambda a, y: split_along(a, y)[::-1],
        ),
    ],
    view=View(
        N_("From the origin to y: first along a, then across it"),
        (N_("length of a"), 2.5, 0.5, 4, 0.1),
        N_("first entry"),
        N_("second entry"),
        {"xlim": (-2, 8), "ylim": (-0.7, 3), "equal": True},
        _route,
        _a_and_y,
    ),
)


def leverages(X: np.ndarray) -> np.ndarray:
    """X (n, p) -> (n,)"""
    H = X @ np.linalg.solve(X.T @ X, X.T)
    return np.diag(H)


def _designs(rng: np.random.Generator) -> Cases:
    yield (np.array([[1.0], [2.0]]),)
    yield (with_ones([0, 1, 2]),)
    yield (with_ones([1, 3]),)  # a line hits both points
    yield (with_ones([0, 1, 2, 3, 20]),)
    for shape in [(6, 3), (30, 4)]:
        yield (rng.normal(size=shape).round(1),)


def _sandwich(middle: Function) -> Function:
    """The diagonal of X·M·Xᵀ, where M is what a student makes of XᵀX."""
    return lambda X: np.diag(X @ middle(X.T @ X) @ X.T)


LEVERAGES = Exercise(
    leverages,
    _designs,
    hints=(
        N_("Write ŷ = Hy for one entry. Which entry of H multiplies yᵢ in ŷᵢ?"),
        N_("Build H as in section 2.5; it has shape (n, n). np.diag takes out a diagonal."),
    ),
    mistakes=[
        Mistake(
            "orthonormal assumed",
            N_(
                "You used XXᵀ, which is the hat matrix only for orthonormal columns. What corrects "
                "for the columns' lengths, and for the angles between them?"
            ),
            lambda X: np.diag(X @ X.T),
            lambda X: X @ X.T,
        ),
        Mistake(
            "perpendicular assumed",
            N_(
                "You allowed for the columns' lengths, but not for the angles between them. "
                "Shadows on single columns add up to the projection only at right angles."
            ),
            _sandwich(lambda gram: np.diag(1 / np.diag(gram))),
        ),
        Mistake(
            "not inverted",
            N_("The middle factor XᵀX is not inverted. It should undo the columns' lengths."),
            _sandwich(lambda gram: gram),
        ),
        Mistake(
            "reciprocals",
            N_(
                "1 / A and A ** -1 turn each entry upside down, which does not invert a matrix. "
                "Look in np.linalg."
            ),
            _sandwich(lambda gram: 1 / gram),
        ),
        Mistake(
            "whole matrix",
            N_("This is the whole hat matrix, and it is right. Which n entries are the leverages?"),
            lambda X: X @ np.linalg.pinv(X),
        ),
        Mistake(
            "row sums",
            N_(
                "You summed the rows of H. That says how far ŷᵢ rises when every target rises by "
                "one. Leverage moves yᵢ alone."
            ),
            lambda X: np.sum(X @ np.linalg.pinv(X), axis=1),
        ),
        Mistake(
            "ones added",
            N_("You added a column of ones, as the library does. Here X is to be used as it is."),
            lambda X: np.diag(with_ones(X) @ np.linalg.pinv(with_ones(X), rtol=1e-10)),
        ),
    ],
)


def smallest_refit(X: np.ndarray, y: np.ndarray, w_old: np.ndarray) -> np.ndarray:
    """X (n, p), y (n,), w_old (p,) -> (p,)"""
    # The change has to fit what w_old leaves over, and lstsq finds the shortest one that does.
    change = np.linalg.lstsq(X, y - X @ w_old)[0]
    return w_old + change


def _refits(rng: np.random.Generator) -> Cases:
    yield np.ones((2, 2)), np.array([1.0, 3.0]), np.zeros(2)
    yield np.ones((2, 2)), np.array([4.0, 6.0]), np.array([3.0, 0.0])
    # Eliminating in these XᵀX rounds nothing, so an inverse fails outright on every computer.
    for X in [
        np.array([[1.0, 0.0, 1.0], [0.0, 1.0, 1.0]]),  # more columns than rows
        np.array([[1.0, 2.0]] * 4),  # one column is twice the other
        np.array([[1.0, 0.0], [2.0, 0.0], [3.0, 0.0]]),
        with_ones(np.repeat(np.eye(2), 8, axis=0)),  # two groups' columns add up to the ones
        rng.normal(size=(12, 3)).round(1),  # independent columns
    ]:
        yield X, rng.normal(scale=3, size=len(X)).round(1), rng.normal(size=X.shape[1]).round(1)


def _without_repeats(X: Array, y: Array) -> Array:
    """Least-squares weights that give zero to each column that is a mix of those before it."""
    ranks = [np.linalg.matrix_rank(X[:, : j + 1]) for j in range(X.shape[1])]
    kept, w = np.diff(ranks, prepend=0) > 0, np.zeros(X.shape[1])
    w[kept] = np.linalg.lstsq(X[:, kept], y)[0]
    return w


SMALLEST_REFIT = Exercise(
    smallest_refit,
    _refits,
    hints=(
        N_("Write w = w_old + d, and put that into y − Xw. What must Xd come close to?"),
        N_("d is the shortest least-squares solution for a new target: np.linalg.lstsq(X, …)[0]."),
    ),
    mistakes=[
        Mistake(
            "explicit inverse",
            N_(
                "You asked for an inverse, with inv or solve, and dependent columns allow none. "
                "The solutions are still there. Section 2.6 has a function that finds the shortest."
            ),
            lambda X, y, w_old: np.linalg.solve(X.T @ X, X.T @ y),
            lambda X, y, w_old: w_old + np.linalg.solve(X, y - X @ w_old),
            lambda X, y, w_old: w_old + X.T @ np.linalg.solve(X @ X.T, y - X @ w_old),
        ),
        Mistake(
            "old weights ignored",
            N_(
                "These are the best weights closest to zero, and you need those closest to w_old. "
                "Make the change, w − w_old, your unknown."
            ),
            lambda X, y, w_old: np.linalg.lstsq(X, y)[0],
        ),
        Mistake(
            "only the change",
            N_("This is the right change in the weights. Return the new weights themselves."),
            lambda X, y, w_old: smallest_refit(X, y, w_old) - w_old,
        ),
        Mistake(
            "fitted twice",
            N_("Your change fits all of y, but w_old already predicts something. What is left?"),
            lambda X, y, w_old: w_old + np.linalg.lstsq(X, y)[0],
        ),
        Mistake(
            "flipped sign",
            N_("Your change points the wrong way, and adds to the miss. A residual is y − Xw."),
            lambda X, y, w_old: 2 * w_old - smallest_refit(X, y, w_old),
        ),
        Mistake(
            "not minimum-norm",
            N_(
                "Your weights do give the least RSS, but so do others that are closer to w_old. "
                "The shortest change is shared among repeated columns, and drops none of them."
            ),
            lambda X, y, w_old: w_old + _without_repeats(X, y - X @ w_old),
            symptom=lambda w, X, y, w_old: (
                w.shape == w_old.shape and np.allclose(X.T @ (y - X @ w), 0, atol=1e-6)
            ),
        ),
    ],
)

EXERCISES = [SPLIT_ALONG, LEVERAGES, SMALLEST_REFIT]
