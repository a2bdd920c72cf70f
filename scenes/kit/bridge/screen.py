"""Between a Manim camera's coordinates and the pixels of the 1920×1080 frame."""

from __future__ import annotations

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
        x, y, _ = np.asarray(camera.frame_center).tolist()
        across = FRAME.width / camera.frame_width
        down = -FRAME.width / camera.pixel_width * camera.pixel_height / camera.frame_height
        return cls(x, y, float(across), float(down), float(across * camera.cairo_line_width_multiple))

    def to_pixels(self, points: Array) -> Array:
        pixels: Array = (points[..., :2] - (self.x, self.y)) * (self.across, self.down) + FRAME.centre
        return pixels

    def to_manim(self, pixels: Array) -> Array:
        points = np.zeros((*pixels.shape[:-1], 3))
        points[..., :2] = (pixels - FRAME.centre) / (self.across, self.down) + (self.x, self.y)
        return points
