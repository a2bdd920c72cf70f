"""Shapes as ordinary Manim mobjects, and steps as its animations, for stock Manim's renderer."""

from __future__ import annotations

from itertools import zip_longest

import numpy as np
from manim import Animation, CapStyleType, LineJointType, Mobject, VMobject, Wait, config

from scenes.kit.drawing.shapes import FRAME, Shape
from scenes.kit.time.steps import Step

_CLEAR = (0.0, 0.0, 0.0, 0.0)
_STROKE_UNIT = 0.01  # Manim's stroke widths are hundredths of its unit


class Canvas(Mobject):
    """Keeps one VMobject a shape, and touches only those whose shape has changed."""

    def __init__(self) -> None:
        super().__init__()
        self._pool: list[VMobject] = []
        self._shown: list[Shape] = []

    def display(self, shapes: list[Shape]) -> None:
        # Manim lists a play's mobjects once, at its start: so none is removed, and z_index keeps the order.
        for index in range(len(self._pool), len(shapes)):
            self._pool.append(VMobject(joint_type=LineJointType.ROUND, cap_style=CapStyleType.ROUND, z_index=index))
        self.submobjects = list(self._pool)
        for mobject, old, new in zip_longest(self._pool, self._shown, shapes):
            if new is not old:
                _assign(mobject, new)
        self._shown = shapes


class Moving(Animation):
    def __init__(self, step: Step, canvas: Canvas) -> None:
        # Manim draws the frames that start before the end, so the end is put just short of the next.
        super().__init__(canvas, run_time=(step.frames - 1e-3) / config.frame_rate)
        self.step = step
        self._canvas = canvas

    def begin(self) -> None:
        self.interpolate(0)

    def interpolate(self, alpha: float) -> None:
        self._canvas.display(self.step.shapes(min(self.step.frames - 1, round(alpha * self.step.frames))))

    def update_mobjects(self, dt: float) -> None:
        """There are no updaters."""

    def finish(self) -> None:
        """The chapter lands the step, under any renderer."""


class Holding(Wait):
    def __init__(self, step: Step, canvas: Canvas) -> None:
        # For a frozen frame Manim rounds the count down instead.
        super().__init__((step.frames + 1e-3) / config.frame_rate, frozen_frame=True)
        self.step = step
        self._canvas = canvas

    def begin(self) -> None:
        self._canvas.display(self.step.shapes(0))


def _assign(mobject: VMobject, shape: Shape | None) -> None:
    if shape is None:
        mobject.points = np.zeros((0, 3))
        return
    unit = config.frame_height / FRAME.height
    pieces = shape.pieces
    flat = (pieces if pieces.shape[1] == 4 else pieces.repeat(2, axis=1)).reshape(-1, 2)
    mobject.points = np.zeros((len(flat), 3))
    mobject.points[:, :2] = (flat - FRAME.centre) * (unit, -unit)
    mobject.fill_rgbas = np.array([shape.fill or _CLEAR])
    mobject.stroke_rgbas = np.array([shape.stroke or _CLEAR])
    mobject.stroke_width = shape.width * unit / _STROKE_UNIT if shape.stroke else 0
