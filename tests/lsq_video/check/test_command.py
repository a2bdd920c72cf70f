import json
import shutil
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
from PIL import Image, ImageColor
from PIL.PngImagePlugin import PngInfo

from lsq_video.check import faults_of, run
from lsq_video.engine import playback
from lsq_video.engine.playback import chapter_class
from lsq_video.errors import InputError
from lsq_video.inputs.origin import Origin
from lsq_video.inputs.request import Request
from lsq_video.programme.selection import Selection
from scenes.kit.drawing.outlines import discs, joined
from scenes.kit.drawing.shapes import FRAME, Outline, Shape, Tag
from scenes.kit.drawing.theme import THEMES
from scenes.kit.elements import Element, Layer
from scenes.kit.lesson import Lesson

RED, GREEN, BLUE = (255, 0, 0), (0, 255, 0), (0, 0, 255)


def dot(colour, x=960, y=540):
    fill = (*(channel / 255 for channel in colour), 1.0)
    return Shape(discs(np.array([[x, y]], float), 40), Tag("dot", "point", FRAME), fill)


def pixel(path, x=960, y=540):
    with Image.open(path) as image:
        return image.getpixel((x, y))


def files_in(folder):
    files = (path for path in folder.rglob("*") if path.is_file() and ".lsq-video" not in path.parts)
    return {path.relative_to(folder).as_posix() for path in files}


@pytest.fixture
def plane(tmp_path):
    return Request(Lesson(), selection=Selection(("plane",)), output=tmp_path, jobs=1)


def test_each_beat_is_pictured_by_its_last_hold(film, plane, tmp_path):
    film.hold([dot(BLUE)])
    for beat, colour in (("first", RED), ("second", GREEN), ("third", BLUE)):
        film.hold([dot(colour)], beat)
    assert run(plane) == 0

    stills = ["04-plane/01-first.png", "04-plane/02-second.png", "04-plane/03-third.png"]
    assert files_in(tmp_path) == {"04-plane.png", *stills}
    assert [pixel(tmp_path / still) for still in stills] == [RED, GREEN, BLUE]
    assert pixel(tmp_path / stills[0], 1919, 1079) == ImageColor.getrgb(THEMES["dark"].background)
    centres = [(480, 310), (1440, 310), (480, 890)]
    assert [pixel(tmp_path / "04-plane.png", *centre) for centre in centres] == [RED, GREEN, BLUE]


