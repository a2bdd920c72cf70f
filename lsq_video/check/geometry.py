"""Which boxes, discs and strokes meet. A box is a row of left, top, right, bottom."""

from __future__ import annotations

import numpy as np
from numpy.typing import NDArray

from scenes.kit.drawing.shapes import Array

Mask = NDArray[np.bool_]

_T = np.linspace(0, 1, 9)[:, None]
_BERNSTEIN = np.hstack([(1 - _T) ** 3, 3 * _T * (1 - _T) ** 2, 3 * _T**2 * (1 - _T), _T**3])


def segments_of(pieces: Array) -> Array:
    """Straight pieces as they are, and each Bézier as a few chords: (k, 2, 2)."""
    if pieces.shape[1] == 2:
        return pieces
    points = _BERNSTEIN @ pieces
    return np.stack([points[:, :-1], points[:, 1:]], axis=2).reshape(-1, 2, 2)


def discs_of(pieces: Array) -> tuple[Array, Array]:
    """The centre and radius of each path."""
    jumps = np.abs(pieces[1:, 0] - pieces[:-1, -1]).max(axis=1) > 1e-6
    starts = np.concatenate([[0], np.flatnonzero(jumps) + 1]) * pieces.shape[1]
    points = pieces.reshape(-1, 2)
    low, high = np.minimum.reduceat(points, starts), np.maximum.reduceat(points, starts)
    return (low + high) / 2, (high - low).max(axis=1) / 2


def boxes_overlap(these: Array, those: Array, depth: float) -> Mask:
    """For every pair, whether the two would have to move more than `depth` to come apart."""
    these, those = these[:, None], those[None]
    inside = (these[..., :2] < those[..., 2:] - depth) & (those[..., :2] < these[..., 2:] - depth)
    return inside[..., 0] & inside[..., 1]


def discs_meet(boxes: Array, centres: Array, radii: Array) -> Mask:
    """For each box, whether any disc reaches it."""
    gaps: Array = (_distance_to_box(centres[None], boxes[:, None]) - radii).min(axis=1)
    return gaps <= 0


def strokes_meet(boxes: Array, segments: Array, radius: float) -> Mask:
    """For each box, whether any segment passes within `radius` of it."""
    extents = np.hstack([segments.min(axis=1), segments.max(axis=1)])
    box, segment = np.nonzero(boxes_overlap(boxes, extents, -radius - 1e-9))
    reached = np.zeros(len(boxes), dtype=bool)
    if len(box):
        reached[box[_gaps(boxes[box], segments[segment]) <= radius]] = True
    return reached


def _gaps(boxes: Array, segments: Array) -> Array:
    """The distance from each box to the segment in the same row."""
    start, along = segments[:, :1], segments[:, 1:] - segments[:, :1]
    corners = boxes[:, [[0, 1], [2, 1], [2, 3], [0, 3]]] - start

    # They cross unless an axis or the segment's own line separates them.
    side = along[..., 0] * corners[..., 1] - along[..., 1] * corners[..., 0]
    on_both_axes = (segments.min(axis=1) <= boxes[:, 2:]) & (segments.max(axis=1) >= boxes[:, :2])
    cross = on_both_axes.all(axis=1) & (side.min(axis=1) <= 0) & (side.max(axis=1) >= 0)

    # If they do not, the nearest pair of points includes a corner or an end.
    share = (corners * along).sum(axis=2) / np.maximum((along**2).sum(axis=2), 1e-12)
    from_corners = np.linalg.norm(corners - share.clip(0, 1)[..., None] * along, axis=2).min(axis=1)
    from_ends = _distance_to_box(segments, boxes[:, None]).min(axis=1)
    return np.where(cross, 0.0, np.minimum(from_corners, from_ends))


def _distance_to_box(points: Array, boxes: Array) -> Array:
    beyond = np.maximum(np.maximum(boxes[..., :2] - points, points - boxes[..., 2:]), 0)
    return np.hypot(beyond[..., 0], beyond[..., 1])
