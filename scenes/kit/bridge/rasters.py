"""What has no outline, such as an image or a cloud of points, is drawn by Manim's own camera and kept as pixels."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

import numpy as np
from manim import Camera
from numpy.typing import NDArray
from PIL import Image

from scenes.kit.bridge.overriding import overriding
from scenes.kit.drawing.outlines import closed
from scenes.kit.drawing.shapes import FRAME, Finish, Outline, Shape, Tag

Pixels = NDArray[Any]


def on_a_clear_sheet(camera: Camera, draw: Callable[[Pixels], object], name: str) -> list[Shape]:
    """So that it can lie over the kit's picture."""
    camera.pixel_array.fill(0)
    overlays: list[Image.Image] = []
    # Blending an overlay with a clear sheet would change nothing, and take most of the time.
    with overriding(camera, overlay_PIL_image=lambda _, overlay: overlays.append(overlay)):
        draw(camera.pixel_array)
    (image,) = overlays or [Image.fromarray(camera.pixel_array)]
    box = image.getbbox(alpha_only=True)
    return [_raster(image.crop(box).convert("RGBa"), box, image.size, name)] if box else []


def whole_frame(rgba: Pixels, name: str) -> list[Shape]:
    """Opaque, as it would be in Manim's video."""
    image = Image.fromarray(rgba).copy()
    image.putalpha(255)
    return [_raster(image, (0, 0, *image.size), image.size, name)]


def _raster(premultiplied: Image.Image, box: tuple[int, int, int, int], size: tuple[int, int], name: str) -> Shape:
    red, green, blue, alpha = premultiplied.split()
    pixels = np.array(Image.merge("RGBA", (blue, green, red, alpha)))
    left, top, right, bottom = box
    corners = np.array([(left, top), (right, top), (right, bottom), (left, bottom)], dtype=float)
    on_screen = (corners - np.array(size) / 2) * FRAME.width / size[0] + FRAME.centre
    tag = Tag(name, "decor", FRAME, of_manim=True)
    return Shape(Outline(closed(on_screen)), tag, finish=Finish(0, 0, pixels=pixels))
