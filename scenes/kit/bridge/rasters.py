"""What has no outline, such as an image or a cloud of points, is drawn by Manim's own camera and kept as pixels."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

import numpy as np
from manim import Camera
from numpy.typing import NDArray
from PIL import Image

from scenes.kit.drawing.outlines import closed
from scenes.kit.drawing.shapes import FRAME, Finish, Outline, Shape, Tag

Pixels = NDArray[Any]


def drawn_by_manim(camera: Camera, draw: Callable[[Pixels], object], name: str) -> list[Shape]:
    """On a clear sheet, so that it can lie over the kit's picture."""
    camera.pixel_array.fill(0)
    draw(camera.pixel_array)
    return raster(camera.pixel_array, name)


def raster(rgba: Pixels, name: str) -> list[Shape]:
    """A whole frame of Manim's, cut down to what is not clear."""
    image = Image.fromarray(rgba)
    if (box := image.getbbox(alpha_only=True)) is None:
        return []
    pixels = np.ascontiguousarray(np.asarray(image.crop(box).convert("RGBa"))[..., [2, 1, 0, 3]])
    left, top, right, bottom = box
    corners = np.array([(left, top), (right, top), (right, bottom), (left, bottom)], dtype=float)
    on_screen = (corners - np.array(image.size) / 2) * FRAME.width / image.width + FRAME.centre
    tag = Tag(name, "decor", FRAME, of_manim=True)
    return [Shape(Outline(closed(on_screen)), tag, finish=Finish(0, 0, pixels=pixels))]
