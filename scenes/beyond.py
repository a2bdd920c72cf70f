"""Other distances, other surfaces, and the whole idea on one picture."""

from __future__ import annotations

from scenes.casts.beyond import BeyondCast
from scenes.kit import Chapter, beat, during, fly, grow, hide, in_turn, show


class Beyond(Chapter):
    cast = BeyondCast

    @beat
    def absolute_values(self, cast: BeyondCast) -> None:
        it = cast.octahedron
        self.start_with(it.panels, it.sphere, unique=it.fit.is_unique)
        self.play(it.cost.write())
        self.play(it.cost.rewrite(it.absolute_sum), hide(it.sphere), grow(it.solid), run_time=2, fill=True)
        self.play(it.swell_until_it_touches(), at="touches", run_time=3)
        found = [it.q.to(it.touch), during(0.5, 1, it.space.ping(it.touch, "model")), show(it.least_squares)]
        self.play(found, in_turn(reading.write() for reading in it.readings), run_time=1.8)
        self.play(during(0, 0.3, grow(it.right_angle)), it.space.sway(-20), at="right_angles", run_time=3, fill=True)

    @beat
    def curved_surface(self, cast: BeyondCast) -> None:
        it = cast.curved
        self.start_with(it.plot, it.view)
        self.play(it.law.write(), run_time=0.8)
        self.play(it.vary_the_rate(), run_time=2, fill=True)
        self.play(grow(it.surface), it.view.sway(-24), at="surface", run_time=3, fill=True)
        self.play(it.model.to(it.best), at="tangent", run_time=1.8)
        self.play(
            during(0, 0.5, grow(it.tangent_plane), it.right_angles.write()), it.view.sway(20), run_time=3, fill=True
        )

    @beat
    def recap(self, cast: BeyondCast) -> None:
        it = cast.recap
        self.start_with(it.panels, **it.story.facts)
        self.play(grow(it.point), run_time=0.7)
        self.wait(0.6)
        self.play(grow(it.plane, it.plot.model), run_time=1.5)
        self.play(grow(it.gap), at="foot", run_time=0.6)
        self.play(it.plot.q.to(it.story.space.foot), during(0.8, 1, show(it.foot)), run_time=2)
        if it.story.fit.syy:
            self.play(during(0, 0.4, grow(it.angle)), it.space.sway(6), at="cosine", run_time=2.5, fill=True)
        flight = fly(self.stage, it.largest_misses, it.squares.bars, signed=False)
        self.play(during(0, 0.3, show(it.squares)), flight, at="distance")
        self.play(it.equation.write(), show(it.gap_name))
        self.play(in_turn(line.write() for line in it.moral), show(it.voice_credit), run_time=1.5)
        self.wait(2)
