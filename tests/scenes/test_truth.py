"""What the film shows and says, read back and held against the data."""

import re
from fractions import Fraction as F

import numpy as np
import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from lsq_math import Points, fit_line
from lsq_math.selection import pick_three
from lsq_video.engine.playback import chapter_class, play_through
from scenes.kit.lesson import Lesson
from scenes.kit.plot import Plot
from scenes.script.limits import MAX_BEAT_SENTENCES, MAX_SENTENCE_CHARACTERS

HEIGHTS = [(64, F("65.8")), (68, F("67.1")), (72, F("70.9"))]
ANSCOMBE_3 = list(enumerate([5.39, 5.73, 6.08, 6.42, 6.77, 7.11, 7.46, 7.81, 8.15, 12.74, 8.84], 4))
SHOWN = re.compile(
    r"model\(([abh])\) ([=≈]) (-?)(?:frac\((\d+), (\d+)\)|([\d.]+)(?: times 10\^\((-?\d+)\))?)(?! slash)"
)
SUPERSCRIPTS = str.maketrans("−⁻⁰¹²³⁴⁵⁶⁷⁸⁹", "--0123456789")
# The beats that end on the best line, and whether it is that of all the points.
BEST = {
    "sweep": (("the_bottom", "the_bowl"), False),
    "correlation": (("slope_and_intercept",), True),
    "normal_equations": (("solution", "in_practice"), True),
}


def lesson(pairs, **options):
    return Lesson(Points.of(pairs), **options)


def shown_in(still):
    for letter, sign, minus, top, bottom, decimal, power in SHOWN.findall(" ".join(still.texts)):
        size = F(int(top), int(bottom)) if top else F(decimal) * F(10) ** int(power or 0)
        yield letter, sign == "=", -size if minus else size


def said_in(beat):
    """The sentences that give a or b: the letter, and the number as written."""
    for utterance in beat.utterances:
        letters = [piece.text for piece in utterance.sentence.pieces if piece.kind == "symbol"]
        numbers = [piece.text for piece in utterance.sentence.pieces if piece.kind == "number"]
        if numbers and letters and letters[-1] in "ab" and "x" not in letters:
            yield letters[-1], numbers[-1]


def spoken_value(text):
    bare = re.sub("about |約", "", text)
    digits, _, power = bare.translate(SUPERSCRIPTS).partition("×10")
    return bare == text, F(digits) * F(10) ** int(power or 0)


def assert_is(true, is_exact, printed):
    assert printed == true if is_exact else abs(printed - true) <= abs(true) / 1999


@st.composite
def data_near_and_far(draw):
    xs = draw(st.lists(st.integers(0, 30), min_size=3, max_size=7, unique=True))
    x0, y0 = draw(st.sampled_from([(1990, 0), (0, -700), (640, 6500), (1700000000, 101325), (0, 0)]))
    return [(x0 + x, y0 + F(draw(st.integers(-90, 90)), 10)) for x in xs]


@settings(max_examples=10)
@example(HEIGHTS, "en")
@given(data_near_and_far(), st.sampled_from(["en", "ja"]))
def test_every_a_and_b_is_the_fits(watch, pairs, language):
    points, seen = Points.of(pairs), set()
    whole = fit_line(points)
    for chapter, (beats, is_of_all) in BEST.items():
        if chapter == "normal_equations" and len(pairs) == 3:
            continue  # it has data of its own
        fit = whole if is_of_all or len(pairs) == 3 else fit_line(points.pick(pick_three(whole)))
        timeline, stills = watch(chapter, Lesson(points, language=language))
        for beat in (beat for beat in timeline.beats if beat.id in beats):
            values = [("shown", *value) for value in shown_in(stills[beat.id]) if value[0] != "h"]
            values += [("said", letter, *spoken_value(text)) for letter, text in said_in(beat)]
            for how, letter, is_exact, value in values:
                assert_is(getattr(fit, letter), is_exact, value)
                seen.add((how, letter))
    assert seen == {(how, letter) for how in ("shown", "said") for letter in "ab"}


@pytest.mark.parametrize("language", ["en", "ja"])
def test_the_height_near_the_data_is_explained_on_screen_whatever_is_said(watch, language):
    reworded = lesson(HEIGHTS, language=language, words={"the_bottom": ("Look.",), "the_bowl": ("{b}",)})
    timeline, stills = watch("sweep", reworded)
    assert timeline.beats[-1].text == "295/12"
    assert set(shown_in(stills["the_bowl"])) >= {("b", True, F(295, 12)), ("h", True, F(83, 60))}
    for still in stills.values():
        assert re.match(r"\$h\$.*64.*64", still.named("note")[0].tag.text)


@pytest.mark.parametrize(
    ("chapter", "beat"),
    [
        ("plane", "two_directions"),
        ("plane", "calculus"),
        ("normal_equations", "columns"),
        ("curves", "one_more_column"),
    ],
)
def test_no_formula_has_b_where_it_is_not_the_intercept(watch, chapter, beat):
    texts = watch(chapter, lesson([*HEIGHTS, (70, 69)]))[1][beat].texts
    assert [text for text in texts if "model(b)" in text] == []
    assert any(re.search(r"model\((h|c_0)\)", text) for text in texts)


