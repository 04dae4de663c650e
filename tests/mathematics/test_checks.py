import numpy as np
import pandas as pd
import pytest

from course_lib import checks, ols

GOOD = [1.0, 2.0, 4.0]


@pytest.mark.parametrize(
    ("X", "y", "message"),
    [
        ([1, np.nan, 3], GOOD, "X contains NaN, first in row 1"),
        ([1, None, 3], GOOD, "X contains NaN, first in row 1"),
        (GOOD, [1, 2, -np.inf], "y contains infinity, first in row 2"),
        (GOOD, pd.Series([1, None, 3], dtype="Int64"), "y contains NaN"),
        (pd.DataFrame({"a": [1, None, 3], "b": GOOD}).convert_dtypes(), GOOD, "X .*missing"),
        (GOOD, [1, 2], "y has length 2, but X has length 3"),
        (["a", "b", "c"], GOOD, "X must hold real numbers"),
        ([[1, 2], [3], [4, 5]], GOOD, "X .*equal length"),
        ([1j, 2, 3], GOOD, "X must hold real numbers"),
        ([], [], "X is empty"),
        (np.ones((3, 1, 1)), GOOD, r"X must have shape \(n, m\)"),
        (GOOD, np.ones((3, 2)), r"y must have shape \(n,\)"),
    ],
)
def test_bad_data_is_named(X, y, message):
    with pytest.raises(ValueError, match=f"^{message}"):
        ols.fit(X, y)


def test_predicting_needs_the_fitted_columns():
    with pytest.raises(ValueError, match=r"^X has 1 column"):
        ols.fit(np.eye(2), [1, 2]).predict([1, 2])


@pytest.mark.parametrize(
    "pair", [(0, 1), (-1, 1), (False, True), ("benign", "malignant"), (0.5, 7)]
)
@pytest.mark.parametrize(
    "kind", [list, pd.Series, pd.Categorical, lambda y: np.array(y, dtype=object)]
)
def test_the_greater_label_is_positive(pair, kind):
    classes, positive = checks.two_labels(kind([pair[1], pair[0], pair[1]]))
    assert tuple(classes) == pair
    assert positive.tolist() == [True, False, True]


@pytest.mark.parametrize(
    ("y", "cause"),
    [
        ([1, 1], "single class"),
        ([0, 1, 2], "3 classes"),
        ([0, np.nan], "NaN"),
        (["a", np.nan], "missing"),
        (["a", "b", None], "missing"),
        (["a", 1], "mixes text"),
        (pd.Series(["a", "b", None]), "missing"),
    ],
)
def test_bad_labels_are_named(y, cause):
    with pytest.raises(ValueError, match=f"^y .*{cause}"):
        checks.two_labels(y)


@pytest.mark.parametrize("check", [checks.non_negative, checks.positive, checks.count])
@pytest.mark.parametrize("value", [-1, np.nan, np.inf, "1", None])
def test_bad_settings_are_named(check, value):
    with pytest.raises(ValueError, match=r"^lam must be"):
        check(value, "lam")
