"""Chapter 1: the model, the loss and the gradient."""

import numpy as np

from course_lib.checks import Array
from course_lib.datasets import practice
from course_lib.exercises.exercise import Cases, Exercise, Function, Mistake, View
from course_lib.i18n import N_
from course_lib.linear import with_ones

HOURS, SCORE = practice.scores()
# The lesson's own n, which a function that forgets to count its rows picks up without an error.
LESSON_N = len(HOURS)
LESSON_N_WORDS = N_(
    "This is right only for eight rows. Did you use the lesson's n or x? Those belong to our "
    "eight students. Work from the arguments alone, and count their rows with len."
)


def design_matrix(features: np.ndarray) -> np.ndarray:
    """features (n, m) -> (n, m + 1)"""
    return np.column_stack([np.ones(len(features)), features])


def _features(rng: np.random.Generator) -> Cases:
    yield (np.array([[2.0], [5.0], [7.0]]),)
    yield (HOURS[:, None],)
    for shape in [(2, 2), (1, 4), (4, 3), (30, 5)]:
        yield (rng.normal(size=shape).round(1),)


DESIGN_MATRIX = Exercise(
    design_matrix,
    _features,
    hints=(
        N_("You need one 1 for each row. len(features) is the number of rows."),
        N_("np.column_stack takes a list of vectors and tables, and sets them side by side."),
    ),
    mistakes=[
        Mistake(
            "ones missing",
            N_("The column of ones is missing, so the line could only pass through the origin."),
            lambda features: features,
        ),
        Mistake(
            "transposed",
            N_("Your matrix is transposed. Each example should be a row, and the ones a column."),
            lambda features: design_matrix(features).T,
        ),
        Mistake(
            "the lesson's n",
            LESSON_N_WORDS,
            lambda features: np.column_stack([np.ones(LESSON_N), features]),
            lambda features: with_ones(HOURS),
        ),
        Mistake(
            "ones misshapen",
            N_("The ones have the wrong shape. You need a single column, with a 1 for each row."),
            lambda features: np.hstack([np.ones_like(features), features]),
            lambda features: np.vstack([np.ones(features.shape[1]), features]),
            lambda features: np.column_stack([np.ones(features.shape[1]), features]),
            lambda features: np.column_stack([np.ones(features.size), features]),
        ),
        Mistake(
            "zeros",
            N_("Your first column holds zeros, so w₀ would add nothing. It should hold ones."),
            lambda features: np.column_stack([np.zeros(len(features)), features]),
        ),
        Mistake(
            "ones last",
            N_("The ones are in the last column. Put them first, so that w₀ is the intercept."),
            lambda features: np.roll(design_matrix(features), -1, axis=1),
        ),
    ],
)


def mse(y: np.ndarray, y_hat: np.ndarray) -> float:
    """y (n,), y_hat (n,) -> a number"""
    return np.mean((y - y_hat) ** 2)


def _predictions(rng: np.random.Generator) -> Cases:
    yield np.array([1.0, 4.0]), np.array([2.0, 1.0])
    yield np.array([1.0, 2.0, 3.0]), np.array([1.0, 2.0, 3.0])
    for n in (3, 5, LESSON_N, 40):
        yield tuple(rng.normal(scale=3, size=(2, n)).round(1))


MSE = Exercise(
    mse,
    _predictions,
    hints=(
        N_("Take it in three steps: the residuals, their squares, and then the mean."),
        N_("y - y_hat should have shape (n,). Square with ** 2, and finish with np.mean."),
    ),
    mistakes=[
        Mistake(
            "broadcast",
            N_(
                "You subtracted a vector from a column. (n, 1) minus (n,) broadcasts to (n, n), "
                "so every target was compared with every prediction. Keep both as they come."
            ),
            lambda y, y_hat: np.mean((y[:, None] - y_hat) ** 2),
            lambda y, y_hat: np.sum((y[:, None] - y_hat) ** 2) / len(y),
            lambda y, y_hat: np.sum((y[:, None] - y_hat) ** 2),
        ),
        Mistake(
            "sum",
            N_("This is the sum of the squares, the RSS. Their mean is that divided by n."),
            lambda y, y_hat: np.sum((y - y_hat) ** 2),
        ),
        Mistake(
            "the lesson's n", LESSON_N_WORDS, lambda y, y_hat: np.sum((y - y_hat) ** 2) / LESSON_N
        ),
        Mistake(
            "variance",
            N_("This is a variance. The MSE takes no mean off the residuals, and divides by n."),
            lambda y, y_hat: np.var(y - y_hat),
            lambda y, y_hat: np.sum((y - y_hat) ** 2) / (len(y) - 1),
        ),
        Mistake(
            "half",
            N_("You divided by 2n. That gives the loss L; the MSE is RSS/n, with no half."),
            lambda y, y_hat: mse(y, y_hat) / 2,
        ),
        Mistake(
            "root",
            N_("You took the square root. That is the typical miss; the MSE is its square."),
            lambda y, y_hat: np.sqrt(mse(y, y_hat)),
        ),
        Mistake(
            "squared last",
            N_("You added up before squaring, so misses above and below cancelled. Square first."),
            lambda y, y_hat: np.mean(y - y_hat) ** 2,
            lambda y, y_hat: np.sum(y - y_hat) ** 2 / len(y),
        ),
        Mistake(
            "squared too soon",
            N_("You squared before subtracting. Put brackets round the residual, and square that."),
            lambda y, y_hat: np.mean(y - y_hat**2),
            lambda y, y_hat: np.mean(y**2 - y_hat**2),
        ),
        Mistake(
            "not squared",
            N_("The residuals are not squared. In Python, a square is ** 2."),
            lambda y, y_hat: np.mean(np.abs(y - y_hat)),
            lambda y, y_hat: np.mean(y - y_hat),
            lambda y, y_hat: np.mean(y_hat - y),
            lambda y, y_hat: np.mean((y - y_hat) * 2),
        ),
    ],
)


