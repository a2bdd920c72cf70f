"""A window on the stage with coordinates of its own, and the things that can be drawn in any window."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, replace
from math import atan2, pi

import numpy as np

from lsq_math.clipping import keep_side, polygon_within, segments_within
from lsq_math.vectors import arc
from scenes.kit.dials import Dial, Live, Move, now, ramp
from scenes.kit.drawing.labels import PointLabel
from scenes.kit.drawing.outlines import closed, dashes, discs, joined, rounded_box
from scenes.kit.drawing.shapes import MAIN_LINE, Array, Outline, Rect, Shape, Tag
from scenes.kit.drawing.stage import Stage
from scenes.kit.drawing.theme import Role
from scenes.kit.elements import Element, Layer
from scenes.kit.errors import ChapterError
from scenes.kit.layout import between
from scenes.kit.notation import maths

_HAIRLINE = 1.9
ABOVE, BELOW, LEFTWARD, RIGHTWARD = -pi / 2, pi / 2, pi, 0.0
_ACROSS, _DOWN = np.eye(2)
_HEAD_LENGTH, _HEAD_WIDTH = 26.0, 0.4


@dataclass(frozen=True)
class Pen:
    """A pen of `MAIN_LINE` pixels or more draws main lines, which labels keep clear of."""

    role: Role
    width: float = 5
    opacity: float = 1.0
    dashed: bool = False


def guide(role: Role, opacity: float = 0.75) -> Pen:
    return Pen(role, 2.2, opacity, dashed=True)


class Strokes(Element):
    """Straight pieces, which another panel's can fly to."""

    on_screen: Callable[[], Array]
    pen: Pen


