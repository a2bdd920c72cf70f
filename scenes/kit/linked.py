"""A line on the plot and its point in the space, which move as one."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

import numpy as np

from lsq_math.camera import Viewpoint
from lsq_math.figures import reading
from lsq_math.trajectories import poor_point
from lsq_math.vectors import Array
from lsq_math.viewpoints import upright_view
from scenes.kit.dials import Derived, Dial, Move
from scenes.kit.drawing.shapes import Rect
from scenes.kit.drawing.stage import Stage
from scenes.kit.elements import Element
from scenes.kit.notation import equals
from scenes.kit.panel import ABOVE, BELOW, Pen
from scenes.kit.plot import Plot, window_around
from scenes.kit.space import Space
from scenes.kit.story import Story


class FittedPlot(Plot):
    """A story's points, and the line of the point `q` of H with its misses.

    The points are those of `p`, which stays at the real data unless a chapter moves it.
    """

    def __init__(self, stage: Stage, rect: Rect, story: Story, *in_view: Array) -> None:
        """The window holds the data, their best line, and the lines or data of the points of the space `in_view`."""
        space = story.space
        window = window_around(story.x, story.y, *map(space.heights, (space.foot, *in_view)))
        super().__init__(stage, rect, story.x_axis, story.y_axis, window)
        self.story = story
        self.p, self.q = Dial(space.data), Dial(space.foot)
        self.data_heights = Derived(lambda: story.y + space.axes @ (self.p() - space.data))
        self.model_heights = Derived(lambda: space.heights(self.q()))
        self.coefficients = Derived(lambda: space.line_of(self.q()))
        self.model = self.line("line", self.coefficients, Pen("model", 5.5))
        self.misses = self.bars("misses", story.x, self.model_heights, self.data_heights, Pen("residual", 6))
        self.data, self.counts = self.points_of(story, self.data_heights)

    def data_at(self, i: int) -> Array:
        return np.array([self.story.x[i], self.data_heights()[i]])

    def model_at(self, i: int) -> Array:
        return np.array([self.story.x[i], self.model_heights()[i]])

    def miss_at(self, i: int) -> Array:
        return (self.data_at(i) + self.model_at(i)) / 2

    def misses_on_screen(self, *indices: int) -> list[Callable[[], Array]]:
        """The middles of these misses, or of all, for a formula's terms to fly from."""
        return [self.where(partial(self.miss_at, i)) for i in indices or range(len(self.story.x))]

    def name_point(self, i: int, source: str) -> Element:
        """A label on the side of the point that the line is not on."""
        return self.label(source, self.data_at(i), "data", lambda: self.side_of(i))

    def side_of(self, i: int) -> float:
        return ABOVE if self.data_heights()[i] >= self.model_heights()[i] else BELOW

    def reading_of_d2(self, scale: float) -> str:
        return f"dsq {equals(reading(self.story.space.squared_distance(self.q()), scale), 'residual')}"


class Linked:
    """The two views of three points."""

    def __init__(self, stage: Stage, story: Story, plot: Rect, space: Rect, *in_view: Array) -> None:
        self.maths = story.space
        self.plot = FittedPlot(stage, plot, story, *in_view)
        self.q = self.plot.q
        self.space = Space(stage, space, self.maths)
        # The same view of the axes from chapter to chapter, so that the viewer knows the place again.
        self.upright = upright_view(self.maths, poor_point(self.maths))
        self.data_point = self.space.data_point()
        self.model_point = self.space.model_point(self.q)
        self.gap = self.space.segment("d", self.q, self.maths.data, Pen("residual", 6))

    def set_up_axes(self, *points: Array, fill: float = 0.8, room: Sequence[Array] = ()) -> list[Element]:
        """Axes that reach past the data and these points, with the camera on them all and on `room`."""
        ends, camera = self._around(points, fill, room)
        self.space.camera.set(camera)
        self._axis_ends = Dial(ends)
        self.ground = self.space.ground(self._axis_ends)
        return [*self.space.axes(self._axis_ends), self.ground]

    def set_up_compass(self, *points: Array) -> list[Element]:
        """Only the axes' directions, for points so far out that whole axes would dwarf them."""
        space = self.space
        camera = space.framing(self.upright, self.maths.data, *points, fill=0.55)
        space.camera.set(replace(camera, target=camera.target - 0.08 * camera.span * camera.rotation[1]))
        corner = space.camera().target - camera.span * np.array([0.2, 0.33, 0]) @ camera.rotation
        arrows = [(corner, corner + 0.11 * camera.span * axis) for axis in self.maths.axes]
        return space.axes(np.array(arrows))

    def make_room_for(self, *points: Array) -> list[Move]:
        ends, camera = self._around(points, 0.8, ())
        return [self._axis_ends.to(ends), self.space.look(camera)]

    def camera_for(self, *points: Array) -> Viewpoint:
        """Where `make_room_for` takes the camera."""
        return self._around(points, 0.8, ())[1]

    def _around(self, points: Sequence[Array], fill: float, room: Sequence[Array]) -> tuple[Array, Viewpoint]:
        points = (self.maths.data, *points)
        ends = self.space.axis_ends(*points)
        return ends, self.space.framing(self.upright, ends.reshape(-1, 3), *points, *room, fill=fill)
