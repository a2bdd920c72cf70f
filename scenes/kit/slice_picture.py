"""The beat that two chapters share: for any N, the three-dimensional picture is an exact slice."""

from __future__ import annotations

from lsq_math.camera import looking
from lsq_math.figures import rounded
from lsq_math.space import slice_vectors
from lsq_math.vectors import NORTH, UP, Array
from scenes.kit.board import Board
from scenes.kit.chapter import Chapter
from scenes.kit.dials import during, in_turn
from scenes.kit.elements import Element, grow, show
from scenes.kit.notation import number, relation
from scenes.kit.panel import ABOVE, Pen
from scenes.kit.space import DOT_EDGE, Space
from scenes.kit.story import Story

# 1 comes towards the viewer, and the centred x runs to the right.
FLOOR_VIEW = looking(-30, 24)
_OVERVIEW = looking(-62, 24)


def show_the_slice(
    chapter: Chapter, story: Story, space: Space, board: Board, data: list[Element]
) -> list[Element]:
    """Plays through two sentences, from the three vectors to H under the data. Returns the vectors."""
    maths = story.space
    one = space.pointer("vone", maths.origin, maths.one, pixels=210)
    x = space.pointer("vx", maths.origin, maths.x, pixels=250)
    p = [
        space.arrow("p", maths.origin, maths.data, Pen("data"), short_by=DOT_EDGE),
        space.label("vp", (maths.origin + maths.data) / 2, side=ABOVE, size=44),
    ]
    drop = space.segment("drop", maths.data, maths.foot, Pen("residual", 5))
    x_mean, y_mean = story.from_x0("xbar"), story.from_y0("ybar", bracket=True)
    rows = [
        ("vone", "sqrt(N), thick 0, thick 0"),
        ("vx", f"sqrt(N) thin {x_mean}, thick sqrt(Sxx), thick 0"),
        ("vp", f"sqrt(N) thin {y_mean}, thick Sxy slash sqrt(Sxx), thick dist"),
    ]
    # The sums have not been met yet when the slice opens the chapter on r.
    general = chapter.id != "correlation"
    numbers = [
        _coordinates(name, vector) for (name, _), vector in zip(rows, slice_vectors(story.fit), strict=True)
    ]
    lines = [
        board.formula([f"{name} = ({cells})", *values] if general else values, row, align=0)
        for row, ((name, cells), values) in enumerate(zip(rows, numbers, strict=True))
    ]
    room = 0.3 * float(abs(maths.origin).max() or maths.spread)
    corners = (
        maths.origin,
        maths.data,
        maths.origin + room * NORTH,
        maths.origin + (room, 0, 0),
        room * UP / 2,
    )
    chapter.play(space.look(space.framing(_OVERVIEW, *corners, fill=0.7)), show(space), run_time=1.2)
    vectors = zip((one, x, [*p, *data]), lines, strict=True)
    chapter.play(in_turn([grow(vector), line.write()] for vector, line in vectors), run_time=2.5, fill=True)
    chapter.next_sentence()
    filled = [line.rewrite(values) for line, values in zip(lines, numbers, strict=True) if general]
    early = during(0, 0.4, show(space.floor, space.name_of_h), grow(drop), filled)
    chapter.play(early, space.drift(14), run_time=3, fill=True)
    return [*one, *x, *p, drop]


def _coordinates(name: str, vector: Array) -> list[str]:
    choices = [[rounded(value, digits) for value in vector.tolist()] for digits in (4, 2)]
    return [f"{name} {relation(shown)} ({', thick '.join(map(number, shown))})" for shown in choices]
