"""One beat's sentences, placed on its frames."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from math import ceil

from scenes.kit.errors import ChapterError
from scenes.script.captions import captions_for
from scenes.script.cues import UNNAMED
from scenes.script.language import Language
from scenes.script.sentence import Sentence
from scenes.script.timeline import Caption, Utterance

Pace = Callable[[Sentence], float]  # the seconds that a sentence takes

_BREATH_SECONDS = 0.35


class Narration:
    def __init__(self, said: Mapping[str, Sequence[Sentence]], pace: Pace, language: Language, fps: int) -> None:
        self.cues = tuple(cue for cue in said if cue != UNNAMED)
        self.utterances: list[Utterance] = []
        self.captions: list[Caption] = []
        self.captions_end = 0
        self._waiting = [(sentence, cue) for cue, sentences in said.items() for sentence in sentences]
        self._pace = pace
        self._language = language
        self._fps = fps

    @property
    def has_more(self) -> bool:
        return bool(self._waiting)

    @property
    def edges(self) -> list[int]:
        """The frames at which the caption changes."""
        return [edge for one in self.captions for edge in (one.start_frame, one.start_frame + one.frames)]

    def sentences_before(self, cue: str) -> int | None:
        """How many have yet to start before the cue. None if it has passed, or has no sentence for these data."""
        if cue not in self.cues:
            remedy = f"Choose from: {', '.join(self.cues)}." if self.cues else 'Name them: say={"cue": "Sentence."}.'
            raise ChapterError(f"this beat's words have no cue called {cue!r}. {remedy}")
        if any(utterance.cue == cue for utterance in self.utterances):
            return None
        return next((count for count, (_, name) in enumerate(self._waiting) if name == cue), None)

    def start_next(self, earliest: int) -> None:
        if self._waiting:
            sentence, cue = self._waiting.pop(0)
            self.start(sentence, earliest, cue)

    def start(self, sentence: Sentence, earliest: int, cue: str = UNNAMED) -> None:
        """At that frame, or when the sentence before it ends."""
        frame = max(earliest, self.captions_end)
        frames = ceil(max(1.0, self._pace(sentence) + _BREATH_SECONDS) * self._fps)
        self.utterances.append(Utterance(frame, sentence, cue))
        self.captions += captions_for(sentence, frame, frames, self._fps, self._language)
        self.captions_end = frame + frames

    def caption_at(self, frame: int) -> Caption | None:
        return next((one for one in self.captions if 0 <= frame - one.start_frame < one.frames), None)
