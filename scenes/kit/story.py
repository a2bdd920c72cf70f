"""One set of data as a chapter tells it: measured from a nearby origin, and sampled if it is dense."""

from __future__ import annotations

from copy import copy
from dataclasses import replace
from functools import cached_property, lru_cache

import numpy as np

from lsq_math import Points, fit_line
from lsq_math.equations import equation
from lsq_math.figures import in_full
from lsq_math.rounding import origin_of
from lsq_math.selection import MOST_DRAWN, coinciding, pick_three, sample
from lsq_math.space import DataSpace
from scenes.kit.axes import Axis
from scenes.kit.notation import equation_terms, less
from scenes.script.template import Value

_MOST_NUMBERED = 12  # places with several points, each of which gets its number
_ROOM_FOR_NUMBERS = 60  # places in all


class Story:
    """`points`, `line` and the axes' labels are in x and y. All else is in (x − x₀, y − y₀).

    So the intercept b is `line.b`, while `fit.b` is the height at that origin, whose letter is `constant`.
    """

    def __init__(self, points: Points, x_label: str, y_label: str) -> None:
        self.points = points
        self.x0, self.y0 = origin_of(points)
        self.is_far = bool(self.x0 or self.y0)
        self.constant = "h" if self.is_far else "b"
        self.x_axis, self.y_axis = Axis(x_label, "x", self.x0), Axis(y_label, "y", self.y0)
        self.fit = fit_line(Points(points.x.minus(self.x0), points.y.minus(self.y0)))
        self.line = fit_line(points) if self.is_far else self.fit
        self.shown = sample(self.fit, MOST_DRAWN)
        drawn = self.fit.points.pick(self.shown)
        self.x, self.y = np.array(drawn.x.floats), np.array(drawn.y.floats)
        self.counts, self.drawn = coinciding(points, self.shown)
        self.space = DataSpace(self.fit, self.shown)

    def tagged(self, remark: str) -> Story:
        """The same, with markup that its plots show beside the points."""
        story = copy(self)
        story.y_axis = replace(self.y_axis, remark=remark)
        return story

    @cached_property
    def numbered(self) -> list[int]:
        """One shown point for each place that several share; none if there is no room to number them all."""
        places = {self.points[index]: i for i, index in enumerate(self.shown)}
        shared = [i for i in places.values() if self.counts[i] > 1]
        return shared if len(shared) <= _MOST_NUMBERED and len(places) <= _ROOM_FOR_NUMBERS else []

    @cached_property
    def three(self) -> list[int]:
        """The points that the film opens with: all of three, or three picked from more."""
        return [0, 1, 2] if self.fit.n == 3 else _three_of(self.fit)

    @cached_property
    def equation(self) -> list[str]:
        return equation_terms(equation(self.line))

    @property
    def facts(self) -> dict[str, Value]:
        """What the words may ask about these data."""
        fit = self.fit
        return {
            "n": fit.n,
            "exact": not fit.sse,
            "flat": not fit.syy,
            "tied": fit.points.x.distinct < fit.n,
            "far": self.is_far,
            "far_x": bool(self.x0),
            "far_y": bool(self.y0),
            "x0": in_full(self.x0),
            "y0": in_full(self.y0),
        }

    def from_x0(self, symbol: str, bracket: bool = True) -> str:
        return _measured(less(symbol, self.x0, "x_0"), symbol, bracket)

    def from_y0(self, symbol: str, bracket: bool = False) -> str:
        return _measured(less(symbol, self.y0, "y_0"), symbol, bracket)


_three_of = lru_cache(maxsize=2)(pick_three)


@lru_cache(maxsize=8)
def story_of(points: Points, x_label: str = "x", y_label: str = "y") -> Story:
    return Story(points, x_label, y_label)


def _measured(source: str, symbol: str, bracket: bool) -> str:
    return f"({source})" if bracket and source != symbol else source
