"""What happens when, in whole frames. A beat counts from its own start, so it can be moved or reused."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import NamedTuple

from scenes.script.cues import UNNAMED
from scenes.script.sentence import Sentence


@dataclass(frozen=True)
class Caption:
    """One caption, of one or two lines."""

    start_frame: int
    frames: int
    lines: tuple[Sentence, ...]


@dataclass(frozen=True)
class Utterance:
    start_frame: int
    sentence: Sentence
    cue: str = UNNAMED


class Span(NamedTuple):
    """A move or a hold."""

    frames: int
    moving: bool


@dataclass(frozen=True)
class Beat:
    id: str
    headline: str
    text: str
    spans: tuple[Span, ...]
    utterances: tuple[Utterance, ...]
    captions: tuple[Caption, ...]
    cues: tuple[str, ...] = ()
    placeholders: tuple[str, ...] = ()  # the names that its sentences may put in braces
    context: tuple[object, ...] = ()  # what else its frames depend on, such as the beat before; for the cache

    @property
    def frames(self) -> int:
        return sum(span.frames for span in self.spans)

    @property
    def moving_frames(self) -> int:
        return sum(span.frames for span in self.spans if span.moving)


@dataclass(frozen=True)
class ChapterTimeline:
    """A run of one chapter's beats."""

    id: str
    title: str
    beats: tuple[Beat, ...]
    # Only where no beats were chosen: all of the chapter's, in their usual order, each with the reason why it cannot
    # play, or None. A chapter that is left out before its beats are known has its own id in their place.
    contents: dict[str, str | None] = field(default_factory=dict)

    @property
    def frames(self) -> int:
        return sum(beat.frames for beat in self.beats)
