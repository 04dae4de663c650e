"""A table, saved as people save it, reads as the clean one does or is refused with the cause."""

import io
import itertools

import numpy as np
import pandas as pd
import pytest
import xlsxwriter

from course_lib import datasets
from course_lib.datasets import read_table, reader

ROWS = [
    ["面积", "<b>$x$", "price", "区"],
    [89.5, 12, 1350.25, "海淀"],
    [120, 3, None, "朝阳"],
    [45.25, 30, -0.125, "None"],
    [60, 7, 980, "东城"],
]
CLEAN = pd.DataFrame(ROWS[1:], columns=ROWS[0])
SURROUNDINGS = {
    "plain": ROWS,
    "title": [["Flats, 2024"], [], *ROWS],
    "padded title": [["Flats", None, None, None], ["Made by", "a clerk", None, None], *ROWS],
    "empty rows": [[], ROWS[0], [None] * 4, *ROWS[1:3], [], *ROWS[3:], [None] * 4, []],
    "margins": [[None, *row, None] for row in [[None] * 4, *ROWS]],
    "units": [ROWS[0], ["m²", None, "k€", None], *ROWS[1:]],
    "dashes": [ROWS[0], ["-", "-", "-", None], *ROWS[1:]],
    "total": [*ROWS, ["Total", 52, 2330.125, None], [], ["Source: invented"]],
}


def written(rows, separator=",", decimal=".", end="\n", cell="{}"):
    def text(value):
        value = str(value).replace(".", decimal) if isinstance(value, float) else value
        value = "" if value is None else str(value)
        return f'"{value}"' if separator in value else cell.format(value)

    return "".join(separator.join(map(text, row)) + end for row in rows)


def workbook(**sheets):
    content = io.BytesIO()
    with xlsxwriter.Workbook(content) as book:
        for name, rows in sheets.items():
            sheet = book.add_worksheet(name)
            for number, row in enumerate(rows):
                sheet.write_row(number, 0, row)
    return content.getvalue()


def values(text, **options):
    return read_table(text.encode(), **options).to_dict("list")


@pytest.mark.parametrize("rows", SURROUNDINGS.values(), ids=SURROUNDINGS)
@pytest.mark.parametrize(("separator", "decimal"), [*itertools.product(",;\t", ".,")])
def test_every_layout_of_a_text_file(rows, separator, decimal):
    for end, cell in [("\n", "{}"), ("\r\n", "  {} "), ("\r", '"{}"'), ("\r\r\n", "{}")]:
        table = read_table(written(rows, separator, decimal, end, cell).encode())
        pd.testing.assert_frame_equal(table, CLEAN)
        assert (table.attrs["separator"], table.attrs["decimal"]) == (separator, decimal)


@pytest.mark.parametrize("rows", SURROUNDINGS.values(), ids=SURROUNDINGS)
def test_every_layout_of_a_workbook(rows):
    table = read_table(workbook(Cover=[["About"], ["Some flats"]], Data=rows))
    pd.testing.assert_frame_equal(table, CLEAN)
    assert table.attrs["sheet"] == "Data" and "Cover, Data" in table.attrs["notes"][-1]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "gbk"])
def test_every_encoding(encoding, tmp_path):
    mark = "\ufeff" * (encoding == "utf-16-be")
    path = tmp_path / "我的 数据.csv"
    path.write_bytes((mark + written([["房价调查"], *ROWS], end="\r\n")).encode(encoding))
    table = read_table(path)
    pd.testing.assert_frame_equal(table, CLEAN)
    assert table.attrs["header"] == 2
    pd.testing.assert_frame_equal(read_table(str(path), encoding=table.attrs["encoding"]), CLEAN)


@pytest.mark.parametrize(
    ("names", "encoding"), [("Höhe,°C", "cp1252"), ("女,y", "gbk"), ("año,ação", "utf-8")]
)
def test_a_guess_from_few_characters_says_so_and_can_be_overruled(names, encoding):
    text = names + "\n1,2\n3,4\n"
    guessed, told = (read_table(text.encode(encoding), encoding=e) for e in (None, encoding))
    [note] = guessed.attrs["notes"]
    assert "guessed" in note and all(c in note for c in "".join(guessed) if not c.isascii())
    assert list(told) == names.split(",") and not told.attrs["notes"]
    assert not read_table(text.encode("utf-8-sig")).attrs["notes"]


def test_western_excel_and_a_named_encoding():
    assert list(read_table("Größe;Preis €\r\n1,5;2\r\n".encode("cp1252"))) == ["Größe", "Preis €"]
    assert list(read_table("рост,вес\n1,2\n".encode("cp1251"), encoding="cp1251")) == [
        "рост",
        "вес",
    ]


