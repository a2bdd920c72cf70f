"""The line through three points with the least sum of absolute residuals."""

from __future__ import annotations

from dataclasses import dataclass
from fractions import Fraction

from lsq_math.errors import DegenerateDataError
from lsq_math.points import Points


@dataclass(frozen=True)
class AbsoluteFit:
    a: Fraction
    b: Fraction
    total: Fraction  # the sum of the absolute residuals
    is_unique: bool


def fit_absolute(points: Points) -> AbsoluteFit:
    """It passes through the two outer points: the octahedron touches H with the middle one's corner."""
    if len(points) != 3 or points.x.distinct == 1:
        raise DegenerateDataError("this fit takes three points with at least two different x")
    (x1, y1), (x2, y2), (x3, y3) = sorted(points[i] for i in range(3))
    a = (y3 - y1) / (x3 - x1)
    b = y1 - a * x1
    total = abs(y2 - a * x2 - b)
    return AbsoluteFit(a, b, total, is_unique=not total or points.x.distinct == 3)
