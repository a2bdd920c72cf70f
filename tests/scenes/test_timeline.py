"""What is said and when, without pixels."""

from itertools import pairwise

import pytest

from lsq_math import Points
from lsq_video.engine.playback import chapter_class, play_through
from scenes import CHAPTERS
from scenes.kit.drawing.shapes import look_alike
from scenes.kit.lesson import Lesson
from scenes.script.words import beat_placeholders

POINTS = Points.of([(-7, -8), (4, 3), (8, 9)])
MANY = Points.of([(0, 1), (1, 3), (2, 2), (3, 6), (4, 5)])


def beats_of(lesson, fps=30, pace=None):
    timelines = (play_through(chapter_class(c), lesson, fps, lambda _: None, pace) for c in CHAPTERS)
    return {beat.id: beat for timeline in timelines for beat in timeline.beats}


def test_every_beat_of_the_words_file_is_played_in_its_order():
    listed = list(beat_placeholders("en"))
    assert list(beats_of(Lesson(POINTS))) == [beat for beat in listed if beat not in ("pick_three", "all_points")]
    assert list(beats_of(Lesson(MANY))) == [beat for beat in listed if beat != "true_slice"]


@pytest.mark.parametrize("fps", [15, 30, 60])
def test_a_beat_lasts_as_long_as_its_words_need(fps):
    for beat in beats_of(Lesson(POINTS), fps, pace=lambda _: 9.0).values():
        starts = [utterance.start_frame for utterance in beat.utterances]
        assert all(later - earlier >= 9 * fps for earlier, later in pairwise([*starts, beat.frames]))
        assert beat.captions[0].start_frame > 0
        assert beat.captions[-1].start_frame + beat.captions[-1].frames < beat.frames


def look_of(shapes):
    return [shape for shape in shapes if (shape.fill or shape.stroke)[3]]


@pytest.mark.parametrize("chapter", CHAPTERS)
@pytest.mark.parametrize("points", [POINTS, MANY], ids=["three", "many"])
def test_the_picture_never_jumps_between_steps(chapter, points):
    ends, jumps = [], []

    def look(step):
        if ends and not look_alike(look_of(step.shapes(0)), ends[-1]):
            jumps.append((step.beat, step.start_frame))
        ends.append(look_of(step.shapes(step.frames)))

    play_through(chapter_class(chapter), Lesson(points, captions=False), 30, look)
    assert jumps == []


@pytest.mark.parametrize(
    ("pairs", "said", "not_said"),
    [
        (
            [(-7, -8), (4, 3), (8, 9)],
            ["no line passes", "200/181", "outer two points", "They bend", "overfitting"],
            ["falls", "undefined"],
        ),
        ([(0, 6), (1, 0), (2, 0)], ["Our line falls", "about −0.8660"], ["Our angle is"]),
        ([(1, 1), (2, 3), (3, 1)], ["no base", "r is zero"], ["falls"]),
        ([(1, 2), (2, 4), (3, 6)], ["lie on a line", "P̃ lies in H"], ["not in H", "misses P₃", "straight below"]),
        ([(1, 5), (2, 5), (3, 5)], ["r is undefined", "no variation"], ["Our angle is", "With our numbers"]),
        ([(1, 1), (1, 3), (4, 2)], ["share their x", "many lines tie"], ["through P₁ and P₂", "with a corner"]),
        ([(x, x * x) for x in range(5)], ["They bend"], ["overfitting"]),
        ([(1990, 1), (2000, 3), (2010, 2), (2020, 4)], ["counted from 1990", "Let us try one"], ["They bend"]),
    ],
)
def test_the_words_fit_the_data(pairs, said, not_said):
    text = " ".join(beat.text for beat in beats_of(Lesson(Points.of(pairs))).values())
    assert [words for words in said if words not in text] == []
    assert [words for words in [*not_said, "{", "[", "`", "+ −"] if words in text] == []


def test_two_distinct_x_leave_out_the_curves():
    lesson = Lesson(Points.of([(1, 1), (1, 2), (5, 3), (5, 7), (5, 6)]))
    timeline = play_through(chapter_class("curves"), lesson, 30, lambda _: None)
    assert not timeline.beats
    assert set(timeline.contents.values()) == {"2 different x do not determine a curve of degree 2"}


@pytest.mark.parametrize("sentences", [("Only one.",), tuple(f"Sentence {k}." for k in range(6))])
def test_a_beat_takes_any_number_of_new_sentences(sentences):
    beat = beats_of(Lesson(POINTS, words={"sphere_touches": sentences}))["sphere_touches"]
    assert tuple(utterance.sentence.text for utterance in beat.utterances) == sentences
