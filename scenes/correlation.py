"""Chapter 5: r is the cosine of an angle."""

from __future__ import annotations

from math import acos, pi

import numpy as np

from lsq_math.camera import Viewpoint, looking
from lsq_math.figures import figure, rounded
from lsq_math.trajectories import settle, swung
from lsq_math.vectors import EAST, NORTH, UP, arc, length
from scenes.figures import sums
from scenes.figures.slice_picture import FLOOR_VIEW, shifted_vectors, show_the_slice
from scenes.figures.thumbnails import thumbnail
from scenes.figures.triangle import SIDES, VariationTriangle
from scenes.kit.board import Board
from scenes.kit.chapter import Chapter
from scenes.kit.dials import Dial, during, in_turn, mix
from scenes.kit.elements import Elements, grow, hide, place, show, swap
from scenes.kit.layout import BODY, LOWER_LEFT, RIGHT, UPPER_LEFT, split_across, split_down
from scenes.kit.linked import FittedPlot
from scenes.kit.notation import equals
from scenes.kit.panel import BELOW, LEFTWARD, Pen, guide
from scenes.kit.plot import window_around
from scenes.kit.space import Space

_FACE_ON = looking(0, 0)
_SLIVER = 0.93  # from this |r| on, the triangle is given the whole width of the frame
_SWING_RADIUS = 372  # pixels


