"""What two chapters share: for any N, the three-dimensional picture is an exact slice."""

from __future__ import annotations

import numpy as np

from lsq_math.figures import alike, root
from lsq_math.space import slice_vectors
from lsq_math.trajectories import close_in
from lsq_math.vectors import EAST, NORTH, UP, length, unit
from lsq_math.viewpoints import side_on
from scenes.figures.letters import x_direction
from scenes.kit import (
    ABOVE,
    DOT_EDGE,
    RIGHTWARD,
    Array,
    Board,
    Chapter,
    Dial,
    Element,
    Move,
    Moves,
    Pen,
    Space,
    Story,
    during,
    equals,
    grow,
    guide,
    hide,
    in_turn,
    layout,
    maths,
    number,
    relation,
    show,
)

_WORTH_A_ZOOM = 0.55
_AXIS = Pen("muted", 2.4, 0.8)


class Slice:
    """`sums` writes the coordinates in the centred sums first, for a viewer who has met those."""

    def __init__(self, chapter: Chapter, story: Story, space: Space, data: list[Element], sums: bool) -> None:
        self._space, self._story, self._sums = space, story, sums
        origin, foot, point = story.space.origin, story.space.foot, story.space.data
        self._base = Dial(origin)
        self._vp = "vp'" if story.y0 else "vp"

        def on_p() -> Array:
            """Half way along, or nearer the tip when the origin is out of view."""
            back = origin - point
            return point + min(length(back) / 2, space.pixels(300)) * unit(back)

        self._vectors = [
            space.pointer(chapter.words("along_one"), self._base, story.space.one, pixels=170),
            space.pointer(x_direction(chapter, story), self._base, story.space.x, pixels=230),
            [
                space.arrow("p", origin, point, Pen("data"), short_by=DOT_EDGE),
                space.label(self._vp, on_p, side=ABOVE, size=44),
                *data,
            ],
        ]
        self._drop = [
            space.segment("d", point, foot, Pen("residual", 6)),
            space.dots("foot", foot, "model", 10),
            space.segment("q", origin, foot, guide("model")),
            space.right_angle(foot, point, origin),
        ]
        self._length = space.label(f"dist {equals(root(story.fit.sse))}", point / 2, side=RIGHTWARD, size=42)
        room = 0.35 * (length(origin) or story.space.spread)
        self._ground = np.array([foot, origin + room * unit(story.space.x), origin + room * EAST, origin])
        self._camera = space.framing(side_on(-origin), self._ground, point, fill=0.66, rect=layout.RIGHT)
        ways = 0.42 * self._camera.span * np.array([EAST, np.copysign(1, -origin[1] or 1) * NORTH, 0.6 * UP])
        self._axes = [space.arrow("new axis", origin, origin + way, _AXIS) for way in ways]
        self._list_the_coordinates(Board(chapter.stage, layout.LOWER_LEFT))

    def in_view(self) -> list[Move]:
        space = self._space
        return [space.move_to(layout.RIGHT), space.look(self._camera), space.covered.to(self._ground)]

    def play(self, chapter: Chapter) -> None:
        """From the three vectors to the perpendicular, through the cues `coordinates` and `exact`."""
        space = self._space
        chapter.play(show(space), run_time=0.5)
        late = [during(0.3, 0.8, grow(space.floor)), during(0.8, 1, grow(self._drop))]
        chapter.play(during(0, 0.8, in_turn(map(grow, self._vectors))), late, space.sway(-14), run_time=3, fill=True)
        chapter.play(in_turn(line.write() for line in self._lines), grow(self._axes), at="coordinates", run_time=2)
        filled = [
            line.rewrite(values) for line, values in zip(self._lines, self._in_numbers, strict=True) if self._sums
        ]
        named = during(0.7, 1, show(self._length, space.name_of_h))
        chapter.play(during(0, 0.3, filled), self._move_in(), named, at="exact", run_time=3.5, fill=True)

    def _move_in(self) -> Moves:
        space, points = self._space, self._story.space
        close = space.close_up(self._camera.rotation, 3.2, height=0.2)
        zoom = close.span / self._camera.span
        if zoom >= _WORTH_A_ZOOM:
            return space.sway(14)
        # The two directions come along, so that the close view still has all three vectors.
        along = self._base.along(close_in(points.origin, points.foot, zoom))
        floor = space.covered.along(close_in(self._ground, 0 * self._ground, zoom))
        return [during(0, 0.3, hide(self._axes)), space.look(close), along, floor]

    def _list_the_coordinates(self, board: Board) -> None:
        story = self._story
        x_mean, y_mean = story.from_x0("xbar"), story.from_y0("ybar", bracket=True)
        in_sums = {
            "vone": "sqrt(count), thick 0, thick 0",
            story.vx: f"sqrt(count) thin {x_mean}, thick sqrt(Sxx), thick 0",
            self._vp: f"sqrt(count) thin {y_mean}, thick Sxy slash sqrt(Sxx), thick dist",
        }
        self._in_numbers = list(map(_coordinates, in_sums, slice_vectors(story.fit)))
        self._lines = [
            board.formula([f"{name} = ({cells})"] * self._sums + self._in_numbers[row], row)
            for row, (name, cells) in enumerate(in_sums.items())
        ]


def shifted_vectors(story: Story) -> str | None:
    """A note of what the slice's x′ and p′ are, if it has them."""
    x, y = story.from_x0("xx_i"), story.from_y0("yy_i", bracket=True)
    shifted = [f"vx' = {x}"] * bool(story.x0) + [f"vp' = {y}"] * bool(story.y0)
    return maths(", quad ".join(shifted)) if shifted else None


def _coordinates(name: str, vector: Array) -> list[str]:
    choices = [alike(vector.tolist(), digits) for digits in (4, 2)]
    return [f"{name} {relation(shown)} ({', thick '.join(map(number, shown))})" for shown in choices]
