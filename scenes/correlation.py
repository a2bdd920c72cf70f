"""Chapter 5: r is the cosine of an angle."""

from __future__ import annotations

from math import degrees, pi

import numpy as np

from lsq_math.camera import looking
from lsq_math.figures import figure, reading, rounded, short_of_one
from lsq_math.space import foot_on_h
from lsq_math.trajectories import settle, swung
from lsq_math.vectors import EAST, NORTH, UP, Array, arc, length
from scenes.kit.board import Board
from scenes.kit.chapter import Chapter
from scenes.kit.dials import Dial, Move, during, in_turn, mix
from scenes.kit.elements import Element, grow, hide, place, show, swap
from scenes.kit.layout import BODY, LOWER_LEFT, RIGHT, UPPER_LEFT, split_across, split_down
from scenes.kit.linked import FittedPlot
from scenes.kit.notation import equals, number, relation
from scenes.kit.panel import ABOVE, BELOW, LEFTWARD, RIGHTWARD, Pen, guide
from scenes.kit.plot import window_around
from scenes.kit.slice_picture import FLOOR_VIEW, show_the_slice
from scenes.kit.space import DOT_EDGE, Space
from scenes.kit.theme import Role

_FACE_ON = looking(0, 0)
_ROLES: tuple[Role, ...] = ("data", "model", "residual")
_SLIVER = 0.93  # from this |r| on, the triangle is given the whole width of the frame


