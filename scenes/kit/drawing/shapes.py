"""Flat shapes: all that a frame is made of.

Positions are pixels of a 1920×1080 frame, y downwards, whatever the film's resolution. Shapes never
change, and what has not moved is the same object from one frame to the next.
"""

from __future__ import annotations

import hashlib
from dataclasses import dataclass
from functools import cached_property
from typing import Literal, NamedTuple

import numpy as np
from numpy.typing import NDArray

from lsq_math.vectors import Array as Array

Rgba = tuple[float, float, float, float]

# Layout rules bind text, points and main lines. A guide is a thin line, which labels avoid if they can.
# Decor is grids and fills. A flying thing is on its way, and may cross whatever lies between.
Kind = Literal["text", "point", "line", "guide", "decor", "flying"]


class Rect(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.bottom - self.top

    @property
    def centre(self) -> Array:
        return np.array([(self.left + self.right) / 2, (self.top + self.bottom) / 2])

    def inset(self, margin: float) -> Rect:
        return Rect(self.left + margin, self.top + margin, self.right - margin, self.bottom - margin)


FRAME = Rect(0, 0, 1920, 1080)
CAPTION_BAND = Rect(0, 946, 1920, 1080)
_UNSEEN = 1e-3  # pixels
MAIN_LINE = 4  # the least width of a line that text must keep clear of
MIN_TYPE = 30
MIN_SMALL_TYPE = 22  # tick labels and indices


@dataclass(frozen=True, eq=False)
class Outline:
    """Straight pieces (k, 2, 2) or cubic Béziers (k, 4, 2).

    As in Manim, a piece that starts where the last ended continues its path, and a path that ends
    where it began is closed.
    """

    pieces: Array

    @cached_property
    def bounds(self) -> Rect:
        flat = self.pieces.reshape(-1, 2)
        return Rect(*flat.min(axis=0).tolist(), *flat.max(axis=0).tolist())


@dataclass(frozen=True, eq=False)
class Tag:
    """What a shape is part of. The shapes of one piece of text share one tag."""

    name: str
    kind: Kind
    panel: Rect  # where it must stay
    text: str = ""  # its source: plain text, or Typst maths
    size: float = 0.0  # of type, in pixels to the em
    small: bool = False  # a tick label or an index, which may go down to MIN_SMALL_TYPE
    of_manim: bool = False  # a mobject, which has the whole frame while no caption shows


class Gradient(NamedTuple):
    """Colours at even steps from one point of the frame to another."""

    colours: tuple[Rgba, ...]
    ends: tuple[float, ...]  # x and y of each


@dataclass(frozen=True, eq=False)
class Finish:
    """What a mobject can have, and the kit's own shapes do not. A gradient takes the place of the flat colour."""

    cap: int  # as Cairo numbers them
    join: int
    fill: Gradient | None = None
    stroke: Gradient | None = None
    pixels: NDArray[np.uint8] | None = None  # premultiplied BGRA at the film's resolution, which fills the outline


@dataclass(frozen=True, eq=False, slots=True)
class Shape:
    """An outline, scaled and then moved to (x, y); filled (non-zero rule), then stroked.

    Without a `finish`, strokes have round caps and joins. `scale` does not change their width. A point is a
    filled shape in which each closed path is one dot.
    """

    outline: Outline
    tag: Tag
    fill: Rgba | None = None
    stroke: Rgba | None = None
    width: float = 0.0
    x: float = 0.0
    y: float = 0.0
    scale: float = 1.0
    finish: Finish | None = None

    @property
    def pieces(self) -> Array:
        return self.outline.pieces * self.scale + (self.x, self.y)

    @property
    def bounds(self) -> Rect:
        left, top, right, bottom = self.outline.bounds
        scale = self.scale
        placed = Rect(self.x + left * scale, self.y + top * scale, self.x + right * scale, self.y + bottom * scale)
        return placed.inset(-self.width / 2)

    @property
    def digest(self) -> bytes:
        """Of all that it paints."""
        finish = self.finish or Finish(0, 0)
        look = (self.fill, self.stroke, self.width, finish.cap, finish.join, finish.fill, finish.stroke)
        pixels = b"" if finish.pixels is None else finish.pixels.tobytes()
        return hashlib.sha256(repr(look).encode() + self.pieces.tobytes() + pixels).digest()


def look_alike(these: list[Shape], those: list[Shape]) -> bool:
    """Whether two lists of the kit's shapes make the same picture."""
    return len(these) == len(those) and all(
        (one.fill, one.stroke, one.width, one.outline.pieces.shape)
        == (other.fill, other.stroke, other.width, other.outline.pieces.shape)
        and abs(one.pieces - other.pieces).max(initial=0) < _UNSEEN
        for one, other in zip(these, those, strict=True)
    )
