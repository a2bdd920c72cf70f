"""Each kind of fault is planted and reported, and its near miss is not."""

from dataclasses import replace

import numpy as np
import pytest

from lsq_video.check import faults_of
from scenes.kit.drawing.outlines import closed, discs, joined
from scenes.kit.drawing.shapes import CAPTION_BAND, FRAME, Outline, Rect, Shape, Tag
from scenes.kit.lesson import Lesson
from scenes.kit.typesetting import typeset

INK = (1.0, 1.0, 1.0, 1.0)
PANEL = Rect(100, 100, 900, 900)
UNASSIGNED = "\u0378"  # no font has it


def text(name="word", left=400, top=400, width=100, height=30, panel=PANEL, kind="text", size=30, small=False):
    unit = Outline(closed(np.array([(0, 0), (width, 0), (width, height), (0, height)]) / size))
    return Shape(unit, Tag(name, kind, panel, name, size, small), INK, x=left, y=top, scale=size)


def line(*points, width=4, kind="line", panel=PANEL):
    return Shape(Outline(joined(np.array(points, float))), Tag("fit", kind, panel), stroke=INK, width=width)


def dots(*centres, radius=10, kind="point"):
    return Shape(discs(np.array(centres, float), radius), Tag("data", kind, PANEL), INK)


def arch(handles_y):
    curve = np.array([[(300, 200), (300, handles_y), (500, handles_y), (500, 200)]], float)
    return Shape(Outline(curve), Tag("arch", "decor", PANEL), INK)


def in_two_parts(gap):
    first = text(width=40)
    return [first, replace(first, x=440 + gap)]


def faded(shape, opacity):
    return replace(shape, fill=shape.fill and (1, 1, 1, opacity), stroke=shape.stroke and (1, 1, 1, opacity))


# The word fills (400, 400) to (500, 430).
WORD = text()
ACROSS = line((300, 415), (600, 415))
BY_LINE, BY_POINT = ("text_struck_by_line", "word", "fit"), ("text_struck_by_point", "word", "data")
OVERLAP = ("text_over_text", "other", "word")

# name: (what is reported, the picture with the fault, the near miss)
CASES = {
    "texts side by side": (OVERLAP, [WORD, text("other", left=497)], [WORD, text("other", left=500)]),
    "texts one above the other": (OVERLAP, [WORD, text("other", top=427)], [WORD, text("other", top=430)]),
    "a minus sign thinner than the tolerance": (
        OVERLAP,
        [WORD, text("other", top=415, height=0.8)],
        [WORD, text("other", top=431, height=0.8)],
    ),
    "parts of one text may touch": (OVERLAP, [WORD, text("other", left=450)], [WORD, replace(WORD, x=450)]),
    "a flying text": (OVERLAP, [WORD, text("other")], [WORD, text("other", kind="flying")]),
    "a fading text": (OVERLAP, [WORD, faded(text("other"), 0.21)], [WORD, faded(text("other"), 0.19)]),
    "a dot at a corner": (BY_POINT, [WORD, dots((505, 435))], [WORD, dots((508, 438))]),
    "one dot of many": (
        BY_POINT,
        [WORD, dots((200, 200), (450, 415), (700, 700))],
        [WORD, dots((200, 200), (450, 445), (700, 700))],
    ),
    "a dot's glow": (BY_POINT, [WORD, dots((450, 415))], [WORD, dots((450, 415), kind="decor")]),
    "a line past a corner": (BY_LINE, [WORD, line((395, 530), (595, 330))], [WORD, line((405, 530), (605, 330))]),
    "a line's width": (
        BY_LINE,
        [WORD, line((300, 434), (600, 434), width=12)],
        [WORD, line((300, 434), (600, 434), width=6)],
    ),
    "a line that stops short": (BY_LINE, [WORD, line((300, 415), (402, 415))], [WORD, line((300, 415), (397, 415))]),
    "a curve around the text": (
        BY_LINE,
        [WORD, line((390, 390), (510, 390), (390, 440))],
        [WORD, line((390, 390), (510, 390), (510, 440), (390, 440))],
    ),
    "a line between two letters": (
        BY_LINE,
        [*in_two_parts(14), line((447, 300), (447, 500))],
        [*in_two_parts(80), line((480, 300), (480, 500))],
    ),
    "a grid line": (BY_LINE, [WORD, ACROSS], [WORD, line((300, 415), (600, 415), width=1, kind="decor")]),
    "a fading line": (BY_LINE, [WORD, faded(ACROSS, 0.21)], [WORD, faded(ACROSS, 0.19)]),
    "past the left": (("outside_panel", "word"), [text(left=97)], [text(left=99)]),
    "past the top": (("outside_panel", "word"), [text(top=97)], [text(top=99)]),
    "past the right": (("outside_panel", "data"), [dots((893, 500))], [dots((891, 500))]),
    "past the bottom": (("outside_panel", "fit"), [line((200, 200), (200, 901))], [line((200, 200), (200, 899))]),
    "a curve, not its handles": (("outside_panel", "arch"), [arch(60)], [arch(70)]),
    "into the band": (("in_caption_band", "word"), [text(top=920, panel=FRAME)], [text(top=916, panel=FRAME)]),
    "only the caption belongs there": (
        ("in_caption_band", "word"),
        [text(top=980, panel=CAPTION_BAND)],
        [text("caption", top=980, panel=CAPTION_BAND)],
    ),
    "small type": (("small_type", "word"), [text(size=29.5)], [text(size=30)]),
    "a small tick label": (("small_type", "word"), [text(size=21.5, small=True)], [text(size=22, small=True)]),
    "nan": (("not_finite", "fit"), [WORD, line((200, 200), (np.nan, 300))], [WORD, line((200, 200), (200, 300))]),
    "infinity": (
        ("not_finite", "word"),
        [replace(WORD, y=np.inf)],
        [replace(WORD, outline=Outline(np.empty((0, 2, 2))))],
    ),
}


