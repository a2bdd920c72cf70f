"""Manim's side of one step: its animations and updaters, run as its own renderer would run them."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from manim import Animation, AnimationGroup, ChangeSpeed, Mobject, PhaseFlow, Scene, Succession, UpdateFromFunc, config

from scenes.kit.bridge.reader import Reader
from scenes.kit.bridge.stand_ins import StandIns
from scenes.kit.dials import forget_all
from scenes.kit.drawing.shapes import Shape
from scenes.kit.elements import Element

_CUMULATIVE = (ChangeSpeed, PhaseFlow, Succession, UpdateFromFunc)  # what these show may depend on any frame before


@dataclass
class Troupe:
    """A scene's mobjects, from step to step."""

    scene: Scene
    reader: Reader
    stand_ins: StandIns
    minds_the_past: bool = False  # from then on, a picture may depend on how long earlier steps lasted
    seconds: float = 0.0

    def update(self, dt: float) -> None:
        forget_all()
        type(self.scene).update_mobjects(self.scene, dt)  # the class's, which `StockScreen` leaves alone
        forget_all()


class Playing:
    """`stretch` is the animations' seconds to one of the film's. `lead` is the time that passes before frame 0."""

    def __init__(
        self,
        troupe: Troupe,
        frames: int,
        animations: Sequence[Animation] = (),
        stretch: float = 1.0,
        lead: float = 0.0,
        frozen: bool | None = None,
    ) -> None:
        self.animations = animations
        self._troupe, self._frames, self._stretch, self._lead = troupe, frames, stretch, lead
        self._at, self._tick = -1, 1 / config.frame_rate
        scene = troupe.scene
        scene.add_mobjects_from_animations(list(animations))
        for animation in animations:
            animation._setup_scene(scene)
            animation.begin()
        parts = list(_with_parts(animations))
        self._animated: set[Any] = {member for part in parts for member in part.mobject.get_family()}
        troupe.stand_ins.bring_on(scene)
        troupe.reader.screen()  # fixes the camera's matrix now, whichever frame is the first to be drawn
        self.keeps_time = keeps_time(scene) if frozen is None else not frozen
        updated = any(m.updaters for m in (*scene.get_mobject_family_members(), *self._animated))
        updated |= type(scene).update_mobjects is not Scene.update_mobjects
        self._runs = bool(animations or self.keeps_time)
        self._is_a_play = bool(animations)
        self._sees_every_frame = bool(updated or self.keeps_time or any(map(_is_cumulative, parts)))
        self._frozen = bool(frozen)
        troupe.minds_the_past |= self._sees_every_frame
        forget_all()

    def run_with_moves(self) -> None:
        """Updaters may follow the kit's moves, even where no animation plays."""
        self._runs |= self._sees_every_frame and not self._frozen
        self._is_a_play = True

    def frames_up_to(self, frame: int) -> range:
        if not self._runs or frame == self._at:
            return range(0)
        assert frame > self._at, "mobjects only run forwards"
        return range(self._at + 1 if self._sees_every_frame else frame, frame + 1)

    def advance(self, frame: int) -> None:
        scene = self._troupe.scene
        dt = (frame - max(0, self._at)) * self._tick + self._lead * (self._at < 0)
        self._at, scene.renderer.time = frame, self._troupe.seconds + frame * self._tick
        for animation in self.animations:
            animation.update_mobjects(dt)
            animation.interpolate(frame * self._tick * self._stretch / animation.run_time if animation.run_time else 1)
        self._troupe.update(dt)
        type(scene).update_self(scene, dt)

    def finish(self) -> None:
        troupe = self._troupe
        troupe.scene.renderer.time = troupe.seconds = troupe.seconds + self._frames * self._tick
        for animation in self.animations:
            animation.finish()
            animation.clean_up_from_scene(troupe.scene)
        if self._runs and self._is_a_play:
            troupe.update(0)
        troupe.stand_ins.settle(troupe.scene, self._animated)

    def picture(self, kit: list[Shape]) -> list[Shape]:
        return self._troupe.reader.picture(kit, self._animated)

    def replaced(self) -> set[Element]:
        return self._troupe.stand_ins.replaced(self._troupe.scene)


def keeps_time(scene: Scene) -> bool:
    """Whether the picture may move while the scene waits."""
    by_time = any(map(Mobject.has_time_based_updater, scene.get_mobject_family_members()))
    return bool(scene.always_update_mobjects or scene.updaters or by_time)


def _with_parts(animations: Sequence[Animation]) -> Iterator[Animation]:
    for animation in animations:
        yield animation
        if isinstance(animation, AnimationGroup):
            yield from _with_parts(animation.animations)


def _is_cumulative(animation: Animation) -> bool:
    """Of a class that is not Manim's, nothing is known."""
    return isinstance(animation, _CUMULATIVE) or not type(animation).__module__.startswith("manim.")
