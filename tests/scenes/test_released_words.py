"""Lesson files and words files that were written for the first release."""

from pathlib import Path

import pytest

from lsq_math import Points
from lsq_video.engine.playback import chapter_class, play_through
from scenes import CHAPTERS
from scenes.kit.lesson import Lesson
from scenes.script import words
from scenes.script.cues import by_cue, laid_over
from scenes.script.released_cues import RELEASED_CUES

BEATS = """
    question pick_three:n one_point two_points third_point tug_of_war closest heights:x0,y0 one_point_in_space
    line_as_a_point distance box pythagoras squares_return sweep_the_slope:high,low the_bottom:a,x0,y0 the_bowl:b
    two_directions the_plane off_the_plane level_the_floor equally_good_lines sphere_touches two_perpendiculars
    calculus with_numbers all_points:n,x0,y0 the_mean centred_vectors slope_and_intercept the_triangle
    r_is_a_cosine:r,theta the_formula the_sums:d2 the_swing measurements:n columns:x0,y0 two_right_angles solution:a
    true_slice:n in_practice residual_plot:n one_more_column:degree three_legs higher_degrees:top absolute_values
    curved_surface recap
"""
RELEASED = (Path(__file__).parent / "released_en.toml").read_text(encoding="utf-8")
HEIGHTS = [(64, 65.8), (68, 67.1), (72, 70.9)]


def said(lesson):
    timelines = (play_through(chapter_class(chapter), lesson, 30, lambda _: None) for chapter in CHAPTERS)
    return {beat.id: beat.text for timeline in timelines for beat in timeline.beats}


@pytest.fixture
def said_from(tmp_path, monkeypatch):
    def said_from(text, pairs):
        (tmp_path / "xx.toml").write_text(text, encoding="utf-8")
        monkeypatch.setattr(words, "WORDS_FOLDER", tmp_path)
        return said(Lesson(Points.of(pairs), language="xx"))

    return said_from


@pytest.mark.parametrize("pairs", [[(1, 1), (2, 3), (3, 2)], [(1990, 61), (2000, 63), (2010, 62), (2020, 64)]])
def test_every_beat_keeps_its_id_and_its_placeholders(pairs):
    offered, new_words = words.beat_placeholders("en"), {}
    for beat, _, names in (entry.partition(":") for entry in BEATS.split()):
        assert set(names.split(",")) - {""} <= offered[beat]
        new_words[beat] = (" ".join(["New", *(f"{{{name}}}" for name in offered[beat])]),)
    texts = said(Lesson(Points.of(pairs), words=new_words)).values()
    assert [text for text in texts if "{" in text or not text.startswith("New")] == []


@pytest.mark.parametrize(
    "text", [RELEASED, RELEASED.replace("\n[symbols]", '\n[symbols]\nh = "aitch"')], ids=["as is", "h"]
)
def test_the_released_words_stay_true_of_far_off_data(said_from, text):
    texts = said_from(text, [*HEIGHTS, (70, 69)])
    assert "intercept" not in texts["sweep_the_slope"] + texts["columns"]
    assert texts["the_bottom"].endswith("Here h is the line's height where x is 64.")
    assert texts["the_bowl"].startswith("Now free h too.")
    assert "a times x′, plus h times" in texts["two_directions"]
    assert "once by h." in texts["calculus"]
    assert texts["columns"].endswith("Here x is counted from 64.")
    assert "all the data" not in texts["one_point_in_space"]
    assert "linear in λ." in texts["curved_surface"]


def test_the_released_words_keep_b_where_x_is_near_zero_and_deny_no_pattern(said_from):
    texts = said_from(RELEASED, [(x, 1000 + x + 7 * x % 5) for x in range(20)] * 2)
    assert "Hold the intercept b" in texts["sweep_the_slope"]
    assert "counted" not in texts["the_bottom"] + texts["columns"]
    assert "once by b." in texts["calculus"]
    assert texts["residual_plot"].endswith("by themselves.")


@pytest.mark.parametrize(("power", "bends"), [(2, True), (3, False)])
def test_the_released_words_call_no_wave_a_bend(said_from, power, bends):
    texts = said_from(RELEASED, [(x, x**power - 9 * x) for x in range(-4, 5)])
    assert ("They bend" in texts["residual_plot"]) == bends


def test_a_file_that_is_only_partly_brought_up_to_date_opens_whole(said_from):
    texts = said_from(RELEASED.replace("[labels]", '[labels]\nnear_height = "`h` at {x0}"'), [*HEIGHTS, (70, 69)])
    assert len(texts) == len(BEATS.split()) - 1  # with four points, the slice is shown only once


def timing(lesson):
    timelines = (
        play_through(chapter_class(chapter), lesson, 30, lambda _: None, lambda _: 5.0) for chapter in CHAPTERS
    )
    return {beat.id: beat.spans for timeline in timelines for beat in timeline.beats}


def test_the_released_lists_of_sentences_time_the_moves_as_the_named_cues_do(tmp_path, monkeypatch):
    named = timing(Lesson(captions=False))
    (tmp_path / "xx.toml").write_text(RELEASED, encoding="utf-8")
    monkeypatch.setattr(words, "WORDS_FOLDER", tmp_path)
    listed = timing(Lesson(language="xx"))

    def starts_of_moves(spans):
        return [sum(span.frames for span in spans[:i]) for i, span in enumerate(spans) if span.moving]

    assert {beat: starts_of_moves(listed[beat]) for beat in named} == {b: starts_of_moves(s) for b, s in named.items()}


def test_a_beat_that_a_file_lacks_is_left_out_and_its_labels_are_english(said_from):
    start, end = (RELEASED.index(f"[plane.{beat}]") for beat in ("calculus", "with_numbers"))
    lacking = (RELEASED[:start] + RELEASED[end:]).replace('tangent_plane = "tangent plane"', "")
    texts = said_from(lacking.replace('title = "The perpendicular"', ""), HEIGHTS)
    assert "calculus" not in texts
    assert len(texts) == len(BEATS.split()) - 3  # and the two that need more points
    script = words.Script("xx")
    assert (script.label("tangent_plane").text, script.title("plane")) == ("tangent plane", "The perpendicular")
    assert all(name in script.gaps() for name in ("xx.toml", "left out: calculus;", "tangent_plane", "plane.title"))


@pytest.mark.parametrize("language", ["en", "ja"])
def test_our_own_files_lack_nothing(language):
    assert words.Script(language).gaps() is None


def test_each_released_sentence_keeps_its_cue_when_one_before_it_is_dropped(tmp_path, monkeypatch):
    (tmp_path / "xx.toml").write_text(RELEASED, encoding="utf-8")
    monkeypatch.setattr(words, "WORDS_FOLDER", tmp_path)
    timeline = play_through(chapter_class("sweep"), Lesson(Points.of(HEIGHTS), language="xx"), 30, lambda _: None)
    assert [(said.cue, said.sentence.text[:8]) for said in timeline.beats[0].utterances] == [
        ("views", "One line"),
        ("track", "Q̃ trave"),
    ]


def test_every_released_cue_is_still_one():
    cues = words.beat_cues("en")
    assert [
        (beat, cue) for beat, named in RELEASED_CUES.items() for cue in named.split() if cue not in cues[beat]
    ] == []


def test_a_plain_list_keeps_its_cues_when_the_usual_words_grow():
    usual = {"shrink": ["One.", "Added later."], "unsaid": [], "foot": ["Two."]}
    assert laid_over(by_cue(["A.", "B.", "C."]), usual) == {"shrink": ["A."], "unsaid": [], "foot": ["B.", "C."]}
