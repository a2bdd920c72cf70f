"""`check` holds mobjects to the layout rules, like the kit's own things."""

import manim as m
import numpy as np
import pytest

from lsq_video.check.inspection import Inspection
from scenes.kit.lesson import Lesson
from tests.lsq_video.engine import gallery
from tests.lsq_video.engine.mixed_chapters import CHAPTERS, OnAPlot


def inspected(make, base=m.Scene, say=None):
    """Of a scene that shows what `make` makes of it."""

    def construct(self):
        self.add(*make(self))
        self.play(m.Wait(), subcaption=say)

    return Inspection(type("Trial", (base,), {"construct": construct}), Lesson())


def faults(*scene, **options):
    return {fault.kind for fault in inspected(*scene, **options).faults}


def out_by_a_word(_):
    """The frame's edge falls in the space, so that no glyph crosses it."""
    text = m.Text("in   out")
    return [text.shift(m.RIGHT * (m.config.frame_x_radius - text[1:3].get_x()))]


PLANTED = [
    ("text_over_text", lambda _: [m.Text("one"), m.MathTypst("x + y")]),
    ("text_over_text", lambda _: [m.Paragraph("one", "two", "six"), m.MarkupText("ten")]),
    ("text_struck_by_line", lambda _: [m.Text("word"), m.Line(m.UP, m.DOWN)]),
    ("text_struck_by_line", lambda _: [m.Text("word").add_background_rectangle(), m.Line(m.UP, m.DOWN)]),
    ("text_struck_by_point", lambda _: [m.Text("word"), m.Dot()]),
    ("small_type", lambda _: [m.Text("word", font_size=15)]),
    ("small_type", lambda _: [m.MathTypst("x + y").scale(0.4)]),
    ("outside_panel", lambda _: [m.Text("word").shift(m.RIGHT * 7)]),
    ("outside_panel", out_by_a_word),
]
FAULTLESS = [
    lambda _: [m.Text("word", font_size=17), m.MathTypst("x", font_size=22).shift(m.UP)],
    lambda _: [m.Text("waiting").shift(m.RIGHT * 12), m.Text("waiting").shift(m.RIGHT * 12)],
    lambda _: [m.LabeledLine(m.Text("label"), start=m.LEFT * 3, end=m.RIGHT * 3)],
    lambda _: [m.Line(), m.LabeledDot(m.Text("A", color=m.BLACK))],
    lambda _: [m.Text("a\nb\nc\nd\ne").become(m.Text("one"))],
    lambda _: [m.NumberPlane(), word := m.Text("word"), m.SurroundingRectangle(word), m.Underline(word)],
    lambda _: [m.Text("low").to_edge(m.DOWN)],
]


@pytest.mark.parametrize(("kind", "make"), PLANTED)
def test_a_planted_fault_is_found(kind, make):
    assert faults(make) == {kind}


@pytest.mark.parametrize("make", FAULTLESS)
def test_a_usual_arrangement_is_no_fault(make):
    assert faults(make) == set()


def test_mobjects_and_the_kit_collide():
    assert faults(lambda it: [m.Text("word").move_to(it.mobject_of(it.formula))], OnAPlot) == {"text_over_text"}
    assert faults(lambda it: [m.Cross(it.mobject_of(it.formula))], OnAPlot) == {"text_struck_by_line"}
    assert faults(lambda it: [it.follow(m.Text("on"), it.plot, it.spot)], OnAPlot) == {"text_struck_by_point"}


def test_the_caption_band_is_kept_clear_while_a_caption_shows():
    assert faults(lambda _: [m.Text("low").to_corner(m.DL)], say="Hello.") == {"in_caption_band"}
    assert faults(lambda _: [m.NumberPlane(), m.Line().shift(m.DOWN * 9)], say="Hello.") == set()


@pytest.mark.parametrize(
    "pair", [lambda ems: m.Text("H" + "\N{EM SPACE}" * ems + "H"), lambda ems: m.Typst(f"H#h({ems}em)H")]
)
def test_the_size_of_type_is_its_em_in_pixels(pair):
    (still,) = inspected(lambda _: [pair(2).shift(m.UP), pair(3)]).stills.values()
    lefts = np.array([shape.bounds.left for shape in still])
    assert still[0].tag.size == pytest.approx((lefts[3] - lefts[2]) - (lefts[1] - lefts[0]), rel=0.01)


@pytest.mark.parametrize("scene", gallery.SCENES + CHAPTERS)
def test_a_good_scene_has_no_fault(scene):
    assert Inspection(scene, Lesson()).faults == []
