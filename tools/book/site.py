"""Build the site: run each edition's lessons, have Sphinx render them, and check the result."""

import os
import shutil
import subprocess
import sys
from collections.abc import Mapping, Sequence
from importlib import metadata
from pathlib import Path
from typing import Any

from course_lib import i18n
from tools import ROOT
from tools.book import BookError, docstrings, editions, lessons, links, pages

_STATIC = Path(__file__).parent / "static"
_SHARED = ["live/screen.js", "live/screen.css", "live/font", "own_data/panels.css"]
# This bundle holds every TeX extension, so it never asks for another file but a font.
_MATHJAX, _FONTS = "tex-chtml-full.js", "output/chtml/fonts/woff-v2"


def build(
    sources: Mapping[str, Sequence[Path]],
    draft: Path,
    out: Path,
    repository: str | None = None,
    modules: Sequence[str] | None = None,
) -> None:
    """Write each language's lessons to `out`, by way of the new folder `draft`, or raise."""
    site = draft / "site"
    for language, edition in sources.items():
        i18n.use(language)
        _write(edition, draft / language, _settings(language, list(sources)), repository, modules)
        shutil.copytree(
            _render(draft / language), site / editions.folder(language), dirs_exist_ok=True
        )
    print("Checking links", flush=True)
    if problems := links.problems(site):
        raise BookError("\n".join(["These links are broken:", *problems]))
    shutil.rmtree(out, ignore_errors=True)
    site.rename(out)


def _write(
    sources: Sequence[Path],
    draft: Path,
    settings: dict[str, Any],
    repository: str | None,
    modules: Sequence[str] | None,
) -> None:
    (draft / "reference").mkdir(parents=True)
    print(f"Running {len(sources)} lessons and recording their figures", flush=True)
    lessons.write_all(sources, draft, i18n.language())
    reference = pages.reference(pages.modules() if modules is None else modules)
    files = {
        "index.md": pages.front(sources, repository),
        "conf.py": "".join(f"{key} = {value!r}\n" for key, value in settings.items()),
        **{f"reference/{name}": text for name, text in reference.items()},
    }
    for name, text in files.items():
        (draft / name).write_text(text, encoding="utf-8")
    _copy_mathjax(draft / lessons.FILES / "_static" / "mathjax")


def _render(draft: Path) -> Path:
    out = draft / "_html" / "site"  # myst-nb leaves files of its own beside the site
    warnings = draft / "warnings.txt"
    options = ["--fail-on-warning", f"--warning-file={warnings}", f"--doctree-dir={draft}/_trees"]
    command = [sys.executable, "-m", "sphinx", *options, str(draft), str(out)]
    if subprocess.run(command, env=os.environ | {"PYTHONPATH": str(ROOT)}).returncode:
        raise BookError(f"Sphinx warned or failed:\n{warnings.read_text(encoding='utf-8')}")
    return out


def _copy_mathjax(folder: Path) -> None:
    package = metadata.distribution("sphinx-mathjax-offline")
    mathjax = Path(str(package.locate_file("sphinx-mathjax-offline/static/mathjax")))
    shutil.copytree(mathjax / _FONTS, folder / _FONTS)
    shutil.copy(mathjax / _MATHJAX, folder)


def _settings(language: str, languages: list[str]) -> dict[str, Any]:
    return {
        "project": pages.title(),
        "language": i18n.LOCALES[language],
        "edition": language,
        "editions": languages,
        "html_search_language": language,
        "extensions": [
            "myst_nb",
            "sphinx.ext.autodoc",
            "sphinx.ext.viewcode",
            "sphinx.ext.githubpages",
            docstrings.__name__,
            editions.__name__,
        ],
        "exclude_patterns": ["_*"],
        "nb_execution_mode": "off",
        "nb_merge_streams": True,
        "myst_enable_extensions": ["colon_fence", "dollarmath"],
        "myst_dmath_double_inline": True,
        "myst_dmath_allow_labels": False,
        "myst_heading_anchors": 4,
        "myst_heading_slug_func": "tools.book.prose.anchor",
        "myst_update_mathjax": False,
        "mathjax_path": f"mathjax/{_MATHJAX}",
        # The menu's other renderers are not shipped, and its speech engine asks another host.
        "mathjax3_config": {
            "options": {"enableMenu": False, "ignoreHtmlClass": "page", "processHtmlClass": "math"}
        },
        "default_role": "code",
        "add_module_names": False,
        "autodoc_default_options": {"members": True, "undoc-members": True},
        "autodoc_member_order": "bysource",
        "autodoc_typehints": "none",
        "viewcode_follow_imported_members": False,  # its links back would be broken
        "html_theme": "furo",
        "html_title": pages.title(),
        "html_favicon": str(_STATIC / "icon.svg"),
        "html_static_path": [str(_STATIC), *(str(ROOT / "course_lib" / name) for name in _SHARED)],
        "html_extra_path": [lessons.FILES],
        "html_css_files": [
            "screen.css",
            "panels.css",
            "book.css",
            *(["custom.css"] if language == "zh" else []),
        ],
        "html_js_files": [("book.js", {"type": "module"})],
        "html_use_index": False,  # too wide for a phone, and the search does its job
        "html_copy_source": False,
        "html_show_copyright": False,
        "html_show_search_summary": False,  # an excerpt would show formulas as raw TeX
    }
