"""One set of data as a chapter tells it: measured from a nearby origin, and sampled if it is dense."""

from __future__ import annotations

from copy import copy
from dataclasses import replace
from functools import cached_property, lru_cache

import numpy as np

from lsq_math import Points, fit_line
from lsq_math.equations import equation
from lsq_math.figures import digits_to_resolve, in_full
from lsq_math.rounding import origin_of
from lsq_math.selection import MOST_DRAWN, coinciding, pick_three, sample
from lsq_math.space import DataSpace
from scenes.kit.drawing.axes import Axis
from scenes.kit.notation import IN_MATHS
from scenes.script.template import Value

_MOST_NUMBERED = 12  # places with several points, each of which gets its number
_ROOM_FOR_NUMBERS = 60  # places in all


class Story:
    """`fit`, `space` and all positions are in (x − x₀, y − y₀), which serves the camera. `points` and `line` are not.

    What is printed comes from `line`, or from `near`: the real heights against x′ = x − x₀. So `near.b` is the
    line's height at x₀. Its name in formulas, `constant`, is `height`, or `intercept` where x₀ is zero.
    """

    def __init__(self, points: Points, x_label: str, y_label: str) -> None:
        self.points = points
        self.x0, self.y0 = origin_of(points)
        self.constant, self.vx = ("height", "vx'") if self.x0 else ("intercept", "vx")
        # A column that is only called x or y goes by the notation's letter.
        self.x_axis = Axis("" if x_label == "x" else x_label, "xx", self.x0)
        self.y_axis = Axis("" if y_label == "y" else y_label, "yy", self.y0)
        self.line = fit_line(points)
        self.near = fit_line(Points(points.x.minus(self.x0), points.y)) if self.x0 else self.line
        self.fit = fit_line(Points(self.near.points.x, points.y.minus(self.y0))) if self.y0 else self.near
        # Of a printed height, so that far-off ones do not all look alike.
        self.digits = digits_to_resolve(self.y0, (points.y.high - points.y.low) / 100)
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
    def largest_misses(self) -> list[int]:
        """The three of the shown points that the best line misses most, in their order."""
        return sorted(np.argsort(-abs(self.space.residuals(self.space.foot)))[:3].tolist())

    @cached_property
    def equation(self) -> list[str]:
        return IN_MATHS.equation(equation(self.line))

    @property
    def facts(self) -> dict[str, Value]:
        """What the words may ask about these data."""
        fit = self.fit
        return {
            "n": fit.n,
            "exact": not fit.sse,
            "flat": not fit.syy,
            "tied": fit.points.x.distinct < fit.n,
            "far_x": bool(self.x0),
            "far_y": bool(self.y0),
            "x0": in_full(self.x0),
            "y0": in_full(self.y0),
        }

    def from_x0(self, symbol: str, bracket: bool = True) -> str:
        return _measured(IN_MATHS.measured_from(symbol, self.x0, "xx"), symbol, bracket)

    def from_y0(self, symbol: str, bracket: bool = False) -> str:
        return _measured(IN_MATHS.measured_from(symbol, self.y0, "yy"), symbol, bracket)

    def as_drawn(self, vector: str) -> str:
        """The name of an arrow to a vector of heights from the picture's origin."""
        return f"{self.from_y0(vector)} dot vone" if self.y0 else vector


_three_of = lru_cache(maxsize=2)(pick_three)


@lru_cache(maxsize=8)
def story_of(points: Points, x_label: str = "x", y_label: str = "y") -> Story:
    return Story(points, x_label, y_label)


def _measured(source: str, symbol: str, bracket: bool) -> str:
    return f"({source})" if bracket and source != symbol else source
