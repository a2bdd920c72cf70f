"""The command from end to end, in processes of its own. Equal renders are equal byte for byte."""

import json
import os
import re
import signal
from fractions import Fraction

import av
import numpy as np
import pytest
from PIL import Image

from lsq_video.voice import VoiceUnavailable, open_voice

BARE = ("--no-voice", "--no-slides")


def options(*added):
    return lambda _: added


def source(name, old, new):
    return lambda product: product.edit(name, old, new) or ()


def kit_colour(product):
    product.append(
        "scenes/kit/drawing/theme.py", 'THEMES["dark"] = Theme(**vars(THEMES["dark"]) | {"data": "#F0F0F0"})'
    )
    return ()


def lesson_sentence(product):
    (product.folder / "lesson.toml").write_text('[words]\nsweep_0 = ["A much longer first sentence."]')
    return ("lesson.toml",)


# Each edit, and how many of the three beats it must redraw.
EDITS = {
    "data cell": (options("--points", "1,1 2,3 3,2.5"), 3),
    "label": (options("--x-label", "t"), 3),
    "theme": (options("--theme", "light"), 3),
    "language": (options("--lang", "ja"), 3),
    "quality": (options("-q", "m"), 3),
    "sentence in a lesson": (lesson_sentence, 1),
    "sentence in the words file": (source("scenes/words/en.toml", "Step 1.", "Stop 1."), 1),
    "markup of a headline": (source("scenes/words/en.toml", "Row 0 of x", "Row 0 of `x`"), 2),
    "chapter": (source("scenes/sweep.py", "LEFT = 300", "LEFT = 4000 / 10"), 3),
    "kit": (kit_colour, 3),
    "maths": (source("lsq_math/__init__.py", "RADIUS = 30", "RADIUS = 120"), 3),
}


@pytest.mark.parametrize("name", EDITS)
def test_after_an_edit_a_cached_render_equals_a_cold_one(product, name):
    edit, redrawn = EDITS[name]
    changed = (*edit(product), *BARE)
    cold = product.start(*changed, "-o", "cold", "-j", "2", cache="empty")
    assert f"Drawing beats ({redrawn} of 3)" in product.render(*changed, "-o", "cached")
    assert "Drawing beats (3 of 3)" in cold.communicate()[0]
    assert product.files("cached") == product.files("cold")
    assert product.files("cached")["film.mp4"] != product.files("first")["film.mp4"]


def test_the_same_command_again_does_no_work_and_never_imports_manim(product):
    (product.folder / "source/manim.py").write_text("raise SystemExit('Manim was imported')")
    said = product.render(*BARE).splitlines()
    assert not any("%" in line for line in said)
    assert said[-1].endswith("media/least-squares-en/film.mp4")
    assert product.files("media/least-squares-en") == product.files("first")


def test_an_edit_redraws_only_the_chapters_that_import_it(product):
    def drawn():
        said = product.render(*BARE, "--chapters", "sweep,plane", "-o", "out")
        return int(found[1]) if (found := re.search(r"Drawing beats \((\d) of 6", said)) else 0

    product.append("scenes/figures/near.py", "from . import far\n")
    product.append("scenes/figures/far.py", "")
    product.append("scenes/plane.py", "def later():\n    import scenes.figures.near\n")
    assert drawn() == 3
    product.append("scenes/figures/far.py", "# An edit.\n")
    assert drawn() == 3
    product.append("scenes/beyond.py", "# An edit.\n")
    assert drawn() == 0
    product.append("scenes/kit/layout.py", "from scenes.figures import far\n")
    assert drawn() == 6
    product.append("scenes/figures/far.py", "# An edit.\n")
    assert drawn() == 6


def test_a_selection_goes_beside_a_full_film(product):
    product.append("scenes/__init__.py", 'CHAPTERS = ("sweep", "plane")\n')
    product.render(*BARE, "--chapters", "sweep,plane")
    full = product.files("media/least-squares-en")
    assert product.render(*BARE).strip().endswith("media/least-squares-en-sweep-480p15/film.mp4")
    skipping = product.render(*BARE, "--chapters", "sweep,plane", "--skip", "plane_2")
    assert skipping.strip().endswith("media/least-squares-en-sweep+plane-without-plane_2-480p15/film.mp4")
    assert product.files("media/least-squares-en") == full


