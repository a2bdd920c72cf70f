"""Chapter 6: any number of points."""

from __future__ import annotations

import re

import numpy as np

from lsq_math import Points
from lsq_math.figures import in_full, rounded
from lsq_math.rounding import round_step
from lsq_math.trajectories import close_in
from lsq_math.vectors import unit
from lsq_math.viewpoints import between_the_columns
from scenes import data
from scenes.figures.slice_picture import show_the_slice
from scenes.figures.tables import DIGITS, ELIDED, Cells, rows_shown
from scenes.kit.board import Board, on_lines
from scenes.kit.chapter import Chapter
from scenes.kit.dials import during, in_turn
from scenes.kit.drawing.shapes import Rect
from scenes.kit.drawing.theme import Role
from scenes.kit.elements import Element, grow, hide, place, show
from scenes.kit.layout import LEFT, LOWER_LEFT, RIGHT, UPPER_LEFT, split_down
from scenes.kit.linked import FittedPlot
from scenes.kit.notation import LINE, column, equals, marked, matrix, number, plain, relation
from scenes.kit.panel import ABOVE, BELOW, RIGHTWARD, Panel, Pen
from scenes.kit.plot import MOST_WITH_SQUARES
from scenes.kit.space import Space
from scenes.kit.type.text import FittedText
from scenes.kit.type.typst import quoted

_PLOT, _SPACE = split_down(LEFT, 0.5)
_UNIT = re.compile(r"[\[(（]([^\[\]()（）]{1,12})[\])）]\s*$")


