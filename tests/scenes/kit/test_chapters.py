"""Chapters as their authors write them."""

import subprocess
import sys

import manim
import numpy as np
import pytest
from manim import RIGHT, Dot, FadeIn, FadeOut, Square, ValueTracker

import scenes.kit
from lsq_video.check.inspection import Inspection
from lsq_video.engine.playback import play_through
from scenes.kit import Board, Chapter, Dial, Lesson, Panel, Rect, beat, during, hide, layout, many_points, place, show
from scenes.kit.errors import ChapterError, MissingGlyphError

FPS = 10


def steps_of(chapter, beats=None, **lesson):
    """The timeline, and each step's beat, first frame, length, and first and middle pictures."""
    steps = []

    def keep(step):
        pictures = [step.shapes(frame) for frame in (0, step.frames // 2)]
        steps.append((step.beat, step.start_frame, step.frames, step.moving, *pictures))

    return play_through(chapter, Lesson(**lesson), FPS, keep, lambda _: 3.0, beats), steps


def test_one_import_has_no_name_of_manims_and_loads_it_only_when_used():
    assert set(scenes.kit.__all__) & set(dir(manim)) == set()
    assert all(hasattr(scenes.kit, name) for name in scenes.kit.__all__)
    probe = "import sys, scenes.kit.lesson; print('manim' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", probe], text=True).strip() == "False"


def cued(say, **timing):
    class Cued(Chapter):
        def construct(self):
            with self.beat("cued", say=say):
                self.play(Dial(0.0).to(1.0), **timing)

    return Cued


def the_move_and_the_words(chapter, **lesson):
    timeline, steps = steps_of(chapter, **lesson)
    *_, (start, frames) = (step[1:3] for step in steps if step[3])
    return start, start + frames, {u.sentence.text: u.start_frame for u in timeline.beats[0].utterances}


@pytest.mark.parametrize(
    ("before", "rewording", "sentence"),
    [
        ("One.", None, "Go."),
        (["One.", "Two.", "[many] Unsaid.", "Three."], None, "Go."),
        ("One.", {"start": ("Longer.", "Much longer.")}, "Go."),
        ("One.", {"go": ("New.", "More.")}, "New."),
        ("One.", ("First.", "Second.", "Third.", "Fourth."), "Second."),
    ],
)
def test_a_move_starts_with_its_cue_however_the_words_change(before, rewording, sentence):
    chapter = cued({"start": before, "go": "Go.", "end": "End."}, at="go")
    start, _, said = the_move_and_the_words(chapter, words={"cued": rewording} if rewording else {})
    assert start == said[sentence] > min(said.values())


def test_a_move_lasts_until_its_cue_and_one_with_nothing_to_say_is_not_waited_for():
    _, end, said = the_move_and_the_words(cued({"start": ["One.", "Two."], "stop": "Stop."}, until="stop"))
    assert end == said["Stop."] > said["Two."]
    start, _, said = the_move_and_the_words(cued({"start": "One.", "go": "[many] Go.", "end": "End."}, at="go"))
    assert start == said["One."]


def test_a_move_that_was_made_earlier_starts_from_where_its_dial_is():
    dial, seen = Dial(0.0), []

    class Late(Chapter):
        def construct(self):
            back = dial.to(1.0)
            self.play(dial.to(5.0))
            self.play(back)

    play_through(Late, Lesson(), FPS, lambda step: step.moves and (step.shapes(0), seen.append(dial())))
    assert seen[-1] == 5


def in_a_beat(body):
    class Wrong(Chapter):
        def construct(self):
            formula = Board(self.stage, layout.BODY).formula("1")
            with self.beat("one", say={"only": "Hello."}):
                body(self, formula)

    return Wrong


