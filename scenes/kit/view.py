"""A window on three dimensions: `lsq_math` projects, and flat shapes are drawn."""

from __future__ import annotations

from dataclasses import replace

import numpy as np

from lsq_math.camera import Viewpoint, framing
from lsq_math.clipping import keep_side
from lsq_math.vectors import EAST, NORTH, UP, Array, arc, length, parallel, right_angle, unit
from scenes.kit.dials import Dial, Ease, Live, Move, gentle, mix, now, ramp
from scenes.kit.drawing.labels import PointLabel
from scenes.kit.drawing.outlines import closed, joined
from scenes.kit.drawing.shapes import Rect, Shape
from scenes.kit.drawing.stage import Stage
from scenes.kit.drawing.theme import Role
from scenes.kit.elements import Element, Layer
from scenes.kit.panel import LEFTWARD, Panel, Pen

# In heights of the view: the least half of a side, the margin round what it covers, and how far it may run.
_FLOOR_HALF, _FLOOR_MARGIN, _FLOOR_REACH = 0.35, 0.14, 0.62
_LIGHT = np.array([-0.6, 0.75, 0.3])  # from the upper left of the screen
_FLOOR_CORNERS = np.array([(1, 1, 0), (-1, 1, 0), (-1, -1, 0), (1, -1, 0)])


