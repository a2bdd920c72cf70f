"""Three heights on the plot, which fly onto three axes and lead, tip to tail, to one point."""

from __future__ import annotations

from functools import partial

import numpy as np

from lsq_math.vectors import box_edges, staircase
from scenes.kit import (
    Array,
    Dial,
    Element,
    Linked,
    Live,
    Moves,
    Pen,
    Role,
    during,
    fly,
    grow,
    guide,
    in_turn,
    now,
    show,
)

_BESIDE = np.array([90.0, 0.0])  # pixels: a name flies next to its bar


class Heights:
    def __init__(
        self, views: Linked, heights: Live[Array], at: Live[Array], role: Role, point: list[Element], names: list[str]
    ) -> None:
        plot, space, origin, axes = views.plot, views.space, views.maths.origin, views.maths.axes
        self.point, self._space, self._at, self._role = point, space, at, role
        self._chained = Dial(0.0)

        def top(i: int) -> Array:
            return np.array([plot.story.x[i], now(heights)[i]])

        def leg(i: int) -> Array:
            ends = staircase(origin, now(at), axes)[i : i + 2]
            placed: Array = ends - (1 - self._chained()) * (ends[0] - origin)
            return placed

        self.bars = [plot.segment("height", top(i) * (1, 0), partial(top, i), Pen(role, 9)) for i in range(3)]
        self._legs = [space.segments("height", partial(leg, i), Pen(role, 8)) for i in range(3)]
        middles, centre = [partial(lambda i: leg(i).mean(axis=0), i) for i in range(3)], (origin + now(at)) / 2
        self._names = [space.label(names[i], middles[i], role, space.away(centre, middles[i])) for i in range(3)]
        self._box = space.segments("box", lambda: box_edges(origin, now(at), axes), guide(role, 0.45))

    def fly_to_the_axes(self, overlap: float) -> Moves:
        flights = (
            [fly(self._space.stage, bar, leg), name.fly_from(bar.on_screen()[0].mean(axis=0) + _BESIDE)]
            for bar, leg, name in zip(self.bars, self._legs, self._names, strict=True)
        )
        return in_turn(flights, overlap)

    def chain(self) -> Moves:
        return [self._chained.to(1.0), show(self._box)]

    def mark_the_point(self) -> Moves:
        return [during(0, 0.6, grow(self.point)), self._space.ping(self._at, self._role)]
