"""Chapter 11: the margin, the objective and its subgradient."""

import numpy as np

from course_lib.checks import Array
from course_lib.datasets import corridor, two_classes
from course_lib.exercises.exercise import Cases, Exercise, Function, Mistake, View
from course_lib.i18n import N_
from course_lib.live import Pen, theme

POINTS, LABELS = corridor.twelve()
THREE = two_classes.li_hang()


def geometric_margins(X: np.ndarray, y: np.ndarray, W: np.ndarray, b: np.ndarray) -> np.ndarray:
    """X (n, m), y (n,), W (k, m), b (k,) -> (k,)"""
    signed = y[:, None] * (X @ W.T + b)  # a row for each point, a column for each line
    return signed.min(axis=0) / np.linalg.norm(W, axis=1)


def _lines(rng: np.random.Generator) -> Cases:
    yield *THREE, np.array([[3.0, 4], [0, 2]]), np.array([-12.0, -7])
    yield POINTS, LABELS, np.array([[0.8, 0.6]]) / 1.5, np.array([-1 / 3])  # the SVM's own
    yield *THREE, np.array([[1.0, 1], [2, 2], [1, 1], [-1, -1]]), np.array([-3.0, -6, -2, 3])
    for n, m, k in [(4, 4, 4), (20, 3, 5)]:
        X, W, b = (rng.normal(size=shape).round(1) for shape in [(n, m), (k, m), (k,)])
        yield X, np.resize([1, -1], n), W, b


def _margins(
    nearest: Function = lambda y, s: (y * s).min(),
    length: Function = lambda w, b, W: np.linalg.norm(w),
) -> Function:
    """The solution with another choice among a line's scores s, or another divisor."""
    return lambda X, y, W, b: np.array(
        [nearest(y, X @ w + c) / length(w, c, W) for w, c in zip(W, b, strict=True)]
    )


def _turning(margins: Function, offset: float) -> tuple[Array, Array]:
    degrees = np.arange(-90, 181)
    W = np.column_stack([np.cos(np.radians(degrees)), np.sin(np.radians(degrees))]) / 2
    return degrees, margins(POINTS, LABELS, W, np.full(len(W), -offset / 2)).reshape(len(W))


GEOMETRIC_MARGINS = Exercise(
    geometric_margins,
    _lines,
    hints=(
        N_("For one line: the smallest signed score, over the length of w. A loop will do."),
        N_("X @ W.T + b has shape (n, k). Multiply by y[:, None], and mind which axis goes."),
    ),
    mistakes=[
        Mistake(
            "norm omitted",
            N_(
                "This is the smallest signed score, which doubles when w and b do, though the "
                "line stays still. Turn it into a distance, as in section 11.1."
            ),
            _margins(length=lambda w, b, W: 1),
            _margins(lambda y, s: np.abs(s).min(), lambda w, b, W: 1),
        ),
        Mistake(
            "absolute value",
            N_(
                "The absolute value hides mistakes: a point far on the wrong side looks safe. "
                "Let the label give each distance its sign, and keep that sign."
            ),
            _margins(lambda y, s: np.abs(s).min()),
            _margins(lambda y, s: abs((y * s).min())),
        ),
        Mistake(
            "labels omitted",
            N_("The labels are missing, so a negative point on its own side counts as wrong."),
            _margins(lambda y, s: s.min()),
        ),
        Mistake(
            "one norm",
            N_("You took one norm of the whole of W. Each line needs the length of its own row."),
            _margins(length=lambda w, b, W: np.linalg.norm(W)),
        ),
        Mistake(
            "intercept in the norm",
            N_("You counted b in the length. That gives Novikoff's γ, not the geometric margin."),
            _margins(length=lambda w, b, W: np.sqrt(w @ w + b**2)),
        ),
        Mistake(
            "squared norm",
            N_("You divided by ‖w‖². A length needs the square root."),
            _margins(length=lambda w, b, W: w @ w),
        ),
        Mistake(
            "width",
            N_("This is twice the margin. The margin runs from the line to its nearest point."),
            _margins(lambda y, s: 2 * (y * s).min()),
        ),
    ],
    view=View(
        N_("The margin on the twelve points, as a line is turned about the origin"),
        (N_("the line's distance from the origin"), 0.5, 0.0, 2.5, 0.1),
        N_("direction of w (degrees)"),
        N_("geometric margin"),
        {"xlim": (-90, 180), "ylim": (-7, 2.5), "xticks": range(-90, 181, 45)},
        _turning,
        # Only the lines above this level separate the points.
        lambda pen, _offset: pen.boundary((0, 1), 0, color=theme.GUIDE, width=1),
    ),
)


