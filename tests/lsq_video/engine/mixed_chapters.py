"""Chapters in which the kit and Manim play together."""

import manim as m
import numpy as np

from scenes.kit import Axis, Board, Chapter, Dial, Pen, Plot, Space, grow, layout, place, show


class OnAPlot(Chapter):
    def setup(self):
        super().setup()
        self.plot = Plot(self.stage, layout.UPPER_LEFT, Axis("x"), Axis("y"), np.array([[0.0, 0], [4, 4]]))
        self.spot = Dial(np.array([1.0, 1.0]))
        self.dots = self.plot.dots("dots", lambda: np.array([self.spot(), (3, 1)]), "data")
        self.label = self.plot.label("P", np.array([3.0, 1]))
        self.formula = Board(self.stage, layout.RIGHT, 80).formula("y = model(a) x + b", row=1)
        place(self.plot, self.dots, self.label, self.formula)


class Together(OnAPlot):
    def construct(self):
        line = self.plot.segment("line", np.array([0.0, 2]), np.array([4.0, 3]), Pen("model", 6))
        with self.beat("together", headline="Both at once", say="A line and a word."):
            self.play(grow(line), m.Write(m.Text("word").shift(m.DL * 2)), run_time=0.8)
            self.play(self.spot.to(np.array([2.0, 1.5])), m.FadeOut(*self.mobjects), rate_func=m.linear, fill=True)


class Following(OnAPlot):
    def construct(self):
        ring = self.follow(m.Circle(0.3, stroke_width=12), self.plot, self.spot)
        self.add(ring, m.TracedPath(ring.get_center, stroke_width=8))
        self.play(self.spot.to(np.array([2.0, 3.5])))


class Swaying(Chapter):
    def construct(self):
        space = Space(self.stage, layout.BODY, self.three_points.space)
        point = space.near * np.array([0, 0.8, 0.3])
        place(space, space.floor, space.dots("dots", point, "data"))
        self.add(self.follow(m.Circle(0.3, stroke_width=12), space, point))
        self.play(space.sway(40))


class Pointing(OnAPlot):
    def construct(self):
        things = self.mobject_of(self.formula), self.mobject_of(self.label)
        self.play(*map(m.Indicate, things), m.Circumscribe(self.mobject_of(self.dots)), run_time=0.8)
        self.play(m.Indicate(self.mobject_of(self.formula)[0]), m.Wiggle(self.mobject_of(self.dots)), run_time=0.8)


class Replacing(OnAPlot):
    def construct(self):
        self.play(
            m.TransformMatchingShapes(self.mobject_of(self.formula), m.Text("words").shift(m.RIGHT * 3)),
            m.Transform(self.mobject_of(self.dots), m.Square().shift(m.DOWN * 2)),
            m.FadeOut(self.mobject_of(self.label)),
        )


class ReadingATracker(OnAPlot):
    def construct(self):
        height = m.ValueTracker(1)
        self.play(show(self.plot.dots("tracked", lambda: np.array([2, height.get_value()]), "mean", 16)), run_time=0.4)
        height.set_value(2)
        self.wait(0.4)
        self.play(height.animate.set_value(3))


class Panning(OnAPlot, m.MovingCameraScene):
    def construct(self):
        self.add(m.Square().shift(m.DOWN * 2), self.follow(m.Circle(0.3), self.plot, self.spot))
        self.play(self.camera.frame.animate.scale(0.7).shift(m.DOWN), self.spot.to(np.array([2.0, 3])))
        self.play(m.Indicate(self.mobject_of(self.formula)), run_time=0.6)


class Orbiting(m.ThreeDScene, OnAPlot):
    def construct(self):
        self.add(m.Cube().shift(m.IN * 2.5))
        self.move_camera(phi=1.2, theta=0.4, frame_center=m.UP, added_anims=[self.spot.to(np.array([2.0, 3]))])
        self.play(m.Indicate(self.mobject_of(self.formula)), run_time=0.6)


class Magnifying(OnAPlot, m.ZoomedScene):
    def construct(self):
        self.zoomed_camera.frame.move_to(self.point_of(self.plot, self.spot))
        self.activate_zooming()
        self.play(self.spot.to(np.array([1.2, 1.2])))


CHAPTERS = [Together, Following, Swaying, Pointing, Replacing, ReadingATracker, Panning, Orbiting, Magnifying]
