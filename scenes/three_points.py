"""Chapter 1: no line goes through all three points."""

from __future__ import annotations

import re
from fractions import Fraction
from itertools import pairwise, permutations

import numpy as np

from lsq_math import fit_line
from lsq_math.figures import alike_or_fractions, rounded
from lsq_math.trajectories import line_through, pivot, poor_point, settle, slope_between
from lsq_math.vectors import UP, Array
from scenes.figures.misses import Misses
from scenes.kit.board import Board
from scenes.kit.chapter import Chapter
from scenes.kit.dials import Dial, Moves, brisk, during, in_turn
from scenes.kit.drawing.stage import FAINT
from scenes.kit.elements import Element, grow, hide, place, show, swap
from scenes.kit.flights import fly
from scenes.kit.layout import BODY, split_across, split_down
from scenes.kit.linked import FittedPlot
from scenes.kit.notation import column, equals, marked, number, plain, relation
from scenes.kit.panel import ABOVE, BELOW, Pen
from scenes.kit.plot import window_around
from scenes.kit.type.text import FittedText

_SIDE, _MAIN = split_across(BODY, 0.36)
_TITLE, _SQUARES = split_down(_SIDE, 0.55)
_FAN = 8  # lines


class ThreePoints(Chapter):
    def construct(self) -> None:
        self.story = story = self.all_points
        self.facts |= self.three_points.facts | {"n": story.fit.n}
        self.stray = poor_point(story.space)
        self.spring = settle(self.stray, story.space.foot, 0.5 * np.cross(UP, self.stray))
        self.plot = FittedPlot(self.stage, _MAIN, story, *map(self.spring, np.linspace(0, 1, 21)))
        self.board = Board(self.stage, _SIDE, size=58)
        self.picked = story.points.pick(story.three)
        self.at = np.array([[float(c) for c in story.fit.points[i]] for i in story.three])

        self.ask_why_squares()
        self.keep_three()
        self.fan_about_one_point()
        self.pin_with_a_second()
        self.add_the_third()
        self.tug_of_war()
        self.treat_them_as_one()

    def open(self) -> None:
        """The film's own title takes the place of a chapter card."""
        title = self.lesson.title or self.script.label("film_title").text
        # Wrapped to about the shape of its room; a very long word is allowed to break.
        markup = plain(re.sub(r"(\S{18})(?=\S)", "\\1\u200b", title))
        width = max(6.4, (2.0 * self.stage.typeset(markup).ink.width) ** 0.5)
        block = f"#block(width: {width}em, par(leading: 0.42em)[{markup}])"
        room = _TITLE.inset(8)
        self.title = self.stage.add(FittedText("title", block, room, self.stage.style(100, align=0), None))
        place(self.title, self.plot)
        self.wait(0.5)
        self.play(grow(self.plot.data))

    def ask_why_squares(self) -> None:
        plot, space = self.plot, self.story.space
        plot.q.set(self.stray)
        self.squares = plot.squares(plot.misses)
        residuals = space.residuals(space.foot)
        largest = self.story.largest_misses
        x, y = self.story.x[largest], self.story.y[largest]
        chosen = plot.bars("largest misses", x, y - residuals[largest], y, Pen("residual", 6))
        card = Misses(self.stage, _SQUARES, lambda: residuals[largest], abs(residuals).max(), self.words("the_squares"))
        squared = (rounded(self.story.fit.residual(self.story.shown[i]) ** 2, 2) for i in largest)
        areas = card.names(*(marked(area) for area in squared))
        self.enlarged = card
        with self.beat("question"):
            self.play(grow(plot.model))
            self.play(in_turn([grow(plot.misses), grow(self.squares)]), run_time=1.6, fill=True)
            self.next_sentence()
            closer = plot.rescale(window_around(self.story.x, self.story.y, space.heights(space.foot), margin=0.1))
            self.play(plot.q.along(self.spring), during(0.5, 1, closer), run_time=3.5, fill=True)
            self.next_sentence()
            if self.story.fit.sse:
                self.play(during(0, 0.3, show(card)), fly(self.stage, chosen, card.bars, signed=False), run_time=1.4)
                self.play(show(card.squares, areas), run_time=0.7)

    def keep_three(self) -> None:
        plot = self.plot
        self.dots = [plot.dots(f"P{i}", point, "data", 13) for i, point in enumerate(self.at, 1)]
        self.names = [plot.label(f"P_{i}", point, "data", size=46) for i, point in enumerate(self.at, 1)]
        self.opening = [self.title, self.enlarged, plot.model, plot.misses, self.squares]
        if self.lesson.has_many_points:
            with self.beat("pick_three"):
                self.play(hide(self.opening[1:]))
                picks = in_turn([grow(dot), show(name)] for dot, name in zip(self.dots, self.names, strict=True))
                self.play(show(plot.data, opacity=FAINT), picks, run_time=2)

    def fan_about_one_point(self) -> None:
        plot, first = self.plot, self.at[0]
        window = self.room_for_the_misses()
        self.diagonal = plot.diagonal_of(window)
        turning = pivot(first, -6 * self.diagonal, 6 * self.diagonal, self.diagonal)
        self.line = Dial(turning(0))
        self.drawn = plot.line("line", self.line, Pen("model", 6))
        self.fan = [plot.line("fan", turning(k / (_FAN - 1)), Pen("model", 2.4, 0.5)) for k in range(_FAN)]
        with self.beat("one_point"):
            others = hide(self.opening, plot.data, self.dots[1:], self.names[1:])
            self.play(others, plot.rescale(window), self.board.clear(), show(self.dots[0], self.names[0]), run_time=0.7)
            self.play(grow(self.drawn), run_time=0.4)
            left_behind = [during(k / _FAN, (k + 1) / _FAN, show(line)) for k, line in enumerate(self.fan)]
            sweep = self.line.along(lambda t: turning(0.79 * t), float)
            self.play(sweep, left_behind, during(0.6, 1, self.tally(0, "one")), run_time=2.2, fill=True)

    def room_for_the_misses(self, *held: tuple[int, int]) -> Array:
        """A window on the points, all of the miss of the line through `held`, and other lines' within reason."""
        x, y = self.at.T
        passes: dict[tuple[int, int], Array] = {
            (i, j): p[1] + slope_between(p, q) * (x - p[0])
            for (i, p), (j, q) in permutations(enumerate(self.at), 2)
            if p[0] != q[0]
        }
        limit = 1.05 * np.ptp(y)  # enough for evenly spaced points that only rise or only fall
        others = np.clip(list(passes.values()), y.min() - limit, y.max() + limit)
        return window_around(x, y, others, *(passes[pair] for pair in held), margin=0.12)

    def pin_with_a_second(self) -> None:
        self.second = 1 if self.at[0, 0] != self.at[1, 0] else 2
        first, second = self.at[0], self.at[self.second]
        turning = pivot(first, self.line()[0], slope_between(first, second), self.diagonal)
        with self.beat("two_points"):
            self.play(grow(self.dots[self.second]), show(self.names[self.second]), run_time=0.7)
            self.play(hide(self.fan), self.line.along(turning, brisk), self.tally(1, "two"), run_time=1.8)

    def add_the_third(self) -> None:
        third = 3 - self.second
        self.miss = self.mark_the_miss(third, (0, self.second))
        with self.beat("third_point"):
            room = self.plot.rescale(self.room_for_the_misses((0, self.second)))
            self.play(grow(self.dots[third]), show(self.names[third]), room, run_time=0.7)
            self.play(grow(self.miss), self.tally(2, "three"), run_time=1.2)

    def tug_of_war(self) -> None:
        pairs = [pair for pair in ((0, 1), (1, 2), (2, 0)) if self.at[pair[0], 0] != self.at[pair[1], 0]]
        pairs.sort(key=lambda pair: set(pair) != {0, self.second})  # it starts from the two that it holds
        self.tried: list[Element] = []
        with self.beat("tug_of_war"):
            if not self.facts["exact"]:
                for held, pair in pairwise(pairs):
                    self.next_sentence()
                    self.snap(held, pair)
            if self.facts["tied"] and not self.facts["exact"]:
                self.next_sentence()
                x = float(np.median(self.at[:, 0]))
                upright = np.array([(x, y) for y in self.plot.window()[:, 1]])
                self.tried.append(self.plot.segments("upright", upright, Pen("muted", 3, dashed=True)))
                self.play(grow(self.tried[-1]))

    def snap(self, held: tuple[int, int], pair: tuple[int, int]) -> None:
        """The line lets go of one point and takes hold of the one that it missed."""
        (hinge,), (missed,) = set(held) & set(pair), set(held) - set(pair)
        slope = slope_between(self.at[pair[0]], self.at[pair[1]])
        self.tried.append(self.plot.line("tried", self.line(), Pen("model", 2.4, 0.55)))
        turning = pivot(self.at[hinge], self.line()[0], slope, self.diagonal)
        onward = [self.line.along(turning, brisk), *during(0.3, 1, self.plot.rescale(self.room_for_the_misses(pair)))]
        self.play(show(self.tried[-1]), during(0, 0.3, hide(self.miss)), onward, run_time=1.3)
        self.miss = self.mark_the_miss(missed, pair)
        self.play(grow(self.miss), run_time=0.7)

    def treat_them_as_one(self) -> None:
        heights = alike_or_fractions([self.picked.y[i] for i in range(3)], 6)
        names, values = column(f"y_{i}" for i in (1, 2, 3)), column(f"data({number(y)})" for y in heights)
        bundle = self.board.formula([f"{names} {relation(heights)} {values}", names], 0.6, 3, tall=1.4)
        one_thing = self.board.formula(self.words("one_thing"), 1.8, 3, tall=0.6, role="data")
        best, held = fit_line(self.story.fit.points.pick(self.story.three)), self.line()
        compromise = line_through(np.array([0.0, float(best.b)]), float(best.a))
        misses = self.plot.bars("misses", self.at[:, 0], self.heights_of_line, self.at[:, 1], Pen("residual", 7))
        with self.beat("closest"):
            self.play(hide(self.tried), swap(self.miss, misses), run_time=0.6)
            x, y = self.at.T
            closer = during(
                0.4, 1, self.plot.rescale(window_around(x, y, compromise[0] * x + compromise[1], margin=0.12))
            )
            self.play(self.line.along(settle(held, compromise, 0 * held)), closer, run_time=2.5, fill=True)
            self.next_sentence()
            self.play(self.board.clear(), run_time=0.4)
            self.play(bundle.fly_in({"data": [self.plot.where(point) for point in self.at]}), run_time=1.8)
            self.play(one_thing.write(), run_time=0.6)

    def heights_of_line(self) -> Array:
        heights: Array = np.polyval(self.line(), self.at[:, 0])
        return heights

    def mark_the_miss(self, missed: int, pair: tuple[int, int]) -> list[Element]:
        through = fit_line(self.story.fit.points.pick([self.story.three[i] for i in pair]))
        x, y = self.story.fit.points[self.story.three[missed]]
        gap: Fraction = y - through(x)
        if not gap:
            return []
        on_line = np.array([float(x), float(through(x))])
        bar = self.plot.segment("miss", on_line, self.at[missed], Pen("residual", 7))
        source = f"{self.words('miss')} {equals(rounded(abs(gap), 3))}"
        return [bar, self.plot.label(source, on_line, "residual", BELOW if gap > 0 else ABOVE)]

    def tally(self, row: int, count: str) -> Moves:
        points = self.board.formula(self.words(f"{count}_points"), 1 + 3 * row, 10, role="data", align=0)
        lines = self.board.formula(self.words(f"lines_through_{count}"), 2 + 3 * row, 10, role="model", align=0)
        return in_turn([points.write(), lines.write()])
