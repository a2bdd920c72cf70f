"""Carries segments from one panel to another, so that the viewer sees them travel."""

from __future__ import annotations

import numpy as np

from lsq_math.clipping import segments_within
from scenes.kit.dials import Move, brisk, mix, steady
from scenes.kit.drawing.shapes import FRAME, Outline, Shape, Tag
from scenes.kit.drawing.stage import Stage
from scenes.kit.elements import Element, Layer
from scenes.kit.layout import BODY
from scenes.kit.panel import Strokes

_LIFT = 0.1  # of the distance: a slight arch keeps two flights apart


def fly(stage: Stage, source: Strokes, target: Strokes, signed: bool = True) -> list[Move]:
    """A copy of each segment turns and stretches, as a rod would, until it is the target's.

    Where the ends' order means nothing, an unsigned flight takes the shorter turn.
    """

    def draw(t: float) -> list[Shape]:
        start, end = (strokes.on_screen() @ (1, 1j) for strokes in (source, target))
        if not signed:
            backwards = (np.diff(start) * np.diff(end).conj()).real < 0
            start = np.where(backwards, start[:, ::-1], start)
        first, last = start[:, 1] - start[:, 0], end[:, 1] - end[:, 0]
        turn = np.angle(last * first.conj()) * brisk(t)
        rod = mix(abs(first), abs(last), t) * np.exp(1j * (np.angle(np.where(first, first, last)) + turn))
        lift = 4j * t * (1 - t) * _LIFT * abs(end[:, 0] - start[:, 0])
        tail = mix(start[:, 0], end[:, 0], t) - lift
        ends = np.stack([tail, tail + rod], axis=1)
        seen = segments_within(np.stack([ends.real, ends.imag], axis=-1), BODY)
        outline, tag = Outline(seen), Tag(target.name, "flying", FRAME)
        width = mix(source.pen.width, target.pen.width, t)
        return [Shape(outline, tag, stroke=stage.theme.rgba(target.pen.role), width=width)] if len(seen) else []

    flight = stage.add(Element(f"flight of {source.name}", Layer.FLYING, draw))
    return [
        flight.growth.along(float, brisk),
        flight.presence.along(lambda t: float(0 < t < 1), steady),
        target.presence.along(lambda t: float(t == 1), steady),
    ]
