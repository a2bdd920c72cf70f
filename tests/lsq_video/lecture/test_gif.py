import pytest
from PIL import Image, ImageSequence

from lsq_video.lecture.gif import write_gifs


def test_each_chapter_loops_for_its_own_length_in_its_own_colours(film, folder, colours):
    write_gifs(film, folder)
    for chapter in film.chapters:
        with Image.open((folder / film.chapter_file(chapter)).with_suffix(".gif")) as gif:
            assert gif.info["loop"] == 0
            frames = [(f.info["duration"], f.convert("RGB").getpixel((80, 45))) for f in ImageSequence.Iterator(gif)]
        assert sum(milliseconds for milliseconds, _ in frames) == 1000 * chapter.frames / film.fps
        assert frames[14][1] == pytest.approx(colours[chapter.beats[0].id][1], abs=3)
        assert frames[-1][1] == pytest.approx(colours[chapter.beats[1].id][1], abs=3)
