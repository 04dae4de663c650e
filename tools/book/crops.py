"""Cut a wide picture into its panels and its legend's keys, which a phone can stack."""

from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.transforms import Bbox

from course_lib.live import theme
from course_lib.live.picture import Picture

_MARGIN = 3  # points


def panels(picture: Picture) -> list[Bbox]:
    """Strips that cover the page below the legend, cut only where no panel or label is."""
    width, height = picture.size
    with theme.applied():
        renderer = FigureCanvasAgg(picture.figure).get_renderer()
        boxes = [axes.get_tightbbox(renderer) or axes.bbox for axes in picture.figure.axes]
    top = min(height, max(box.y1 for box in boxes) + _MARGIN) if picture.figure.legends else height
    cuts, reached = [0.0], 0.0
    for box in sorted(boxes, key=lambda box: box.x0):
        if 0 < reached < box.x0:
            cuts.append(max(reached, box.x0 - _MARGIN))
        reached = max(reached, box.x1)
    return [Bbox([[x0, 0], [x1, top]]) for x0, x1 in zip(cuts, [*cuts[1:], width], strict=True)]


def keys(picture: Picture) -> list[Bbox]:
    """Each key of the legend, with its label."""
    boxes = []
    with theme.applied():
        renderer = FigureCanvasAgg(picture.figure).get_renderer()
        for legend in picture.figure.legends:
            legend.draw(renderer)  # which lays it out
            for label in legend.get_texts():
                box = label.get_window_extent(renderer).padded(_MARGIN)
                sample = (legend.handlelength + legend.handletextpad) * float(label.get_fontsize())
                boxes.append(Bbox([[box.x0 - sample, box.y0], [box.x1, box.y1]]))
    return boxes
