"""The legend keys of the two figures that show students."""

from matplotlib.artist import Artist

from course_lib import live
from course_lib.i18n import _
from course_lib.live import theme


def class_keys() -> list[Artist]:
    """The legend's keys for the two classes."""
    return [
        live.point_key(_("passed"), theme.POSITIVE, theme.POSITIVE_MARKER),
        live.point_key(_("failed"), theme.NEGATIVE, theme.NEGATIVE_MARKER),
    ]
