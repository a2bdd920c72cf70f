"""Where things go in the frame."""

from __future__ import annotations

from scenes.kit.drawing.shapes import Rect

HEADER = Rect(56, 16, 1864, 112)
BODY = Rect(56, 120, 1864, 938)
GUTTER = 22


def split_across(rect: Rect, share: float) -> tuple[Rect, Rect]:
    """A left part with this share of the width, and the right part."""
    x = round(rect.left + share * rect.width)
    return rect._replace(right=x - GUTTER / 2), rect._replace(left=x + GUTTER / 2)


def split_down(rect: Rect, share: float) -> tuple[Rect, Rect]:
    y = round(rect.top + share * rect.height)
    return rect._replace(bottom=y - GUTTER / 2), rect._replace(top=y + GUTTER / 2)


def between(start: Rect, end: Rect, t: float) -> Rect:
    return Rect(*(a + (b - a) * t for a, b in zip(start, end, strict=True)))


# The usual arrangement: the plot over the formulas on the left, and the space on the right.
LEFT, RIGHT = split_across(BODY, 0.46)
UPPER_LEFT, LOWER_LEFT = split_down(LEFT, 0.59)
