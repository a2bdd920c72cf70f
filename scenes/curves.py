"""A curve has a bigger space to land in."""

from __future__ import annotations

from scenes.casts.curves import CurvesCast, a_curve
from scenes.kit import Chapter, beat, during, fly, grow, in_turn, layout, show


class Curves(Chapter):
    cast = CurvesCast
    requires = (a_curve,)

    @beat
    def residual_plot(self, it: CurvesCast) -> None:
        self.play(in_turn([grow(it.drawn), grow(it.misses), show(it.residual_plot)]), run_time=1.6)
        self.play(fly(self.stage, it.misses, it.residuals), run_time=1.8)
        self.play(grow(it.tips), run_time=0.4)
        if self.facts["pattern"]:
            self.play(grow(it.trend), at="pattern", run_time=2, fill=True)

    @beat
    def one_more_column(self, it: CurvesCast) -> None:
        self.start_with(it.drawn, it.misses, it.shifted_x)
        self.play(it.form.write(), it.design.write())
        self.play(it.form.rewrite(it.curved_form), run_time=1.4, fill=True)
        self.play(it.design.rewrite(it.wider_design), at="column", run_time=1.6)
        self.play(it.bend_to(it.curve), it.answer.write(), run_time=2.2, fill=True)

    @beat
    def three_legs(self, it: CurvesCast) -> None:
        self.start_with(it.drawn, it.misses, it.plot.move_to(layout.UPPER_LEFT), it.view)
        to_the_line, to_the_curve, to_the_data = it.legs
        self.play(in_turn([grow(to_the_line), grow(it.best_line), it.line_score.write()]), run_time=2, fill=True)
        self.wait_for("step")
        if it.close_up:
            self.play(it.view.look(it.close_up), run_time=1.6)
        self.play(grow(it.view.floor), run_time=1.4)
        onward = in_turn([grow(to_the_curve), grow(it.best_curve), grow(to_the_data), it.curve_score.write()])
        self.play(onward, during(0, 0.5, it.bend_to(it.curve)), run_time=2.6)
        self.play(it.view.sway(22), at="never_worse", run_time=3, fill=True)

    @beat
    def higher_degrees(self, it: CurvesCast) -> None:
        self.start_with(it.drawn, it.misses, it.chart, through_all=it.through_all, top=len(it.scores))
        for k, score in enumerate(it.scores):
            self.play(it.bend_to(score.fit), grow(score.step), during(0.6, 1, grow(score.mark), show(score.value)))
            if k == len(it.scores) // 2:
                self.wait_for("moral")