def test_the_default_folder_is_named_after_the_input(film, plane, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    film.hold([])
    run(replace(plane, origin=Origin(Path("heater.csv")), output=None, lesson=Lesson(theme="light")))
    still = tmp_path / "media/heater-en-check/04-plane/01-first.png"
    assert pixel(still) == ImageColor.getrgb(THEMES["light"].background)


def test_a_fault_is_listed_and_pictured_and_exits_1(film, plane, tmp_path, capsys):
    film.move(lambda frame: [dot(RED, y=950)] if frame == 15 else [])
    film.hold([dot(GREEN)])
    assert run(plane) == 1
    assert capsys.readouterr().out.splitlines() == [
        "plane/first, frame 15 (moving): in caption band: dot: by 44 px near (960, 950)",
        f"1 fault in 1 beat. Stills and contact sheets are in {tmp_path}",
    ]
    assert pixel(tmp_path / "04-plane/01-first-frame-15.png", y=950) == RED


def test_json_is_all_that_is_printed_and_a_nan_does_not_stop_the_still(film, plane, capsys):
    film.hold([dot(RED), dot(GREEN, x=np.nan)])
    assert run(replace(plane, selection=Selection(("plane", "curves")), lesson=Lesson(degree=1), json=True)) == 1
    printed = capsys.readouterr()
    report = json.loads(printed.out)
    assert [(f["chapter"], f["beat"], f["frame"], f["kind"], f["objects"]) for f in report["faults"]] == [
        ("plane", "first", 0, "not_finite", ["dot"])
    ]
    (chapter,) = report["chapters"]
    assert pixel(chapter["stills"]["first"]) == RED
    assert list(report["left_out"]) == ["curves"]
    assert "Leaving out the chapter curves: degree 1" in printed.err


def test_a_missing_glyph_is_listed_once_for_the_whole_film(film, plane, capsys):
    assert run(replace(plane, selection=Selection(("sweep", "plane")), lesson=Lesson(title="\u0378"))) == 1
    assert capsys.readouterr().out.count("missing glyph") == 1


def test_a_second_check_removes_its_own_stale_pictures_and_nothing_else(film, plane, tmp_path):
    film.hold([dot(RED)], "old")
    run(replace(plane, selection=Selection(("sweep", "plane", "curves"))))
    shutil.copy(tmp_path / "04-plane/01-old.png", tmp_path / "04-plane/02-copy.png")
    Image.new("RGB", (1, 1)).save(tmp_path / "04-plane/03-photo.png")
    (tmp_path / "04-plane/notes.png").write_text("not a picture")

    film.steps.clear()
    film.hold([dot(GREEN)], "new")
    run(replace(plane, selection=Selection(("plane", "curves")), lesson=Lesson(degree=1)))
    assert files_in(tmp_path) == {
        *("03-sweep.png", "03-sweep/01-old.png", "04-plane.png", "04-plane/01-new.png"),
        *("04-plane/02-copy.png", "04-plane/03-photo.png", "04-plane/notes.png"),
    }


@pytest.mark.parametrize("name", ["04-plane.png", "04-plane/01-first.png", "04-plane"])
def test_a_file_of_the_users_in_the_way_is_refused_and_kept(film, plane, tmp_path, name):
    film.hold([])
    (tmp_path / name).parent.mkdir(exist_ok=True)
    Image.new("RGB", (1, 1), RED).save(tmp_path / name, "PNG")
    with pytest.raises(InputError, match=name):
        run(plane)
    assert files_in(tmp_path) == {name}
    assert pixel(tmp_path / name, 0, 0) == RED


def draw_on(path, keep_mark=True):
    with Image.open(path) as image:
        notes = PngInfo()
        for key, text in image.text.items() if keep_mark else ():
            notes.add_text(key, text)
        image.putpixel((0, 0), BLUE)
        image.save(path, pnginfo=notes, compress_level=1)
    return path.read_bytes()


@pytest.mark.parametrize("keep_mark", [True, False])
@pytest.mark.parametrize("next_beat", ["first", "renamed"])
def test_a_still_that_was_drawn_on_is_kept(film, plane, tmp_path, capsys, keep_mark, next_beat):
    film.hold([dot(RED)])
    run(plane)
    drawing = draw_on(tmp_path / "04-plane/01-first.png", keep_mark)
    film.steps.clear()
    film.hold([dot(GREEN)], next_beat)
    assert run(plane) == run(plane) == 0
    assert files_in(tmp_path) == {"04-plane.png", f"04-plane/01-{next_beat}.png", "04-plane/01-first.edited-1.png"}
    assert (tmp_path / "04-plane/01-first.edited-1.png").read_bytes() == drawing
    assert capsys.readouterr().err.count("01-first.edited-1.png") == 1


def test_marked_pictures_with_no_ledger_are_kept_unless_they_come_out_the_same(film, plane, tmp_path):
    film.hold([dot(RED)])
    run(replace(plane, selection=Selection(("sweep", "plane"))))
    shutil.rmtree(tmp_path / ".lsq-video")  # version 0.1 kept none
    before = files_in(tmp_path)
    drawings = [draw_on(tmp_path / name) for name in ("03-sweep.png", "04-plane/01-first.png")]
    assert run(plane) == run(replace(plane, selection=Selection(("sweep",)))) == 0
    kept = ["03-sweep.edited-1.png", "04-plane/01-first.edited-1.png"]
    assert files_in(tmp_path) == {*before, *kept}
    assert [(tmp_path / name).read_bytes() for name in kept] == drawings


def test_a_default_folder_of_another_or_an_unknown_input_is_left_alone(film, plane, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def check(table, colour):
        film.hold([dot(colour)])
        run(replace(plane, origin=Origin(Path(table)), output=None))
        return [pixel(folder / "04-plane/01-first.png") for folder in sorted(Path("media").iterdir())]

    assert check("week1/data.csv", RED) == [RED]
    assert check("week2/data.csv", GREEN) == [RED, GREEN]
    assert check("week1/data.csv", BLUE) == [BLUE, GREEN]
    shutil.rmtree("media/data-en-check/.lsq-video")
    assert check("week1/data.csv", RED) == [BLUE, GREEN, RED]


def test_workers_picture_real_chapters_as_one_process_does(tmp_path, capsys):
    request = Request(Lesson(), selection=Selection(("three_points", "data_space")))
    alone, shared = tmp_path / "alone", tmp_path / "shared"
    assert run(replace(request, output=alone, jobs=1)) == run(replace(request, output=shared, jobs=2))
    assert files_in(alone) == files_in(shared) > {"01-three_points.png", "02-data_space.png"}
    assert all((alone / name).read_bytes() == (shared / name).read_bytes() for name in files_in(alone))


def test_a_line_planted_across_a_real_chapter_strikes_its_text(tmp_path, monkeypatch):
    zigzag = joined(np.array([(1920 * (i % 2), 10 * i) for i in range(90)], float))
    scribble = Shape(Outline(zigzag), Tag("scribble", "line", FRAME), stroke=(1, 1, 1, 1), width=4)

    class Defaced(chapter_class("three_points")):
        def start_with(self, *things, **values):
            super().start_with(*things, self.stage.add(Element("scribble", Layer.LINE, lambda _: [scribble])), **values)

    Defaced.__name__ = "ThreePoints"
    monkeypatch.setattr(playback, "chapter_class", lambda _: Defaced)
    monkeypatch.chdir(tmp_path)
    faults = faults_of("three_points", Lesson())
    assert ("text_struck_by_line", "tick label", "scribble") in {(f.kind, *f.objects) for f in faults}
    assert files_in(tmp_path) == set()
