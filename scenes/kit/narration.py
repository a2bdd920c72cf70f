"""One beat's sentences, placed on its frames."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from math import ceil

from scenes.script.cues import cues_for
from scenes.script.language import Language
from scenes.script.sentence import Sentence
from scenes.script.timeline import Cue, Utterance

Pace = Callable[[Sentence], float]  # the seconds that a sentence takes

_BREATH_SECONDS = 0.35


class Narration:
    def __init__(self, sentences: Sequence[Sentence], pace: Pace, language: Language, fps: int) -> None:
        self.utterances: list[Utterance] = []
        self.cues: list[Cue] = []
        self.captions_end = 0
        self._waiting = list(sentences)
        self._pace = pace
        self._language = language
        self._fps = fps

    @property
    def has_more(self) -> bool:
        return bool(self._waiting)

    @property
    def edges(self) -> list[int]:
        """The frames at which the caption changes."""
        return [edge for cue in self.cues for edge in (cue.start_frame, cue.start_frame + cue.frames)]

    def start_next(self, frame: int) -> None:
        if not self._waiting:
            return
        sentence = self._waiting.pop(0)
        frames = ceil(max(1.0, self._pace(sentence) + _BREATH_SECONDS) * self._fps)
        self.utterances.append(Utterance(frame, sentence))
        self.cues += cues_for(sentence, frame, frames, self._fps, self._language)
        self.captions_end = frame + frames

    def cue_at(self, frame: int) -> Cue | None:
        return next((cue for cue in self.cues if 0 <= frame - cue.start_frame < cue.frames), None)
