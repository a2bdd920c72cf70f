"""Three points on the plot, H in the space, and the sphere that finds the nearest point."""

from __future__ import annotations

from math import pi

import numpy as np

from lsq_math.camera import Viewpoint
from lsq_math.trajectories import close_in, on_circle, poor_point, round_trip, to_and_fro
from lsq_math.vectors import EAST, NORTH, UP, arc, staircase, unit
from lsq_math.viewpoints import at_elevation, between_the_columns, floor_view, open_view
from scenes.figures.letters import height_note, x_direction
from scenes.figures.misses import Misses
from scenes.figures.sums import zero_in_numbers
from scenes.kit import (
    DOT_EDGE,
    LEFTWARD,
    Array,
    Board,
    Chapter,
    Derived,
    Dial,
    Linked,
    Move,
    Pen,
    Sources,
    Staging,
    column,
    during,
    equals_in_full,
    guide,
    hide,
    joined,
    layout,
    on_lines,
    place,
    show,
    window_around,
)

_STOPS = 6  # lines that are left behind on the tour of H, counting the one that moves
_FIRST_RADIUS = 1.55  # of the sphere, in units of d
_OVER_THE_CALCULUS, _CALCULUS = layout.split_down(layout.LEFT, 0.52)


class ColumnOfH:
    """One of the two directions of H, with all that the chapter says of it."""

    def __init__(self, it: PlaneCast, row: int, letter: str, vector: str, name: str, direction: Array) -> None:
        space, maths, fit = it.space, it.maths, it.story.fit
        self.letter = letter
        self.track = [
            space.track("track", it.start, direction, guide("plane", 1)),
            *space.pointer(name, it.start, direction, pixels=140),
        ]
        self.to_and_fro = to_and_fro(it.start, 0.4 * maths.spread * unit(direction))
        self.at_the_foot = space.pointer(name, maths.foot, direction, pixels=230)
        self.right_angle = space.right_angle(maths.foot, maths.data, space.near * unit(direction))

        rate = f"frac(partial dsq, partial model({letter}))"
        self.derivative = it.calculus.formula(f"{rate} = 2 inner({vector}, vq - vp)", 0.7 + 1.25 * row, 3.2, tall=1.25)
        self.vanishes = f"{rate} = -2 inner({vector}, ve) = 0 quad <==> quad ve perp {vector}"

        is_ones, inner = vector == "vone", f"inner({vector}, ve)"
        terms = [f"plane({it.story.from_x0(f'xx_{i}')}) " * (not is_ones) + f"residual(miss_{i})" for i in "123i"]
        self.product = it.calculus.formula(
            [f"{inner} = {' + '.join(terms[:3])}", f"{inner} = inline(sum) {terms[3]}"], row, 2
        )
        self.zero = zero_in_numbers(inner, [fit.residual(i) * (1 if is_ones else fit.points.x[i]) for i in range(3)])


