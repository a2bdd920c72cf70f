"""Chapter 4: every line is a point of H, and the best one is the foot of the perpendicular."""

from __future__ import annotations

from math import pi

import numpy as np

from lsq_math.camera import Camera
from lsq_math.figures import Figure, figure
from lsq_math.trajectories import close_in, on_circle, poor_point, round_trip, to_and_fro
from lsq_math.vectors import EAST, NORTH, UP, Array, arc, staircase, unit
from lsq_math.viewpoints import at_elevation, between_the_columns, floor_view, open_view
from scenes.kit.board import Board, on_lines
from scenes.kit.chapter import Chapter
from scenes.kit.dials import Derived, Dial, during, in_turn, steady
from scenes.kit.elements import grow, hide, place, show
from scenes.kit.flights import fly
from scenes.kit.layout import LEFT, LOWER_LEFT, RIGHT, UPPER_LEFT, split_down
from scenes.kit.linked import Linked
from scenes.kit.misses import Misses
from scenes.kit.notation import column, equals_in_full, relation, signed_sum
from scenes.kit.outlines import joined
from scenes.kit.panel import LEFTWARD, Pen, guide
from scenes.kit.plot import window_around
from scenes.kit.space import DOT_EDGE

_COMBINATION = "vq = model({a}) thin vx + model({b}) thin vone"
_SUMMANDS = ("plane(vx_i) residual(e_i)", "residual(e_i)")
_STOPS = 6
_FIRST_RADIUS = 1.55  # of the sphere, in units of d


