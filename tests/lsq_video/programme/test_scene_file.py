"""Running a user's file: what counts as a chapter, how errors read, and that nothing is left behind."""

import os
import shutil
import sys

import pytest

from lsq_video.engine.chapters import chapters_in, opened
from lsq_video.engine.playback import play_through
from lsq_video.engine.survey import survey
from lsq_video.engine.video_format import QUALITIES
from lsq_video.errors import InputError
from lsq_video.programme.sources import ChapterSource, SceneFile
from scenes.kit.lesson import Lesson

SCENE = "from manim import *\n{}\nclass Mine(Scene):\n    def construct(self):\n        {}\n        self.wait(0.2)\n"


@pytest.fixture
def mine(desk, tmp_path_factory, monkeypatch):
    monkeypatch.chdir(desk.folder)
    scratch = tmp_path_factory.mktemp("scratch")

    def write(above="", within="pass", name="test.py"):
        return ChapterSource("mine", SceneFile(desk.write(name, SCENE.format(above, within)), scratch), "Mine")

    return write


def surveyed(source):
    return survey(source, Lesson(), QUALITIES["l"], for_keys=True)


def test_only_classes_defined_here_with_something_to_play_are_chapters(mine):
    classes = """
from scenes.plane import Plane
from scenes.kit import Chapter
class Base(Chapter): pass
class Empty(Scene): pass
class _Hidden(Scene):
    def construct(self): pass
class Middle(_Hidden): pass
class Variation(Middle): colour = RED
class MyPlane(Plane): pass
Alias = Variation
"""
    assert [source.id for source in chapters_in(mine(classes).file)] == ["variation", "my_plane", "mine"]


@pytest.mark.parametrize(
    ("above", "within", "place", "last"),
    [
        ("x = (1,", "pass", '"test.py", line 2', "SyntaxError: "),
        ("import absent_module", "pass", '"test.py", line 2, in <module>', "ModuleNotFoundError: No module named"),
        ("import broken", "pass", '"broken.py", line 1', "SyntaxError: "),
        ("import sys", "sys.exit(0)", '"test.py", line 5, in construct', "SystemExit: "),
        ("", "Circle(colour=RED)", '"test.py", line 5, in construct', "TypeError: "),
        ("", "ImageMobject('absent.png')", '"test.py", line 5, in construct', "OSError: "),
        ("def f(): f()", "f()", '"test.py", line 2, in f', "RecursionError: "),
    ],
)
def test_an_error_shows_the_users_frames_alone(mine, desk, above, within, place, last):
    desk.write("broken.py", "def (")
    with pytest.raises(InputError) as raised:
        surveyed(mine(above, within))
    lines = str(raised.value).splitlines()
    files = [line for line in lines if line.startswith("  File ")]
    assert files[-1] == f"  File {place}" and len(lines) < 30
    assert all('"test.py"' in line or '"broken.py"' in line for line in files)
    assert any(line.startswith(last) for line in lines)


@pytest.mark.skipif(shutil.which("latex"), reason="LaTeX is installed")
@pytest.mark.parametrize("mobject", ["MathTex('x')", "DecimalNumber(1)"])
def test_want_of_latex_points_to_typst(mine, mobject):
    with pytest.raises(InputError, match="MathTypst and Typst need none"):
        surveyed(mine(within=mobject))


def test_a_play_leaves_nothing_for_the_next(mine, desk):
    from manim import Dot, FadeIn, Mobject, config

    desk.write("helper.py", "plays = []")
    desk.write("shelf/more.py", "plays = []")
    desk.write(".venv/lib/site-packages/a_library.py", "")
    above = "import os, random, sys, helper, shelf.more; sys.path.append('.venv/lib/site-packages'); import a_library"
    within = (
        "helper.plays.append(1); shelf.more.plays.append(1); assert len(helper.plays + shelf.more.plays) == 2; "
        "self.add(Dot([random.random(), np.random.random(), 0]), Text('Hi')); "
        "Dot.set_default(radius=2); FadeIn.set_default(run_time=9); config.frame_width = 3; os.chdir('shelf')"
    )
    source, search_path = mine(above, within), list(sys.path)
    first = surveyed(source)
    assert surveyed(source) == first
    assert sorted(os.path.basename(name) for name in first.files if name.endswith(".py")) == [
        "helper.py",
        "more.py",
        "test.py",
    ]
    assert (Dot().radius, FadeIn(Mobject()).run_time, sys.path) == (0.08, 1, search_path)
    assert config.frame_width > 14 and sys.modules.pop("a_library")
    assert not list(desk.folder.rglob("__pycache__")) and not (desk.folder / "media").exists()


def test_frames_show_an_input_that_python_never_opens(mine, monkeypatch):
    source = mine("import os", "self.add(Square(float(os.environ['SIDE'])))")
    found = []
    for side in "12":
        monkeypatch.setenv("SIDE", side)
        found.append(surveyed(source))
    assert found[0].files == found[1].files and found[0].pictures != found[1].pictures


def test_a_full_disk_is_not_laid_to_the_user(mine):
    def fail(_):
        raise OSError(28, "No space left on device")

    with pytest.raises(OSError, match="No space"), opened(mine()) as chapter:
        play_through(chapter, Lesson(), 15, fail)