def test_data_that_are_not_the_lessons_are_tagged(watch):
    def remark(chapter, pairs, beat):
        still = watch(chapter, lesson(pairs))[1][beat]
        return " ".join(re.sub(r'#\w*|[";\[\]]', "", text) for text in still.texts if text.startswith("#muted"))

    assert remark("sweep", ANSCOMBE_3, "the_bowl") == "only 3 of 11 points"
    assert remark("normal_equations", HEIGHTS, "solution") == "example data"
    assert remark("sweep", HEIGHTS, "the_bowl") == ""


@pytest.mark.parametrize(
    ("pairs", "claim"),
    [
        ([*enumerate([2.4, 3.6, 6.5, 7.7, 10.4, 11.6, 14.3, 15.8], 1), (30, 20)], None),
        ([(i, i / 1000 + (i / 2000 - 1) ** 2 / 4 + (-1) ** i) for i in range(4000)], None),
        ([(x, x**3 - 9 * x) for x in range(-4, 5)], "They wave"),
        ([(x, x * x + x % 2) for x in range(9)], "They bend"),
    ],
    ids=["one far point", "a bend too slight to see", "a cubic", "a parabola"],
)
def test_a_pattern_is_claimed_only_where_there_is_one(watch, pairs, claim):
    timeline, stills = watch("curves", lesson(pairs))
    first, text = timeline.beats[0], " ".join(beat.text for beat in timeline.beats)
    assert re.findall("They bend|They wave|no clear sign", text) == [claim] * bool(claim)
    assert ("pattern" in first.headline) == bool(stills[first.id].named("pattern")) == bool(claim)
    assert ("parabola cannot follow" in text) == (claim == "They wave")


def test_the_outlier_is_not_among_the_three_picked():
    assert ANSCOMBE_3.index((13, 12.74)) not in pick_three(fit_line(Points.of(ANSCOMBE_3)))


@pytest.mark.parametrize("chapter", ["three_points", "sweep"])
@pytest.mark.parametrize("pairs", [[(0, 9.21), (9, 9.85), (18, 9.85)], [(0, 0), (0.1, 5), (10, 3)]])
def test_a_miss_stays_inside_the_plot(monkeypatch, chapter, pairs):
    spills, draw = [], Plot.flat_strokes

    def measured(plot, name, segments, pen):
        if name in ("miss", "misses"):
            spills.append(max(plot.area().top - segments[..., 1].min(), segments[..., 1].max() - plot.area().bottom))
        return draw(plot, name, segments, pen)

    monkeypatch.setattr(Plot, "flat_strokes", measured)
    play_through(chapter_class(chapter), lesson(pairs), 30, lambda step: step.shapes(step.frames // 2))
    assert max(spills) <= 0


def test_the_line_changes_its_hold_when_two_points_share_x(watch):
    stills = watch("three_points", lesson([(1, 1), (1, 3), (4, 2)]))[1]
    assert not np.allclose(stills["third_point"].segments("line"), stills["tug_of_war"].segments("line"), atol=5)


def test_the_tag_of_a_sample_goes_with_the_sample(watch):
    stills = watch("three_points", lesson((i, i * i % 101) for i in range(898)))[1]
    tagged = [beat for beat, still in stills.items() if any(re.search("500.*898", text) for text in still.texts)]
    assert tagged == [beat for beat, still in stills.items() if still.named("points")] == ["question", "pick_three"]


def test_a_few_tied_points_are_numbered(watch):
    still = watch("curves", lesson([(1, 1)] * 3 + [(2, 3)] * 700 + [(3, 2), (4, 5)]))[1]["residual_plot"]
    assert sorted(re.findall(r"\$times (\d+)", " ".join(still.texts))) == ["3", "700"]
    assert not any("drawn" in text for text in still.texts)


def test_many_tied_points_show_their_number_by_area(watch):
    pairs = [(x, y) for x in range(10) for y in range(9)] + [(x, y) for x in range(5) for y in range(3)] * 3
    still = watch("curves", lesson(pairs))[1]["residual_plot"]
    widths = np.ptp(still.named("points", "point")[0].pieces.reshape(-1, 16, 2)[..., 0], axis=1)
    assert (widths.max() / widths.min()) ** 2 == pytest.approx(4)
    assert any(re.search('largest dot.*"4"', text) for text in still.texts)


def test_r_is_one_only_on_a_line(watch):
    timeline, stills = watch("correlation", lesson([(1, 3), (2, 2 + F(1, 10**20)), (3, 1)]))
    assert any("theta ≈ 180 degree, quad r ≈ -1" in text for text in stills["r_is_a_cosine"].texts)
    assert "r is about −1" in " ".join(beat.text for beat in timeline.beats)


@pytest.mark.parametrize(("language", "piece"), [("en", "m"), ("en", "a "), ("en", "."), ("ja", "最小二乗法")])
def test_the_longest_words_are_played_whole(watch, language, piece):
    longest = (piece * MAX_SENTENCE_CHARACTERS)[:MAX_SENTENCE_CHARACTERS]
    sentences = (longest, *["1"] * (MAX_BEAT_SENTENCES - 1))
    beat = watch("sweep", lesson(HEIGHTS, language=language, words={"the_bowl": sentences}))[0].beats[-1]
    captioned = "".join(line.text for cue in beat.cues for line in cue.lines)
    assert len(beat.utterances) == MAX_BEAT_SENTENCES
    assert captioned.count(piece[0]) >= longest.count(piece[0])
