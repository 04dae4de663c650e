"""Show a notebook as slides. jupyterlab-slideshow does it; glue.js and look.css adapt it."""

import json
from pathlib import Path
from tempfile import TemporaryDirectory

from course_lib.cli import lab
from course_lib.i18n import _

_HERE = Path(__file__).parent

# Otherwise only the cells near the window exist, and a slide would appear half drawn.
_VIEW = {"windowingMode": "none", "scrollPastEnd": False}


def find(chapter: str, lessons: list[Path], folder: Path) -> str:
    """The name of the notebook meant by 5, 05, ridge, 05_ridge, or a file's name in the folder."""
    name = chapter.strip().removesuffix(".ipynb")
    chapters = [lesson for lesson in lessons if lesson.stem[:2].isdecimal()]
    if name in (path.stem for path in folder.glob("*.ipynb")):
        return f"{name}.ipynb"
    for lesson in chapters:
        number, _separator, title = lesson.stem.partition("_")
        if name.lower() in (number, str(int(number)), title, lesson.stem):
            return lesson.name
    cause = _("there is no chapter {chapter!r}. Give a number or a name from: {known}.")
    raise ValueError(cause.format(chapter=chapter, known=", ".join(c.stem for c in chapters)))


def present(launch: lab.Launch, notebook: str) -> None:
    """Serve until interrupted. Settings and layout are thrown away then, slide mode with them."""
    with TemporaryDirectory() as scratch:
        Path(scratch, "index.html").write_text(_page(notebook), encoding="utf-8")
        options = {
            "LabApp.templates_dir": scratch,
            "LabApp.user_settings_dir": Path(scratch, "settings"),
            "LabApp.workspaces_dir": Path(scratch, "workspaces"),
            "LabApp.expose_app_in_browser": True,
        }
        lab.serve(launch, notebook, options=options, view=_VIEW)


def _page(notebook: str) -> str:
    """The template of JupyterLab's page, with the slides' style and script in its head."""
    from jupyterlab.commands import get_app_dir

    facts = {
        "notebook": notebook,
        "running": _("Running the chapter…"),
        "failed": _("A cell failed, so the cells after it have not run."),
    }
    # With these escaped, no file's name can end the script or be read as part of the template.
    literal = json.dumps(facts).replace("<", r"\u003c").replace("%", r"\u0025")
    style, script = (Path(_HERE, name).read_text("utf-8") for name in ("look.css", "glue.js"))
    head = f'<style>{style}</style><script type="module">{script}\npresent({literal});</script>'
    page = Path(get_app_dir(), "static", "index.html").read_text(encoding="utf-8")
    return page.replace("</head>", f"{{% raw %}}{head}{{% endraw %}}</head>")
