"""What the bridge does that stock Manim cannot vouch for, since both renderers share it or only ours has it."""

import subprocess
import sys

import av
import manim as m
import numpy as np
import pytest
from PIL import Image, ImageColor

from lsq_video.engine.painter import Painter
from lsq_video.engine.playback import play_through
from scenes.kit.drawing.theme import THEMES
from scenes.kit.errors import ChapterError
from scenes.kit.lesson import Lesson
from tests.lsq_video.engine import gallery
from tests.lsq_video.engine import mixed_chapters as mixed
from tests.lsq_video.engine.screening import DARK, FPS, SIZE, likeness, our_frames

LIGHT = Lesson(theme="light")


def scene_of(construct, base=m.Scene):
    return type("Trial", (base,), {"construct": construct})


def steps_of(scene):
    """The shapes of each frame of each step, after any card."""
    steps = []

    def watch(step):
        if not step.alone:
            steps.append([step.shapes(frame) for frame in range(step.frames)])

    play_through(scene, DARK, FPS, watch, size=SIZE)
    return steps


def named(picture, name):
    return [shape for shape in picture if shape.tag.name.startswith(name)]


def mobjects_in(picture):
    return [shape for shape in picture if shape.tag.of_manim]


def centre_of_first_dot(picture, name="dots"):
    first = named(picture, name)[-1].pieces[:4].reshape(-1, 2)
    return (first.min(axis=0) + first.max(axis=0)) / 2


@pytest.mark.parametrize("chapter", [mixed.Following, mixed.Swaying, mixed.Panning])
def test_a_follower_is_on_its_point_in_every_frame(chapter):
    move, *_, still = steps_of(chapter)
    places = [centre_of_first_dot(picture) for picture in move + still]
    assert np.ptp(places, axis=0).max() > 20
    for picture, place in zip(move + still, places, strict=True):
        assert named(picture, "Circle")[0].bounds.centre == pytest.approx(place, abs=0.1)


def test_a_stand_in_replaces_its_original_only_while_it_is_indicated():
    whole, one_part, *_, still = steps_of(mixed.Pointing)
    assert not named(whole[2], "formula") + named(whole[2], "label") + named(one_part[2], "formula")
    assert named(whole[2], "dots")  # Circumscribe only draws round it
    assert len(mobjects_in(one_part[2])) == len(named(still[0], "formula") + named(still[0], "dots"))
    assert named(still[0], "label")
    assert not mobjects_in(still[0])


@pytest.mark.parametrize("base", [mixed.OnAPlot, mixed.Panning, mixed.Orbiting])
def test_a_stand_in_looks_like_its_original_under_any_camera(base):
    def construct(self):
        if base is mixed.Panning:
            self.camera.frame.scale(0.5).shift(m.UP)
        if base is mixed.Orbiting:
            self.set_camera_orientation(phi=1, theta=1)
        self.play(m.Animation(self.mobject_of(self.formula, self.dots, self.label)))

    frames = our_frames(scene_of(construct, base), only=lambda step: not step.alone)
    assert likeness(frames[0], frames[-1]) > 50


def test_an_original_is_gone_from_the_start_of_a_transform_or_a_fade():
    move, *_, still = steps_of(mixed.Replacing)
    for picture in move[0], still[0]:
        assert not named(picture, "formula") + named(picture, "label") + named(picture, "dots")
    assert named(still[0], "Text words")


def test_a_thing_of_the_kit_follows_a_value_tracker():
    shown, waited, moved, *_, still = steps_of(mixed.ReadingATracker)
    one, two, between, three = (centre_of_first_dot(p, "tracked")[1] for p in (shown[1], waited[0], moved[2], still[0]))
    assert one - two == pytest.approx(two - three)
    assert one > two > between > three


@pytest.mark.parametrize("scene", gallery.SCENES + mixed.CHAPTERS)
def test_passing_over_earlier_steps_changes_no_pixel(scene):
    starts = []
    play_through(scene, DARK, FPS, lambda step: starts.append(step.start_frame), size=SIZE)

    def is_late(step):
        return step.start_frame >= starts[-2]

    def read_every_frame(step):
        for frame in range(step.frames):
            step.shapes(frame)

    alone = our_frames(scene, only=is_late)
    assert alone
    assert np.array_equal(alone, our_frames(scene, only=is_late, otherwise=read_every_frame))


@pytest.mark.parametrize("scene", [m.Scene, gallery.OwnCamera])
def test_what_has_not_changed_is_not_painted_again(scene):
    def construct(self):
        self.add(m.Text("Still"), m.Axes(), m.ImageMobject(gallery.picture()), m.always_redraw(m.Square))
        self.play(m.ValueTracker().animate.set_value(1))

    painter = Painter(*SIZE, "#000")
    first, *later = map(painter.paint, steps_of(scene_of(construct, scene))[0])
    assert first
    assert later == [[]] * (FPS - 1)


