"""Chapter 8: other distances, other surfaces, and the whole idea on one picture."""

from __future__ import annotations

import numpy as np

from lsq_math import Points
from lsq_math.absolute import fit_absolute
from lsq_math.camera import looking
from lsq_math.exponential import fit_exponential, heights
from lsq_math.figures import figure
from lsq_math.vectors import (
    EAST,
    NORTH,
    ZERO,
    Array,
    length,
    octahedron_faces,
)
from lsq_math.viewpoints import across_from, at_elevation
from scenes import data
from scenes.kit.axes import Axis
from scenes.kit.board import Board
from scenes.kit.chapter import Chapter
from scenes.kit.dials import Derived, Dial, during, in_turn
from scenes.kit.elements import Elements, grow, hide, place, show
from scenes.kit.flights import fly
from scenes.kit.layout import BODY, LOWER_LEFT, RIGHT, UPPER_LEFT, split_across, split_down
from scenes.kit.linked import FittedPlot, Linked
from scenes.kit.misses import Misses
from scenes.kit.notation import equals_on_one_line, plain
from scenes.kit.outlines import closed
from scenes.kit.panel import BELOW, LEFTWARD, RIGHTWARD, Pen, guide
from scenes.kit.plot import Plot, window_around
from scenes.kit.shapes import Rect
from scenes.kit.space import DOT_EDGE, Space
from scenes.kit.text import Text
from scenes.kit.triangle import Triangle
from scenes.kit.view import View

_ABSOLUTE_SUM = "residual(abs(e_1)) + residual(abs(e_2)) + residual(abs(e_3))"