class Panel(Element):
    """Showing or hiding a panel shows or hides all that is in it. Any position may be a function."""

    def __init__(self, stage: Stage, name: str, rect: Rect, ground: Role = "card") -> None:
        if not isinstance(rect, Rect):
            raise ChapterError("a panel's place is a Rect, such as layout.LEFT. Manim's LEFT is a direction.")
        super().__init__(name, Layer.CARD, self._card)
        self._ground = ground
        self.stage = stage
        self.theme = stage.theme
        self.rect = Dial(rect, between)
        stage.add(self)

    def area(self) -> Rect:
        """What is drawn is cut to this."""
        return self.rect().inset(8)

    def project(self, points: Array) -> Array:
        """To the screen. A plain panel's own coordinates are the screen's."""
        return points

    def visible(self, segments: Array) -> Array:
        """The parts that can be projected."""
        return segments

    def where(self, point: Live[Array]) -> Callable[[], Array]:
        """A point's place on the screen."""
        return lambda: self.project(now(point))

    def move_to(self, rect: Rect) -> Move:
        return self.rect.to(rect)

    def add(self, name: str, layer: Layer, draw: Callable[[float], list[Shape]]) -> Element:
        return self.stage.add(Element(name, layer, draw, self))

    def segments(self, name: str, ends: Live[Array], pen: Pen) -> Strokes:
        """Segments (k, 2, ·), each of which grows from its first end."""

        def pairs() -> Array:
            points = now(ends)
            return points.reshape(-1, 2, points.shape[-1])

        element = Strokes(name, _layer(pen), lambda t: self.strokes(name, _grown(pairs(), t), pen), self)
        element.on_screen, element.pen = lambda: self.project(pairs()), pen
        return self.stage.add(element)

    def segment(self, name: str, start: Live[Array], end: Live[Array], pen: Pen) -> Strokes:
        return self.segments(name, lambda: np.array([now(start), now(end)]), pen)

    def path(self, name: str, points: Live[Array], pen: Pen) -> Element:
        """One path (k, ·) or a stack of them, which grow along their length."""
        return self.add(name, _layer(pen), lambda t: self.strokes(name, joined(_drawn_up_to(now(points), t)), pen))

    def arrow(self, name: str, start: Live[Array], end: Live[Array], pen: Pen, short_by: float = 0) -> Element:
        """`short_by` is in pixels, to stop at the edge of a dot."""

        def draw(growth: float) -> list[Shape]:
            ends = self.visible(_grown(np.array([[now(start), now(end)]]), growth))
            tail, tip = self.project(ends[0]) if len(ends) else np.zeros((2, 2))
            reach = float(np.hypot(*(tip - tail)))
            if reach < short_by + 2:
                return []
            head = min(_HEAD_LENGTH, 0.5 * (reach - short_by))
            along = (tip - tail) / reach
            tip, across = tip - short_by * along, _HEAD_WIDTH * head * np.array([-along[1], along[0]])
            base = tip - head * along
            # The shaft is cut on the screen, where the head is: perspective moves a cut made in space.
            shaft = [
                replace(shape, outline=Outline(kept))
                for shape in self.strokes(name, ends, pen)
                if len(kept := keep_side(shape.outline.pieces, (base - shape.outline.pieces) @ along + 2))
            ]
            point = np.array([[tip, base + across, base - across]])
            return shaft + self.flat_fills(name, point, pen.role, pen.opacity)

        return self.add(name, _layer(pen), draw)

    def dots(
        self, name: str, points: Live[Array], role: Role, size: Live[float] = 11, swell: Array | float = 1.0
    ) -> Element:
        """`swell` multiplies each dot's radius."""

        def draw(growth: float) -> list[Shape]:
            centres, radius = self.project(now(points)).reshape(-1, 2), now(size)
            rect, area = self.rect(), self.area()
            room = np.minimum((area.width / 2, area.height / 2), np.array([rect.width, rect.height]) / 2 - 2 * radius)
            inside = (abs(centres - area.centre) <= room).all(axis=1)
            if not inside.any():
                return []
            centres, radii = centres[inside], radius * np.broadcast_to(swell, len(inside))[inside]
            dots = [Shape(discs(centres, radii * growth), Tag(name, "point", rect), self.theme.rgba(role))]
            if radius <= 8:
                return dots
            glow = discs(centres, (radii + radius * (0.8 + 3 * growth * (1 - growth))) * growth)
            return [Shape(glow, Tag(name, "decor", rect), self.theme.rgba(role, 0.2 * ramp(radius, 8, 9.5))), *dots]

        # A cloud of small dots lies under the main lines, which it would otherwise hide.
        return self.add(name, Layer.POINT if now(size) > 5 else Layer.GUIDE, draw)

    def ping(self, point: Live[Array], role: Role) -> list[Move]:
        """A ring that spreads from a point and dies away, as the words name it."""

        def draw(growth: float) -> list[Shape]:
            radius = 14 + 46 * growth
            ring = arc(self.project(now(point)), radius * _ACROSS, radius * _DOWN, pieces=40)
            return self.flat_strokes("ping", joined(ring), Pen(role, 3.5, 1 - growth))

        ring = self.add("ping", Layer.POINT, draw)
        return [ring.growth.along(float), ring.presence.along(lambda t: float(0 < t < 1))]

    def fill(self, name: str, corners: Live[Array], role: Role, opacity: float) -> Element:
        """One convex polygon, or a stack of them."""

        def draw(growth: float) -> list[Shape]:
            flat = self.project(now(corners))
            return self.flat_fills(name, flat.reshape(-1, *flat.shape[-2:]), role, opacity * growth)

        return self.add(name, Layer.FILL, draw)

    def label(
        self,
        source: Live[str],
        at: Live[Array],
        role: Role = "ink",
        side: Live[float] = ABOVE,
        size: float = 38,
        is_aloof: bool = False,
    ) -> PointLabel:
        """Maths beside a point."""
        name = f"label {source}" if isinstance(source, str) else f"reading in {self.name}"
        style = self.stage.style(size, role)
        label = PointLabel(name, lambda: maths(now(source)), self.where(at), side, self.area, style, self, is_aloof)
        return self.stage.add(label)

    def away(self, start: Live[Array], end: Live[Array]) -> Callable[[], float]:
        """The side, for a label, that leads on from `start` past `end`."""

        def angle() -> float:
            across, down = self.project(now(end)) - self.project(now(start))
            return atan2(down, across)

        return angle

    def strokes(self, name: str, segments: Array, pen: Pen) -> list[Shape]:
        return self.flat_strokes(name, self.project(segments), pen)

    def flat_strokes(self, name: str, segments: Array, pen: Pen) -> list[Shape]:
        seen = segments_within(segments, self.area())
        if not len(seen):
            return []
        tag = Tag(
            name, "line" if pen.width >= MAIN_LINE else "guide" if pen.width > _HAIRLINE else "decor", self.rect()
        )
        outline = Outline(dashes(seen) if pen.dashed else seen)
        return [Shape(outline, tag, stroke=self.theme.rgba(pen.role, pen.opacity), width=pen.width)]

    def flat_fills(self, name: str, polygons: Array, role: Role, opacity: float) -> list[Shape]:
        area, tag, colour = self.area(), Tag(name, "decor", self.rect()), self.theme.rgba(role, opacity)
        seen = (polygon_within(polygon, area) for polygon in polygons)
        return [Shape(Outline(closed(polygon)), tag, colour) for polygon in seen if len(polygon) > 2]

    def _card(self, _: float) -> list[Shape]:
        rect = self.rect()
        tag, edge = Tag(self.name, "decor", rect), self.theme.rgba("rule", 0.22)
        return [Shape(rounded_box(rect.inset(1), 18), tag, self.theme.rgba(self._ground), edge, 1.5)]


def _layer(pen: Pen) -> Layer:
    if not isinstance(pen, Pen):
        raise ChapterError('a line is drawn with a Pen, such as Pen("model", 5) or Pen(RED).')
    return Layer.LINE if pen.width >= MAIN_LINE else Layer.GUIDE


def _grown(segments: Array, share: float) -> Array:
    if share == 1:
        return segments
    return np.stack([segments[:, 0], segments[:, 0] + share * (segments[:, 1] - segments[:, 0])], axis=1)


def _drawn_up_to(points: Array, share: float) -> Array:
    if share == 1:
        return points
    whole, part = divmod(share * (points.shape[-2] - 1), 1)
    drawn = points[..., : int(whole) + 2, :].copy()
    drawn[..., -1, :] += (1 - part) * (drawn[..., -2, :] - drawn[..., -1, :])
    return drawn
