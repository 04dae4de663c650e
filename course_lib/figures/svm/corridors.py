"""What the figures share: a corridor on chapter 10's plane, and the points that hold it."""

from matplotlib.artist import Artist
from matplotlib.figure import Figure

from course_lib import live, svm
from course_lib.checks import Array
from course_lib.figures.perceptron import plane
from course_lib.i18n import _
from course_lib.live import Pen, theme

ACROSS, UP = (-4.6, 6.3, 0.1), (-3.5, 3.5, 0.1)  # where a point can be dragged, and in what steps


def panel(figure: Figure) -> Pen:
    """The plane of the twelve points, on the left of the figure."""
    pen = plane.panel(figure, (0, 0.57), xlim=(-5.2, 6.9), ylim=(-4, 4), yticks=range(-4, 5, 2))
    pen.axes.set_facecolor(theme.PAPER)
    return pen


def class_keys() -> list[Artist]:
    """The legend's keys for the two classes."""
    return plane.keys()[:2]


def support_key() -> Artist:
    """The legend's key for the rings that `points` draws."""
    return live.point_key(_("support vector"), theme.FIT, hollow=True)


def sides(pen: Pen, fit: svm.Fit) -> None:
    """The two sides in their classes' tints, and the white corridor between them."""
    w, b = fit.coef, fit.intercept
    pen.half_plane(w, b - 1, color=plane.POSITIVE_SIDE, alpha=1)
    pen.half_plane(-w, -b - 1, color=plane.NEGATIVE_SIDE, alpha=1)
    pen.boundaries(w, [b - 1, b + 1], color=theme.FIT, width=1.5, dashed=True)


def points(pen: Pen, X: Array, y: Array, fit: svm.Fit) -> None:
    """The fit's line, and above it the points, with a ring round each support vector."""
    pen.boundary(fit.coef, fit.intercept, color=theme.FIT, width=3.5)
    pen.classes(X, y > 0, size=12)
    pen.points(*X[fit.support].T, color=theme.FIT, size=25, hollow=True)
