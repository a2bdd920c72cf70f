"""The beat that two chapters share: for any N, the three-dimensional picture is an exact slice."""

from __future__ import annotations

import numpy as np

from lsq_math.camera import looking
from lsq_math.figures import alike, root
from lsq_math.space import slice_vectors
from lsq_math.trajectories import close_in
from lsq_math.vectors import EAST, NORTH, UP, Array, length, unit
from lsq_math.viewpoints import side_on
from scenes.kit.board import Board
from scenes.kit.chapter import Chapter
from scenes.kit.dials import Dial, during, in_turn
from scenes.kit.elements import Element, grow, hide, show
from scenes.kit.notation import equals, number, relation
from scenes.kit.notation import maths as typeset_maths
from scenes.kit.panel import ABOVE, RIGHTWARD, Pen, guide
from scenes.kit.space import DOT_EDGE, Space
from scenes.kit.story import Story

# 1 comes towards the viewer, and the centred x runs to the right.
FLOOR_VIEW = looking(-28, 26)
_WORTH_A_ZOOM = 0.55
_AXIS = Pen("muted", 2.4, 0.8)


def show_the_slice(
    chapter: Chapter, story: Story, space: Space, board: Board, data: list[Element], sums: bool
) -> list[Element]:
    """Plays through three sentences, from the three vectors to the perpendicular, and returns what it drew.

    `sums` writes the coordinates in the centred sums first, for a viewer who has met those.
    """
    maths, base = story.space, Dial(story.space.origin)
    vp = "vp'" if story.y0 else "vp"
    one, x = (
        space.pointer(chapter.words("along_one"), base, maths.one, pixels=170),
        space.pointer(chapter.x_direction(story), base, maths.x, pixels=230),
    )

    def on_p() -> Array:
        """Half way along, or nearer the tip when the origin is out of view."""
        back = maths.origin - maths.data
        return maths.data + min(length(back) / 2, space.pixels(300)) * unit(back)

    p = [
        space.arrow("p", maths.origin, maths.data, Pen("data"), short_by=DOT_EDGE),
        space.label(vp, on_p, side=ABOVE, size=44),
    ]
    drop = [
        space.segment("d", maths.data, maths.foot, Pen("residual", 6)),
        space.dots("foot", maths.foot, "model", 10),
        space.segment("q", maths.origin, maths.foot, guide("model")),
        space.right_angle(maths.foot, maths.data, maths.origin),
    ]
    length_of_drop = space.label(f"dist {equals(root(story.fit.sse))}", maths.data / 2, side=RIGHTWARD, size=42)
    x_mean, y_mean = story.from_x0("xbar"), story.from_y0("ybar", bracket=True)
    in_sums = {
        "vone": "sqrt(N), thick 0, thick 0",
        story.vx: f"sqrt(N) thin {x_mean}, thick sqrt(Sxx), thick 0",
        vp: f"sqrt(N) thin {y_mean}, thick Sxy slash sqrt(Sxx), thick dist",
    }
    in_numbers = list(map(_coordinates, in_sums, slice_vectors(story.fit)))
    lines = [
        board.formula([f"{name} = ({cells})"] * sums + in_numbers[row], row)
        for row, (name, cells) in enumerate(in_sums.items())
    ]
    room = 0.35 * (length(maths.origin) or maths.spread)
    ground = np.array([maths.origin, maths.origin + room * EAST, maths.origin + room * unit(maths.x), maths.foot])
    space.camera.set(space.framing(side_on(-maths.origin), ground, maths.data, fill=0.66))
    space.covered.set(ground[::-1])

    reach = 0.42 * space.camera().span
    ways = np.array([EAST, np.copysign(1, -maths.origin[1] or 1) * NORTH, 0.6 * UP])
    new_axes = [space.arrow("new axis", maths.origin, maths.origin + reach * way, _AXIS) for way in ways]

    chapter.play(show(space), run_time=0.5)
    arrivals = in_turn(map(grow, (one, x, [*p, *data])))
    late = [during(0.3, 0.8, grow(space.floor)), during(0.8, 1, grow(drop))]
    chapter.play(during(0, 0.8, arrivals), late, space.sway(-14), run_time=3, fill=True)
    chapter.next_sentence()
    chapter.play(in_turn(line.write() for line in lines), grow(new_axes), run_time=2)
    chapter.next_sentence()
    filled = [line.rewrite(values) for line, values in zip(lines, in_numbers, strict=True) if sums]
    close = space.close_up(space.camera().rotation, 3.2, height=0.2)
    zoom, camera = close.span / space.camera().span, [space.sway(14)]
    if zoom < _WORTH_A_ZOOM:
        # The two directions come along, so that the close view still has all three vectors.
        along = base.along(close_in(maths.origin, maths.foot, zoom))
        camera = [
            *during(0, 0.3, hide(new_axes)),
            space.look(close),
            along,
            space.covered.along(close_in(ground[::-1], 0 * ground, zoom)),
        ]
    named = during(0.7, 1, show(length_of_drop, space.name_of_h))
    chapter.play(during(0, 0.3, filled), camera, named, run_time=3.5, fill=True)
    return [*new_axes, *one, *x, *p, *drop, length_of_drop]


def shifted_vectors(story: Story) -> str | None:
    """A note of what the slice's x′ and p′ are, if it has them."""
    x, y = story.from_x0("x_i"), story.from_y0("y_i", bracket=True)
    shifted = [f"vx' = {x}"] * bool(story.x0) + [f"vp' = {y}"] * bool(story.y0)
    return typeset_maths(", quad ".join(shifted)) if shifted else None


def _coordinates(name: str, vector: Array) -> list[str]:
    choices = [alike(vector.tolist(), digits) for digits in (4, 2)]
    return [f"{name} {relation(shown)} ({', thick '.join(map(number, shown))})" for shown in choices]
