"""Chapter 4: every line is a point of H, and the best one is the foot of the perpendicular."""

from __future__ import annotations

from math import pi

import numpy as np

from lsq_math.camera import Viewpoint
from lsq_math.trajectories import close_in, on_circle, poor_point, round_trip, to_and_fro
from lsq_math.vectors import EAST, NORTH, UP, Array, arc, staircase, unit
from lsq_math.viewpoints import at_elevation, between_the_columns, floor_view, open_view
from scenes.figures.misses import Misses
from scenes.figures.sums import zero_in_numbers
from scenes.kit.board import Board, on_lines
from scenes.kit.chapter import Chapter
from scenes.kit.dials import Derived, Dial, during, in_turn, steady
from scenes.kit.drawing.outlines import joined
from scenes.kit.elements import grow, hide, place, show, swap
from scenes.kit.flights import fly
from scenes.kit.layout import LEFT, LOWER_LEFT, RIGHT, UPPER_LEFT, split_down
from scenes.kit.linked import Linked
from scenes.kit.notation import column, equals_in_full
from scenes.kit.panel import LEFTWARD, Pen, guide
from scenes.kit.plot import window_around
from scenes.kit.space import DOT_EDGE

_STOPS = 6  # lines that are left behind on the tour of H, counting the one that moves
_FIRST_RADIUS = 1.55  # of the sphere, in units of d


