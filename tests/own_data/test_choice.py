"""What is left out, what is refused, and what the student is told."""

import numpy as np
import pytest

from course_lib import datasets
from course_lib.own_data.choice import Unusable


def said(chosen):
    return "\n".join(chosen.notes)


def test_a_clean_table_is_used_whole_and_needs_no_notes(table, choose):
    chosen = choose(table, features=["a", "b"])
    assert chosen.notes == []
    np.testing.assert_array_equal(np.c_[chosen.X, chosen.y], table[["a", "b", "y"]])


def test_dropped_rows_are_counted_once_and_blamed_on_their_columns(table, choose):
    table.loc[0:2, "a"], table.loc[2:6, "b"] = np.nan, np.nan
    table.loc[[6, 7], "y"], table.loc[8, "a"] = np.inf, -np.inf
    chosen = choose(table, features=["a", "b"])
    assert chosen.notes == [
        "Dropped for missing values: 7 of 60 rows. Missing in “b” (5), “a” (3).",
        "Dropped for infinities: 2 of 60 rows. Infinite in “y” (1), “a” (1).",
    ]
    np.testing.assert_array_equal(chosen.y, table["y"][9:])


@pytest.mark.parametrize(
    ("make", "why"),
    [
        (lambda t: 7, "is constant (always 7"),
        (lambda t: np.nan, "has no values"),
        (lambda t: np.inf, "only infinite"),
        (lambda t: t["a"], "duplicates “a”"),
        (lambda t: t["y"], "copies the target"),
        (lambda t: 32 - 1.8 * t["y"], "copies the target"),
        (lambda t: t["kind"], "is text"),
        (lambda t: 1e200 * t["a"] ** 2, "too large or too small"),
    ],
)
def test_a_useless_column_is_explained_and_costs_no_rows(table, choose, make, why):
    table["extra"] = make(table)
    table["extra"] = table["extra"].where(table.index > 3)
    chosen = choose(table, features=["a", "b", "extra"])
    [note] = chosen.notes
    assert note.startswith("Left out: “extra”") and why in note
    assert (chosen.features, len(chosen.y)) == (["a", "b"], 60)


def test_a_column_can_be_constant_in_the_complete_rows_alone(table, choose):
    table["extra"] = table.index == 0
    table.loc[0, "a"] = np.nan
    assert "“extra” is constant in the complete rows" in said(choose(table))
    table["y"] = np.minimum(table.index, 2)
    table.loc[1, "a"] = np.nan
    with pytest.raises(Unusable, match="“y” is constant in the complete rows"):
        choose(table)


def test_a_recoding_of_the_classes_is_a_copy(table, choose):
    table["code"] = np.where(table["kind"] == "ill", 2, 1)
    assert choose(table, "kind").features == ["a", "b", "y"]


def test_a_near_copy_and_a_lone_copy_stay_with_a_warning(table, choose):
    table["rounded"], table["twice"] = table["y"].round(1), 2 * table["y"]
    for features, why in [(["a", "rounded"], "almost copies"), (["twice"], "leakage")]:
        chosen = choose(table, features=features)
        assert chosen.features == features and why in said(chosen)


@pytest.mark.parametrize(("separator", "mark"), [(",", "."), (";", ",")])
def test_the_first_cell_that_is_no_number_is_quoted(table, choose, separator, mark):
    table["a"] = [str(value).replace(".", mark) for value in table["a"]]
    table.loc[[16, 40], "a"] = ["about 3", "lost"]
    table = datasets.read_table(table.to_csv(index=False, sep=separator, decimal=mark).encode())
    why = "“about 3” in data row 17 is not one. Mend or empty such cells .2 in all"
    assert "“a” is mostly numbers, but “about 3” in data row 17" in said(choose(table))
    with pytest.raises(Unusable, match=why):
        choose(table, "a")


def test_the_wrong_decimal_mark_is_named(table, choose):
    table["a"] = [f"{value:.2f}".replace(".", ",") for value in table["a"]]
    assert "“0,13” in data row 1 has the other decimal mark" in said(choose(table))


@pytest.mark.parametrize("route", ["number", "classes"])
def test_three_text_classes_are_refused(choose, route):
    with pytest.raises(Unusable, match=r"3 different texts .“Adelie”, “Gentoo”, “Chinstrap”"):
        choose(datasets.load("penguins"), "species", route=route)


@pytest.mark.parametrize(
    ("picks", "why"),
    [
        ({"target": "kind", "route": "number"}, "Choose it under “Two classes”"),
        ({"route": "classes"}, "60 different numbers, not two"),
        ({"target": None, "route": "classes"}, "exactly two values"),
        ({"features": []}, "at least one feature"),
        ({"features": ["kind"]}, "None of the chosen features"),
        ({"features": ["c"]}, "no column “c”"),
        ({"target": "kind", "positive": "cured"}, "no class “cured”"),
    ],
)
def test_a_choice_that_cannot_be_fitted_says_why(table, choose, picks, why):
    with pytest.raises(Unusable, match=why):
        choose(table, **picks)


def test_too_few_rows_name_the_column_that_cost_them(table, choose):
    assert len(choose(table[:10]).y) == 10
    table.loc[9:, "b"] = np.nan
    with pytest.raises(Unusable, match="Too few complete rows: 9") as refusal:
        choose(table)
    assert "Missing in “b” (51)" in said(refusal.value)


def test_a_class_needs_a_row_in_every_fold(table, choose):
    table["kind"] = np.where(table.index < 5, "ill", "well")
    assert "only 5 rows" in said(choose(table, "kind"))
    table.loc[0, "a"] = np.nan
    with pytest.raises(Unusable, match="“ill” is too rare: 4"):
        choose(table, "kind")


@pytest.mark.parametrize("pair", [("no", "yes"), (False, True), (-1, 1), (0.5, 2.5), ("否", "是")])
def test_any_two_labels_will_do_either_way_round(table, choose, pair):
    greater = (table["kind"] == "well").to_numpy()
    table["kind"] = np.where(greater, pair[1], pair[0])
    usual, swapped = choose(table, "kind"), choose(table, "kind", positive=pair[0])
    assert (usual.labels, swapped.labels) == (pair, pair[::-1])
    np.testing.assert_array_equal([usual.y, swapped.y], [greater, ~greater])


def test_more_features_than_rows_and_codes_for_classes_are_warned_of(choose):
    digits = datasets.load("digits")[:30]
    notes = said(choose(digits, "digit"))
    assert "features and only 30 rows" in notes and "“digit” has only 10 values" in notes
