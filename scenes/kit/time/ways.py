"""The way into a beat, worked out from the last picture and from what the beat starts with.

What leaves fades out, what stays glides, and what is new fades in. Those come one after the other, so that
nothing arrives on top of what has yet to go. Only within a panel that stays do new things come during the glide.
"""

from __future__ import annotations

from collections.abc import Container, Iterable
from itertools import combinations
from typing import Any, NamedTuple

import numpy as np

from scenes.kit.dials import Dial, Move, Readings, gentle, with_readings
from scenes.kit.drawing.shapes import Array, Shape, look_alike
from scenes.kit.drawing.stage import Stage
from scenes.kit.elements import Element

_SAMPLES = np.linspace(0, 1, 21)[:, None]
_TOUCHING = 2  # pixels


class Way(NamedTuple):
    leaving: list[Move]
    unseen: Readings  # dials that nothing in view reads once those have left, with their new values
    gliding: list[Move]
    entering: list[Move]


class Departure:
    """Remembers the picture, and turns every dial back to where the cast left it.

    So a beat's method meets the same stage whatever has played before.
    """

    def __init__(self, stage: Stage, homes: Readings, exempt: Container[Element], is_seen: bool) -> None:
        self._stage, self._homes, self._exempt = stage, homes, exempt
        if not is_seen:  # even what the cast has placed has yet to come in
            _set({element.presence: 0.0 for element in self._in_view() if not element.parent})
        self._seen = self._in_view()
        self._kept = {element.presence for element in stage.elements if element in exempt}
        self._before = {dial: dial() for dial in homes}
        _set({dial: home for dial, home in homes.items() if dial not in self._kept})

    def way(self) -> Way:
        """To the stage as it now is. The dials are left at the start of that way."""
        after = {dial: dial() for dial in self._homes if dial not in self._kept}
        before = {dial: self._before.get(dial, self._homes[dial]) for dial in after}
        to_be_seen = self._in_view()
        fades = {element.presence for element in self._stage.elements}
        turned = {dial: value for dial, value in after.items() if value is not before[dial] and dial not in fades}
        _set(before)

        staying = [element for element in self._seen if element in to_be_seen]
        starts = {element: with_readings(element.by_itself) for element in staying} if turned else {}
        _set(turned)
        ends = {e: e.by_itself() for e, (_, read) in starts.items() if not read.keys().isdisjoint(turned)}
        _set(before)
        changing = {e: starts[e][1].keys() & turned.keys() for e in ends if not look_alike(starts[e][0], ends[e])}

        # What cannot glide goes, and comes back as it is to be.
        recast = {e for e, dials in changing.items() if not all(_can_blend(dial, turned[dial]) for dial in dials)}
        paths = {e: (look, ends.get(e, look)) for e, (look, _) in starts.items() if not e.parent and e not in recast}
        recast |= _colliding({e: _extents(*looks) for e, looks in paths.items() if all(looks)}, changing)
        glides = {dial for e, dials in changing.items() if not e.is_within(recast) for dial in dials}

        wanted = {e: after.get(e.presence, e.presence()) for e in (*self._seen, *to_be_seen)}
        lowest = {e: 0.0 if e in recast else min(e.presence(), wanted[e]) for e in wanted}
        rising = {e: e.presence.to(wanted[e]) for e in to_be_seen if wanted[e] > lowest[e]}
        carried = {e for e in staying if glides and not e.parent and e not in recast}
        moved = glides | {e.presence for e in rising}
        return Way(
            [e.presence.to(lowest[e]) for e in self._seen if lowest[e] < e.presence()],
            {dial: value for dial, value in after.items() if dial not in moved},
            [dial.to(value, gentle) for dial, value in turned.items() if dial in glides]
            + [fade for e, fade in rising.items() if e.is_within(carried)],
            [fade for e, fade in rising.items() if not e.is_within(carried)],
        )

    def _in_view(self) -> dict[Element, None]:
        return dict.fromkeys(e for e in self._stage.elements if e.opacity() and e not in self._exempt)


def _set(values: Readings) -> None:
    for dial, value in values.items():
        dial.set(value)


def _can_blend(dial: Dial[Any], target: object) -> bool:
    try:
        dial.to(target).path(0.5)
    except (TypeError, ValueError):  # such as two wordings
        return False
    return True


def _extents(start: list[Shape], end: list[Shape]) -> Array:
    """A thing's box at each moment of its glide."""
    boxes = (np.array([shape.bounds for shape in shapes]) for shapes in (start, end))
    first, last = (np.concatenate([box[:, :2].min(axis=0), box[:, 2:].max(axis=0)]) for box in boxes)
    extents: Array = first + _SAMPLES * (last - first)
    return extents


def _colliding(extents: dict[Element, Array], moving: Container[Element]) -> set[Element]:
    """Of each two that are apart at both ends and would cross on the way, one that moves."""
    colliding: set[Element] = set()
    for one, other in combinations(extents, 2):
        these, those = extents[one], extents[other]
        depth = np.minimum(these[:, 2:], those[:, 2:]) - np.maximum(these[:, :2], those[:, :2])
        overlap = depth.min(axis=1) > _TOUCHING
        if overlap.any() and not (overlap[0] or overlap[-1]) and not colliding & {one, other}:
            colliding.add(min(_only(moving, (one, other)), key=lambda e: _area(extents[e][-1])))
    return colliding


def _only(wanted: Container[Element], elements: Iterable[Element]) -> list[Element]:
    return [element for element in elements if element in wanted]


def _area(box: Array) -> float:
    return float((box[2:] - box[:2]).prod())
