"""Three pictures that share nothing: the octahedron, the curved surface, and the whole argument."""

from __future__ import annotations

import numpy as np

from lsq_math import Points
from lsq_math.absolute import fit_absolute
from lsq_math.figures import digits_to_resolve
from lsq_math.vectors import EAST, NORTH, octahedron_faces
from lsq_math.viewpoints import across_from, at_elevation
from scenes import data
from scenes.figures.curved import CurvedViews
from scenes.figures.letters import height_note
from scenes.figures.misses import Misses
from scenes.figures.sums import SUM_OF_SQUARES
from scenes.figures.triangle import VariationTriangle
from scenes.kit import (
    LEFTWARD,
    RIGHTWARD,
    Array,
    Board,
    Chapter,
    Dial,
    Element,
    FittedPlot,
    FittedText,
    Linked,
    Move,
    Pen,
    Role,
    Space,
    equals_on_one_line,
    guide,
    layout,
    looking,
    place,
    plain,
)

_PICTURE, _BELOW = layout.split_down(layout.BODY, 0.55)
_PLOT, _REST = layout.split_across(_BELOW, 0.32)
_SQUARES, _MORAL = layout.split_across(_REST, 0.46)


class BeyondCast:
    def __init__(self, chapter: Chapter) -> None:
        chapter.facts |= chapter.three_points.facts
        self.octahedron = Octahedron(chapter)
        self.curved = CurvedViews(chapter, chapter.example(Points.of(data.GROWTH)))
        self.recap = Recap(chapter)


class Octahedron:
    absolute_sum = "residual(abs(miss_1)) + residual(abs(miss_2)) + residual(abs(miss_3))"

    def __init__(self, chapter: Chapter) -> None:
        story = chapter.three_points
        views = Linked(chapter.stage, story, layout.UPPER_LEFT, layout.RIGHT)
        plot, space, maths = views.plot, views.space, views.maths
        self.space, self.q, self.panels = space, views.q, list[Element]((plot, space))
        self.fit = fit_absolute(story.fit.points)
        self.touch = maths.point_of(self.fit.a, self.fit.b)
        space.camera.set(space.close_up(across_from(self.touch, maths.axes), 3.2, height=0.85))
        self._low = at_elevation(space.camera(), 7)  # seen almost along H, there is no doubt which part touches
        self._radius = radius = Dial(0.55 * space.near)
        self.sphere = space.sphere(maths.data, maths.d)
        self.solid = space.solid("octahedron", lambda: octahedron_faces(maths.data, radius(), maths.axes), "data")
        self.least_squares = [
            space.dots("foot", maths.foot, "muted", 7),
            space.segment("perpendicular", maths.foot, maths.data, guide("muted", 1)),
            plot.line("least-squares line", plot.coefficients(), Pen("muted", 3, dashed=True)),
        ]
        self.right_angle = space.right_angle(maths.foot, maths.data, -space.near * self._low.rotation[0])
        place(
            plot.data,
            plot.model,
            plot.misses,
            space.floor,
            space.name_of_h,
            views.data_point,
            views.model_point,
            views.gap,
        )

        # The two lines are told apart by their slopes or, where they are parallel, by their heights.
        letter, ours, theirs = "slope", story.fit.a, self.fit.a
        if ours == theirs and story.fit.sse:
            letter, ours, theirs = story.constant, story.near.b, self.fit.b + story.y0
            self.panels += height_note(chapter, story)
        board, digits = Board(chapter.stage, layout.LOWER_LEFT), digits_to_resolve(ours, ours - theirs)
        self.cost = board.formula(SUM_OF_SQUARES, 0)
        self.readings = [
            board.formula(
                f"{role}({chapter.words(name)}) quad model({letter}) {equals_on_one_line(value, digits)}", row
            )
            for row, role, name, value in ((1, "muted", "squares", ours), (2, "model", "absolute_values", theirs))
        ]

    def swell_until_it_touches(self) -> list[Move]:
        return [self._radius.to(float(self.fit.total)), self.space.look(self._low)]


