"""Ridge for columns of very unequal size, where an SVD would drown the small ones in rounding."""

import numpy as np

from course_lib.checks import Array
from course_lib.linear import Reduced


def ridge_weights(problem: Reduced, lams: Array) -> Array:
    """The weights (k, m) for lams (k,), as Tᵀ(TTᵀ + λI)⁻¹z.

    Forming TTᵀ is safe here: pivoting has moved the ill-conditioning into the sizes of T's rows,
    and those are divided out first. T is found once; each λ then costs one small solve.
    """
    T, z = _staircase(problem)
    sizes = np.abs(T).max(axis=1, initial=0)
    coef = []
    for root in np.sqrt(lams):
        scale = np.hypot(sizes, root)
        B = T / scale[:, None]
        coef.append(B.T @ np.linalg.solve(B @ B.T + np.diag((root / scale) ** 2), z / scale))
    return np.array(coef)


def _staircase(problem: Reduced) -> tuple[Array, Array]:
    """The same problem as T (rank, m) and z (rank,), by Gram–Schmidt, longest column first."""
    rest, rows = np.column_stack([problem.R, problem.z]), []
    for _step in range(len(rest)):
        left = np.hypot.reduce(rest[:, :-1], axis=0, initial=0)
        # What rounding leaves of a large column must not outweigh a small, real one.
        spent = left <= problem.noise * problem.lengths
        if spent.all():
            break
        rest[:, :-1][:, spent], left[spent] = 0, 0
        direction = rest[:, np.argmax(left)] / left.max()
        rows.append(direction @ rest)
        rest -= np.outer(direction, rows[-1])
    table = np.reshape(rows, (-1, rest.shape[1]))
    return table[:, :-1], table[:, -1]
