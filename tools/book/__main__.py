"""Build every edition of the web book into build/book/.

python -m tools.book [--repository URL]
"""

import argparse
import shutil
import sys

from course_lib import i18n
from tools import ROOT, sync
from tools.book import BOOK, BookError, site

DRAFT = ROOT / "build" / "book-draft"


def main() -> None:
    """Replace the book only once the new one has passed. A failed draft is left to be looked at."""
    parser = argparse.ArgumentParser(prog="python -m tools.book")
    parser.add_argument("--repository", metavar="URL", help="where readers can clone the course")
    repository = parser.parse_args().repository
    shutil.rmtree(DRAFT, ignore_errors=True)
    try:
        site.build({lang: sync.lessons(lang) for lang in i18n.LANGUAGES}, DRAFT, BOOK, repository)
    except BookError as error:
        sys.exit(f"The book was not built. {error}")
    shutil.rmtree(DRAFT)
    print(f"The book is in {BOOK}. Read it with: python3 -m http.server -b 127.0.0.1 -d {BOOK}")


if __name__ == "__main__":
    main()