@pytest.mark.parametrize(
    ("body", "message"),
    [
        (lambda self, x: self.play(show(x), at="olny"), "no cue called 'olny'. Choose from: only"),
        (lambda self, x: self.play(during(0, 0.5, show(x)), during(0.5, 1, hide(x))), "turns a dial twice"),
        (lambda self, x: self.play(x.write(), x.rewrite(lambda: x.growth.set(0.5))[0]), "only read dials"),
        (lambda self, x: self.play(x), "is a thing, not a move"),
        (lambda self, x: self.play(show(Square())), "use Manim's FadeIn"),
        (lambda self, x: self.play(during(0, 1, FadeIn(Square()))), "LaggedStart"),
        (lambda self, x: self.start_with(x), "in a @beat method"),
        (lambda self, x: self.beat("two").__enter__(), "begins within the beat one"),
        (lambda self, x: (self.beat("two"), self.wait()), "Write `with self.beat"),
        (lambda self, x: self.play(show(Panel(self.stage, "", HIGH, "pink"))), "no role or colour"),
    ],
)
def test_a_broken_rule_is_an_error_that_says_so(body, message):
    with pytest.raises(ChapterError, match=message):
        steps_of(in_a_beat(body))


@pytest.mark.parametrize(
    ("say", "message"),
    [
        ("It is {slope}.", "no value for {slope}"),
        (["Yes."] * 21, "limit is 20"),
        ([Square], "must be strings"),
        ("\U0010fffc", "U\\+10FFFC"),
    ],
)
def test_a_fault_in_a_chapters_own_words_is_named(say, message):
    with pytest.raises((ChapterError, MissingGlyphError), match=message):
        steps_of(cued(say))


def test_a_beat_cannot_hide_a_part_of_the_chapter():
    with pytest.raises(ChapterError, match="write def words_"):

        class Wrong(Chapter):
            @beat
            def words(self):
                pass


class Part:
    def __init__(self):
        self.square = Square()


class Cast:
    def __init__(self, chapter):
        self.dot, self.part = Dot(), Part()
        self.small, self.large = Panel(chapter.stage, "small", LOW), Panel(chapter.stage, "large", HIGH)
        self.formula = Board(chapter.stage, Rect(60, 800, 600, 930)).formula("1", rows=1)


LOW, HIGH = Rect(100, 200, 300, 400), Rect(500, 150, 1200, 700)


class Staged(Chapter):
    cast = Cast

    @beat
    def meddles(self, it):
        self.start_with(it.dot, it.small, it.large, it.formula)
        it.part.square.set_color("#ff0000")
        self.add(Square(0.5).shift(-2 * RIGHT))
        self.play(it.dot.animate.shift(4 * RIGHT), it.large.move_to(HIGH._replace(right=1600)), it.formula.rewrite("2"))

    @beat
    def rests(self, it):
        self.start_with(it.dot, it.part.square, it.small, it.large, it.formula)

    @beat
    def crosses(self, it):
        self.start_with(it.small, it.large, it.small.move_to(Rect(1400, 200, 1600, 400)))

    @beat(requires=many_points)
    def crowded(self, it):
        self.start_with(it.dot)


def test_a_beat_meets_the_cast_as_it_was_made_whatever_came_before():
    alone, after = (Inspection(Staged, Lesson(), beats).stills["rests"] for beats in (["rests"], ["meddles", "rests"]))
    assert len(alone) == 5
    assert [shape.digest for shape in alone] == [shape.digest for shape in after]


def test_what_stays_glides_and_what_cannot_glide_fades():
    _, steps = steps_of(Staged, ["meddles", "rests"])
    leaving, gliding, entering = ({s.tag.name: s for s in step[-1]} for step in steps if step[0] == "rests" and step[3])
    assert 0 < leaving["Square"].stroke[3] < 1
    assert 0 < leaving["formula 1"].fill[3] < 1
    assert sorted(gliding) == ["Dot", "large", "small"]
    assert 1200 < gliding["large"].bounds.right < 1600
    assert 1000 < gliding["Dot"].bounds.centre[0] < 1450
    assert 0 < entering["formula 1"].fill[3] < 1


def test_a_panel_does_not_slide_across_another():
    _, steps = steps_of(Staged, ["rests", "crosses"])
    places = {round(s.bounds.left, -1) for step in steps for s in step[-1] if s.tag.name == "small"}
    assert places == {100, 1400}


