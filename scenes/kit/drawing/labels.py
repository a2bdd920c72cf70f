"""Labels that find a free place beside what they name.

Places are chosen only where a move starts and ends. In between a label swings round its anchor from
one to the other, and gives way, by fading, to anything that passes through it.
"""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from math import pi
from typing import NamedTuple

import numpy as np

from scenes.kit.dials import Derived, Dial, Live, Move, brisk, during, mix, now, ramp
from scenes.kit.drawing.clearance import box, clearance
from scenes.kit.drawing.shapes import FRAME, Array, Rect, Shape, Tag
from scenes.kit.elements import Element, Layer, show
from scenes.kit.layout import BODY
from scenes.kit.type.text import Placed, Style

_FREE = 7.0  # pixels of room that a label wants on every side
_ALOOF = 70.0
_HALO = 10.0
_WORD_SPACE = np.array([14.0, 0.0])  # more room beside a label, or two in a row would read as one
_TURNS, _GAPS = (grid.ravel() for grid in np.meshgrid(np.arange(-7, 9) * pi / 8, (27.0, 42.0, 62.0, 90.0, 125.0)))
_RELUCTANCE = abs(_TURNS) / pi + (_GAPS - _GAPS[0]) / 22


class Spot(NamedTuple):
    angle: float
    gap: float
    crossed: float  # 1 where a guide runs through it, which the label then masks

    def towards(self, other: Spot, t: float) -> Spot:
        turn = (other.angle - self.angle + pi) % (2 * pi) - pi
        return (
            other
            if t == 1
            else Spot(self.angle + t * turn, mix(self.gap, other.gap, t), mix(self.crossed, other.crossed, t))
        )


class PointLabel(Element):
    """`anchor` is on the screen; `side` is the direction that it prefers, in radians clockwise from right.

    An aloof label names a region: it chooses last, and stays well away from the things that it does not name.
    """

    def __init__(
        self,
        name: str,
        markup: Live[str],
        anchor: Callable[[], Array],
        side: Live[float],
        room: Callable[[], Rect],
        style: Style,
        parent: Element,
        is_aloof: bool = False,
    ) -> None:
        super().__init__(name, Layer.TEXT, lambda _: [], parent)
        self._style = style
        self._setting = Derived(lambda: style.typeset(now(markup)))
        self._anchor = Derived(anchor)
        self._side = side
        self.is_aloof = is_aloof
        self._room = room
        self._source: Dial[Live[Array] | None] = Dial(None)
        self._last: tuple[object, list[Shape]] = (None, [])

    @property
    def is_in_view(self) -> bool:
        return self._depth_in_view() >= 0

    def by_itself(self) -> list[Shape]:
        return self._shapes(self._centres(np.array([now(self._side)]), _GAPS[:1])[0], 1.0, flying=False)

    def fly_from(self, source: Live[Array]) -> list[Move]:
        self._source.set(source)
        return [*during(0, 0.15, show(self)), self.growth.along(float, brisk)]

    def choose_spot(self, obstacles: Array, guides: Array) -> tuple[Spot, Array]:
        """The best place, and the obstacles with this label among them."""
        angles = now(self._side) + _TURNS
        centres, half = self._centres(angles, _GAPS), self._half()

        def crowding(rows: Array, wanted: float) -> Array:
            near = (abs(rows[:, :2] - self._anchor()) - rows[:, 2:4] < 2 * half + _GAPS[-1] + wanted).all(axis=1)
            return np.maximum(0, wanted - clearance(centres, half, rows[near], self._room()))

        on_guides = crowding(guides, _FREE)
        cost = _RELUCTANCE + 10 * crowding(obstacles, _FREE) + np.minimum(on_guides / 5, 1.8)
        best = int(np.argmin(cost + crowding(obstacles, _ALOOF) / 12 if self.is_aloof else cost))
        spot = Spot(float(angles[best]), float(_GAPS[best]), float(on_guides[best] > _FREE))
        return spot, np.vstack([obstacles, box(*centres[best], *(half + _WORD_SPACE))])

    def draw_at(self, spot: Spot, obstacles: Array) -> tuple[list[Shape], Array]:
        centres, half = self._centres(np.array([spot.angle]), np.array([spot.gap])), self._half()
        source, arrival = self._source(), self.growth()
        if source is not None and arrival < 1:
            return self._shapes(
                np.clip(mix(now(source), centres[0], arrival), BODY[:2] + half, BODY[2:] - half),
                self.opacity(),
                flying=True,
            ), obstacles
        room = float(clearance(centres, half, obstacles, self._room())[0])
        opacity = self.opacity() * arrival * ramp(room, 0.5, 3.5) * ramp(self._depth_in_view(), -12, 0)
        if not opacity:
            return [], obstacles
        return self._shapes(centres[0], opacity, flying=False, mask=spot.crossed), np.vstack(
            [obstacles, box(*centres[0], *half)]
        )

    def _depth_in_view(self) -> float:
        (x, y), room = self._anchor().tolist(), self._room()
        return float(min(x - room.left, room.right - x, y - room.top, room.bottom - y))

    def _half(self) -> Array:
        ink = self._setting().ink
        return np.array([ink.width * self._style.size / 2, ink.height * self._style.size / 2])

    def _centres(self, angles: Array, gaps: Array) -> Array:
        directions = np.array([np.cos(angles), np.sin(angles)]).T
        corner = np.minimum(1, np.maximum(-1, 1.6 * directions))
        half, room = self._half(), self._room().inset(_FREE)
        wanted = self._anchor() + directions * gaps[:, None] + corner * half
        # At the panel's edge a label slides along it.
        centres: Array = np.minimum(np.maximum(wanted, room[:2] + half), room[2:] - half)
        return centres

    def _shapes(self, centre: Array, opacity: float, flying: bool, mask: float = 0.0) -> list[Shape]:
        setting, style, room = self._setting(), self._style, self._room()
        x, y = (centre - setting.ink.centre * style.size).tolist()
        state = (setting, x, y, opacity, flying, mask, room)
        if state != self._last[0]:
            tag = Tag(self.name, "flying" if flying else "text", FRAME if flying else room, setting.source, style.size)
            shapes = Placed(setting, x, y, style.size).shapes(style.theme, style.role, tag, opacity)
            halo, ground = Tag(self.name, "decor", FRAME), style.theme.rgba("card", 0.85 * opacity * mask)
            masks = [replace(shape, tag=halo, fill=None, stroke=ground, width=_HALO) for shape in shapes if mask]
            self._last = state, masks + shapes
        return self._last[1]
