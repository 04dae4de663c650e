"""Newton's method on the summed log-loss Σ log(1 + exp(−A·v)).

A row of A is y·(1, x), for a label y of ±1. So v is (b, w), and A·v holds the signed scores.
"""

from collections.abc import Callable, Iterator

import numpy as np

from course_lib.checks import Array
from course_lib.i18n import _

MAX_STEPS = 1000
_BLOCK = 2000  # so many rows, or twice as many, fit the processor's cache
_SETTLED = 1e-6  # Newton's method squares its error, so after a step this small none is left


class NoOptimum(ValueError):
    """The loss falls for ever as the weights grow."""


def losses(signed: Array) -> Array:
    """log(1 + exp(−signed)), written so that no exponential overflows."""
    return np.log1p(np.exp(-np.abs(signed))) - np.minimum(signed, 0)


def slopes(signed: Array) -> tuple[Array, Array]:
    """σ(−signed), by which each loss falls as its score rises, and each loss's curvature."""
    small = np.exp(-np.abs(signed))
    large = 1 / (1 + small)
    small *= large
    return np.where(signed > 0, small, large), small * large


def steps(A: Array, P: Array, v: Array) -> Iterator[tuple[Array, Array]]:
    """Each next v on the way down the loss + ½vᵀPv, and the full step's change to the scores."""

    def penalty(v: Array) -> float:
        return float(v @ P @ v / 2)

    while True:
        pull, curvature = slopes(signed := A @ v)
        gradient = P @ v - pull @ A
        step = -_solve(P + _hessian(A, curvature), gradient)
        change = A @ step
        v = v + _share(penalty, v, step, gradient, signed, change) * step
        yield v, change


def minimise(A: Array, P: Array, start: Array) -> Array:
    """The v of least loss + ½vᵀPv. Without a penalty there may be none: that raises `NoOptimum`."""
    for _count, (v, change) in zip(range(MAX_STEPS), steps(A, P, start), strict=False):
        if np.abs(change).max() < _SETTLED:
            return v
        # Separable: v puts every row on its side, or the step helps some rows and harms none.
        if not P.any() and ((A @ v).min() > 0 or change.min() >= -1e-10 * change.max()):
            raise NoOptimum(
                _(
                    "No finite optimum exists: X and y are linearly separable (but for any rows on "
                    "the boundary), so larger weights always lower the loss. Use lam above 0."
                )
            )
    raise _unsettled()


def minimise_l1(A: Array, lams: Array, v: Array) -> Array:
    """The v of least loss + Σ lams·|v|, from a start v. Entries that do not pay are exactly 0.

    While no entry changes its sign the penalty is linear, so Newton's method works on those that
    are not zero. An entry that reaches zero leaves them; one that is pulled hard enough joins.
    """

    def penalty(v: Array) -> float:
        return float(lams @ np.abs(v))

    settled = False
    for _step in range(MAX_STEPS * len(v)):
        pull, curvature = slopes(signed := A @ v)
        force, signs = pull @ A, np.sign(v)
        if settled:
            excess = np.where(v == 0, np.abs(force) - lams * (1 + 1e-8), 0) * (lams > 0)
            if excess.max() <= 0:
                return v
            signs[excess.argmax()] = np.sign(force[excess.argmax()])
        free, gradient, step = (signs != 0) | (lams == 0), lams * signs - force, np.zeros(len(v))
        step[free] = -_solve(_hessian(A[:, free], curvature), gradient[free])
        room = np.divide(-v, step, out=np.full(len(v), np.inf), where=lams * v * step < 0)
        reach = min(1, room.min())
        change = A @ (reach * step)
        share = reach * _share(penalty, v, reach * step, gradient, signed, change)
        v = np.where(room <= share, 0, v + share * step)
        settled = share == 1 and np.abs(change).max() < _SETTLED
    raise _unsettled()


def _hessian(A: Array, curvature: Array) -> Array:
    """Aᵀ·diag(curvature)·A. numpy halves the work of a matrix times its own transpose."""
    if (half := len(A) // 2) > _BLOCK:
        return _hessian(A[:half], curvature[:half]) + _hessian(A[half:], curvature[half:])
    root = A.T * np.sqrt(curvature)
    return root @ root.T


def _solve(hessian: Array, gradient: Array) -> Array:
    """hessian⁻¹·gradient. A hair more on the diagonal keeps it solvable, and moves no minimum."""
    hessian.flat[:: len(hessian) + 1] = hessian.diagonal() * (1 + 1e-14) + 1e-300
    return np.linalg.solve(hessian, gradient)


def _share(
    penalty: Callable[[Array], float],
    v: Array,
    step: Array,
    gradient: Array,
    signed: Array,
    change: Array,
) -> float:
    """How much of a step to take: halve it until the objective falls as the gradient promised."""

    def objective(share: float) -> float:
        return losses(signed + share * change).sum() + penalty(v + share * step)

    # While no score moves by 1, the curvature changes too little for the step to overshoot.
    share, largest = 1.0, np.abs(change).max()
    now = objective(0) if largest > 1 else 0
    while share * largest > 1 and objective(share) > now + share * (gradient @ step) / 10:
        share /= 2
    return share


def _unsettled() -> ValueError:
    return ValueError(_("The fit did not converge. Use a larger lam, or standardise X."))
