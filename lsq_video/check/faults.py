"""What can be wrong with a picture."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal, NamedTuple

FaultKind = Literal[
    "text_over_text",
    "text_struck_by_point",
    "text_struck_by_line",
    "outside_panel",
    "in_caption_band",
    "small_type",
    "not_finite",
    "missing_glyph",
]


class Flaw(NamedTuple):
    """A broken rule, as seen in one picture."""

    kind: FaultKind
    objects: tuple[str, ...]
    detail: str


@dataclass(frozen=True)
class Fault:
    """A flaw and its place in the film. A glyph missing from the lesson's own text has no beat or frame."""

    chapter: str
    beat: str | None
    frame: int | None  # from the start of the beat
    moving: bool  # seen only within a move, never in a hold
    kind: FaultKind
    objects: tuple[str, ...]
    detail: str

    def __str__(self) -> str:
        place = self.chapter
        if self.beat is not None:
            place += f"/{self.beat}, frame {self.frame}" + (" (moving)" if self.moving else "")
        parts = (place, self.kind.replace("_", " "), " and ".join(self.objects), self.detail)
        return ": ".join(part for part in parts if part)
