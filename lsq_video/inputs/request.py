"""What a command is asked to do, resolved once from the lesson file and the options."""

from __future__ import annotations

from dataclasses import dataclass, field
from pathlib import Path

from lsq_video.engine.video_format import QUALITIES, VideoFormat
from lsq_video.inputs.origin import Origin
from lsq_video.programme.selection import Selection
from scenes.kit.lesson import Lesson


@dataclass(frozen=True)
class Request:
    lesson: Lesson
    origin: Origin = field(default_factory=Origin)
    skipped_rows: int = 0
    selection: Selection = field(default_factory=Selection)
    scenes: tuple[Path, ...] = ()  # the user's own Python, which only the command line can name
    quality: str | None = None  # one of Manim's letters; None is 1920×1080 at 30 fps
    voice: bool = True
    slides: bool = True
    gif: bool = False
    output: Path | None = None
    jobs: int | None = None
    json: bool = False

    @property
    def video(self) -> VideoFormat:
        return QUALITIES[self.quality] if self.quality else VideoFormat()

    @property
    def name(self) -> str:
        """What the default output folder is named after."""
        return "least-squares" if self.origin.file is None else self.origin.file.stem
