import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st
from numpy.testing import assert_allclose
from sklearn.preprocessing import StandardScaler

from course_lib import scaling

seeds = st.integers(0, 2**32 - 1)


@given(seeds, st.integers(1, 30), st.integers(1, 6))
def test_new_rows_get_the_training_statistics_as_in_scikit_learn(seed, n, m):
    X, new = np.split(np.random.default_rng(seed).normal(5, 3, (n + 4, m)), [n])
    assert_allclose(
        scaling.fit(X).transform(new), StandardScaler().fit(X).transform(new), atol=1e-9
    )


@given(seeds)
def test_units_cancel_however_extreme(seed):
    rng = np.random.default_rng(seed)
    X, units = rng.normal(size=(20, 4)), 10 ** rng.uniform(-250, 250, 4)
    standard = (X - X.mean(axis=0)) / X.std(axis=0)
    assert_allclose(scaling.fit(X * units).transform(X * units), standard, atol=1e-12)


@pytest.mark.parametrize("column", [[0, 0, 0], [0.1, 0.1, 0.1], [0.3, 0.1 + 0.2, 0.3]])
def test_a_constant_column_becomes_zero(column):
    standardiser = scaling.fit(column)
    assert standardiser.scale.tolist() == [1]
    assert_allclose(standardiser.transform(column), 0, atol=1e-15)


def test_a_small_spread_around_a_large_mean_is_not_a_constant():
    assert_allclose(scaling.fit([1.8e9 - 1, 1.8e9 + 1]).transform([1.8e9 + 3]), [[3]])


def test_a_table_works_and_is_left_alone():
    table = pd.DataFrame({"a": [1.0, 3.0], "b": [10.0, 0.0]})
    before = table.copy()
    assert_allclose(scaling.fit(table).transform(table), [[-1, 1], [1, -1]])
    assert table.equals(before)


def test_bad_input_is_named():
    with pytest.raises(ValueError, match=r"^X contains NaN"):
        scaling.fit([1, np.nan])
    with pytest.raises(ValueError, match=r"^X has 1 column"):
        scaling.fit([[1, 2], [3, 4]]).transform([1, 2])
