"""--scenes, through the real commands."""

import json

import numpy as np
import pytest
from PIL import Image

from lsq_video.cli import main

LESSONS = """
    from __future__ import annotations
    import os
    from dataclasses import dataclass
    from manim import *
    from scenes.kit import Chapter

    print("loading")
    os.system("echo from a child")

    @dataclass
    class Size:
        radius: float

    class Homework(Chapter):
        def construct(self):
            with self.beat("task", headline="For next week", say=["Show it."]):
                self.play(FadeIn(Dot()), run_time=0.2)

    class PlainCircle(Scene):
        def construct(self):
            self.play(Create(Circle(Size(1).radius)), run_time=0.2)

    if __name__ == "__main__":
        raise SystemExit("run as a program")
"""
READER = """
    from manim import *
    from helper import SIDE
    from pathlib import Path

    class Reader(Scene):
        def construct(self):
            self.add(ImageMobject("picture.png").scale_to_fit_height(2).shift(3 * LEFT))
            self.add(SVGMobject("mark.svg").shift(3 * RIGHT))
            self.play(FadeIn(Square(SIDE)), run_time=0.2)
            # Only the last frames of this move show the number, so no sample does.
            shift, dot = float(Path(__file__).with_name("shift.txt").read_text()), Dot()
            self.play(UpdateFromAlphaFunc(dot, lambda d, t: d.move_to(UP * shift * (0.7 < t < 1))), run_time=0.6)
"""
SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><path d="M0 0H9V9Z" fill="{}"/></svg>'


def test_own_chapters_play_last_and_a_lesson_may_name_them(desk):
    desk.write("scenes.py", LESSONS)
    desk.write("lesson.toml", f'skip = {list(range(2, 9))}\n[words]\ntask = "Prove it."')
    done = desk.run("beats", "lesson.toml", "--scenes", "scenes.py", "--scenes", "./scenes.py", "--json")
    *_, homework, circle = json.loads(done.stdout)["chapters"]
    assert [(chapter["id"], chapter["number"]) for chapter in (homework, circle)] == [
        ("homework", 9),
        ("plain_circle", 10),
    ]
    assert [sentence["text"] for sentence in homework["beats"][0]["sentences"]] == ["Prove it."]
    assert "loading" in done.stderr and "from a child" in done.stderr

    desk.render("lesson.toml", "--scenes", "scenes.py", "--beats", "plain_circle,question,task")
    files = [chapter["file"] for chapter in desk.manifest()["chapters"]]
    assert files == ["chapters/10-plain_circle.mp4", "chapters/01-three_points.mp4", "chapters/09-homework.mp4"]
    assert "Prove it." in (desk.folder / "out/film.vtt").read_text(encoding="utf-8")

    desk.write("scenes.py", LESSONS.replace("Size(1)", "Size(2)"))
    assert "Drawing beats (2 of 3)" in desk.render(
        "lesson.toml", "--scenes", "scenes.py", "--beats", "plain_circle,question,task", "--no-slides"
    )

    report = json.loads(desk.run("check", "--scenes", "scenes.py", "--chapters", "9", "--json", "-o", "out").stdout)
    assert report["chapters"][0]["stills"] == {"task": "out/09-homework/01-task.png"}
    assert {path.name for path in desk.folder.iterdir()} == {"scenes.py", "lesson.toml", "cache", "out"}


def test_a_scene_may_have_the_name_of_a_built_in_beat(desk):
    desk.write("mine.py", "from manim import *\nclass Recap(Scene):\n    def construct(self): self.add(Dot())")
    chapters = json.loads(desk.run("beats", "--json", "--scenes", "mine.py", "--skip", "recap").stdout)["chapters"]
    plays = {beat["id"]: beat["plays"] for chapter in chapters for beat in chapter["beats"]}
    assert (plays["recap"], plays["recap_scene"]) == (True, False)


def test_a_broken_or_unsuited_scene_does_not_stop_the_beats_that_are_chosen(desk):
    desk.write(
        "mine.py",
        """
        from manim import *
        from scenes.kit import *

        class Broken(Chapter):
            def construct(self):
                self.play(FadeOut(Panel(self.stage, "panel", layout.BODY)))

        class Crowded(Chapter):
            requires = many_points
            def construct(self):
                with self.beat("crowd"):
                    self.add(Dot())

        class Good(Scene):
            def construct(self):
                self.add(Dot())
        """,
    )
    desk.write("lesson.toml", '[words]\ncrowd = "So many."')
    assert "0 faults in 1 beat" in desk.run("check", "--scenes", "mine.py", "--beats", "good").stdout
    said = desk.run("check", "lesson.toml", "--scenes", "mine.py", "--chapters", "crowded,good").stderr
    assert "Leaving out the chapter crowded: it needs more than three points" in said
    assert "self.mobject_of(it)" in desk.run("check", "--scenes", "mine.py", "--beats", "broken", status=2).stderr


