"""No line goes through all three points."""

from __future__ import annotations

from scenes.casts.three_points import ThreePointsCast
from scenes.kit import FAINT, Chapter, beat, brisk, during, fly, grow, hide, in_turn, many_points, show


class ThreePoints(Chapter):
    cast = ThreePointsCast

    @beat(card=False)
    def question(self, it: ThreePointsCast) -> None:
        self.start_with(it.title)
        self.play(in_turn([grow(it.plot.data), grow(it.plot.model)]), run_time=1.4)
        self.play(in_turn([grow(it.plot.misses), grow(it.squares)]), run_time=1.6, fill=True)
        closer = during(0.5, 1, it.plot.rescale(it.on_the_best_line))
        self.play(it.plot.q.along(it.spring), closer, at="best", run_time=3.5, fill=True)
        if it.story.fit.sse:
            flight = fly(self.stage, it.largest_misses, it.enlarged.bars, signed=False)
            self.play(during(0, 0.3, show(it.enlarged)), flight, at="why", run_time=1.4)
            self.play(show(it.enlarged.squares, it.areas), run_time=0.7)

    @beat(requires=many_points)
    def pick_three(self, it: ThreePointsCast) -> None:
        self.start_with(it.title, it.plot.data, it.plot.rescale(it.on_the_best_line))
        picks = in_turn([grow(dot), show(name)] for dot, name in it.points)
        self.play(show(it.plot.data, opacity=FAINT), picks, run_time=2)

    @beat
    def one_point(self, it: ThreePointsCast) -> None:
        self.start_with(it.first, it.plot.rescale(it.on_the_three))
        self.play(grow(it.drawn), run_time=0.4)
        self.play(it.fan_out(), during(0.6, 1, it.count(1)), run_time=2.2, fill=True)

    @beat
    def two_points(self, it: ThreePointsCast) -> None:
        self.start_with(
            it.first, it.plot.rescale(it.on_the_three), it.drawn, it.line.to(it.pinning(0)), it.fan, it.tally[:1]
        )
        self.play(grow(it.second[0]), show(it.second[1]), run_time=0.7)
        self.play(hide(it.fan), it.line.along(it.pinning, brisk), it.count(2), run_time=1.8)

    @beat
    def third_point(self, it: ThreePointsCast) -> None:
        hold = it.holds[0]
        self.start_with(
            it.first, it.second, it.plot.rescale(it.on_the_three), it.drawn, it.line.to(hold.line), it.tally[:2]
        )
        self.play(grow(it.third[0]), show(it.third[1]), it.plot.rescale(hold.window), run_time=0.7)
        self.play(grow(hold.miss), it.count(3), run_time=1.2)

    @beat
    def tug_of_war(self, it: ThreePointsCast) -> None:
        self.start_with(it.holding(it.holds[0]), it.holds[0].miss)
        for held, hold, cue in zip(it.holds, it.holds[1:], ("lets_go", "goes_back"), strict=False):
            onward = [it.line.along(hold.turning, brisk), during(0.3, 1, it.plot.rescale(hold.window))]
            self.play(show(held.trace), during(0, 0.3, hide(held.miss)), onward, at=cue, run_time=1.3)
            self.play(grow(hold.miss), run_time=0.7)
        if it.shared_x:
            self.play(grow(it.shared_x), at="shared_x")

    @beat
    def closest(self, it: ThreePointsCast) -> None:
        self.start_with(it.holding(it.holds[-1]), it.misses)
        closer = during(0.4, 1, it.plot.rescale(it.on_the_compromise))
        self.play(it.line.along(it.giving_way), closer, run_time=2.5, fill=True)
        self.play(hide(it.tally), at="as_one", run_time=0.4)
        self.play(it.bundle.fly_in(it.from_the_points), run_time=1.8)
        self.play(it.one_thing.write(), run_time=0.6)