class View(Panel):
    """The plane z = 0 is the floor. While it shows, what lies behind it is dimmed and dashed."""

    def __init__(self, stage: Stage, name: str, rect: Rect) -> None:
        super().__init__(stage, name, rect)
        self.camera = Dial(Viewpoint(np.eye(3), np.zeros(3), 1.0), Viewpoint.blend)
        self.covered = Dial(np.zeros((4, 3)))  # four points that the floor should lie under
        self.floor = self.add("floor", Layer.GRID, self._floor)

    def project(self, points: Array) -> Array:
        rect = self.rect()
        flat: Array = self.camera().project(points) * (rect.height, -rect.height) + rect.centre
        return flat

    def visible(self, segments: Array) -> Array:
        return self.camera().in_front(segments)

    def framing(self, rotation: Array, *points: Array, fill: float = 0.74, rect: Rect | None = None) -> Viewpoint:
        """A camera for these points, in the panel as it is now or as it will be."""
        rect = rect or self.rect()
        return framing(np.vstack(points), rotation, rect.width / rect.height, fill)

    def look(self, camera: Viewpoint, ease: Ease = gentle) -> Move:
        return self.camera.to(camera, ease)

    def sway(self, degrees: float, axis: Array = UP) -> Move:
        """Turns and comes back: motion shows depth, and the still stays the chosen one."""
        home = self.camera()
        return self.camera.along(lambda t: home.turned(degrees * np.sin(np.pi * t), axis) if 0 < t < 1 else home)

    def pixels(self, count: float) -> float:
        """The length at the camera's target that is so many pixels on the screen."""
        return count * self.camera().span / self.rect().height

    def strokes(self, name: str, segments: Array, pen: Pen) -> list[Shape]:
        camera, hidden = self.camera(), self.floor.presence() * self.floor.growth()
        segments = self.visible(segments)
        heights = segments[..., 2] * np.sign(camera.eye[2]) + 1e-6 * camera.span
        if not hidden or not (heights < 0).any():
            return super().strokes(name, segments, pen)
        behind = keep_side(segments, -heights)
        dimmed = Pen(pen.role, min(pen.width, 2.6), pen.opacity * 0.55 * hidden, dashed=True)
        shapes = super().strokes(name, behind, dimmed)
        if hidden < 1:
            shapes += super().strokes(name, behind, replace(pen, opacity=pen.opacity * (1 - hidden)))
        return shapes + super().strokes(name, keep_side(segments, heights), pen)

    def track(self, name: str, through: Live[Array], direction: Array, pen: Pen) -> Element:
        """A straight line across the whole view."""

        def halves() -> Array:
            reach = 1.1 * self.camera().span * unit(direction)
            point = now(through)
            return np.array([(point, point + reach), (point, point - reach)])

        return self.segments(name, halves, pen)

    def pointer(
        self, source: str, start: Live[Array], direction: Array, role: Role = "plane", pixels: float = 230
    ) -> tuple[Element, PointLabel]:
        """A labelled arrow that gives a direction only: it keeps its size as the camera moves."""

        def tip() -> Array:
            foreshortening = max(0.55, length(self.camera().rotation[:2] @ unit(direction)))
            return now(start) + self.pixels(pixels) / foreshortening * unit(direction)

        arrow = self.arrow(f"arrow {source}", start, tip, Pen(role))
        return arrow, self.label(source, tip, role, self.away(start, tip), 34)

    def right_angle(self, corner: Live[Array], first: Live[Array], second: Live[Array]) -> Element:
        """The mark between two legs from a corner, never longer than half of either."""

        def points() -> Array:
            legs = now(first), now(second)
            return right_angle(now(corner), *legs, min(self.pixels(44), *(length(leg) / 2 for leg in legs)))

        return self.path("right angle", points, Pen("ink", 3))

    def sphere(self, centre: Array, radius: Live[float]) -> Element:
        def draw(growth: float) -> list[Shape]:
            size = growth * now(radius)
            outline = self.camera().outline_of_sphere(centre, size)
            great_circles = [arc(centre, size * side, size * UP, pieces=64) for side in (EAST, NORTH)]
            rings = great_circles + [parallel(centre, size, height) for height in (0, 0.72)]
            wires = joined(np.array(rings))
            near = ((wires[:, 0] - centre) * (self.camera().eye - wires[:, 0])).sum(axis=1) > 0
            return [
                *self.flat_fills("sphere", self.project(outline[None, :-1]), "data", 0.08),
                *self.strokes("sphere", wires[~near], Pen("data", 1.5, 0.16)),
                *self.strokes("sphere", wires[near], Pen("data", 1.8, 0.45)),
                *self.strokes("sphere", joined(outline), Pen("data", 2.8, 0.85)),
            ]

        return self.add("sphere", Layer.GUIDE, draw)

    def sheet(self, name: str, quads: Array, role: Role) -> Element:
        """A curved surface in flat strips, each as bright as it faces the light."""
        normals = np.array([unit(np.cross(b - a, d - a)) for a, b, _, d in quads])

        def draw(growth: float) -> list[Shape]:
            lit = abs(normals @ unit(_LIGHT @ self.camera().rotation))
            return [
                shape
                for quad, light in zip(self.project(quads), lit.tolist(), strict=True)
                for shape in self.flat_fills(name, quad[None], role, growth * (0.03 + 0.42 * light**3))
            ]

        return self.add(name, Layer.GRID, draw)

    def solid(self, name: str, faces: Live[Array], role: Role) -> Element:
        """A convex solid of glass: its near faces are lit from above, and its far edges are faint."""

        def draw(growth: float) -> list[Shape]:
            corners, camera = now(faces), self.camera()
            centre = corners.mean(axis=(0, 1))
            corners = centre + growth * (corners - centre)
            outwards = corners.mean(axis=1) - centre
            near = ((camera.eye - corners[:, 0]) * outwards).sum(axis=1) > 0
            light = unit(_LIGHT @ camera.rotation)
            shapes = self.strokes(name, closed(corners[~near]), Pen(role, 1.6, 0.3))
            for face, outward in zip(corners[near], outwards[near], strict=True):
                opacity = 0.05 + 0.2 * max(0.0, float(light @ unit(outward)))
                shapes += self.flat_fills(name, self.project(face[None]), role, opacity)
            return shapes + self.strokes(name, closed(corners[near]), Pen(role, 3))

        return self.add(name, Layer.GUIDE, draw)

    def floor_label(self, source: str) -> PointLabel:
        """Names the floor, at its front right."""

        def corner() -> Array:
            camera, (low, high) = self.camera(), self._patch()
            right, _, towards = camera.rotation * (1, 1, 0)
            wanted = camera.target + camera.span * (0.36 * self._width() * unit(right) + 0.36 * unit(towards))
            inside = 0.1 * (high - low)
            point: Array = np.clip(wanted, low + inside, high - inside)
            return point

        return self.label(source, corner, "plane", LEFTWARD, size=50, is_aloof=True)

    def _width(self) -> float:
        return max(1.0, self.rect().width / self.rect().height)

    def _patch(self) -> tuple[Array, Array]:
        """Two corners of what is drawn of the floor: what is `covered`, as far as the view reaches."""
        camera, covered = self.camera(), self.covered()
        farthest = _FLOOR_REACH * camera.span * self._width()
        low, high = np.clip([covered.min(0), covered.max(0)], camera.target - farthest, camera.target + farthest)
        # Seen face on it is drawn smaller, so that its edges show and it still reads as a plane.
        size = camera.span * (1 - 0.55 * ramp(abs(camera.rotation[2, 2]), 0.45, 0.8))
        margin = np.maximum(_FLOOR_MARGIN * size, _FLOOR_HALF * size * min(self._width(), 2) ** 0.6 - (high - low) / 2)
        return (low - margin) * (1, 1, 0), (high + margin) * (1, 1, 0)

    def _floor(self, growth: float) -> list[Shape]:
        low, high = self._patch()
        # It grows from the line, along the first axis, through the last of the covered points.
        low[1], high[1] = (mix(self.covered()[-1, 1], edge, growth) for edge in (low[1], high[1]))
        centre, reach = (low + high) / 2, (high - low) / 2
        corners = centre + _FLOOR_CORNERS * reach
        shapes = self.flat_fills("floor", self.project(corners[None]), "plane", 0.13)
        # The grid is fixed to the floor. As the camera closes in, new lines fade in between the old.
        level, closeness = divmod(float(-np.log2(self.camera().span * self._width() / 9)), 1)
        spacing = 2.0**-level
        for offset, opacity in ((0.0, 1.0), (0.5, ramp(closeness, 0.25, 0.9))):
            if opacity:
                lines = self.project(_grid(centre - reach, centre + reach, spacing, offset))
                shapes += self.flat_strokes("floor", lines, Pen("plane", 1.5, 0.3 * opacity))
        return shapes + self.flat_strokes("floor", self.project(closed(corners)), Pen("plane", 2, 0.9))


def _grid(low: Array, high: Array, spacing: float, offset: float) -> Array:
    families = []
    for axis in (0, 1):
        first = np.ceil(low[axis] / spacing - offset)
        places = (first + offset + np.arange(24)) * spacing
        places = places[places < high[axis]]
        lines = np.tile([low, high], (len(places), 1, 1))
        lines[:, :, axis] = places[:, None]
        families.append(lines)
    return np.concatenate(families)