class Recap:
    """On all the points, so that θ is that of the data's own r."""

    def __init__(self, chapter: Chapter) -> None:
        self.story = story = chapter.all_points.tagged("")
        maths = story.space
        start = 0.5 * maths.mean + 0.14 * maths.spread * EAST
        self.plot, self.space = plot, space = FittedPlot(chapter.stage, _PLOT, story, start), self._wide_space(chapter)
        self.panels = [plot, space, *chapter.note(chapter.all_points.y_axis.remark)]  # the plot is too small for it
        plot.q.set(start)
        place(plot.data)
        triangle = VariationTriangle(space, plot.p, plot.q)

        def named(key: str, at: Array, role: Role, side: float = RIGHTWARD) -> Element:
            return space.label(chapter.words(key), at, role, side, 42)

        self.point = [space.dots("P̃", maths.data, "data", 13), named("recap_point", maths.data, "data")]
        self.plane = [
            space.floor,
            space.floor_label(chapter.words("recap_plane")),
            space.dots("Q̃", plot.q, "model", 11),
        ]
        self.foot = [triangle.corner, named("recap_foot", maths.foot, "model")]
        base = np.array([(maths.mean, maths.mean + 0.42 * maths.spread * NORTH), (maths.mean, maths.foot)])
        sides = [triangle.mean, triangle.total, triangle.face, space.segments("centred x", base, Pen("plane", 3))]
        names = [triangle.caption_angle("corr = cos ang"), named("the_mean", maths.mean, "mean", LEFTWARD)]
        self.angle = [*sides, *triangle.wedge, *names]
        self._add_up_the_squares(chapter)
        self.gap = [triangle.residual, plot.misses, plot.squares(plot.misses)]
        self.gap_name = [triangle.name_side("residual", "dist")] * bool(story.fit.sse)

        room = _MORAL._replace(top=_MORAL.bottom - 88)
        credit = f"align(center, par(leading: 0.4em)[{plain(chapter.lesson.voice_credit)}])"
        block, style = f"#block(width: {room.width / 31}em, {credit})", chapter.stage.style(30, "muted")
        self.voice_credit = chapter.stage.add(FittedText("credit", block, room, style, None))

    def _wide_space(self, chapter: Chapter) -> Space:
        """The triangle from the side, on a floor that runs the width of the frame."""
        maths = self.story.space
        space, room = Space(chapter.stage, _PICTURE, maths), 0.1 * maths.spread + 0.3 * maths.d
        ground = [maths.mean - 1.6 * room * EAST, maths.mean + 0.42 * maths.spread * NORTH, 1.8 * room * EAST]
        camera = space.framing(looking(-8, 21), *ground, maths.data, fill=0.72)
        centre, across = camera.target * NORTH, 1.6 * camera.span * NORTH
        space.camera.set(camera)
        space.covered.set(
            np.array([centre - across, centre + across, centre + room * EAST, centre - 1.2 * room * EAST])
        )
        return space

    def _add_up_the_squares(self, chapter: Chapter) -> None:
        story, count = self.story, self.story.fit.n
        residuals, largest = story.space.residuals(story.space.foot), story.largest_misses
        heading = chapter.words("the_squares" if count > 3 else "the_squares_again")
        self.squares = Misses(chapter.stage, _SQUARES, lambda: residuals[largest], abs(residuals).max(), heading)
        x, y = story.x[largest], story.y[largest]
        self.largest_misses = self.plot.bars("largest misses", x, y - residuals[largest], y, Pen("residual", 6))
        place(self.squares.squares, self.squares.names(*(f"miss_({story.shown[i] + 1})" for i in largest)))
        board = Board(chapter.stage, _MORAL, size=52)
        total = SUM_OF_SQUARES if count == 3 else f"residual(miss_1^2) + dots.c + residual(miss_({count})^2)"
        self.equation = board.formula(f"{total} = dsq", 0.1, 4, tall=1.1)
        self.moral = [
            board.formula(chapter.words(key), row, 4, tall=0.75) for key, row in (("moral", 1.4), ("moral_end", 2.15))
        ]