class PlaneCast:
    def __init__(self, chapter: Chapter) -> None:
        self.story = story = chapter.three_points
        chapter.facts |= story.facts
        self.maths, self.start = story.space, poor_point(story.space)
        views = Linked(chapter.stage, story, layout.UPPER_LEFT, layout.RIGHT, self.start)
        self.plot, self.space, self.q = views.plot, views.space, views.q
        self.data_point, self.gap, self.plane = views.data_point, views.gap, [views.space.floor, views.space.name_of_h]
        self.board, self.calculus = Board(chapter.stage, layout.LOWER_LEFT), Board(chapter.stage, _CALCULUS, size=44)
        self.q.set(self.start)
        tips = [self.start + 0.55 * self.maths.spread * unit(way) for way in (self.maths.one, self.maths.x)]
        *self.axes, self.ground = views.set_up_axes(self.start, fill=0.84, room=tips)
        place(self.plot, self.space, self.plot.data, self.plot.model, views.model_point, height_note(chapter, story))

        self._spell_out_q()
        self._plan_the_tour(chapter)
        self._aim_the_camera()
        self._make_the_sphere(chapter)
        self._split_the_gap()
        self.ones = ColumnOfH(self, 1, story.constant, "vone", chapter.words("along_one"), self.maths.one)
        self.xs = ColumnOfH(self, 0, "slope", story.vx, x_direction(chapter, story), self.maths.x)
        self.scaffold = [self.position, self.ones.track, self.xs.track]

    def underline(self, column: ColumnOfH) -> list[Move]:
        return self.in_short.rewrite(self._combination(marked=column.letter))

    def leave_lines_behind(self) -> list[list[Move]]:
        """Each line that the tour passes stays on the plot, and its point on H."""
        return [during(t, t + 0.04, show(pair)) for t, pair in self._visited.items()]

    def ping_the_data(self) -> list[Move]:
        return self.space.ping(self.maths.data, "data")

    def ping_the_foot(self) -> list[Move]:
        return self.space.ping(self.maths.foot, "model")

    def close_in(self) -> list[Move]:
        """From the overview, onto the sphere's circle."""
        towards = close_in(self.start, self._circling(0), self._close.span / self.overview.span)
        return [*self._zoom(self._close), self.q.along(towards)]

    def circle_round(self, turns: float) -> Move:
        return self.q.along(lambda t: self._circling(2 * pi * turns * t))

    def over_the_floor(self) -> Staging:
        """Close up, with Q̃ on the sphere's circle."""
        marks: Staging = [self.plane, self.data_point, self.plumb_line, self.gap, self.plot.misses, self.misses]
        return [marks, self._zoom(self._close), self.q.to(self._circling(0))]

    def at_the_foot(self, camera: Viewpoint) -> Staging:
        best = [self.q.to(self.maths.foot), self.radius.to(self.maths.d)]
        return [self.plane, self.data_point, self.plot.misses, best, self._zoom(camera)]

    def signed_misses(self) -> Staging:
        return [self.misses.signed.to(1.0), hide(self.misses.squares)]

    def room_for_calculus(self) -> Move:
        return self.plot.move_to(_OVER_THE_CALCULUS)

    def _spell_out_q(self) -> None:
        story, origin = self.story, self.maths.origin
        heights = column(f"model(func(xx_{i}))" for i in (1, 2, 3))
        xs = column(f"plane({story.from_x0(f'xx_{i}', bracket=False)})" for i in (1, 2, 3))
        spelt = f"model(slope) {xs} + model({story.constant}) {column(['plane(1)'] * 3)}"
        self.in_full = self.board.formula([f"{heights} = {spelt}", f"vq = {spelt}"], 0, 3, tall=2.1)
        self.in_short = self.board.formula(self._combination(), 2.1, 3, tall=0.9)
        self.combination = self.board.formula(self._combination(), 0.4)
        self.heights_on_the_plot: Sources = {"model": [self.plot.where(self.plot.model_at(i)) for i in range(3)]}
        self.position = [
            self.space.arrow("q", origin, self.q, Pen("model", 4, 0.8), short_by=DOT_EDGE),
            self.space.label(story.as_drawn("vq"), lambda: (origin + self.q()) / 2, side=LEFTWARD, size=44),
        ]

    def _plan_the_tour(self, chapter: Chapter) -> None:
        maths = self.maths
        self.tour = tour = round_trip(self.start, maths.foot, 0.42 * maths.spread)
        reached = np.array([maths.origin, *map(tour, np.linspace(0, 1, 24))])
        self.space.covered.set(np.array([reached.min(axis=0), reached.max(axis=0), maths.foot, self.start]))
        self._visited = {
            t: [
                self.plot.line("visited", maths.line_of(tour(t)), Pen("model", 1.9, 0.6)),
                self.space.dots("visited", tour(t), "model", 6),
            ]
            for t in (k / _STOPS for k in range(1, _STOPS))
        }
        self.all_lines = self.board.formula(chapter.words("all_lines"), 1.5)
        self.verdict = [
            self.board.formula("Pt in.not Hp" if self.story.fit.sse else "Pt in Hp", 0.4),
            self.board.formula(chapter.words("no_line_fits"), 1.5),
        ]

    def _aim_the_camera(self) -> None:
        space, maths, first = self.space, self.maths, self.space.camera()
        self.edge_on = at_elevation(Viewpoint(first.rotation, maths.foot, min(first.span, 8 * space.near)), 0.8)
        self._level = level = floor_view(self.edge_on)
        self.overview = space.framing(level, space.covered(), maths.data, maths.spread * UP / 3, fill=0.66)
        self._close = space.close_up(level, 4.0, height=0.75)
        self.on_the_touch = space.close_up(level, 3.3, height=0.5)
        self._corners = staircase(maths.foot, maths.data, maths.axes)
        self.on_the_legs = space.close_up(open_view(self._corners, self.on_the_touch), 1.9, height=0.35)
        self.between_the_columns = space.close_up(between_the_columns(maths), 2.1, height=0.25)

    def _make_the_sphere(self, chapter: Chapter) -> None:
        space, maths, story = self.space, self.maths, self.story
        self.radius = Dial(_FIRST_RADIUS * space.near)
        round_the_circle = (maths.heights(self._circling(angle)) for angle in range(7))
        self._tight = window_around(story.x, story.y, *round_the_circle, margin=0.12)
        heading = chapter.words("the_misses")
        self.misses = misses = Misses(
            chapter.stage, layout.LOWER_LEFT, lambda: maths.residuals(self.q()), self.radius(), heading
        )
        total = misses.total(lambda: self.plot.reading_of_d2(space.near**2))
        place(misses.bars, misses.squares, misses.names("miss_1", "miss_2", "miss_3"), total)

        self.plumb_line = space.segment("plumb line", maths.data, maths.foot, guide("muted", 0.6))
        self.sphere = space.sphere(maths.data, self.radius)
        cut = Derived(lambda: maths.cut_radius(self.radius()) * arc(maths.foot, EAST, NORTH))
        self.circle = [space.fill("cut", lambda: cut()[:-1], "model", 0.14), space.path("cut", cut, Pen("model", 4))]
        self.right_angle = space.right_angle(
            maths.foot, maths.data, lambda: space.near * space.camera().rotation[0] * (1, 1, 0)
        )
        self.answer = [
            self.board.formula(list(on_lines(story.equation)), 0, 2),
            self.board.formula(f"dsq {equals_in_full(story.fit.sse)}", 1, 2),
        ]

    def _split_the_gap(self) -> None:
        space, maths, plot, legs = self.space, self.maths, self.plot, joined(self._corners)
        self.legs = space.segments("residuals", legs, Pen("residual", 4, 0.7))
        self.e = space.residual_vector()
        self.leg_names = [
            space.label(f"miss_{i + 1}", middle, "residual", space.away(maths.data / 2, middle))
            for i, middle in enumerate(legs.mean(axis=1))
            if self.story.fit.residual(i)
        ]
        self.uprights = plot.bars("vertical", self.story.x, self._tight[0, 1], self._tight[1, 1], guide("residual"))
        self.square = self.calculus.formula("dsq = inner(vq - vp, vq - vp), wide ve = vp - vq", 0, 3.2, tall=0.7)
        gap = space.where(maths.data / 2)
        self.from_the_gap: Sources = {"residual": [gap]}
        self.from_the_misses: Sources = {"residual": [gap, *plot.misses_on_screen()]}

    def _zoom(self, camera: Viewpoint) -> list[Move]:
        return [self.space.look(camera), self.space.covered.to(np.zeros((4, 3))), self.plot.rescale(self._tight)]

    def _combination(self, marked: str = "") -> str:
        slope, height = (f"underline({x})" if x == marked else x for x in ("slope", self.story.constant))
        return f"vq = model({slope}) thin {self.story.vx} + model({height}) thin vone"

    def _circling(self, angle: float) -> Array:
        """Q̃ on the circle that the sphere cuts, counted from the right of the screen."""
        right = self._level[0]
        return on_circle(self.maths, self.radius(), np.arctan2(right[1], right[0]) + angle)
