"""A live figure as the book's HTML: a still picture and idle controls, which book.js wakes."""

import io
from hashlib import sha256
from html import escape
from pathlib import Path

from matplotlib.transforms import Bbox
from PIL import Image

from course_lib.i18n import _
from course_lib.live import LiveFigure, export
from course_lib.live.controls import is_hidden
from course_lib.live.picture import Picture, State
from tools.book import crops, reels, sliders

BUDGET = 1_000_000  # bytes for a figure: its frames and its still picture together
FOLDER = "figures"
_TOO_WIDE = 480  # points: on a phone, the text of a wider panel is under 9 pixels high


def html(figure: LiveFigure, files: Path, notebook: str) -> str:
    """Record the figure under `files`, and return the card that shows it."""
    still = export.still(figure.picture, figure.state, "png", dpi=90)
    frames = reels.record(figure, BUDGET - len(still))
    width, height = Image.open(io.BytesIO(still)).size
    failed = _("The frames of this figure could not be loaded. Reload the page to try again.")
    # Not .gz: some hosts would have the browser unpack that, and others would not.
    return f"""<div class="course-figure book-figure" data-frames="{_keep(frames, files, "bin")}">
<div class="course-title">{escape(figure.title)}</div>
<img class="book-still" src="{_keep(still, files, "png")}" alt="{escape(figure.alt)}"
 width="{width}" height="{height}" loading="lazy">
{_stack(figure)}<div class="book-screen"></div>
<p class="book-failed" role="alert" hidden>{escape(failed)}</p>
{_controls(figure)}
<p class="book-pointer">{_pointer(figure, notebook)}</p>
</div>"""


def link(notebook: str, sentence: str) -> str:
    """A sentence in which {notebook} becomes a link to download it."""
    anchor = f'<a href="{escape(notebook)}" download>{escape(_("the notebook"))}</a>'
    return escape(sentence).format(notebook=anchor)


def _keep(content: bytes, files: Path, suffix: str) -> str:
    """A file is named for its content, so that no browser pairs a new page with old frames."""
    name = f"{FOLDER}/{sha256(content).hexdigest()[:16]}.{suffix}"
    (files / FOLDER).mkdir(parents=True, exist_ok=True)
    (files / name).write_bytes(content)
    return name


def _stack(figure: LiveFigure) -> str:
    """The picture in pieces, for a narrow screen."""
    picture, panels = figure.picture, crops.panels(figure.picture)
    parts = [_crop("book-key", box, picture) for box in crops.keys(picture)]
    parts += [_crop("book-panel", box, picture) for box in panels]
    if any(box.width > _TOO_WIDE for box in panels):
        advice = _("Turn your phone sideways for a larger picture.")
        parts.append(f'<p class="book-pointer">{escape(advice)}</p>')
    label = escape(figure.alt)
    return f'<div class="book-stack" role="img" aria-label="{label}">{"".join(parts)}</div>'


def _crop(kind: str, box: Bbox, picture: Picture) -> str:
    width, height = picture.size
    sizes = {"x": box.x0, "y": height - box.y1, "w": box.width, "h": box.height, "page": width}
    style = ";".join(f"--{name}:{size:.1f}" for name, size in sizes.items())
    return f'<div class="{kind}" style="{style}"><div></div></div>'


def _controls(figure: LiveFigure) -> str:
    main, starts = sliders.main(figure), reels.starts(figure)
    timeline = figure.step_control
    moving = {main: "stop"} | ({timeline: "step"} if timeline and timeline != main else {})
    rows = "".join(
        f"<label><span>{escape(figure.controls[name].description)}</span>"
        f'<input type="range" name="{role}"{" data-timeline" if name == timeline else ""}>'
        f"<output>{escape(sliders.text(figure.controls[name], starts[0][name]))}</output></label>"
        for name, role in moving.items()
    )
    # A hidden control is worth naming only if some preset moves it.
    held = [
        name
        for name, control in figure.controls.items()
        if name not in moving
        and (not is_hidden(control) or any(start[name] != starts[0][name] for start in starts))
    ]
    labels = [_("Reset"), *(preset.label for preset in figure.presets.values())]
    reset, *presets = (
        f'<button type="button" class="jupyter-button{"" if k else " course-reset"}" value="{k}" '
        f'data-held="{escape(_held(figure, held, start))}">{escape(label)}</button>'
        for k, (label, start) in enumerate(zip(labels, starts, strict=True))
    )
    return (
        f'<fieldset disabled><div class="book-sliders">{rows}</div>'
        f'<div class="course-presets">{"".join(presets)}{reset}</div></fieldset>'
        f'<p class="book-held">{escape(_held(figure, held, starts[0]))}</p>'
    )


def _held(figure: LiveFigure, names: list[str], state: State) -> str:
    controls = {name: figure.controls[name] for name in names}
    settings = "  ·  ".join(
        _("{control}: {value}").format(control=c.description, value=sliders.text(c, state[name]))
        for name, c in controls.items()
    )
    return settings and _("Held still — {settings}").format(settings=settings)


def _pointer(figure: LiveFigure, notebook: str) -> str:
    shown = {sliders.main(figure), figure.step_control}
    more = set(figure.controls) - shown
    if figure.frame.handles and more:
        sentence = _(
            "The rings cannot be dragged here. For that and the other controls, run {notebook}."
        )
    elif figure.frame.handles:
        sentence = _("The rings cannot be dragged here. For that, run {notebook}.")
    elif more:
        sentence = _("For the other controls, run {notebook}.")
    else:
        sentence = _("To change the code behind this figure, run {notebook}.")
    return link(notebook, sentence)
