"""The data-vector space on the stage, with H as its floor."""

from __future__ import annotations

from functools import partial
from math import ceil, floor

import numpy as np

from lsq_math.camera import Viewpoint, looking
from lsq_math.space import DataSpace
from lsq_math.vectors import UP, Array, length
from scenes.kit.dials import Live, now
from scenes.kit.drawing.shapes import Rect
from scenes.kit.drawing.stage import Stage
from scenes.kit.drawing.theme import Role
from scenes.kit.elements import Element
from scenes.kit.panel import ABOVE, BELOW, Pen, guide
from scenes.kit.view import View

DOT_EDGE = 13  # pixels, for an arrow that stops at a dot


class Space(View):
    def __init__(self, stage: Stage, rect: Rect, maths: DataSpace) -> None:
        super().__init__(stage, "space", rect)
        self.maths = maths
        # Data in H have no d to take the scale from.
        self.near = maths.d or maths.spread / 3
        self.camera.set(self.close_up(looking(-28, 26), 3.2))
        self.name_of_h = self.floor_label("Hp")

    def data_point(self, at: Live[Array] | None = None) -> list[Element]:
        point = self.maths.data if at is None else at
        return [self.dots("P̃", point, "data", 12), self.label("Pt", point, side=ABOVE, size=44)]

    def model_point(self, at: Live[Array]) -> list[Element]:
        return [self.dots("Q̃", at, "model", 10), self.label("Qt", at, side=BELOW, size=44)]

    def residual_vector(self) -> list[Element]:
        foot, data = self.maths.foot, self.maths.data
        if not self.maths.d:
            return []
        arrow = self.arrow("e", foot, data, Pen("residual", 7), short_by=DOT_EDGE)
        return [arrow, self.label("ve", 0.62 * data, side=0.0, size=44)]

    def axis_ends(self, *points: Array) -> Array:
        """(3, 2, 3): the ends of axes Y₁, Y₂, Y₃ that reach past all these points."""
        heights = np.array([self.maths.heights(point) for point in points])
        reach = abs(heights).max() or self.maths.spread
        low = np.minimum(heights.min(axis=0), 0) - 0.14 * reach
        high = np.maximum(heights.max(axis=0), 0.3 * reach) + 0.28 * reach
        ends: Array = self.maths.origin + np.array([low, high]).T[..., None] * self.maths.axes[:, None]
        return ends

    def axes(self, ends: Live[Array]) -> list[Element]:
        """The three arrows, and then their names."""
        arrows, names = [], []
        for i in range(3):
            start, end = (partial(lambda i, side: now(ends)[i, side], i, side) for side in (0, 1))
            arrows.append(self.arrow(f"axis Y{i + 1}", start, end, Pen("muted", 2.6, 0.85)))
            names.append(self.label(f"axis_{i + 1}", end, "muted", self.away(start, end), 42))
        return [*arrows, *names]

    def ground(self, ends: Live[Array]) -> Element:
        """A faint grid under the axes Y₁ and Y₂, by which the eye can tell depth."""
        origin, axes = self.maths.origin, self.maths.axes
        step = max(length(end - start) for start, end in now(ends)[:2]) / 8

        def lines() -> Array:
            ranges = [(now(ends)[i] - origin) @ axes[i] for i in (0, 1)]
            shifts = [range(ceil(low / step), floor(high / step) + 1) for low, high in ranges]
            return np.array([now(ends)[1 - i] + k * step * axes[i] for i in (0, 1) for k in shifts[i]])

        return self.segments("ground", lines, Pen("rule", 1.4, 0.4))

    def drop_line(self, point: Live[Array], role: Role) -> Element:
        """From a point straight down to that grid."""
        maths = self.maths
        return self.segment(
            "drop line", point, lambda: now(point) - maths.heights(now(point))[2] * maths.axes[2], guide(role, 0.5)
        )

    def close_up(self, rotation: Array, span: float, height: float = 0.45) -> Viewpoint:
        """On the perpendicular. `span` and the target's `height` are in units of d."""
        return Viewpoint(rotation, height * self.maths.d * UP, span * self.near)
