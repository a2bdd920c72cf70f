"""What a words file says about its language: how it is set, broken into lines, timed and voiced."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True)
class Language:
    code: str
    name: str
    fonts: tuple[str, ...]
    line_length: int  # characters in a line of a caption
    reading_speed: float  # characters a second, when there is no voice
    line_breaks: Literal["spaces", "budoux"]
    clause_marks: str  # a caption is best broken after one of these
    sentence_gap: str
    voice_engine: str  # empty for a language without a voice
    voice_model: str
    voice_credit: str
