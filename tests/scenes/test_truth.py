"""What the film shows and says, read back and held against the data."""

import re
from fractions import Fraction as F
from types import SimpleNamespace

import numpy as np
import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st
from PIL import Image
from pypdf import PdfReader

from lsq_math import Points, fit_line
from lsq_math.absolute import fit_absolute
from lsq_math.equations import equation
from lsq_math.rounding import origin_of
from lsq_math.selection import pick_three
from lsq_video.engine.playback import chapter_class, play_through
from lsq_video.fit import report
from lsq_video.lecture.film import Film
from lsq_video.lecture.handout import write_handout
from lsq_video.lecture.transcript import write_transcript
from lsq_video.programme.runs import Run
from scenes import CHAPTERS, data
from scenes.kit.lesson import Lesson
from scenes.kit.plot import Plot
from scenes.script.limits import MAX_BEAT_SENTENCES, MAX_SENTENCE_CHARACTERS

HEIGHTS = [(64, F("65.8")), (68, F("67.1")), (72, F("70.9"))]
STAMPS = [(1700000000 + 600 * i, y) for i, y in enumerate([20.1, 20.5, 20.4, 21.0, 21.3, 21.2, 21.9, 22.0])]
ANSCOMBE_3 = list(enumerate([5.39, 5.73, 6.08, 6.42, 6.77, 7.11, 7.46, 7.81, 8.15, 12.74, 8.84], 4))
NUMBER = r"(?:frac\(\d+, \d+\)|\d+ slash \d+|[\d.]+(?: times 10\^\(-?\d+\))?)"
SHOWN = re.compile(rf"model\(([abh])\) ((?:[=≈] -?{NUMBER} ?)+)")
EQUATION = re.compile(rf"\by [=≈] (-)?model\(({NUMBER})?(?: thin )?x\)(?:[\\& ]|quad)*(?:([+-]) model\(({NUMBER}))?")
SUPERSCRIPTS = str.maketrans("−⁻⁰¹²³⁴⁵⁶⁷⁸⁹", "--0123456789")
SLOPE = re.compile("slope|warms|傾き|温度|度ずつ")


def lesson(pairs, **options):
    return Lesson(Points.of(pairs), **options)


def typeset_value(source):
    digits, _, power = re.sub(r"frac\((\d+), (\d+)\)", r"\1/\2", source).replace(" slash ", "/").partition(" times ")
    return F(digits) * F(10) ** int(power[4:-1] or 0)


def shown_in(text):
    """Each value of a, b or h in a formula: the letter, whether it is given as exact, and the value."""
    for letter, chain in SHOWN.findall(text):
        for sign, number in re.findall(rf"([=≈]) (-?{NUMBER})", chain):
            yield letter, sign == "=", typeset_value(number)
    for found in EQUATION.finditer(text):
        minus, a, sign, b = found.groups()
        yield "a", "=" in found[0], typeset_value(a or "1") * (-1 if minus else 1)
        yield "b", "=" in found[0], typeset_value(b or "0") * (-1 if sign == "-" else 1)


def said_in(beat):
    """The same of each number that follows a, b or h in a sentence, or the word for the slope."""
    for utterance in beat.utterances:
        letter = "a" if SLOPE.search(utterance.sentence.text) else None
        if re.search(r"(?<![a-z])x(?![a-z])", utterance.sentence.text) or beat.id == "sweep_the_slope":
            continue  # its numbers are places on x, or the ends of the sweep
        for piece in utterance.sentence.pieces:
            if piece.kind == "symbol":
                letter = piece.text
            elif piece.kind == "number" and letter in ("a", "b", "h"):
                yield letter, *spoken_value(piece.text)


def spoken_value(text):
    bare = re.sub("about |約", "", text)
    digits, _, power = bare.translate(SUPERSCRIPTS).partition("×10")
    return bare == text, F(digits) * F(10) ** int(power or 0)


def assert_is(true, is_exact, printed):
    """A rounded number is right to its last digit that is not a zero."""
    last_place = next(F(10) ** k for k in range(12, -40, -1) if printed % F(10) ** k == 0) if not is_exact else 0
    assert abs(printed - true) <= min(last_place / 2, abs(true) / 2)


def line_of(chapter, points, text=""):
    """The a, b and h that a chapter's formula or sentence is about."""
    if chapter in ("normal_equations", "curves") and len(points) == 3:
        points = Points.of(data.HEATER if chapter == "normal_equations" else data.CURVE)
    elif chapter not in ("correlation", "normal_equations", "curves") and len(points) > 3:
        points = points.pick(pick_three(fit_line(points)))
    fit = fit_absolute(points) if re.search("absolute values|絶対値", text) else fit_line(points)
    return {"a": fit.a, "b": fit.b, "h": fit.a * origin_of(points)[0] + fit.b}