def test_no_edit_leaves_stale_footage(desk):
    def picture(colour):
        Image.new("RGB", (4, 4), colour).save(desk.folder / "my-week 3/picture.png")

    def film():
        said = desk.render("--scenes", "my-week 3/my scenes.py", "--chapters", "reader", "--no-slides")
        return "Drawing beats" in said, (desk.folder / "out/film.mp4").read_bytes()

    desk.write("my-week 3/my scenes.py", READER)
    desk.write("my-week 3/helper.py", "SIDE = 1")
    desk.write("my-week 3/mark.svg", SVG.format("red"))
    desk.write("my-week 3/shift.txt", "1")
    picture("red")
    _, before = film()
    assert film() == (False, before)
    for edit in (
        lambda: desk.write("my-week 3/helper.py", "SIDE = 2"),
        lambda: desk.write("my-week 3/mark.svg", SVG.format("blue")),
        lambda: desk.write("my-week 3/shift.txt", "2"),
        lambda: picture("blue"),
    ):
        edit()
        _, after = film()
        assert after != before
        before = after
    still = np.asarray(Image.open(desk.folder / "out/stills/reader.png").convert("RGB"))
    assert still[240, 247].tolist() == [0, 0, 255]


def test_work_finished_after_an_edit_in_mid_render_is_not_trusted_later(desk):
    desk.write(
        "mine.py",
        """
        import os
        from pathlib import Path
        from manim import *

        class Mine(Scene):
            def construct(self):
                if os.environ.get("EDIT") and os.path.exists("surveyed"):
                    Path("side.txt").write_text("3")
                Path("surveyed").touch()
                self.play(FadeIn(Square(float(Path("side.txt").read_text()))), run_time=0.2)
        """,
    )
    for edit in ("yes", ""):
        desk.write("side.txt", "1")
        assert "Drawing beats" in desk.render("--scenes", "mine.py", "--chapters", "mine", "--no-slides", EDIT=edit)


def test_an_error_while_drawing_shows_only_the_users_lines_and_spares_other_scenes(desk):
    desk.write(
        "mine.py",
        """
        from manim import *

        class Late(Scene):
            def construct(self):
                self.play(UpdateFromAlphaFunc(Dot(), lambda dot, t: 1 / (not 0.7 < t < 0.95)))

        class Good(Scene):
            def construct(self):
                self.play(FadeIn(Dot()), run_time=0.2)

        class Unfinished(Scene):
            def construct(self):
                raise NotImplementedError
        """,
    )
    said = desk.render("--scenes", "mine.py", "--chapters", "late,good", status=2)
    line = "    self.play(UpdateFromAlphaFunc(Dot(), lambda dot, t: 1 / (not 0.7 < t < 0.95)))"
    assert said[said.index("lsq-video: ") :].splitlines() == [
        "lsq-video: an error in the class Late in mine.py:",
        *('  File "mine.py", line 5, in construct', line, '  File "mine.py", line 5, in <lambda>', line),
        "ZeroDivisionError: division by zero",
    ]


@pytest.mark.parametrize(
    ("name", "beat", "options", "message"),
    [
        ("Plane", "task", [], 'the class Plane in mine.py has the id "plane", and so has the built-in chapter plane'),
        ("Mine", "question", [], "so has a beat of the built-in chapter three_points"),
        ("Mine", "../up", [], "../up"),
        ("Mine", "task", ["--beats", "tsak"], 'Did you mean "task"?'),
        ("Mine", "task", ["lesson.toml"], 'lesson.toml, [words] task: unknown placeholder "{slope}"'),
        ("_Mine", "task", [], "mine.py: defines no scene"),
        ("Mine", "task", ["--scenes", "absent.py"], "absent.py: no such file"),
    ],
)
def test_bad_names_are_refused(desk, capsys, monkeypatch, name, beat, options, message):
    desk.write("lesson.toml", '[words]\ntask = "It is {slope}."')
    desk.write(
        "mine.py",
        f"""
        from scenes.kit import Chapter

        class {name}(Chapter):
            def construct(self):
                with self.beat({beat!r}, headline="A", say=["B."]):
                    pass
        """,
    )
    monkeypatch.chdir(desk.folder)
    assert main(["check", "--scenes", "mine.py", *options]) == 2
    assert message in capsys.readouterr().err


@pytest.mark.parametrize(
    "line",
    [
        *(f'{key} = "trap.py"' for key in ("scenes", "Scenes", "data", "chapters", "beats", "skip", "lang", "theme")),
        *(f'{key} = "trap"' for key in ("chapters", "beats", "lang", "encoding")),
        'chapters = ["data"]',
        '[words]\ntrap = "A."',
    ],
)
def test_a_lesson_file_runs_no_python(desk, monkeypatch, line):
    desk.write("trap.py", f"open({str(desk.folder / 'ran')!r}, 'w')")
    monkeypatch.chdir(desk.folder)
    monkeypatch.syspath_prepend(desk.folder)
    assert main(["render", str(desk.write("lesson.toml", line))]) == 2
    assert not (desk.folder / "ran").exists()


def test_fit_takes_the_same_words_and_runs_nothing(desk, capsys):
    trap = desk.write("trap.py", "raise SystemExit('it ran')")
    lesson = desk.write("lesson.toml", 'chapters = ["mine"]\n[words]\ntask = "A."')
    assert main(["fit", str(lesson), "--scenes", str(trap), "--skip", "task"]) == 0
    assert capsys.readouterr().out.startswith("y = ")
