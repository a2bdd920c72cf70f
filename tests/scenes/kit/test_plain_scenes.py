"""Scenes that were written for stock Manim, with no thought of the film."""

import manim
import pytest
from manim import DL, UP, Circle, Dot, FadeIn, FadeOut, Rectangle, Scene, Square

from lsq_video.check.inspection import Inspection
from lsq_video.engine.playback import play_through
from scenes.kit import Chapter, Lesson
from scenes.kit.drawing.theme import THEMES


def still_of(scene, **lesson):
    (still,) = Inspection(scene, Lesson(**lesson)).stills.values()
    return still


def seen_while_said(scene, **lesson):
    """For each caption, what is on the screen at the end of each step that it shows in."""
    seen = {}

    def look(step):
        shapes = step.shapes(step.frames - 1)
        for text in {shape.tag.text for shape in shapes if shape.tag.name == "caption"}:
            seen.setdefault(text, set()).add(frozenset(s.tag.name for s in shapes if s.tag.name != "caption"))

    play_through(scene, Lesson(**lesson), 10, look, lambda _: 3.0)
    return seen


def test_the_picture_waits_for_each_subcaption():
    class Forces(Scene):
        def construct(self):
            self.play(FadeIn(Dot()), subcaption="One.")
            self.add_subcaption("Two.")
            self.play(FadeIn(Square()))
            self.play(FadeOut(*self.mobjects))

    assert seen_while_said(Forces) == {"One.": {frozenset({"Dot"})}, "Two.": {frozenset({"Dot", "Square"})}}


def test_a_lessons_words_are_not_said_over_an_empty_screen():
    class Brief(Scene):
        def construct(self):
            self.play(FadeIn(dot := Dot()))
            self.play(FadeOut(dot))

    seen = seen_while_said(Brief, words={"brief": ("One.", "Two.")})
    assert seen == {"One.": {frozenset({"Dot"})}, "Two.": {frozenset({"Dot"})}}


@pytest.mark.parametrize(
    ("ending", "still"),
    [
        (lambda dot, square, circle: [FadeOut(square), FadeOut(circle), FadeOut(dot)], {"Dot", "Square", "Circle"}),
        (lambda dot, square, circle: [FadeOut(square, circle)], {"Dot", "Square", "Circle"}),
        (lambda dot, square, circle: [FadeOut(square)], {"Dot", "Circle"}),
        (lambda dot, square, circle: [FadeOut(square, circle, dot), FadeIn(Dot(UP))], {"Dot"}),
    ],
    ids=["one by one", "all but a corner", "a tidy", "a new picture"],
)
def test_the_still_is_from_before_a_closing_fade(ending, still):
    class Ending(Scene):
        def construct(self):
            things = Dot().to_corner(DL), Square(), Circle(2)
            self.play(FadeIn(*things))
            for animation in ending(*things):
                self.play(animation)

    assert {shape.tag.name for shape in still_of(Ending)} == still


def test_titles_and_captions_can_be_read_on_a_background_of_the_scenes_own():
    class Pale(Chapter):
        def construct(self):
            self.camera.background_color = manim.WHITE
            with self.beat("pale", headline="Look", say="Hello."):
                self.wait()

    inks = {}
    play_through(Pale, Lesson(), 10, lambda step: inks.update({s.tag.name: s.fill for s in step.shapes(0) if s.fill}))
    assert all(max(inks[name][:3]) < 0.3 for name in ("chapter title", "headline", "caption"))


def test_a_solid_fill_behind_the_caption_is_a_fault():
    class Ground(Scene):
        def construct(self):
            self.add(manim.NumberPlane(), Rectangle(width=9, fill_opacity=1, stroke_width=0).to_edge(-UP, buff=0))
            self.add_subcaption("Hello.")

    assert [(f.kind, f.objects) for f in Inspection(Ground, Lesson()).faults] == [("in_caption_band", ("Rectangle",))]


def test_manims_default_yellow_is_the_light_themes_own():
    class Boxed(Scene):
        def construct(self):
            self.add(manim.SurroundingRectangle(Square()))

    (box,) = still_of(Boxed, theme="light")
    assert box.stroke == pytest.approx(THEMES["light"].rgba("data"))
