"""Chapter 7: a curve has a bigger space to land in."""

from __future__ import annotations

from collections.abc import Callable
from functools import cache, partial

import numpy as np

from lsq_math import Fit, fit_polynomial
from lsq_math.camera import looking
from lsq_math.curves import graph, legs
from lsq_math.equations import Equation, equation
from lsq_math.figures import rounded
from lsq_math.patterns import is_pattern, is_wave
from lsq_math.vectors import EAST, NORTH, Array, length
from scenes.kit.board import Board, on_lines
from scenes.kit.chapter import Chapter
from scenes.kit.dials import Dial, during, in_turn, mix
from scenes.kit.drawing.axes import Axis
from scenes.kit.elements import grow, hide, place, show
from scenes.kit.flights import fly
from scenes.kit.layout import LEFT, LOWER_LEFT, RIGHT, UPPER_LEFT
from scenes.kit.notation import equals, equation_terms, less, marked, maths, matrix
from scenes.kit.panel import ABOVE, BELOW, LEFTWARD, Pen, guide
from scenes.kit.plot import Plot, window_around
from scenes.kit.view import View

Graph = Callable[[Array], Array]
_HIGHEST_SHOWN = 6
_WORTH_A_ZOOM = 0.3  # of the first leg: shorter ones are looked at from close by


class Curves(Chapter):
    def construct(self) -> None:
        lesson = self.lesson
        self.story = story = self.all_points if lesson.has_many_points else self.example(lesson.curve_points)
        self.fit_of: Callable[[int], Fit] = cache(partial(fit_polynomial, story.fit.points))
        self.line, self.curve = story.fit, self.fit_of(lesson.degree)
        candidates = map(self.fit_of, dict.fromkeys(k for k in (lesson.degree, 2, 3) if k < story.points.x.distinct))
        self.pattern = next((curve for curve in candidates if is_pattern(self.line, curve)), None)
        self.facts |= story.facts | {
            "degree": lesson.degree,
            "parabola": lesson.degree == 2,
            "pattern": self.pattern is not None,
            "waves": self.pattern is not None and is_wave(self.line, self.fit_of(2), self.pattern),
            "gains": self.curve.sse < self.line.sse,
        }
        top = min(story.points.x.distinct - 1, max(_HIGHEST_SHOWN, lesson.degree))
        self.fits = [self.fit_of(k) for k in range(1, top + 1)]
        window = window_around(story.x, story.y, *(graph(fit)(story.x) for fit in self.fits))
        self.plot = Plot(self.stage, LEFT, story.x_axis, story.y_axis, window)
        self.model: Dial[Graph] = Dial(graph(self.line), lambda f, g, t: lambda x: mix(f(x), g(x), t))

        self.look_at_the_residuals()
        self.add_a_column()
        self.walk_the_three_legs()
        self.raise_the_degree()

    def look_at_the_residuals(self) -> None:
        plot, story = self.plot, self.story
        residuals = story.space.residuals(story.space.foot)
        # Only at the data's own x: between and beyond them, a polynomial may go where nothing supports it.
        at = np.unique(story.x)
        rise = graph(self.pattern or self.line)(at) - graph(self.line)(at)
        window = window_around(story.x, residuals, -residuals, rise, margin=0.12)
        axis = Axis("residual(e)", "e", is_maths=True, remark=story.y_axis.remark)
        self.residuals = Plot(self.stage, RIGHT, story.x_axis, axis, window, "residual plot")
        bars = self.residuals.bars("residuals", story.x, np.array(0.0), residuals, Pen("residual", 6))
        tips, _ = self.residuals.points_of(story, residuals)
        trend = self.residuals.path("pattern", np.column_stack([at, rise]), Pen("ink", 3, 0.8))
        drawn = plot.curve("model", lambda x: self.model()(x), Pen("model", 5.5))
        misses = plot.bars("misses", story.x, lambda: self.model()(story.x), story.y, Pen("residual", 6))
        place(plot.points_of(story, story.y))
        with self.beat("residual_plot"):
            self.play(show(plot), run_time=0.6)
            self.play(in_turn([grow(drawn), grow(misses), show(self.residuals)]), run_time=1.6)
            self.play(fly(self.stage, misses, bars), run_time=1.8)
            self.play(grow(tips), run_time=0.4)
            self.next_sentence()
            if self.facts["pattern"]:
                self.play(grow(trend), run_time=2, fill=True)

    def add_a_column(self) -> None:
        story, degree = self.story, self.lesson.degree
        self.board = board = Board(self.stage, RIGHT, size=52)
        curve = equation(fit_polynomial(story.points, degree))
        model = board.formula("y = model(a) x + model(b)", 0, 6)
        design = board.formula(_design_matrix(1), 1, 6, tall=2.6)
        answer = board.formula(list(on_lines(equation_terms(curve))), 3.6, 6, tall=2.4)
        self.titles.note(maths(f"x' = {less('x', curve.x0, 'x_0')}") if curve.x0 else None)
        with self.beat("one_more_column"):
            self.play(hide(self.residuals), run_time=0.5)
            self.play(model.write(), design.write())
            self.play(model.rewrite(_general_form(degree, curve)), run_time=1.4, fill=True)
            self.next_sentence()
            self.play(design.rewrite(_design_matrix(degree, curve)), run_time=1.6)
            self.play(self.model.to(graph(self.curve)), answer.write(), run_time=2.2, fill=True)
        self.titles.note(None)

    def walk_the_three_legs(self) -> None:
        view = self.view = View(self.stage, "space", RIGHT)
        mean, on_line, on_curve, data = corners = legs(self.line, self.curve)
        size = float(abs(corners).max()) or 1.0
        padding = [corners.mean(axis=0) + 0.2 * size * side for side in (EAST, -EAST, NORTH, -NORTH)]
        view.camera.set(view.framing(looking(-32, 20), corners, *padding, fill=0.72))
        view.covered.set(corners[[2, 3, 0, 1]])
        stops = [
            [view.dots("mean", mean, "mean"), view.label(self.words("the_mean"), mean, "mean", LEFTWARD)],
            [view.dots("line", on_line, "model", 10), view.label(self.words("line"), on_line, "model", BELOW)],
            [view.dots("curve", on_curve, "model", 10), view.label(self.words("curve"), on_curve, "model", 0.4)],
            [view.dots("data", data, "data", 12), view.label("Pt", data, side=ABOVE, size=44)],
        ]
        steps = [
            view.segment("to the line", mean, on_line, Pen("model", 6)),
            view.segment("to the curve", on_line, on_curve, Pen("ink", 6)),
            view.segment("to the data", on_curve, data, Pen("residual", 6)),
        ]
        old_gap = view.segment("the line's d", on_line, data, Pen("residual", 3, dashed=True))
        marks = [view.right_angle(b, a - b, c - b) for a, b, c in (corners[:3], corners[1:])]
        self.board_below = board = Board(self.stage, LOWER_LEFT)
        before, after = (
            board.formula(f"{self.words(name)} wide dsq {equals(rounded(fit.sse), 'residual')}", row)
            for row, name, fit in ((0.4, "line", self.line), (1.5, "curve", self.curve))
        )
        place(stops[0], stops[3], view.track("lines", on_line, EAST, guide("plane", 1)))
        place(view.segment("total", mean, data, guide("data")))
        with self.beat("three_legs"):
            self.play(self.board.clear(), self.plot.move_to(UPPER_LEFT), self.model.to(graph(self.line)), run_time=0.8)
            self.play(show(view), run_time=0.6)
            self.play(in_turn([grow(steps[0]), grow(stops[1], old_gap), before.write()]), run_time=2, fill=True)
            self.next_sentence()
            rest = length(data - on_line)
            if 0 < rest < _WORTH_A_ZOOM * size:
                close = view.framing(view.camera().rotation, corners[1:], on_line - rest * EAST, fill=0.6)
                self.play(view.look(close), run_time=1.6)
            self.play(grow(view.floor), run_time=1.4)
            onward = in_turn([grow(steps[1], marks[0]), grow(stops[2]), grow(steps[2], marks[1]), after.write()])
            self.play(onward, during(0, 0.5, self.model.to(graph(self.curve))), run_time=2.6)
            self.next_sentence()
            self.play(view.sway(22), run_time=3, fill=True)

    def raise_the_degree(self) -> None:
        fits, most = self.fits, self.line.points.x.distinct - 1
        marks = np.array([(fit.degree, float(fit.sse)) for fit in fits])
        degree = Axis(self.script.label("degree").text, "k", whole=True)
        window = window_around(marks[:, 0], marks[:, 1], 0.0) + np.array([(-0.2, 0), (0.2, 0)])
        chart = Plot(self.stage, RIGHT, degree, Axis("dsq", "d", is_maths=True), window, "chart of d²")
        # Only where nothing but the last coefficient gets it there: an exact parabola has no noise to follow.
        through_all = len(fits) == most and not fits[-1].sse and bool(fits[-2].sse)
        with self.beat("higher_degrees", through_all=through_all, top=len(fits)):
            self.play(hide(self.view), self.board_below.clear(), run_time=0.5)
            self.play(self.plot.move_to(LEFT), show(chart), self.model.to(graph(self.line)), run_time=0.8)
            for k, fit in enumerate(fits):
                step = chart.segment("d²", marks[max(0, k - 1)], marks[k], Pen("residual", 4))
                stem = chart.segment("stem", marks[k] * (1, 0), marks[k], guide("residual", 0.5))
                side = BELOW if k % 2 else ABOVE  # a value is about as wide as the step between two degrees
                value = chart.label(marked(rounded(fit.sse, 3)), marks[k], "residual", side, 32)
                arrival = during(0.6, 1, grow(chart.dots("d²", marks[k], "residual", 9), stem), show(value))
                self.play(self.model.to(graph(fit)), grow(step), arrival, run_time=1.0)
                if k == len(fits) // 2:
                    self.next_sentence()


