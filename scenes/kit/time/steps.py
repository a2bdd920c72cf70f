"""A step is a run of whole frames: one move, or one hold."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from scenes.kit.dials import Move
from scenes.kit.drawing.shapes import Shape
from scenes.kit.drawing.stage import Stage


@dataclass(frozen=True)
class Step:
    beat: str
    start_frame: int  # within the beat
    frames: int
    moves: Sequence[Move]
    stage: Stage
    caption: Callable[[int], list[Shape]]  # for a frame of the beat

    @property
    def moving(self) -> bool:
        return bool(self.moves)

    def shapes(self, frame: int) -> list[Shape]:
        """One frame's picture, back to front. A move's last frame is one short of where it lands."""
        picture = self.stage.picture(self._seek, frame / self.frames if self.moving else 1.0)
        return picture + self.caption(self.start_frame + frame)

    def land(self) -> None:
        self._seek(1.0)
        self.stage.end_step()

    def _seek(self, t: float) -> None:
        for move in self.moves:
            move.seek(t)
