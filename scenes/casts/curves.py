"""The lesson's points, or built-in ones that bend, with their residuals and their fits of rising degree."""

from __future__ import annotations

from collections.abc import Callable
from functools import cache, partial
from typing import NamedTuple

import numpy as np

from lsq_math import Fit, Points, fit_polynomial
from lsq_math.curves import graph, legs
from lsq_math.equations import Equation, equation
from lsq_math.patterns import is_pattern, is_wave
from lsq_math.vectors import EAST, NORTH, length
from scenes import data
from scenes.kit import (
    ABOVE,
    BELOW,
    IN_MATHS,
    LEFTWARD,
    Array,
    Axis,
    Board,
    Chapter,
    Dial,
    Element,
    Lesson,
    Move,
    Pen,
    Plot,
    View,
    equals,
    guide,
    layout,
    looking,
    marked,
    maths,
    matrix,
    mix,
    on_lines,
    place,
    rounded,
    window_around,
)

Graph = Callable[[Array], Array]
_HIGHEST_SHOWN = 6
_WORTH_A_ZOOM = 0.3  # of the first leg: shorter ones are looked at from close by


def a_curve(lesson: Lesson) -> str | None:
    distinct = (lesson.points if lesson.has_many_points else Points.of(data.CURVE)).x.distinct
    if lesson.degree < 2:
        return f"degree {lesson.degree} is not a curve"
    if distinct <= lesson.degree:
        return f"{distinct} different x do not determine a curve of degree {lesson.degree}"
    return None


class Score(NamedTuple):
    """One degree's d², on the chart."""

    fit: Fit
    step: Element
    mark: list[Element]
    value: Element


