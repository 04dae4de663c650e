"""What JupyterLab shows for a figure whose kernel is gone, as in yesterday's notebook.

Other viewers fall back on the still picture in the widget's own output. JupyterLab prints "model
not found" there instead. So a second, hidden output takes that one's place while it has no widget.
"""

from html import escape

from course_lib.i18n import _

_EMPTY = ".jp-OutputArea-child:has(> .jupyter-widgets):not(:has(.course-figure))"
_STYLE = f"""<style>
{_EMPTY}:has(+ * .course-stand-in) {{ display: none }}
{_EMPTY} + * .course-stand-in {{ display: block !important }}
</style>"""


def invitation() -> str:
    """What to do about a figure that no kernel is behind."""
    return _("Choose Run ▸ Run All Cells to bring this figure to life.")


def html(png: str, alt: str) -> str:
    """The hidden output, for a picture in base 64."""
    picture = f'<img src="data:image/png;base64,{png}" alt="{escape(alt)}">'
    caption = f"<p><b>{escape(invitation())}</b></p>"
    return f'{_STYLE}<div class="course-stand-in" style="display: none">{picture}{caption}</div>'