def test_a_beat_that_the_data_do_not_suit_is_left_out_with_the_reason():
    timeline, _ = steps_of(Staged)
    assert [played.id for played in timeline.beats] == ["meddles", "rests", "crosses"]
    assert timeline.contents["crowded"] == "it needs more than three points"


SHARED = Dot()


class InOrder(Chapter):
    def construct(self):
        dot = SHARED.shift(np.random.random(3))
        for name in "abc":
            with self.beat(name, headline=name.upper(), say=f"Step {name}."):
                self.play(dot.animate.shift(RIGHT))


def inspected_afresh(beats):
    SHARED.become(Dot())
    return Inspection(InOrder, Lesson(), beats)


@pytest.mark.parametrize("beats", ["b", "ac", "cba", "bca"])
def test_the_beats_of_a_construct_play_in_any_order_too(beats):
    whole, chosen = (inspected_afresh(wanted) for wanted in (None, list(beats)))
    assert [played.id for played in chosen.timeline.beats] == list(beats)
    for name in beats:
        assert [shape.digest for shape in chosen.stills[name]] == [shape.digest for shape in whole.stills[name]]


def test_a_running_updater_puts_earlier_beats_in_the_key_of_later_ones():
    def last_beat(is_running, first):
        class Spinning(Chapter):
            def construct(self):
                self.add(Square().add_updater(lambda m, dt: m.rotate(dt)) if is_running else Square())
                for name, say in (("first", first), ("second", ()), ("third", ())):
                    with self.beat(name, say=say):
                        pass

        return steps_of(Spinning)[0].beats[-1]

    assert last_beat(True, ["One."]) != last_beat(True, ["One.", "Two."])
    assert last_beat(False, ["One."]) == last_beat(False, ["One.", "Two."])


def names_in(shapes):
    return {shape.tag.name for shape in shapes} - {"headline", "chapter name"}


def test_what_plays_after_a_beats_block_is_that_beats_and_its_still_is_not_blank():
    class Tidy(Chapter):
        def construct(self):
            for name, make in (("round", Dot), ("sharp", Square)):
                with self.beat(name, say="Look."):
                    self.play(FadeIn(thing := make()))
                self.play(FadeOut(thing))
            self.wait(0)

    stills = Inspection(Tidy, Lesson()).stills
    assert {name: names_in(still) for name, still in stills.items()} == {"round": {"Dot"}, "sharp": {"Square"}}


def test_a_beat_of_words_alone_does_not_borrow_the_last_picture():
    class Spoken(Staged):
        @beat(headline="Think", say="[!exact] There are {n}.")
        def pause_(self):
            pass

    inspection = Inspection(Spoken, Lesson(), ["rests", "pause"])
    assert names_in(inspection.stills["pause"]) == set()
    assert inspection.timeline.beats[-1].text == "There are 3."


def test_a_chapter_that_shows_nothing_is_left_out():
    class Empty(Chapter):
        def construct(self):
            return

    timeline, steps = steps_of(Empty)
    assert (timeline.contents, steps) == ({"empty": "it shows nothing"}, [])


def test_beats_that_a_construct_would_hide_are_an_error():
    class Both(Staged):
        def construct(self):
            self.play(FadeIn(Dot()))

    with pytest.raises(ChapterError, match="either @beat methods, or a construct"):
        steps_of(Both)


def test_a_tracker_that_the_kit_reads_glides_between_beats():
    class Tracked(Chapter):
        def cast(self):
            tracker, panel = ValueTracker(300), Panel(self.stage, "panel", layout.BODY)
            place(panel, panel.dots("dot", lambda: np.array([tracker.get_value(), 500]), "#ff0000"))
            return tracker

        @beat
        def left(self, tracker):
            self.play(tracker.animate.set_value(500))

        @beat
        def right(self, tracker):
            self.start_with(tracker.animate.set_value(900))

    _, steps = steps_of(Tracked)
    pictures = (picture for step in steps if step[0] == "right" for picture in step[-2:])
    places = [s.bounds.centre[0] for picture in pictures for s in picture if s.tag.kind == "point"]
    assert places == sorted(places)
    assert [places[0], places[-1]] == pytest.approx([500, 900])
    assert any(550 < x < 850 for x in places)
