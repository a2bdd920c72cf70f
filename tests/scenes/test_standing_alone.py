"""Any beat plays alone, or after any other."""

from functools import cache
from itertools import pairwise

import pytest

from lsq_math import Points
from lsq_video.check.inspection import Inspection
from lsq_video.engine.playback import chapter_class, play_through
from scenes import CHAPTERS
from scenes.kit.drawing.shapes import look_alike
from scenes.kit.lesson import Lesson

LESSONS = {
    "three points": Lesson(Points.of([(-7, -8), (4, 3), (8, 9)])),
    "years, falling": Lesson(Points.of([(1990, 66), (2000, 63), (2010, 64.5), (2020, 61), (2024, 62)]), language="ja"),
    "on a line": Lesson(Points.of([(1, 2), (1, 2), (3, 6)])),
}
everywhere = pytest.mark.parametrize(("chapter", "data"), [(chapter, data) for chapter in CHAPTERS for data in LESSONS])


@cache
def whole(chapter, data):
    return Inspection(chapter_class(chapter), LESSONS[data]).stills


def assert_plays(chapter, data, beats):
    inspection = Inspection(chapter_class(chapter), LESSONS[data], beats)
    assert [str(fault) for fault in inspection.faults] == []
    assert list(inspection.stills) == beats
    assert [beat for beat in beats if not look_alike(inspection.stills[beat], whole(chapter, data)[beat])] == []


@everywhere
def test_each_beat_alone_ends_on_its_still_in_the_film(chapter, data):
    stills = whole(chapter, data)
    assert not any(look_alike(*pair) for pair in pairwise(stills.values()))
    for beat in stills:
        assert_plays(chapter, data, [beat])


@everywhere
def test_a_chapter_plays_with_any_one_beat_skipped(chapter, data):
    beats = list(whole(chapter, data))
    for skipped in beats:
        assert_plays(chapter, data, [beat for beat in beats if beat != skipped])


@everywhere
def test_a_chapter_plays_backwards(chapter, data):
    assert_plays(chapter, data, list(whole(chapter, data))[::-1])


@pytest.mark.parametrize("chapter", CHAPTERS)
def test_the_picture_never_jumps_on_the_way_back(chapter):
    ends, jumps = [], []

    def look(step):
        first, last = ([s for s in step.shapes(at) if (s.fill or s.stroke)[3]] for at in (0, step.frames))
        if ends and not look_alike(first, ends[-1]):
            jumps.append((step.beat, step.start_frame))
        ends.append(last)

    beats = list(whole(chapter, "three points"))[::-1]
    play_through(chapter_class(chapter), Lesson(LESSONS["three points"].points, captions=False), 30, look, beats=beats)
    assert len(ends) > 3 * len(beats)
    assert jumps == []


@pytest.mark.parametrize("chapter", CHAPTERS)
def test_a_beats_frames_depend_on_the_beat_before_it_and_no_earlier_one(chapter):
    """The cache relies on it."""

    def frames_of_the_last(beats):
        digests = []

        def look(step):
            if step.beat == beats[-1]:
                digests.extend(shape.digest for shape in step.shapes(step.frames // 2))

        return play_through(chapter_class(chapter), LESSONS["three points"], 30, look, beats=beats).beats[-1], digests

    beats = list(whole(chapter, "three points"))
    for before, last in pairwise(beats[1:]):
        others = [beat for beat in beats if beat not in (before, last)]
        assert frames_of_the_last([*others, before, last]) == frames_of_the_last([before, last])
