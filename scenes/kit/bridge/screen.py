"""Between a Manim camera's coordinates and the pixels of the 1920×1080 frame."""

from __future__ import annotations

from math import isclose
from typing import NamedTuple

import numpy as np
from manim import Camera

from scenes.kit.drawing.shapes import FRAME, Array


class Screen(NamedTuple):
    x: float  # of the camera's centre
    y: float
    across: float  # pixels to a unit
    down: float
    stroke: float  # pixels to a unit of stroke width

    @classmethod
    def of(cls, camera: Camera) -> Screen:
        # Not from `frame_center`: most cameras keep the matrix that they first drew with, whatever is set later.
        matrix = camera.get_cairo_context(camera.pixel_array).get_matrix()
        x, y = (camera.pixel_width / 2 - matrix.x0) / matrix.xx, (camera.pixel_height / 2 - matrix.y0) / matrix.yy
        zoom = FRAME.width / camera.pixel_width
        return cls(x, y, matrix.xx * zoom, matrix.yy * zoom, matrix.xx * zoom * camera.cairo_line_width_multiple)

    @property
    def is_stretched(self) -> bool:
        return not isclose(self.across, -self.down, rel_tol=1e-3)

    def to_pixels(self, points: Array) -> Array:
        pixels: Array = (points[..., :2] - (self.x, self.y)) * (self.across, self.down) + FRAME.centre
        return pixels

    def to_manim(self, pixels: Array) -> Array:
        points = np.zeros((*pixels.shape[:-1], 3))
        points[..., :2] = (pixels - FRAME.centre) / (self.across, self.down) + (self.x, self.y)
        return points
