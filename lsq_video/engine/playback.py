"""Runs a chapter with no output of its own, and hands each move and hold to a watcher."""

from __future__ import annotations

import os
from collections.abc import Callable
from importlib import import_module
from typing import Any

from lsq_video.environment import environment

# Manim reads settings from the home folder as it is imported, and fails if it cannot. The film must not
# depend on them anyway, since the cache does not see them.
with environment(HOME=os.devnull, USERPROFILE=os.devnull):
    from manim import tempconfig
    from manim.renderer.cairo_renderer import CairoRenderer

from scenes.kit.chapter import Chapter, Pace
from scenes.kit.lesson import Lesson
from scenes.kit.time.steps import Step
from scenes.script.timeline import ChapterTimeline

# Called once a step. It may ask for `step.shapes(frame)` of any frames, in any order, or of none:
# a step that nobody looks at costs next to nothing.
Watcher = Callable[[Step], None]


class _Playback(CairoRenderer):
    def __init__(self, watch: Watcher) -> None:
        super().__init__()
        self._watch = watch

    def init_scene(self, *_: Any, **__: Any) -> None:
        """Makes no file writer."""

    def play(self, scene: Any, *steps: Any, **_: Any) -> None:
        self._watch(steps[0].step)


def chapter_class(chapter_id: str) -> type[Chapter]:
    module = import_module(f"scenes.{chapter_id}")
    scene: type[Chapter] = getattr(module, chapter_id.title().replace("_", ""))
    return scene


def play_through(
    chapter: type[Chapter], lesson: Lesson, fps: int, watch: Watcher, pace: Pace | None = None
) -> ChapterTimeline:
    # Manim's own camera draws nothing here, so it is made as small as can be.
    with tempconfig({"frame_rate": fps, "format": "none", "pixel_width": 16, "pixel_height": 9}):
        scene = chapter(lesson, pace, renderer=_Playback(watch))
        scene.setup()
        scene.construct()
    return scene.timeline
