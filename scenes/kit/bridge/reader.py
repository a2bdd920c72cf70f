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
from manim import Camera, ManimColor, Mobject, MovingCamera, Scene, ThreeDCamera, VMobject
from manim.camera.camera import CAP_STYLE_MAP, LINE_JOIN_MAP
from manim.mobject.types.image_mobject import AbstractImageMobject

from scenes.kit.bridge.canvas import FAR, Canvas
from scenes.kit.bridge.overriding import overriding
from scenes.kit.bridge.rasters import Pixels, on_a_clear_sheet, whole_frame
from scenes.kit.bridge.screen import Screen
from scenes.kit.bridge.tags import Tagger
from scenes.kit.drawing.shapes import Array, Finish, Gradient, Outline, Rgba, Shape

_UNDERSTOOD = (Camera, MovingCamera, ThreeDCamera)  # any other may draw in any way at all
_VECTORS = "display_multiple_non_background_colored_vmobjects"
_TINTED = "display_multiple_background_colored_vmobjects"
_WAYS = (_VECTORS, _TINTED, "display_multiple_image_mobjects", "display_multiple_point_cloud_mobjects")


class Reader:
    def __init__(self, scene: Scene, camera: Camera, background: str) -> None:
        self._scene, self._camera = scene, camera
        is_ours = ManimColor(camera.background_color) == ManimColor(background) and not camera.background_image
        self._backdrop: tuple[object, list[Shape]] = (camera.background if is_ours else None, [])
        self._tagger, self._canvas = Tagger(), Canvas(-FAR)
        self._known: dict[object, tuple[object, list[Shape]]] = {}
        self._known_before = self._known

    def screen(self) -> Screen:
        return Screen.of(self._camera)

    def picture(self, kit: list[Shape], animated: Container[Mobject]) -> list[Shape]:
        """The scene's background, then the kit's shapes, then the mobjects."""
        mobjects, screen = [*self._scene.mobjects, *self._scene.foreground_mobjects], self.screen()
        self._known_before, self._known = self._known, {}
        shapes = [*self._own_background(), *kit, *self._read(mobjects, animated, screen)]
        if type(self._camera) not in _UNDERSTOOD or screen.is_stretched:
            # This hides the rest, which is left under it for the layout rules.
            shapes += self._filmed_by_manim(kit, mobjects)
        return shapes

    def _own_background(self) -> list[Shape]:
        background = self._camera.background
        if background is not None and background is not self._backdrop[0]:
            self._backdrop = background, whole_frame(background, "background")
        return self._backdrop[1]

    def _filmed_by_manim(self, kit: list[Shape], mobjects: list[Mobject]) -> list[Shape]:
        camera = self._camera
        self._canvas.display(kit, camera)
        camera.reset()
        camera.capture_mobjects([self._canvas, *mobjects])
        return self._kept(camera, _sum_of(camera.pixel_array), lambda: whole_frame(camera.pixel_array, "camera"))

    def _read(self, mobjects: list[Mobject], animated: Container[Mobject], screen: Screen) -> Iterator[Shape]:
        if not mobjects:
            return
        camera = self._camera
        batches: list[tuple[str, list[Any]]] = []

        def note(way: str, batch: Iterable[Mobject], _: object) -> None:
            batches.append((way, list(batch)))

        with overriding(camera, **{way: partial(note, way) for way in _WAYS}):
            camera.capture_mobjects(mobjects)
        is_panning = any(isinstance(part, Mobject) and part in animated for part in vars(camera).values())
        self._tagger.survey(mobjects, set(self._scene.get_mobject_family_members()) if is_panning else animated, screen)
        for way, batch in batches:
            if way == _VECTORS:
                for mobject in batch:
                    yield from self._kept(mobject, *self._vector(mobject, screen))
                continue
            # Manim blends the tinted ones of a batch with each other before it lays them down.
            for together in [batch] if way == _TINTED else [[mobject] for mobject in batch]:
                draw, name = partial(getattr(camera, way), together), type(together[0]).__name__
                state = screen, [self._raster_state(mobject) for mobject in together]
                yield from self._kept(together[0], state, partial(on_a_clear_sheet, camera, draw, name))

    def _kept(self, source: object, state: object, make: Callable[[], Iterable[Shape]]) -> list[Shape]:
        old = self._known_before.get(source)
        self._known[source] = new = old if old and old[0] == state else (state, list(make()))
        return new[1]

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
                if inside or edge:
                    edge_width = float(thickness * screen.stroke) if edge else 0.0
                    yield Shape(outline, tag, inside, edge, edge_width, finish=finish)

        colours = fill.tobytes(), stroke.tobytes(), under.tobytes(), tuple(mobject.sheen_direction)
        return (points.tobytes(), colours, width, under_width, pen, tag, screen), make

    def _raster_state(self, mobject: Mobject) -> object:
        points = self._camera.points_to_subpixel_coords(mobject, mobject.points)
        pixels = [mobject.get_pixel_array()] if isinstance(mobject, AbstractImageMobject) else []
        arrays = [points, *pixels, *(value for name, value in vars(mobject).items() if name.endswith("rgbas"))]
        settings = [vars(mobject).get(name) for name in ("stroke_width", "resampling_algorithm")]
        return list(map(_sum_of, arrays)), settings, id(vars(mobject).get("background_image"))


def _sum_of(array: Pixels) -> int:
    return crc32(np.ascontiguousarray(array).data)
