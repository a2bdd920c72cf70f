"""Round numbers for any range: steps, ticks, and the origin that far-off data are measured from."""

from __future__ import annotations

from fractions import Fraction
from math import ceil, floor, log10

from lsq_math.points import Column, Points

# How many of its own ranges a column may lie from zero before it is measured from a nearer origin.
# Beyond these, x and 1 are all but parallel, and heights drawn from zero all look alike.
_FAR_X = 2
_FAR_Y = 4
_LEAST_HEIGHT = Fraction(1, 3)  # of the range, so that the lowest point still has a bar to follow


def power_of_ten(at_most: Fraction | float) -> Fraction:
    return Fraction(10) ** floor(log10(at_most))


def round_step(at_least: Fraction | float) -> Fraction:
    """The least of 1, 2 or 5 times a power of ten that is at least so large."""
    power = power_of_ten(at_least)
    return next(power * factor for factor in (1, 2, 5, 10, 20) if power * factor >= at_least)


def ticks(low: Fraction, high: Fraction, most: int) -> list[Fraction]:
    step = round_step((high - low) / most)
    return [k * step for k in range(ceil(low / step), floor(high / step) + 1)]


def origin_of(points: Points) -> tuple[Fraction, Fraction]:
    """(x₀, y₀): zero where the data are near it, otherwise a round number under them."""
    return _origin(points.x, _FAR_X, Fraction(0)), _origin(points.y, _FAR_Y, _LEAST_HEIGHT)


def _origin(column: Column, far: int, clearance: Fraction) -> Fraction:
    span = column.high - column.low
    if span == 0 or max(column.low, -column.high) <= far * span:
        return Fraction(0)
    step = power_of_ten(span)
    return floor((column.low - clearance * span) / step) * step