@pytest.mark.parametrize("name", datasets.names())
def test_the_bundled_tables_read_as_pandas_reads_them(name):
    expected = datasets.load(name)
    found = read_table(expected.to_csv(index=False, sep=";", decimal=",").encode())
    pd.testing.assert_frame_equal(found, expected, check_dtype=False)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("a;b\n1.234,5;1\n2.000;2\n", {"a": [1234.5, 2000], "b": [1, 2]}),
        ('a,b\n"1,234",0.5\n"12,000",1\n', {"a": [1234, 12000], "b": [0.5, 1]}),
        ("a;b\n1\u00a0234,5;−1\n１２;(3)\n", {"a": [1234.5, 12], "b": [-1, -3]}),
        ("a, cm;b, kg\n1,5;2,5\n", {"a, cm": [1.5], "b, kg": [2.5]}),
        ("sep=;\na;b\n1;2\n", {"a": [1], "b": [2]}),
        ("a\n1\n\n2\n", {"a": [1, 2]}),
        ("a,b\nx,y\nz,w\n", {"a": ["x", "z"], "b": ["y", "w"]}),
        (",a\n0,5\n1,6\n", {"column 1": [0, 1], "a": [5, 6]}),
        ("a,a,a (2)\n1,2,3\n", {"a": [1], "a (3)": [2], "a (2)": [3]}),
        (
            "town,2020,growth\nx,1,2\ny,3,4\n",
            {"town": ["x", "y"], "2020": [1, 3], "growth": [2, 4]},
        ),
        ("a,b\n1,2\n3,oops\n4,5\n", {"a": [1, 3, 4], "b": ["2", "oops", "5"]}),
        ("a,b\n1,TRUE\n2,false\n", {"a": [1, 2], "b": [True, False]}),
        ('"Two\nlines"\n"a\nb",c\n1,2\n', {"a b": [1], "c": [2]}),
    ],
)
def test_the_values(text, expected):
    assert values(text) == expected


def test_gaps_among_numbers_are_missing():
    table = read_table(b"a,b\n1,?\n2, - \n3,#DIV/0!\n4,NA\n5,\n6,1.5\n")
    assert table["b"].isna().tolist() == [True] * 5 + [False]


def test_what_first_appears_far_down_is_read_like_the_rest():
    rows = "a;b;c\n" + "1;2,5;3\n" * 100_000 + "1.000,5;?;x\n"
    shares = []
    table = read_table(rows.encode(), progress=shares.append)
    assert (table["a"].sum(), table["b"].sum(), set(table["c"])) == (101_000.5, 250_000, {"3", "x"})
    assert shares == sorted(shares) and len(set(shares)) > 3 and shares[-1] == 1


@pytest.mark.parametrize(
    ("text", "message", "options", "expected"),
    [
        ("a;b\n1.234;2\n", "In 1.234, the mark", {"decimal": ","}, {"a": [1234], "b": [2]}),
        ('a,b\n"1,234",2\n', "In 1,234, the mark", {"decimal": ","}, {"a": [1.234], "b": [2]}),
        ("a;b\n1.5;2,5\n", "1.5 and 2,5", {"decimal": "."}, {"a": [1.5], "b": ["2,5"]}),
        ("1,2\n3,4\n", "header=0", {"header": 0}, {"column 1": [1, 3], "column 2": [2, 4]}),
        ("1,2\n3,4\n", "header=1", {"header": 1}, {"1": [3], "2": [4]}),
        ("a,b\nm,kg\n1,2\n3,4\n", "Rows 1 and 2", {"header": 1}, {"a": [1, 3], "b": [2, 4]}),
        ("By,me\na,b\n1,2\n3,4\n", "Rows 1 and 2", {"header": 2}, {"a": [1, 3], "b": [2, 4]}),
    ],
)
def test_an_ambiguous_file_is_refused_until_told(text, message, options, expected):
    with pytest.raises(ValueError, match=message):
        values(text)
    assert values(text, **options) == expected


@pytest.mark.parametrize(
    ("content", "options", "message"),
    [
        (b"", {}, "empty"),
        (b"a,b\n", {}, "no rows"),
        (b"a,b\n1,2\x005\n", {"encoding": "ascii"}, "null characters"),
        (b"1,2\n3,x\n4,5\n6,7\n", {}, "row 1 looks like data"),
        (b"a,b\n1,2\n3,4,5\n6,7\n", {}, "Row 3 has 3 cells"),
        (b"a,b\n" + b"1,2\n" * 400 + b"3,4,5\n", {}, "line 402"),
        (b"a,b\n" + b"1,2\n" * 10_000 + b"3,4,5\n1,2\n", {}, "line 10002"),
        (b'a,b\n1,2\n3,"4\n5,6\n', {}, "quote"),
        (np.random.default_rng(0).bytes(3000), {}, "neither xlsx nor text"),
        (workbook(Data=ROWS)[:900], {}, "not a whole xlsx"),
        (workbook(Data=ROWS), {"sheet": "Other"}, "one of Data"),
        ("面积\n1\n".encode("gbk"), {"encoding": "utf-8"}, "'utf-8' does not read"),
        (b"a\n1\n", {"encoding": "klingon"}, "'klingon' does not read"),
        (b"a\n1\n", {"header": 9}, "that row is empty"),
        (b"a\n1\n", {"decimal": ";"}, "^decimal must"),
        (b"1\n" * (reader.MAX_ROWS + 2), {}, "250,001 rows"),
        (b"1," * reader.MAX_COLUMNS + b"1\n", {}, "201 columns"),
        (workbook(Data=[["a"], [None] * 200 + [1]]), {}, "201 columns"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_refusal_names_its_cause(content, options, message):
    with pytest.raises(ValueError, match=message):
        read_table(content, **options)


def test_too_large_a_file_is_refused_unread(tmp_path):
    with (tmp_path / "huge.csv").open("wb") as file:
        file.truncate(reader.MAX_BYTES + 1)
    with pytest.raises(ValueError, match="500,000,001 bytes"):
        read_table(tmp_path / "huge.csv")
