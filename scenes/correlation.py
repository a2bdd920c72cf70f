"""r is the cosine of an angle."""

from __future__ import annotations

from scenes.casts.correlation import CorrelationCast
from scenes.figures.sums import LEAST
from scenes.kit import Chapter, beat, during, grow, hide, in_turn, layout, many_points, rounded, show, swap


class Correlation(Chapter):
    cast = CorrelationCast

    @beat(requires=many_points)
    def all_points_(self, it: CorrelationCast) -> None:
        self.start_with(it.plot.move_to(layout.BODY), hide(it.plot.data), it.slice.in_view(), it.shifted_vectors)
        self.play(grow(it.plot.data), run_time=1.5)
        self.play(it.plot.move_to(layout.UPPER_LEFT), at="three_vectors", run_time=0.8)
        it.slice.play(self)

    @beat
    def the_mean(self, it: CorrelationCast) -> None:
        self.start_with(it.over_the_floor, it.plumb_line, it.plot.q.to(it.settling(0)))
        self.play(grow(it.level_lines, it.line, it.gap))
        self.play(it.plot.q.along(it.settling), at="nearest", run_time=2.5)
        arrived = [swap(it.line, [it.mean, it.mean_on_the_plot]), grow(it.corner_at_the_mean)]
        self.play(arrived, in_turn(line.write() for line in it.mean_in_full), run_time=1.5)

    @beat
    def centred_vectors(self, it: CorrelationCast) -> None:
        self.start_with(it.at_the_mean(), it.plumb_line, it.level_lines, it.corner_at_the_mean)
        self.play(grow(it.triangle.total, it.deviations))
        self.play(show(it.centred_data), run_time=0.5)
        self.play(grow(it.centred_x), run_time=1.5, fill=True)
        arrivals = in_turn(line.fly_in(it.from_the_centred) for line in it.definitions)
        self.play(arrivals, it.space.sway(10), at="sums", run_time=3, fill=True)

    @beat
    def slope_and_intercept(self, it: CorrelationCast) -> None:
        self.start_with(it.at_the_mean(), it.triangle.total)
        self.play(
            during(0, 0.3, show(it.line, it.gap, it.triangle.explained)), it.plot.q.to(it.maths.foot), run_time=1.8
        )
        self.play(it.move_in() or it.space.sway(10), during(0.6, 1, grow(it.two_corners)), run_time=1.8, fill=True)
        for (step, result), cue in zip(it.consequences, ("slope", "intercept"), strict=True):
            self.play(step.fly_in(it.triangle.sources), at=cue, run_time=1.3)
            self.wait(1.3)
            self.play(step.rewrite(result), run_time=1.1)
        self.play(it.line_in_numbers.write(), run_time=0.7)

    @beat
    def the_triangle(self, it: CorrelationCast) -> None:
        plot, triangle, (total, explained, residual) = it.plot, it.triangle, it.side_names
        self.start_with(it.over_the_floor, it.three_sides, it.move_in(), it.clear_the_way())
        flattened = [during(0.5, 1, hide(it.plane), show(it.face)), show(triangle.total, triangle.explained)]
        self.play(it.face_on(), flattened, run_time=2.4)
        self.play(hide(plot.misses), grow(it.deviations), show(total), at="sides", run_time=1.4)
        self.play(hide(it.deviations), grow(it.up_to_the_line), show(explained), run_time=1.4)
        self.play(grow(plot.misses), show(residual), run_time=1.4)
        self.play(it.pythagoras.fly_in(triangle.sources), at="pythagoras", run_time=1.5)
        self.play(it.pythagoras_in_numbers.follow_from(it.pythagoras), run_time=1.2)

    @beat
    def r_is_a_cosine(self, it: CorrelationCast) -> None:
        self.start_with(it.the_triangle(), **it.r_and_theta)
        self.play(grow(it.ray))
        self.play(grow(it.theta if it.r_and_theta else []), show(it.hypotenuse, it.base), run_time=1.2)
        self.play(it.cosine.fly_in(it.triangle.sources), at="cosine", run_time=1.5)
        self.play(it.cosine.rewrite(f"{it.ratio} = Sxy / sqrt(Sxx Syy)"), run_time=1.3)
        self.play(it.cosine.rewrite(f"{it.ratio} = Sxy / sqrt(Sxx Syy) = corr"), run_time=0.8)
        self.play(it.our_angle.write(), at="ours")

    @beat
    def the_formula(self, it: CorrelationCast) -> None:
        self.start_with(it.the_angle(), it.hypotenuse, it.height)
        self.play(it.sine.fly_in(it.triangle.sources), run_time=1.6)
        self.play(it.least.follow_from(it.sine), at="square", run_time=1.2)
        self.play(it.least.rewrite("dmin = Syy (1 - cos^2 ang)"), run_time=1.3)
        self.play(it.least.rewrite(LEAST), run_time=1.3)
        self.play(it.least.frame(), run_time=0.5)

    @beat
    def the_sums(self, it: CorrelationCast) -> None:
        short, written_out, in_numbers = it.textbook
        self.start_with(
            it.the_angle(), it.hypotenuse, it.height, it.least, it.least.rewrite(LEAST), d2=rounded(it.fit.sse)
        )
        self.play(during(0, 0.2, hide(it.least)), short.follow_from(it.least))
        self.play(written_out.write(), run_time=1.2)
        self.play(in_numbers.fly_in(it.triangle.sources), at="numbers", run_time=1.8)

    @beat
    def the_swing(self, it: CorrelationCast) -> None:
        swing = it.swing
        self.start_with(it.the_angle(), hide(it.ray[1], swing.parted))
        self.play(it.stand_back())
        self.play(swing.make_room(), grow(swing.rails), run_time=0.8)
        self.play(swing.to(1), show(swing.readings, it.theta), during(0.6, 1, show(swing.traces[1])))
        for halfway, r, cue in ((0.5, 0, "zero"), (-0.5, -1, "minus_one")):
            passed = [during(0.55, 0.7, show(swing.traces[halfway])), during(0.85, 1, show(swing.traces[r]))]
            self.play(swing.to(r), passed, at=cue, run_time=3)
            self.wait(0.8)
        self.play(swing.back(), at="real", run_time=3)
        self.play(swap(swing.readings, it.verdict), show(swing.parted), hide([] if it.r_and_theta else it.theta))
