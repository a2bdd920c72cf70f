"""The few outlines that everything but type is drawn with."""

from __future__ import annotations

import numpy as np

from scenes.kit.drawing.shapes import Array, Outline, Rect

PIECES_IN_A_DOT = 4
_HANDLE = 0.5523  # of a Bézier quarter circle
_QUARTER = np.array([1, 1 + _HANDLE * 1j, _HANDLE + 1j, 1j])
_CIRCLE: Array = np.array([[(z.real, z.imag) for z in _QUARTER * 1j**k] for k in range(PIECES_IN_A_DOT)])
_DASH, _DASH_PERIOD = 9.0, 19.0


def discs(centres: Array, radius: float | Array) -> Outline:
    """One radius for all, or one for each."""
    return Outline((centres[:, None, None] + np.reshape(radius, (-1, 1, 1, 1)) * _CIRCLE).reshape(-1, 4, 2))


def rounded_box(rect: Rect, radius: float) -> Outline:
    left, top, right, bottom = rect.inset(radius)
    corners = radius * _CIRCLE + np.array([(right, bottom), (left, bottom), (left, top), (right, top)])[:, None]
    sides = [[arc[3], arc[3], after[0], after[0]] for arc, after in zip(corners, np.roll(corners, -1, 0), strict=True)]
    return Outline(np.stack([corners, np.array(sides)], axis=1).reshape(-1, 4, 2))


def joined(points: Array) -> Array:
    """The segments from each point to the next, for one path or for a stack of paths."""
    segments = np.empty((*points.shape[:-2], points.shape[-2] - 1, 2, points.shape[-1]))
    segments[..., 0, :], segments[..., 1, :] = points[..., :-1, :], points[..., 1:, :]
    return segments.reshape(-1, 2, points.shape[-1])


def closed(corners: Array) -> Array:
    return joined(np.concatenate([corners, corners[..., :1, :]], axis=-2))


def dashes(segments: Array) -> Array:
    along = segments[:, 1] - segments[:, 0]
    lengths = np.hypot(along[:, 0], along[:, 1]) + 1e-9
    counts = np.ceil(lengths / _DASH_PERIOD).astype(int)
    owner = np.repeat(np.arange(len(segments)), counts)
    starts = (np.arange(len(owner)) - (np.cumsum(counts) - counts)[owner]) * _DASH_PERIOD
    shares = np.minimum((starts[:, None] + (0, _DASH)) / lengths[owner, None], 1)
    pieces: Array = segments[owner, :1] + shares[..., None] * along[owner, None]
    return pieces
