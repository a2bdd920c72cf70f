"""The film's title, all the points with their squares, and a line that tries to hold three of them."""

from __future__ import annotations

import re
from collections.abc import Callable
from fractions import Fraction
from itertools import permutations
from typing import NamedTuple

import numpy as np

from lsq_math import fit_line
from lsq_math.figures import alike_or_fractions
from lsq_math.trajectories import line_through, pivot, poor_point, settle, slope_between
from lsq_math.vectors import UP
from scenes.figures.misses import Misses
from scenes.kit import (
    ABOVE,
    BELOW,
    Array,
    Board,
    Chapter,
    Dial,
    Element,
    FittedPlot,
    FittedText,
    Moves,
    Pen,
    Sources,
    Staging,
    column,
    during,
    equals,
    in_turn,
    layout,
    marked,
    number,
    place,
    plain,
    relation,
    rounded,
    show,
    window_around,
)

_SIDE, _MAIN = layout.split_across(layout.BODY, 0.36)
_TITLE, _SQUARES = layout.split_down(_SIDE, 0.55)
_FAN = 8  # lines
_FANNED = 0.79  # of the turn about the first point: where the line comes to rest


class Hold(NamedTuple):
    """The line through two of the points."""

    turning: Callable[[float], Array]  # to here, from the hold before
    line: Array
    window: Array
    miss: list[Element]
    trace: Element  # stays when the line lets go


