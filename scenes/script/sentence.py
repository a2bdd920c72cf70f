"""A sentence with its numbers filled in: the one source of a caption and of its speech."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal

VECTOR_MARK = "→"


@dataclass(frozen=True)
class Piece:
    """A vector's `text` starts with `VECTOR_MARK`. Files take `plain`, or `Sentence.text`, which drop the mark."""

    kind: Literal["text", "symbol", "number"]
    text: str
    spoken: str
    maths: str = ""  # how the picture sets a symbol of the notation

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
