"""Small constructions in three dimensions."""

from __future__ import annotations

from itertools import product
from math import hypot

import numpy as np
from numpy.typing import NDArray

Array = NDArray[np.float64]

ZERO: Array = np.zeros(3)
EAST, NORTH, UP = np.eye(3)


def length(vector: Array) -> float:
    return hypot(*vector.tolist())


def unit(vector: Array) -> Array:
    """The direction of a vector; zero has none, and stays zero."""
    return vector / (length(vector) or 1.0)


def arc(centre: Array, first: Array, second: Array, angle: float = 2 * np.pi, pieces: int = 72) -> Array:
    """Points of the ellipse with these two radii, starting at the end of the first."""
    turns = np.linspace(0, angle, pieces + 1)[:, None]
    points: Array = centre + np.cos(turns) * first + np.sin(turns) * second
    return points


def parallel(centre: Array, radius: float, height: float) -> Array:
    """A level circle on a sphere, at a height given as a share of the radius."""
    size = radius * (1 - height**2) ** 0.5
    return arc(centre + radius * height * UP, size * EAST, size * NORTH, pieces=64)


def right_angle(corner: Array, first: Array, second: Array, size: float) -> Array:
    """The three points of the mark between two directions."""
    a, b = size * unit(first), size * unit(second)
    return np.array([corner + a, corner + a + b, corner + b])


def staircase(start: Array, end: Array, axes: Array) -> Array:
    """Four points: from `start` to `end` along each of three perpendicular axes in turn."""
    steps = (axes @ (end - start))[:, None] * axes
    return np.vstack([start, start + np.cumsum(steps, axis=0)])


def box_edges(start: Array, end: Array, axes: Array) -> Array:
    """The twelve edges of the box along the axes that has this diagonal."""
    steps = (axes @ (end - start))[:, None] * axes
    edges: Array = start + _CUBE_EDGES @ steps
    return edges


def octahedron_faces(centre: Array, radius: float, axes: Array) -> Array:
    """The eight triangles on which the absolute coordinates from the centre add up to `radius`."""
    faces: Array = centre + radius * np.array(list(product((1, -1), repeat=3)))[..., None] * axes
    return faces


_CUBE_EDGES = np.array(
    [(c, c + e) for c in np.array(list(product((0.0, 1.0), repeat=3))) for e in np.eye(3) if not c @ e]
)
