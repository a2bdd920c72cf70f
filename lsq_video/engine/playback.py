"""Runs a chapter with no output of its own, and hands each move and hold to a watcher."""

from __future__ import annotations

import os
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import replace
from functools import cache
from importlib import import_module
from tempfile import TemporaryDirectory
from typing import Any, ClassVar, NoReturn

from lsq_video.environment import environment

# Manim reads settings from the home folder as it is imported, and fails if it cannot. The film must not
# depend on them anyway, since the cache does not see them.
with environment(HOME=os.devnull, USERPROFILE=os.devnull):
    from manim import BLACK, Camera, Mobject, Scene, config, tempconfig
    from manim.mobject.text.numbers import string_to_mob_map
    from manim.renderer.cairo_renderer import CairoRenderer
    from manim.utils.exceptions import EndSceneEarlyException

from lsq_video.engine.default_ink import default_ink
from scenes import class_name
from scenes.kit.bridge.snapshot import Snapshot
from scenes.kit.chapter import Chapter
from scenes.kit.drawing.theme import THEMES
from scenes.kit.errors import ChapterError
from scenes.kit.lesson import Lesson
from scenes.kit.time.beats import declared_in, each_need, why_unmet
from scenes.kit.time.film_scene import FilmScene
from scenes.kit.time.narration import Pace
from scenes.kit.time.performance import Showing
from scenes.kit.time.steps import Step
from scenes.script.timeline import ChapterTimeline

SceneClass = type[Scene]
# Called once a step. It may ask for `step.shapes(frame)` of any frames in rising order, or of none.
Watcher = Callable[[Step], None]


class _Playback(CairoRenderer):
    def init_scene(self, *_: Any, **__: Any) -> None:
        """Makes no file writer."""

    def play(self, *_: Any, **__: Any) -> NoReturn:
        raise ChapterError("Scene.play(self, ...) goes round the film's timeline. Write super().play(...).")


class _Played(Scene):
    """The last of a scene's bases, by when its kind of camera is known."""

    _showing: ClassVar[Showing]
    _at_the_end: ClassVar[ExitStack]

    def __init__(self, camera_class: type[Camera] = Camera, **scene: Any) -> None:
        renderer = _Playback(camera_class=camera_class)
        self._at_the_end.enter_context(default_ink(THEMES[self._showing.lesson.theme], renderer.camera))
        super().__init__(camera_class=camera_class, **{"random_seed": 0, **scene, "renderer": renderer})

    def add_sound(self, *_: Any, **__: Any) -> NoReturn:
        raise ChapterError(
            "add_sound is not supported: the film's one track is its narration. Use say= or subcaption=."
        )


def chapter_class(chapter_id: str) -> SceneClass:
    module = import_module(f"scenes.{chapter_id}")
    scene: SceneClass = getattr(module, class_name(chapter_id))
    return scene


def play_through(
    chapter: SceneClass,
    lesson: Lesson,
    fps: int,
    watch: Watcher,
    pace: Pace | None = None,
    beats: Sequence[str] | None = None,
    size: tuple[int, int] = (1920, 1080),
) -> ChapterTimeline:
    """Plays these beats in this order, or else all that can play."""
    showing = Showing(lesson, pace, beats, watch)
    shared = (
        getattr(sys.modules.get(chapter.__module__), "__dict__", {}).values()
        if beats and not declared_in(chapter)
        else ()
    )
    outside_the_class = Snapshot([value for value in shared if isinstance(value, Mobject | list | tuple)])
    with _settings(lesson, fps, size):
        timeline = _play(chapter, showing)
        # A `construct` runs only forwards, so to go back it is run again.
        while beats and (left := beats[len(timeline.beats) :]):
            outside_the_class.restore()
            more = _play(chapter, replace(showing, beats=left, resumes=bool(timeline.beats)))
            if not more.beats:
                raise ChapterError(f"the chapter {timeline.id} did not reach its beat {left[0]} this time.")
            timeline = replace(timeline, beats=timeline.beats + more.beats)
    return timeline


def _play(chapter: SceneClass, showing: Showing) -> ChapterTimeline:
    bases = (chapter, _Played) if issubclass(chapter, FilmScene) else (chapter, FilmScene, _Played)
    string_to_mob_map.clear()  # or a DecimalNumber would have the digits of whatever this process played before
    with ExitStack() as at_the_end:
        own = {"_showing": showing, "_at_the_end": at_the_end, "__module__": chapter.__module__}
        return _perform(type(chapter.__name__, bases, own)(), showing)


def _perform(scene: Scene, showing: Showing) -> ChapterTimeline:
    if not isinstance(scene, FilmScene) or not hasattr(scene, "_performance"):
        raise ChapterError(f"{type(scene).__name__}.__init__ must call super().__init__(), not Scene.__init__(self).")
    chapter, performance = type(scene), scene._performance
    needs = each_need(chapter.requires) if issubclass(chapter, Chapter) else ()
    if (reason := why_unmet(needs, showing.lesson)) and not declared_in(chapter):
        performance.contents[performance.id] = reason
    else:
        with suppress(EndSceneEarlyException):
            scene.setup()
            scene.construct()
            scene.tear_down()
            scene._close()
    return performance.timeline


@contextmanager
def _settings(lesson: Lesson, fps: int, size: tuple[int, int]) -> Iterator[None]:
    settings = {"frame_rate": fps, "format": "none", "pixel_width": size[0], "pixel_height": size[1]}
    # Manim wraps type at the picture's width in pixels, and keeps it under a name that leaves that out.
    settings |= {"media_dir": os.path.join(_scratch().name, str(size[0])), "verbosity": "WARNING"}
    if config.background_color == BLACK:  # or else the scene's file has chosen its own
        settings["background_color"] = THEMES[lesson.theme].background
    with tempconfig(settings):
        yield


@cache
def _scratch() -> TemporaryDirectory[str]:
    """For the files through which Manim sets its type."""
    return TemporaryDirectory(ignore_cleanup_errors=True)
