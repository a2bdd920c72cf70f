"""Plays a user's chapter through, and notes all that its frames depend on."""

from __future__ import annotations

import hashlib
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import Any

from lsq_video.checksum import file_digests
from lsq_video.engine.chapters import opened
from lsq_video.engine.own_code import OwnCode
from lsq_video.engine.playback import chapter_class, play_through
from lsq_video.engine.video_format import VideoFormat
from lsq_video.programme.sources import ChapterSource, Survey
from lsq_video.static_imports import imported_by
from scenes.kit.lesson import Lesson
from scenes.kit.time.steps import Step

_NEVER_THE_SAME = (Path("/proc"), Path("/sys"), Path("/dev"))
_listeners: list[set[str]] = []


def survey(source: ChapterSource, lesson: Lesson, video: VideoFormat, for_keys: bool) -> Survey:
    """Only keys need the frames, which take a while."""
    if source.file is None:  # it was added to the package, whose sources the keys have already
        timeline = play_through(chapter_class(source.id), lesson, video.fps, lambda _: None)
        return Survey(timeline, {}, frozenset([f"scenes.{source.id}"]), "")
    code, loaded, pictures = OwnCode(source.file.path.absolute()), set(sys.modules), hashlib.sha256()

    def sample(step: Step) -> None:
        for frame in sorted({0, step.frames // 2 if step.moving else 0}) if for_keys else ():
            pictures.update(b"".join(shape.digest for shape in step.shapes(frame)) + b"|")

    with _files_read() as read, opened(source) as chapter:
        timeline = play_through(chapter, lesson, video.fps, sample, size=(video.width, video.height))
        # A module's source is not opened if its bytecode is at hand.
        modules = (sys.modules[name] for name in code.modules(sys.modules.keys() - loaded))
        sources = {file for module in modules if (file := vars(module).get("__file__"))}
    imports = frozenset(name for file in sources for name in imported_by(Path(file).read_bytes()))
    passing = (source.file.scratch, *_NEVER_THE_SAME)
    own = (name for name in read | sources if code.includes(name) and "__pycache__" not in Path(name).parts)
    files = file_digests(name for name in own if not any(map(Path(name).is_relative_to, passing)))
    return Survey(timeline, files, imports, pictures.hexdigest())


@contextmanager
def _files_read() -> Iterator[set[str]]:
    _listen()
    _listeners.append(read := set[str]())
    try:
        yield read
    finally:
        _listeners.pop()


@cache
def _listen() -> None:
    """Once, since a hook cannot be removed."""

    def hear(event: str, details: tuple[Any, ...]) -> None:
        if event == "open" and _listeners:
            path, _, flags = details
            if not isinstance(path, int) and not flags & os.O_WRONLY:
                _listeners[-1].add(os.path.abspath(os.fsdecode(path)))

    sys.addaudithook(hear)
