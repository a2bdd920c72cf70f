"""One line, seen three ways."""

from __future__ import annotations

from lsq_math.figures import in_full
from scenes.casts.sweep import SweepCast
from scenes.kit import Chapter, beat, during, figure, grow, in_turn, show, swap


class Sweep(Chapter):
    cast = SweepCast

    @beat
    def sweep_the_slope(self, it: SweepCast) -> None:
        self.start_with(low=in_full(it.slopes[0]), high=in_full(it.slopes[1]))
        self.play(in_turn(show(pair) for pair in zip(it.panels, it.readings, strict=True)), run_time=2, fill=True)
        for share, cue in ((0.5, "run"), (1.0, "track")):
            self.play(during(0, 0.02, show(it.traces)), it.sweep_to(share), at=cue, run_time=2.5, fill=True)

    @beat
    def the_bottom(self, it: SweepCast) -> None:
        self.start_with(it.panels, it.readings, it.traces, it.sweep_to(1.0), a=figure(it.story.fit.a))
        self.play(it.q.along(it.rolling_back), run_time=2.6)
        self.play(swap(it.readings, it.best), it.graph.ping(it.bottom, "model"))
        self.play(it.move_in(), during(0.7, 1, show(it.gap_name)), at="gap", run_time=2.5, fill=True)

    @beat
    def the_bowl(self, it: SweepCast) -> None:
        story = it.story
        self.start_with(
            it.room_for_the_bowl(), b=figure(story.line.b, story.digits), h=figure(story.near.b, story.digits)
        )
        turn = [it.graph.look(it.on_the_bowl), show(it.bowl_axes, it.space), grow(it.ribs)]
        self.play(turn, it.q.to(it.aside), run_time=2.4, fill=True)
        levels = [in_turn(map(grow, it.levels[::-1]), 0.7), grow(it.contours)]
        self.play(levels, it.q.along(it.round_a_level), at="levels", run_time=3, fill=True)
        self.play(it.q.along(it.spiralling_down), it.graph.sway(10), at="lowest", run_time=3)
        self.play(during(0, 0.5, swap(it.readings, it.best), show(it.lowest)), it.move_in(), run_time=1.6)
