"""The data-vector space, as the three-dimensional slice that 1, x and p span.

The slice is exact for any N. Its orthonormal basis is the direction of 1, that of the centred x, and
that of the residuals, so H is the plane z = 0 and the data lie above it.
"""

from __future__ import annotations

from collections.abc import Sequence
from fractions import Fraction
from math import sqrt

import numpy as np

from lsq_math.fits import LineFit
from lsq_math.vectors import ZERO, Array, length


def slice_vectors(fit: LineFit) -> tuple[Array, Array, Array]:
    """The coordinates of 1, x and p in the slice."""
    root_n, root_sxx = sqrt(fit.n), sqrt(fit.sxx)
    return (
        np.array([root_n, 0, 0]),
        np.array([root_n * float(fit.x_mean), root_sxx, 0]),
        np.array([root_n * float(fit.y_mean), float(fit.a) * root_sxx, fit.distance]),
    )


class DataSpace:
    """Positions in the slice, counted from the foot so that a tiny d keeps all its digits.

    `shown` are the indices of the points whose heights `heights` gives: all of them by default.
    """

    def __init__(self, fit: LineFit, shown: Sequence[int] | None = None) -> None:
        self.fit = fit
        self.one, self.x, p = slice_vectors(fit)
        self.d = fit.distance
        self.foot = ZERO
        self.data: Array = p * (0, 0, 1)
        self.origin: Array = p * (-1, -1, 0)
        self.mean: Array = p * (0, -1, 0)
        # A length on the scale of the data's own variation, even where they have none.
        self.spread = sqrt(fit.syy) or length(p) or 1.0
        # Row i is the axis Yᵢ, seen in the slice. For three points these are the whole axes.
        self.axes: Array = _axes(fit, range(fit.n) if shown is None else shown)

    def point_of(self, a: float | Fraction, b: float | Fraction) -> Array:
        """Q̃ of the line y = a x + b."""
        return float(a - self.fit.a) * self.x + float(b - self.fit.b) * self.one

    def line_of(self, point: Array) -> Array:
        """(a, b) of the line whose Q̃ is the foot of this point on H."""
        da = point[1] / self.x[1]
        db = (point[0] - da * self.x[0]) / self.one[0]
        return np.array([float(self.fit.a) + da, float(self.fit.b) + db])

    def heights(self, point: Array) -> Array:
        heights: Array = self.axes @ (point - self.origin)
        return heights

    def residuals(self, point: Array) -> Array:
        residuals: Array = self.axes @ (self.data - point)
        return residuals

    def squared_distance(self, point: Array) -> float:
        return length(self.data - point) ** 2

    def cut_radius(self, radius: float) -> float:
        """Of the circle in which a sphere about the data cuts H."""
        return sqrt(max(0.0, radius**2 - self.d**2))


def foot_on_h(point: Array) -> Array:
    foot: Array = point * (1, 1, 0)
    return foot


def _axes(fit: LineFit, shown: Sequence[int]) -> Array:
    x_mean, sxx = fit.x_mean, fit.sxx
    centred = [fit.points.x[i] - x_mean for i in shown]
    if fit.sse:
        normal = np.array([float(fit.residual(i)) for i in shown]) / fit.distance
    else:
        # Data in H single out no third direction: take the one that lifts the most central point.
        k = min(range(len(centred)), key=lambda j: abs(centred[j]))
        lifted = [(j == k) - Fraction(1, fit.n) - c * centred[k] / sxx for j, c in enumerate(centred)]
        normal = np.array(lifted, dtype=float) / sqrt(lifted[k])
    along_x = np.array(centred, dtype=float) / sqrt(sxx)
    return np.column_stack([np.full(len(centred), 1 / sqrt(fit.n)), along_x, normal])
