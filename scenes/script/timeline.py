"""What happens when, in whole frames. A beat counts from its own start, so it can be moved or reused."""

from __future__ import annotations

from dataclasses import dataclass

from scenes.script.sentence import Sentence


@dataclass(frozen=True)
class Cue:
    """One caption, of one or two lines."""

    start_frame: int
    frames: int
    lines: tuple[Sentence, ...]


@dataclass(frozen=True)
class Utterance:
    start_frame: int
    sentence: Sentence


@dataclass(frozen=True)
class Beat:
    id: str
    headline: str
    text: str
    frames: int
    moving_frames: int
    utterances: tuple[Utterance, ...]
    cues: tuple[Cue, ...]


@dataclass(frozen=True)
class ChapterTimeline:
    id: str
    title: str
    beats: tuple[Beat, ...]

    @property
    def frames(self) -> int:
        return sum(beat.frames for beat in self.beats)
