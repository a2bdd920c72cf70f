"""A cast's mobjects, put back as the cast made them before each beat, and their way into that beat."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from manim import Animation, FadeIn, FadeOut, Mobject, Scene, Transform, ValueTracker

from scenes.kit.bridge.snapshot import Snapshot
from scenes.kit.bridge.stand_ins import looks_the_same


class Changes(NamedTuple):
    leaving: list[Animation]
    gliding: list[Animation]
    entering: list[Animation]


class Homes:
    def __init__(self, scene: Scene, cast: object) -> None:
        self._scene = scene
        self._always, self._updaters = list(scene.mobjects), list(scene.updaters)
        cameras = [value for value in vars(scene.camera).values() if isinstance(value, Mobject)]
        self._snapshot = Snapshot(cast, self._always, cameras)
        self._doubles: dict[Mobject, Mobject] = {}
        self._values: dict[ValueTracker, float] = {}
        self._arriving: list[Mobject] = []

    def depart(self, is_seen: bool) -> None:
        """Doubles keep the last picture, while the mobjects themselves go home."""
        scene = self._scene
        seen = (mobject for mobject in scene.mobjects if is_seen and not isinstance(mobject, ValueTracker))
        self._doubles = {mobject: mobject.copy().clear_updaters() for mobject in seen}
        self._values = {m: m.get_value() for m in self._snapshot.mobjects if isinstance(m, ValueTracker) and is_seen}
        self._snapshot.restore()
        scene.updaters = list(self._updaters)
        scene.clear().add(*self._always)

    def changes(self, declared: Sequence[Mobject]) -> Changes:
        """Leaves the doubles in the scene, until `arrive`."""
        scene = self._scene.add(*declared)
        Scene.update_mobjects(scene, 0)
        self._arriving, scene.mobjects = scene.mobjects, list(self._doubles.values())
        staying = {m: double for m, double in self._doubles.items() if m in self._arriving}
        moved = {twin: m.copy().clear_updaters() for m, twin in staying.items() if not looks_the_same(twin, m)}
        # The kit may be reading a tracker, so that glides itself and has no double.
        for tracker, value in self._values.items():
            if tracker.get_value() != value:
                moved[tracker] = tracker.copy().clear_updaters()
                tracker.set_value(value)
        return Changes(
            [FadeOut(double) for mobject, double in self._doubles.items() if mobject not in staying],
            [Transform(*ends) for ends in moved.items()],
            [FadeIn(m) for m in self._arriving if m not in staying and m.family_members_with_points()],
        )

    def arrive(self) -> None:
        self._scene.mobjects = list(self._arriving)