class NormalEquations(Chapter):
    def construct(self) -> None:
        heater = Points.of(data.HEATER)
        names = (self.script.label(key).text for key in ("heater_x", "heater_y"))
        self.story = story = self.all_points if self.lesson.has_many_points else self.example(heater, *names)
        self.fit, self.maths = story.near, story.space
        self.facts |= story.facts | {"heater": story.points == heater}
        self.digits = sorted({story.digits, *DIGITS}, reverse=True)
        self.unknowns = column(["model(a)", f"model({story.constant})"])
        self.plot = FittedPlot(self.stage, LEFT, story)
        self.board = Board(self.stage, RIGHT, size=56)
        self.space = Space(self.stage, _SPACE, self.maths)

        self.meet_the_measurements()
        self.explain_the_height(story)
        self.gather_the_columns()
        self.derive_the_equations()
        self.solve_them()
        if not self.lesson.has_many_points:  # for the user's own points, the chapter before opened with it
            self.slice_the_space()
        self.hand_it_to_numpy()

    def meet_the_measurements(self) -> None:
        plot, board = self.plot, self.board
        plot.q.set(0.4 * self.maths.mean + (0.2 * self.maths.spread, 0, 0))
        law = board.formula("T - T_0 = P / (m c) thin t" if self.facts["heater"] else LINE, 0.2, 4)
        legend = board.formula(self.words("heater_legend"), 1.1, 4, tall=0.2, role="muted")
        terms = f"S = dsq = residual(e_1^2) + residual(e_2^2) + dots.c + residual(e_({self.fit.n})^2)"
        total = board.formula(terms, 2.7, 4)
        dimensions = board.formula(self.words("dimensions"), 1.8, 4, role="data")
        with self.beat("measurements"):
            self.play(show(plot), run_time=0.5)
            self.play(grow(plot.data), run_time=1.5)
            self.next_sentence()
            self.play(law.write(), grow(plot.model), show(legend if self.facts["heater"] else []), run_time=1.8)
            self.next_sentence()
            self.play(grow(plot.misses, plot.squares(plot.misses)), dimensions.write(), run_time=1.4)
            self.play(total.fly_in({"residual": [plot.where(plot.miss_at(i)) for i in (0, 1, -1)]}), run_time=1.6)

    def gather_the_columns(self) -> None:
        plot, board = self.plot, self.board
        tables, systems = zip(*map(self.table_and_system, self.digits), strict=True)
        table = board.formula(tables, 0, 5, tall=4)
        short = board.formula("vq = A vu", 4, 5)
        shown = [
            self.story.shown.index(i) if i in self.story.shown else 0 for i in rows_shown(self.fit.n) if i is not None
        ]
        points = [plot.where(plot.data_at(i)) for i in shown]
        with self.beat("columns"):
            self.play(board.clear(), run_time=0.4)
            self.play(table.fly_in({"plane": points, "data": points}), run_time=2)
            self.play(table.rewrite(systems), run_time=2, fill=True)
            self.next_sentence()
            self.play(short.follow_from(table), run_time=1.4)
        self.short = short

    def table_and_system(self, digits: int) -> tuple[str, str]:
        x, y = Cells.of(self.fit.points.x, digits, "plane"), Cells.of(self.fit.points.y, digits, "data")
        ones = [cell if cell == ELIDED else "plane(1)" for cell in x.bare]
        head = [self.story.from_x0("x", bracket=False), "y"]
        design = f"A {x.relation} {matrix(zip(x.bare, ones, strict=True))}"
        system = f"{design} quad vu = {self.unknowns} quad vp {y.relation} {column(y.bare)}"
        return matrix([head, *zip(x.marked, y.marked, strict=True)], brackets=False), system

    def derive_the_equations(self) -> None:
        space, maths, board, q = self.space, self.maths, self.board, self.plot.q
        close = space.close_up(between_the_columns(maths), 2.1, height=0.28)
        far = space.framing(close.rotation, q(), -q(), maths.data, fill=0.7)
        space.camera.set(far)
        self.data_point = space.data_point()
        self.gap = [space.dots("Q̃", q, "model", 10), space.segment("e", q, maths.data, Pen("residual", 6))]
        self.corners: list[Element] = [space.label("ve", maths.data / 2, side=RIGHTWARD, size=44)] * bool(maths.d)
        for name, direction in ((self.x_direction(self.story), maths.x), (self.words("along_one"), maths.one)):
            corner = space.right_angle(maths.foot, maths.data, space.near * unit(direction))
            self.corners += [corner, *space.pointer(name, maths.foot, direction, pixels=120)]
        place(space.floor, self.data_point, self.gap)
        landing = [space.look(close), q.along(close_in(q(), maths.foot, close.span / far.span))]
        products = column(f"inner({name}, ve)" for name in (self.story.vx, "vone"))
        rows = board.formula(f"{products} = {column('00')}", 0)
        x = [f"plane({self.story.from_x0(f'x_{i}', bracket=False)})" for i in "1N"]
        lying = matrix([[x[0], "dots.c", x[1]], ["plane(1)", "dots.c", "plane(1)"]], centred=True)
        self.normal = board.formula("A^top (vp - A vu) = bold(0)", 1)
        solution = board.formula("vu = (A^top A)^(-1) A^top vp", 2)
        with self.beat("two_right_angles"):
            self.play(self.plot.move_to(_PLOT), board.clear(), run_time=0.8)
            self.play(show(space), run_time=0.4)
            self.play(landing, during(0.7, 1, grow(self.corners)), run_time=1.8)
            self.play(rows.fly_in({"residual": [space.where(maths.data / 2)] * 2}), run_time=1.4)
            self.next_sentence()
            self.wait(0.5)
            self.play(rows.rewrite(f"{lying} ve = {column('00')}"), run_time=1.4)
            self.wait(0.6)
            self.play(self.normal.follow_from(rows), run_time=1.2)
            self.next_sentence()
            self.play(self.normal.rewrite("A^top A vu = A^top vp"), run_time=1.4)
            self.play(self.normal.frame(), run_time=0.5)
            self.play(solution.follow_from(self.normal), run_time=1.5)

    def solve_them(self) -> None:
        board, fit = self.board, self.fit
        numbers = board.formula([self.equations_in_numbers(digits) for digits in self.digits], 0, 3, tall=1.2)
        self.answer = board.formula(list(on_lines(self.story.equation)), 1.2, 3, tall=0.9)
        slope = f"model(a) {equals(rounded(fit.a))}"
        with_units = board.formula([f"{slope} thick {self.slope_unit()}", slope], 2.1, 3, tall=0.7)
        self.slope_marks = self.rise_and_run() if fit.n <= MOST_WITH_SQUARES else []
        with self.beat("solution", a=rounded(fit.a, 2 if self.facts["heater"] else 4)):
            self.play(during(0, 0.3, board.clear()), numbers.follow_from(self.normal), run_time=1.6)
            self.play(hide(self.space), run_time=0.4)
            self.play(self.plot.move_to(LEFT), run_time=0.8)
            self.play(self.answer.follow_from(numbers), run_time=1.4)
            self.next_sentence()
            self.play(grow(self.slope_marks), with_units.follow_from(self.answer), run_time=1.5)

    def rise_and_run(self) -> list[Element]:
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

    def equations_in_numbers(self, digits: int) -> str:
        sums, moments = Cells(self.fit.power_sums[::-1], digits, "plane"), Cells(self.fit.moments[::-1], digits, "data")
        gram = matrix([sums.bare[:2], sums.bare[1:]])
        return f"{gram} {self.unknowns} {relation(sums.figures + moments.figures)} {column(moments.bare)}"

    def slope_unit(self) -> str:
        """From names that end in a unit, as "Time [min]" does."""
        y, x = (_UNIT.search(axis.name) for axis in (self.story.y_axis, self.story.x_axis))
        if not (x and y):
            return ""
        top, bottom = (f"({found[1]})" if "/" in found[1] else found[1] for found in (y, x))
        return f"#words[{plain(f'{top}/{bottom}')}];"

    def slice_the_space(self) -> None:
        space = self.space
        with self.beat("true_slice"):
            self.play(
                self.board.clear(),
                self.plot.move_to(UPPER_LEFT),
                hide(self.corners, self.gap, self.data_point, space.floor, self.slope_marks),
                run_time=0.8,
            )
            space.rect.set(RIGHT)
            self.board = Board(self.stage, LOWER_LEFT)
            show_the_slice(self, self.story, space, self.board, self.data_point, sums=True)

    def hand_it_to_numpy(self) -> None:
        story = self.story
        x = "x - x0" if story.x0 else "x"
        program: list[list[tuple[Role, str]]] = [
            [("ink", "A = np.column_stack(["), ("plane", x), ("ink", ", "), ("plane", "np.ones(N)"), ("ink", "])")],
            [("data", "p = y")],
            [("model", f"a, {story.constant}"), ("ink", " = np.linalg.lstsq(A, "), ("data", "p"), ("ink", ")[0]")],
        ]
        if story.x0:
            x0 = in_full(story.x0)
            program.insert(0, [("ink", f"x0 = {x0.digits}" + f"e{x0.exponent}" * bool(x0.exponent))])
            program.append([("model", "b"), ("ink", " = "), ("model", "h"), ("ink", " - a * x0")])
        above, below = split_down(RIGHT, 0.5)
        card = Panel(self.stage, "program", above)
        listing = []
        for row, parts in enumerate(program):
            top = above.top + 167 + min(95, 250 / (len(program) - 1)) * (row - (len(program) - 1) / 2)
            room = Rect(above.left + 40, top, above.right - 30, top + 60)
            code = "".join(f'#{role}(text(font: "DejaVu Sans Mono", {quoted(part)}))' for role, part in parts)
            listing.append(self.stage.add(FittedText("code", code, room, self.stage.style(34, align=0), card)))
        board = Board(self.stage, below, size=60)
        b = rounded(story.line.b, story.digits)
        values = {"a": rounded(self.fit.a), story.constant: rounded(self.fit.b, story.digits), "b": b}
        results = [
            board.formula(f"model({name}) {equals(value)}", row + (3 - len(values)) / 2)
            for row, (name, value) in enumerate(values.items())
        ]
        with self.beat("in_practice", b=b):
            self.play(hide(self.space), self.board.clear(), run_time=0.5)
            typed = in_turn((line.write() for line in listing), overlap=0.1)
            self.play(during(0, 0.3, self.plot.move_to(LEFT), show(card)), during(0.2, 1, typed), run_time=2.8)
            self.play(in_turn(result.fly_in({"model": [np.array([room.left, room.bottom])]}) for result in results))
