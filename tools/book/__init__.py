"""The web book: `lessons` runs the notebooks, `site` has Sphinx render them, `links` checks them.

In each lesson's kernel, `outputs` shows a live figure as a `card` and records its `reels`.
"""

from tools import ROOT

BOOK = ROOT / "build" / "book"


class BookError(Exception):
    """Why there is no book."""
