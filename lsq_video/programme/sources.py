"""Where a chapter's class is, and what playing it through has shown."""

from __future__ import annotations

from dataclasses import dataclass
from pathlib import Path

from scenes.script.timeline import ChapterTimeline


@dataclass(frozen=True)
class SceneFile:
    path: Path  # as it was typed
    scratch: Path  # the workers' temporary folder, in which nothing is an input


@dataclass(frozen=True)
class ChapterSource:
    id: str
    file: SceneFile | None = None  # None: it is built in
    class_name: str = ""  # within the file

    def __str__(self) -> str:
        return f"the class {self.class_name} in {self.file.path}" if self.file else f"the chapter {self.id}"


@dataclass(frozen=True)
class Survey:
    """A chapter of the user's, played through at reading speed."""

    timeline: ChapterTimeline
    files: dict[str, str | None]  # all that it read, with their digests
    imports: frozenset[str]  # the names that those files import
    pictures: str  # a digest of some of its frames, for what was read out of Python's sight
