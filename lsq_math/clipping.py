"""Cuts segments and convex polygons down to the part that can be seen."""

from __future__ import annotations

import numpy as np

from lsq_math.vectors import Array

Box = tuple[float, float, float, float]  # least x, least y, greatest x, greatest y


def keep_side(segments: Array, heights: Array) -> Array:
    """The parts of segments (k, 2, n) where a linear function, given at their ends, is not negative."""
    outside = heights < 0
    if not outside.any():
        return segments
    kept = ~outside.all(axis=1)
    segments, heights, outside = segments[kept], heights[kept], outside[kept]
    cut = outside.any(axis=1)
    ends, end_heights = segments[cut], heights[cut]
    share = end_heights[:, :1] / (end_heights[:, :1] - end_heights[:, 1:])
    segments[outside] = ends[:, 0] + share * (ends[:, 1] - ends[:, 0])
    return segments


def segments_within(segments: Array, box: Box) -> Array:
    for axis, sign, edge in _sides_crossed(segments, box):
        segments = keep_side(segments, sign * (segments[..., axis] - edge))
    return segments


def polygon_within(corners: Array, box: Box) -> Array:
    for axis, sign, edge in _sides_crossed(corners, box):
        sides = np.stack([corners, np.roll(corners, -1, axis=0)], axis=1)
        ends = keep_side(sides, sign * (sides[..., axis] - edge)).reshape(-1, 2)
        corners = ends[(ends != np.roll(ends, 1, axis=0)).any(axis=1)]
    return corners


def _sides_crossed(points: Array, box: Box) -> list[tuple[int, int, float]]:
    if not points.size:
        return []
    flat = points.reshape(-1, 2)
    extremes = flat.min(axis=0).tolist() + flat.max(axis=0).tolist()
    sides = zip((0, 1, 0, 1), (1, 1, -1, -1), box, extremes, strict=True)
    return [(axis, sign, edge) for axis, sign, edge, extreme in sides if sign * (extreme - edge) < 0]
