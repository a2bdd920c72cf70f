import math
from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lsq_math.figures import figure, rounded
from scenes.script.captions import captions_for
from scenes.script.words import Script

FPS = 30
VALUES = {"a": figure(Fraction(-92, 181)), "b": rounded(-1.23456e-9)}
PARTS = {
    "en": ["the ", "perpendicular ", "line, ", "is. ", "`Sxy` ", "`→x` ", "`P̃`, ", "{a} ", "{b} ", "w" * 50, "\n"],
    "ja": ["垂線の", "足は、", "直線です。", "`Sxy`を", "`→x`と", "`P̃`", "{a}に", "{b}、", "ア" * 30, "（残差）"],
}


def cut(language, template, seconds):
    script = Script(language)
    captions = captions_for(script.sentence(template, **VALUES), 0, round(seconds * FPS), FPS, script.language)
    return [[line.text for line in caption.lines] for caption in captions]


def marked(sentences):
    return [piece for sentence in sentences for piece in sentence.pieces if piece.kind != "text"]


@pytest.mark.parametrize("language", PARTS)
@settings(max_examples=30)
@given(data=st.data(), pace=st.floats(1, 4), fps=st.sampled_from([15, 30, 60]), start=st.integers(0, 99))
def test_any_sentence_keeps_the_rules(language, data, pace, fps, start):
    script = Script(language)
    parts = data.draw(st.lists(st.sampled_from(PARTS[language]), min_size=1, max_size=25))
    sentence = script.sentence("".join(parts), **VALUES)
    frames = math.ceil(script.reading_time(sentence) * pace * fps)
    captions = captions_for(sentence, start, frames, fps, script.language)

    ends = [caption.start_frame + caption.frames for caption in captions]
    assert [caption.start_frame for caption in captions] == [start, *ends[:-1]]
    assert ends[-1] == start + frames
    for caption in captions:
        assert fps <= caption.frames <= 7 * fps
        assert len(caption.lines) in (1, 2)
        assert all(len(line.text) <= script.language.line_length for line in caption.lines)
        assert not any("\n" in line.text for line in caption.lines)


@pytest.mark.parametrize("language", PARTS)
@settings(max_examples=30)
@given(data=st.data())
def test_no_word_is_lost_and_no_number_or_symbol_is_split(language, data):
    script = Script(language)
    parts = data.draw(st.lists(st.sampled_from(PARTS[language]), min_size=1, max_size=25))
    sentence = script.sentence("".join(parts), **VALUES)
    frames = math.ceil(max(1, len(sentence.text) / 15) * FPS)
    lines = [line for caption in captions_for(sentence, 0, frames, FPS, script.language) for line in caption.lines]
    assert "".join("".join(line.text for line in lines).split()) == "".join(sentence.text.split())
    assert marked(lines) == marked([sentence])


def test_a_short_sentence_takes_one_line():
    assert cut("en", "Three points, one line.", 2) == [["Three points, one line."]]


def test_two_lines_are_balanced_but_do_not_end_on_a_small_word():
    lines = ["Every line of the plot", "is a single point of the plane."]
    assert cut("en", " ".join(lines), 4) == [lines]


def test_a_clause_is_a_better_place_to_break_than_the_middle():
    lines = ["When the sphere shrinks,", "it touches the plane at one point."]
    assert cut("en", " ".join(lines), 4) == [lines]


def test_a_slow_sentence_changes_caption_at_its_clause():
    assert cut("en", "The slope is {a}, and that is all we need.", 9) == [
        ["The slope is −92/181,"],
        ["and that is all we need."],
    ]


def test_japanese_breaks_between_phrases():
    assert cut("ja", "データを表す点から平面に下ろした垂線の足が最良の直線を表しています。", 6) == [
        ["データを表す点から平面に下ろした", "垂線の足が最良の直線を表しています。"]
    ]


def test_a_number_that_is_slow_to_say_gets_its_share_of_the_time():
    script = Script("en")
    sentence = script.sentence("The slope here is {b}, and that is all that we will need now.", **VALUES)
    number, rest = captions_for(sentence, 0, 9 * FPS, FPS, script.language)
    assert number.frames > 1.5 * rest.frames


def test_too_many_words_for_the_time_are_all_still_shown():
    ((upper, lower),) = cut("en", "word " * 30, 1)
    assert f"{upper} {lower}".split() == ["word"] * 30


def test_one_word_over_a_long_span_is_given_again():
    assert cut("en", "Wait.", 10) == [["Wait."], ["Wait."]]
