"""One beat's sentences, placed on its frames."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from math import ceil

from scenes.script.captions import captions_for
from scenes.script.language import Language
from scenes.script.sentence import Sentence
from scenes.script.timeline import Caption, Utterance

Pace = Callable[[Sentence], float]  # the seconds that a sentence takes

_BREATH_SECONDS = 0.35


class Narration:
    def __init__(self, sentences: Sequence[Sentence], pace: Pace, language: Language, fps: int) -> None:
        self.utterances: list[Utterance] = []
        self.captions: list[Caption] = []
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
        return [
            edge for caption in self.captions for edge in (caption.start_frame, caption.start_frame + caption.frames)
        ]

    def start_next(self, frame: int) -> None:
        if not self._waiting:
            return
        sentence = self._waiting.pop(0)
        frames = ceil(max(1.0, self._pace(sentence) + _BREATH_SECONDS) * self._fps)
        self.utterances.append(Utterance(frame, sentence))
        self.captions += captions_for(sentence, frame, frames, self._fps, self._language)
        self.captions_end = frame + frames

    def caption_at(self, frame: int) -> Caption | None:
        return next((caption for caption in self.captions if 0 <= frame - caption.start_frame < caption.frames), None)