def svm_objective(X: np.ndarray, y: np.ndarray, w: np.ndarray, b: float, C: np.ndarray) -> float:
    """X (n, m), y (n,), w (m,), a number, C (n,) -> a number"""
    slack = np.maximum(0, 1 - y * (X @ w + b))
    return w @ w / 2 + C @ slack


def _problems(rng: np.random.Generator) -> Cases:
    """No point is at a kink, where more than one subgradient would be right."""
    yield *THREE, np.array([1.0, -2]), 2.5, np.array([1.0, 2, 4])  # wrong, close and wrong
    yield *THREE, np.zeros(2), 0.0, np.array([1.0, 1, 10])
    yield *THREE, np.array([2.0, 2]), -8.0, np.ones(3)  # all clear
    for n, m in [(5, 1), (4, 4), (30, 3)]:
        X, w = rng.normal(size=(n, m)).round(1), rng.normal(size=m).round(1)
        yield X, np.resize([1, -1], n), w, 0.125, rng.uniform(0.5, 5, n).round(1)


def _objective(
    penalty: Function = lambda w, b: w @ w / 2,
    slack: Function = lambda y, s: np.maximum(0, 1 - y * s),
    bill: Function = np.dot,
) -> Function:
    """The solution with some of its parts replaced."""
    return lambda X, y, w, b, C: penalty(w, b) + bill(C, slack(y, X @ w + b))


SVM_OBJECTIVE = Exercise(
    svm_objective,
    _problems,
    hints=(
        N_("Start from the signed scores. How far does each fall short of 1, if at all?"),
        N_("np.maximum(0, …) works entry by entry. Weigh each slack by its own price, then sum."),
    ),
    mistakes=[
        Mistake(
            "1 missing",
            N_(
                "Without its 1 the hinge is the perceptron's loss, and w = 0, b = 0 costs nothing. "
                "A point must pay until its signed score reaches the corridor's edge."
            ),
            _objective(slack=lambda y, s: np.maximum(0, -y * s)),
        ),
        Mistake(
            "penalty missing",
            N_(
                "This is only the bill for slack. With no penalty on w, nothing asks for a wide "
                "corridor: any separating line can scale its way to zero."
            ),
            _objective(penalty=lambda w, b: 0),
        ),
        Mistake(
            "wrong penalty",
            N_("The bill for slack is right. The penalty is half of the squared length of w."),
            _objective(penalty=lambda w, b: w @ w),
            _objective(penalty=lambda w, b: np.linalg.norm(w) / 2),
            _objective(penalty=lambda w, b: np.linalg.norm(w)),
        ),
        Mistake(
            "intercept penalised",
            N_("You penalised b too. It shifts the corridor without narrowing it, so it is free."),
            _objective(penalty=lambda w, b: (w @ w + b**2) / 2),
        ),
        Mistake(
            "negative slack",
            N_("Points that are clear of the corridor earn a refund. Slack is never below 0."),
            _objective(slack=lambda y, s: 1 - y * s),
        ),
        Mistake(
            "labels omitted",
            N_("The labels are missing. The hinge takes the signed score, not the score."),
            _objective(slack=lambda y, s: np.maximum(0, 1 - s)),
        ),
        Mistake(
            "mean",
            N_("You averaged over the points. J adds up what each of them pays."),
            _objective(bill=lambda C, slack: np.mean(C * slack)),
        ),
        Mistake(
            "one price",
            N_("Each point has its own price here. Multiply by C before you sum, not after."),
            _objective(bill=lambda C, slack: C * slack.sum()),
            _objective(bill=lambda C, slack: np.sum(C * slack.sum())),
        ),
    ],
)