def found(lesson=None):
    return faults_of("plane", lesson or Lesson())


@pytest.mark.parametrize("case", CASES)
def test_a_planted_fault_is_reported(film, case):
    expected, picture, _ = CASES[case]
    film.hold(picture)
    assert [(fault.kind, *fault.objects) for fault in found()] == [expected]


@pytest.mark.parametrize("case", CASES)
def test_a_near_miss_is_not(film, case):
    film.hold(CASES[case][2])
    assert found() == []


def test_a_label_that_no_font_can_draw(film):
    film.hold([WORD])
    (fault,) = found(Lesson(x_label=f"a{UNASSIGNED}"))
    assert (fault.kind, fault.beat) == ("missing_glyph", None)
    assert "U+0378" in fault.detail
    assert found(Lesson(x_label="é°")) == []


def test_a_glyph_that_goes_missing_in_a_move_does_not_hide_later_faults(film):
    film.move(lambda _: typeset(UNASSIGNED, ("New Computer Modern",)))
    film.hold([WORD, ACROSS], beat="second")
    assert [(f.beat, f.kind) for f in found()] == [("first", "missing_glyph"), ("second", BY_LINE[0])]


def test_a_fault_in_the_middle_of_a_move_has_its_frame(film):
    film.hold([])
    film.move(lambda frame: [WORD, dots((150 + 20 * frame, 415))])
    film.hold([WORD, dots((750, 415))])
    (fault,) = found()
    assert (fault.chapter, fault.beat, fault.frame, fault.moving) == ("plane", "first", 15 + 15, True)


@pytest.mark.parametrize("start", range(0, 271, 45))
def test_a_fault_that_lasts_a_second_of_a_long_move_is_seen(film, start):
    film.move(lambda frame: [WORD, ACROSS] if start < frame <= start + 30 else [WORD], frames=301)
    assert len(found()) == 1


def test_a_lasting_fault_is_listed_once_a_beat_at_its_first_hold(film):
    for beat in ("first", "second"):
        film.move(lambda _: [text(), ACROSS], beat=beat)
        film.hold([text(), ACROSS], beat=beat)
        film.hold([text(), ACROSS], beat=beat)
    assert [(f.beat, f.frame, f.moving) for f in found()] == [("first", 30, False), ("second", 30, False)]
