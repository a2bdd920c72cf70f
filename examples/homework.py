"""A chapter in plain Manim: lsq-video render --scenes examples/homework.py"""

from manim import DOWN, UP, Circumscribe, MathTypst, Text, Write

from scenes.kit import Chapter


class Homework(Chapter):
    def construct(self) -> None:
        with self.beat("task", headline="For next week", say=["Show that the residuals add up to zero."]):
            title = Text("Problem 3").shift(UP)
            claim = MathTypst("e_1 + e_2 + dots.c + e_N = 0", font_size=72).next_to(title, DOWN, buff=0.8)
            self.play(Write(title), Write(claim))
            self.play(Circumscribe(claim))
