"""The model α e^(λx) on the plot, and the curved surface that it sweeps out in the space."""

from __future__ import annotations

import numpy as np

from lsq_math.camera import looking
from lsq_math.exponential import fit_exponential, heights
from lsq_math.trajectories import to_and_fro
from lsq_math.vectors import EAST, NORTH, ZERO, Array, length
from scenes.kit import (
    BELOW,
    DOT_EDGE,
    Axis,
    Board,
    Chapter,
    Derived,
    Dial,
    Element,
    Move,
    Pen,
    Plot,
    Story,
    View,
    closed,
    layout,
    place,
    window_around,
)


class CurvedViews:
    """The dial `model` holds (α, λ). The view's floor, which is not drawn, is the tangent plane."""

    def __init__(self, chapter: Chapter, story: Story) -> None:
        stage = chapter.stage
        fit = self._fit = fit_exponential(story.points)
        self.best = np.array([fit.a, fit.b])
        self.model = Dial(self.best * (1.6, 0.62))

        y = np.array(story.points.y.floats)
        y_axis = Axis("", "yy", remark=story.y_axis.remark)
        plot = self.plot = Plot(stage, layout.UPPER_LEFT, Axis("", "xx"), y_axis, window_around(fit.x, y, 0.0))
        place(plot.points("points", fit.x, y), plot.curve("model", self._heights, Pen("model", 5.5)))
        place(plot.bars("misses", fit.x, lambda: self._heights(fit.x), y, Pen("residual", 6)))

        view = self.view = View(stage, "space", layout.RIGHT)
        mesh, q = fit.mesh(2.3 * length(fit.data)), Derived(lambda: fit.surface(*self.model()))
        view.camera.set(view.framing(looking(-14, 19), mesh[4:-4, 2:-2].reshape(-1, 3), fit.data, fill=0.9))
        # The surface is straight along its first axis, so each strip needs only its four corners.
        strips = np.stack([mesh[0, :-1], mesh[0, 1:], mesh[-1, 1:], mesh[-1, :-1]], axis=1)
        wires = [view.path("surface", lines[::2], Pen("plane", 2, 0.5)) for lines in (mesh, mesh.swapaxes(0, 1))]
        self.surface = [view.sheet("surface", strips, "plane"), *wires]
        place(
            view.dots("P̃", fit.data, "data", 12),
            view.label("Pt", fit.data, size=44),
            view.dots("Q̃", q, "model", 10),
            view.label("Qt", q, side=BELOW, size=44),
            view.arrow("e", q, fit.data, Pen("residual", 6), short_by=DOT_EDGE),
        )
        self.tangent_plane = self._tangent_plane(chapter.words("tangent_plane"))

        board = Board(stage, layout.LOWER_LEFT)
        self.law = board.formula("yy = model(amplitude) thin upright(e)^(model(rate) xx)", 0, tall=1.2)
        both = (f"ve perp frac(partial vq, partial model({letter}))" for letter in ("amplitude", "rate"))
        self.right_angles = board.formula(", quad ".join(both), 1.3, tall=1.5)

    def vary_the_rate(self) -> Move:
        return self.model.along(to_and_fro(self.model(), self.model() * (0, 0.3)))

    def _tangent_plane(self, name: str) -> list[Element]:
        view, data = self.view, self._fit.data
        square = length(data) * np.array([EAST + NORTH, NORTH - EAST, -EAST - NORTH, EAST - NORTH])
        return [
            view.fill("tangent plane", square, "ink", 0.14),
            view.segments("tangent plane", closed(square), Pen("ink", 2.4, 0.9)),
            view.label(name, length(data) * EAST, side=BELOW),
            *(view.right_angle(ZERO, data, length(data) * side) for side in (EAST, NORTH)),
        ]

    def _heights(self, x: Array) -> Array:
        a, b = self.model()
        return heights(a, b, x)
