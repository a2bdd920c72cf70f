"""Whether one point alone decides the line."""

from __future__ import annotations

from math import sqrt

from lsq_math.fits import fit_line
from lsq_math.points import Points

_FEWEST_POINTS = 5  # among fewer, every point decides
_LEVERAGE = 0.95
_SHARE_OF_SLOPE = 0.25
_STANDARD_ERRORS = 4


def deciding_point(points: Points) -> int | None:
    """The index of a point that holds nearly all the spread of x, or without which the slope is clearly another."""
    n = len(points)
    if n < _FEWEST_POINTS or points.x.low == points.x.high:
        return None
    fit = fit_line(points)
    farthest = max(points.x.low, points.x.high, key=lambda x: abs(x - fit.x_mean))
    reach, sxx, slope = float(abs(farthest - fit.x_mean)), float(fit.sxx), float(fit.a)
    if 1 / n + reach**2 / sxx > _LEVERAGE:
        return points.x.numerators.index(int(farthest * points.x.denominator))
    # Leaving a point out takes weight·x·x from Sxx, and likewise from the other two sums. No miss is longer than d.
    weight = n / (n - 1)
    if weight * reach * fit.distance / (sxx - weight * reach**2) <= _SHARE_OF_SLOPE * abs(slope):
        return None
    x_mean, y_mean = float(fit.x_mean), float(fit.y_mean)
    xs, ys = [x - x_mean for x in points.x.floats], [y - y_mean for y in points.y.floats]
    pulls = [weight * x * (y - slope * x) / (sxx - weight * x * x) for x, y in zip(xs, ys, strict=True)]
    pull = max(pulls, key=abs)
    index = pulls.index(pull)
    x, y = xs[index], ys[index]
    sxx, sxy, syy = sxx - weight * x * x, float(fit.sxy) - weight * x * y, float(fit.syy) - weight * y * y
    error = sqrt(max(0, syy - sxy * (sxy / sxx)) / (n - 3) / sxx)
    least = max(_SHARE_OF_SLOPE * max(abs(slope), abs(slope - pull)), _STANDARD_ERRORS * error)
    return index if abs(pull) > least else None
