"""A chapter on the plot and the space: lsq-video render --scenes examples/balance.py --chapters balance"""

import numpy as np
from manim import DOWN, FadeIn, Indicate, Triangle

from lsq_math.trajectories import to_and_fro
from scenes.kit import Board, Chapter, FittedPlot, Pen, Space, beat, figure, grow, layout, place, show


class BalanceCast:
    def __init__(self, chapter: Chapter) -> None:
        self.story = story = chapter.all_points
        self.plot = plot = FittedPlot(chapter.stage, layout.UPPER_LEFT, story)
        self.space = space = Space(chapter.stage, layout.RIGHT, story.space)
        place(plot.data, plot.model, space.floor, space.name_of_h, space.data_point(), space.model_point(plot.q))

        mean = np.array([story.fit.x_mean, story.fit.y_mean], dtype=float)
        wedge = Triangle(color=chapter.stage.theme.mean, fill_opacity=1).scale(0.18)
        self.wedge = chapter.follow(wedge, plot, mean, DOWN, buff=0.03)
        self.gap = space.segment("d", plot.q, story.space.data, Pen("residual", 6))
        self.reading = Board(chapter.stage, layout.LOWER_LEFT).formula(lambda: plot.reading_of_d2(space.near**2), row=1)
        self.tilt = to_and_fro(story.space.foot, space.near * np.array([0, 1.0, 0]))


class Balance(Chapter):
    title = "The balance point"
    cast = BalanceCast

    @beat(headline="The line rests on the mean", say="The best line passes through the mean, at a height of {mean}.")
    def pivot(self, it: BalanceCast) -> None:
        self.start_with(it.plot, it.space, mean=figure(it.story.line.y_mean))
        self.play(FadeIn(it.wedge, scale=3))

    @beat(
        headline="Tilt it", say={"misses": "Here are its misses, and `d²`.", "tilt": "Tilt the line, and `d²` grows."}
    )
    def seesaw(self, it: BalanceCast) -> None:
        self.start_with(it.plot, it.space, it.wedge)
        self.play(grow(it.gap), show(it.plot.misses, it.reading))
        self.play(Indicate(self.mobject_of(it.reading)))
        self.play(it.plot.q.along(it.tilt), it.space.sway(20), at="tilt", run_time=3)
