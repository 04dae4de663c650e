import numpy as np
import pandas as pd
import pytest

from course_lib.own_data import choice, columns


@pytest.fixture
def table():
    """Sixty rows in which a and b explain the number y and the classes in `kind`."""
    a, b, noise, luck = np.random.default_rng(0).normal(size=(4, 60))
    kind = np.where(a + luck > 0, "well", "ill")
    return pd.DataFrame({"a": a, "b": 1000 * b, "kind": kind, "y": 2 * a - b + noise})


@pytest.fixture
def choose():
    """choose(table, target, features, positive), by the route for `kind` or else for a number."""

    def choose(table, target="y", features=None, positive=None, route=None):
        route = route or ("classes" if target == "kind" else "number")
        return choice.choose(table, columns.describe(table), route, target, features, positive)

    return choose
