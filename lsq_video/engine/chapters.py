"""Finds a chapter's class, in the package or in a --scenes file."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from types import ModuleType

from lsq_video.engine.playback import chapter_class
from lsq_video.engine.scene_file import executed

# isort: split
from manim import Scene

from lsq_video.errors import InputError
from lsq_video.programme.sources import ChapterSource, SceneFile
from scenes.kit.time.beats import declared_in
from scenes.kit.time.performance import chapter_id


@contextmanager
def opened(source: ChapterSource) -> Iterator[type[Scene]]:
    """The class, good for one play: a user's file may keep mobjects and other state outside it."""
    if source.file is None:
        yield chapter_class(source.id)
        return
    with executed(source.file, str(source)) as module:
        found = {scene.__name__: scene for scene in _scenes_of(module)}
        if source.class_name not in found:
            raise LookupError("the class is gone. If the file was edited meanwhile, run the command again")
        yield found[source.class_name]


def chapters_in(file: SceneFile) -> list[ChapterSource]:
    with executed(file, str(file.path)) as module:
        found = [ChapterSource(chapter_id(scene), file, scene.__name__) for scene in _scenes_of(module)]
    if not found:
        raise InputError(
            f"{file.path}: defines no scene. Write a subclass of Scene or Chapter with `construct` or beats."
        )
    return found


def _scenes_of(module: ModuleType) -> list[type[Scene]]:
    classes = dict.fromkeys(value for value in vars(module).values() if isinstance(value, type))
    defined = [cls for cls in classes if issubclass(cls, Scene) and cls.__module__ == module.__name__]

    def is_chapter(cls: type) -> bool:
        """One that only inherits what it plays is a variation, unless it is there to be inherited from."""
        is_base = any(cls in other.__mro__[1:] for other in defined)
        return any(map(_has_own_play, [cls] if is_base else cls.__mro__))

    return [cls for cls in defined if not cls.__name__.startswith("_") and is_chapter(cls)]


def _has_own_play(cls: type) -> bool:
    is_given = cls.__module__.startswith(("manim.", "scenes.kit."))
    playing = ["construct", *(declared.method.__name__ for declared in declared_in(cls).values())]
    return not is_given and not vars(cls).keys().isdisjoint(playing)
