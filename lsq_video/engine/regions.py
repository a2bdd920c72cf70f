"""Rectangles of whole pixels: the parts of a picture that need drawing again."""

from __future__ import annotations

from collections.abc import Iterable

Box = tuple[int, int, int, int]  # left, top, right, bottom; the last two are exclusive

# Even, so that a region holds whole chroma samples; coarse, so that neighbours merge and sizes recur.
GRID = 32


def overlap(one: Box, other: Box) -> bool:
    return one[0] < other[2] and other[0] < one[2] and one[1] < other[3] and other[1] < one[3]


def cover(boxes: Iterable[Box], width: int, height: int) -> list[Box]:
    """Regions on the grid that do not overlap, such that each box lies wholly in one of them."""
    snapped = {
        (left & -GRID, top & -GRID, min(width, -(-right & -GRID)), min(height, -(-bottom & -GRID)))
        for left, top, right, bottom in boxes
        if left < right and top < bottom
    }
    regions: list[Box] = []
    for box in sorted(snapped):
        while touching := [region for region in regions if overlap(region, box)]:
            for region in touching:
                regions.remove(region)
            lefts, tops, rights, bottoms = zip(box, *touching, strict=True)
            box = min(lefts), min(tops), max(rights), max(bottoms)
        regions.append(box)
    return regions
