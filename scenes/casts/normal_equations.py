"""The lesson's points, or the heater's if it has only three, with their table and its matrices."""

from __future__ import annotations

import re

import numpy as np

from lsq_math import Points
from lsq_math.rounding import round_step
from lsq_math.trajectories import close_in
from lsq_math.vectors import unit
from lsq_math.viewpoints import between_the_columns
from scenes import data
from scenes.figures.letters import height_note, x_direction
from scenes.figures.program import Program
from scenes.figures.slice_picture import Slice
from scenes.figures.tables import DIGITS, ELIDED, Cells, rows_shown
from scenes.kit import (
    ABOVE,
    BELOW,
    LINE,
    MOST_WITH_SQUARES,
    RIGHTWARD,
    Board,
    Chapter,
    Element,
    FittedPlot,
    Move,
    Pen,
    Sources,
    Space,
    Staging,
    column,
    equals,
    layout,
    marked,
    matrix,
    number,
    on_lines,
    place,
    plain,
    relation,
    rounded,
)

_PLOT, _SPACE = layout.split_down(layout.LEFT, 0.5)
_UNIT = re.compile(r"[\[(（]([^\[\]()（）]{1,12})[\])）]\s*$")
_HEATING = "temperature - temperature_0 = power / (mass heat) thin time"


