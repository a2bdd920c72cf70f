"""A chapter made only of Manim's own mobjects, animations and updaters, for the row `manim`."""

from __future__ import annotations

import manim as m
import numpy as np


class HeavyScene(m.Scene):
    def construct(self) -> None:
        title = m.Text("Every line has its misses", gradient=(m.BLUE, m.GREEN)).to_edge(m.UP)
        axes = m.Axes(x_range=(0, 10), y_range=(0, 10), x_length=7, y_length=5).shift(2 * m.LEFT + 0.4 * m.DOWN)
        xs = np.linspace(0.5, 9.5, 40)
        ys = 1 + 0.8 * xs + np.random.default_rng(0).normal(0, 0.6, xs.size)
        dots = m.VGroup(*(m.Dot(axes.c2p(x, y), radius=0.05, color=m.YELLOW) for x, y in zip(xs, ys, strict=True)))
        self.play(m.Write(title), m.Create(axes), run_time=2)
        self.play(m.LaggedStart(*map(m.GrowFromCenter, dots)), run_time=2)
        self.wait(2)

        slope = m.ValueTracker(0.2)

        def on_the_line(x: float) -> np.ndarray:
            return axes.c2p(x, 1 + slope.get_value() * x)

        line = m.always_redraw(lambda: m.Line(on_the_line(0), on_the_line(10), color=m.BLUE))
        misses = m.always_redraw(
            lambda: m.VGroup(*(m.Line(dot, on_the_line(x), color=m.RED) for dot, x in zip(dots, xs, strict=True)))
        )
        self.play(m.Create(line), m.FadeIn(misses))
        self.play(slope.animate.set_value(0.9), run_time=3, rate_func=m.there_and_back)
        self.play(slope.animate.set_value(0.8), run_time=2)
        line.clear_updaters()
        misses.clear_updaters()

        formula = m.MathTypst("sum_i (y_i - a x_i - b)^2").shift(4.3 * m.RIGHT)
        self.play(m.TransformFromCopy(misses, formula), run_time=2)
        self.wait(2)
        self.play(m.Transform(formula, m.MathTypst("a = S_(x y) / S_(x x)").move_to(formula)))
        self.play(m.Circumscribe(formula), m.Indicate(line))
        self.wait(2)
