from fractions import Fraction

import numpy as np
import pytest

from scenes.kit.dials import Derived, Dial
from scenes.kit.drawing.axes import Axis, ruling
from scenes.kit.drawing.shapes import Rect
from scenes.kit.drawing.stage import Stage
from scenes.kit.drawing.theme import THEMES
from scenes.kit.elements import place
from scenes.kit.errors import MissingGlyphError
from scenes.kit.lesson import Lesson
from scenes.kit.notation import maths, plain
from scenes.kit.panel import Panel, Pen
from scenes.kit.type.glyphs import require_glyphs
from scenes.kit.typesetting import typeset
from scenes.script.symbols import Notation

FONTS = ("New Computer Modern", "Noto Sans CJK JP")


def test_a_derived_value_is_worked_out_again_only_when_a_dial_that_it_read_turns():
    read, unread, calls = Dial(1.0), Dial(1.0), []
    inner = Derived(lambda: calls.append("inner") or 2 * read())
    outer = Derived(lambda: inner() + 1)
    assert outer() == 3
    unread.set(5.0)
    assert (outer(), len(calls)) == (3, 1)
    read.set(4.0)
    assert (outer(), len(calls)) == (9, 2)


@pytest.mark.parametrize("text", ["Price ($) #1 // *net*", "<b>a&b</b>", '"\\@x_y', "液体温度[℃]", "#panic()"])
def test_text_is_never_markup(text):
    assert len(typeset(plain(text), FONTS).glyphs) == len(text.replace(" ", ""))


def test_maths_keeps_its_roles_and_fills_its_bars():
    glyphs = typeset(maths("data(y) / model(a)"), FONTS).glyphs
    assert sorted(str(glyph.role) for glyph in glyphs) == ["None", "data", "model"]
    (bar,) = (glyph.outline.bounds for glyph in glyphs if glyph.role is None)
    assert 0.02 < bar.height < 0.06 < bar.width


def test_a_character_that_no_font_has_is_named():
    require_glyphs(Lesson(x_label="液体温度 [℃]"))
    with pytest.raises(MissingGlyphError, match=r"U\+10FFFC"):
        require_glyphs(Lesson(x_label="a \U0010fffc"))


@pytest.mark.parametrize(
    ("origin", "low", "high", "labels", "offset", "exponent"),
    [
        (0, 0.7e-9, 4.3e-9, ("1", "2", "3", "4"), 0, -9),
        (1950, 2, 82, ("1960", "1980", "2000", "2020"), 0, 0),
        (1700000000, -13, 133, ("0", "50", "100"), 1700000000, 0),
        (0, -0.6, 1.1, ("−0.5", "0", "0.5", "1.0"), 0, 0),
    ],
)
def test_tick_labels_are_short_round_and_distinct(origin, low, high, labels, offset, exponent):
    ruled = ruling(Axis("x", "x", Fraction(origin)), low, high, 6)
    assert (ruled.labels, ruled.offset, ruled.exponent) == (labels, offset, exponent)


def test_a_label_leaves_its_preferred_side_when_a_line_is_there():
    stage = Stage(THEMES["dark"], FONTS, Notation())
    panel = Panel(stage, "panel", Rect(0, 0, 800, 600))
    anchor, label = np.array([400.0, 300.0]), panel.label("P", np.array([400.0, 300.0]))
    place(panel, label)

    def label_bounds():
        (shape,) = stage.still()[label]
        return shape.bounds

    above = label_bounds()
    assert above.bottom < anchor[1]
    assert above.left < anchor[0] < above.right
    place(panel.segment("line", anchor, np.array([400.0, 20.0]), Pen("model")))
    aside = label_bounds()
    assert aside.left > anchor[0] + 5 or aside.right < anchor[0] - 5
