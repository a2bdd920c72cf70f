"""Three residuals side by side at a scale of their own: on the plot, good fits leave them too small to see."""

from __future__ import annotations

from collections.abc import Callable

import numpy as np

from scenes.kit.dials import Live, now
from scenes.kit.elements import Element, place
from scenes.kit.notation import maths
from scenes.kit.outlines import closed
from scenes.kit.panel import BELOW, Panel, Pen
from scenes.kit.shapes import Array, Rect
from scenes.kit.stage import Stage
from scenes.kit.text import Text

_TOP, _BOTTOM = 66, 66  # pixels kept for the heading and for the names
_UNIT_SQUARE = np.array([(0, 0), (0, -1), (1, -1), (1, 0)])


class Misses(Panel):
    """Positions in it are pixels. `largest` is the residual that takes the full height."""

    def __init__(
        self,
        stage: Stage,
        rect: Rect,
        residuals: Callable[[], Array],
        largest: float,
        heading: str,
        total: Live[str],
    ) -> None:
        super().__init__(stage, "misses", rect)
        self._residuals = residuals
        self._scale = (rect.height - _TOP - _BOTTOM) / largest
        self._feet = np.array(
            [(rect.left + rect.width * (0.07 + 0.3 * i), rect.bottom - _BOTTOM) for i in range(3)]
        )
        self.bars = self.segments("miss", lambda: self._corners()[:, :2], Pen("residual", 6))
        self.squares = [
            self.fill("squares", self._corners, "residual", 0.27),
            self.segments("squares", lambda: closed(self._corners()), Pen("residual", 2, 0.8)),
        ]
        row = Rect(rect.left + 22, rect.top + 4, rect.right - 22, rect.top + _TOP - 4)
        middle = rect.left + 0.5 * rect.width
        texts: list[Element] = [
            Text("heading", maths(heading), row._replace(right=middle), stage.style(32, "muted", 0), self),
            Text(
                "total", lambda: maths(now(total)), row._replace(left=middle), stage.style(40, align=1), self
            ),
        ]
        ground = np.array([(rect.left + 22, rect.bottom - _BOTTOM), (rect.right - 22, rect.bottom - _BOTTOM)])
        names = [self.label(f"e_{i}", foot, "residual", BELOW, 36) for i, foot in enumerate(self._feet, 1)]
        place(map(stage.add, texts), self.bars, names, self.segments("ground", ground, Pen("rule", 2)))

    def project(self, points: Array) -> Array:
        return points

    def _corners(self) -> Array:
        corners: Array = (
            self._feet[:, None] + _UNIT_SQUARE * (self._scale * abs(self._residuals()))[:, None, None]
        )
        return corners