def test_another_input_of_the_same_name_and_its_selections_go_beside(product):
    product.append("scenes/__init__.py", 'CHAPTERS = ("sweep", "plane")\n')
    for week in ("week1", "week2"):
        (product.folder / week).mkdir()
        (product.folder / week / "lesson.toml").write_text("gif = false")

    def goes_to(week, chapters):
        said = product.render(f"{week}/lesson.toml", *BARE, "--chapters", chapters)
        return said.strip().removesuffix("/film.mp4").rpartition("media/")[2]

    assert goes_to("week1", "sweep,plane") == "lesson-en"
    assert goes_to("week1", "sweep") == "lesson-en-sweep-480p15"
    assert goes_to("week2", "sweep") == "lesson-en-2"
    assert goes_to("week2", "sweep,plane") == "lesson-en-2"
    assert goes_to("week2", "sweep") == "lesson-en-2-sweep-480p15"
    assert goes_to("week1", "sweep,plane") == "lesson-en"


def test_spawned_workers_make_what_forked_ones_do(product):
    product.edit("lsq_video/child_processes.py", '"forkserver" in', '"as on Windows" in')
    said = product.render(
        *(*BARE, "-j", "2", "-o", "spawned"),
        cache="empty",
        mishap="import multiprocessing; print(type(multiprocessing.current_process()).__name__, flush=True)",
    )
    assert "SpawnProcess" in said
    assert product.files("spawned") == product.files("first")


