"""How much room a box of text has among the things that it must not touch."""

from __future__ import annotations

import numpy as np

from scenes.kit.drawing.outlines import PIECES_IN_A_DOT
from scenes.kit.drawing.shapes import Array, Rect, Shape

# An obstacle is a row: its centre (2), its half size (2), and, for a line, its unit normal (2) and
# half width. A box has no normal, and so wide a width that only its sides count.
NOTHING: Array = np.empty((0, 7))
_AS_BOX = (0.0, 0.0, 1e9)


def obstacles_of(shapes: list[Shape]) -> Array:
    rows = [NOTHING]
    for shape in shapes:
        if shape.tag.kind == "text":
            left, top, right, bottom = shape.bounds
            rows.append(box((left + right) / 2, (top + bottom) / 2, (right - left) / 2, (bottom - top) / 2))
        elif shape.tag.kind == "point":
            rows.append(_dots(shape))
        elif shape.tag.kind == "line":
            rows.append(_lines(shape))
    return np.concatenate(rows)


def guides_of(shapes: list[Shape]) -> Array:
    return np.concatenate([NOTHING, *(_lines(shape) for shape in shapes if shape.tag.kind == "guide")])


def box(x: float, y: float, half_width: float, half_height: float) -> Array:
    return np.array([[x, y, half_width, half_height, *_AS_BOX]])


def clearance(centres: Array, half: Array, obstacles: Array, panel: Rect) -> Array:
    """For boxes of one size, the gap to the nearest obstacle or edge; negative where they touch."""
    x, y = centres[:, :1], centres[:, 1:]
    across, down = x - obstacles[:, 0], y - obstacles[:, 1]
    gap = np.maximum(abs(across) - (obstacles[:, 2] + half[0]), abs(down) - (obstacles[:, 3] + half[1]))
    reach = abs(obstacles[:, 4:6]) @ half + obstacles[:, 6]
    gap = np.maximum(gap, abs(across * obstacles[:, 4] + down * obstacles[:, 5]) - reach)
    room = (panel.width / 2, panel.height / 2) - half - abs(centres - panel.centre)
    nearest: Array = np.minimum(gap.min(axis=1, initial=np.inf), room.min(axis=1))
    return nearest


def _dots(shape: Shape) -> Array:
    dots = shape.pieces.reshape(-1, PIECES_IN_A_DOT * 4, 2)
    low, high = dots.min(axis=1), dots.max(axis=1)
    rows = np.empty((len(dots), 7))
    rows[:, :2], rows[:, 2:4], rows[:, 4:] = (low + high) / 2, (high - low) / 2, _AS_BOX
    return rows


def _lines(shape: Shape) -> Array:
    pieces = shape.outline.pieces
    along = pieces[:, 1] - pieces[:, 0]
    rows = np.empty((len(pieces), 7))
    rows[:, :2], rows[:, 2:4] = pieces[:, 0] + along / 2, (abs(along) + shape.width) / 2
    rows[:, 4:6] = along[:, ::-1] * (1, -1) / (np.hypot(along[:, :1], along[:, 1:]) + 1e-9)
    rows[:, 6] = shape.width / 2
    return rows