def svm_subgradient(
    X: np.ndarray, y: np.ndarray, w: np.ndarray, b: float, C: np.ndarray
) -> tuple[np.ndarray, float]:
    """X (n, m), y (n,), w (m,), a number, C (n,) -> (m,), a number"""
    alpha = C * (y * (X @ w + b) < 1)  # each point's price times its pull
    return w - (alpha * y) @ X, -alpha @ y


def _subgradient(
    alpha: Function = lambda C, signed: C * (signed < 1), on_w: float = 1, on_b: float = 0
) -> Function:
    """The solution with other pulls, or other multiples of w and b from the penalty."""

    def way(X: Array, y: Array, w: Array, b: float, C: Array) -> tuple[Array, float]:
        pulls = y * alpha(C, y * (X @ w + b))
        return on_w * w - pulls @ X, on_b * b - pulls.sum()

    return way


def _mispredicted_only(X: Array, y: Array, w: Array, b: float, C: Array) -> tuple[Array, float]:
    return svm_subgradient(X, y, w, b, C * ((X @ w + b >= 0) != (y > 0)))


def _corridor(subgradient: Function, price: float) -> tuple[Array, Array]:
    w, b, C = np.zeros(2), 0.0, np.where(LABELS > 0, price, 0.1)
    for t in range(1, 201):
        g_w, g_b = subgradient(POINTS, LABELS, w, b, C)
        w, b = w - g_w.reshape(2) / t, b - 10 * g_b.item() / t  # b has no penalty to hurry it
    feet = np.outer(np.array([-1, 0, 1]) - b, w) / (w @ w)
    along = 30 * np.array([-w[1], w[0]]) / np.linalg.norm(w)
    ends = np.linspace(feet - along, feet + along, 31)
    return ends[..., 0].T, ends[..., 1].T


def _twelve(pen: Pen, _price: float) -> None:
    pen.classes(POINTS, LABELS > 0, size=12)


SVM_SUBGRADIENT = Exercise(
    svm_subgradient,
    _problems,
    hints=(
        N_("Which points are on the sloping part of their hinge? The others add nothing."),
        N_("Each of those adds −Cᵢyᵢxᵢ for w, and −Cᵢyᵢ for b. The penalty adds to only one."),
    ),
    mistakes=[
        Mistake(
            "only mistakes",
            N_(
                "Only your misclassified points pull, as in the perceptron. Then nothing keeps "
                "the corridor empty, and w shrinks away. Where does the hinge go flat?"
            ),
            _subgradient(lambda C, signed: C * (signed <= 0)),
            _subgradient(lambda C, signed: C * (signed < 0)),
            _mispredicted_only,
        ),
        Mistake(
            "every point",
            N_("Every point pulls, even those clear of the corridor. There the hinge is flat."),
            _subgradient(lambda C, signed: C),
        ),
        Mistake(
            "penalty missing",
            N_("The hinges are right, but ½‖w‖² has a gradient too. It widens the corridor."),
            _subgradient(on_w=0),
        ),
        Mistake(
            "intercept penalised",
            N_("You added b to its own derivative. The penalty does not contain b."),
            _subgradient(on_b=1),
        ),
        Mistake(
            "flipped sign",
            N_("A sign is flipped. A hinge falls as its signed score rises: its slope is −1."),
            _subgradient(lambda C, signed: -C * (signed < 1)),
            _subgradient(lambda C, signed: -C * (signed < 1), on_w=-1),
        ),
        Mistake(
            "prices missing",
            N_("The prices are missing. Each hinge is multiplied by Cᵢ, and so is its slope."),
            _subgradient(lambda C, signed: signed < 1),
        ),
        Mistake(
            "times the slack",
            N_("You multiplied each pull by the slack. The hinge's slope is the same all along."),
            _subgradient(lambda C, signed: C * np.maximum(0, 1 - signed)),
        ),
    ],
    view=View(
        N_("The line and its edges after 200 steps, steered by your subgradient"),
        (N_("a triangle's price (a square's is 0.1)"), 0.04, 0.02, 0.15, 0.01),
        N_("first feature"),
        N_("second feature"),
        {"xlim": (-12, 12), "ylim": (-4, 4), "equal": True},
        _corridor,
        _twelve,
    ),
)

EXERCISES = [GEOMETRIC_MARGINS, SVM_OBJECTIVE, SVM_SUBGRADIENT]