def test_a_cache_damaged_everywhere_is_rebuilt(product):
    for path in (product.folder / "cache/lsq-renders/entries").rglob("[!.]*.*"):
        content = bytearray(path.read_bytes())
        content[len(content) // 2] ^= 1
        path.write_bytes(content)
    assert "Drawing beats (3 of 3)" in product.render(*BARE, "-o", "again")
    assert product.files("again") == product.files("first")


@pytest.mark.parametrize(("stop", "status"), [(signal.SIGKILL, -signal.SIGKILL), (signal.SIGINT, 130)])
def test_a_stopped_render_loses_nothing(product, stop, status):
    before = product.files("first")
    edited = (*BARE, "--x-label", "t", "-o", "first")
    process = product.start(*edited, mishap="print('stuck', flush=True); time.sleep(600)")
    assert "stuck\n" in process.stdout
    # Ctrl-C goes to the whole group, and a kill only to the parent.
    (os.killpg if stop == signal.SIGINT else os.kill)(process.pid, stop)
    said, _ = process.communicate(timeout=60)  # the pipe stays open while any worker lives
    assert process.returncode == status and "Traceback" not in said
    assert product.files("first") == before
    assert "Drawing beats (1 of 3)" in product.render(*edited)
    assert not list((product.folder / "cache/lsq-renders/scratch").iterdir())


@pytest.mark.parametrize(
    ("mishap", "message"),
    [
        ("signal.raise_signal(signal.SIGKILL)", "a worker process died"),
        ("raise OSError(28, 'No space left on device')", "No space left on device"),
    ],
)
def test_a_failed_worker_fails_the_render_with_a_message(product, mishap, message):
    before = product.files("first")
    said = product.render(*BARE, "--x-label", "t", "-o", "first", mishap=mishap, status=1)
    assert message in said.splitlines()[-1] and "Traceback" not in said
    assert product.files("first") == before


def test_work_finished_after_an_edit_in_mid_render_is_not_trusted_later(product):
    edited = (*BARE, "--x-label", "t", "-o", "first")
    product.render(*edited, mishap="Path('source/lsq_math/new.py').touch()")
    (product.folder / "source/lsq_math/new.py").unlink()
    assert "Drawing beats (1 of 3)" in product.render(*edited)


def test_two_renders_at_once_both_come_out_right(product):
    other = ("--points", "1,4 2,1 3,5")
    both = [product.start(*BARE, *data, "-o", name, cache="shared") for name, data in (("a", ()), ("b", other))]
    assert [(process.communicate(), process.returncode)[1] for process in both] == [0, 0]
    product.render(*BARE, *other, "-o", "alone")
    assert product.files("a") == product.files("first")
    assert product.files("b") == product.files("alone")


def test_a_chapter_that_the_data_cannot_bear_is_left_out_with_the_reason(product):
    said = product.render(*BARE, "--chapters", "sweep,curves", "--degree", "9", "-o", "out")
    assert "Leaving out the chapter curves" in said
    assert [c["id"] for c in json.loads(product.files("out")["manifest.json"])["chapters"]] == ["sweep"]
    assert "nothing to play" in product.render("--chapters", "curves", "--degree", "9", status=2)


def test_without_a_voice_the_film_is_silent_and_says_why(product):
    product.edit("scenes/words/en.toml", 'voice_engine = "piper"', 'voice_engine = ""')
    assert "The film will be silent: English has no voice" in product.render("--no-slides", "-o", "out")
    assert product.files("out")["film.mp4"] == product.files("first")["film.mp4"]


def pictures(path):
    with av.open(path) as container:
        return list(container.decode(video=0))


def sound(path):
    with av.open(path) as container:
        return np.concatenate([frame.to_ndarray()[0] for frame in container.decode(audio=0)])


def test_the_whole_folder_with_voice_and_slides(product, psnr):
    try:
        open_voice("ja")
    except VoiceUnavailable as error:
        pytest.skip(str(error))
    everything = ("--chapters", "sweep,plane", "--lang", "ja", "--gif")
    product.render(*everything, "-o", "out")
    folder, files = product.folder / "out", product.files("out")
    assert files.keys() >= {
        *("film.vtt", "film.srt", "transcript.md", "chapters.txt", "slides.pptx", "slides/index.html"),
        *("handout.pdf", "chapters/03-sweep.gif", "chapters/04-plane.gif", "chapters/04-plane.vtt"),
    }
    manifest = json.loads(files["manifest.json"])
    assert manifest["fit"]["exact"] == ["1", "1/2"]
    film, heard = pictures(folder / "film.mp4"), sound(folder / "film.mp4")
    assert [f.pts * f.time_base for f in film] == [Fraction(n, 15) for n in range(manifest["frames"])]
    assert len(heard) / 48_000 == pytest.approx(len(film) / 15, abs=1 / 60)
    with av.open(folder / "film.mp4") as container:
        assert len(container.chapters()) == 2

    def is_part_of_the_film(name, part):
        within = film[part["start_frame"] :][: part["frames"]]
        pairs = zip(pictures(folder / name), within, strict=True)
        return all(np.array_equal(one.to_ndarray(), other.to_ndarray()) for one, other in pairs)

    for chapter in manifest["chapters"]:
        assert is_part_of_the_film(chapter["file"], chapter)
        still = None
        for beat in chapter["beats"]:
            name = f"slides/clips/{beat['id']}.mp4"
            assert is_part_of_the_film(name, beat)
            first, *_, last = (frame.to_ndarray(format="rgb24") for frame in pictures(folder / name))
            assert still is None or psnr(first, still) > 35
            still = np.asarray(Image.open(folder / f"stills/{beat['id']}.png"))
            assert psnr(last, still) > 35 > psnr(first, still)
            spoken = heard[beat["start_frame"] * 3200 :][: beat["frames"] * 3200]
            alone = sound(folder / f"slides/sound/{beat['id']}.m4a")
            assert np.sum(spoken**2) == pytest.approx(np.sum(alone**2), rel=0.01)
            assert np.abs(spoken).max() > 0.2 and np.abs(spoken[-4800:]).max() < 0.001

    product.render(*everything, "-o", "again")
    assert product.files("again") == files
    product.append("scenes/plane.py", "# An edit.\n")
    said = product.render(*everything, "-o", "again")
    assert "Drawing beats (3 of 6)" in said and "Speaking" not in said
    product.render(*everything, "--no-slides", "-o", "again")
    assert not (product.folder / "again/slides").exists()