def papers(film, folder):
    """The text of the transcript and of the handout, without spaces."""
    (folder / "stills").mkdir()
    for beat in film.beats:
        Image.new("RGB", (16, 9)).save(folder / film.still_file(beat.id))
    write_transcript(film, folder)
    write_handout(film, folder)
    handout = "".join(page.extract_text() for page in PdfReader(folder / "handout.pdf").pages)
    transcript = (folder / "transcript.md").read_text(encoding="utf-8").replace("|", "")
    return ["".join(text.split()) for text in (transcript, handout)]


@st.composite
def data_near_and_far(draw):
    xs = draw(st.lists(st.integers(0, 30), min_size=3, max_size=7, unique=True))
    x0, y0 = draw(st.sampled_from([(1990, 0), (0, -700), (640, 6500), (1700000000, 101325), (0, 0)]))
    return [(x0 + x, y0 + F(draw(st.integers(-90, 90)), 10)) for x in xs]


@settings(max_examples=5)
@example(HEIGHTS, "en")
@example([(1, 1001), (2, 1003), (3, 1002), (5, 1006)], "ja")
@example([(2019, 5), (2020, 1), (2021, 4), (2024, -3)], "en")
@given(data_near_and_far(), st.sampled_from(["en", "ja"]))
def test_every_a_and_b_is_the_fits(watch, tmp_path_factory, pairs, language):
    points, seen, timelines, quoted = Points.of(pairs), set(), [], []
    given = Lesson(points, language=language)
    for chapter in CHAPTERS:
        timeline, stills = watch(chapter, given)
        timelines.append(timeline)
        for beat in timeline.beats:
            values = [("shown", text, *value) for text in stills[beat.id].texts for value in shown_in(text)]
            values += [("said", "", *value) for value in said_in(beat)]
            for how, text, letter, is_exact, value in values:
                if (beat.id, letter) != ("sweep_the_slope", "a"):  # it ends on a trial line
                    assert_is(line_of(chapter, points, text)[letter], is_exact, value)
                    seen.add((how, letter))
            quoted += [beat.text] * any(said_in(beat))
    assert seen >= {(how, letter) for how in ("shown", "said") for letter in "ab"}

    whole, numbers = fit_line(points), report(SimpleNamespace(lesson=given, skipped_rows=0), 1)
    places = tuple(Run(t.id, place, tuple(b.id for b in t.beats)) for place, t in enumerate(timelines, 1))
    film = Film("Title", language, "dark", 30, 16, 9, tuple(timelines), places, numbers, equation(whole).text, "")
    for paper in papers(film, tmp_path_factory.mktemp("papers")):
        for key, true in (("slope", whole.a), ("intercept", whole.b)):
            name = "".join(film.script.lecture(key).split())
            sign, number = re.search(rf"{name}(≈?)(−?[\d./]+(?:×10[⁻⁰¹²³⁴⁵⁶⁷⁸⁹]+)?)", paper).groups()
            assert_is(true, not sign, spoken_value(number)[1])
        assert all(number in paper for text in quoted for number in re.findall(r"−?\d[\d./]*\d", text))


@pytest.mark.parametrize("language", ["en", "ja"])
def test_the_height_near_the_data_is_explained_on_screen_whatever_is_said(watch, language):
    reworded = lesson(HEIGHTS, language=language, words={"the_bottom": ("Look.",), "the_bowl": ("{b}",)})
    timeline, stills = watch("sweep", reworded)
    assert timeline.beats[-1].text == "295/12"
    assert set(shown_in(" ".join(stills["the_bowl"].texts))) >= {("b", True, F(295, 12)), ("h", False, F("65.38"))}
    for still in stills.values():
        assert re.match(r"\$h\$.*64.*64", still.text("note"))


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
    assert any(re.search(r"model\((h|c'?_0)\)", text) for text in texts)


def test_there_is_no_h_where_only_y_is_far(watch):
    timeline, stills = watch("sweep", lesson([(1, 1001), (2, 1003), (3, 1002)]))
    assert "Hold the intercept b" in timeline.beats[0].text
    assert not any(still.named("note") or "model(h)" in " ".join(still.texts) for still in stills.values())


def test_the_mean_and_the_centred_vectors_are_those_of_the_real_data(watch):
    stills = watch("correlation", lesson(STAMPS))[1]
    assert any("ybar = mean(21.05)" in text for text in stills["the_mean"].texts)
    assert re.search(r"vx' = \(x_i - 1700000000\).*vp' = \(y_i - 19\)", stills["all_points"].text("note"))
    assert not re.search(r"\bv[xp] [=≈]", " ".join(stills["all_points"].texts))


