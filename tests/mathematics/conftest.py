import numpy as np
import pytest
from scipy.optimize import linprog


@pytest.fixture(scope="session")
def separation():
    """By linear programming: "complete", "partial" (some rows on the boundary) or None."""

    def separation(X, y):
        A = np.where(y, 1, -1)[:, None] * np.column_stack([np.ones(len(X)), X])
        free = {"bounds": (None, None), "A_ub": -A}
        if linprog(np.zeros(A.shape[1]), b_ub=-np.ones(len(A)), **free).success:
            return "complete"
        some = {"A_eq": A.sum(axis=0)[None], "b_eq": [1], "b_ub": np.zeros(len(A))}
        return "partial" if linprog(np.zeros(A.shape[1]), **some, **free).success else None

    return separation


@pytest.fixture(scope="session")
def crowded():
    """crowded(seed) is a few points on a small grid, so that many coincide or lie in a line."""

    def crowded(seed):
        rng = np.random.default_rng(seed)
        n, m = rng.integers(2, 12), rng.integers(1, 4)
        return rng.integers(-2, 3, size=(n, m)), np.append([0, 1], rng.integers(2, size=n - 2))

    return crowded
