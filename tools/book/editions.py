"""A Sphinx extension: a link from each page to its other editions, and a search for Chinese."""

import re
from itertools import pairwise
from posixpath import dirname, relpath
from typing import Any

from sphinx.application import Sphinx
from sphinx.search.en import SearchEnglish

NAMES = {"en": "English", "zh": "中文"}

_HAN = re.compile("[\u4e00-\u9fff]+")


def folder(language: str) -> str:
    """Where an edition lies in the site."""
    return "." if language == "en" else language


class SearchByPairs(SearchEnglish):
    """Chinese has no spaces. Indexing every character and every pair finds any word, whereas a
    dictionary would cut terms such as 逻辑斯谛回归 where the reader does not."""

    lang = "zh"
    js_splitter_code = r"""
function splitQuery(query) {
  const runs = query.match(/[\u4e00-\u9fff]+|[^\P{L}\u4e00-\u9fff][\w]*|\w+/gu) ?? [];
  const pairs = (run) => [...run.slice(1)].map((second, i) => run[i] + second);
  return runs.flatMap((run) => (/^[\u4e00-\u9fff]{2}/.test(run) ? pairs(run) : run));
}"""

    def split(self, input: str) -> list[str]:
        runs = _HAN.findall(input)
        pairs = [first + second for run in runs for first, second in pairwise(run)]
        return [*super().split(_HAN.sub(" ", input)), *"".join(runs), *pairs]


def setup(app: Sphinx) -> None:
    """`editions` lists the site's languages, and `edition` is this one."""
    app.add_config_value("edition", "en", "html")
    app.add_config_value("editions", [], "html")
    app.add_search_language(SearchByPairs)
    app.connect("html-page-context", _add_switch)


def _add_switch(
    app: Sphinx, page: str, _template: str, context: dict[str, Any], _tree: Any
) -> None:
    here = dirname(f"{folder(app.config.edition)}/{page}")
    context["theme_announcement"] = " ".join(
        f'<a href="{relpath(f"{folder(other)}/{page}.html", here)}" lang="{other}" '
        f'hreflang="{other}">{NAMES[other]}</a>'
        for other in app.config.editions
        if other != app.config.edition
    )
