"""The `course` command."""

import argparse
import sys
from collections.abc import Sequence
from pathlib import Path

from course_lib import i18n
from course_lib.cli import doctor, lab, lessons
from course_lib.i18n import _


def main(argv: Sequence[str] | None = None) -> int:
    """Run a subcommand, and return the exit code."""
    args = _parser().parse_args(argv)
    try:
        i18n.use(args.lang)
        if args.command == "doctor":
            return doctor.run()
        folder = args.folder.expanduser().resolve()
        for line in lessons.copy(lessons.bundled(args.lang), folder):
            print(line, flush=True)
    except (OSError, ValueError) as error:
        print(f"course: {error}", file=sys.stderr)
        return 1
    if args.command == "start":
        lab.start(folder, lessons.bundled(args.lang)[0].name, args.port, not args.no_browser)
    return 0


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="course", description=_("Foundations of machine learning, in JupyterLab.")
    )
    commands = parser.add_subparsers(dest="command", required=True)
    start = commands.add_parser("start", help=_("copy the lessons to DIR and open JupyterLab"))
    start.add_argument(
        "folder", metavar="DIR", type=Path, nargs="?", default="work", help=_("default: work")
    )
    start.add_argument("--port", type=int, help=_("default: the first free one from 8888"))
    start.add_argument("--no-browser", action="store_true", help=_("only print the address"))
    copy = commands.add_parser("copy", help=_("copy the lessons to DIR, keeping your changes"))
    copy.add_argument("folder", metavar="DIR", type=Path)
    check = commands.add_parser("doctor", help=_("check the installation, and say how to mend it"))
    for command in (start, copy, check):
        command.add_argument("--lang", default="en", help=_("the edition (default: en)"))
    return parser
