"""Three residuals at a scale of their own: on the plot, a good fit leaves them too small to see."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

import numpy as np

from scenes.kit import (
    BELOW,
    Array,
    Dial,
    Element,
    FittedText,
    Live,
    Panel,
    Pen,
    Rect,
    Stage,
    closed,
    maths,
    mix,
    now,
    place,
)

_MARGIN = 66  # pixels kept above for the heading, and below for the names
_PITCH = 0.31  # of the width
_UNIT_SQUARE = np.array([(-0.5, 0), (-0.5, -1), (0.5, -1), (0.5, 0)])


class Misses(Panel):
    """`largest` is the residual whose square fills its place."""

    def __init__(self, stage: Stage, rect: Rect, residuals: Callable[[], Array], largest: float, heading: str) -> None:
        super().__init__(stage, "misses", rect)
        self._residuals = residuals
        self._scale = min(rect.height - 2 * _MARGIN, 0.88 * _PITCH * rect.width) / (largest or 1)
        # At 1, the ground has risen to the middle, and a negative residual hangs below it.
        self.signed = Dial(0.0)
        ground = rect.bottom - _MARGIN
        self._rise = np.array([0, (rect.top + _MARGIN + rect.bottom - 16) / 2 - ground])
        self._feet = np.array([(rect.left + rect.width * (0.5 + _PITCH * (i - 1)), ground) for i in range(3)])
        self.bars = self.segments("miss", lambda: self._corners()[:, :2], Pen("residual", 6))
        self.squares = [
            self.fill("squares", self._corners, "residual", 0.27),
            self.segments("squares", lambda: closed(self._corners()), Pen("residual", 2, 0.8)),
        ]
        room = Rect(rect.left + 22, rect.top + 10, rect.right - 22, rect.top + _MARGIN)
        ends = np.array([(room.left, ground), (room.right, ground)])
        place(stage.add(FittedText("heading", maths(heading), room, stage.style(32, "muted", 0), self)))
        place(self.segments("ground", lambda: self._raised(ends), Pen("rule", 2)))
        self._room = room

    def names(self, *sources: str) -> list[Element]:
        return [
            self.label(s, partial(self._raised, foot), "residual", BELOW, 34)
            for s, foot in zip(sources, self._feet, strict=True)
        ]

    def total(self, source: Live[str]) -> FittedText:
        """A reading at the top right."""
        room = self._room._replace(left=self._room.centre[0])
        return self.stage.add(
            FittedText("total", lambda: maths(now(source)), room, self.stage.style(42, align=1), self)
        )

    def _corners(self) -> Array:
        residuals = self._residuals()
        sides = self._scale * mix(abs(residuals), 0.85 * residuals, self.signed())
        shape = _UNIT_SQUARE * (1 - self.signed(), 1)
        corners: Array = self._raised(self._feet)[:, None] + shape * sides[:, None, None]
        return corners

    def _raised(self, points: Array) -> Array:
        raised: Array = points + self.signed() * self._rise
        return raised