def test_a_scene_that_plays_nothing_is_one_picture():
    frames = our_frames(scene_of(lambda self: self.add(m.Square(4, color=m.PURE_RED, fill_opacity=1))))
    assert len(frames) >= FPS
    assert {tuple(frame[135, 240]) for frame in frames} == {(255, 0, 0)}


def test_subcaptions_are_said_in_turn():
    def construct(self):
        self.play(m.Create(m.Square()), subcaption="First a square.", run_time=0.4)
        self.add_subcaption("Then nothing.", duration=2)

    (beat,) = play_through(scene_of(construct), DARK, FPS, lambda _: None).beats
    assert [utterance.sentence.text for utterance in beat.utterances] == ["First a square.", "Then nothing."]
    assert named(steps_of(scene_of(construct))[0][0], "caption")


class _RoundTheMixin(m.Scene):
    def __init__(self):
        m.Scene.__init__(self)


@pytest.mark.parametrize(
    ("scene", "name"),
    [
        (scene_of(lambda self: self.add_sound("bell.wav")), "add_sound"),
        (scene_of(lambda self: m.Scene.play(self, m.Wait())), "Scene.play"),
        (_RoundTheMixin, "Scene.__init__"),
    ],
)
def test_what_cannot_be_filmed_is_refused_by_name(scene, name):
    with pytest.raises(ChapterError, match=name):
        our_frames(scene)


WHITE_BY_DEFAULT = {
    "Text": lambda: m.Text("Ink"),
    "MarkupText": lambda: m.MarkupText("<b>Ink</b>"),
    "Paragraph": lambda: m.Paragraph("Ink"),
    "MathTypst": lambda: m.MathTypst("a / b"),
    "DecimalNumber": lambda: m.DecimalNumber(8, mob_class=m.Text),
    "Brace": lambda: m.Brace(m.Square()),
    "TracedPath": lambda: m.TracedPath(lambda: m.UP).set_points_as_corners([m.LEFT, m.UP]),
    **{kind.__name__: kind for kind in (m.Dot, m.Square, m.Arrow, m.DashedLine, m.Axes, m.Annulus)},
}


def contrast(frame):
    return np.abs(frame.astype(int) - frame[0, 0]).max()


@pytest.mark.parametrize("make", WHITE_BY_DEFAULT.values(), ids=WHITE_BY_DEFAULT)
def test_default_white_shows_on_either_theme(make):
    scene = scene_of(lambda self: self.add(make().scale(2)))
    for lesson in LIGHT, DARK:
        frame = our_frames(scene, lesson)[0]
        assert tuple(frame[0, 0]) == ImageColor.getrgb(THEMES[lesson.theme].background)
        assert contrast(frame) > 100


def test_a_scene_with_a_dark_background_of_its_own_keeps_white_on_the_light_theme():
    def construct(self):
        self.camera.background_color = "#202020"
        self.add(m.Text("Ink").scale(3))

    assert our_frames(scene_of(construct), LIGHT)[0].max() == 255


def test_a_number_owes_nothing_to_the_scenes_played_before():
    def number(kind):
        return our_frames(scene_of(lambda self: self.add(m.Integer(7, mob_class=kind).scale(4))))[0]

    assert not np.array_equal(number(m.Text), number(m.MathTypst))


USERS_CHAPTER = """
from manim import *
from scenes.kit import Board, Chapter, layout, show

class Mine(Chapter):
    def construct(self):
        self.play(show(Board(self.stage, layout.BODY, 200).formula("{}")), Create(Circle(color=PURE_GREEN)))
"""


def test_the_manim_command_renders_a_users_chapter_afresh_after_an_edit(tmp_path):
    def render(formula, *options):
        (tmp_path / "mine.py").write_text(USERS_CHAPTER.format(formula))
        command = [sys.executable, "-m", "manim", "render", "--silent", "-r", "480,270", "--fps", "5", *options]
        subprocess.run([*command, "mine.py", "Mine"], cwd=tmp_path, check=True, capture_output=True)

    def last_frame():
        with av.open(next(tmp_path.rglob("Mine.mp4"))) as video:
            return list(video.decode(video=0))[-1].to_ndarray(format="rgb24")

    render("a")
    before = last_frame()
    render("b + c")
    render("b + c", "-s")
    still = np.asarray(Image.open(next(tmp_path.rglob("Mine*.png"))))[..., :3]
    assert (still == (0, 255, 0)).all(axis=-1).any()
    assert likeness(last_frame(), still) > likeness(before, still) + 6
