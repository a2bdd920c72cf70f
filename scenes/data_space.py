"""Chapter 2: three points become one."""

from __future__ import annotations

from functools import partial

import numpy as np

from lsq_math.figures import Figure, alike, alike_or_fractions, reading
from lsq_math.trajectories import loop, poor_point
from lsq_math.vectors import Array, box_edges, staircase
from lsq_math.viewpoints import open_view
from scenes.figures.sums import SUM_OF_SQUARES
from scenes.kit.board import Board, on_lines
from scenes.kit.chapter import Chapter
from scenes.kit.dials import Derived, Dial, Live, during, in_turn, mix, now
from scenes.kit.drawing.outlines import joined
from scenes.kit.drawing.theme import Role
from scenes.kit.elements import Element, grow, hide, place, show
from scenes.kit.flights import fly
from scenes.kit.layout import BODY, LEFT, LOWER_LEFT, RIGHT, UPPER_LEFT, split_across, split_down
from scenes.kit.linked import Linked
from scenes.kit.notation import LINE, equals, signed_sum
from scenes.kit.panel import ABOVE, BELOW, RIGHTWARD, Pen, Strokes, guide
from scenes.kit.plot import window_around

_THREE = range(3)
_BESIDE = np.array([90.0, 0.0])  # pixels: a name flies next to its bar


