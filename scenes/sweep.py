"""Chapter 3: one line, seen three ways."""

from __future__ import annotations

import numpy as np

from lsq_math.bowl import Bowl
from lsq_math.camera import looking
from lsq_math.figures import figure, in_full, reading, rounded
from lsq_math.space import foot_on_h
from lsq_math.trajectories import round_trip, settle, sweep_range
from lsq_math.vectors import EAST, NORTH, UP, arc, length
from lsq_math.viewpoints import beside_the_track, side_on
from scenes.kit.board import Board
from scenes.kit.chapter import Chapter
from scenes.kit.dials import Derived, Dial, Move, during, in_turn, mix, steady
from scenes.kit.elements import grow, hide, place, show, swap
from scenes.kit.layout import BODY, split_across, split_down
from scenes.kit.linked import Linked
from scenes.kit.notation import equals, equals_in_full, number
from scenes.kit.panel import ABOVE, BELOW, RIGHTWARD, Pen
from scenes.kit.view import View

_PANELS, _READINGS = split_down(BODY, 0.85)
_PLOT, _REST = split_across(_PANELS, 0.33)
_SPACE, _GRAPH = split_across(_REST, 0.5)
_LEVELS = 5
_TOUR = 0.8  # of the way to the rim: the level curve that the line goes round


