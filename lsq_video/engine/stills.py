"""Which frame of a beat is its still."""

from __future__ import annotations

from scenes.kit.drawing.shapes import Shape
from scenes.kit.time.steps import Step


class Still:
    """The last frame. If the beat ends by clearing its stage, as Manim scenes often do, the last before that."""

    def __init__(self) -> None:
        self.shapes: list[Shape] = []
        self._is_full = False

    def see(self, step: Step, frame: int, shapes: list[Shape]) -> None:
        """Give it the first frame of each play and the last of each hold, at least."""
        if (step.is_hold or not frame) and not (step.is_bare and self._is_full):
            self.shapes, self._is_full = shapes, not step.is_bare
