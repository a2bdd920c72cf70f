"""Manim's side of one step: its animations and updaters, run as its own renderer would run them."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from manim import Animation, AnimationGroup, ChangeSpeed, Mobject, PhaseFlow, Scene, UpdateFromFunc, config

from scenes.kit.bridge.reader import Reader
from scenes.kit.bridge.stand_ins import StandIns
from scenes.kit.dials import forget_all
from scenes.kit.drawing.shapes import Shape
from scenes.kit.elements import Element

_CUMULATIVE = (ChangeSpeed, PhaseFlow, UpdateFromFunc)  # what these show depends on every frame before


@dataclass
class Troupe:
    """A scene's mobjects, from step to step."""

    scene: Scene
    reader: Reader
    stand_ins: StandIns
    has_played: bool = False
    minds_the_past: bool = False  # from then on, a picture may depend on how long earlier steps lasted
    seconds: float = 0.0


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
        self.keeps_time = keeps_time(scene) if frozen is None else not frozen
        updated = any(m.updaters for m in (*scene.get_mobject_family_members(), *self._animated))
        self._runs = bool(animations or self.keeps_time)
        self._sees_every_frame = bool(updated or self.keeps_time or any(map(_is_cumulative, parts)))
        self._frozen = bool(frozen)
        troupe.has_played |= bool(scene.mobjects)
        troupe.minds_the_past |= self._sees_every_frame
        if troupe.has_played:
            forget_all()

    def run_with_moves(self) -> None:
        """Updaters may follow the kit's moves, even where no animation plays."""
        self._runs |= self._sees_every_frame and not self._frozen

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
        self._update(dt)
        Scene.update_self(scene, dt)

    def finish(self) -> None:
        troupe = self._troupe
        troupe.scene.renderer.time = troupe.seconds = troupe.seconds + self._frames * self._tick
        for animation in self.animations:
            animation.finish()
            animation.clean_up_from_scene(troupe.scene)
        if self._runs:
            self._update(0)
        troupe.stand_ins.settle(troupe.scene, self._animated)

    def shapes(self) -> tuple[list[Shape], list[Shape]]:
        """What lies behind the kit's picture, and what lies over it."""
        reader = self._troupe.reader
        return reader.backdrop(), reader.shapes(self._animated)

    def replaced(self) -> set[Element]:
        return self._troupe.stand_ins.replaced(self._troupe.scene)

    def _update(self, dt: float) -> None:
        forget_all()
        Scene.update_mobjects(self._troupe.scene, dt)
        forget_all()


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
