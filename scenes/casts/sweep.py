"""The plot, the space and the graph of d², side by side, over the numbers that they share."""

from __future__ import annotations

import numpy as np

from lsq_math.bowl import Bowl
from lsq_math.figures import in_full, reading
from lsq_math.space import foot_on_h
from lsq_math.trajectories import round_trip, settle, sweep_range
from lsq_math.vectors import EAST, NORTH, UP, arc, length
from lsq_math.viewpoints import beside_the_track, side_on
from scenes.figures.letters import height_note
from scenes.kit import (
    ABOVE,
    BELOW,
    RIGHTWARD,
    Board,
    Chapter,
    Derived,
    Dial,
    Linked,
    Move,
    Pen,
    Staging,
    View,
    during,
    equals,
    equals_in_full,
    figure,
    hide,
    layout,
    looking,
    mix,
    number,
    place,
    rounded,
    steady,
)

_PANELS, _READINGS = layout.split_down(layout.BODY, 0.85)
_PLOT, _REST = layout.split_across(_PANELS, 0.33)
_SPACE, _GRAPH = layout.split_across(_REST, 0.5)
_SMALL_PLOT, _SMALL_SPACE = layout.split_down(_PLOT._replace(right=_PLOT.right + 60), 0.54)
_BOWL = _REST._replace(left=_REST.left + 60)
_LEVELS = 5
_TOUR = 0.8  # of the way to the rim: the level curve that the line goes round
_AXIS = Pen("muted", 2.6)


