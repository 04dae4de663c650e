"""The pages that are no lesson: the front page, and the reference of course_lib."""

from collections.abc import Sequence
from pathlib import Path

from course_lib import i18n
from course_lib.i18n import _
from tools import ROOT

_PACKAGE = ROOT / "course_lib"
_PLUMBING = {"checks", "i18n"}
_FOR_LESSONS = ["", ".datasets", ".exercises", ".live", ".figures"]


def title() -> str:
    """The book's name."""
    return _("Foundations of machine learning")


def modules() -> list[str]:
    """What a student imports: the mathematics, and then the tools of the lessons."""
    stems = sorted({path.stem for path in _PACKAGE.glob("[a-z]*.py")} - _PLUMBING)
    return [f"course_lib{name}" for name in [*_FOR_LESSONS, *(f".{stem}" for stem in stems)]]


def front(lessons: Sequence[Path], repository: str | None) -> str:
    """What the book is, how to start the notebooks, and the contents."""
    chapters = [lesson.stem for lesson in lessons if lesson.stem[0].isdigit()]
    others = [lesson.stem for lesson in lessons if lesson.stem not in chapters]
    clone = f"git clone {repository} course\ncd course\n" if repository else ""
    edition = "" if i18n.language() == "en" else f' ARGS="--lang {i18n.language()}"'
    parts = [
        f"# {title()}",
        _(
            "From a straight line through eight points to a neural network that reads handwriting. "
            "You derive each result, check it in a few lines of numpy, and then take hold of it in "
            "a figure and try to break it."
        ),
        _(
            "This is the course as a book, with nothing to install. Click an answer to a "
            "prediction to see why it is right or wrong. In each figure, move the slider, press "
            "the rounded buttons, and play the animation if it has one."
        ),
        _contents(_("Chapters"), chapters),
        _contents(_("Look it up"), [*others, "reference/index"]),
        f"(start)=\n## {_('Start the course in JupyterLab')}",
        _(
            "In the notebooks every control works, the rings can be dragged, your exercises are "
            "checked, and you can bring your own data. You need Python 3.11 or newer and a copy "
            "of the course's repository, in which one command installs the rest and opens them:"
        ),
        f"```bash\n{clone}make lab{edition}\n```",
        _(
            "That puts your own copy of every chapter in the folder `work`. A notebook downloaded "
            "from this book runs there too; it needs the course's library, `course_lib`."
        ),
    ]
    return "\n\n".join(parts) + "\n"


def reference(names: Sequence[str]) -> dict[str, str]:
    """The reference's files, by name: a page for each module, and the tables' credits."""
    about = _(
        "The library behind the lessons. Its mathematics needs numpy alone and is written to be "
        "read: follow the link to the source beside any function."
    )
    listing = _contents("", [*names, "tables"])
    files = {
        "index.md": f"# {_('Reference of course_lib')}\n\n{about}\n\n{listing}\n",
        "tables.md": (_PACKAGE / "datasets" / "README.md").read_text(encoding="utf-8"),
    }
    for name in names:
        files[f"{name}.rst"] = f"{name}\n{'=' * len(name)}\n\n.. automodule:: {name}\n"
    # It is imported on first use, so it is not among its package's members.
    if (page := "course_lib.datasets.rst") in files:
        files[page] += "\n.. autofunction:: course_lib.datasets.read_table\n"
    return files


def _contents(caption: str, pages: Sequence[str]) -> str:
    options = [":maxdepth: 1", *([f":caption: {caption}"] if caption else [])]
    return "\n".join(["```{toctree}", *options, "", *pages, "```"])
