"""The package's shape: what imports what, its tables, and the example in its docs."""

import re
import subprocess
import sys

import pytest

import course_lib
from course_lib import datasets
from tools import ROOT

PACKAGE = ROOT / "course_lib"


def test_the_mathematics_needs_numpy_alone():
    modules = ", ".join(f"course_lib.{path.stem}" for path in PACKAGE.glob("[a-z]*.py"))
    code = f"import sys, {modules}; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert "numpy" in loaded
    assert not {"matplotlib", "ipywidgets", "pandas", "IPython"} & set(loaded)


@pytest.mark.parametrize(
    ("files", "banned"),
    [
        ("**/*.py", r"sklearn|scipy|statsmodels|mpmath|pyplot"),
        ("live/*.py", r"figures|datasets"),
        ("datasets/*.py", r"figures|live"),
    ],
)
def test_imports_run_one_way(files, banned):
    for path in PACKAGE.glob(files):
        source = path.read_text(encoding="utf-8")
        assert not re.search(rf"^\s*(from|import) [^#\n]*\b({banned})\b", source, re.M), path


@pytest.mark.parametrize("name", datasets.names())
def test_every_table_is_credited_with_its_rows_and_columns(name):
    credits = (PACKAGE / "datasets" / "README.md").read_text(encoding="utf-8")
    table = datasets.load(name)
    row = re.search(rf"^\| `{name}` \| {len(table):,} \|.*", credits, re.M)[0]
    assert f"`{table.columns[0]}`" in row and f"`{table.columns[-1]}`" in row


def test_an_unknown_table_or_language_lists_the_known_ones():
    with pytest.raises(ValueError, match="longley"):
        datasets.load("../langley")
    with pytest.raises(ValueError, match="choose from en"):
        course_lib.setup("xx")


def test_the_figure_in_the_docs_works():
    page = (ROOT / "docs" / "architecture.md").read_text(encoding="utf-8")
    example = {}
    exec(re.search(r"```python\n(.*?)```", page, re.S)[1], example)
    example["wave"].drag("crest", 0.25, 2)
    assert example["wave"].numbers == {"power": 2}