class DataSpace(Chapter):
    def construct(self) -> None:
        self.story = story = self.three_points
        self.facts |= story.facts
        self.maths, self.poor = story.space, poor_point(story.space)
        wide, side = split_across(BODY, 0.66)
        self.views = Linked(self.stage, story, wide, RIGHT, self.poor, self.maths.origin)
        self.plot, self.space, self.q = self.views.plot, self.views.space, self.views.q
        self.board = Board(self.stage, side, size=60)
        self.q.set(self.poor)

        self.only_heights_matter()
        self.carry_the_data()
        self.carry_the_line()
        self.measure_the_distance()
        self.build_the_box()
        self.use_pythagoras_twice()
        self.add_up_the_squares()

    def only_heights_matter(self) -> None:
        plot = self.plot
        self.names = [plot.name_point(i, f"P_{i + 1}") for i in _THREE]
        self.on_line = plot.points("points of the line", self.story.x, plot.model_heights, "model")
        self.q_names = [plot.label(f"Q_{i + 1}", partial(plot.model_at, i), "model", -plot.side_of(i)) for i in _THREE]
        data = self.board.formula("data(P_i) = (x_i, data(y_i))", 1, 5)
        model = self.board.formula(LINE, 2, 5)
        shadow = self.board.formula("model(Q_i) = (x_i, model(f(x_i)))", 3, 5)
        self.uprights = plot.bars("uprights", self.story.x, plot.data_heights, plot.model_heights, guide("muted", 1))
        place(plot.data, self.names)
        with self.beat("heights"):
            self.play(show(plot), data.write())
            self.play(grow(plot.model), model.write(), run_time=1.3)
            self.next_sentence()
            self.play(grow(self.uprights), shadow.follow_from(data), run_time=1.2)
            self.play(grow(self.on_line), show(self.q_names), run_time=0.8)

    def carry_the_data(self) -> None:
        plot, space = self.plot, self.space
        self.axes = self.views.set_up_axes(fill=0.82)
        values = alike_or_fractions([self.story.fit.points.y[i] for i in _THREE])
        heights = alike_or_fractions([self.story.points.y[i] for i in _THREE], self.story.digits)
        sources = [f"{self.story.from_y0(f'y_{i + 1}')} {equals(values[i])}" for i in _THREE]
        with self.beat("one_point_in_space"):
            line = hide(plot.model, self.on_line, self.q_names, self.uprights)
            self.play(line, during(0, 0.4, self.board.clear()), plot.move_to(LEFT))
            place(self.axes[3:])
            bars = self.raise_bars(plot.data_heights, "data")
            # At its end a bar's label cannot be taken for its neighbour's, and can be read off the axis.
            ends = [BELOW if height < 0 else ABOVE for height in self.story.y]
            tags = [plot.label(f"y_{i + 1} {equals(heights[i])}", plot.data_at(i), "data", ends[i]) for i in _THREE]
            self.play(
                show(space), grow(self.axes[:3]), in_turn(map(grow, bars)), show(tags), hide(self.names), run_time=1.6
            )
            self.next_sentence()
            self.data_legs = self.carry(bars, self.maths.data, "data", self.views.data_point, sources)
            self.play(space.sway(14, self.maths.axes[2]), run_time=2, fill=True)
        self.data_marks = [*bars, *tags, *self.data_legs]

    def carry_the_line(self) -> None:
        plot = self.plot
        with self.beat("line_as_a_point"):
            self.play(hide(self.data_marks), show(plot.model, self.on_line, self.q_names), run_time=0.6)
            bars = self.raise_bars(plot.model_heights, "model")
            self.play(grow(bars), self.views.make_room_for(self.poor), run_time=0.9)
            sources = [self.story.from_y0(f"f(x_{i + 1})") for i in _THREE]
            legs = self.carry(bars, self.q, "model", self.views.model_point, sources, brisk=True)
            self.next_sentence()
            self.play(self.q.along(loop(self.poor, 0.25 * self.maths.spread)), run_time=4, fill=True)
        self.model_marks = [*bars, *legs]

    def measure_the_distance(self) -> None:
        self.d_name = self.space.label("dist", lambda: (self.q() + self.maths.data) / 2, size=48)
        self.board = Board(self.stage, LOWER_LEFT)
        value = self.board.formula(self.reading_of_d, 0.3, 3)
        rule = self.board.formula(self.words("closest_line"), 1.5, 3)
        drops = [self.space.drop_line(self.maths.data, "data"), self.space.drop_line(self.q, "model")]
        nearer = mix(self.poor, self.maths.foot, 0.7)
        with self.beat("distance"):
            self.play(
                hide(self.model_marks, self.q_names),
                self.plot.move_to(UPPER_LEFT),
                self.plot.rescale(self.close_window()),
                run_time=0.8,
            )
            self.play(grow(self.views.gap), show(self.d_name, drops), value.write())
            self.axes += drops
            self.next_sentence()
            there_and_back = self.q.along(lambda t: mix(self.poor, nearer, np.sin(np.pi * t) ** 2), float)
            self.play(
                during(0, 0.3, rule.write()), during(0.3, 0.5, rule.frame()), there_and_back, run_time=3.6, fill=True
            )

    def build_the_box(self) -> None:
        plot, space, data, axes = self.plot, self.space, self.maths.data, self.maths.axes
        # The edges climb from whichever end is lower, so that the first triangle lies on the box's base.
        low, high = (self.q, data) if (data - self.poor) @ axes[2] > 0 else (data, self.q)
        path = Derived(lambda: joined(staircase(now(low), now(high), axes)))
        corners = np.vstack([path()[:, 0], path()[-1, 1]])
        edges = box_edges(self.poor, data, axes)
        self.box = space.segments("box", lambda: box_edges(self.q(), data, axes), guide("muted"))
        legs = space.segments("edges", path, Pen("residual", 5))
        middles = [partial(lambda i: path()[i].mean(axis=0), i) for i in _THREE]
        centre = (self.poor + data) / 2
        names = [space.label(f"e_{i + 1}", middles[i], "residual", space.away(centre, middles[i]), 44) for i in _THREE]
        self.e_names = [plot.label(f"e_{i + 1}", partial(plot.miss_at, i), "residual", RIGHTWARD) for i in _THREE]
        residuals = alike(self.maths.residuals(self.poor).tolist(), 2)
        misses = [f"residual(e_{i}) {equals(e)}" for i, e in enumerate(residuals, 1)]
        self.values = self.board.formula(
            list(on_lines([f"{misses[0]}, quad", f"{misses[1]}, quad", misses[2]])), 1, tall=2
        )
        meaning = self.board.formula("residual(e_i) = data(y_i) - model(f(x_i))", 0)
        with self.beat("box"):
            close = space.framing(open_view(corners, space.camera(), axes), edges.reshape(-1, 3), fill=0.68)
            self.play(space.look(close), during(0, 0.4, hide(self.axes), self.board.clear()), run_time=2)
            self.play(grow(self.box, plot.misses), show(self.e_names), meaning.write())
            self.next_sentence()
            arrivals = [name.fly_from(plot.where(plot.miss_at(i))) for i, name in enumerate(names)]
            self.play(
                fly(self.stage, plot.misses, legs, signed=False), arrivals, self.values.write(), run_time=2, fill=True
            )
        self.corners, self.middles = corners, middles

    def use_pythagoras_twice(self) -> None:
        space, corners, middles = self.space, self.corners, self.middles
        base = [
            space.fill("base triangle", corners[:3], "residual", 0.2),
            space.segment("base diagonal", corners[0], corners[2], Pen("ink", 4)),
            space.right_angle(corners[1], corners[0] - corners[1], corners[2] - corners[1]),
            space.label(
                "s", (corners[0] + corners[2]) / 2, side=space.away(corners[1], corners[0] + corners[2] - corners[1])
            ),
        ]
        upright = [
            space.fill("upright triangle", corners[[0, 2, 3]], "residual", 0.12),
            space.right_angle(corners[2], corners[0] - corners[2], corners[3] - corners[2]),
        ]
        self.triangles = base + upright
        first = self.board.formula("s^2 = residual(e_1^2) + residual(e_2^2)", 1)
        self.total = self.board.formula("dsq = s^2 + residual(e_3^2)", 2)
        with self.beat("pythagoras"):
            self.play(hide(self.values), run_time=0.3)
            self.play(grow(base), first.fly_in({"residual": [space.where(m) for m in middles[:2]]}), run_time=1.6)
            from_the_box = [space.where(corners[[0, 3]].mean(axis=0)), space.where(middles[2])]
            self.play(grow(upright), self.total.fly_in({"residual": from_the_box}), run_time=1.6)
            self.next_sentence()
            self.play(self.total.rewrite(f"dsq = {SUM_OF_SQUARES}"))
            root = self.total.rewrite(f"dist = sqrt({SUM_OF_SQUARES})")
            self.play(during(0, 0.5, root), space.sway(14, self.maths.axes[2]), run_time=2.2, fill=True)

    def add_up_the_squares(self) -> None:
        squares = self.plot.squares(self.plot.misses)
        total = self.board.formula(f"dsq = {SUM_OF_SQUARES}", 0.3)
        values = self.board.formula(self.reading_of_squares, 1.5)
        upper, lower = split_down(RIGHT, 0.66)
        with self.beat("squares_return"):
            self.play(during(0, 0.3, self.board.clear(), hide(self.triangles)), total.follow_from(self.total))
            self.play(self.space.move_to(upper), self.board.rect.to(lower), run_time=0.9)
            self.play(self.plot.move_to(LEFT), run_time=0.9)
            self.next_sentence()
            self.play(grow(squares), hide(self.e_names))
            self.play(
                values.fly_in({"residual": [self.plot.where(self.plot.miss_at(i)) for i in _THREE]}), run_time=1.5
            )
            self.next_sentence()
            self.play(
                self.q.along(loop(self.poor, 0.05 * self.maths.spread)),
                during(0, 0.3, total.frame()),
                run_time=3,
                fill=True,
            )

    def close_window(self) -> Array:
        return window_around(self.story.x, self.story.y, self.maths.heights(self.poor), margin=0.12)

    def raise_bars(self, heights: Live[Array], role: Role) -> list[Strokes]:
        def top(i: int) -> Array:
            return np.array([self.story.x[i], now(heights)[i]])

        return [self.plot.segment("height", top(i) * (1, 0), partial(top, i), Pen(role, 9)) for i in _THREE]

    def carry(
        self,
        bars: list[Strokes],
        point: Live[Array],
        role: Role,
        mark: list[Element],
        sources: list[str],
        brisk: bool = False,
    ) -> list[Element]:
        """Each bar flies onto its own axis; then they slide tip to tail, and lead to the point."""
        space, origin, axes = self.space, self.maths.origin, self.maths.axes
        chained = Dial(0.0)

        def leg(i: int) -> Array:
            ends = staircase(origin, now(point), axes)[i : i + 2]
            placed: Array = ends - (1 - chained()) * (ends[0] - origin)
            return placed

        legs = [space.segments("height", partial(leg, i), Pen(role, 8)) for i in _THREE]
        middles = [partial(lambda i: leg(i).mean(axis=0), i) for i in _THREE]
        centre = (origin + now(point)) / 2
        tags = [space.label(sources[i], middles[i], role, space.away(centre, middles[i])) for i in _THREE]
        box = space.segments("box", lambda: box_edges(origin, now(point), axes), guide(role, 0.45))
        flights = [
            [fly(self.stage, bars[i], legs[i]), tags[i].fly_from(bars[i].on_screen()[0].mean(axis=0) + _BESIDE)]
            for i in _THREE
        ]
        self.play(in_turn(flights, overlap=0.6 if brisk else 0.1), run_time=2 if brisk else 4.2)
        if not brisk:
            self.next_sentence()
        self.play(chained.to(1.0), show(box), run_time=1 if brisk else 1.8)
        self.play(during(0, 0.6, grow(mark)), space.ping(point, role), run_time=0.9)
        return [*legs, *tags, box]

    def reading_of_d(self) -> str:
        distance = self.maths.squared_distance(self.q()) ** 0.5
        return f"dist {equals(reading(distance, self.maths.spread / 2), 'residual')}"

    def reading_of_squares(self) -> list[str]:
        scale = self.maths.squared_distance(self.poor)
        areas: list[Figure] = [reading(e**2, scale) for e in self.maths.residuals(self.q())]
        total = self.plot.reading_of_d2(scale)
        return [f"{signed_sum(areas, 'residual')} {total.removeprefix('dsq')}", total]
