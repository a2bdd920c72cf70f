"""Chapter 8: other distances, other surfaces, and the whole idea on one picture."""

from __future__ import annotations

import numpy as np

from lsq_math import Points
from lsq_math.absolute import AbsoluteFit, fit_absolute
from lsq_math.camera import looking
from lsq_math.figures import digits_to_resolve
from lsq_math.trajectories import to_and_fro
from lsq_math.vectors import EAST, NORTH, Array, octahedron_faces
from lsq_math.viewpoints import across_from, at_elevation
from scenes import data
from scenes.figures.curved import CurvedViews
from scenes.figures.misses import Misses
from scenes.figures.sums import SUM_OF_SQUARES
from scenes.figures.triangle import VariationTriangle
from scenes.kit.board import Board
from scenes.kit.chapter import Chapter
from scenes.kit.dials import Dial, during, in_turn
from scenes.kit.drawing.theme import Role
from scenes.kit.elements import Element, grow, hide, place, show
from scenes.kit.flights import fly
from scenes.kit.layout import BODY, LOWER_LEFT, RIGHT, UPPER_LEFT, split_across, split_down
from scenes.kit.linked import FittedPlot, Linked
from scenes.kit.notation import equals_on_one_line, plain
from scenes.kit.panel import LEFTWARD, RIGHTWARD, Pen, guide
from scenes.kit.space import Space
from scenes.kit.type.text import FittedText

