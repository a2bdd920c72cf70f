"""Shapes as ordinary Manim mobjects, which is how stock Manim's renderer draws the kit."""

from __future__ import annotations

from functools import partial
from itertools import zip_longest
from typing import Any

import numpy as np
from manim import Camera, CapStyleType, LineJointType, Mobject, ThreeDCamera, VMobject

from scenes.kit.bridge.screen import Screen
from scenes.kit.drawing.shapes import Shape

FAR = 10**6  # a z_index beyond any that a scene would use
_CLEAR = (0.0, 0.0, 0.0, 0.0)


class Canvas(Mobject):
    """Keeps one VMobject a shape, and touches only those whose shape has changed. It stays put as a camera moves."""

    def __init__(self, depth: int = 0) -> None:
        super().__init__()
        self._depth = depth
        self._pool: list[VMobject] = []
        self._shown: list[Shape] = []
        self._screen: Screen | None = None

    def display(self, shapes: list[Shape], camera: Camera) -> None:
        screen = Screen.of(camera)
        for _ in range(len(self._pool), len(shapes)):
            self._pool.append(_blank(self._depth))
            self.submobjects.append(self._pool[-1])
            if isinstance(camera, ThreeDCamera):
                camera.add_fixed_in_frame_mobjects(self._pool[-1])
                vars(camera)["get_mobjects_to_display"] = partial(_with_the_kit_behind, camera)
        for mobject, old, new in zip_longest(self._pool, self._shown, shapes):
            if new is not old or screen != self._screen:
                _assign(mobject, new, screen)
        self._shown, self._screen = shapes, screen


def mobject_for(shape: Shape, screen: Screen) -> VMobject:
    mobject = _blank(0)
    _assign(mobject, shape, screen)
    return mobject


def _with_the_kit_behind(camera: Camera, *mobjects: Any, **options: Any) -> list[Mobject]:
    """A ThreeDCamera draws all that is flat over all that is solid, whatever their z_index."""
    return sorted(type(camera).get_mobjects_to_display(camera, *mobjects, **options), key=lambda m: m.z_index > -FAR)


def _blank(depth: int) -> VMobject:
    return VMobject(joint_type=LineJointType.ROUND, cap_style=CapStyleType.ROUND, z_index=depth)


def _assign(mobject: VMobject, shape: Shape | None, screen: Screen) -> None:
    if shape is None:
        mobject.points = np.zeros((0, 3))
        return
    pieces = shape.pieces
    mobject.points = screen.to_manim((pieces if pieces.shape[1] == 4 else pieces.repeat(2, axis=1)).reshape(-1, 2))
    mobject.fill_rgbas = np.array([shape.fill or _CLEAR])
    mobject.stroke_rgbas = np.array([shape.stroke or _CLEAR])
    mobject.stroke_width = shape.width / screen.stroke if shape.stroke else 0
