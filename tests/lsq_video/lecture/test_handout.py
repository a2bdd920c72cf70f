from dataclasses import replace

import pytest
from pypdf import PdfReader

from lsq_video.lecture.handout import write_handout


def pages(film, folder):
    write_handout(film, folder)
    return PdfReader(folder / "handout.pdf").pages


def words(pages):
    return "".join("".join(page.extract_text() for page in pages).split())


def test_the_cover_has_the_title_as_text_with_the_numbers_and_the_credit(film, folder):
    cover = words(pages(film, folder)[:1])
    for text in (film.title, "200/181", film.voice_credit):
        assert "".join(text.split()) in cover


def test_each_beat_has_its_still_and_its_words(film, folder, colours):
    body = pages(film, folder)[1:]
    for beat in film.beats:
        assert "".join(f"{beat.headline}{beat.text}".split()) in words(body)
    stills = [picture.image.getpixel((80, 45)) for page in body for picture in page.images]
    assert stills == [pytest.approx(last, abs=3) for _, last in colours.values()]


def test_words_too_long_for_a_page_run_on_to_the_next(film, folder):
    beat = film.beats[-1]
    chapter = replace(film.chapters[-1], beats=(replace(beat, utterances=beat.utterances * 400),))
    body = pages(replace(film, chapters=(chapter,)), folder)[1:]
    assert len(body) > 1
    assert words(body).count("touches") == 400
