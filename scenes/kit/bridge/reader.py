"""Reads a scene's mobjects back as shapes, by listening to what its own camera is about to draw.

So the order, the projection and the shading are the camera's. What has not changed gives the very same shapes
again, and the painter passes it over.
"""

from __future__ import annotations

from collections.abc import Callable, Container, Iterable, Iterator
from functools import partial
from typing import Any
from zlib import crc32

import numpy as np
from manim import Camera, ManimColor, Mobject, Scene, VMobject
from manim.camera.camera import CAP_STYLE_MAP, LINE_JOIN_MAP
from manim.mobject.types.image_mobject import AbstractImageMobject

from scenes.kit.bridge.rasters import drawn_by_manim, raster
from scenes.kit.bridge.screen import Screen
from scenes.kit.bridge.tags import Tagger
from scenes.kit.drawing.shapes import FRAME, Array, Finish, Gradient, Outline, Rgba, Shape

_Draw = Callable[[list[Any], Any], object]
_VECTORS = "display_multiple_non_background_colored_vmobjects"
_RASTERS = (
    "display_multiple_image_mobjects",
    "display_multiple_point_cloud_mobjects",
    "display_multiple_background_colored_vmobjects",
)


class Reader:
    def __init__(self, scene: Scene, camera: Camera, background: str) -> None:
        self._scene, self._camera = scene, camera
        is_ours = camera.background_color == ManimColor(background) and not camera.background_image
        self._backdrop: tuple[object, list[Shape]] = (camera.background if is_ours else None, [])
        self._tagger = Tagger()
        self._known: dict[Mobject, tuple[object, list[Shape]]] = {}

    def backdrop(self) -> list[Shape]:
        """The scene's own background, if it has set one."""
        background = self._camera.background
        if background is not None and background is not self._backdrop[0]:
            self._backdrop = background, raster(background, "background")
        return self._backdrop[1]

    def shapes(self, animated: Container[Mobject]) -> list[Shape]:
        camera, mobjects = self._camera, [*self._scene.mobjects, *self._scene.foreground_mobjects]
        if not mobjects:
            return []
        if not type(camera).__module__.startswith("manim."):  # it may draw in any way at all
            return drawn_by_manim(camera, lambda _: camera.capture_mobjects(mobjects), type(camera).__name__)
        known, self._known, screen = self._known, {}, Screen.of(camera)
        shapes: list[Shape] = []
        self._tagger.survey(mobjects, animated, screen)

        def keep(mobject: Mobject, state: object, make: Callable[[], Iterable[Shape]]) -> None:
            old = known.get(mobject)
            self._known[mobject] = old if old and old[0] == (state, screen) else ((state, screen), list(make()))
            shapes.extend(self._known[mobject][1])

        def vectors(batch: Iterable[VMobject], _: object) -> None:
            for mobject in batch:
                keep(mobject, *self._vector(mobject, screen))

        def rasters(draw: _Draw, batch: Iterable[Mobject], _: object) -> None:
            for mobject in batch:
                by_manim = partial(drawn_by_manim, camera, partial(draw, [mobject]), type(mobject).__name__)
                keep(mobject, self._raster_state(mobject), by_manim)

        listeners: dict[str, Any] = {name: partial(rasters, getattr(camera, name)) for name in _RASTERS}
        vars(camera).update(listeners, **{_VECTORS: vectors})
        try:
            camera.capture_mobjects(mobjects)
        finally:
            for name in (_VECTORS, *_RASTERS):
                delattr(camera, name)
        return shapes

    def _vector(self, mobject: VMobject, screen: Screen) -> tuple[object, Callable[[], Iterator[Shape]]]:
        camera = self._camera
        points = camera.transform_points_pre_display(mobject, mobject.points)
        fill, stroke = camera.get_fill_rgbas(mobject), camera.get_stroke_rgbas(mobject)
        width, under_width = mobject.get_stroke_width(), mobject.get_stroke_width(background=True)
        under = camera.get_stroke_rgbas(mobject, background=True) if under_width else stroke[:0]
        pen = int(CAP_STYLE_MAP[mobject.cap_style]), int(LINE_JOIN_MAP[mobject.joint_type])
        tag = self._tagger.tag(mobject, width * screen.stroke)

        def paint(rgbas: Array) -> tuple[Rgba | None, Gradient | None]:
            colours = tuple(map(tuple, rgbas.tolist()))
            strongest = max(colours, key=lambda colour: colour[3])
            if len(set(colours)) == 1:
                return strongest if strongest[3] > 0 else None, None
            ends = camera.transform_points_pre_display(mobject, np.array(mobject.get_gradient_start_and_end_points()))
            return strongest, Gradient(colours, tuple(screen.to_pixels(ends).ravel().tolist()))

        def make() -> Iterator[Shape]:
            if len(points) < 4:
                return
            outline = Outline(screen.to_pixels(points[: len(points) // 4 * 4]).reshape(-1, 4, 2))
            for fills, strokes, thickness in [(None, under, under_width)] * bool(under_width) + [(fill, stroke, width)]:
                inside, inside_gradient = (None, None) if fills is None else paint(fills)
                edge, edge_gradient = paint(strokes) if thickness > 0 else (None, None)
                finish = Finish(*pen, inside_gradient, edge_gradient)
                shape = Shape(outline, tag, inside, edge, float(thickness * screen.stroke) * bool(edge), finish=finish)
                if (inside or edge) and _is_in_view(shape):
                    yield shape

        return (points.tobytes(), fill.tobytes(), stroke.tobytes(), under.tobytes(), width, under_width, pen, tag), make

    def _raster_state(self, mobject: Mobject) -> object:
        points = self._camera.transform_points_pre_display(mobject, mobject.points)
        pixels = [mobject.get_pixel_array()] if isinstance(mobject, AbstractImageMobject) else []
        arrays = [points, *pixels, *(value for name, value in vars(mobject).items() if name.endswith("rgbas"))]
        settings = [vars(mobject).get(name) for name in ("stroke_width", "resampling_algorithm")]
        return (
            [crc32(np.ascontiguousarray(array).data) for array in arrays],
            settings,
            id(vars(mobject).get("background_image")),
        )


def _is_in_view(shape: Shape) -> bool:
    left, top, right, bottom = shape.bounds
    return left < FRAME.right and top < FRAME.bottom and right > FRAME.left and bottom > FRAME.top
