"""A cue names a place in a beat's words. Moves wait for cues, so rewording a beat cannot shift them."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from itertools import chain, repeat

UNNAMED = ""  # the one cue of a plain list of sentences

Sentences = str | Sequence[str]
Say = Sentences | Mapping[str, Sentences]  # as a chapter gives its own words
Rewording = tuple[str, ...] | dict[str, tuple[str, ...]]  # as a lesson does: for a whole beat, or for some cues
Cued = dict[str, list[str]]


def by_cue(say: Say) -> Cued:
    named = say if isinstance(say, Mapping) else {UNNAMED: say}
    return {cue: [said] if isinstance(said, str) else list(said) for cue, said in named.items()}


def laid_over(words: Cued, usual: Cued) -> Cued:
    """A plain list gives one sentence to each cue that usually has any, in order, and the rest to the last."""
    places = [cue for cue, sentences in usual.items() if sentences]
    if UNNAMED not in words or not places:
        return words
    laid: Cued = {cue: [] for cue in usual}
    for sentence, cue in zip(words[UNNAMED], chain(places, repeat(places[-1])), strict=False):
        laid[cue].append(sentence)
    return laid
