"""A lesson file's [words]: new sentences for a whole beat, or for some of its cues."""

from __future__ import annotations

from collections.abc import Collection, Mapping
from pathlib import Path
from typing import Any, NamedTuple

from lsq_video.errors import InputError
from lsq_video.inputs.text import listed, one_line, quoted, suggestion
from lsq_video.programme.selection import WHERE_TO_LOOK
from scenes.script.cues import Rewording
from scenes.script.limits import excess_in
from scenes.script.proofreading import unknown_placeholder

Sentences = tuple[str, ...]
NewWords = dict[str, Rewording]


class Offer(NamedTuple):
    """What a beat's new words may use."""

    cues: Collection[str]
    placeholders: Collection[str]


def read_words(value: object) -> NewWords:
    if not isinstance(value, dict):
        raise ValueError('must be a table: a line [words], then lines such as question = "…".')
    words: NewWords = {}
    for beat, text in value.items():
        if isinstance(text, dict) and text:
            words[beat] = {cue: _sentences(said, f"{beat}.{cue}") for cue, said in text.items()}
        else:
            words[beat] = _sentences(text, beat)
        if excess := excess_in(_all_of(words[beat])):
            raise ValueError(f"{quoted(beat)} {excess}")
    return words


def built_in_offers(language: str) -> dict[str, Offer]:
    from scenes.script.words import beat_cues, beat_placeholders

    cues = beat_cues(language)
    return {beat: Offer(cues.get(beat, ()), sorted(names)) for beat, names in beat_placeholders(language).items()}


def check_words(words: Mapping[str, Rewording], offers: Mapping[str, Offer | None], path: Path) -> None:
    from lsq_video.inputs.settings import RULES

    def remedy(name: str, known: Collection[str], otherwise: str = "") -> str:
        return "Move that setting above [words]." if name in RULES else suggestion(name, known, otherwise)

    for beat, text in words.items():
        if beat not in offers:
            advice = remedy(beat, offers, WHERE_TO_LOOK)
            raise InputError(f"{path}, [words]: no beat is called {quoted(beat)}. {advice}")
        if (offer := offers[beat]) is None:
            continue
        for cue in text if isinstance(text, dict) else ():
            if cue not in offer.cues:
                advice = remedy(cue, offer.cues) if offer.cues else f'It has none, so write {beat} = "…" under [words].'
                raise InputError(f"{path}, [words.{beat}]: no cue is called {quoted(cue)}. {advice}")
        if written := unknown_placeholder(" ".join(_all_of(text)), offer.placeholders):
            known = listed([f"{{{name}}}" for name in offer.placeholders]) or "none"
            raise InputError(f"{path}, [words] {beat}: unknown placeholder {quoted(written)}. This beat has: {known}.")


def _sentences(text: object, name: str) -> Sentences:
    if isinstance(text, dict) and text:
        raise ValueError(
            f'{quoted(name)} is nested too deep. Write [words.BEAT], then CUE = "…", with no chapter or say.'
        )
    sentences: list[Any] = text if isinstance(text, list) else [text]
    if not sentences or not all(isinstance(s, str) and one_line(s) for s in sentences):
        raise ValueError(f"{quoted(name)} must be a sentence in quotes, or a list of sentences.")
    return tuple(map(one_line, sentences))


def _all_of(text: Rewording) -> Sentences:
    return tuple(sentence for said in text.values() for sentence in said) if isinstance(text, dict) else text
