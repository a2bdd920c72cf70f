"""Which frame of a beat is its still."""

from __future__ import annotations

import numpy as np

from scenes.kit.drawing.shapes import Rect, Shape
from scenes.kit.time.steps import Step

_SURROUNDINGS = {"headline", "chapter name", "chapter title", "chapter number", "caption", "background"}
_CLEARED = 0.25  # of the area that the picture spanned


class Still:
    """The last frame. But Manim scenes often end by taking most things away, and then it is the one before that."""

    def __init__(self) -> None:
        self._last: list[Shape] = []
        self._fullest: list[Shape] = []  # since when things have only left

    @property
    def shapes(self) -> list[Shape]:
        if _area(self._last) < _CLEARED * _area(self._fullest):
            return [shape for shape in self._fullest if shape.tag.name != "caption"]
        return self._last

    def see(self, step: Step, frame: int, shapes: list[Shape]) -> None:
        """Give it the first frame of each play and the last of each hold, at least."""
        if step.is_on_the_way or (step.moving and frame != (step.frames - 1 if step.is_hold else 0)):
            return
        there = _boxes(shapes)
        if not (there <= _boxes(self._last) and there < _boxes(self._fullest)):
            self._fullest = shapes
        self._last = shapes


def _boxes(shapes: list[Shape]) -> set[Rect]:
    seen = (s for s in shapes if s.tag.name not in _SURROUNDINGS and s.outline.pieces.size)
    return {Rect(*(round(edge, 1) for edge in shape.bounds)) for shape in seen}


def _area(shapes: list[Shape]) -> float:
    boxes = np.array(list(_boxes(shapes)))
    return float((boxes[:, 2:].max(axis=0) - boxes[:, :2].min(axis=0)).prod()) if len(boxes) else 0.0
