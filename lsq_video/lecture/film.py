"""A finished film as the lecture files see it: its timeline, and the names of its files."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from lsq_video.programme.runs import Run
from scenes.script.symbols import Notation
from scenes.script.timeline import Beat, ChapterTimeline
from scenes.script.words import Script

MANIFEST_FORMAT = 1


@dataclass(frozen=True)
class Film:
    title: str
    language: str
    theme: str
    fps: int
    width: int
    height: int
    chapters: tuple[ChapterTimeline, ...]  # one for each run, so an id may recur
    runs: tuple[Run, ...]
    fit: dict[str, Any]  # what `fit --json` prints
    equation: str
    voice_credit: str
    voiced: bool = False  # whether each beat has a `sound_file`
    notation: Notation = field(default_factory=Notation)

    @property
    def script(self) -> Script:
        return Script(self.language, notation=self.notation)

    @property
    def frames(self) -> int:
        return sum(chapter.frames for chapter in self.chapters)

    @property
    def beats(self) -> tuple[Beat, ...]:
        return tuple(beat for chapter in self.chapters for beat in chapter.beats)

    def run_of(self, chapter: ChapterTimeline) -> Run:
        return next(run for run in self.runs if chapter.beats[0].id in run.beats)

    def chapter_start(self, chapter: ChapterTimeline) -> int:
        return self.beat_start(chapter.beats[0].id)

    def beat_start(self, beat_id: str) -> int:
        return next(start for start, beat in self.timed_beats() if beat.id == beat_id)

    def timed_beats(self) -> Iterator[tuple[int, Beat]]:
        """Each beat, after its first frame in the film."""
        start = 0
        for beat in self.beats:
            yield start, beat
            start += beat.frames

    def chapter_heading(self, chapter: ChapterTimeline) -> str:
        run = self.run_of(chapter)
        return f"{run.number}. {chapter.title}" + (f" ({run.part})" if run.part > 1 else "")

    # Names are relative to the output folder, and use "/" on every system.

    def chapter_file(self, chapter: ChapterTimeline) -> str:
        return f"chapters/{self.run_of(chapter).stem}.mp4"

    @staticmethod
    def clip_file(beat_id: str) -> str:
        return f"slides/clips/{beat_id}.mp4"

    @staticmethod
    def sound_file(beat_id: str) -> str:
        return f"slides/sound/{beat_id}.m4a"

    @staticmethod
    def still_file(beat_id: str) -> str:
        return f"stills/{beat_id}.png"

    def manifest(self) -> dict[str, Any]:
        return {
            "format": MANIFEST_FORMAT,
            "title": self.title,
            "language": self.language,
            "theme": self.theme,
            "voiced": self.voiced,
            "fps": self.fps,
            "width": self.width,
            "height": self.height,
            "frames": self.frames,
            "fit": self.fit,
            "chapters": [self._chapter_entry(chapter) for chapter in self.chapters],
        }

    def _chapter_entry(self, chapter: ChapterTimeline) -> dict[str, Any]:
        return {
            "id": chapter.id,
            "title": chapter.title,
            "file": self.chapter_file(chapter),
            "start_frame": self.chapter_start(chapter),
            "frames": chapter.frames,
            "beats": [
                {
                    "id": beat.id,
                    "start_frame": self.beat_start(beat.id),
                    "frames": beat.frames,
                    "headline": beat.headline,
                    "text": beat.text,
                }
                for beat in chapter.beats
            ],
        }