class ThreePointsCast:
    def __init__(self, chapter: Chapter) -> None:
        self._chapter = chapter
        self.story = story = chapter.all_points
        chapter.facts |= chapter.three_points.facts | {"n": story.fit.n}
        stray = poor_point(story.space)
        self.spring = settle(stray, story.space.foot, 0.5 * np.cross(UP, stray))
        self.plot = FittedPlot(chapter.stage, _MAIN, story, *map(self.spring, np.linspace(0, 1, 21)))
        self.plot.q.set(stray)
        self._board = Board(chapter.stage, _SIDE, size=58)
        self._at = np.array([[float(c) for c in story.fit.points[i]] for i in story.three])
        place(self.plot)

        self._set_the_title()
        self._square_the_misses()
        self._fan_about_the_first()
        self._pair_the_points()
        self._find_the_compromise()

    def fan_out(self) -> Moves:
        left_behind = [during(k / _FAN, (k + 1) / _FAN, show(line)) for k, line in enumerate(self.fan)]
        return [self.line.along(lambda t: self._fanning(_FANNED * t), float), left_behind]

    def count(self, points: int) -> Moves:
        """Writes how many lines go through so many points."""
        return in_turn(line.write() for line in self.tally[points - 1])

    def holding(self, hold: Hold) -> Staging:
        return [self.points, self.tally, self.drawn, self.line.to(hold.line), self.plot.rescale(hold.window)]

    def _set_the_title(self) -> None:
        stage = self._chapter.stage
        title = self._chapter.lesson.title or self._chapter.script.label("film_title").text
        # Wrapped to about the shape of its room; a very long word is allowed to break.
        markup = plain(re.sub(r"(\S{18})(?=\S)", "\\1\u200b", title))
        width = max(6.4, (2.0 * stage.typeset(markup).ink.width) ** 0.5)
        block = f"#block(width: {width}em, par(leading: 0.42em)[{markup}])"
        self.title = stage.add(FittedText("title", block, _TITLE.inset(8), stage.style(100, align=0), None))

    def _square_the_misses(self) -> None:
        plot, story, maths = self.plot, self.story, self.story.space
        self.squares = plot.squares(plot.misses)
        self.on_the_best_line = window_around(story.x, story.y, maths.heights(maths.foot), margin=0.1)
        residuals, largest = maths.residuals(maths.foot), story.largest_misses
        x, y = story.x[largest], story.y[largest]
        self.largest_misses = plot.bars("largest misses", x, y - residuals[largest], y, Pen("residual", 6))
        heading = self._chapter.words("the_squares")
        self.enlarged = Misses(plot.stage, _SQUARES, lambda: residuals[largest], abs(residuals).max(), heading)
        self.areas = self.enlarged.names(
            *(marked(rounded(story.fit.residual(story.shown[i]) ** 2, 2)) for i in largest)
        )

    def _fan_about_the_first(self) -> None:
        plot, at, words = self.plot, self._at, self._chapter.words
        self.points = [
            [plot.dots(f"P{i}", point, "data", 13), plot.label(f"point_{i}", point, "data", size=46)]
            for i, point in enumerate(at, 1)
        ]
        self._second = 1 if at[0, 0] != at[1, 0] else 2
        self.first, self.second, self.third = (self.points[i] for i in (0, self._second, 3 - self._second))
        self.on_the_three = self._room_for_the_misses()
        self._diagonal = diagonal = plot.diagonal_of(self.on_the_three)
        self._fanning = pivot(at[0], -6 * diagonal, 6 * diagonal, diagonal)
        self.pinning = pivot(at[0], self._fanning(_FANNED)[0], slope_between(at[0], at[self._second]), diagonal)
        self.line = Dial(self._fanning(0))
        self.drawn = plot.line("line", self.line, Pen("model", 6))
        self.fan = [plot.line("fan", self._fanning(k / (_FAN - 1)), Pen("model", 2.4, 0.5)) for k in range(_FAN)]
        self.tally = [
            [
                self._board.formula(words(f"{count}_points"), 1 + 3 * row, 10, role="data", align=0),
                self._board.formula(words(f"lines_through_{count}"), 2 + 3 * row, 10, role="model", align=0),
            ]
            for row, count in enumerate(("one", "two", "three"))
        ]

    def _pair_the_points(self) -> None:
        """The line lets go of one point and takes hold of the one that it missed."""
        at, facts, held = self._at, self._chapter.facts, (0, self._second)
        self.holds = [self._hold(held, self.pinning)]
        for pair in () if facts["exact"] else ((0, 1), (1, 2), (2, 0)):
            if at[pair[0], 0] != at[pair[1], 0] and set(pair) != {0, self._second}:
                (hinge,) = set(held) & set(pair)
                turning = pivot(at[hinge], self.holds[-1].line[0], slope_between(*at[list(pair)]), self._diagonal)
                self.holds.append(self._hold(held := pair, turning))
        upright = np.array([(np.median(at[:, 0]), y) for y in self.holds[-1].window[:, 1]])
        is_shown = bool(facts["tied"] and not facts["exact"])
        self.shared_x = [self.plot.segments("upright", upright, Pen("muted", 3, dashed=True))] * is_shown

    def _hold(self, pair: tuple[int, int], turning: Callable[[float], Array]) -> Hold:
        trace = self.plot.line("tried", turning(1), Pen("model", 2.4, 0.55))
        return Hold(turning, turning(1), self._room_for_the_misses(pair), self._mark_the_miss(pair), trace)

    def _mark_the_miss(self, pair: tuple[int, int]) -> list[Element]:
        points, three, missed = self.story.fit.points, self.story.three, 3 - sum(pair)
        through = fit_line(points.pick([three[i] for i in pair]))
        x, y = points[three[missed]]
        gap: Fraction = y - through(x)
        if not gap:
            return []
        on_line = np.array([float(x), float(through(x))])
        bar = self.plot.segment("miss", on_line, self._at[missed], Pen("residual", 7))
        source = f"{self._chapter.words('miss')} {equals(rounded(abs(gap), 3))}"
        return [bar, self.plot.label(source, on_line, "residual", BELOW if gap > 0 else ABOVE)]

    def _room_for_the_misses(self, *held: tuple[int, int]) -> Array:
        """A window on the points, all of the miss of the line through `held`, and other lines' within reason."""
        x, y = self._at.T
        passes: dict[tuple[int, int], Array] = {
            (i, j): p[1] + slope_between(p, q) * (x - p[0])
            for (i, p), (j, q) in permutations(enumerate(self._at), 2)
            if p[0] != q[0]
        }
        limit = 1.05 * np.ptp(y)  # enough for evenly spaced points that only rise or only fall
        others = np.clip(list(passes.values()), y.min() - limit, y.max() + limit)
        return window_around(x, y, others, *(passes[pair] for pair in held), margin=0.12)

    def _find_the_compromise(self) -> None:
        story, (x, y), held = self.story, self._at.T, self.holds[-1].line
        best = fit_line(story.fit.points.pick(story.three))
        compromise = line_through(np.array([0.0, float(best.b)]), float(best.a))
        self.giving_way = settle(held, compromise, 0 * held)
        self.on_the_compromise = window_around(x, y, compromise[0] * x + compromise[1], margin=0.12)
        self.misses = self.plot.bars("misses", x, lambda: self.line()[0] * x + self.line()[1], y, Pen("residual", 7))

        heights = alike_or_fractions([story.points.y[i] for i in story.three], 6)
        names, values = column(f"yy_{i}" for i in (1, 2, 3)), column(f"data({number(y)})" for y in heights)
        self.bundle = self._board.formula([f"{names} {relation(heights)} {values}", names], 0.6, 3, tall=1.4)
        self.one_thing = self._board.formula(self._chapter.words("one_thing"), 1.8, 3, tall=0.6, role="data")
        self.from_the_points: Sources = {"data": [self.plot.where(point) for point in self._at]}
