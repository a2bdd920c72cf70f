"""Turns outlines into Cairo paths, once each."""

from __future__ import annotations

from weakref import WeakKeyDictionary

import cairo

from scenes.kit.drawing.shapes import Outline

# Cairo keeps a path in 24.8 fixed point. Tracing it this large keeps its precision at any later scale.
_TRACED_SIZE = 2.0**20
_SAME_POINT = 1e-7  # as a share of the outline's reach

_tracer = cairo.Context(cairo.ImageSurface(cairo.FORMAT_A8, 1, 1))
_paths: WeakKeyDictionary[Outline, cairo.Path] = WeakKeyDictionary()


def path_of(outline: Outline) -> cairo.Path:
    path = _paths.get(outline)
    if path is None:
        path = _paths[outline] = _trace(outline)
    return path


def _trace(outline: Outline) -> cairo.Path:
    reach = max(map(abs, outline.bounds)) or 1.0
    near = reach * _SAME_POINT
    _tracer.new_path()
    _tracer.set_matrix(cairo.Matrix(xx=_TRACED_SIZE / reach, yy=_TRACED_SIZE / reach))
    count, points, _ = outline.pieces.shape
    extend = _tracer.line_to if points == 2 else _tracer.curve_to
    start_x = start_y = end_x = end_y = float("inf")

    def close() -> None:
        if abs(start_x - end_x) <= near and abs(start_y - end_y) <= near:
            _tracer.close_path()

    for x, y, *rest in outline.pieces.reshape(count, -1).tolist():
        if abs(x - end_x) > near or abs(y - end_y) > near:
            close()
            _tracer.move_to(x, y)
            start_x, start_y = x, y
        extend(*rest)
        end_x, end_y = rest[-2:]
    close()
    return _tracer.copy_path()
