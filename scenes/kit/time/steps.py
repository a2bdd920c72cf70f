"""A step is a run of whole frames: one play, or one hold."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from scenes.kit.bridge.playing import Playing
from scenes.kit.dials import Move
from scenes.kit.drawing.shapes import Shape
from scenes.kit.drawing.stage import Stage
from scenes.kit.elements import Element


@dataclass(frozen=True)
class Step:
    """Mobjects only run forwards, so ask for frames in rising order. Any may be passed over."""

    beat: str
    start_frame: int  # within the beat
    frames: int
    moves: Sequence[Move]
    stage: Stage
    manim: Playing
    caption: Callable[[int], list[Shape]]  # for a frame of the step
    recoloured: Callable[[list[Shape]], list[Shape]]  # to suit a background that the scene has chosen
    is_on_the_way: bool  # from the beat before, whose picture this still is
    alone: Sequence[Element] = ()  # if any, nothing else of the kit is seen

    @property
    def is_hold(self) -> bool:
        return not self.moves and not self.manim.animations

    @property
    def moving(self) -> bool:
        """A hold moves too, while an updater counts the time."""
        return not self.is_hold or self.manim.keeps_time

    def shapes(self, frame: int) -> list[Shape]:
        """One frame's picture, back to front. A move's last frame is one short of where it lands."""
        return self.manim.picture(self.kit_shapes(frame)) + self.caption(frame)

    def kit_shapes(self, frame: int) -> list[Shape]:
        """Also brings the mobjects to this frame."""
        self._advance(frame)
        picture = self.stage.picture(self._seek, frame / self.frames if self.moves else 1.0)
        replaced = self.manim.replaced()
        seen = self.alone or [element for element in picture if element not in replaced]
        return self.recoloured([shape for element in seen for shape in picture.get(element, ())])

    def land(self) -> None:
        self._advance(self.frames - 1)
        self._seek(1.0)
        self.manim.finish()
        self.stage.end_step()

    def _advance(self, frame: int) -> None:
        for each in self.manim.frames_up_to(frame):
            self._seek(each / self.frames)  # first, so that updaters can read the dials
            self.manim.advance(each)

    def _seek(self, t: float) -> None:
        for move in self.moves:
            move.seek(t)
