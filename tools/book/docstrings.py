"""A Sphinx extension: the library's docstrings are plain text, with `code` in backticks."""

import re

from sphinx.application import Sphinx

_CODE_OR_MARKUP = re.compile(r"(`[^`]*`)|([|*\\]|_\b)")


def setup(app: Sphinx) -> None:
    """Keep reStructuredText from reading |r| or a*b*c as markup."""
    app.connect("autodoc-process-docstring", _escape)


def _escape(
    _app: Sphinx, _kind: str, _name: str, _member: object, _options: object, lines: list[str]
) -> None:
    text = _CODE_OR_MARKUP.sub(lambda found: found[1] or f"\\{found[2]}", "\n".join(lines))
    lines[:] = text.split("\n")
