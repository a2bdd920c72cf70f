"""Whether one point alone decides the line."""

from __future__ import annotations

from math import sqrt
from operator import mul

from lsq_math.points import Points

_FEWEST_POINTS = 5  # among fewer, every point decides
_LEVERAGE = 0.95
_SHARE_OF_SLOPE = 0.25
_STANDARD_ERRORS = 4


def deciding_point(points: Points) -> int | None:
    """The index of a point that holds nearly all the spread of x, or without which the slope is clearly another."""
    n = len(points)
    if n < _FEWEST_POINTS:
        return None
    xs, ys = _centred(points.x.floats), _centred(points.y.floats)
    sxx, sxy, syy = (sum(map(mul, one, other)) for one, other in ((xs, xs), (xs, ys), (ys, ys)))
    if not sxx:
        return None
    farthest = max(xs.index(min(xs)), xs.index(max(xs)), key=lambda index: abs(xs[index]))
    if 1 / n + xs[farthest] ** 2 / sxx > _LEVERAGE:
        return farthest
    slope, weight = sxy / sxx, n / (n - 1)
    reach = abs(xs[farthest])
    most_shift = weight * reach * (max(map(abs, ys)) + abs(slope) * reach) / (sxx - weight * reach**2)
    if most_shift < _SHARE_OF_SLOPE * abs(slope):
        return None  # which spares most large tables a pass
    # Leaving a point out takes weight·x·x from Sxx, and likewise from the other two sums.
    shifts = [abs(x * (y - slope * x) / (sxx - weight * x * x)) for x, y in zip(xs, ys, strict=True)]
    index = shifts.index(max(shifts))
    x, y = xs[index], ys[index]
    sxx, sxy, syy = sxx - weight * x * x, sxy - weight * x * y, syy - weight * y * y
    shift, error = weight * shifts[index], sqrt(max(0, syy - sxy * (sxy / sxx)) / (n - 3) / sxx)
    least = max(_SHARE_OF_SLOPE * max(abs(slope), abs(sxy / sxx)), _STANDARD_ERRORS * error)
    return index if shift > least else None


def _centred(values: tuple[float, ...]) -> list[float]:
    mean = sum(values) / len(values)
    return [value - mean for value in values]
