"""The `manim` command with every hold left out, for timing it on the moving frames alone."""

from __future__ import annotations

from typing import Any

from manim import Scene
from manim.__main__ import main

from scenes.kit.bridge.stock import Moving

_play = Scene.play


def _play_if_moving(scene: Scene, animation: Any) -> None:
    if isinstance(animation, Moving):
        _play(scene, animation)


if __name__ == "__main__":
    Scene.play = _play_if_moving  # type: ignore[assignment]
    main()
