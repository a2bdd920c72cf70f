"""Three points and a poor line, their two points in the space, and the box between those."""

from __future__ import annotations

from functools import partial

import numpy as np

from lsq_math.figures import alike, alike_or_fractions, reading
from lsq_math.trajectories import loop, poor_point
from lsq_math.vectors import box_edges, staircase
from lsq_math.viewpoints import open_view
from scenes.figures.heights import Heights
from scenes.figures.sums import SUM_OF_SQUARES
from scenes.kit import (
    ABOVE,
    BELOW,
    LINE,
    RIGHTWARD,
    Board,
    Chapter,
    Derived,
    Linked,
    Move,
    Moves,
    Pen,
    Sources,
    Staging,
    equals,
    fly,
    guide,
    joined,
    layout,
    mix,
    now,
    on_lines,
    place,
    signed_sum,
    window_around,
)

_THREE = range(3)
_WIDE, _SIDE = layout.split_across(layout.BODY, 0.66)
_UPPER_RIGHT, _LOWER_RIGHT = layout.split_down(layout.RIGHT, 0.66)


class DataSpaceCast:
    def __init__(self, chapter: Chapter) -> None:
        self.story = story = chapter.three_points
        chapter.facts |= story.facts
        self.maths, self._poor = story.space, poor_point(story.space)
        self._views = views = Linked(chapter.stage, story, _WIDE, layout.RIGHT, self._poor, self.maths.origin)
        self.plot, self.space, self.q, self.gap = views.plot, views.space, views.q, views.gap
        self._board = Board(chapter.stage, layout.LOWER_LEFT)
        self.q.set(self._poor)
        place(self.plot, self.plot.data)

        self._pair_the_points()
        self._raise_the_heights()
        self._measure_the_gap(chapter)
        self._build_the_box()
        self._cut_the_triangles()
        self.squares = self.plot.squares(self.plot.misses)
        self.total = self._board.formula(f"dsq = {SUM_OF_SQUARES}", 0.3)
        self.areas = self._board.formula(self._reading_of_squares, 1.5)

    def sway(self) -> Move:
        return self.space.sway(14, self.maths.axes[2])

    def wander(self, reach: float) -> Move:
        """The line goes round a loop, whose size is a share of the data's spread."""
        return self.q.along(loop(self._poor, reach * self.maths.spread))

    def approach_and_return(self) -> Move:
        nearer = mix(self._poor, self.maths.foot, 0.7)
        return self.q.along(lambda t: mix(self._poor, nearer, np.sin(np.pi * t) ** 2), float)

    def make_room_for_the_line(self) -> list[Move]:
        return self._views.make_room_for(self._poor)

    def misses_fly_to_the_box(self) -> Moves:
        names = zip(self._edge_names, self.plot.misses_on_screen(), strict=True)
        return [fly(self.plot.stage, self.plot.misses, self._edges, signed=False), [n.fly_from(at) for n, at in names]]

    def board_under_the_space(self) -> Moves:
        return [self.space.move_to(_UPPER_RIGHT), self._board.rect.to(_LOWER_RIGHT)]

    def both_points(self) -> Staging:
        window = window_around(self.story.x, self.story.y, self.maths.heights(self._poor), margin=0.12)
        plot: Staging = [self.plot.move_to(layout.UPPER_LEFT), self.plot.rescale(window), self.line]
        return [plot, self.space, self.data.point, self.model.point, self.make_room_for_the_line()]

    def the_box(self) -> Staging:
        edges: Staging = [self.box, self._edges, self._edge_names, self.plot.misses, self.miss_names]
        return [self.both_points(), self.gap, self.gap_name, edges, self.space.look(self.on_the_box)]

    def _pair_the_points(self) -> None:
        plot, board = self.plot, Board(self.plot.stage, _SIDE, size=60)
        self.names = [plot.name_point(i, f"point_{i + 1}") for i in _THREE]
        self.partners = plot.points("points of the line", self.story.x, plot.model_heights, "model")
        self.partner_names = [
            plot.label(f"partner_{i + 1}", partial(plot.model_at, i), "model", -plot.side_of(i)) for i in _THREE
        ]
        self.line = [plot.model, self.partners]
        self.uprights = plot.bars("uprights", self.story.x, plot.data_heights, plot.model_heights, guide("muted", 1))
        self.a_point = board.formula("data(point_i) = (xx_i, data(yy_i))", 1, 5)
        self.a_line = board.formula(LINE, 2, 5)
        self.a_partner = board.formula("model(partner_i) = (xx_i, model(func(xx_i)))", 3, 5)

    def _raise_the_heights(self) -> None:
        story, plot, views = self.story, self.plot, self._views
        self.axes = views.set_up_axes(fill=0.82)
        real = alike_or_fractions([story.points.y[i] for i in _THREE], story.digits)
        # At its end a bar's label cannot be taken for its neighbour's, and can be read off the axis.
        ends = [BELOW if height < 0 else ABOVE for height in story.y]
        self.values = [plot.label(f"yy_{i + 1} {equals(real[i])}", plot.data_at(i), "data", ends[i]) for i in _THREE]
        drawn = alike_or_fractions([story.fit.points.y[i] for i in _THREE])
        names = [f"{story.from_y0(f'yy_{i + 1}')} {equals(drawn[i])}" for i in _THREE]
        self.data = Heights(views, plot.data_heights, self.maths.data, "data", views.data_point, names)
        names = [story.from_y0(f"func(xx_{i + 1})") for i in _THREE]
        self.model = Heights(views, plot.model_heights, self.q, "model", views.model_point, names)

    def _measure_the_gap(self, chapter: Chapter) -> None:
        space, maths = self.space, self.maths

        def distance() -> str:
            return f"dist {equals(reading(maths.squared_distance(self.q()) ** 0.5, maths.spread / 2), 'residual')}"

        self.gap_name = space.label("dist", lambda: (self.q() + maths.data) / 2, size=48)
        self.reading_of_d = self._board.formula(distance, 0.3, 3)
        self.rule = self._board.formula(chapter.words("closest_line"), 1.5, 3)
        self.drop_lines = [space.drop_line(maths.data, "data"), space.drop_line(self.q, "model")]

    def _build_the_box(self) -> None:
        plot, space, data, axes, poor = self.plot, self.space, self.maths.data, self.maths.axes, self._poor
        # The edges climb from whichever end is lower, so that the first triangle lies on the box's base.
        low, high = (self.q, data) if (data - poor) @ axes[2] > 0 else (data, self.q)
        path = Derived(lambda: joined(staircase(now(low), now(high), axes)))
        self._corners = np.vstack([path()[:, 0], path()[-1, 1]])
        self._middles = middles = [partial(lambda i: path()[i].mean(axis=0), i) for i in _THREE]
        self.box = space.segments("box", lambda: box_edges(self.q(), data, axes), guide("muted"))
        self._edges = space.segments("edges", path, Pen("residual", 5))
        self._edge_names = [
            space.label(f"miss_{i + 1}", middles[i], "residual", space.away((poor + data) / 2, middles[i]), 44)
            for i in _THREE
        ]
        self.miss_names = [plot.label(f"miss_{i + 1}", partial(plot.miss_at, i), "residual", RIGHTWARD) for i in _THREE]
        rotation = open_view(self._corners, self._views.camera_for(poor), axes)
        self.on_the_box = space.framing(rotation, box_edges(poor, data, axes).reshape(-1, 3), fill=0.68)

        residuals = alike(self.maths.residuals(poor).tolist(), 2)
        misses = [f"residual(miss_{i}) {equals(e)}" + ", quad" * (i < 3) for i, e in enumerate(residuals, 1)]
        self.misses_in_numbers = self._board.formula(list(on_lines(misses)), 1, tall=2)
        self.a_miss = self._board.formula("residual(miss_i) = data(yy_i) - model(func(xx_i))", 0)

    def _cut_the_triangles(self) -> None:
        space, corners, middles = self.space, self._corners, self._middles
        outwards = space.away(corners[1], corners[0] + corners[2] - corners[1])
        self.base = [
            space.fill("base triangle", corners[:3], "residual", 0.2),
            space.segment("base diagonal", corners[0], corners[2], Pen("ink", 4)),
            space.right_angle(corners[1], corners[0] - corners[1], corners[2] - corners[1]),
            space.label("diagonal", (corners[0] + corners[2]) / 2, side=outwards),
        ]
        self.upright = [
            space.fill("upright triangle", corners[[0, 2, 3]], "residual", 0.12),
            space.right_angle(corners[2], corners[0] - corners[2], corners[3] - corners[2]),
        ]
        self.across = self._board.formula("diagonal^2 = residual(miss_1^2) + residual(miss_2^2)", 1)
        self.diagonal = self._board.formula("dsq = diagonal^2 + residual(miss_3^2)", 2)
        self.from_the_base: Sources = {"residual": [space.where(middle) for middle in middles[:2]]}
        self.from_the_upright: Sources = {
            "residual": [space.where(corners[[0, 3]].mean(axis=0)), space.where(middles[2])]
        }

    def _reading_of_squares(self) -> list[str]:
        scale = self.maths.squared_distance(self._poor)
        areas = [reading(e**2, scale) for e in self.maths.residuals(self.q())]
        total = self.plot.reading_of_d2(scale)
        return [f"{signed_sum(areas, 'residual')} {total.removeprefix('dsq')}", total]