def loss_gradient(X: np.ndarray, y: np.ndarray, w: np.ndarray) -> np.ndarray:
    """X (n, p), y (n,), w (p,) -> (p,)"""
    return X.T @ (X @ w - y) / len(y)


def _problems(rng: np.random.Generator) -> Cases:
    yield with_ones([0, 1, 2]), np.array([2.0, 2.0, 5.0]), np.array([1.0, 0.0])
    yield with_ones(HOURS), SCORE, np.array([2.0, 0.6])  # the minimum
    for n, m in [(3, 2), (5, 1), (LESSON_N, 2), (25, 4)]:
        X, y, w = (rng.normal(size=shape).round(1) for shape in [(n, m), (n,), (m + 1,)])
        yield with_ones(X), y, w


def _descent(gradient: Function, eta: float) -> tuple[Array, Array]:
    X, path = with_ones(HOURS - HOURS.mean()), [np.array([1.0, -0.6])]
    for _step in range(30):
        path.append(path[-1] - eta * gradient(X, SCORE, path[-1]).reshape(2))
    intercepts, slopes = np.transpose(path)
    return intercepts, slopes


LOSS_GRADIENT = Exercise(
    loss_gradient,
    _problems,
    hints=(
        N_("Weight j's derivative is the mean over the rows of xᵢⱼ × (prediction − target)."),
        N_("X @ w - y has shape (n,), and X.T has shape (p, n). One more @ sums over the rows."),
    ),
    mistakes=[
        Mistake(
            "flipped sign",
            N_(
                "The sign is flipped, so descent would climb. The residual y − Xw has a minus "
                "before w, and the chain rule brings it out: use Xw − y."
            ),
            lambda X, y, w: -loss_gradient(X, y, w),
            lambda X, y, w: -2 * loss_gradient(X, y, w),
            lambda X, y, w: -len(y) * loss_gradient(X, y, w),
        ),
        Mistake(
            "stray 2",
            N_("There is a stray factor of 2. The 2 from the square cancels the one in RSS/(2n)."),
            lambda X, y, w: 2 * loss_gradient(X, y, w),
            lambda X, y, w: loss_gradient(X, y, w) / 2,
            lambda X, y, w: 2 * len(y) * loss_gradient(X, y, w),
        ),
        Mistake(
            "elementwise",
            N_("You multiplied entry by entry, with *. The matrix product, which also sums, is @."),
            lambda X, y, w: X.T * (X @ w - y) / len(y),
            lambda X, y, w: X.T * (X @ w - y),
            lambda X, y, w: X * (X @ w - y) / len(y),
            lambda X, y, w: X * (X @ w - y)[:, None] / len(y),
            lambda X, y, w: X.T @ (X * w - y) / len(y),
            lambda X, y, w: X.T * (X * w - y) / len(y),
        ),
        Mistake(
            "sum",
            N_("You did not divide by n, the number of rows, so this is the gradient of RSS/2."),
            lambda X, y, w: len(y) * loss_gradient(X, y, w),
        ),
        Mistake("the lesson's n", LESSON_N_WORDS, lambda X, y, w: X.T @ (X @ w - y) / LESSON_N),
        Mistake(
            "wrong count",
            N_("You divided by the wrong count. n is the number of rows, len(y)."),
            lambda X, y, w: X.T @ (X @ w - y) / len(w),
            lambda X, y, w: X.T @ (X @ w - y) / X.size,
        ),
        Mistake(
            "transpose missing",
            N_("The sum should run down each column of X, so the residuals need X.T before them."),
            lambda X, y, w: X @ (X @ w - y) / len(y),
            lambda X, y, w: (X @ w - y) / len(y),
        ),
        Mistake(
            "minimum returned",
            N_("These are the best weights, where the gradient is zero. Return the gradient at w."),
            lambda X, y, w: np.linalg.solve(X.T @ X, X.T @ y),
        ),
    ],
    view=View(
        N_("Thirty steps of descent on the centred hours, steered by your gradient"),
        (N_("step size η"), 0.2, 0.01, 0.26, 0.01),
        N_("intercept w₀ (marks)"),
        N_("slope w₁ (marks per hour)"),
        {"xlim": (-1, 7), "ylim": (-1.5, 2.5)},
        _descent,
        lambda pen, _eta: pen.points(1, -0.6, size=16),
    ),
)

EXERCISES = [DESIGN_MATRIX, MSE, LOSS_GRADIENT]
