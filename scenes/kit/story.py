"""One set of data as a chapter tells it: measured from a nearby origin, and sampled if it is dense."""

from __future__ import annotations

from functools import cached_property, lru_cache

import numpy as np

from lsq_math import Points, fit_line
from lsq_math.equations import equation
from lsq_math.figures import in_full
from lsq_math.rounding import origin_of
from lsq_math.selection import pick_three, sample
from lsq_math.space import DataSpace
from scenes.kit.axes import Axis
from scenes.kit.notation import equation_terms, less
from scenes.script.template import Value

MOST_DRAWN = 500


class Story:
    """All but `points` and the axes' labels is in (x − x₀, y − y₀)."""

    def __init__(self, points: Points, x_label: str, y_label: str, remark: str) -> None:
        self.points = points
        self.x0, self.y0 = origin_of(points)
        self.x_axis, self.y_axis = Axis(x_label, "x", self.x0), Axis(y_label, "y", self.y0, remark=remark)
        self.fit = fit_line(Points(points.x.minus(self.x0), points.y.minus(self.y0)))
        self.shown = sample(self.fit, MOST_DRAWN)
        drawn = self.fit.points.pick(self.shown)
        self.x, self.y = np.array(drawn.x.floats), np.array(drawn.y.floats)
        self.space = DataSpace(self.fit, self.shown)

    @cached_property
    def three(self) -> list[int]:
        """The points that the film opens with: all of three, or three picked from more."""
        return [0, 1, 2] if self.fit.n == 3 else pick_three(self.fit)

    @cached_property
    def equation(self) -> list[str]:
        return equation_terms(equation(fit_line(self.points)))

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
        return _measured(less(symbol, self.x0, "x_0"), symbol, bracket)

    def from_y0(self, symbol: str, bracket: bool = False) -> str:
        return _measured(less(symbol, self.y0, "y_0"), symbol, bracket)

    @property
    def model(self) -> str:
        """The general line."""
        return f"{self.from_y0('model(f(x))')} = model(a) thin {self.from_x0('x')} + model(b)"


@lru_cache(maxsize=8)
def story_of(points: Points, x_label: str = "x", y_label: str = "y", remark: str = "") -> Story:
    return Story(points, x_label, y_label, remark)


def _measured(source: str, symbol: str, bracket: bool) -> str:
    return f"({source})" if bracket and source != symbol else source
