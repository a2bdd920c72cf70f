"""Every line is a point of H, and the best one is the foot of the perpendicular."""

from __future__ import annotations

from scenes.casts.plane import PlaneCast
from scenes.kit import Chapter, beat, during, fly, grow, hide, in_turn, show, steady, swap


class Plane(Chapter):
    cast = PlaneCast

    @beat
    def two_directions(self, it: PlaneCast) -> None:
        self.start_with(it.axes, it.ground)
        self.play(it.in_full.fly_in(it.heights_on_the_plot), run_time=1.5)
        self.play(it.in_short.follow_from(it.in_full), grow(it.position), run_time=1.2)
        for column, cue in ((it.ones, "along_ones"), (it.xs, "along_x")):
            self.play(grow(column.track), it.underline(column), at=cue, run_time=0.6)
            self.play(it.q.along(column.to_and_fro), run_time=2.6, fill=True)

    @beat
    def the_plane(self, it: PlaneCast) -> None:
        self.start_with(it.axes, it.ground, it.scaffold, it.in_short, it.underline(it.xs))
        tidy = [during(0, 0.2, hide(it.in_short)), during(0, 0.5, it.combination.follow_from(it.in_short))]
        self.play(grow(it.space.floor), hide(it.ground), tidy, run_time=2.2)
        self.play(show(it.space.name_of_h), hide(it.scaffold), run_time=0.6)
        tour = [it.q.along(it.tour, steady), it.leave_lines_behind()]
        self.play(tour, during(0, 0.25, it.all_lines.write()), at="every_line", run_time=4, fill=True)

    @beat
    def off_the_plane(self, it: PlaneCast) -> None:
        self.start_with(it.axes, it.plane)
        self.play(grow(it.data_point), it.ping_the_data())
        self.play(it.space.look(it.edge_on), during(0, 0.5, hide(it.axes)), run_time=2.4, until="verdict")
        self.play(it.ping_the_data(), in_turn(line.write() for line in it.verdict), at="verdict", run_time=1.5)

    @beat
    def level_the_floor(self, it: PlaneCast) -> None:
        self.start_with(it.plane, it.data_point, it.verdict, it.space.look(it.edge_on))
        self.play(it.space.look(it.overview), during(0.4, 1, show(it.axes, it.plumb_line)), run_time=3, fill=True)
        self.play(it.close_in(), during(0, 0.3, hide(it.axes)), at="nearest", run_time=3.2, fill=True)
        self.play(grow(it.gap, it.plot.misses), swap(it.verdict, it.misses))

    @beat
    def equally_good_lines(self, it: PlaneCast) -> None:
        self.start_with(it.over_the_floor())
        self.play(grow(it.sphere), run_time=1.4)
        self.play(grow(it.circle), run_time=1.2)
        self.play(it.circle_round(turns=1), at="round", run_time=4.5, fill=True)

    @beat
    def sphere_touches(self, it: PlaneCast) -> None:
        self.start_with(it.over_the_floor(), it.sphere, it.circle)
        self.play(it.radius.to(it.maths.d), it.circle_round(turns=0.25), run_time=4, fill=True)
        self.play(hide(it.circle), grow(it.right_angle), it.ping_the_foot(), at="foot")
        self.play(it.space.look(it.on_the_touch), run_time=2, fill=True)
        self.play(hide(it.misses, it.plumb_line), at="answer", run_time=0.5)
        self.play(during(0, 0.4, in_turn(line.write() for line in it.answer)), it.space.sway(16), run_time=3, fill=True)

    @beat
    def two_perpendiculars(self, it: PlaneCast) -> None:
        self.start_with(it.at_the_foot(it.on_the_touch), it.gap, it.sphere, it.right_angle, it.signed_misses())
        self.play(hide(it.sphere), show(it.misses), it.space.look(it.on_the_legs), grow(it.uprights), run_time=1.6)
        self.play(
            fly(self.stage, it.misses.bars, it.legs), during(0.8, 1, show(it.leg_names)), at="right_angle", run_time=2
        )
        self.play(hide(it.gap), grow(it.e))
        self.play(it.space.sway(-16), run_time=1.5, fill=True)

    @beat
    def calculus(self, it: PlaneCast) -> None:
        self.start_with(it.at_the_foot(it.on_the_legs), it.e, it.room_for_calculus())
        written = during(0, 0.5, it.square.fly_in(it.from_the_gap))
        self.play(written, it.space.look(it.between_the_columns), run_time=2.8, fill=True)
        for column in (it.xs, it.ones):
            self.play(
                column.derivative.follow_from(it.square), grow(column.at_the_foot), at="differentiate", run_time=1.6
            )
        for column in (it.xs, it.ones):
            self.play(column.derivative.rewrite(column.vanishes), grow(column.right_angle), at="vanish", run_time=1.4)

    @beat
    def with_numbers(self, it: PlaneCast) -> None:
        corners = [[*column.at_the_foot, column.right_angle] for column in (it.xs, it.ones)]
        self.start_with(it.at_the_foot(it.between_the_columns), it.e, it.room_for_calculus(), corners)
        self.play(in_turn((c.product.fly_in(it.from_the_misses) for c in (it.xs, it.ones)), 0.2), run_time=3)
        in_numbers = in_turn(column.product.rewrite(column.zero) for column in (it.xs, it.ones))
        self.play(in_numbers, it.space.sway(14), at="zero", run_time=2.6)
