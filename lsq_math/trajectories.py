"""The paths that the film's lines and points travel."""

from __future__ import annotations

from collections.abc import Callable
from fractions import Fraction
from math import atan, cos, floor, sin, tan

import numpy as np

from lsq_math.rounding import power_of_ten
from lsq_math.space import DataSpace
from lsq_math.vectors import EAST, NORTH, UP, Array, arc, length, unit

Path = Callable[[float], Array]


def line_through(point: Array, slope: float) -> Array:
    """(a, b)."""
    return np.array([slope, point[1] - slope * point[0]])


def slope_between(first: Array, second: Array) -> float:
    return float((second[1] - first[1]) / (second[0] - first[0]))


def pivot(point: Array, start: float, end: float, diagonal: float) -> Path:
    """Lines through a point from one slope to another, turning evenly where `diagonal` looks like 45°."""
    first, last = atan(start / diagonal), atan(end / diagonal)
    return lambda t: line_through(point, diagonal * tan(first + t * (last - first)))


def settle(start: Array, end: Array, across: Array) -> Path:
    """A spiral that closes in on `end`, as a weight on a spring does."""
    turn = 2.5 * np.pi
    return lambda t: end + (1 - t) ** 1.5 * (cos(turn * t) * (start - end) + sin(turn * t) * across)


def close_in(start: Array, end: Array, zoom: float) -> Path:
    """Straight from `start` to `end`, keeping pace with a camera whose span changes by the factor `zoom`."""
    ratio = min(zoom, 0.9)
    return lambda t: end + (start - end) * ((ratio**t - ratio) / (1 - ratio))


def poor_point(space: DataSpace) -> Array:
    """Q̃ of a line that visibly misses the points, some from above and some from below."""
    candidates = arc(space.foot, EAST, NORTH, pieces=36) * 0.5 * space.spread

    def merit(point: Array) -> float:
        residuals, heights = space.residuals(point), space.heights(point)
        mixed = residuals.min() < 0 < residuals.max()
        # A height near zero would make a bar too short to follow.
        smallest = np.quantile(abs(np.array([residuals, 1.5 * heights])), 0.1, axis=1, method="lower")
        return float(smallest.min() * (1 + mixed))

    best: Array = max(candidates, key=merit)
    return best


def loop(start: Array, size: float) -> Path:
    """A figure of eight in H that ends where it starts."""
    return lambda t: start + size * (sin(2 * np.pi * t) * EAST + 0.6 * sin(4 * np.pi * t) * NORTH)


def round_trip(start: Array, towards: Array, radius: float) -> Path:
    """A circle in H from `start` back to it, on the side of `towards`."""
    inwards = radius * unit(towards - start)
    across = np.cross(UP, inwards)
    return lambda t: start + (1 - cos(2 * np.pi * t)) * inwards + sin(2 * np.pi * t) * across


def to_and_fro(start: Array, reach: Array) -> Path:
    return lambda t: start + sin(2 * np.pi * t) * reach


def sweep_range(space: DataSpace) -> tuple[Fraction, Fraction]:
    """Round slopes either side of the best one, between which Q̃ travels about twice the data's spread."""
    half = Fraction(0.9 * space.spread / length(space.x))
    step = power_of_ten(half / 3)
    low, high = (floor((space.fit.a + side * half) / step) * step for side in (-1, 1))
    return low, high


def on_circle(space: DataSpace, radius: float, angle: float) -> Array:
    """Q̃ of one of the lines that are all at the distance `radius` from the data."""
    point: Array = space.cut_radius(radius) * (cos(angle) * EAST + sin(angle) * NORTH)
    return point


def swung(space: DataSpace, angle: float, size: float) -> Array:
    """Data with the same mean, whose centred vector has this size and this angle to the centred x."""
    point: Array = space.mean + size * (cos(angle) * NORTH + sin(angle) * UP)
    return point
