"""Type in a fixed place: it fits itself to its room, and can be written, flown in or rewritten."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from difflib import SequenceMatcher
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from scenes.kit.dials import Derived, Dial, Live, Move, brisk, during, mix, now, ramp, steady
from scenes.kit.drawing.shapes import FRAME, Array, Rect, Shape, Tag
from scenes.kit.drawing.theme import Role, Theme
from scenes.kit.elements import Element, Layer, show
from scenes.kit.layout import BODY
from scenes.kit.typesetting import Glyph, SetType

SMALLEST = 32  # at which an index is still 22 px
_SKY = BODY.inset(70)  # a flight starts within this, even from a point that is out of view
_AXIS = 0.25  # ems from the baseline up to a fraction's bar

# One markup, or several that say the same, of which the first that fits is shown.
Wording = Live[str | Sequence[str]]
Sources = Mapping[Role, Sequence[Live[Array]]]


class Placed(NamedTuple):
    setting: SetType
    x: float
    y: float
    size: float

    def shapes(self, theme: Theme, role: Role, tag: Tag, opacity: float = 1.0) -> list[Shape]:
        return [
            Shape(run, tag, theme.rgba(own or role, opacity), x=self.x, y=self.y, scale=self.size)
            for own, run in self.setting.runs.items()
        ]

    def position(self, glyph: Glyph) -> Array:
        """x, y and size."""
        return np.array([self.x + glyph.x * self.size, self.y + glyph.y * self.size, self.size])


def fitted(settings: Iterator[SetType], room: Rect, size: float, align: float) -> Placed:
    """The first setting that fits at a legible size, on the room's middle line."""
    for setting in settings:
        ink = setting.ink
        fits = min(size, room.width / (ink.width or 1), room.height / (ink.height or 1))
        if fits >= min(size, SMALLEST):
            break
    x = mix(room.left - ink.left * fits, room.right - ink.right * fits, align)
    on_axis = room.top + room.height / 2 + _AXIS * fits
    y = (room.top + room.bottom - (ink.top + ink.bottom) * fits) / 2 if abs(ink.centre[1] + _AXIS) > 0.4 else on_axis
    return Placed(setting, x, min(max(y, room.top - ink.top * fits), room.bottom - ink.bottom * fits), fits)


# Where each glyph is, and how opaque, at a moment of an entrance.
_Poses = Iterator[tuple[Glyph, Array, float]]
_Entrance = Callable[[Placed, float], _Poses]


@dataclass(frozen=True)
class Style:
    theme: Theme
    typeset: Callable[[str], SetType]
    size: float
    role: Role = "ink"
    align: float = 0.5  # 0 is flush left, 1 flush right


class FittedText(Element):
    def __init__(self, name: str, wording: Wording, room: Live[Rect], style: Style, parent: Element | None) -> None:
        super().__init__(name, Layer.FLYING, self._draw, parent)
        self._room = room
        self._style = style
        self._wording = Dial(wording)
        self._entrance: Dial[_Entrance] = Dial(_written)
        self.placed = Derived(lambda: self._place(self._wording()))

    def write(self) -> list[Move]:
        return self._enter(_written)

    def fly_in(self, sources: Sources) -> list[Move]:
        """The parts in each role come, in order, from that role's places on the screen."""
        return self._enter(lambda placed, t: _flown(placed, t, sources))

    def follow_from(self, other: FittedText) -> list[Move]:
        """What this shares with the other slides out of it."""
        return self._enter(lambda placed, t: _morphed(other.placed(), placed, t, fade_old=False))

    def become(self, wording: Wording) -> list[Move]:
        """What the new wording shares with the old slides into place."""
        old = self._wording()
        self._entrance.set(lambda placed, t: _morphed(self._place(old), placed, t, fade_old=True))
        # At the very start it is still the old wording, fully grown.
        return [
            self._wording.along(lambda t: wording if t else old, steady),
            self.growth.along(lambda t: t or 1.0, steady),
        ]

    def _enter(self, entrance: _Entrance) -> list[Move]:
        self._entrance.set(entrance)
        return [*during(0, 0.01, show(self)), self.growth.along(float, steady)]

    def _place(self, wording: Wording) -> Placed:
        choices = now(wording)
        settings = map(self._style.typeset, [choices] if isinstance(choices, str) else choices)
        return fitted(settings, now(self._room), self._style.size, self._style.align)

    def _draw(self, growth: float) -> list[Shape]:
        placed, theme, role = self.placed(), self._style.theme, self._style.role
        if growth == 1:
            return placed.shapes(
                theme, role, Tag(self.name, "text", now(self._room), placed.setting.source, placed.size)
            )
        tag = Tag(self.name, "flying", FRAME)
        return [
            Shape(glyph.outline, tag, theme.rgba(glyph.role or role, opacity), x=x, y=y, scale=size)
            for glyph, pose, opacity in self._entrance()(placed, growth)
            for x, y, size in [pose.tolist()]
            if opacity > 0
        ]


