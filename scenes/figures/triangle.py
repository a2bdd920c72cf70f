"""The right triangle of the mean, the line and the data, and its angle θ."""

from __future__ import annotations

from math import degrees

import numpy as np

from lsq_math.camera import looking
from lsq_math.figures import reading
from lsq_math.space import foot_on_h
from lsq_math.trajectories import swung
from lsq_math.vectors import NORTH, UP, Array, arc, length
from scenes.kit import (
    ABOVE,
    BELOW,
    DOT_EDGE,
    LEFTWARD,
    RIGHTWARD,
    Dial,
    Move,
    Pen,
    PointLabel,
    Role,
    Sources,
    Space,
    equals,
    mix,
)

FACE_ON = looking(0, 0)
SIDES: dict[Role, str] = {"data": "total", "model": "explained", "residual": "residual"}


class VariationTriangle:
    """Its corners are the mean, the dial `q` and the dial `p`."""

    def __init__(self, space: Space, p: Dial[Array], q: Dial[Array]) -> None:
        self._space, self._p, self._q = space, p, q
        maths = self._maths = space.maths
        self.angle = Dial(maths.fit.theta or 0.0)
        self.mean = space.dots("mean", maths.mean, "mean", 11)
        self.total = space.arrow("centred data", maths.mean, p, Pen("data", 6), short_by=DOT_EDGE)
        self.explained = space.segment("explained", maths.mean, q, Pen("model", 7))
        self.residual = space.segment("d", q, p, Pen("residual", 6))
        self.corner = space.right_angle(q, lambda: p() - q(), self._along_the_base)
        self.face = space.fill("triangle", lambda: np.array([maths.mean, q(), p()]), "data", 0.1)
        self.wedge = [
            space.fill("θ", lambda: np.vstack([maths.mean, self._arc()]), "ink", 0.14),
            space.path("θ", self._arc, Pen("ink", 4)),
        ]
        # Of each side: its middle, and the way out of the triangle from there.
        self.middles: dict[Role, Array] = {
            "data": (maths.mean + maths.data) / 2,
            "model": maths.mean / 2,
            "residual": maths.data / 2,
        }
        lean = (maths.fit.theta or 0.0) if maths.fit.a >= 0 else (maths.fit.theta or 0.0) - np.pi
        self.outwards: dict[Role, float] = {
            "data": ABOVE - lean,
            "model": BELOW,
            "residual": RIGHTWARD if maths.fit.a >= 0 else LEFTWARD,
        }

    def name_side(self, role: Role, source: str) -> PointLabel:
        return self._space.label(source, self.middles[role], role, self.outwards[role], 44)

    def name_angle(self, source: str) -> PointLabel:
        return self._space.label(source, lambda: self._arc()[12], side=lambda: -self.angle() / 2, size=46)

    def caption_angle(self, source: str) -> PointLabel:
        """Under the angle, for a formula that would not fit in it."""
        return self._space.label(source, lambda: self._arc()[0], side=BELOW, size=46)

    @property
    def sources(self) -> Sources:
        """For formulas whose terms fly from the sides."""
        return {role: [self._space.where(middle)] for role, middle in self.middles.items()}

    def swing_to(self, angle: float, size: float) -> list[Move]:
        start, was = self.angle(), length(self._p() - self._maths.mean)

        def data(t: float) -> Array:
            return swung(self._maths, mix(start, angle, t), mix(was, size, t))

        turn = self.angle.along(lambda t: mix(start, angle, t))
        return [turn, self._p.along(data), self._q.along(lambda t: foot_on_h(data(t)))]

    def reading_of_r(self) -> str:
        theta, r = reading(degrees(self.angle()), 100), reading(np.cos(self.angle()), 1)
        return f"ang {equals(theta)} degree, quad corr {equals(r)}"

    def reading_of_share(self) -> str:
        return f"dsq slash Syy = 1 - corr^2 {equals(reading(np.sin(self.angle()) ** 2, 1))}"

    def _along_the_base(self) -> Array:
        """Where the triangle has no base, along the centred x."""
        base = self._maths.mean - self._q()
        return base if length(base) > self._space.pixels(24) else -self._maths.spread * NORTH

    def _arc(self) -> Array:
        # A narrow angle needs a longer arm to be seen.
        wanted = self._space.pixels(float(np.interp(self.angle(), (0.1, 0.8), (420, 90))))
        radius = min(wanted, 0.55 * length(self._p() - self._maths.mean))
        return arc(self._maths.mean, radius * NORTH, radius * UP, self.angle(), pieces=24)