class Correlation(Chapter):
    def construct(self) -> None:
        self.story = story = self.all_points
        self.fit, self.maths = story.fit, story.space
        r = self.fit.r or 0.0
        self.facts |= story.facts | {
            "rises": r > 0,
            "falls": r < 0,
            "level": r == 0,
        }
        self.plot = FittedPlot(self.stage, UPPER_LEFT, story)
        self.p, self.q = self.plot.p, self.plot.q
        self.space = Space(self.stage, RIGHT, self.maths)
        self.board = Board(self.stage, LOWER_LEFT)
        self.data_point, self.model_point = self.space.data_point(self.p), self.space.model_point(self.q)

        self.bring_back_all_points()
        self.find_the_mean()
        self.measure_from_the_mean()
        self.read_off_the_line()
        self.face_the_triangle()
        self.name_the_angle()
        self.write_the_formula()
        self.swing_the_data()

    def bring_back_all_points(self) -> None:
        maths = self.maths
        room = 0.36 * maths.spread
        corners = (
            maths.mean,
            maths.data,
            maths.mean + room * EAST,
            maths.mean - room * EAST,
            maths.mean + room * NORTH,
        )
        self.over_the_floor = self.space.framing(
            FLOOR_VIEW, *corners, maths.foot + 0.5 * room * NORTH, fill=0.72
        )
        self.space.camera.set(self.over_the_floor)
        if self.lesson.has_many_points:
            with self.beat("all_points"):
                self.play(show(self.plot), grow(self.plot.data), run_time=1.5, fill=True)
                self.next_sentence()
                self.leftovers = show_the_slice(self, self.story, self.space, self.board, self.data_point)
        else:
            self.leftovers = []
            place(self.plot.data, self.space.floor, self.space.name_of_h, self.data_point)

    def find_the_mean(self) -> None:
        plot, space, maths = self.plot, self.space, self.maths
        start = maths.mean + 0.32 * maths.spread * EAST
        self.q.set(start)
        self.ones = [space.track("level lines", maths.mean, EAST, Pen("plane", 3))]
        self.ones += space.pointer("vone", maths.mean, EAST, pixels=200)
        self.gap = space.segment("d", self.q, self.p, Pen("residual", 6))
        self.mean_point = [
            space.dots("mean", maths.mean, "mean", 11),
            space.label(
                "ybar vone",
                maths.mean,
                side=space.away(maths.foot + 1e-3 * maths.spread * NORTH, maths.mean),
                size=44,
            ),
        ]
        level = np.array([0, float(self.fit.y_mean)])
        self.mean_line = [
            plot.line("mean", level, Pen("mean", 4)),
            plot.label(
                "ybar", np.array([plot.window()[0 if self.fit.a >= 0 else 1, 0], level[1]]), side=ABOVE
            ),
        ]
        self.first_corner = space.right_angle(maths.mean, maths.data - maths.mean, maths.spread * EAST)
        y_mean = f"{self.story.from_y0('ybar')} {equals(self.fit.y_mean, 'mean')}"
        formulas = [self.board.formula("ybar = 1/N sum data(y_i)", 0, 2), self.board.formula(y_mean, 1, 2)]
        with self.beat("the_mean"):
            cleared = during(0, 0.4, self.board.clear(), hide(self.leftovers))
            self.play(show(plot, space), space.look(self.over_the_floor), cleared, run_time=1.2)
            self.play(grow(self.ones, plot.model, plot.misses, self.gap, self.model_point))
            self.next_sentence()
            self.play(self.q.along(settle(start, maths.mean, 0 * EAST)), run_time=2.5)
            arrived = swap([self.model_point, plot.model], [self.mean_point, self.mean_line])
            self.play(arrived, grow(self.first_corner), in_turn(f.write() for f in formulas), run_time=1.5)

    def measure_from_the_mean(self) -> None:
        plot, space, maths, story = self.plot, self.space, self.maths, self.story
        x_mean, y_mean = float(self.fit.x_mean), float(self.fit.y_mean)
        self.total = space.arrow("centred data", maths.mean, self.p, Pen("data", 6), short_by=DOT_EDGE)
        self.total_name = space.label("vp - ybar vone", (maths.mean + maths.data) / 2, side=-2.0)
        self.totals = plot.bars("deviations", story.x, np.array(y_mean), plot.data_heights, Pen("data", 5))
        across = np.stack(
            [np.column_stack([np.full_like(story.x, x_mean), story.y]), np.column_stack([story.x, story.y])],
            1,
        )
        self.centred = [
            plot.segments("x deviations", across, Pen("plane", 3.5 if len(across) < 20 else 1.4, 0.8)),
            plot.segments(
                "mean of x", np.array([(x_mean, y) for y in plot.window()[:, 1]]), guide("mean", 1)
            ),
            plot.label("xbar", np.array([x_mean, plot.window()[0, 1]]), side=-0.6),
        ]
        self.along_x = space.pointer("vx - xbar vone", maths.mean, NORTH, pixels=260)
        sums = [
            ("Syy", "data((y_i - macron(y)))^2"),
            ("Sxx", "plane((x_i - macron(x)))^2"),
            ("Sxy", "plane((x_i - macron(x))) data((y_i - macron(y)))"),
        ]
        lines = [
            self.board.formula(f"{name} = inline(sum) {terms}", row) for row, (name, terms) in enumerate(sums)
        ]
        from_y, from_x = (
            space.where((maths.mean + maths.data) / 2),
            space.where(maths.mean + space.pixels(130) * NORTH),
        )
        with self.beat("centred_vectors"):
            self.play(
                hide(self.gap, plot.misses),
                self.board.clear(),
                grow(self.total, self.totals),
                show(self.total_name),
            )
            self.play(grow(self.along_x, self.centred), run_time=1.5, fill=True)
            self.next_sentence()
            arrivals = [line.fly_in({"data": [from_y] * 2, "plane": [from_x]}) for line in lines]
            self.play(in_turn(arrivals), run_time=3, fill=True)

    def read_off_the_line(self) -> None:
        plot, space, maths, fit, story = self.plot, self.space, self.maths, self.fit, self.story
        self.explained = space.segment("explained", maths.mean, self.q, Pen("model", 7))
        self.corner = space.right_angle(self.q, lambda: self.p() - self.q(), self.towards_the_mean)
        legs = [
            space.right_angle(maths.foot, maths.data, maths.spread * EAST),
            space.segment("along 1", maths.foot, maths.foot + 2 * space.near * EAST, guide("plane", 1)),
        ]
        b = f"model(b) = {story.from_y0('ybar', bracket=True)} - model(a) thin {story.from_x0('xbar')}"
        first = self.board.formula("ve perp vone quad ==> quad inline(sum) residual(e_i) = 0", 0, 2)
        second = self.board.formula("ve perp vx - xbar vone quad ==> quad Sxy - model(a) Sxx = 0", 1, 2)
        close = space.close_up(FLOOR_VIEW, 3.4)
        near = close if close.span < self.over_the_floor.span and maths.d else self.over_the_floor
        with self.beat("slope_and_intercept", a=figure(fit.a)):
            self.play(
                hide(self.centred, self.totals, self.total_name, self.first_corner),
                self.board.clear(),
                run_time=0.5,
            )
            place(self.explained)
            leaving = during(0, 0.3, show(plot.model, plot.misses, self.gap, self.model_point))
            self.play(leaving, self.q.to(maths.foot), run_time=1.8)
            self.play(space.look(near), during(0.6, 1, grow(self.corner, legs)), run_time=1.5, fill=True)
            self.next_sentence()
            self.play(first.fly_in({"residual": [space.where(maths.data / 2)]}), run_time=1.4)
            self.wait(0.6)
            self.play(first.rewrite([f"{b} {equals(fit.b)}", b]), run_time=1.2)
            self.next_sentence()
            self.play(second.fly_in({"residual": [space.where(maths.data / 2)]}), run_time=1.4)
            self.wait(0.6)
            self.play(second.rewrite(f"model(a) = Sxy / Sxx {equals(fit.a)}"), run_time=1.2)
        self.leftovers = [*legs, *self.ones, *self.along_x, space.floor, space.name_of_h]

    def face_the_triangle(self) -> None:
        plot, space, maths, fit = self.plot, self.space, self.maths, self.fit
        rect, moves = RIGHT, []
        if abs(fit.r or 0) >= _SLIVER:
            rect, below = split_down(BODY, 0.48)
            left, right = split_across(below, 0.44)
            moves = [space.move_to(rect), plot.move_to(left), self.board.rect.to(right)]
        self.ray_tip = Dial(
            maths.mean + max(0.42 * maths.spread, -maths.mean[1] + 0.13 * maths.spread) * NORTH
        )
        corners = (maths.mean, maths.foot, maths.data, self.ray_tip(), maths.mean - 0.05 * maths.spread * UP)
        face = space.framing(_FACE_ON, *corners, fill=0.74 if rect is RIGHT else 0.8, rect=rect)
        self.fill = space.fill("triangle", lambda: np.array([maths.mean, self.q(), self.p()]), "data", 0.1)
        up_to_line = plot.bars(
            "explained", self.story.x, np.array(float(fit.y_mean)), plot.model_heights, Pen("model", 5)
        )
        middles = [(maths.mean + maths.data) / 2, maths.mean / 2, maths.data / 2]
        self.side_names = [
            space.label(self.words("total"), middles[0], "data", ABOVE),
            space.label(self.words("explained"), middles[1], "model", BELOW),
            space.label(
                self.words("residual"), middles[2], "residual", RIGHTWARD if fit.a >= 0 else LEFTWARD
            ),
        ]
        parts = [
            f"{role}({self.words(name)})"
            for role, name in zip(_ROLES, ("total", "explained", "residual"), strict=True)
        ]
        in_words = self.board.formula("{}^2 = {}^2 + {}^2".format(*parts), 0.4)
        choices = [
            [rounded(value, digits) for value in (fit.syy, fit.explained, fit.sse)] for digits in (4, 3)
        ]
        sums = [
            f"data({number(t)}) {relation((t, m, e))} model({number(m)}) + residual({number(e)})"
            for t, m, e in choices
        ]
        in_numbers = self.board.formula(sums, 1.5)
        with self.beat("the_triangle"):
            self.play(
                during(0, 0.3, self.board.clear(), hide(self.leftovers[:-2], self.mean_line[1])),
                space.look(face),
                moves,
                during(0.5, 1, hide(self.leftovers[-2:]), show(self.fill)),
                run_time=2.6,
            )
            self.next_sentence()
            self.play(hide(plot.misses), grow(self.totals), show(self.side_names[0]), run_time=1.3)
            self.play(hide(self.totals), grow(up_to_line), show(self.side_names[1]), run_time=1.3)
            self.play(grow(plot.misses), show(self.side_names[2]), run_time=1.3)
            self.next_sentence()
            sides = {role: [space.where(middle)] for role, middle in zip(_ROLES, middles, strict=True)}
            self.play(in_words.fly_in(sides), run_time=1.5)
            self.play(in_numbers.fly_in(sides), run_time=1.5)
        self.up_to_line = up_to_line

    def name_the_angle(self) -> None:
        space, maths, fit = self.space, self.maths, self.fit
        self.angle = Dial(fit.theta or 0.0)
        self.ray = [
            space.arrow("centred x", maths.mean, self.ray_tip, Pen("plane", 3.5)),
            space.label("vx - xbar vone", self.ray_tip, side=BELOW),
        ]
        self.wedge = [
            space.fill("θ", lambda: np.vstack([maths.mean, self.arc_of_theta()]), "ink", 0.14),
            space.path("θ", self.arc_of_theta, Pen("ink", 4)),
            space.label("theta", lambda: self.arc_of_theta()[12], side=lambda: -self.angle() / 2, size=46),
        ]
        cosine = self.board.formula("cos theta = Sxy / sqrt(Sxx Syy)", 0, 2)
        values, said = self.words("no_angle"), {}
        if fit.r is not None and fit.theta is not None:
            r, theta = short_of_one(fit.r, fit.sse / fit.syy / 2), rounded(degrees(fit.theta), 3)
            values, said = f"theta {equals(theta)} degree, quad r {equals(r)}", {"r": r, "theta": theta}
        self.r_is = self.board.formula(values, 1, 2)
        with self.beat("r_is_a_cosine", **said):
            self.play(self.board.clear(), hide(self.side_names, self.up_to_line), grow(self.ray))
            self.play(grow(self.wedge) if said else [], run_time=1.2)
            self.next_sentence()
            self.play(cosine.write(), run_time=1.5)
            self.play(cosine.rewrite("cos theta = Sxy / sqrt(Sxx Syy) = r"), run_time=1.2, fill=True)
            self.next_sentence()
            self.play(self.r_is.write())

    def write_the_formula(self) -> None:
        space, maths, fit, board = self.space, self.maths, self.fit, self.board
        hypotenuse, upright = (maths.mean + maths.data) / 2, maths.data / 2
        self.lengths = [
            space.label("sqrt(Syy)", hypotenuse, "data", ABOVE, 44),
            space.label("dist", upright, side=RIGHTWARD if fit.a >= 0 else LEFTWARD, size=46),
        ]
        least = 'residual(d^2_"min")'
        sine = board.formula("dist = sqrt(Syy) sin theta", 0.4)
        result = board.formula(f"{least} = Syy sin^2 theta", 1.5)
        with self.beat("the_formula"):
            self.play(board.clear(), show(self.lengths), run_time=0.7)
            self.play(
                sine.fly_in({"residual": [space.where(upright)], "data": [space.where(hypotenuse)]}),
                run_time=1.6,
            )
            self.next_sentence()
            self.play(result.follow_from(sine), run_time=1.2)
            self.play(result.rewrite(f"{least} = Syy (1 - cos^2 theta)"), run_time=1.3)
            self.play(result.rewrite(f"{least} = Syy (1 - r^2)"), run_time=1.3)

        dx, dy = "(x_i - macron(x))", "(y_i - macron(y))"
        sums = f"= data(inline(sum) {dy}^2) (1 - (sum {dx} {dy})^2 / (sum {dx}^2 sum {dy}^2))"
        short = board.formula(f"{least} = Syy (1 - r^2)", 0, 3.3, tall=0.85, align=0)
        spelt = board.formula(sums, 0.85, 3.3, tall=1.25, align=0)
        filled = board.formula(self.formula_in_numbers(), 2.1, 3.3, tall=1.2, align=0)
        with self.beat("the_sums", d2=rounded(fit.sse)):
            self.play(during(0, 0.2, board.clear()), short.follow_from(result))
            self.play(spelt.follow_from(short), run_time=1.6, fill=True)
            self.next_sentence()
            self.play(
                filled.fly_in({"data": [space.where(hypotenuse)], "residual": [space.where(upright)]}),
                run_time=1.8,
            )

    def formula_in_numbers(self) -> list[str]:
        fit = self.fit
        if fit.r_squared is None:
            return ["dsq = Syy = 0"]
        left = 1 - fit.r_squared
        total, result = figure(fit.syy), figure(fit.sse)
        share, rest = short_of_one(fit.r_squared, left), figure(left)
        spelt = f"{relation((total, share))} data({number(total)}) times (1 - {number(share)})"
        short = f"{relation((total, rest))} data({number(total)}) times {number(rest)}"
        holds = abs(1 - share.value - left) <= left / 100
        exact = relation((total, share if holds else rest, result))
        return [f"{start} {exact} residual({number(result)})" for start in (spelt, short)[not holds :]]

    def swing_the_data(self) -> None:
        plot, space, maths, board = self.plot, self.space, self.maths, self.board
        size, real = Dial(length(maths.data - maths.mean)), self.angle()
        half_circle = arc(maths.mean, maths.spread * NORTH, maths.spread * UP, pi)
        rail = space.path("same length", half_circle, guide("data", 0.5))
        base = space.segments("H", half_circle[[0, -1]], guide("plane"))
        whole = space.framing(
            _FACE_ON, half_circle, maths.mean + 1.14 * maths.spread * NORTH, fill=0.88, rect=RIGHT
        )
        window = window_around(self.story.x, self.story.y, *map(maths.heights, half_circle[::6]), margin=0.1)
        notice = board.formula(self.words("made_up"), 0, role="muted")
        live = board.formula(self.reading_of_r, 1), board.formula(self.reading_of_share, 2)

        def swing(target: float, reach: float = maths.spread) -> list[Move]:
            start, was = self.angle(), size()
            path = lambda t: swung(maths, mix(start, target, t), mix(was, reach, t))  # noqa: E731
            turns = [self.angle.along(lambda t: mix(start, target, t)), size.to(reach)]
            return [*turns, self.p.along(path), self.q.along(lambda t: foot_on_h(path(t)))]

        with self.beat("the_swing"):
            usual = [
                space.move_to(RIGHT),
                plot.move_to(UPPER_LEFT),
                board.rect.to(LOWER_LEFT),
                plot.rescale(window),
            ]
            tip = self.ray_tip.to(maths.mean + 1.14 * maths.spread * NORTH)
            self.play(
                during(0, 0.2, board.clear(), hide(self.lengths)),
                during(0.2, 1, usual, space.look(whole), tip),
                run_time=1.6,
            )
            self.play(swing(0.0), grow(rail, base), show(notice, live, self.wedge), run_time=1.5)
            for target in (pi / 2, pi):
                self.next_sentence()
                self.play(swing(target), run_time=3.2, fill=True)
            self.next_sentence()
            self.play(swing(real, length(maths.data - maths.mean)), run_time=3)
            self.play(
                swap([notice, *live], self.final_lines()), hide(self.wedge) if self.facts["flat"] else []
            )

    def final_lines(self) -> list[Element]:
        fit = self.fit
        r = self.words("no_angle")
        if fit.r is not None:
            r = f"r = cos theta {equals(short_of_one(fit.r, fit.sse / fit.syy / 2))}"
        return [self.board.formula(r, 0.4), self.board.formula('residual(d^2_"min") = Syy (1 - r^2)', 1.5)]

    def towards_the_mean(self) -> Array:
        """Along the triangle's base; where it has none, along the centred x."""
        base = self.maths.mean - self.q()
        return base if length(base) > self.space.pixels(24) else self.maths.spread * NORTH

    def arc_of_theta(self) -> Array:
        # A narrow angle needs a longer arm to be seen.
        radius = min(
            self.space.pixels(float(np.interp(self.angle(), (0.1, 0.8), (420, 90)))), 0.6 * self.maths.spread
        )
        return arc(self.maths.mean, radius * NORTH, radius * UP, self.angle(), pieces=24)

    def reading_of_r(self) -> str:
        angle = self.angle()
        return (
            f"theta {equals(reading(degrees(angle), 100))} degree, quad r {equals(reading(np.cos(angle), 1))}"
        )

    def reading_of_share(self) -> str:
        return f"dsq slash Syy = 1 - r^2 {equals(reading(np.sin(self.angle()) ** 2, 1))}"