def _general_form(degree: int, curve: Equation) -> list[str]:
    """Wordings, about the origin of the curve's equation. Primes tell its coefficients from those of plain x and y."""
    c, y = "c'" if curve.x0 or curve.y0 else "c", less("y", curve.y0, "y_0")
    variables = [f"({less('x', curve.x0, 'x_0')})", "x'"] if curve.x0 else ["x"]
    rest = "+ dots.c" * (degree > 2)
    return [f"{y} = model({c}_({degree})) {x}^({degree}) {rest} + model({c}_1) {x} + model({c}_0)" for x in variables]


def _design_matrix(degree: int, curve: Equation | None = None) -> list[str]:
    def row(x: str) -> list[str]:
        cells = [f"{x}^({degree})"] * (degree > 1) + ["dots.c"] * (degree > 2)
        return [*cells, f"plane({x})", "plane(1)"]

    x = "x'" if curve and curve.x0 else "x"
    p = f"({less('vp', curve.y0, 'y_0')} dot vone)" if curve and curve.y0 else "vp"
    rows = [row(f"{x}_{i}") for i in ("1", "2", "N")]
    design = f"A = {matrix([*rows[:2], ['dots.v'] * len(rows[0]), rows[2]], centred=True)}"
    return [f"{design} quad A^top A vu = A^top {p}", design]