class Plane(Chapter):
    def construct(self) -> None:
        self.story = story = self.three_points
        self.facts |= story.facts
        self.maths, self.start = story.space, poor_point(story.space)
        self.views = Linked(self.stage, story, UPPER_LEFT, RIGHT, self.start)
        self.plot, self.space, self.q = self.views.plot, self.views.space, self.views.q
        self.board = Board(self.stage, LOWER_LEFT)
        self.q.set(self.start)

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
        heights = column(f"model({self.story.from_y0(f'f(x_{i})')})" for i in (1, 2, 3))
        xs = column(f"plane({self.story.from_x0(f'x_{i}', bracket=False)})" for i in (1, 2, 3))
        ones = column(["plane(1)"] * 3)
        spelt = f"model(a) {xs} + model(b) {ones}"
        in_full = self.board.formula([f"{heights} = {spelt}", f"vq = {spelt}"], 0, 3, tall=2.1)
        self.in_short = self.board.formula(_COMBINATION.format(a="a", b="b"), 2.1, 3, tall=0.9)
        position = space.arrow("q", maths.origin, self.q, Pen("model", 4, 0.8), short_by=DOT_EDGE)
        self.scaffold = [
            position,
            space.label("vq", lambda: (maths.origin + self.q()) / 2, side=LEFTWARD, size=44),
        ]
        with self.beat("two_directions"):
            self.play(show(plot, space))
            self.play(
                in_full.fly_in({"model": [plot.where(plot.model_at(i)) for i in range(3)]}), run_time=1.5
            )
            self.play(self.in_short.follow_from(in_full), grow(self.scaffold), run_time=1.2)
            for letter, name, direction in (("b", "vone", maths.one), ("a", "vx", maths.x)):
                self.next_sentence()
                track = space.track("track", self.start, direction, guide("plane", 1))
                pointer = space.pointer(name, self.start, direction, pixels=140)
                self.scaffold += [track, *pointer]
                marked = _COMBINATION.format(**{"a": "a", "b": "b", letter: f"underline({letter})"})
                self.play(grow(track, pointer), self.in_short.rewrite(marked), run_time=0.6)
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
        short = self.board.formula(_COMBINATION.format(a="a", b="b"), 0.4)
        with self.beat("the_plane"):
            tidy = [during(0, 0.2, self.board.clear()), during(0, 0.5, short.follow_from(self.in_short))]
            self.play(grow(space.floor), hide(self.views.ground), tidy, run_time=2.2)
            self.axes.remove(self.views.ground)
            self.play(show(space.name_of_h), hide(self.scaffold), run_time=0.6)
            self.next_sentence()
            left_behind = [
                during(t, t + 0.04, show(pair)) for t, pair in zip(stops, self.visited, strict=True)
            ]
            self.play(
                self.q.along(tour, steady),
                left_behind,
                during(0, 0.25, meaning.write()),
                run_time=4,
                fill=True,
            )

    def see_the_gap(self) -> None:
        space, maths = self.space, self.maths
        verdict = self.board.formula("Pt in Hp" if self.facts["exact"] else "Pt in.not Hp", 0.4)
        meaning = self.board.formula(self.words("no_line_fits"), 1.5)
        close = Camera(space.camera().rotation, maths.foot, min(space.camera().span, 8 * space.near))
        edge_on = at_elevation(close, 0.8)
        with self.beat("off_the_plane"):
            self.play(
                grow(self.views.data_point),
                space.ping(maths.data, "data"),
                self.board.clear(),
                hide(self.visited),
            )
            self.play(space.look(edge_on), during(0, 0.5, hide(self.axes)), run_time=2.4, fill=True)
            self.next_sentence()
            self.play(
                space.ping(maths.data, "data"), in_turn([verdict.write(), meaning.write()]), run_time=1.5
            )

    def level_the_floor(self) -> None:
        space, maths = self.space, self.maths
        self.level = floor_view(space.camera())
        overview = space.framing(self.level, space.covered(), maths.data, maths.spread * UP / 3, fill=0.66)
        self.radius = Dial(_FIRST_RADIUS * space.near)
        self.misses = Misses(
            self.stage,
            LOWER_LEFT,
            lambda: maths.residuals(self.q()),
            self.radius(),
            self.words("the_misses"),
        )
        total = self.misses.total(lambda: self.plot.reading_of_d2(space.near**2))
        place(self.misses.bars, self.misses.squares, self.misses.names("e_1", "e_2", "e_3"), total)
        self.plumb_line = space.segment("plumb line", maths.data, maths.foot, guide("muted", 0.6))
        tight = self.plot.rescale(
            window_around(
                self.story.x, self.story.y, *map(maths.heights, map(self.circling, range(7))), margin=0.12
            )
        )
        with self.beat("level_the_floor"):
            self.play(
                space.look(overview), during(0.4, 1, show(self.axes, self.plumb_line)), run_time=3, fill=True
            )
            self.next_sentence()
            close = space.close_up(self.level, 4.0, height=0.75)
            closing_in = self.q.along(close_in(self.start, self.circling(0), close.span / overview.span))
            self.play(
                space.look(close),
                space.covered.to(0 * space.covered()),
                closing_in,
                tight,
                during(0, 0.3, hide(self.axes)),
                run_time=3.2,
                fill=True,
            )
            self.play(
                grow(self.views.gap, self.plot.misses),
                during(0, 0.5, self.board.clear()),
                during(0.5, 1, show(self.misses)),
            )

    def shrink_the_sphere(self) -> None:
        space, maths = self.space, self.maths
        sphere = space.sphere(maths.data, self.radius)
        cut = Derived(lambda: maths.cut_radius(self.radius()) * arc(maths.foot, EAST, NORTH))
        circle = [
            space.fill("cut", lambda: cut()[:-1], "model", 0.14),
            space.path("cut", cut, Pen("model", 4)),
        ]
        with self.beat("equally_good_lines"):
            self.play(grow(sphere), run_time=1.4)
            self.play(grow(circle), run_time=1.2)
            self.next_sentence()
            self.play(self.q.along(lambda t: self.circling(2 * pi * t)), run_time=4.5, fill=True)

        self.square_corner = space.right_angle(
            maths.foot, maths.data, self.rightmost_direction() * space.near
        )
        answer = [
            self.board.formula(list(on_lines(self.story.equation)), 0, 2),
            self.board.formula(f"dsq {equals_in_full(self.story.fit.sse)}", 1, 2),
        ]
        with self.beat("sphere_touches"):
            shrink = self.radius.to(maths.d)
            follow = self.q.along(lambda t: self.circling(0.5 * pi * t))
            closer = space.look(space.close_up(self.level, 2.75, height=0.7))
            self.play(shrink, follow, run_time=4, fill=True)
            self.next_sentence()
            self.play(hide(circle), grow(self.square_corner), space.ping(maths.foot, "model"))
            self.play(closer, run_time=2, fill=True)
            self.next_sentence()
            self.play(hide(self.misses, self.plumb_line), run_time=0.5)
            self.play(
                during(0, 0.4, in_turn(line.write() for line in answer)),
                space.sway(16),
                run_time=3,
                fill=True,
            )
        self.sphere = sphere

    def tell_two_perpendiculars_apart(self) -> None:
        space, maths = self.space, self.maths
        corners = staircase(maths.foot, maths.data, maths.axes)
        self.legs = [space.segments("residuals", joined(corners), Pen("residual", 4, 0.7))]
        self.e = space.residual_vector()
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
            self.play(
                fly(self.stage, self.misses.bars, self.legs[0]),
                during(0.8, 1, show(names)),
                run_time=2,
            )
            self.play(hide(self.views.gap), grow(self.e))
            self.play(space.sway(-16), run_time=1.5, fill=True)
        self.leftovers = [*self.legs, *names, uprights, self.square_corner]

    def check_by_calculus(self) -> None:
        space, maths = self.space, self.maths
        upper, lower = split_down(LEFT, 0.52)
        board = Board(self.stage, lower, size=44)
        square = board.formula("dsq = inner(vq - vp, vq - vp), wide ve = vp - vq", 0, 3.2, tall=0.7)
        sources = [
            f"frac(partial dsq, partial model({n})) = 2 inner({v}, vq - vp)"
            for n, v in (("a", "vx"), ("b", "vone"))
        ]
        slopes = [board.formula(source, 0.7 + 1.25 * i, 3.2, tall=1.25) for i, source in enumerate(sources)]
        directions = (maths.x, maths.one)
        self.pointers = [
            space.pointer(name, maths.foot, v, pixels=250)
            for name, v in zip(("vx", "vone"), directions, strict=True)
        ]
        corners = [space.right_angle(maths.foot, maths.data, space.near * unit(v)) for v in directions]
        with self.beat("calculus"):
            self.play(hide(self.leftovers, self.misses), self.plot.move_to(upper), run_time=0.6)
            between = space.look(space.close_up(between_the_columns(maths), 2.1, height=0.25))
            self.play(
                during(0, 0.5, square.fly_in({"residual": [space.where(maths.data / 2)]})),
                between,
                run_time=2.8,
                fill=True,
            )
            self.next_sentence()
            for slope, pointer in zip(slopes, self.pointers, strict=True):
                self.play(slope.follow_from(square), grow(pointer), run_time=1.6)
            self.next_sentence()
            for slope, source, vector, corner in zip(slopes, sources, ("vx", "vone"), corners, strict=True):
                in_e = source.replace("= 2", "= -2").replace("vq - vp", "ve")
                vanishes = f"{in_e} = 0 quad <==> quad ve perp {vector}"
                self.play(slope.rewrite(vanishes), grow(corner), run_time=1.4)

        self.board = board

    def check_with_numbers(self) -> None:
        space, maths, board, fit = self.space, self.maths, self.board, self.story.fit
        misses = [fit.residual(i) for i in range(3)]
        products = {"vx": [fit.points.x[i] * misses[i] for i in range(3)], "vone": misses}
        in_symbols = {
            "vx": " + ".join(f"plane({self.story.from_x0(f'x_{i}')}) residual(e_{i})" for i in (1, 2, 3)),
            "vone": " + ".join(f"residual(e_{i})" for i in (1, 2, 3)),
        }
        checks = [
            board.formula(
                [f"inner({name}, ve) = {terms}", f"inner({name}, ve) = inline(sum) {short}"], row, 2
            )
            for row, ((name, terms), short) in enumerate(zip(in_symbols.items(), _SUMMANDS, strict=True))
        ]
        origins = [space.where(maths.data / 2), *(self.plot.where(self.plot.miss_at(i)) for i in range(3))]
        with self.beat("with_numbers"):
            self.play(board.clear(), run_time=0.4)
            self.play(in_turn((check.fly_in({"residual": origins}) for check in checks), 0.2), run_time=3)
            self.next_sentence()
            sums = [
                [
                    *(self.sum_to_zero(name, [figure(t, digits) for t in terms]) for digits in (4, 2)),
                    f"inner({name}, ve) = 0",
                ]
                for name, terms in products.items()
            ]
            filled = in_turn(check.rewrite(choices) for check, choices in zip(checks, sums, strict=True))
            self.play(filled, space.sway(14), run_time=2.6)

    @staticmethod
    def sum_to_zero(vector: str, terms: list[Figure]) -> str:
        return f"inner({vector}, ve) {relation(terms)} {signed_sum(terms, 'residual')} {relation(terms)} 0"

    def circling(self, angle: float) -> Array:
        """Q̃ on the circle that the sphere cuts, counted from the right of the screen."""
        right = self.level[0]
        return on_circle(self.maths, self.radius(), np.arctan2(right[1], right[0]) + angle)

    def rightmost_direction(self) -> Array:
        direction: Array = max((EAST, NORTH, -EAST, -NORTH), key=lambda v: float(v @ self.level[0]))
        return direction