class Correlation(Chapter):
    def construct(self) -> None:
        self.story = story = self.all_points
        self.fit, self.maths = story.fit, story.space
        self.facts |= story.facts | {"rises": self.fit.a > 0, "falls": self.fit.a < 0, "level": not self.fit.a}
        self.plot = FittedPlot(self.stage, UPPER_LEFT, story)
        self.space = Space(self.stage, RIGHT, self.maths)
        self.board = Board(self.stage, LOWER_LEFT)
        self.data_point, self.model_point = (self.space.data_point(self.plot.p), self.space.model_point(self.plot.q))
        self.triangle = VariationTriangle(self.space, self.plot.p, self.plot.q)
        self.leftovers: Elements = []

        self.bring_back_all_points()
        self.find_the_mean()
        self.measure_from_the_mean()
        self.read_off_the_line()
        self.face_the_triangle()
        self.name_the_angle()
        self.write_the_formula()
        self.swing_the_data()

    def bring_back_all_points(self) -> None:
        space, maths = self.space, self.maths
        room = 0.3 * maths.spread
        self.on_the_floor = np.array([*(maths.mean + room * side for side in (EAST, -EAST, NORTH)), maths.foot])
        self.over_the_floor = space.framing(
            FLOOR_VIEW, self.on_the_floor, maths.data, room * EAST, 1.3 * room * NORTH, fill=0.78
        )
        space.camera.set(self.over_the_floor)
        space.covered.set(self.on_the_floor)
        if self.lesson.has_many_points:
            self.titles.note(shifted_vectors(self.story))
            with self.beat("all_points"):
                self.plot.rect.set(BODY)
                self.play(show(self.plot), run_time=0.5)
                self.play(grow(self.plot.data), run_time=1.5)
                self.next_sentence()
                self.play(self.plot.move_to(UPPER_LEFT), run_time=0.8)
                self.leftovers = show_the_slice(self, self.story, space, self.board, self.data_point, sums=False)
            self.titles.note(None)
        else:
            place(self.plot.data, space.floor, space.name_of_h, self.data_point)

    def find_the_mean(self) -> None:
        plot, space, maths, triangle = self.plot, self.space, self.maths, self.triangle
        start, y_mean = self.on_the_floor[0], float(self.fit.y_mean)
        plot.q.set(start)
        self.ones = [
            space.track("level lines", maths.mean, EAST, guide("plane", 1)),
            *space.pointer(self.words("along_one"), maths.mean, EAST, pixels=190),
        ]
        mean_name = space.label("ybar vone", maths.mean, side=LEFTWARD if self.fit.a >= 0 else BELOW, size=44)
        left, right = plot.window()[:, 0]
        self.mean_name = plot.label(
            "ybar", np.array([mix(left, right, 0.8 if self.fit.a < 0 else 0.2), y_mean]), size=42
        )
        mean_line = plot.line("mean", np.array([0, y_mean]), Pen("mean", 4))
        self.plumb_line = [space.segment("plumb line", maths.data, maths.foot, guide("data"))]
        self.first_corner = space.right_angle(maths.mean, maths.data - maths.mean, maths.spread * EAST)
        formula = self.board.formula(f"ybar = 1/{self.fit.n} sum data(y_i)", 0, 2)
        value = self.board.formula(f"ybar {equals(figure(self.story.line.y_mean, self.story.digits), 'mean')}", 1, 2)
        with self.beat("the_mean"):
            cleared = during(0, 0.3, self.board.clear(), hide(self.leftovers))
            back = [space.look(self.over_the_floor), space.covered.to(self.on_the_floor)]
            self.play(show(plot, space, self.plumb_line), back, cleared, run_time=1.4)
            self.play(grow(self.ones, plot.model, plot.misses, triangle.residual, self.model_point))
            self.next_sentence()
            self.play(plot.q.along(settle(start, maths.mean, 0 * EAST)), run_time=2.5)
            arrived = swap([self.model_point, plot.model], [triangle.mean, mean_name, mean_line, self.mean_name])
            self.play(arrived, grow(self.first_corner), in_turn([formula.write(), value.write()]), run_time=1.5)

    def measure_from_the_mean(self) -> None:
        plot, space, story, triangle = self.plot, self.space, self.story, self.triangle
        x_mean, y_mean = float(self.fit.x_mean), float(self.fit.y_mean)
        name = triangle.name_side("data", "vp - ybar vone")
        self.totals = plot.bars("deviations", story.x, np.array(y_mean), plot.data_heights, Pen("data", 5))
        across = np.array([[(x_mean, y), (x, y)] for x, y in zip(story.x, story.y, strict=True)])
        upright = np.array([(x_mean, y) for y in plot.window()[:, 1]])
        centred_x = [
            plot.segments("x deviations", across, Pen("plane", 3.5 if len(across) < 20 else 1.4, 0.8)),
            plot.segments("mean of x", upright, guide("mean", 1)),
            plot.label("xbar", upright[0], side=-0.6, size=42),
        ]
        self.along_x = space.pointer(self.words("along_centred_x"), self.maths.mean, NORTH, pixels=270)
        lines = [self.board.formula(source, row) for row, source in enumerate(sums.DEFINITIONS)]
        from_x = space.where(self.maths.mean + self.over_the_floor.span / 5 * NORTH)
        with self.beat("centred_vectors"):
            self.play(self.board.clear(), hide(triangle.residual, plot.misses), grow(triangle.total, self.totals))
            self.play(show(name), run_time=0.5)
            self.play(grow(self.along_x, centred_x), run_time=1.5, fill=True)
            self.next_sentence()
            arrivals = in_turn(line.fly_in({**triangle.sources, "plane": [from_x]}) for line in lines)
            self.play(arrivals, space.sway(10), run_time=3, fill=True)
        self.leftovers = [centred_x, self.totals, name, self.first_corner]

    def read_off_the_line(self) -> None:
        plot, space, maths, triangle = self.plot, self.space, self.maths, self.triangle
        corners = [space.right_angle(maths.foot, maths.data, maths.spread * side) for side in (NORTH, EAST)]
        columns = [
            space.pointer(self.words("along_centred_x"), maths.foot, NORTH, pixels=150),
            space.pointer(self.words("along_one"), maths.foot, EAST, pixels=170),
        ]
        e = [space.label("ve", 0.6 * maths.data, side=LEFTWARD, size=44)] * bool(maths.d)
        steps = [
            ("ve perp (vx - xbar vone)", "Sxy - model(a) Sxx = 0", "model(a) = Sxy slash Sxx"),
            ("ve perp vone", "inline(sum) residual(e_i) = 0", "model(b) = ybar - model(a) thin xbar"),
        ]
        rows = [self.board.formula(f"{why} thick ==> thick {so}", i) for i, (why, so, _) in enumerate(steps)]
        a, intercepts = rounded(self.fit.a), (rounded(self.story.line.b, digits) for digits in (self.story.digits, 4))
        in_numbers = self.board.formula([f"model(a) {equals(a)}, quad model(b) {equals(b)}" for b in intercepts], 2)
        close = space.close_up(FLOOR_VIEW, 3.2)
        is_closer = maths.d and close.span < 0.7 * self.over_the_floor.span
        with self.beat("slope_and_intercept"):
            self.play(hide(self.leftovers, self.ones, self.along_x, self.plumb_line), self.board.clear(), run_time=0.5)
            leaving = show(plot.model, plot.misses, triangle.residual, triangle.explained, self.model_point)
            self.play(during(0, 0.3, leaving), plot.q.to(maths.foot), run_time=1.8)
            closing_in = [space.look(close), space.covered.to(0 * self.on_the_floor)]
            # Close up, the long sides would only be two stray lines.
            closing_in += show(triangle.total, triangle.explained, opacity=0.25)
            marks = during(0.6, 1, grow(corners, columns, e))
            self.play(closing_in if is_closer else space.sway(10), marks, run_time=1.8, fill=True)
            for row, (why, _, result) in zip(rows, steps, strict=True):
                self.next_sentence()
                self.play(row.fly_in(triangle.sources), run_time=1.3)
                self.wait(1.3)
                self.play(row.rewrite([f"{why} thick ==> thick {result}", result]), run_time=1.1)
            self.play(in_numbers.write(), run_time=0.7)
        self.leftovers = [corners, columns, e, self.mean_name]

    def face_the_triangle(self) -> None:
        plot, space, maths, triangle = self.plot, self.space, self.maths, self.triangle
        is_sliver = abs(self.fit.r or 0) >= _SLIVER
        rect, below = split_down(BODY, 0.48) if is_sliver else (RIGHT, RIGHT)
        # Panels change one way at a time, so that they never slide over each other.
        self.between_layouts = RIGHT._replace(bottom=rect.bottom)
        self.ray_tip = Dial(maths.mean + max(0.42 * maths.spread, 0.14 * maths.spread - maths.mean[1]) * NORTH)
        corners = (
            maths.mean,
            maths.foot,
            maths.data,
            self.ray_tip() + 0.1 * maths.spread * NORTH,
            maths.mean - 0.04 * maths.spread * UP,
        )
        face_on = space.look(space.framing(_FACE_ON, *corners, fill=0.8 if is_sliver else 0.7, rect=rect))
        y_mean = np.array(float(self.fit.y_mean))
        up_to_line = plot.bars("explained", self.story.x, y_mean, plot.model_heights, Pen("model", 5))
        names = [triangle.name_side(role, self.words(word)) for role, word in SIDES.items()]
        squares = (f"{role}({self.words(f'{word}_squared')})" for role, word in SIDES.items())
        in_words = self.board.formula("{} = {} + {}".format(*squares), 0.4)
        in_numbers = self.board.formula(sums.pythagoras_in_numbers(self.fit), 1.5)
        with self.beat("the_triangle"):
            self.play(self.board.clear(), hide(self.leftovers), run_time=0.4)
            if is_sliver:
                left, right = split_across(below, 0.42)
                self.board.rect.set(right.inset(8))
                self.play(plot.move_to(left), space.move_to(self.between_layouts), run_time=0.7)
            flattened = during(0.5, 1, hide(space.floor, space.name_of_h), show(triangle.face, triangle.corner))
            flattened += show(triangle.total, triangle.explained)
            self.play(face_on, space.move_to(rect), flattened, run_time=2.4)
            self.next_sentence()
            self.play(hide(plot.misses), grow(self.totals), show(names[0]), run_time=1.4)
            self.play(hide(self.totals), grow(up_to_line), show(names[1]), run_time=1.4)
            self.play(grow(plot.misses), show(names[2]), run_time=1.4)
            self.next_sentence()
            self.play(in_words.fly_in(triangle.sources), run_time=1.5)
            self.play(in_numbers.follow_from(in_words), run_time=1.2)
        self.leftovers = [names, up_to_line]

    def name_the_angle(self) -> None:
        space, values = self.space, sums.r_and_theta(self.fit)
        self.ray = [
            space.arrow("centred x", self.maths.mean, self.ray_tip, Pen("plane", 3.5)),
            space.label(self.words("along_centred_x"), self.ray_tip, "plane", -0.8, 32),
        ]
        self.theta = [*self.triangle.wedge, self.triangle.name_angle("theta")]
        base = "model(a sqrt(S_(x x)))" if self.fit.a >= 0 else "model(abs(a) sqrt(S_(x x)))"
        self.lengths = [self.triangle.name_side("data", "sqrt(Syy)"), self.triangle.name_side("model", base)]
        ratio = "cos theta = model(a sqrt(S_(x x))) / data(sqrt(S_(y y)))"
        cosine = self.board.formula(ratio, 0, 2, tall=1.15)
        self.ours = self.words("no_angle")
        if values:
            self.ours = f"theta {equals(values['theta'])} degree, quad r {equals(values['r'])}"
        with self.beat("r_is_a_cosine", **values):
            self.play(self.board.clear(), hide(self.leftovers), grow(self.ray))
            self.play(grow(self.theta if values else []), show(self.lengths), run_time=1.2)
            self.next_sentence()
            self.play(cosine.fly_in(self.triangle.sources), run_time=1.5)
            self.play(cosine.rewrite(f"{ratio} = Sxy / sqrt(Sxx Syy)"), run_time=1.3)
            self.play(cosine.rewrite(f"{ratio} = Sxy / sqrt(Sxx Syy) = r"), run_time=0.8)
            self.next_sentence()
            self.play(self.board.formula([self.ours, self.ours.rpartition("quad")[2]], 1.15, 2, tall=0.85).write())

    def write_the_formula(self) -> None:
        board, triangle = self.board, self.triangle
        self.leftovers = [self.lengths[0], triangle.name_side("residual", "dist")]
        sine = board.formula("dist = sqrt(Syy) sin theta", 0.4)
        result = board.formula(f"{sums.LEAST} = Syy sin^2 theta", 1.5)
        with self.beat("the_formula"):
            self.play(board.clear(), swap(self.lengths[1], self.leftovers), run_time=0.7)
            self.play(sine.fly_in(triangle.sources), run_time=1.6)
            self.next_sentence()
            self.play(result.follow_from(sine), run_time=1.2)
            self.play(result.rewrite(f"{sums.LEAST} = Syy (1 - cos^2 theta)"), run_time=1.3)
            self.play(result.rewrite(f"{sums.LEAST} = Syy (1 - r^2)"), run_time=1.3)
            self.play(result.frame(), run_time=0.5)

        short = board.formula(f"{sums.LEAST} = Syy (1 - r^2)", 0, 3.3, tall=0.6)
        spelt = board.formula(sums.WRITTEN_OUT, 0.85, 3.3, tall=1.1)
        filled = board.formula(sums.least_in_numbers(self.fit), 2.3, 3.3, tall=0.95)
        with self.beat("the_sums", d2=rounded(self.fit.sse)):
            self.play(during(0, 0.2, board.clear()), short.follow_from(result))
            self.play(spelt.write(), run_time=1.2)
            self.next_sentence()
            self.play(filled.fly_in(triangle.sources), run_time=1.8)

    def swing_the_data(self) -> None:
        plot, space, maths, board, triangle = self.plot, self.space, self.maths, self.board, self.triangle
        size, real = maths.spread, (triangle.angle(), length(maths.data - maths.mean))
        half_circle = arc(maths.mean, size * NORTH, size * UP, pi)
        rails = [
            space.path("same length", half_circle, Pen("data", 2, 0.5)),
            space.segments("H", half_circle[[0, -1]], guide("plane")),
        ]
        whole = Viewpoint(_FACE_ON, maths.mean + 0.2 * size * UP, size * RIGHT.height / _SWING_RADIUS)
        window = window_around(self.story.x, self.story.y, *map(maths.heights, half_circle[::6]), margin=0.1)
        # The foot is at r times the radius, so each small plot stands under its own r.
        row = {r: (RIGHT.centre[0] + r * _SWING_RADIUS, RIGHT.bottom - 140) for r in (1, 0.5, 0, -0.5, -1)}
        small = {r: thumbnail(self.stage, self.story, r, np.array(at), window) for r, at in row.items()}
        stations = {r: np.array([maths.mean, swung(maths, acos(r), size), maths.mean + r * size * NORTH]) for r in row}
        traces = {r: [small[r], space.path("trace", path, Pen("muted", 1.5, 0.4))] for r, path in stations.items()}
        live = [
            board.formula(self.words("made_up"), 0, role="muted"),
            board.formula(triangle.reading_of_r, 1),
            board.formula(triangle.reading_of_share, 2),
        ]
        final = [
            board.formula([self.ours, self.ours.rpartition("quad")[2]], 0.4),
            board.formula(f"{sums.LEAST} = Syy (1 - r^2)", 1.5),
        ]
        with self.beat("the_swing"):
            # Data on a line are swung by lifting one point, even off others at the same place.
            parted = plot.counts if self.facts["exact"] else []
            self.play(board.clear(), hide(self.leftovers, self.ray[1], parted), run_time=0.4)
            board.rect.set(LOWER_LEFT)
            self.play(
                space.move_to(self.between_layouts), space.look(whole), self.ray_tip.to(maths.mean + 1.2 * size * NORTH)
            )
            usual = [space.move_to(RIGHT), plot.move_to(UPPER_LEFT)]
            self.play(usual, plot.rescale(window), grow(rails), run_time=0.8)
            self.play(triangle.swing_to(0.0, size), show(live, self.theta), during(0.6, 1, show(traces[1])))
            for halfway, r in ((0.5, 0), (-0.5, -1)):
                self.next_sentence()
                passed = [during(0.55, 0.7, show(traces[halfway])), during(0.85, 1, show(traces[r]))]
                self.play(triangle.swing_to(acos(r), size), passed, run_time=3)
                self.wait(0.8)
            self.next_sentence()
            self.play(triangle.swing_to(*real), run_time=3)
            self.play(swap(live, final), show(parted), hide(self.theta if self.facts["flat"] else []))
