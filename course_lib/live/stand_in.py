"""What JupyterLab shows for a figure whose kernel is gone, as in yesterday's notebook.

Other viewers fall back on the still picture in the widget's own output. JupyterLab prints "model
not found" there instead. So a second, hidden output takes that one's place while it has no widget.
"""

from html import escape

from course_lib.i18n import _


def invitation() -> str:
    """What to do about a figure that no kernel is behind."""
    return _("Choose Run ▸ Run All Cells to bring this figure to life.")


def html(png: str, alt: str) -> str:
    """The hidden output, for a picture in base 64."""
    picture = f'<img src="data:image/png;base64,{png}" alt="{escape(alt)}">'
    caption = f"<p><b>{escape(invitation())}</b></p>"
    return hidden_output("course-figure", "course-stand-in", picture + caption)


def hidden_output(widget_class: str, own_class: str, content: str) -> str:
    """HTML that shows only while the output before it lacks its widget, known by a CSS class."""
    empty = f".jp-OutputArea-child:has(> .jupyter-widgets):not(:has(.{widget_class}))"
    return f"""<style>
{empty}:has(+ * .{own_class}) {{ display: none }}
{empty} + * .{own_class} {{ display: block !important }}
</style><div class="{own_class}" style="display: none">{content}</div>"""
