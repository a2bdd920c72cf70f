"""Any number of points."""

from __future__ import annotations

from scenes.casts.normal_equations import NormalEquationsCast
from scenes.kit import Chapter, Lesson, beat, during, grow, hide, in_turn, layout, rounded, show

_NORMAL = "design^top design vu = design^top vp"


def example_data(lesson: Lesson) -> str | None:
    return "the beat all_points shows this slice for the lesson's own points" if lesson.has_many_points else None


class NormalEquations(Chapter):
    cast = NormalEquationsCast

    @beat
    def measurements(self, it: NormalEquationsCast) -> None:
        self.play(grow(it.plot.data), run_time=1.5)
        self.play(it.law.write(), grow(it.plot.model), show(it.legend), at="model", run_time=1.8)
        self.play(grow(it.misses), it.dimensions.write(), at="axes", run_time=1.4)
        self.play(it.total.fly_in({"residual": it.plot.misses_on_screen(0, 1, -1)}), run_time=1.6)

    @beat
    def columns(self, it: NormalEquationsCast) -> None:
        self.start_with(it.fitting)
        self.play(it.table.fly_in(it.from_the_points), run_time=2)
        self.play(it.table.rewrite(it.system), run_time=2, fill=True)
        self.play(it.product.follow_from(it.table), at="product", run_time=1.4)

    @beat
    def two_right_angles(self, it: NormalEquationsCast) -> None:
        self.start_with(it.fitting, it.both_views())
        self.play(it.land(), during(0.7, 1, grow(it.corners)), run_time=1.8)
        self.play(it.rows.fly_in(it.from_the_gap), run_time=1.4)
        self.wait_for("transpose")
        self.wait(0.5)
        self.play(it.rows.rewrite(it.rows_lying_down), run_time=1.4)
        self.wait(0.6)
        self.play(it.normal.follow_from(it.rows), run_time=1.2)
        self.play(it.normal.rewrite(_NORMAL), at="normal", run_time=1.4)
        self.play(it.normal.frame(), run_time=0.5)
        self.play(it.inverse.follow_from(it.normal), run_time=1.5)

    @beat
    def solution(self, it: NormalEquationsCast) -> None:
        slope = rounded(it.fit.a, 2 if self.facts["heater"] else 4)
        self.start_with(
            it.fitting, it.both_views(), it.land(), it.corners, it.normal, it.normal.rewrite(_NORMAL), a=slope
        )
        self.play(during(0, 0.3, hide(it.normal)), it.in_numbers.follow_from(it.normal), run_time=1.6)
        self.play(hide(it.space), run_time=0.4)
        self.play(it.plot.move_to(layout.LEFT), run_time=0.8)
        self.play(it.answer.follow_from(it.in_numbers), run_time=1.4)
        self.play(grow(it.rise_and_run), it.with_units.follow_from(it.answer), at="slope", run_time=1.5)

    @beat(requires=example_data)
    def true_slice(self, it: NormalEquationsCast) -> None:
        self.start_with(it.fitted(), it.plot.move_to(layout.UPPER_LEFT), it.slice.in_view())
        it.slice.play(self)

    @beat
    def in_practice(self, it: NormalEquationsCast) -> None:
        self.start_with(it.fitted(), it.program.card, b=rounded(it.story.line.b, it.story.digits))
        self.play(in_turn((line.write() for line in it.program.lines), overlap=0.1), run_time=2.3)
        self.play(in_turn(result.fly_in(it.program.last_line) for result in it.program.results))
