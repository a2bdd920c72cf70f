"""Steps as Manim's animations, for `manim render`."""

from __future__ import annotations

from typing import Any

from manim import Animation, Camera, Scene, Wait, config

from scenes.kit.bridge.canvas import FAR, Canvas
from scenes.kit.bridge.overriding import overriding
from scenes.kit.time.steps import Step


class StockScreen:
    """The canvases are in the scene only during a play, so that `self.clear()` and `self.mobjects` pass them by."""

    def __init__(self, scene: Scene, camera: Camera) -> None:
        self._scene, self._camera = scene, camera
        self.canvases = Canvas(-FAR), Canvas(FAR)

    def play(self, step: Step) -> None:
        scene = self._scene.add(*self.canvases)
        animation: Any = (Moving if step.moving else Holding)(step, self)
        # Manim's cache key cannot see into a step, so it would replay old footage for new words or points.
        usual, config.disable_caching = config.disable_caching, True
        try:
            with overriding(
                scene,
                update_mobjects=lambda _: None,  # the step runs the updaters, under any renderer
                update_self=lambda _: None,
                get_moving_and_static_mobjects=lambda _: ([], []),  # with neither, Manim draws all at each frame
            ):
                Scene.play(scene, animation)
        finally:
            config.disable_caching = usual
        scene.remove(*self.canvases, animation.mobject)

    def stay(self) -> None:
        """For a last frame that is drawn after the plays, as with `manim render -s`."""
        self._scene.add(*self.canvases)

    def display(self, step: Step, frame: int) -> None:
        for canvas, shapes in zip(self.canvases, (step.kit_shapes(frame), step.caption(frame)), strict=True):
            canvas.display(shapes, self._camera)


class Moving(Animation):
    def __init__(self, step: Step, screen: StockScreen) -> None:
        # Manim draws the frames that start before the end, so the end is put just short of the next.
        super().__init__(screen.canvases[0], run_time=max(1, step.frames - 1e-3) / config.frame_rate)
        self._step, self._screen = step, screen

    def begin(self) -> None:
        self.interpolate(0)

    def interpolate(self, alpha: float) -> None:
        self._screen.display(self._step, min(self._step.frames - 1, round(alpha * self._step.frames)))

    def update_mobjects(self, dt: float) -> None:
        """The step does it."""

    def finish(self) -> None:
        """The step is landed after it, under any renderer."""


class Holding(Wait):
    def __init__(self, step: Step, screen: StockScreen) -> None:
        # For a frozen frame Manim rounds the count down instead.
        super().__init__((step.frames + 1e-3) / config.frame_rate, frozen_frame=True)
        self._step, self._screen = step, screen

    def begin(self) -> None:
        self._screen.display(self._step, 0)
