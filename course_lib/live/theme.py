"""The course's look. A colour is named for its meaning, which holds in every chapter.

The hues come from the colour-blind-safe schemes of Okabe and Ito and of Paul Tol.
"""

import math
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import Any

import matplotlib as mpl
from matplotlib.colors import to_hex, to_rgb
from matplotlib.font_manager import fontManager
from matplotlib.rcsetup import cycler

from course_lib import i18n

DATA = "#222222"  # what was observed
FIT = "#0072B2"  # what the chapter's method finds
RIVAL = "#CC79A7"  # another method, for comparison
YOURS = "#E69F00"  # what the reader sets or drags
TRUTH = "#009E73"  # what a simulation knows and the method does not
ERROR = "#D55E00"  # residuals, mistakes, total error
BIAS = "#332288"
VARIANCE = "#999933"
GUIDE = "#808891"  # contours, reference lines, noise
POSITIVE = "#882255"
NEGATIVE = "#56B4E9"
PAPER = "#FFFFFF"

POSITIVE_MARKER = "^"
NEGATIVE_MARKER = "s"

SIZE = (10.0, 4.1)  # inches; with its controls, a figure fits a 1280×720 screen
FONT_SIZE = 13.0

CHINESE_FONT, CHINESE_FONT_FILE = "Course Sans SC", Path(__file__).parent / "font/CourseSansSC.otf"
fontManager.addfont(CHINESE_FONT_FILE)
# It stands in for its own bold, or matplotlib would complain of every bold title.
fontManager.ttflist.append(replace(fontManager.ttflist[-1], weight=700))

_STYLE: dict[Any, Any] = {
    "font.size": FONT_SIZE,
    "axes.titlesize": FONT_SIZE,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.edgecolor": "#555555",
    "axes.axisbelow": True,
    "axes.prop_cycle": cycler(color=[FIT, RIVAL, TRUTH, ERROR, BIAS, VARIANCE]),
    "grid.color": "#E6E8EB",
    "xtick.labelsize": 12,
    "ytick.labelsize": 12,
    "legend.fontsize": 12,
    "legend.frameon": False,
    "lines.linewidth": 2.5,
    "figure.facecolor": PAPER,
    # Both layers must agree on where the panels are, whatever the reader has set.
    "figure.autolayout": False,
    "figure.constrained_layout.use": False,
    "savefig.bbox": None,
    "svg.fonttype": "path",
    # A fixed salt makes SVG ids depend on content alone, so that equal pictures are equal text.
    "svg.hashsalt": "course",
}


def fonts() -> list[str]:
    """The fonts to try for each character. Text that holds a formula gets only the first."""
    families = ["DejaVu Sans", CHINESE_FONT]
    return families[::-1] if i18n.language() == "zh" else families


def _style() -> dict[Any, Any]:
    return _STYLE | {"font.family": fonts()}


def apply() -> None:
    """Style all later plots, the reader's own included."""
    mpl.rcParams.update(_style())


@contextmanager
def applied() -> Iterator[None]:
    """Style the plots made inside a `with` block."""
    # Not `rc_context`, which copies every setting: that would be a fifth of a frame's time.
    style = _style()
    displaced = {key: mpl.rcParams[key] for key in style if mpl.rcParams[key] != style[key]}
    mpl.rcParams.update({key: style[key] for key in displaced})
    try:
        yield
    finally:
        mpl.rcParams.update(displaced)


def mix(color: str, other: str, share: float) -> str:
    """`color` moved the given share (0 to 1) of the way to `other`."""
    r, g, b = (a + share * (b - a) for a, b in zip(to_rgb(color), to_rgb(other), strict=True))
    return to_hex((r, g, b))


def tint(color: str, strength: float) -> str:
    """An opaque pale version of a colour: 0 is white, 1 the colour itself."""
    return mix(PAPER, color, strength)


# A map of probabilities has five shades, which change at these probabilities, or log-odds.
CUTS = (0.1, 0.3, 0.7, 0.9)
LOG_ODDS = tuple(math.log(p / (1 - p)) for p in CUTS)
SHADES = (
    tint(NEGATIVE, 0.36),
    tint(NEGATIVE, 0.17),
    PAPER,
    tint(POSITIVE, 0.12),
    tint(POSITIVE, 0.26),
)