def test_the_normal_equations_are_readable_and_the_program_runs(watch):
    stills = watch("normal_equations", lesson(STAMPS))[1]
    system = next(text for text in stills["solution"].texts if "mat(" in text)
    assert re.findall(r"[\d.]+", system)[:4] == ["50400000", "16800", "16800", "8"]
    assert "data(168.4)" in system
    lines = dict.fromkeys(shape.tag.text for shape in stills["in_practice"].named("code"))
    x, y = np.array(STAMPS, dtype=float).T
    names = {"np": np, "x": x, "y": y, "N": len(x)}
    exec("\n".join("".join(re.findall(r'Mono", "(.*?)"\)', line)) for line in lines), names)
    line = line_of("normal_equations", Points.of(STAMPS))
    assert {letter: names[letter] for letter in line} == pytest.approx({k: float(v) for k, v in line.items()})


def test_a_curves_general_form_has_the_origin_of_its_equation(watch):
    years = [(2019, 512), (2020, 431), (2021, 468), (2022, 390), (2024, 371)]
    texts = " ".join(watch("curves", lesson(years))[1]["one_more_column"].texts)
    assert all(part in texts for part in ("model(c'_1) (x - 2019)", "plane(x'_1)", "x' = x - 2019", "thin (x - 2019)"))


def test_a_pattern_is_drawn_only_where_there_are_data(watch):
    doses = [(1, 12), (1, 12), (2, 29), (2, 31), (4, 52), (4, 52), (7, 91)]
    still = watch("curves", lesson(doses))[1]["residual_plot"]
    pattern, tips = still.segments("pattern").reshape(-1, 2), still.segments("residuals")[:, -1]
    assert (tips.min(axis=0) - 1 <= pattern).all()
    assert (pattern <= tips.max(axis=0) + 1).all()
    assert len({shape.tag.panel for shape in still.shapes if "times 2" in shape.tag.text}) == 2


def test_the_recap_has_the_angle_of_all_the_data(watch):
    still = watch("beyond", lesson(ANSCOMBE_3))[1]["recap"]
    mean, tip, foot = (still.dots(name)[0] for name in ("mean", "P̃", "Q̃"))
    assert np.hypot(*(foot - mean)) / np.hypot(*(tip - mean)) == pytest.approx(0.816, abs=0.04)


def test_parallel_lines_are_told_apart_by_their_heights(watch):
    texts = " ".join(watch("beyond", lesson([(1, 1), (2, 3), (3, 2)]))[1]["absolute_values"].texts)
    assert list(shown_in(texts)) == [("b", True, 1), ("b", True, F(1, 2))]


def test_a_bars_label_is_nearest_to_its_own_point(watch):
    still = watch("data_space", lesson([(0, 9.21), (9, 9.85), (18, 9.85)]))[1]["one_point_in_space"]
    for i, height in enumerate(("9.21", "9.85", "9.85")):
        label = still.named(f"label y_{i + 1} = {height}", "text")[0].pieces.reshape(-1, 2).mean(axis=0)
        assert np.hypot(*(still.dots("points") - label).T).argmin() == i


def test_the_three_picked_from_a_cloud_are_not_from_its_tails():
    x, noise = np.random.default_rng(1).normal(size=(2, 1000)).round(2)
    picked = pick_three(fit_line(Points.of(zip(x, (x / 2 + noise).round(2), strict=True))))
    assert abs(x[picked]).max() < 1.7
    assert np.ptp(x[picked]) > 2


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
    tags = [next(s for s in stills[beat].shapes if "898" in s.tag.text) for beat in tagged]
    assert tags[0].fill == tags[1].fill  # it is not dimmed with the points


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
    assert any("θ ≈ 180 degree, quad r ≈ -1" in text for text in stills["r_is_a_cosine"].texts)
    assert "r is about −1" in " ".join(beat.text for beat in timeline.beats)


@pytest.mark.parametrize(("language", "piece"), [("en", "m"), ("en", "a "), ("en", "."), ("ja", "最小二乗法")])
def test_the_longest_words_are_played_whole(watch, language, piece):
    longest = (piece * MAX_SENTENCE_CHARACTERS)[:MAX_SENTENCE_CHARACTERS]
    sentences = (longest, *["1"] * (MAX_BEAT_SENTENCES - 1))
    beat = watch("sweep", lesson(HEIGHTS, language=language, words={"the_bowl": sentences}))[0].beats[-1]
    captioned = "".join(line.text for cue in beat.captions for line in cue.lines)
    assert len(beat.utterances) == MAX_BEAT_SENTENCES
    assert captioned.count(piece[0]) >= longest.count(piece[0])
