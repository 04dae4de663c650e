"""Draw three dimensions on a flat panel. The picture is itself a projection, onto the page.

A scene that turns cannot be a background, so every frame pays for each of its marks. Hence the
methods here take many things at once, and leave one mark.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from course_lib.checks import Array
from course_lib.live import Pen
from course_lib.live.marks import lettering

Label = tuple[str, Array, Array]  # the text, the point (3,) it names, the side (3,) it stands on

_LABEL_SIZE, _LABEL_GAP, _MARGIN = 15, 10, 22  # points
# An arrow's seven corners: at its tail or tip, so many heads back, so many shafts and heads aside.
_AT_TIP, _BACK, _SHAFT, _BARB = np.array(
    [
        [0, 1, 1, 1, 1, 1, 0],
        [0, 1, 1, 0, 1, 1, 0],
        [0.5, 0.5, 0, 0, 0, -0.5, -0.5],
        [0, 0, 0.4, 0, -0.4, 0, 0],
    ]
)


@dataclass(frozen=True)
class Camera:
    """An orthographic view of ℝ³, on a panel whose unit is the point and whose middle is zero."""

    pen: Pen
    page: Array  # (2, 3): the directions in space that run rightwards and upwards on the page
    centre: Array  # (3,): the point in the middle of the panel
    scale: float = 1  # points to a unit of length

    @classmethod
    def orbiting(cls, pen: Pen, stage: Array, turn: float, tilt: float, scene: Array) -> "Camera":
        """Walk `turn` degrees round the stage, and look down on it from `tilt` degrees.

        The rows of `stage` (3, 3) point right, away and up when both angles are zero. The points
        of `scene` (k, 3) just fit the panel, with a margin for labels.
        """
        turn, tilt = np.radians([turn, tilt])
        right = [np.cos(turn), np.sin(turn), 0]
        up = [-np.sin(turn) * np.sin(tilt), np.cos(turn) * np.sin(tilt), np.cos(tilt)]
        page, centre = np.array([right, up]) @ stage, scene.mean(axis=0)
        reach = np.abs((scene - centre) @ page.T).max(axis=0)
        return cls(pen, page, centre, min(np.subtract(pen.axes.viewLim.max, _MARGIN) / reach))

    def zoomed(self, zoom: float, towards: Array) -> "Camera":
        """The same view enlarged, with the point `towards` (3,) drawn nearer to the middle."""
        centre = towards + (self.centre - towards) / zoom**2
        return replace(self, centre=centre, scale=zoom * self.scale)

    @property
    def eye(self) -> Array:
        """The direction (3,) from the scene to the viewer."""
        (a, b, c), (d, e, f) = self.page.tolist()
        return np.array([b * f - c * e, c * d - a * f, a * e - b * d])

    def flat(self, points: ArrayLike) -> tuple[Array, Array]:
        """The panel's two coordinates of the points (…, 3)."""
        spots = self.scale * (points - self.centre) @ self.page.T
        return spots[..., 0], spots[..., 1]

    def line(self, points: ArrayLike, **style: Any) -> None:
        """Join the points (k, 3), or draw a line for each of (lines, k, 3)."""
        self.pen.line(*self.flat(points), **style)

    def area(self, corners: ArrayLike, **style: Any) -> None:
        """Fill the polygon (k, 3), or each of (polygons, k, 3)."""
        self.pen.area(*self.flat(corners), **style)

    def points(self, points: ArrayLike, **style: Any) -> None:
        """A marker at each of the points (…, 3)."""
        self.pen.points(*self.flat(points), **style)

    def arrows(self, tips: Array, widths: ArrayLike, color: str) -> None:
        """An arrow from the origin to each of the tips (k, 3), with shafts `widths` (k,) wide."""
        # As complex numbers, multiplying by i turns a direction on the page through a right angle.
        tail = complex(*self.flat(np.zeros(3)))
        shaft = (self.scale * tips @ self.page.T @ [1, 1j])[:, None]
        width = np.reshape(widths, (-1, 1))
        head, forwards = np.minimum(abs(shaft), 6 + 2.5 * width), np.exp(1j * np.angle(shaft))
        corners = _AT_TIP * shaft + forwards * (1j * (_SHAFT * width + _BARB * head) - _BACK * head)
        self.pen.area(tail.real + corners.real, tail.imag + corners.imag, color=color, alpha=1)

    def labels(self, labels: Sequence[Label], color: str) -> None:
        """Text beside points of the scene, except those that are off the panel."""
        texts, points, sides = zip(*labels, strict=True)
        x, y = self.scale * self.page @ (np.array(points) - self.centre).T
        dx, dy = self.page @ np.transpose(sides)
        angle = np.arctan2(dy, dx)
        half = _LABEL_SIZE * np.array([(lettering(text)[2] / 2, 0.36) for text in texts])
        offset = (_LABEL_GAP + half) * np.column_stack([np.cos(angle), np.sin(angle)])
        self.pen.texts(x, y, texts, color=color, offset=offset, size=_LABEL_SIZE)


def right_angle(corner: Array, a: Array, b: Array, size: float) -> Array:
    """The small square (4, 3) in the corner between the perpendicular directions a and b (3,)."""
    a, b = (size * side / np.sqrt(side @ side) for side in (a, b))
    return corner + np.array([0 * a, a, a + b, b])