class CurvesCast:
    def __init__(self, chapter: Chapter) -> None:
        self._chapter, degree = chapter, chapter.lesson.degree
        self.story = story = (
            chapter.all_points if chapter.lesson.has_many_points else chapter.example(Points.of(data.CURVE))
        )
        fit_of: Callable[[int], Fit] = cache(partial(fit_polynomial, story.fit.points))
        self.line, self.curve = story.fit, fit_of(degree)
        candidates = map(fit_of, dict.fromkeys(k for k in (degree, 2, 3) if k < story.points.x.distinct))
        pattern = next((curve for curve in candidates if is_pattern(self.line, curve)), None)
        chapter.facts |= story.facts | {
            "degree": degree,
            "parabola": degree == 2,
            "pattern": pattern is not None,
            "waves": pattern is not None and is_wave(self.line, fit_of(2), pattern),
            "gains": self.curve.sse < self.line.sse,
        }
        fits = [fit_of(k) for k in range(1, min(story.points.x.distinct - 1, max(_HIGHEST_SHOWN, degree)) + 1)]
        window = window_around(story.x, story.y, *(graph(fit)(story.x) for fit in fits))
        self.plot = plot = Plot(chapter.stage, layout.LEFT, story.x_axis, story.y_axis, window)
        self._model: Dial[Graph] = Dial(graph(self.line), lambda f, g, t: lambda x: mix(f(x), g(x), t))

        self._plot_the_residuals(pattern or self.line)
        self.drawn = plot.curve("model", lambda x: self._model()(x), Pen("model", 5.5))
        self.misses = plot.bars("misses", story.x, lambda: self._model()(story.x), story.y, Pen("residual", 6))
        place(plot, plot.points_of(story, story.y))
        self._add_a_column(degree)
        self._lay_the_legs()
        self._chart_the_degrees(fits)

    def bend_to(self, fit: Fit) -> Move:
        return self._model.to(graph(fit))

    def _plot_the_residuals(self, pattern: Fit) -> None:
        story = self.story
        residuals = story.space.residuals(story.space.foot)
        # Only at the data's own x: between and beyond them, a polynomial may go where nothing supports it.
        at = np.unique(story.x)
        rise = graph(pattern)(at) - graph(self.line)(at)
        window = window_around(story.x, residuals, -residuals, rise, margin=0.12)
        axis = Axis("", "residual(miss)", remark=story.y_axis.remark)
        self.residual_plot = plot = Plot(self.plot.stage, layout.RIGHT, story.x_axis, axis, window, "residual plot")
        self.residuals = plot.bars("residuals", story.x, np.array(0.0), residuals, Pen("residual", 6))
        self.tips, _ = plot.points_of(story, residuals)
        self.trend = plot.path("pattern", np.column_stack([at, rise]), Pen("ink", 3, 0.8))

    def _add_a_column(self, degree: int) -> None:
        board = Board(self.plot.stage, layout.RIGHT, size=52)
        curve = equation(fit_polynomial(self.story.points, degree))
        self.form = board.formula("yy = model(slope) xx + model(intercept)", 0, 6)
        self.design = board.formula(_design_matrix(1), 1, 6, tall=2.6)
        self.curved_form, self.wider_design = _general_form(degree, curve), _design_matrix(degree, curve)
        self.answer = board.formula(list(on_lines(IN_MATHS.equation(curve))), 3.6, 6, tall=2.4)
        self.shifted_x = self._chapter.note(
            maths(f"xx' = {IN_MATHS.measured_from('xx', curve.x0)}") if curve.x0 else None
        )

    def _lay_the_legs(self) -> None:
        view = self.view = View(self.plot.stage, "space", layout.RIGHT)
        words = self._chapter.words
        mean, on_line, on_curve, point = corners = legs(self.line, self.curve)
        size, rest = float(abs(corners).max()) or 1.0, length(point - on_line)
        padding = [corners.mean(axis=0) + 0.2 * size * side for side in (EAST, -EAST, NORTH, -NORTH)]
        view.camera.set(view.framing(looking(-32, 20), corners, *padding, fill=0.72))
        view.covered.set(corners[[2, 3, 0, 1]])
        self.close_up = None
        if 0 < rest < _WORTH_A_ZOOM * size:
            self.close_up = view.framing(view.camera().rotation, corners[1:], on_line - rest * EAST, fill=0.6)

        place(view.dots("mean", mean, "mean"), view.label(words("the_mean"), mean, "mean", LEFTWARD))
        self.best_line = [view.dots("line", on_line, "model", 10), view.label(words("line"), on_line, "model", BELOW)]
        self.best_curve = [
            view.dots("curve", on_curve, "model", 10),
            view.label(words("curve"), on_curve, "model", 0.4),
        ]
        place(view.dots("data", point, "data", 12), view.label("Pt", point, side=ABOVE, size=44))
        self.legs: list[list[Element]] = [
            [view.segment("to the line", mean, on_line, Pen("model", 6))],
            [view.segment("to the curve", on_line, on_curve, Pen("ink", 6))],
            [view.segment("to the data", on_curve, point, Pen("residual", 6))],
        ]
        self.best_line.append(view.segment("the line's d", on_line, point, Pen("residual", 3, dashed=True)))
        for leg, (a, b, c) in zip(self.legs[1:], (corners[:3], corners[1:]), strict=True):
            leg.append(view.right_angle(b, a - b, c - b))
        place(view.track("lines", on_line, EAST, guide("plane", 1)), view.segment("total", mean, point, guide("data")))
        board = Board(view.stage, layout.LOWER_LEFT)
        self.line_score, self.curve_score = (
            board.formula(f"{words(name)} wide dsq {equals(rounded(fit.sse), 'residual')}", row)
            for row, name, fit in ((0.4, "line", self.line), (1.5, "curve", self.curve))
        )

    def _chart_the_degrees(self, fits: list[Fit]) -> None:
        marks = np.array([(fit.degree, float(fit.sse)) for fit in fits])
        degree = Axis(self._chapter.script.label("degree").text, whole=True)
        window = window_around(marks[:, 0], marks[:, 1], 0.0) + np.array([(-0.2, 0), (0.2, 0)])
        self.chart = chart = Plot(self.plot.stage, layout.RIGHT, degree, Axis("", "dsq"), window, "chart of d²")
        # Only where nothing but the last coefficient gets it there: an exact parabola has no noise to follow.
        self.through_all = len(fits) == self.line.points.x.distinct - 1 and not fits[-1].sse and bool(fits[-2].sse)
        self.scores = []
        for k, (fit, mark) in enumerate(zip(fits, marks, strict=True)):
            step = chart.segment("d²", marks[max(0, k - 1)], mark, Pen("residual", 4))
            stem = chart.segment("stem", mark * (1, 0), mark, guide("residual", 0.5))
            side = BELOW if k % 2 else ABOVE  # a value is about as wide as the step between two degrees
            value = chart.label(marked(rounded(fit.sse, 3)), mark, "residual", side, 32)
            self.scores.append(Score(fit, step, [chart.dots("d²", mark, "residual", 9), stem], value))


def _general_form(degree: int, curve: Equation) -> list[str]:
    """Wordings, about the origin of the curve's equation. Primes tell its coefficients from those of plain x and y."""
    c, y = "coef'" if curve.x0 or curve.y0 else "coef", IN_MATHS.measured_from("yy", curve.y0)
    variables = [f"({IN_MATHS.measured_from('xx', curve.x0)})", "xx'"] if curve.x0 else ["xx"]
    rest = "+ dots.c" * (degree > 2)
    return [f"{y} = model({c}_({degree})) {x}^({degree}) {rest} + model({c}_1) {x} + model({c}_0)" for x in variables]


def _design_matrix(degree: int, curve: Equation | None = None) -> list[str]:
    def row(x: str) -> list[str]:
        cells = [f"{x}^({degree})"] * (degree > 1) + ["dots.c"] * (degree > 2)
        return [*cells, f"plane({x})", "plane(1)"]

    x = "xx'" if curve and curve.x0 else "xx"
    p = f"({IN_MATHS.measured_from('vp', curve.y0, 'yy')} dot vone)" if curve and curve.y0 else "vp"
    rows = [row(f"{x}_{i}") for i in ("1", "2", "count")]
    design = f"design = {matrix([*rows[:2], ['dots.v'] * len(rows[0]), rows[2]], centred=True)}"
    return [f"{design} quad design^top design vu = design^top {p}", design]
