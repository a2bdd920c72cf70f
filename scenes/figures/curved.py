"""The model α e^(λx) on the plot, and the curved surface that it sweeps out in the space."""

from __future__ import annotations

import numpy as np

from lsq_math.camera import looking
from lsq_math.exponential import fit_exponential, heights
from lsq_math.vectors import EAST, NORTH, ZERO, Array, length
from scenes.kit.dials import Derived, Dial
from scenes.kit.drawing.axes import Axis
from scenes.kit.drawing.outlines import closed
from scenes.kit.drawing.stage import Stage
from scenes.kit.elements import Element, place
from scenes.kit.layout import RIGHT, UPPER_LEFT
from scenes.kit.panel import BELOW, Pen
from scenes.kit.plot import Plot, window_around
from scenes.kit.space import DOT_EDGE
from scenes.kit.story import Story
from scenes.kit.view import View


class CurvedViews:
    """The dial `model` holds (α, λ). The view's floor, which is not drawn, is the tangent plane."""

    def __init__(self, stage: Stage, story: Story) -> None:
        fit = self._fit = fit_exponential(story.points)
        self.best = np.array([fit.a, fit.b])
        self.model = Dial(self.best)

        y = np.array(story.points.y.floats)
        y_axis = Axis("y", "y", remark=story.y_axis.remark)
        plot = self.plot = Plot(stage, UPPER_LEFT, Axis("x", "x"), y_axis, window_around(fit.x, y, 0.0))
        place(plot.points("points", fit.x, y), plot.curve("model", self._heights, Pen("model", 5.5)))
        place(plot.bars("misses", fit.x, lambda: self._heights(fit.x), y, Pen("residual", 6)))

        view = self.view = View(stage, "space", RIGHT)
        mesh, q = fit.mesh(2.3 * length(fit.data)), Derived(lambda: fit.surface(*self.model()))
        view.camera.set(view.framing(looking(-14, 19), mesh[4:-4, 2:-2].reshape(-1, 3), fit.data, fill=0.9))
        # The surface is straight along its first axis, so each strip needs only its four corners.
        strips = np.stack([mesh[0, :-1], mesh[0, 1:], mesh[-1, 1:], mesh[-1, :-1]], axis=1)
        wires = [view.path("surface", lines[::2], Pen("plane", 2, 0.5)) for lines in (mesh, mesh.swapaxes(0, 1))]
        self.surface = [view.sheet("surface", strips, "plane"), *wires]
        self.marks = [
            view.dots("P̃", fit.data, "data", 12),
            view.label("Pt", fit.data, size=44),
            view.dots("Q̃", q, "model", 10),
            view.label("Qt", q, side=BELOW, size=44),
            view.arrow("e", q, fit.data, Pen("residual", 6), short_by=DOT_EDGE),
        ]

    def tangent_plane(self, name: str) -> list[Element]:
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