class NormalEquationsCast:
    def __init__(self, chapter: Chapter) -> None:
        heater = Points.of(data.HEATER)
        names = (chapter.script.label(key).text for key in ("heater_x", "heater_y"))
        self.story = story = chapter.all_points if chapter.lesson.has_many_points else chapter.example(heater, *names)
        self.fit, self.maths = story.near, story.space
        chapter.facts |= story.facts | {"heater": story.points == heater}
        self._digits = sorted({story.digits, *DIGITS}, reverse=True)
        self._unknowns = column(["model(slope)", f"model({story.constant})"])
        self.plot = plot = FittedPlot(chapter.stage, layout.LEFT, story)
        self.space = Space(chapter.stage, _SPACE, self.maths)
        self._board = Board(chapter.stage, layout.RIGHT, size=56)
        self._rough = 0.4 * self.maths.mean + (0.2 * self.maths.spread, 0, 0)
        plot.q.set(self._rough)
        self.misses = [plot.misses, plot.squares(plot.misses)]
        self.fitting = [plot.data, plot.model, *self.misses, *height_note(chapter, story)]
        place(plot)

        self._state_the_problem(chapter)
        self._gather_the_columns()
        self._mark_the_right_angles(chapter)
        self._fill_in_the_numbers()
        self.slice = Slice(chapter, story, self.space, self._data_point, sums=True)
        self.program = Program(chapter, story)

    def both_views(self) -> Staging:
        return [self.plot.move_to(_PLOT), self.space, self.space.floor, self._data_point, self._gap]

    def land(self) -> list[Move]:
        landing = close_in(self._rough, self.maths.foot, self._close.span / self._far.span)
        return [self.space.look(self._close), self.plot.q.along(landing)]

    def fitted(self) -> Staging:
        return [self.fitting, self.plot.q.to(self.maths.foot)]

    def _state_the_problem(self, chapter: Chapter) -> None:
        board, is_heater, the = self._board, bool(chapter.facts["heater"]), chapter.lesson.notation
        self.law = board.formula(_HEATING if is_heater else LINE, 0.2, 4)
        legend = chapter.words("heater_legend", power=the.power, mass=the.mass, heat=the.specific_heat)
        self.legend = [board.formula(legend, 1.1, 4, tall=0.2, role="muted")] * is_heater
        terms = f"residual(miss_1^2) + residual(miss_2^2) + dots.c + residual(miss_({self.fit.n})^2)"
        self.total = board.formula(f"total = dsq = {terms}", 2.7, 4)
        self.dimensions = board.formula(chapter.words("dimensions"), 1.8, 4, role="data")

    def _gather_the_columns(self) -> None:
        plot, shown = self.plot, self.story.shown
        tables, self.system = zip(*map(self._table_and_system, self._digits), strict=True)
        self.table = self._board.formula(tables, 0, 5, tall=4)
        self.product = self._board.formula("vq = design vu", 4, 5)
        rows = [shown.index(i) if i in shown else 0 for i in rows_shown(self.fit.n) if i is not None]
        points = [plot.where(plot.data_at(i)) for i in rows]
        self.from_the_points: Sources = {"plane": points, "data": points}

    def _table_and_system(self, digits: int) -> tuple[str, str]:
        x, y = Cells.of(self.fit.points.x, digits, "plane"), Cells.of(self.fit.points.y, digits, "data")
        ones = [cell if cell == ELIDED else "plane(1)" for cell in x.bare]
        head = [self.story.from_x0("xx", bracket=False), "yy"]
        design = f"design {x.relation} {matrix(zip(x.bare, ones, strict=True))}"
        system = f"{design} quad vu = {self._unknowns} quad vp {y.relation} {column(y.bare)}"
        return matrix([head, *zip(x.marked, y.marked, strict=True)], brackets=False), system

    def _mark_the_right_angles(self, chapter: Chapter) -> None:
        space, maths, board, q = self.space, self.maths, self._board, self.plot.q
        self._close = space.close_up(between_the_columns(maths), 2.1, height=0.28)
        self._far = space.framing(self._close.rotation, q(), -q(), maths.data, fill=0.7)
        space.camera.set(self._far)
        self._data_point = space.data_point()
        self._gap = [space.dots("Q̃", q, "model", 10), space.segment("e", q, maths.data, Pen("residual", 6))]
        self.corners: list[Element] = [space.label("ve", maths.data / 2, side=RIGHTWARD, size=44)] * bool(maths.d)
        for name, direction in ((x_direction(chapter, self.story), maths.x), (chapter.words("along_one"), maths.one)):
            corner = space.right_angle(maths.foot, maths.data, space.near * unit(direction))
            self.corners += [corner, *space.pointer(name, maths.foot, direction, pixels=120)]
        self.from_the_gap: Sources = {"residual": [space.where(maths.data / 2)] * 2}

        products = column(f"inner({name}, ve)" for name in (self.story.vx, "vone"))
        self.rows = board.formula(f"{products} = {column('00')}", 0)
        x = [f"plane({self.story.from_x0(f'xx_{i}', bracket=False)})" for i in ("1", "count")]
        lying = matrix([[x[0], "dots.c", x[1]], ["plane(1)", "dots.c", "plane(1)"]], centred=True)
        self.rows_lying_down = f"{lying} ve = {column('00')}"
        self.normal = board.formula("design^top (vp - design vu) = bold(0)", 1)
        self.inverse = board.formula("vu = (design^top design)^(-1) design^top vp", 2)

    def _fill_in_the_numbers(self) -> None:
        board, fit = self._board, self.fit
        self.in_numbers = board.formula([self._equations(digits) for digits in self._digits], 0, 3, tall=1.2)
        self.answer = board.formula(list(on_lines(self.story.equation)), 1.2, 3, tall=0.9)
        slope = f"model(slope) {equals(rounded(fit.a))}"
        self.with_units = board.formula([f"{slope} thick {self._slope_unit()}", slope], 2.1, 3, tall=0.7)
        self.rise_and_run = self._rise_and_run() if fit.n <= MOST_WITH_SQUARES else []

    def _equations(self, digits: int) -> str:
        sums, moments = Cells(self.fit.power_sums[::-1], digits, "plane"), Cells(self.fit.moments[::-1], digits, "data")
        gram = matrix([sums.bare[:2], sums.bare[1:]])
        return f"{gram} {self._unknowns} {relation(sums.figures + moments.figures)} {column(moments.bare)}"

    def _rise_and_run(self) -> list[Element]:
        """A step of round length along x, and what the line gains over it."""
        plot, x = self.plot, self.fit.points.x
        run = round_step((x.high - x.low) / 5)
        left = (x.low + x.high - run) / 2
        corners = [(left, left), (left + run, left), (left + run, left + run)]
        step = np.array([(float(at), float(self.story.fit(height_at))) for at, height_at in corners])
        return [
            plot.path("rise and run", step, Pen("ink", 4)),
            plot.label(number(rounded(run)), step[:2].mean(axis=0), side=BELOW if self.fit.a >= 0 else ABOVE),
            plot.label(marked(rounded(run * self.fit.a)), step[1:].mean(axis=0), side=RIGHTWARD),
        ]

    def _slope_unit(self) -> str:
        """From names that end in a unit, as "Time [min]" does."""
        y, x = (_UNIT.search(axis.name) for axis in (self.story.y_axis, self.story.x_axis))
        if not (x and y):
            return ""
        top, bottom = (f"({found[1]})" if "/" in found[1] else found[1] for found in (y, x))
        return f"#words[{plain(f'{top}/{bottom}')}];"