_PICTURE, _BELOW = split_down(BODY, 0.55)
_PLOT, _REST = split_across(_BELOW, 0.32)
_SQUARES, _MORAL = split_across(_REST, 0.46)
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
        octahedron = space.solid("octahedron", lambda: octahedron_faces(maths.data, radius(), maths.axes), "data")
        squares_foot = [
            space.dots("foot", maths.foot, "muted", 7),
            space.segment("perpendicular", maths.foot, maths.data, guide("muted", 1)),
            plot.line("least-squares line", plot.coefficients(), Pen("muted", 3, dashed=True)),
        ]
        cost = self.board.formula(SUM_OF_SQUARES, 0)
        readings = [self.board.formula(source, row) for row, source in enumerate(self.tell_apart(other), 1)]
        place(plot.data, plot.model, plot.misses)
        place(space.floor, space.name_of_h, views.data_point, views.model_point, views.gap, sphere)
        with self.beat("absolute_values", unique=other.is_unique):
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
                in_turn(reading.write() for reading in readings),
                run_time=1.8,
            )
            self.next_sentence()
            corner = space.right_angle(maths.foot, maths.data, -space.near * space.camera().rotation[0])
            self.play(during(0, 0.3, grow(corner)), space.sway(-20), run_time=3, fill=True)

    def tell_apart(self, other: AbsoluteFit) -> list[str]:
        """The two lines' slopes or, where they are parallel, their heights."""
        story, letter, ours, theirs = self.story, "a", self.story.fit.a, other.a
        if ours == theirs and story.fit.sse:
            letter, ours, theirs = story.constant, story.near.b, other.b + story.y0
            self.explain_the_height(story)
        digits = digits_to_resolve(ours, ours - theirs)
        return [
            f"{role}({self.words(name)}) quad model({letter}) {equals_on_one_line(value, digits)}"
            for role, name, value in (("muted", "squares", ours), ("model", "absolute_values", theirs))
        ]

    def bend_the_plane(self) -> None:
        self.titles.note(None)
        curved = CurvedViews(self.stage, self.example(Points.of(data.GROWTH)))
        plot, view, model = curved.plot, curved.view, curved.model
        model.set(curved.best * (1.6, 0.62))
        tangent = curved.tangent_plane(self.words("tangent_plane"))
        law = self.board.formula("y = model(alpha) thin upright(e)^(model(lambda) x)", 0, tall=1.2)
        both = ", quad ".join(f"ve perp frac(partial vq, partial model({letter}))" for letter in ("alpha", "lambda"))
        right_angles = self.board.formula(both, 1.3, tall=1.5)
        place(curved.marks)
        with self.beat("curved_surface"):
            self.play(hide(self.views.plot, self.views.space), self.board.clear(), run_time=0.5)
            self.play(show(plot, view), law.write(), run_time=0.8)
            self.play(model.along(to_and_fro(model(), model() * (0, 0.3))), run_time=2, fill=True)
            self.next_sentence()
            self.play(grow(curved.surface), view.sway(-24), run_time=3, fill=True)
            self.next_sentence()
            self.play(model.to(curved.best), run_time=1.8)
            self.play(during(0, 0.5, grow(tangent), right_angles.write()), view.sway(20), run_time=3, fill=True)
        self.leftovers = [plot, view]

    def sum_it_all_up(self) -> None:
        """On all the points, so that θ is that of the data's own r."""
        story = self.story = self.all_points.tagged("")
        self.titles.note(self.all_points.y_axis.remark)  # the plot is too small for it
        self.facts |= story.facts
        maths, fit = story.space, story.fit
        start = 0.5 * maths.mean + 0.14 * maths.spread * EAST
        plot, space = FittedPlot(self.stage, _PLOT, story, start), self.wide_space()
        plot.q.set(start)
        triangle = VariationTriangle(space, plot.p, plot.q)

        def named(key: str, at: Array, role: Role, side: float = RIGHTWARD) -> Element:
            return space.label(self.words(key), at, role, side, 42)

        point = [space.dots("P̃", maths.data, "data", 13), named("recap_point", maths.data, "data")]
        plane = [space.floor, space.floor_label(self.words("recap_plane")), space.dots("Q̃", plot.q, "model", 11)]
        foot = [triangle.corner, named("recap_foot", maths.foot, "model")]
        base = np.array([(maths.mean, maths.mean + 0.42 * maths.spread * NORTH), (maths.mean, maths.foot)])
        sides = [triangle.mean, triangle.total, triangle.face, space.segments("centred x", base, Pen("plane", 3))]
        angle = [
            *triangle.wedge,
            triangle.caption_angle("r = cos theta"),
            named("the_mean", maths.mean, "mean", LEFTWARD),
        ]

        residuals = maths.residuals(maths.foot)
        largest = story.largest_misses
        heading = self.words("the_squares" if fit.n > 3 else "the_squares_again")
        squares = Misses(self.stage, _SQUARES, lambda: residuals[largest], abs(residuals).max(), heading)
        x, y = story.x[largest], story.y[largest]
        chosen = plot.bars("largest misses", x, y - residuals[largest], y, Pen("residual", 6))
        place(plot.data, squares.squares, squares.names(*(f"e_({story.shown[i] + 1})" for i in largest)))
        board = Board(self.stage, _MORAL, size=52)
        total = SUM_OF_SQUARES if fit.n == 3 else f"residual(e_1^2) + dots.c + residual(e_({fit.n})^2)"
        equation = board.formula(f"{total} = dsq", 0.1, 4, tall=1.1)
        moral = [
            board.formula(self.words(key), row, 4, tall=0.75) for key, row in (("moral", 1.4), ("moral_end", 2.15))
        ]
        with self.beat("recap"):
            self.play(hide(self.leftovers), self.board.clear(), run_time=0.4)
            self.play(show(space, plot), grow(point), run_time=0.7)
            self.wait(0.6)
            self.play(grow(plane, plot.model), run_time=1.5)
            self.next_sentence()
            self.play(grow(triangle.residual, plot.misses, plot.squares(plot.misses)), run_time=0.6)
            self.play(plot.q.to(maths.foot), during(0.8, 1, show(foot)), run_time=2)
            if fit.syy:
                self.next_sentence()
                self.play(during(0, 0.4, grow(sides, angle)), space.sway(6), run_time=2.5, fill=True)
            self.next_sentence()
            self.play(during(0, 0.3, show(squares)), fly(self.stage, chosen, squares.bars, signed=False))
            self.play(equation.write(), show(triangle.name_side("residual", "dist")) if fit.sse else [])
            self.play(in_turn(line.write() for line in moral), show(self.voice_credit()), run_time=1.5)
            self.wait(2)

    def wide_space(self) -> Space:
        """The triangle from the side, on a floor that runs the width of the frame."""
        maths = self.story.space
        space, room = Space(self.stage, _PICTURE, maths), 0.1 * maths.spread + 0.3 * maths.d
        ground = [maths.mean - 1.6 * room * EAST, maths.mean + 0.42 * maths.spread * NORTH, 1.8 * room * EAST]
        camera = space.framing(looking(-8, 21), *ground, maths.data, fill=0.72)
        centre, across = camera.target * NORTH, 1.6 * camera.span * NORTH
        space.camera.set(camera)
        space.covered.set(
            np.array([centre - across, centre + across, centre + room * EAST, centre - 1.2 * room * EAST])
        )
        return space

    def voice_credit(self) -> FittedText:
        room = _MORAL._replace(top=_MORAL.bottom - 88)
        words = f"align(center, par(leading: 0.4em)[{plain(self.lesson.voice_credit)}])"
        block = f"#block(width: {room.width / 31}em, {words})"
        return self.stage.add(FittedText("credit", block, room, self.stage.style(30, "muted"), None))
