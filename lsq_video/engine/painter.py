"""Draws shapes with Cairo as Manim would, but only where the picture has changed. Imports no Manim."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from math import ceil, floor

import cairo
import numpy as np
from PIL import Image, ImageColor

from lsq_video.engine.paths import path_of
from lsq_video.engine.regions import Box, cover, overlap
from scenes.kit.drawing.shapes import FRAME, Finish, Gradient, Rgba, Shape

_MITRE = 4.5  # widths of a stroke by which Cairo lets a sharp corner pass a round one


class Painter:
    def __init__(self, width: int, height: int, background: str) -> None:
        self.width, self.height = width, height
        self.pixels = np.zeros((height, width, 4), np.uint8)  # blue, green, red, unused
        self._background = [channel / 255 for channel in ImageColor.getrgb(background)]
        self._zoom = width / FRAME.width
        self._top = (height - FRAME.height * self._zoom) / 2  # 854×480 is not quite 16:9
        surface = cairo.ImageSurface.create_for_data(self.pixels.data, cairo.FORMAT_ARGB32, width, height)
        self._context = cairo.Context(surface)
        self._context.set_line_cap(cairo.LINE_CAP_ROUND)
        self._context.set_line_join(cairo.LINE_JOIN_ROUND)
        self._shown: list[Shape] | None = None
        self._boxes: dict[Shape, Box] = {}

    def paint(self, shapes: Sequence[Shape]) -> list[Box]:
        """Makes the picture show these shapes, back to front. Returns the regions that were redrawn."""
        shapes = list(shapes)
        before = self._boxes
        self._boxes = {shape: before.get(shape) or self._box(shape) for shape in shapes}
        if self._shown is None:
            regions = [(0, 0, self.width, self.height)]
        else:
            changed = (before.get(s) or self._boxes[s] for s in _changed(self._shown, shapes))
            regions = cover(changed, self.width, self.height)
        self._shown = shapes
        for region in regions:
            self._redraw(region, [shape for shape in shapes if overlap(self._boxes[shape], region)])
        return regions

    def image(self) -> Image.Image:
        return Image.frombytes("RGB", (self.width, self.height), self.pixels.data, "raw", "BGRX")

    def _box(self, shape: Shape) -> Box:
        if not len(shape.outline.pieces):
            return 0, 0, 0, 0
        left, top, right, bottom = shape.bounds.inset(-_MITRE * shape.width) if shape.finish else shape.bounds
        zoom = self._zoom
        return (
            max(0, floor(left * zoom) - 1),
            max(0, floor(top * zoom + self._top) - 1),
            min(self.width, ceil(right * zoom) + 1),
            min(self.height, ceil(bottom * zoom + self._top) + 1),
        )

    def _redraw(self, region: Box, shapes: Iterable[Shape]) -> None:
        left, top, right, bottom = region
        context = self._context
        context.reset_clip()
        context.rectangle(left, top, right - left, bottom - top)
        context.clip()
        context.set_source_rgb(*self._background)
        context.paint()
        for shape in shapes:
            self._draw(shape)

    def _draw(self, shape: Shape) -> None:
        context, zoom = self._context, self._zoom
        scale = shape.scale * zoom
        if abs(scale) < 1e-100:  # Cairo refuses a matrix that it cannot invert
            scale = 1e-100
        context.set_matrix(cairo.Matrix(scale, 0, 0, scale, shape.x * zoom, shape.y * zoom + self._top))
        context.append_path(path_of(shape.outline))
        context.identity_matrix()
        if shape.finish:
            self._draw_mobject(shape, shape.finish)
            return
        if shape.fill:
            context.set_source_rgba(*shape.fill)
            context.fill_preserve()
        if shape.stroke and shape.width:
            context.set_source_rgba(*shape.stroke)
            context.set_line_width(shape.width * zoom)
            context.stroke_preserve()
        context.new_path()

    def _draw_mobject(self, shape: Shape, finish: Finish) -> None:
        context = self._context
        context.save()
        if finish.pixels is not None:
            height, width, _ = finish.pixels.shape
            surface = cairo.ImageSurface.create_for_data(finish.pixels.data, cairo.FORMAT_ARGB32, width, height)
            context.set_source_surface(surface, *map(round, self._on_the_film(*shape.bounds[:2])))
            context.paint()
        if shape.fill:
            context.set_source(self._paint(shape.fill, finish.fill))
            context.fill_preserve()
        if shape.stroke:
            context.set_source(self._paint(shape.stroke, finish.stroke))
            context.set_line_width(shape.width * self._zoom)
            context.set_line_cap(cairo.LineCap(finish.cap))
            context.set_line_join(cairo.LineJoin(finish.join))
            context.stroke_preserve()
        context.new_path()
        context.restore()

    def _paint(self, colour: Rgba, gradient: Gradient | None) -> cairo.Pattern:
        if gradient is None:
            return cairo.SolidPattern(*colour)
        pattern = cairo.LinearGradient(*self._on_the_film(*gradient.ends[:2]), *self._on_the_film(*gradient.ends[2:]))
        for index, stop in enumerate(gradient.colours):
            pattern.add_color_stop_rgba(index / (len(gradient.colours) - 1), *stop)
        return pattern

    def _on_the_film(self, x: float, y: float) -> tuple[float, float]:
        return x * self._zoom, y * self._zoom + self._top


def _changed(old: list[Shape], new: list[Shape]) -> set[Shape]:
    """The shapes that came, went, or changed places in the order of drawing."""
    changed = set(old).symmetric_difference(new)
    kept_old = [shape for shape in old if shape not in changed]
    kept_new = [shape for shape in new if shape not in changed]
    if len(kept_old) != len(kept_new):  # one shape is drawn twice
        return changed.union(kept_new)
    return changed.union(one for one, other in zip(kept_old, kept_new, strict=True) if one is not other)
