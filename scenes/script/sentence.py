"""A sentence with its numbers filled in: the one source of a caption and of its speech."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal

VECTOR_MARK = "→"


@dataclass(frozen=True)
class Piece:
    """A symbol's `text` is its key in the words file, so a vector's starts with `VECTOR_MARK`.

    The picture typesets from that key. Files take `plain`, or `Sentence.text`, which drop the mark.
    """

    kind: Literal["text", "symbol", "number"]
    text: str
    spoken: str

    @property
    def plain(self) -> str:
        return self.text.removeprefix(VECTOR_MARK) if self.kind == "symbol" else self.text


@dataclass(frozen=True)
class Sentence:
    pieces: tuple[Piece, ...]

    @property
    def text(self) -> str:
        return "".join(piece.plain for piece in self.pieces)

    @property
    def spoken(self) -> str:
        return "".join(piece.spoken for piece in self.pieces)
