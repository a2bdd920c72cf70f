"""The data's vector swung through every angle, with a small plot of the data at five values of r."""

from __future__ import annotations

from math import acos, pi

import numpy as np

from lsq_math.camera import Viewpoint
from lsq_math.trajectories import swung
from lsq_math.vectors import NORTH, UP, arc, length
from scenes.figures.thumbnails import thumbnail
from scenes.figures.triangle import FACE_ON, VariationTriangle
from scenes.kit import Board, Chapter, FittedPlot, Move, Pen, Space, guide, layout, window_around

_RADIUS = 372  # pixels


class Swing:
    def __init__(self, chapter: Chapter, plot: FittedPlot, space: Space, triangle: VariationTriangle) -> None:
        story, maths, right = plot.story, plot.story.space, layout.RIGHT
        self._plot, self._space, self._triangle = plot, space, triangle
        self._size = size = maths.spread
        self._real = triangle.angle(), length(maths.data - maths.mean)
        half_circle = arc(maths.mean, size * NORTH, size * UP, pi)
        self.rails = [
            space.path("same length", half_circle, Pen("data", 2, 0.5)),
            space.segments("H", half_circle[[0, -1]], guide("plane")),
        ]
        self.camera = Viewpoint(FACE_ON, maths.mean + 0.2 * size * UP, size * right.height / _RADIUS)
        self._window = window_around(story.x, story.y, *map(maths.heights, half_circle[::6]), margin=0.1)
        # Data on a line are swung by lifting one point, even off others at the same place.
        self.parted = [] if story.fit.sse else plot.counts
        self.traces = {}
        for r in (1, 0.5, 0, -0.5, -1):
            # The foot is at r times the radius, so each small plot stands under its own r.
            under = np.array([right.centre[0] + r * _RADIUS, right.bottom - 140])
            path = np.array([maths.mean, swung(maths, acos(r), size), maths.mean + r * size * NORTH])
            small = thumbnail(chapter.stage, story, r, under, self._window)
            self.traces[r] = [small, space.path("trace", path, Pen("muted", 1.5, 0.4))]
        board = Board(chapter.stage, layout.LOWER_LEFT)
        self.readings = [
            board.formula(chapter.words("made_up"), 0, role="muted"),
            board.formula(triangle.reading_of_r, 1),
            board.formula(triangle.reading_of_share, 2),
        ]

    def make_room(self) -> list[Move]:
        plot = self._plot
        return [self._space.move_to(layout.RIGHT), plot.move_to(layout.UPPER_LEFT), plot.rescale(self._window)]

    def to(self, r: float) -> list[Move]:
        return self._triangle.swing_to(acos(r), self._size)

    def back(self) -> list[Move]:
        return self._triangle.swing_to(*self._real)