class SweepCast:
    def __init__(self, chapter: Chapter) -> None:
        self.story = story = chapter.three_points
        chapter.facts |= story.facts
        self.maths = maths = story.space
        self.slopes = sweep_range(maths)
        self._ends = [maths.point_of(a, story.fit.b) for a in self.slopes]
        self._reach = max(map(length, self._ends))
        toured = arc(maths.foot, EAST, NORTH, pieces=16) * _TOUR * self._reach
        views = Linked(chapter.stage, story, _PLOT, _SPACE, *self._ends, *toured)
        self.plot, self.space, self.q = views.plot, views.space, views.q
        self.graph = View(chapter.stage, "graph of d²", _GRAPH)
        self.panels = [self.plot, self.space, self.graph]
        self._bowl = Bowl(maths, self._reach)
        self.bottom = self._bowl.above(maths.foot)
        self.q.set(self._ends[0])
        place(height_note(chapter, story))

        self._set_up_the_views(views)
        self._draw_the_parabola()
        self._read_the_numbers()
        self._shape_the_bowl(chapter)

    def sweep_to(self, share: float) -> list[Move]:
        stop = mix(self._ends[0], self._ends[1], share)
        return [self._so_far.to(stop, steady), self.q.to(stop, steady)]

    def move_in(self) -> list[Move]:
        """On the gap, if that is nearer than the view of the axes."""
        close = self.space.close_up(side_on(self.maths.x, turn=0, elevation=10), 4, height=0.4)
        return [self.space.look(close), *during(0, 0.4, hide(self._axes))] if close.span < self._overview.span else []

    def room_for_the_bowl(self) -> Staging:
        """At the bottom of the parabola, with the space yet to come back."""
        rects = [self.plot.move_to(_SMALL_PLOT), self.space.move_to(_SMALL_SPACE), self.graph.move_to(_BOWL)]
        swept: Staging = [self.traces, self._so_far.to(self._ends[1]), self.q.to(self.maths.foot)]
        return [self.plot, self.graph, self.readings, rects, swept, hide(self._flat_axes)]

    def _set_up_the_views(self, views: Linked) -> None:
        plot = self.plot
        place(plot.data, plot.model, plot.misses, plot.squares(plot.misses))
        views.upright = beside_the_track(self.maths, views.upright)
        is_far = length(self.maths.origin) > 2.5 * self._reach
        self._axes = views.set_up_compass(*self._ends) if is_far else views.set_up_axes(*self._ends, fill=0.82)
        self._overview = self.space.camera()
        place(self._axes, views.data_point, views.model_point, views.gap)
        self.gap_name = [self.space.label("dist", self.maths.data / 2, side=RIGHTWARD, size=46)] * bool(
            self.story.fit.sse
        )

    def _draw_the_parabola(self) -> None:
        graph, bowl, (start, end) = self.graph, self._bowl, self._ends
        left, right = (foot_on_h(bowl.above(end)) for end in self._ends)
        corner, tip, top = left - 0.16 * EAST, right + 0.3 * EAST, 1.12 * bowl.height * UP
        graph.camera.set(graph.framing(looking(-90, 0), corner, tip, corner + top, fill=0.76))
        self._flat_axes = [
            graph.arrow("a axis", corner, tip, _AXIS),
            graph.arrow("d² axis", corner, corner + top, _AXIS),
            graph.label("model(slope)", tip, side=ABOVE),
            graph.label("dsq", corner + top, side=RIGHTWARD),
        ]
        for slope, tick in zip(self.slopes, (left, right), strict=True):
            self._flat_axes.append(graph.segment("tick", tick - 0.03 * top, tick + 0.01 * top, _AXIS))
            self._flat_axes.append(graph.label(number(in_full(slope)), tick, "muted", BELOW, 32))
        height = Derived(lambda: bowl.above(self.q()))
        drop = graph.segment("height", lambda: foot_on_h(height()), height, Pen("residual", 5))
        place(self._flat_axes, drop, graph.dots("the line's d²", height, "model", 10))

        self._so_far = so_far = Dial(start)
        self.traces = [
            self.space.segment("track", start, so_far, Pen("model", 3.6, 0.85)),
            graph.path("parabola", lambda: bowl.slice(start, so_far()), Pen("ink", 5)),
        ]
        self.rolling_back = settle(end, self.maths.foot, 0 * EAST)

    def _read_the_numbers(self) -> None:
        fit, plot = self.story.fit, self.plot
        boards = [
            Board(plot.stage, r._replace(top=_READINGS.top, bottom=_READINGS.bottom)) for r in (_PLOT, _SPACE, _GRAPH)
        ]
        live = [
            lambda: self._reading_of(0, "slope"),
            lambda: self._reading_of(1, self.story.constant),
            lambda: plot.reading_of_d2(self._reach**2 / 10),
        ]
        best = [f"model(slope) {equals_in_full(fit.a)}", self._best_intercept(), f"dsq {equals_in_full(fit.sse)}"]
        self.readings = [board.formula(source, rows=1) for board, source in zip(boards, live, strict=True)]
        self.best = [board.formula(source, rows=1) for board, source in zip(boards, best, strict=True)]

    def _shape_the_bowl(self, chapter: Chapter) -> None:
        graph, bowl, foot = self.graph, self._bowl, self.maths.foot
        rings = [bowl.level_curve(k / _LEVELS) for k in range(1, _LEVELS + 1)]
        side = 1.12 * bowl.width
        ground = side * np.array([-EAST - NORTH, EAST - NORTH, EAST + NORTH, -EAST + NORTH])
        # The bowl is long along one diagonal, which is turned to run across the screen.
        azimuth, b_axis = (-122, ground[[0, 3]]) if self.maths.x[0] >= 0 else (-58, ground[[1, 2]])
        top = b_axis[1] + bowl.height * UP
        self.levels = [graph.path("level curve", ring, Pen("residual", 2.6, 0.85)) for ring in rings]
        self.ribs = graph.path("bowl", bowl.ribs(1.0), Pen("residual", 1.6, 0.35))
        self.contours = graph.path("level curves", foot_on_h(np.array(rings)), Pen("residual", 2, 0.55))
        self.bowl_axes = [
            graph.fill("(a, b) plane", ground, "rule", 0.14),
            graph.arrow("a axis", ground[0], ground[1], _AXIS),
            graph.arrow("b axis", b_axis[0], b_axis[1], _AXIS),
            graph.arrow("d² axis", b_axis[1], top, _AXIS),
            graph.label("dsq", top, side=ABOVE, size=46),
            graph.label("model(slope)", mix(ground[0], ground[1], 0.85), side=BELOW, size=46),
            graph.label(f"model({self.story.constant})", mix(b_axis[0], b_axis[1], 0.85), side=BELOW, size=46),
            graph.dots("(a, b)", lambda: foot_on_h(bowl.above(self.q())), "model", 6),
        ]
        clear = self.bottom + 1.3 * side * looking(azimuth, 0)[0] + 0.3 * bowl.height * UP
        self.lowest = [
            graph.segment("leader", self.bottom, clear, Pen("ink", 1.8, 0.8)),
            graph.label(chapter.words("lowest_point"), clear, side=-0.5),
        ]
        self.on_the_bowl = graph.framing(looking(azimuth, 20), ground, rings[-1], top, fill=0.84, rect=_BOWL)
        self.aside = _TOUR * self._reach * EAST
        ring = round_trip(self.aside, foot, length(self.aside))
        self.round_a_level = lambda t: ring(1 - t)
        self.spiralling_down = settle(self.aside, foot, _TOUR * self._reach * NORTH)

    def _best_intercept(self) -> list[str]:
        """Wordings of b, with the h that it follows from where there is one."""
        b, h, digits = self.story.line.b, self.story.near.b, self.story.digits
        alone = f"model(intercept) {equals_in_full(b, digits)}"
        if not self.story.x0:
            return [alone]
        height = f"model(height) {equals(figure(h, digits))}"
        both = f"model(height) {equals(rounded(h, digits))} \\ model(intercept) {equals(rounded(b, digits))}"
        return [f"{height}, quad {alone}", f"{height}, quad model(intercept) {equals(figure(b, digits))}", both]

    def _reading_of(self, index: int, name: str) -> str:
        direction = (self.maths.x, self.maths.one)[index]
        real = self.plot.coefficients() + np.array([0, float(self.story.y0)])
        return f"model({name}) {equals(reading(real[index], self._reach / length(direction) * 3))}"
