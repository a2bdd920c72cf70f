"""Three points become one."""

from __future__ import annotations

from scenes.casts.data_space import DataSpaceCast
from scenes.figures.sums import SUM_OF_SQUARES
from scenes.kit import Chapter, beat, during, grow, hide, in_turn, layout, show

_ROOT = f"dist = sqrt({SUM_OF_SQUARES})"


class DataSpace(Chapter):
    cast = DataSpaceCast

    @beat
    def heights(self, it: DataSpaceCast) -> None:
        self.start_with(it.names)
        self.play(it.a_point.write())
        self.play(grow(it.plot.model), it.a_line.write(), run_time=1.3)
        self.play(grow(it.uprights), it.a_partner.follow_from(it.a_point), at="partners", run_time=1.2)
        self.play(grow(it.partners), show(it.partner_names), run_time=0.8)

    @beat
    def one_point_in_space(self, it: DataSpaceCast) -> None:
        self.start_with(it.plot.move_to(layout.LEFT), it.names, it.axes[3:])
        bars = [in_turn(map(grow, it.data.bars)), show(it.values), hide(it.names)]
        self.play(show(it.space), grow(it.axes[:3]), bars, run_time=1.6)
        self.play(it.data.fly_to_the_axes(overlap=0.1), at="carry", run_time=4.2)
        self.play(it.data.chain(), at="point", run_time=1.8)
        self.play(it.data.mark_the_point(), run_time=0.9)
        self.play(it.sway(), run_time=2, fill=True)

    @beat
    def line_as_a_point(self, it: DataSpaceCast) -> None:
        self.start_with(it.plot.move_to(layout.LEFT), it.space, it.axes, it.data.point, it.line, it.partner_names)
        self.play(grow(it.model.bars), it.make_room_for_the_line(), run_time=0.9)
        self.play(it.model.fly_to_the_axes(overlap=0.6), run_time=2)
        self.play(it.model.chain())
        self.play(it.model.mark_the_point(), run_time=0.9)
        self.play(it.wander(0.25), at="move", run_time=4, fill=True)

    @beat
    def distance(self, it: DataSpaceCast) -> None:
        self.start_with(it.both_points(), it.axes)
        self.play(grow(it.gap), show(it.gap_name, it.drop_lines), it.reading_of_d.write())
        rule = [during(0, 0.3, it.rule.write()), during(0.3, 0.5, it.rule.frame())]
        self.play(rule, it.approach_and_return(), at="least", run_time=3.6, fill=True)

    @beat
    def box(self, it: DataSpaceCast) -> None:
        self.start_with(it.both_points(), it.axes, it.drop_lines, it.gap, it.gap_name)
        self.play(it.space.look(it.on_the_box), during(0, 0.4, hide(it.axes, it.drop_lines)), run_time=2)
        self.play(grow(it.box, it.plot.misses), show(it.miss_names), it.a_miss.write())
        self.play(it.misses_fly_to_the_box(), it.misses_in_numbers.write(), at="edges", run_time=2, fill=True)

    @beat
    def pythagoras(self, it: DataSpaceCast) -> None:
        self.start_with(it.the_box(), it.a_miss)
        self.play(grow(it.base), it.across.fly_in(it.from_the_base), run_time=1.6)
        self.play(grow(it.upright), it.diagonal.fly_in(it.from_the_upright), run_time=1.6)
        self.play(it.diagonal.rewrite(f"dsq = {SUM_OF_SQUARES}"), at="root")
        self.play(during(0, 0.5, it.diagonal.rewrite(_ROOT)), it.sway(), run_time=2.2, fill=True)

    @beat
    def squares_return(self, it: DataSpaceCast) -> None:
        self.start_with(it.the_box(), it.diagonal, it.diagonal.rewrite(_ROOT))
        self.play(during(0, 0.3, hide(it.diagonal)), it.total.follow_from(it.diagonal))
        self.play(it.board_under_the_space(), run_time=0.9)
        self.play(it.plot.move_to(layout.LEFT), run_time=0.9)
        self.play(grow(it.squares), hide(it.miss_names), at="area")
        self.play(it.areas.fly_in({"residual": it.plot.misses_on_screen()}), run_time=1.5)
        self.play(it.wander(0.05), during(0, 0.3, it.total.frame()), at="distance", run_time=3, fill=True)
