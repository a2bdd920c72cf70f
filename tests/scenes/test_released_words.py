"""Lesson files and words files that were written for the first release."""

import json
import tomllib

import pytest

from lsq_math import Points
from lsq_video.engine.playback import chapter_class, play_through
from scenes import CHAPTERS
from scenes.kit.lesson import Lesson
from scenes.script import words

BEATS = """
    question pick_three:n one_point two_points third_point tug_of_war closest heights:x0,y0 one_point_in_space
    line_as_a_point distance box pythagoras squares_return sweep_the_slope:high,low the_bottom:a,x0,y0 the_bowl:b
    two_directions the_plane off_the_plane level_the_floor equally_good_lines sphere_touches two_perpendiculars
    calculus with_numbers all_points:n,x0,y0 the_mean centred_vectors slope_and_intercept the_triangle
    r_is_a_cosine:r,theta the_formula the_sums:d2 the_swing measurements:n columns:x0,y0 two_right_angles solution:a
    true_slice:n in_practice residual_plot:n one_more_column:degree three_legs higher_degrees:top absolute_values
    curved_surface recap
"""
SENTENCES = {
    ("sweep", "the_bottom"): ["[far_x] Here `b` is the line's height where `x` is {x0}."],
    ("sweep", "the_bowl"): ["Now free `b` too.", "There is just one lowest point, at `b` equal to {b}."],
    ("plane", "calculus"): ["Then differentiate, once by `a` and once by `b`."],
    ("curves", "residual_plot"): ["Fit a line.", "[!pattern, !exact] There is no clear sign that a curve will help."],
    ("beyond", "curved_surface"): ["A model that is not linear in `b`."],
}
ADDED = {"symbols": ("h", "λ"), "labels": ("picked", "largest_dot", "example", "near_height")}


def said(lesson):
    timelines = (play_through(chapter_class(chapter), lesson, 30, lambda _: None) for chapter in CHAPTERS)
    return {beat.id: beat.text for timeline in timelines for beat in timeline.beats}


def as_toml(value):
    if isinstance(value, dict):
        return "{" + ", ".join(f"{as_toml(key)} = {as_toml(inner)}" for key, inner in value.items()) + "}"
    return json.dumps(value, ensure_ascii=False)


@pytest.fixture
def older_language(tmp_path, monkeypatch):
    tables = tomllib.loads(words.words_text("en").replace("`h`", "h"))
    for name, keys in ADDED.items():
        tables[name] = {key: value for key, value in tables[name].items() if key not in keys}
    for (chapter, beat), sentences in SENTENCES.items():
        tables[chapter][beat]["say"] = sentences
    text = "\n".join(f"{name} = {as_toml(table)}" for name, table in tables.items())
    (tmp_path / "xx.toml").write_text(text, encoding="utf-8")
    monkeypatch.setattr(words, "WORDS_FOLDER", tmp_path)
    return "xx"


@pytest.mark.parametrize("pairs", [[(1, 1), (2, 3), (3, 2)], [(1990, 61), (2000, 63), (2010, 62), (2020, 64)]])
def test_every_beat_keeps_its_id_and_its_placeholders(pairs):
    offered, new_words = words.beat_placeholders("en"), {}
    for beat, _, names in (entry.partition(":") for entry in BEATS.split()):
        assert set(names.split(",")) - {""} <= offered[beat]
        new_words[beat] = (" ".join(["New", *(f"{{{name}}}" for name in offered[beat])]),)
    texts = said(Lesson(Points.of(pairs), words=new_words)).values()
    assert [text for text in texts if "{" in text or not text.startswith("New")] == []


def test_an_older_words_file_stays_true_of_far_off_data(older_language):
    texts = said(Lesson(Points.of([(64, 65.8), (68, 67.1), (72, 70.9)]), language=older_language))
    assert texts["the_bottom"] == "Here h is the line's height where x is 64."
    assert texts["the_bowl"] == "Now free h too. There is just one lowest point, at b equal to 295/12."
    assert texts["calculus"].endswith("once by h.")
    assert texts["curved_surface"].endswith("linear in λ.")


def test_an_older_words_file_keeps_b_near_zero_and_denies_no_pattern(older_language):
    tied = [(x, x + 7 * x % 5) for x in range(20)] * 2
    texts = said(Lesson(Points.of(tied), language=older_language))
    assert texts["calculus"].endswith("once by b.")
    assert texts["residual_plot"] == "Fit a line."