class Beyond(Chapter):
    def construct(self) -> None:
        self.story = self.three_points
        self.facts |= self.story.facts
        self.board = Board(self.stage, LOWER_LEFT)

        self.trade_the_sphere_for_an_octahedron()
        self.bend_the_plane()
        self.sum_it_all_up()

    def trade_the_sphere_for_an_octahedron(self) -> None:
        views = self.views = Linked(self.stage, self.story, UPPER_LEFT, RIGHT)
        plot, space, maths, fit = views.plot, views.space, views.maths, self.story.fit
        other = fit_absolute(fit.points)
        touch = maths.point_of(other.a, other.b)
        space.camera.set(space.close_up(across_from(touch, maths.axes), 3.2, height=0.85))
        radius = Dial(0.55 * space.near)
        sphere = space.sphere(maths.data, maths.d)
        octahedron = space.solid(
            "octahedron", lambda: octahedron_faces(maths.data, radius(), maths.axes), "data"
        )
        squares_foot = [
            space.dots("foot", maths.foot, "muted", 7),
            space.segment("perpendicular", maths.foot, maths.data, guide("muted", 1)),
            plot.line("least-squares line", plot.coefficients(), Pen("muted", 3, dashed=True)),
        ]
        cost = self.board.formula("residual(e_1^2) + residual(e_2^2) + residual(e_3^2)", 0)
        slopes = [
            self.board.formula(f"{role}({self.words(name)}) quad model(a) {equals_on_one_line(a)}", row)
            for row, role, name, a in (
                (1, "muted", "squares", fit.a),
                (2, "model", "absolute_values", other.a),
            )
        ]
        place(
            plot.data,
            plot.model,
            plot.misses,
            space.floor,
            space.name_of_h,
            views.data_point,
            views.model_point,
            views.gap,
            sphere,
        )
        with self.beat("absolute_values", a=figure(other.a), unique=other.is_unique):
            self.play(show(plot, space), cost.write())
            self.play(cost.rewrite(_ABSOLUTE_SUM), hide(sphere), grow(octahedron), run_time=2, fill=True)
            self.next_sentence()
            # Seen almost along H, there is no doubt which part of it touches.
            low = space.look(at_elevation(space.camera(), 7))
            self.play(radius.to(float(other.total)), low, run_time=3)
            self.play(
                views.q.to(touch),
                during(0.5, 1, space.ping(touch, "model")),
                show(squares_foot),
                in_turn(slope.write() for slope in slopes),
                run_time=1.8,
            )
            self.next_sentence()
            corner = space.right_angle(maths.foot, maths.data, -space.near * space.camera().rotation[0])
            self.play(during(0, 0.3, grow(corner)), space.sway(-20), run_time=3, fill=True)

    def bend_the_plane(self) -> None:
        points = Points.of(data.GROWTH)
        fit, y = fit_exponential(points), np.array(points.y.floats)
        plot = Plot(self.stage, UPPER_LEFT, Axis("x", "x"), Axis("y", "y"), window_around(fit.x, y, 0.0))
        view = View(self.stage, "space", RIGHT)
        best, reach = np.array([fit.a, fit.b]), length(fit.data)
        start = best * (1.6, 0.62)
        model = Dial(start)
        q = Derived(lambda: fit.surface(*model()))
        mesh = fit.mesh(2.3 * reach)
        surface = [
            view.sheet("surface", _quads(mesh), "plane"),
            view.path("surface", mesh[::2], Pen("plane", 1.8, 0.6)),
            view.path("surface", mesh.swapaxes(0, 1)[::2], Pen("plane", 1.8, 0.6)),
        ]
        square = 1.0 * reach * np.array([EAST + NORTH, NORTH - EAST, -EAST - NORTH, EAST - NORTH])
        tangent = [
            view.fill("tangent plane", square, "ink", 0.14),
            view.segments("tangent plane", closed(square), Pen("ink", 2.4, 0.9)),
            view.label(self.words("tangent_plane"), (square[0] + square[3]) / 2, side=BELOW, is_aloof=True),
            *(view.right_angle(ZERO, fit.data, reach * side) for side in (EAST, NORTH)),
        ]
        view.camera.set(view.framing(looking(-14, 19), mesh[4:-4, 2:-2].reshape(-1, 3), fit.data, fill=0.9))
        place(
            plot.points("points", fit.x, y),
            plot.curve("model", lambda x: heights(model()[0], model()[1], x), Pen("model", 5.5)),
        )
        place(
            plot.bars("misses", fit.x, lambda: heights(model()[0], model()[1], fit.x), y, Pen("residual", 6))
        )
        marks = [
            view.dots("P̃", fit.data, "data", 12),
            view.label("Pt", fit.data, size=44),
            view.dots("Q̃", q, "model", 10),
            view.label("Qt", q, side=BELOW, size=44),
            view.arrow("e", q, fit.data, Pen("residual", 6), short_by=DOT_EDGE),
        ]
        law = self.board.formula("y = model(a) thin upright(e)^(model(b) x)", 0, 3, tall=1.2)
        right_angles = self.board.formula(
            "ve perp frac(partial vq, partial model(a)), quad ve perp frac(partial vq, partial model(b))",
            1.3,
            3,
            tall=1.5,
        )
        with self.beat("curved_surface"):
            self.play(hide(self.views.plot, self.views.space), self.board.clear(), run_time=0.5)
            self.play(show(plot, view), law.write(), run_time=0.8)
            self.play(
                model.along(lambda t: start * (1 - 0.3 * np.sin(np.pi * t) * np.array([1, -1]))),
                run_time=2,
                fill=True,
            )
            self.next_sentence()
            self.play(grow(surface), during(0.6, 1, grow(marks)), view.sway(-24), run_time=3, fill=True)
            self.next_sentence()
            self.play(model.to(best), run_time=1.8)
            self.play(
                during(0, 0.5, grow(tangent), right_angles.write()), view.sway(20), run_time=3, fill=True
            )
        self.leftovers = [plot, view]

    def sum_it_all_up(self) -> None:
        maths, fit = self.story.space, self.story.fit
        picture, below = split_down(BODY, 0.55)
        left, rest = split_across(below, 0.32)
        middle, right = split_across(rest, 0.46)
        start = 0.5 * maths.mean + 0.14 * maths.spread * EAST
        plot, space = FittedPlot(self.stage, left, self.story, start), Space(self.stage, picture, maths)
        plot.q.set(start)
        triangle = Triangle(space, plot.p, plot.q)
        room = 0.1 * maths.spread + 0.3 * maths.d
        tip = maths.mean + 0.42 * maths.spread * NORTH
        ground = np.array([maths.mean - 1.6 * room * EAST, room * EAST, tip, -room * NORTH])
        space.camera.set(space.framing(looking(-8, 21), ground, maths.data, fill=0.72))
        across = 1.6 * space.camera().span * NORTH
        centre = space.camera().target * (0, 1, 0)
        space.covered.set(
            np.array([centre - across, centre + across, centre + 1.5 * room * EAST, maths.mean])
        )
        words = {idea: self.words(f"recap_{idea}") for idea in ("point", "plane", "foot")}
        point = [
            space.dots("P̃", maths.data, "data", 13),
            space.label(words["point"], maths.data, "data", RIGHTWARD, 42),
        ]
        plane = [
            space.floor,
            space.floor_label(words["plane"]),
            space.dots("Q̃", plot.q, "model", 11),
            plot.model,
        ]
        foot = [triangle.corner, space.label(words["foot"], maths.foot, "model", RIGHTWARD, 42)]
        cosine: Elements = [
            [
                triangle.mean,
                triangle.total,
                triangle.face,
                triangle.wedge,
                triangle.name_angle("r = cos theta"),
            ],
            space.segments(
                "centred x", np.array([(maths.mean, tip), (maths.mean, maths.foot)]), Pen("plane", 3)
            ),
            space.label(self.words("the_mean"), maths.mean, "mean", LEFTWARD, 42),
        ]
        residuals = maths.residuals(maths.foot)
        squares = Misses(
            self.stage, middle, lambda: residuals, abs(residuals).max(), self.words("the_squares_again")
        )
        place(plot.data, squares.squares, squares.names("e_1", "e_2", "e_3"))
        board = Board(self.stage, right, size=52)
        equation = board.formula(
            "residual(e_1^2) + residual(e_2^2) + residual(e_3^2) = dsq", 0.1, 4, tall=1.1
        )
        moral = [
            board.formula(self.words(key), row, 4, tall=0.75)
            for key, row in (("moral", 1.4), ("moral_end", 2.15))
        ]
        credit = self.credit(right._replace(top=right.bottom - 88))
        with self.beat("recap"):
            self.play(hide(self.leftovers), self.board.clear(), run_time=0.4)
            self.play(show(space, plot), grow(point), run_time=0.7)
            self.wait(0.6)
            self.play(grow(plane), run_time=1.5)
            self.next_sentence()
            self.play(grow(triangle.residual, plot.misses, plot.squares(plot.misses)), run_time=0.6)
            self.play(plot.q.to(maths.foot), during(0.8, 1, show(foot)), run_time=2)
            if fit.syy:
                self.next_sentence()
                self.play(during(0, 0.4, grow(cosine)), space.sway(6), run_time=2.5, fill=True)
            self.next_sentence()
            self.play(during(0, 0.3, show(squares)), fly(self.stage, plot.misses, squares.bars, signed=False))
            self.play(equation.write(), show(triangle.name_side("residual", "dist")) if fit.sse else [])
            self.play(in_turn(line.write() for line in moral), show(credit), run_time=1.5)
            self.wait(2)

    def credit(self, room: Rect) -> Text:
        words = f"align(center, par(leading: 0.4em)[{plain(self.lesson.voice_credit)}])"
        block = f"#block(width: {room.width / 31}em, {words})"
        return self.stage.add(Text("credit", block, room, self.stage.style(30, "muted"), None))


def _quads(mesh: Array) -> Array:
    """Strips between neighbouring lines of a surface that is straight along them."""
    first, last = mesh[0], mesh[-1]
    return np.stack([first[:-1], first[1:], last[1:], last[:-1]], axis=1)
