import pytest

from lsq_video.errors import InputError
from lsq_video.programme.own_ids import Ids
from lsq_video.programme.runs import programme_of
from lsq_video.programme.selection import Selection
from scenes import CHAPTERS

CONTENTS = {chapter: {f"{chapter}_a": None, f"{chapter}_b": None} for chapter in CHAPTERS} | {
    "sweep": {"rare": "it needs more points", "turn": None, "rest": None},
    "curves": {"bend": "degree 1 is not a curve"},
    "mine": {"My-Task": None},
}


def programme(**names):
    return programme_of(Selection(**{key: tuple(text.split()) for key, text in names.items()}), CONTENTS)


def test_the_whole_film_misses_a_chapter_but_not_a_beat():
    whole = programme()
    assert [run.number for run in whole.runs] == [1, 2, 3, 4, 5, 6, 8, 9]
    assert whole.left_out == {"curves": "degree 1 is not a curve"}
    assert whole.full and all(run.whole for run in whole.runs)


def test_chapters_play_once_each_in_the_order_given():
    runs = programme(chapters="9 Plane 3 4 three-points").runs
    assert [run.stem for run in runs] == ["09-mine", "04-plane", "03-sweep", "01-three_points"]


def test_a_chapter_that_is_returned_to_gets_another_run():
    chosen = programme(beats="rest plane_a bend plane_b rare turn my_task")
    assert [(run.stem, run.beats, run.whole) for run in chosen.runs] == [
        ("03-sweep", ("rest",), False),
        ("04-plane", ("plane_a", "plane_b"), True),
        ("03-sweep-2", ("turn",), False),
        ("09-mine", ("My-Task",), True),
    ]
    assert list(chosen.left_out) == ["bend", "rare"]


def test_what_is_skipped_is_neither_played_nor_missed():
    chosen = programme(chapters="sweep plane curves", skip="turn 4 curves")
    assert ([run.beats for run in chosen.runs], chosen.left_out) == ([("rest",)], {})
    assert [run.beats for run in programme(beats="turn plane_a rare", skip="plane rare").runs] == [("turn",)]


@pytest.mark.parametrize(
    ("names", "full"),
    [
        ({"skip": "mine curves rare"}, True),
        ({"chapters": "1 2 3 mine 4 5 6 8"}, True),
        ({"chapters": "2 1 3 4 5 6 8"}, False),
        ({"skip": "turn"}, False),
        ({"chapters": "mine"}, False),
    ],
)
def test_a_full_film_has_every_built_in_beat_in_order(names, full):
    assert programme(**names).full == full


@pytest.mark.parametrize(
    ("names", "cause"), [({"beats": "rare"}, "more points"), ({"beats": "turn", "skip": "3"}, "skip")]
)
def test_a_film_of_nothing_is_refused(names, cause):
    with pytest.raises(InputError, match=f"nothing to play.*{cause}"):
        programme(**names).announce()


def test_folder_names_are_short_and_distinct():
    long = [Selection(beats=(*CHAPTERS, last)).name for last in "ab"]
    assert long[0] != long[1] and max(map(len, long)) <= 48
    assert Selection(("sweep", "plane"), skip=("turn",)).name == "sweep+plane-without-turn"


@pytest.mark.parametrize("id_", ["", "..", "../up", "a/b", "a b", "a.b", "-a", "NUL", "com1", "a\n", "x" * 61])
def test_an_id_that_cannot_name_a_file_is_refused(id_):
    with pytest.raises(InputError, match="cannot name a file"):
        Ids({}).take(id_, "a beat")


def test_an_id_that_is_taken_names_both_holders():
    ids = Ids({"turn": "a beat of the built-in chapter sweep"})
    ids.take("宿題", "the first")
    with pytest.raises(InputError, match=r"the second has .* so has the first"):
        ids.take("宿題", "the second")
    with pytest.raises(InputError, match=r"mine has .* so has a beat of the built-in chapter sweep"):
        ids.take("Turn", "mine")