class Plane(Chapter):
    def construct(self) -> None:
        self.story = story = self.three_points
        self.facts |= story.facts
        self.explain_the_height(story)
        self.maths, self.start = story.space, poor_point(story.space)
        self.views = Linked(self.stage, story, UPPER_LEFT, RIGHT, self.start)
        self.plot, self.space, self.q = self.views.plot, self.views.space, self.views.q
        self.board = Board(self.stage, LOWER_LEFT)
        self.q.set(self.start)
        # Of each column of H: its coefficient, its symbol, the name of its direction, and that direction.
        self.columns = [
            ("a", story.vx, self.x_direction(story), self.maths.x),
            (story.constant, "vone", self.words("along_one"), self.maths.one),
        ]

        self.slide_along_the_columns()
        self.sweep_out_the_plane()
        self.see_the_gap()
        self.level_the_floor()
        self.shrink_the_sphere()
        self.tell_two_perpendiculars_apart()
        self.check_by_calculus()
        self.check_with_numbers()

    def slide_along_the_columns(self) -> None:
        plot, space, maths = self.plot, self.space, self.maths
        tips = [self.start + 0.55 * maths.spread * unit(direction) for direction in (maths.one, maths.x)]
        self.axes = self.views.set_up_axes(self.start, fill=0.84, room=tips)
        place(plot.data, plot.model, self.axes, self.views.model_point)
        heights = column(f"model(f(x_{i}))" for i in (1, 2, 3))
        xs = column(f"plane({self.story.from_x0(f'x_{i}', bracket=False)})" for i in (1, 2, 3))
        ones = column(["plane(1)"] * 3)
        spelt = f"model(a) {xs} + model({self.story.constant}) {ones}"
        in_full = self.board.formula([f"{heights} = {spelt}", f"vq = {spelt}"], 0, 3, tall=2.1)
        self.in_short = self.board.formula(self.combination(), 2.1, 3, tall=0.9)
        position = space.arrow("q", maths.origin, self.q, Pen("model", 4, 0.8), short_by=DOT_EDGE)
        drawn = space.label(self.story.as_drawn("vq"), lambda: (maths.origin + self.q()) / 2, side=LEFTWARD, size=44)
        self.scaffold = [position, drawn]
        with self.beat("two_directions"):
            self.play(show(plot, space))
            self.play(in_full.fly_in({"model": [plot.where(plot.model_at(i)) for i in range(3)]}), run_time=1.5)
            self.play(self.in_short.follow_from(in_full), grow(self.scaffold), run_time=1.2)
            for letter, _, along, direction in self.columns[::-1]:
                self.next_sentence()
                track = space.track("track", self.start, direction, guide("plane", 1))
                pointer = space.pointer(along, self.start, direction, pixels=140)
                self.scaffold += [track, *pointer]
                self.play(grow(track, pointer), self.in_short.rewrite(self.combination(marked=letter)), run_time=0.6)
                slide = to_and_fro(self.start, 0.4 * maths.spread * unit(direction))
                self.play(self.q.along(slide), run_time=2.6, fill=True)

    def sweep_out_the_plane(self) -> None:
        plot, space, maths = self.plot, self.space, self.maths
        tour = round_trip(self.start, maths.foot, 0.42 * maths.spread)
        stops = [k / _STOPS for k in range(1, _STOPS)]
        reached = np.array([maths.origin, *map(tour, np.linspace(0, 1, 24))])
        space.covered.set(np.array([reached.min(axis=0), reached.max(axis=0), maths.foot, self.start]))
        # Each line that is passed stays on the plot, and its point on H.
        self.visited = [
            [
                plot.line("visited", maths.line_of(tour(t)), Pen("model", 1.9, 0.6)),
                space.dots("visited", tour(t), "model", 6),
            ]
            for t in stops
        ]
        meaning = self.board.formula(self.words("all_lines"), 1.5)
        short = self.board.formula(self.combination(), 0.4)
        with self.beat("the_plane"):
            tidy = [during(0, 0.2, self.board.clear()), during(0, 0.5, short.follow_from(self.in_short))]
            self.play(grow(space.floor), hide(self.views.ground), tidy, run_time=2.2)
            self.axes.remove(self.views.ground)
            self.play(show(space.name_of_h), hide(self.scaffold), run_time=0.6)
            self.next_sentence()
            left_behind = [during(t, t + 0.04, show(pair)) for t, pair in zip(stops, self.visited, strict=True)]
            self.play(self.q.along(tour, steady), left_behind, during(0, 0.25, meaning.write()), run_time=4, fill=True)

    def see_the_gap(self) -> None:
        space, maths = self.space, self.maths
        verdict = self.board.formula("Pt in Hp" if self.facts["exact"] else "Pt in.not Hp", 0.4)
        meaning = self.board.formula(self.words("no_line_fits"), 1.5)
        self.verdict = [verdict, meaning]
        close = Viewpoint(space.camera().rotation, maths.foot, min(space.camera().span, 8 * space.near))
        edge_on = at_elevation(close, 0.8)
        with self.beat("off_the_plane"):
            self.play(
                grow(self.views.data_point), space.ping(maths.data, "data"), self.board.clear(), hide(self.visited)
            )
            self.play(space.look(edge_on), during(0, 0.5, hide(self.axes)), run_time=2.4, fill=True)
            self.next_sentence()
            self.play(space.ping(maths.data, "data"), in_turn([verdict.write(), meaning.write()]), run_time=1.5)

    def level_the_floor(self) -> None:
        space, maths = self.space, self.maths
        self.level = floor_view(space.camera())
        overview = space.framing(self.level, space.covered(), maths.data, maths.spread * UP / 3, fill=0.66)
        self.radius = Dial(_FIRST_RADIUS * space.near)
        self.misses = Misses(
            self.stage, LOWER_LEFT, lambda: maths.residuals(self.q()), self.radius(), self.words("the_misses")
        )
        total = self.misses.total(lambda: self.plot.reading_of_d2(space.near**2))
        place(self.misses.bars, self.misses.squares, self.misses.names("e_1", "e_2", "e_3"), total)
        self.plumb_line = space.segment("plumb line", maths.data, maths.foot, guide("muted", 0.6))
        round_the_circle = (maths.heights(self.circling(angle)) for angle in range(7))
        tight = self.plot.rescale(window_around(self.story.x, self.story.y, *round_the_circle, margin=0.12))
        with self.beat("level_the_floor"):
            self.play(space.look(overview), during(0.4, 1, show(self.axes, self.plumb_line)), run_time=3, fill=True)
            self.next_sentence()
            close = space.close_up(self.level, 4.0, height=0.75)
            closing_in = self.q.along(close_in(self.start, self.circling(0), close.span / overview.span))
            zoom = [space.look(close), space.covered.to(0 * space.covered()), tight]
            self.play(zoom, closing_in, during(0, 0.3, hide(self.axes)), run_time=3.2, fill=True)
            self.play(grow(self.views.gap, self.plot.misses), swap(self.verdict, self.misses))

    def shrink_the_sphere(self) -> None:
        space, maths = self.space, self.maths
        sphere = space.sphere(maths.data, self.radius)
        cut = Derived(lambda: maths.cut_radius(self.radius()) * arc(maths.foot, EAST, NORTH))
        circle = [space.fill("cut", lambda: cut()[:-1], "model", 0.14), space.path("cut", cut, Pen("model", 4))]
        with self.beat("equally_good_lines"):
            self.play(grow(sphere), run_time=1.4)
            self.play(grow(circle), run_time=1.2)
            self.next_sentence()
            self.play(self.q.along(lambda t: self.circling(2 * pi * t)), run_time=4.5, fill=True)

        self.square_corner = space.right_angle(
            maths.foot, maths.data, lambda: space.near * space.camera().rotation[0] * (1, 1, 0)
        )
        answer = [
            self.board.formula(list(on_lines(self.story.equation)), 0, 2),
            self.board.formula(f"dsq {equals_in_full(self.story.fit.sse)}", 1, 2),
        ]
        with self.beat("sphere_touches"):
            shrink = self.radius.to(maths.d)
            follow = self.q.along(lambda t: self.circling(0.5 * pi * t))
            closer = space.look(space.close_up(self.level, 3.3, height=0.5))
            self.play(shrink, follow, run_time=4, fill=True)
            self.next_sentence()
            self.play(hide(circle), grow(self.square_corner), space.ping(maths.foot, "model"))
            self.play(closer, run_time=2, fill=True)
            self.next_sentence()
            self.play(hide(self.misses, self.plumb_line), run_time=0.5)
            self.play(during(0, 0.4, in_turn(line.write() for line in answer)), space.sway(16), run_time=3, fill=True)
        self.sphere = sphere

    def tell_two_perpendiculars_apart(self) -> None:
        space, maths = self.space, self.maths
        corners = staircase(maths.foot, maths.data, maths.axes)
        legs = space.segments("residuals", joined(corners), Pen("residual", 4, 0.7))
        e = space.residual_vector()
        names = [
            space.label(f"e_{i + 1}", middle, "residual", space.away(maths.data / 2, middle))
            for i, middle in enumerate(joined(corners).mean(axis=1))
            if self.story.fit.residual(i)
        ]
        bottom, top = self.plot.window()[:, 1]
        uprights = self.plot.bars("vertical", self.story.x, bottom, top, guide("residual"))

        with self.beat("two_perpendiculars"):
            closer = space.look(space.close_up(open_view(corners, space.camera()), 1.9, height=0.35))
            self.play(self.board.clear(), hide(self.misses.squares), run_time=0.4)
            self.misses.signed.set(1.0)
            self.play(hide(self.sphere), show(self.misses), closer, grow(uprights), run_time=1.6)
            self.next_sentence()
            self.play(fly(self.stage, self.misses.bars, legs), during(0.8, 1, show(names)), run_time=2)
            self.play(hide(self.views.gap), grow(e))
            self.play(space.sway(-16), run_time=1.5, fill=True)
        self.leftovers = [legs, *names, uprights, self.square_corner]

    def check_by_calculus(self) -> None:
        space, maths = self.space, self.maths
        upper, lower = split_down(LEFT, 0.52)
        board = self.board = Board(self.stage, lower, size=44)
        square = board.formula("dsq = inner(vq - vp, vq - vp), wide ve = vp - vq", 0, 3.2, tall=0.7)
        derivatives, conclusions = [], []
        for row, (letter, name, along, direction) in zip((0.7, 1.95), self.columns, strict=True):
            slope = f"frac(partial dsq, partial model({letter}))"
            formula = board.formula(f"{slope} = 2 inner({name}, vq - vp)", row, 3.2, tall=1.25)
            derivatives.append((formula, space.pointer(along, maths.foot, direction, pixels=230)))
            vanishes = f"{slope} = -2 inner({name}, ve) = 0 quad <==> quad ve perp {name}"
            conclusions.append(
                (formula, vanishes, space.right_angle(maths.foot, maths.data, space.near * unit(direction)))
            )
        between = space.close_up(between_the_columns(maths), 2.1, height=0.25)
        with self.beat("calculus"):
            self.play(hide(self.leftovers, self.misses), self.plot.move_to(upper), run_time=0.6)
            written = during(0, 0.5, square.fly_in({"residual": [space.where(maths.data / 2)]}))
            self.play(written, space.look(between), run_time=2.8, fill=True)
            self.next_sentence()
            for formula, pointer in derivatives:
                self.play(formula.follow_from(square), grow(pointer), run_time=1.6)
            self.next_sentence()
            for formula, vanishes, corner in conclusions:
                self.play(formula.rewrite(vanishes), grow(corner), run_time=1.4)

    def check_with_numbers(self) -> None:
        space, board, fit = self.space, self.board, self.story.fit
        misses = [fit.residual(i) for i in range(3)]
        weighted = " + ".join(f"plane({self.story.from_x0(f'x_{i}')}) residual(e_{i})" for i in (1, 2, 3))
        short = f"inline(sum) plane({self.story.from_x0('x_i')}) residual(e_i)"
        inner = f"inner({self.story.vx}, ve)"
        with_x = board.formula([f"{inner} = {terms}" for terms in (weighted, short)], 0, 2)
        with_one = board.formula("inner(vone, ve) = residual(e_1) + residual(e_2) + residual(e_3)", 1, 2)
        origins = [space.where(self.maths.data / 2), *(self.plot.where(self.plot.miss_at(i)) for i in range(3))]
        with self.beat("with_numbers"):
            self.play(board.clear(), run_time=0.4)
            self.play(in_turn((row.fly_in({"residual": origins}) for row in (with_x, with_one)), 0.2), run_time=3)
            self.next_sentence()
            first = with_x.rewrite(zero_in_numbers(inner, [fit.points.x[i] * misses[i] for i in range(3)]))
            second = with_one.rewrite(zero_in_numbers("inner(vone, ve)", misses))
            self.play(in_turn([first, second]), space.sway(14), run_time=2.6)

    def combination(self, marked: str = "") -> str:
        slope, height = (f"underline({x})" if x == marked else x for x in ("a", self.story.constant))
        return f"vq = model({slope}) thin {self.story.vx} + model({height}) thin vone"

    def circling(self, angle: float) -> Array:
        """Q̃ on the circle that the sphere cuts, counted from the right of the screen."""
        right = self.level[0]
        return on_circle(self.maths, self.radius(), np.arctan2(right[1], right[0]) + angle)
