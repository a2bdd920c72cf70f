"""How much one beat may say, in a words file or a lesson file."""

from __future__ import annotations

from collections.abc import Sequence

MAX_SENTENCE_CHARACTERS = 500
MAX_BEAT_SENTENCES = 20


def excess_in(sentences: Sequence[str]) -> str | None:
    """What is too much, in words that follow the name of the beat."""
    if len(sentences) > MAX_BEAT_SENTENCES:
        return f"has {len(sentences):,} sentences, and the limit is {MAX_BEAT_SENTENCES}. Join or remove some."
    if (longest := max(map(len, sentences), default=0)) > MAX_SENTENCE_CHARACTERS:
        return (
            f"has a sentence of {longest:,} characters, and the limit is {MAX_SENTENCE_CHARACTERS}. "
            "Split it into a list of sentences."
        )
    return None
