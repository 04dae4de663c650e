"""The `course` command."""

import argparse
import sys
from collections.abc import Sequence
from functools import partial
from pathlib import Path

from course_lib import i18n
from course_lib.cli import doctor, hub, lab, lessons, slides
from course_lib.i18n import _


def main(argv: Sequence[str] | None = None) -> int:
    """Run a subcommand, and return the exit code."""
    try:
        i18n.use(_language().parse_known_args(argv)[0].lang or "en")  # first, for --help
        args = _parser().parse_args(argv)
        if args.command == "doctor":
            return doctor.run()
        folder = args.folder.expanduser().resolve()
        language = args.lang or lessons.edition(folder) or "en"
        i18n.use(language)
        folder, edition = lessons.home(folder, language), lessons.bundled(language)
        first = slides.find(args.chapter, edition, folder) if "chapter" in args else edition[0].name
        if args.command == "hub":
            return hub.serve(edition, folder)
        for line in lessons.copy(edition, folder):
            print(line, flush=True)
    except (OSError, ValueError) as error:
        print(f"course: {error}", file=sys.stderr)
        return 1
    if args.command != "copy":
        serve = slides.present if args.command == "present" else lab.start
        serve(lab.Launch(folder, args.port, not args.no_browser), first)
    return 0


def _language() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="course", add_help=False)
    parser.add_argument("--lang", help=_("en or zh (default: the edition in DIR, or else en)"))
    return parser


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="course", description=_("Foundations of machine learning, in JupyterLab.")
    )
    commands = parser.add_subparsers(dest="command", required=True)
    add = partial(commands.add_parser, parents=[_language()])
    start = add("start", help=_("copy the lessons to DIR and open JupyterLab"))
    present = add("present", help=_("run your copy of a chapter, as slides"))
    present.add_argument(
        "chapter", metavar="CHAPTER", help=_("its number, or the name of a notebook in DIR")
    )
    for command in (start, present):
        command.add_argument(
            "folder", metavar="DIR", type=Path, nargs="?", default="work", help=_("default: work")
        )
        command.add_argument("--port", type=int, help=_("default: the first free one from 8888"))
        command.add_argument("--no-browser", action="store_true", help=_("only print the address"))
    copy = add("copy", help=_("copy the lessons to DIR, keeping your changes"))
    served = add("hub", help=_("what JupyterHub runs in place of `start`, for each student"))
    for command in (copy, served):
        command.add_argument("folder", metavar="DIR", type=Path)
    add("doctor", help=_("check the installation, and say how to mend it"))
    return parser
