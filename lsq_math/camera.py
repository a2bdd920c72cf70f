"""From three dimensions to the screen, through a camera that is framed from what it must show."""

from __future__ import annotations

from dataclasses import dataclass, replace
from math import acos, cos, radians, sin

import numpy as np

from lsq_math.clipping import keep_side
from lsq_math.vectors import UP, Array, arc, length, unit

_DISTANCE = 3.2  # enough perspective to read as depth, and too little to distort
_NEAREST = 0.2  # of that distance; what is nearer to the eye is cut away


@dataclass(frozen=True, eq=False)
class Viewpoint:
    rotation: Array  # rows: right, up, and towards the eye
    target: Array
    span: float  # the length at the target that fills the view's height, the same along every axis
    distance: float = _DISTANCE  # from the eye to the target, in spans

    @property
    def eye(self) -> Array:
        eye: Array = self.target + self.distance * self.span * self.rotation[2]
        return eye

    def project(self, points: Array) -> Array:
        """Right and up from the view's centre, in view heights."""
        seen = (points - self.target) @ self.rotation.T / self.span
        flat: Array = seen[..., :2] / np.maximum(1 - seen[..., 2:] / self.distance, _NEAREST)
        return flat

    def in_front(self, segments: Array) -> Array:
        depths = (segments - self.target) @ self.rotation[2] / self.span
        return keep_side(segments, (1 - _NEAREST) * self.distance - depths)

    def outline_of_sphere(self, centre: Array, radius: float) -> Array:
        """The circle along which the eye's rays graze the sphere."""
        towards = self.eye - centre
        share = min(1.0, radius / length(towards)) ** 2
        first = unit(np.cross(self.rotation[1], towards))
        second = np.cross(unit(towards), first)
        size = radius * (1 - share) ** 0.5
        return arc(centre + share * towards, size * first, size * second, pieces=128)

    def turned(self, degrees: float, axis: Array = UP) -> Viewpoint:
        return replace(self, rotation=self.rotation @ _turn(axis, radians(degrees)).T)

    def blend(self, other: Viewpoint, t: float) -> Viewpoint:
        """Turns about one axis and zooms at an even rate, keeping the nearer target in view."""
        span = self.span ** (1 - t) * other.span**t
        change = self.span - other.span
        if abs(change) < 1e-6 * span:
            target = self.target * (1 - t) + other.target * t
        else:
            target = self.target * ((span - other.span) / change) + other.target * ((self.span - span) / change)
        distance = self.distance * (1 - t) + other.distance * t
        return Viewpoint(_between(self.rotation, other.rotation, t), target, span, distance)


def looking(azimuth: float, elevation: float, axes: Array | None = None) -> Array:
    """The rotation of an upright camera, in degrees round and above the third of the axes."""
    round_, above = radians(azimuth), radians(elevation)
    first, second, up = np.eye(3) if axes is None else axes
    towards = cos(above) * (cos(round_) * first + sin(round_) * second) + sin(above) * up
    right = unit(np.cross(up, towards))
    return np.array([right, np.cross(towards, right), towards])


def framing(points: Array, rotation: Array, aspect: float, fill: float = 0.78) -> Viewpoint:
    """The camera that centres the points and gives them `fill` of the view's width or height."""
    seen = points @ rotation.T
    low, high = seen.min(axis=0), seen.max(axis=0)
    camera = Viewpoint(rotation, (low + high) / 2 @ rotation, length(high - low) or 1.0, _DISTANCE * max(1, aspect))
    for _ in range(4):  # perspective makes it an iteration
        flat = camera.project(points)
        low, high = flat.min(axis=0), flat.max(axis=0)
        taken = float(((high - low) / (aspect, 1)).max()) or fill
        target = camera.target + camera.span * (low + high) / 2 @ rotation[:2]
        depth = float(abs((points - target) @ rotation[2]).max())
        camera = replace(camera, target=target, span=max(camera.span * taken / fill, depth * 2 / camera.distance))
    return camera


def _turn(axis: Array, angle: float) -> Array:
    x, y, z = unit(axis)
    cross = np.array([[0, -z, y], [z, 0, -x], [-y, x, 0]])
    turn: Array = np.eye(3) + sin(angle) * cross + (1 - cos(angle)) * cross @ cross
    return turn


def _between(first: Array, second: Array, t: float) -> Array:
    change = second @ first.T
    angle = acos(min(1.0, max(-1.0, (float(np.trace(change)) - 1) / 2)))
    axis = np.linalg.eigh(change + change.T)[1][:, 2]
    skew = change - change.T
    if axis @ (skew[2, 1], skew[0, 2], skew[1, 0]) < 0:
        axis = -axis
    return _turn(axis, t * angle) @ first
