"""Selections of the real film, through the real commands."""

import json
import re

import av
import pptx
import pytest
from pypdf import PdfReader

from scenes import CHAPTERS
from scenes.script.words import chapter_beats

RETURNING = "sphere_touches,question,pick_three,equally_good_lines"


def test_every_lecture_file_keeps_the_runs_of_a_chapter_apart(desk):
    said = desk.render("--beats", RETURNING, "--gif", "--no-captions")
    assert "Reading chapters (2 of 2)" in said and "Leaving out the beat pick_three" in said
    out, chapters = desk.folder / "out", desk.manifest()["chapters"]
    assert [(chapter["id"], chapter["file"], [beat["id"] for beat in chapter["beats"]]) for chapter in chapters] == [
        ("plane", "chapters/04-plane.mp4", ["sphere_touches"]),
        ("three_points", "chapters/01-three_points.mp4", ["question"]),
        ("plane", "chapters/04-plane-2.mp4", ["equally_good_lines"]),
    ]
    for chapter in chapters:
        with av.open(out / chapter["file"]) as video:
            assert video.streams.video[0].frames == chapter["frames"]
        assert all((out / chapter["file"]).with_suffix(suffix).stat().st_size for suffix in (".gif", ".vtt", ".srt"))
    with av.open(out / "film.mp4") as film:
        marks = {mark["metadata"]["title"]: mark["start"] * mark["time_base"] * 15 for mark in film.chapters()}
    assert [round(start) for start in marks.values()] == [chapter["start_frame"] for chapter in chapters]
    assert pptx.Presentation(out / "slides.pptx").element.xpath("//*[local-name()='section']/@name") == list(marks)
    for name in ("transcript.md", "slides/index.html"):
        assert all(heading in (out / name).read_text(encoding="utf-8") for heading in marks)
    handout = "".join(page.extract_text() for page in PdfReader(out / "handout.pdf").pages)
    # Twice in the contents, and twice as a heading. Versions of pypdf differ in the spaces that they find.
    assert "".join(handout.split()).count(chapters[0]["title"].replace(" ", "")) >= 4

    assert "Drawing beats" not in desk.render("--beats", "question", "--no-captions", "--no-slides")


def test_check_gives_each_run_an_album_and_later_removes_it(desk):
    report = json.loads(desk.run("check", "--beats", RETURNING, "--json", "-o", "out").stdout)
    assert [list(chapter["stills"].values()) for chapter in report["chapters"]] == [
        ["out/04-plane/01-sphere_touches.png"],
        ["out/01-three_points/01-question.png"],
        ["out/04-plane-2/01-equally_good_lines.png"],
    ]
    assert list(report["left_out"]) == ["pick_three"]
    desk.run("check", "--beats", "sphere_touches", "-o", "out")
    assert sorted(path.name for path in desk.folder.glob("out/*.png")) == ["01-three_points.png", "04-plane.png"]


def test_beats_lists_everything_once_in_playing_order(desk):
    def listing(*options, **variables):
        chapters = json.loads(desk.run("beats", "--json", "--degree", "1", *options, **variables).stdout)["chapters"]
        beats = [beat for chapter in chapters for beat in chapter["beats"]]
        assert sorted(beat["id"] for beat in beats) == sorted(sum(chapter_beats().values(), ()))
        return [chapter["id"] for chapter in chapters], {beat["id"]: beat for beat in beats}

    chapters, beats = listing()
    assert chapters == list(CHAPTERS)
    assert {beats[beat]["why_not"] for beat in chapter_beats()["curves"]} == {"degree 1 is not a curve"}
    touches = beats["sphere_touches"]
    assert touches["plays"] and "foot" in touches["cues"] and not beats["pick_three"]["plays"]
    assert re.fullmatch("sphere_touches-2-[0-9a-f]{6}", touches["sentences"][1]["recording"])

    desk.write("trap/manim.py", "raise SystemExit('Manim was imported')")
    cached = {"PYTHONPATH": f"{desk.folder / 'trap'}:{desk.root}"}
    chapters, beats = listing("--beats", RETURNING, **cached)
    assert chapters[:4] == ["plane", "three_points", "plane", "data_space"]
    assert [id_ for id_ in beats if beats[id_]["plays"]] == ["sphere_touches", "question", "equally_good_lines"]
    text = desk.run("beats", "--degree", "1", "--skip", "question", **cached).stdout
    assert f"[x] sphere_touches: {touches['headline']}" in text
    assert re.search(r"\[ \] question: .*\n +Does not play: it is skipped", text)


@pytest.mark.parametrize("command", ["render", "check"])
def test_skipping_everything_is_refused(desk, command):
    assert "nothing to play" in desk.run(command, "--chapters", "4", "--skip", "plane", status=2).stderr
    assert not (desk.folder / "media").exists()


def test_what_a_language_file_lacks_is_left_out_and_said_once(desk):
    words = desk.copy_the_film() / "words"
    english = (words / "en.toml").read_text(encoding="utf-8")
    (words / "de.toml").write_text(
        re.sub(r"(?ms)^\[three_points\.closest\].*?(?=^\[data_space\])", "", english), "utf-8"
    )
    said = desk.render("--lang", "de", "--beats", "closest,one_point", "--no-slides")
    assert said.count("de.toml lacks") == 1 and said.count("closest") == 1
    assert [beat["id"] for beat in desk.manifest()["chapters"][0]["beats"]] == ["one_point"]


def test_a_chapter_added_to_the_package_with_its_own_words_has_beats_to_name(desk):
    with (desk.copy_the_film() / "__init__.py").open("a") as index:
        index.write('CHAPTERS += ("extra",)\n')
    desk.write(
        "scenes/extra.py",
        """
        from scenes.kit import Chapter

        class Extra(Chapter):
            def construct(self):
                with self.beat("task", headline="A task", say=["Do it."]):
                    pass
        """,
    )
    desk.write("lesson.toml", 'beats = ["task"]\n[words]\ntask = "Try it."')
    desk.render("lesson.toml", "--no-slides")
    (chapter,) = desk.manifest()["chapters"]
    assert (chapter["file"], chapter["beats"][0]["text"]) == ("chapters/09-extra.mp4", "Try it.")
