"""The model y = a e^(b x) on three points: a curved surface in the data-vector space."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from lsq_math.errors import DegenerateDataError
from lsq_math.points import Points
from lsq_math.vectors import Array, length, unit


@dataclass(frozen=True, eq=False)
class ExponentialFit:
    """Positions are counted from the closest point, in a basis whose floor is the tangent plane there."""

    x: Array
    a: float
    b: float
    basis: Array  # rows: two tangents, and the normal on the data's side
    data: Array

    def surface(self, a: Array | float, b: Array | float) -> Array:
        offset = heights(a, b, self.x) - heights(self.a, self.b, self.x)
        points: Array = offset @ self.basis.T
        return points

    def mesh(self, reach: float, lines: int = 21) -> Array:
        """(lines, lines, 3): the surface within `reach` of the closest point, straight along axis 0."""
        size = length(heights(self.a, self.b, self.x))
        turning = length(self.tangents[1] * (0, 1, 0))
        rates = self.b + np.linspace(-1, 1, lines) * reach / turning
        sizes = size + np.linspace(-1, 1, lines) * min(0.8 * reach, size)
        return self.surface(sizes[:, None] / np.linalg.norm(heights(1.0, rates, self.x), axis=1), rates)

    @property
    def tangents(self) -> Array:
        """∂q/∂a and ∂q/∂b at the closest point."""
        tangents: Array = _tangents(self.a, self.b, self.x) @ self.basis.T
        return tangents


def heights(a: Array | float, b: Array | float, x: Array) -> Array:
    values: Array = np.asarray(a)[..., None] * np.exp(np.asarray(b)[..., None] * x)
    return values


def fit_exponential(points: Points) -> ExponentialFit:
    x, y = np.array(points.x.floats), np.array(points.y.floats)
    if len(points) != 3 or points.x.distinct != 3 or y.min() <= 0:
        raise DegenerateDataError("this fit takes three points with different x and positive y")
    # For each b the best a is a projection, which leaves a search over b alone.
    rates = np.linspace(-20, 20, 401) / np.ptp(x)
    shapes = heights(1.0, rates, x - x.mean())
    best = int(np.clip(np.argmax(shapes @ y / np.linalg.norm(shapes, axis=1)), 1, len(rates) - 2))
    low, high = rates[best - 1], rates[best + 1]
    for _ in range(60):
        b = float(low + high) / 2
        shape = heights(1.0, b, x)
        a = float(shape @ y / (shape @ shape))
        low, high = (b, high) if (y - a * shape) @ (x * shape) > 0 else (low, b)
    along_a, along_b = _tangents(a, b, x)
    normal = unit(np.cross(along_a, along_b))
    normal *= np.copysign(1, normal @ (y - a * shape))
    basis = np.array([unit(along_a), np.cross(normal, unit(along_a)), normal])
    return ExponentialFit(x, a, b, basis, basis @ (y - a * shape))


def _tangents(a: float, b: float, x: Array) -> Array:
    return np.array([heights(1.0, b, x), x * heights(a, b, x)])
