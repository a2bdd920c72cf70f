"""Directions to look from, chosen so that nothing that matters is seen end-on."""

from __future__ import annotations

from itertools import combinations, product
from math import asin, atan2, degrees

import numpy as np

from lsq_math.camera import Viewpoint, looking
from lsq_math.space import DataSpace
from lsq_math.vectors import UP, Array, length, unit

# Well away from every axis, so that the three never run together on the screen.
_AZIMUTHS = [quadrant + within for quadrant in (0, 90, 180, 270) for within in (22, 33, 57, 68)]
_ELEVATIONS = (16, 26)


def upright_view(space: DataSpace, model: Array) -> Array:
    """Y₃ up, with H seen from the data's side, and the origin, the data and the model well apart."""

    def merit(rotation: Array) -> float:
        pairs = combinations((space.origin, space.data, model), 2)
        unshortened = min(length(rotation[:2] @ (a - b)) / (length(a - b) or 1.0) or 1.0 for a, b in pairs)
        directions = min(length(rotation[:2] @ v) / length(v) for v in (space.one, space.x))
        seen = [unit(rotation[:2] @ v) for v in (space.data - space.origin, *space.axes)]
        off_the_axes = max(0.0, 1 - max(float(seen[0] @ axis) for axis in seen[1:]) ** 2)
        facing = float(rotation[2] @ UP)
        return min(unshortened, directions) + min(off_the_axes**0.5, 0.4) + 3 * min(facing, 0.4)

    return max((looking(*angles, space.axes) for angles in product(_AZIMUTHS, _ELEVATIONS)), key=merit)


def at_elevation(camera: Viewpoint, elevation: float) -> Viewpoint:
    """The least turn that puts the eye so many degrees above H."""
    towards = camera.rotation[2]
    return camera.turned(elevation - degrees(asin(float(towards @ UP))), np.cross(towards, UP))


def floor_view(camera: Viewpoint, elevation: float = 25) -> Array:
    """H as the floor, from the nearest side that shows its grid at a slant."""
    views = [looking(quadrant + within, elevation) for quadrant in (0, 90, 180, 270) for within in (28, 62)]
    return max(views, key=lambda rotation: float(np.trace(rotation @ camera.rotation.T)))


def between_the_columns(space: DataSpace) -> Array:
    """H as the floor, with 1 and x coming towards the viewer: on either side, unless they are close."""
    angle = degrees(atan2(space.x[1], space.x[0]))
    return looking(min(angle / 2, 70), 25) if angle > 55 else looking(angle / 2 - 52, 30)


def side_on(direction: Array, turn: float = 22, elevation: float = 27) -> Array:
    """H as the floor, with this direction in it running to the right, turned towards the viewer."""
    return looking(degrees(atan2(direction[1], direction[0])) - 90 + turn, elevation)


def across_from(point: Array, axes: Array) -> Array:
    """H as the floor, with this point of it in front of the foot and to one side, and none of the axes end-on."""
    bearing = degrees(atan2(point[1], point[0]))
    views = [looking(bearing - turn, 20) for turn in (30, 45, 60, -30, -45, -60)]
    return max(views, key=lambda rotation: float(abs(axes @ rotation[2]).min()))


def open_view(stairs: Array, camera: Viewpoint, axes: Array | None = None) -> Array:
    """An upright view, near the present one, in which neither triangle of a staircase is thin."""

    def merit(rotation: Array) -> float:
        _, first, second, whole = stairs - stairs[0]
        base, upright = (unit(np.cross(u, v)) @ rotation[2] for u, v in ((first, second), (second, whole)))
        unfolded = base * upright > 0  # the triangles then lie on either side of their shared edge
        # On the screen, the diagonal should be long, and run along none of the three edges.
        diagonal, *edges = (unit(rotation[:2] @ v) for v in (whole, *np.diff(stairs, axis=0)))
        apart = min(abs(diagonal[0] * edge[1] - diagonal[1] * edge[0]) for edge in edges)
        clarity = min(abs(base), abs(upright)) + 0.3 * abs(upright) + 0.4 * unfolded + 1.5 * min(apart, 0.4)
        nearness = 0.03 * np.trace(rotation @ camera.rotation.T)
        return float(clarity + length(rotation[:2] @ unit(whole)) + nearness)

    return max((looking(azimuth, 24, axes) for azimuth in _AZIMUTHS), key=merit)


def beside_the_track(space: DataSpace, usual: Array) -> Array:
    """Y₃ up, near the usual view, but so that the data do not seem to lie on a track along x."""
    across = np.cross(unit(space.x), UP)

    def merit(rotation: Array) -> float:
        return float(min(abs(rotation[2] @ across), 0.8) + 0.12 * np.trace(rotation @ usual.T))

    return max((looking(*angles, space.axes) for angles in product(_AZIMUTHS, _ELEVATIONS)), key=merit)
