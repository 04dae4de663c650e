"""A student's file, from the upload button to the figures."""

import numpy as np
from playwright.sync_api import expect

NAME = "<b>$x$"


def test_an_upload_reaches_the_figures_with_its_names_as_typed(run, tmp_path):
    x, height, noise = np.random.default_rng(0).normal(size=(3, 200))
    rows = [
        f"{a},{b},{a + b + c},{'text ' * 12_000}" for a, b, c in zip(x, height, noise, strict=True)
    ]
    path = tmp_path / "mine.csv"
    path.write_text("\n".join([f"{NAME},身高,y,remark", *rows]), encoding="utf-8")
    assert path.stat().st_size > 10 * 2**20  # more than Jupyter takes in one message

    notebook = run("13_your_data.ipynb")
    sources = ["".join(cell["source"]) for cell in notebook.cells()]
    place = sources.index("mine.number.follow(figures.residuals)")
    layers = [notebook.figure(place).locator(".course-layer").inner_html()]

    table = notebook.cell(sources.index("mine.table"))
    table.locator("input[type=file]").set_input_files(path)
    expect(table.get_by_role("columnheader", name=NAME, exact=True)).to_be_visible()
    expect(notebook.cell(place)).to_contain_text("“y” in “uploads/mine.csv”")
    layers.append(notebook.figure(place).locator(".course-layer").inner_html())
    expect(notebook.figure(place).locator("option")).to_contain_text([NAME, "身高"])

    picks = notebook.cell(sources.index("mine.number"))
    picks.get_by_label("Target").select_option(label=NAME)
    expect(picks).to_contain_text(f"“{NAME}” in “uploads/mine.csv”. Rows: 200. Features: 2.")
    picks.get_by_label("Features").select_option(label="身高")
    expect(picks.locator("mjx-container")).to_have_count(0)
    expect(notebook.cell(place)).to_contain_text("Features: 1.")
    layers.append(notebook.figure(place).locator(".course-layer").inner_html())
    assert len(set(layers)) == 3

    code = notebook.cell(sources.index("mine.number.code()")).locator("pre")
    expect(code).to_contain_text("features = ['身高']")
    code.click()
    copied = notebook.page.evaluate("getSelection().toString()")
    assert notebook.run(sources.index("# Your work goes here."), copied).startswith("test RMSE")
