"""What a command is asked to do, resolved once from the lesson file and the options."""

from __future__ import annotations

from dataclasses import dataclass
from pathlib import Path

from scenes import CHAPTERS
from scenes.kit.lesson import Lesson

DEFAULT_NAME = "least-squares"


@dataclass(frozen=True)
class Request:
    lesson: Lesson
    name: str = DEFAULT_NAME  # the input's name, without its suffix
    skipped_rows: int = 0
    chapters: tuple[str, ...] = CHAPTERS  # in the film's order
    quality: str | None = None  # one of Manim's letters; None is 1920×1080 at 30 fps
    voice: bool = True
    slides: bool = True
    gif: bool = False
    output: Path | None = None
    jobs: int | None = None
    json: bool = False
