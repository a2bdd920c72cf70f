"""d² as a height over the (a, b) plane."""

from __future__ import annotations

from math import sqrt

import numpy as np

from lsq_math.space import DataSpace
from lsq_math.vectors import EAST, NORTH, ZERO, Array, arc, length


class Bowl:
    """The graph of d², in units that make it about as tall as it is wide.

    a, b and d² have different units, so unlike the data-vector space this picture has no true angles.
    `reach` is how far from the foot Q̃ is at the rim. The floor is d² = 0.
    """

    def __init__(self, space: DataSpace, reach: float) -> None:
        self._space = space
        self._reach = reach
        x = space.x
        # A step in H, as the change of a and of b that makes it, each in units of `reach`.
        self._to_floor = np.array([[0, length(x) / x[1]], [1, -x[0] / x[1]]]).T / reach
        self.width = length(x) / float(x[1])  # half of the rim's extent, along either axis
        self.height = 1.9 * sqrt(self.width)
        self._top = space.d**2 + reach**2

    def above(self, points: Array) -> Array:
        """The points of the graph for points of H."""
        flat = points[..., :2]
        squares = (flat**2).sum(axis=-1, keepdims=True) + self._space.d**2
        return np.concatenate([flat @ self._to_floor, squares / self._top * self.height], axis=-1)

    def level_curve(self, share: float) -> Array:
        """All the lines for which Q̃ is `share` of the way from the foot to the rim."""
        return self.above(arc(ZERO, EAST, NORTH, pieces=64) * share * self._reach)

    def slice(self, start: Array, end: Array, pieces: int = 40) -> Array:
        """The parabola over a straight track in H."""
        return self.above(np.linspace(start, end, pieces + 1))

    def ribs(self, share: float, count: int = 8) -> Array:
        ends = arc(ZERO, EAST, NORTH, np.pi, count)[:-1] * share * self._reach
        return np.array([self.slice(end, -end, 20) for end in ends])