class Sweep(Chapter):
    def construct(self) -> None:
        self.story = story = self.three_points
        self.facts |= story.facts
        self.explain_the_height(story)
        self.maths, self.fit = story.space, story.fit
        self.slopes = sweep_range(self.maths)
        self.ends = [self.maths.point_of(a, self.fit.b) for a in self.slopes]
        self.reach = max(map(length, self.ends))
        toured = arc(self.maths.foot, EAST, NORTH, pieces=16) * _TOUR * self.reach
        self.views = Linked(self.stage, story, _PLOT, _SPACE, *self.ends, *toured)
        self.q = self.views.q
        self.bowl = Bowl(self.maths, self.reach)
        self.graph = View(self.stage, "graph of d²", _GRAPH)

        self.set_the_stage()
        self.sweep_the_slope()
        self.rest_at_the_bottom()
        self.free_the_intercept()

    def set_the_stage(self) -> None:
        views, graph, plot = self.views, self.graph, self.views.plot
        self.q.set(self.ends[0])
        place(plot.data, plot.model, plot.misses, plot.squares(plot.misses))
        views.upright = beside_the_track(self.maths, views.upright)
        is_far = length(self.maths.origin) > 2.5 * self.reach
        self.axes = views.set_up_compass(*self.ends) if is_far else views.set_up_axes(*self.ends, fill=0.82)
        place(self.axes, views.data_point, views.model_point, views.gap)

        left, right = (foot_on_h(self.bowl.above(end)) for end in self.ends)
        corner, tip, top = left - 0.16 * EAST, right + 0.3 * EAST, 1.12 * self.bowl.height * UP
        graph.camera.set(graph.framing(looking(-90, 0), corner, tip, corner + top, fill=0.76))
        self.flat_axes = [
            graph.arrow("a axis", corner, tip, Pen("muted", 2.6)),
            graph.arrow("d² axis", corner, corner + top, Pen("muted", 2.6)),
            graph.label("model(a)", tip, side=ABOVE),
            graph.label("dsq", corner + top, side=RIGHTWARD),
        ]
        for slope, end in zip(self.slopes, (left, right), strict=True):
            self.flat_axes.append(graph.segment("tick", end - 0.03 * top, end + 0.01 * top, Pen("muted", 2.6)))
            self.flat_axes.append(graph.label(number(in_full(slope)), end, "muted", BELOW, 32))
        height = Derived(lambda: self.bowl.above(self.q()))
        drop = graph.segment("height", lambda: foot_on_h(height()), height, Pen("residual", 5))
        place(self.flat_axes, drop, graph.dots("the line's d²", height, "model", 10))

        self.boards = [
            Board(self.stage, r._replace(top=_READINGS.top, bottom=_READINGS.bottom)) for r in (_PLOT, _SPACE, _GRAPH)
        ]
        sources = [lambda: self.reading_of(0, "a"), lambda: self.reading_of(1, self.story.constant), self.reading_of_d2]
        self.readings = [board.formula(source, rows=1) for board, source in zip(self.boards, sources, strict=True)]

    def sweep_the_slope(self) -> None:
        start, end = self.ends
        so_far = Dial(start)
        trail = self.views.space.segment("track", start, so_far, Pen("model", 3.6, 0.85))
        self.parabola = self.graph.path("parabola", lambda: self.bowl.slice(start, so_far()), Pen("ink", 5))
        with self.beat("sweep_the_slope", low=in_full(self.slopes[0]), high=in_full(self.slopes[1])):
            panels = (self.views.plot, self.views.space, self.graph)
            self.play(in_turn(show(pair) for pair in zip(panels, self.readings, strict=True)), run_time=2, fill=True)
            self.next_sentence()
            for stop in (mix(start, end, 0.5), end):
                self.play(
                    during(0, 0.02, show(trail, self.parabola)),
                    so_far.to(stop, steady),
                    self.q.to(stop, steady),
                    run_time=2.5,
                    fill=True,
                )
                self.next_sentence()

    def rest_at_the_bottom(self) -> None:
        fit = self.fit
        sources = [f"model(a) {equals_in_full(fit.a)}", self.best_intercept(), f"dsq {equals_in_full(fit.sse)}"]
        self.best = [board.formula(source, rows=1) for board, source in zip(self.boards, sources, strict=True)]
        space, maths = self.views.space, self.maths
        self.overview = space.camera()
        close = space.close_up(side_on(maths.x, turn=0, elevation=10), 4, height=0.4)
        self.close_up = close if close.span < self.overview.span else self.overview
        self.close_marks = [space.label("dist", maths.data / 2, side=RIGHTWARD, size=46)] * bool(fit.sse)

        with self.beat("the_bottom", a=figure(fit.a)):
            self.play(self.q.along(settle(self.ends[1], maths.foot, 0 * EAST)), run_time=2.6)
            self.play(swap(self.readings, self.best), self.graph.ping(self.bowl.above(maths.foot), "model"))
            self.next_sentence()
            self.play(self.move_in(), during(0.7, 1, show(self.close_marks)), run_time=2.5, fill=True)

    def free_the_intercept(self) -> None:
        graph, bowl, views = self.graph, self.bowl, self.views
        upper, lower = split_down(_PLOT._replace(right=_PLOT.right + 60), 0.54)
        wide = _REST._replace(left=_REST.left + 60)
        rings = [bowl.level_curve(k / _LEVELS) for k in range(1, _LEVELS + 1)]
        side = 1.12 * bowl.width
        ground = side * np.array([-EAST - NORTH, EAST - NORTH, EAST + NORTH, -EAST + NORTH])
        # The bowl is long along one diagonal, which is turned to run across the screen.
        azimuth, b_axis = (-122, ground[[0, 3]]) if self.maths.x[0] >= 0 else (-58, ground[[1, 2]])
        skin = [graph.path("level curve", ring, Pen("residual", 2.6, 0.85)) for ring in rings]
        ribs = graph.path("bowl", bowl.ribs(1.0), Pen("residual", 1.6, 0.35))
        contours = graph.path("level curves", foot_on_h(np.array(rings)), Pen("residual", 2, 0.55))
        axes = [
            graph.fill("(a, b) plane", ground, "rule", 0.14),
            graph.arrow("a axis", ground[0], ground[1], Pen("muted", 2.6)),
            graph.arrow("b axis", b_axis[0], b_axis[1], Pen("muted", 2.6)),
            graph.arrow("d² axis", b_axis[1], b_axis[1] + bowl.height * UP, Pen("muted", 2.6)),
            graph.label("dsq", b_axis[1] + bowl.height * UP, side=ABOVE, size=46),
            graph.label("model(a)", mix(ground[0], ground[1], 0.85), side=BELOW, size=46),
            graph.label(f"model({self.story.constant})", mix(b_axis[0], b_axis[1], 0.85), side=BELOW, size=46),
        ]
        shadow = graph.dots("(a, b)", lambda: foot_on_h(bowl.above(self.q())), "model", 6)
        bottom = bowl.above(self.maths.foot)
        clear = bottom + 1.3 * side * looking(azimuth, 0)[0] + 0.3 * bowl.height * UP
        lowest = [
            graph.segment("leader", bottom, clear, Pen("ink", 1.8, 0.8)),
            graph.label(self.words("lowest_point"), clear, side=-0.5),
        ]
        view = graph.framing(
            looking(azimuth, 20), ground, rings[-1], b_axis[1] + bowl.height * UP, fill=0.84, rect=wide
        )
        aside = _TOUR * self.reach * EAST
        ring = round_trip(aside, self.maths.foot, length(aside))
        story = self.story
        with self.beat("the_bowl", b=figure(story.line.b, story.digits), h=figure(story.near.b, story.digits)):
            self.play(hide(self.flat_axes, self.close_marks, views.space), swap(self.best, self.readings), run_time=0.5)
            views.space.rect.set(lower)
            views.space.camera.set(self.overview)
            place(self.axes)
            self.play(views.plot.move_to(upper), graph.move_to(wide), run_time=0.8)
            self.play(
                graph.look(view), show(axes, shadow, views.space), grow(ribs), self.q.to(aside), run_time=2.4, fill=True
            )
            self.next_sentence()
            self.play(
                in_turn(map(grow, skin[::-1]), 0.7),
                grow(contours),
                self.q.along(lambda t: ring(1 - t)),
                run_time=3,
                fill=True,
            )
            self.next_sentence()
            self.play(
                self.q.along(settle(aside, self.maths.foot, _TOUR * self.reach * NORTH)), graph.sway(10), run_time=3
            )
            self.play(during(0, 0.5, swap(self.readings, self.best), show(lowest)), self.move_in(), run_time=1.6)

    def best_intercept(self) -> list[str]:
        """Wordings of b, with the h that it follows from where there is one."""
        b, h, digits = self.story.line.b, self.story.near.b, self.story.digits
        alone = f"model(b) {equals_in_full(b, digits)}"
        if not self.story.x0:
            return [alone]
        height = f"model(h) {equals(figure(h, digits))}"
        both = f"model(h) {equals(rounded(h, digits))} \\ model(b) {equals(rounded(b, digits))}"
        return [f"{height}, quad {alone}", f"{height}, quad model(b) {equals(figure(b, digits))}", both]

    def move_in(self) -> list[Move]:
        """On the gap, if that is nearer than the view of the axes."""
        is_nearer = self.close_up is not self.overview
        return [self.views.space.look(self.close_up), *during(0, 0.4, hide(self.axes if is_nearer else []))]

    def reading_of(self, index: int, name: str) -> str:
        direction = (self.maths.x, self.maths.one)[index]
        real = self.views.plot.coefficients() + np.array([0, float(self.story.y0)])
        value = reading(real[index], self.reach / length(direction) * 3)
        return f"model({name}) {equals(value)}"

    def reading_of_d2(self) -> str:
        return self.views.plot.reading_of_d2(self.reach**2 / 10)
