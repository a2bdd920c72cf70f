"""All the points, their mean, and the right triangle whose angle has the cosine r."""

from __future__ import annotations

import numpy as np

from lsq_math.trajectories import settle
from lsq_math.vectors import EAST, NORTH, UP
from scenes.figures import sums
from scenes.figures.slice_picture import Slice, shifted_vectors
from scenes.figures.swing import Swing
from scenes.figures.triangle import FACE_ON, SIDES, VariationTriangle
from scenes.kit import (
    BELOW,
    LEFTWARD,
    Board,
    Chapter,
    Dial,
    FittedPlot,
    Move,
    Pen,
    Sources,
    Space,
    Staging,
    equals,
    figure,
    guide,
    layout,
    looking,
    mix,
    place,
    rounded,
    show,
)

_FLOOR_VIEW = looking(-28, 26)  # 1 comes towards the viewer, and the centred x runs to the right
_SLIVER = 0.93  # from this |r| on, the triangle is given the whole width of the frame


class CorrelationCast:
    def __init__(self, chapter: Chapter) -> None:
        self.story = story = chapter.all_points
        self.fit, self.maths, self._words = story.fit, story.space, chapter.words
        chapter.facts |= story.facts | {"rises": self.fit.a > 0, "falls": self.fit.a < 0, "level": not self.fit.a}
        self.plot = plot = FittedPlot(chapter.stage, layout.UPPER_LEFT, story)
        self.space = space = Space(chapter.stage, layout.RIGHT, self.maths)
        self._board = Board(chapter.stage, layout.LOWER_LEFT)
        self._data_point, model_point = space.data_point(plot.p), space.model_point(plot.q)
        self.triangle = VariationTriangle(space, plot.p, plot.q)
        self.plane, self.line = [space.floor, space.name_of_h], [plot.model, *model_point]
        self.gap = [plot.misses, self.triangle.residual]
        self.over_the_floor = [space, *self.plane, *self._data_point]
        self.slice = Slice(chapter, story, space, self._data_point, sums=False)
        self.shifted_vectors = chapter.note(shifted_vectors(story))
        place(plot, plot.data)

        self._find_the_mean()
        self._measure_from_the_mean()
        self._read_off_the_line()
        self._face_the_triangle()
        self._name_the_angle()
        self.swing = Swing(chapter, plot, space, self.triangle)

    def at_the_mean(self) -> Staging:
        return [self.over_the_floor, self.mean, self.mean_on_the_plot, self.plot.q.to(self.maths.mean)]

    def move_in(self) -> list[Move]:
        """On the perpendicular, if that is worth it. Close up, the long sides would only be two stray lines."""
        space, close = self.space, self.space.close_up(_FLOOR_VIEW, 3.2)
        dimmed = show(self.triangle.total, self.triangle.explained, opacity=0.25)
        is_closer = self.maths.d and close.span < 0.7 * self._overview.span
        return [space.look(close), space.covered.to(np.zeros((4, 3))), *dimmed] if is_closer else []

    def clear_the_way(self) -> list[Move]:
        """For a triangle that takes the whole width. Panels change one way at a time, or they would cross."""
        return [self.plot.move_to(self._plot_rect), self.space.move_to(self._between_layouts)]

    def face_on(self) -> list[Move]:
        return [self.space.look(self._facing), self.space.move_to(self._space_rect)]

    def the_triangle(self) -> Staging:
        return [self.space, self._data_point, self.three_sides, self.face, self.clear_the_way(), self.face_on()]

    def the_angle(self) -> Staging:
        return [self.the_triangle(), self.ray, self.theta if self.r_and_theta else []]

    def stand_back(self) -> list[Move]:
        tip = self._ray_tip.to(self.maths.mean + 1.2 * self.maths.spread * NORTH)
        return [self.space.move_to(self._between_layouts), self.space.look(self.swing.camera), tip]

    def _find_the_mean(self) -> None:
        plot, space, maths, fit = self.plot, self.space, self.maths, self.fit
        room, y_mean = 0.3 * maths.spread, float(fit.y_mean)
        on_the_floor = np.array([*(maths.mean + room * side for side in (EAST, -EAST, NORTH)), maths.foot])
        self._overview = space.framing(
            _FLOOR_VIEW, on_the_floor, maths.data, room * EAST, 1.3 * room * NORTH, fill=0.78
        )
        space.camera.set(self._overview)
        space.covered.set(on_the_floor)
        self.settling = settle(on_the_floor[0], maths.mean, 0 * EAST)
        self.level_lines = [
            space.track("level lines", maths.mean, EAST, guide("plane", 1)),
            *space.pointer(self._words("along_one"), maths.mean, EAST, pixels=190),
        ]
        name = space.label("ybar vone", maths.mean, side=LEFTWARD if fit.a >= 0 else BELOW, size=44)
        left, right = plot.window()[:, 0]
        self.mean_on_the_plot = plot.label(
            "ybar", np.array([mix(left, right, 0.8 if fit.a < 0 else 0.2), y_mean]), size=42
        )
        self.mean = [self.triangle.mean, name, plot.line("mean", np.array([0, y_mean]), Pen("mean", 4))]
        self.plumb_line = space.segment("plumb line", maths.data, maths.foot, guide("data"))
        self.corner_at_the_mean = space.right_angle(maths.mean, maths.data - maths.mean, maths.spread * EAST)
        self.mean_in_full = [
            self._board.formula(f"ybar = 1/{fit.n} sum data(yy_i)", 0, 2),
            self._board.formula(f"ybar {equals(figure(self.story.line.y_mean, self.story.digits), 'mean')}", 1, 2),
        ]

    def _measure_from_the_mean(self) -> None:
        plot, space, story = self.plot, self.space, self.story
        x_mean, y_mean = float(self.fit.x_mean), np.array(float(self.fit.y_mean))
        self.centred_data = self.triangle.name_side("data", "vp - ybar vone")
        self.deviations = plot.bars("deviations", story.x, y_mean, plot.data_heights, Pen("data", 5))
        self.up_to_the_line = plot.bars("explained", story.x, y_mean, plot.model_heights, Pen("model", 5))
        across = np.array([[(x_mean, y), (x, y)] for x, y in zip(story.x, story.y, strict=True)])
        upright = np.array([(x_mean, y) for y in plot.window()[:, 1]])
        self.centred_x = [
            plot.segments("x deviations", across, Pen("plane", 3.5 if len(across) < 20 else 1.4, 0.8)),
            plot.segments("mean of x", upright, guide("mean", 1)),
            plot.label("xbar", upright[0], side=-0.6, size=42),
            *space.pointer(self._words("along_centred_x"), self.maths.mean, NORTH, pixels=270),
        ]
        self.definitions = [self._board.formula(source, row) for row, source in enumerate(sums.DEFINITIONS)]
        from_x = space.where(self.maths.mean + self._overview.span / 5 * NORTH)
        self.from_the_centred: Sources = {**self.triangle.sources, "plane": [from_x]}

    def _read_off_the_line(self) -> None:
        space, maths, story = self.space, self.maths, self.story
        self.two_corners = [
            *(space.right_angle(maths.foot, maths.data, maths.spread * side) for side in (NORTH, EAST)),
            *space.pointer(self._words("along_centred_x"), maths.foot, NORTH, pixels=150),
            *space.pointer(self._words("along_one"), maths.foot, EAST, pixels=170),
            *[space.label("ve", 0.6 * maths.data, side=LEFTWARD, size=44)] * bool(maths.d),
        ]
        steps = [
            ("ve perp (vx - xbar vone)", "Sxy - model(slope) Sxx = 0", "model(slope) = Sxy slash Sxx"),
            ("ve perp vone", "inline(sum) residual(miss_i) = 0", "model(intercept) = ybar - model(slope) thin xbar"),
        ]
        self.consequences = [
            (self._board.formula(f"{why} thick ==> thick {so}", row), [f"{why} thick ==> thick {result}", result])
            for row, (why, so, result) in enumerate(steps)
        ]
        a, intercepts = rounded(self.fit.a), (rounded(story.line.b, digits) for digits in (story.digits, 4))
        wordings = [f"model(slope) {equals(a)}, quad model(intercept) {equals(b)}" for b in intercepts]
        self.line_in_numbers = self._board.formula(wordings, 2)

    def _face_the_triangle(self) -> None:
        maths, triangle = self.maths, self.triangle
        self._space_rect, self._plot_rect, board = layout.RIGHT, layout.UPPER_LEFT, layout.LOWER_LEFT
        if is_sliver := abs(self.fit.r or 0) >= _SLIVER:
            self._space_rect, below = layout.split_down(layout.BODY, 0.48)
            self._plot_rect, beside = layout.split_across(below, 0.42)
            board = beside.inset(8)
        self._between_layouts = layout.RIGHT._replace(bottom=self._space_rect.bottom)
        self._beside = Board(self.plot.stage, board)
        self._ray_tip = Dial(maths.mean + max(0.42 * maths.spread, 0.14 * maths.spread - maths.mean[1]) * NORTH)
        margins = self._ray_tip() + 0.1 * maths.spread * NORTH, maths.mean - 0.04 * maths.spread * UP
        corners = maths.mean, maths.foot, maths.data, *margins
        self._facing = self.space.framing(FACE_ON, *corners, fill=0.8 if is_sliver else 0.7, rect=self._space_rect)

        self.three_sides = [*self.mean, *self.line, *self.gap, triangle.total, triangle.explained]
        self.face = [triangle.face, triangle.corner]
        self.side_names = [triangle.name_side(role, self._words(word)) for role, word in SIDES.items()]
        squares = (f"{role}({self._words(f'{word}_squared')})" for role, word in SIDES.items())
        self.pythagoras = self._beside.formula("{} = {} + {}".format(*squares), 0.4)
        self.pythagoras_in_numbers = self._beside.formula(sums.pythagoras_in_numbers(self.fit), 1.5)

    def _name_the_angle(self) -> None:
        space, triangle, board = self.space, self.triangle, self._beside
        self.ray = [
            space.arrow("centred x", self.maths.mean, self._ray_tip, Pen("plane", 3.5)),
            space.label(self._words("along_centred_x"), self._ray_tip, "plane", -0.8, 32),
        ]
        self.theta = [*triangle.wedge, triangle.name_angle("ang")]
        slope = "slope" if self.fit.a >= 0 else "abs(slope)"
        self.hypotenuse = triangle.name_side("data", "sqrt(Syy)")
        self.base = triangle.name_side("model", f"model({slope} sqrt(Sxx))")
        self.height = triangle.name_side("residual", "dist")

        self.r_and_theta = values = sums.r_and_theta(self.fit)
        r = f"corr {equals(values['r'])}" if values else self._words("no_angle")
        ours = [f"ang {equals(values['theta'])} degree, quad {r}", r] if values else [r]
        self.ratio = "cos ang = model(slope sqrt(Sxx)) / data(sqrt(Syy))"
        self.cosine = board.formula(self.ratio, 0, 2, tall=1.15)
        self.our_angle = board.formula(ours, 1.15, 2, tall=0.85)
        self.sine = board.formula("dist = sqrt(Syy) sin ang", 0.4)
        self.least = board.formula("dmin = Syy sin^2 ang", 1.5)
        self.textbook = [
            board.formula(sums.LEAST, 0, 3.3, tall=0.6),
            board.formula(sums.WRITTEN_OUT, 0.85, 3.3, tall=1.1),
            board.formula(sums.least_in_numbers(self.fit), 2.3, 3.3, tall=0.95),
        ]
        self.verdict = [self._board.formula(ours, 0.4), self._board.formula(sums.LEAST, 1.5)]