def _written(placed: Placed, t: float) -> _Poses:
    ink = placed.setting.ink
    for glyph in placed.setting.glyphs:
        start = 0.7 * max(0.0, glyph.x - ink.left) / ink.width
        yield glyph, placed.position(glyph), ramp(t, start, start + 0.3)


def _flown(placed: Placed, t: float, sources: Sources) -> _Poses:
    runs = _runs(placed.setting)
    waiting = {role: list(places) for role, places in sources.items()}
    for index, glyphs in enumerate(runs):
        start, role = 0.35 * index / len(runs), glyphs[0].role
        if role and waiting.get(role):
            width = (max(glyph.x for glyph in glyphs) - glyphs[0].x + 1) * placed.size
            source = np.clip(now(waiting[role].pop(0)), _SKY[:2], (_SKY.right - width, _SKY.bottom))
            away = (np.array([*source, placed.size]) - placed.position(glyphs[0])) * (
                1 - brisk(ramp(t, start, start + 0.65))
            )
            yield from ((g, placed.position(g) + away, ramp(t, start, start + 0.15)) for g in glyphs)
        else:
            yield from ((g, placed.position(g), ramp(t, start + 0.3, start + 0.65)) for g in glyphs)


def _runs(setting: SetType) -> list[list[Glyph]]:
    """Neighbouring glyphs of one role. A new row of a matrix starts a new run; a denominator does not."""
    runs: list[list[Glyph]] = []
    for glyph in setting.glyphs:
        if runs and runs[-1][-1].role == glyph.role and not (setting.ink.height > 3 and glyph.y - runs[-1][0].y > 0.9):
            runs[-1].append(glyph)
        else:
            runs.append([glyph])
    return runs


def _morphed(old: Placed, new: Placed, t: float, fade_old: bool) -> _Poses:
    pairs = _matches(old.setting, new.setting)
    slide = brisk(ramp(t, 0.05, 0.7))
    for j, glyph in enumerate(new.setting.glyphs):
        if j in pairs:
            yield glyph, mix(old.position(old.setting.glyphs[pairs[j]]), new.position(glyph), slide), 1.0
        else:
            yield glyph, new.position(glyph), ramp(t, 0.35, 0.85)
    if fade_old:
        kept = set(pairs.values())
        leaving = (glyph for i, glyph in enumerate(old.setting.glyphs) if i not in kept)
        yield from ((glyph, old.position(glyph), 1 - ramp(t, 0.05, 0.42)) for glyph in leaving)


@lru_cache(maxsize=16)
def _matches(old: SetType, new: SetType) -> dict[int, int]:
    """For glyphs of the new setting, the same glyph of the old."""
    keys = [[(glyph.key, glyph.role) for glyph in setting.glyphs] for setting in (old, new)]
    blocks = SequenceMatcher(None, keys[0], keys[1], autojunk=False).get_matching_blocks()
    return {j + k: i + k for i, j, size in blocks for k in range(size)}
