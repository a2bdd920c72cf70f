from dataclasses import replace

import pytest
from bs4 import BeautifulSoup
from markdown_it import MarkdownIt

from lsq_video.lecture.transcript import write_transcript
from scenes.script.timeline import Span


@pytest.fixture
def page(film, folder):
    write_transcript(film, folder)
    markdown = (folder / "transcript.md").read_text(encoding="utf-8")
    return BeautifulSoup(MarkdownIt().enable("table").render(markdown), "html.parser")


def test_every_word_is_there_as_text(film, page):
    assert page.h1.get_text() == film.title
    paragraphs = [paragraph.get_text() for paragraph in page("p") if not paragraph.img]
    assert paragraphs == [*(beat.text for beat in film.beats), film.voice_credit]
    assert not page(["b", "a", "em", "ol"])


def test_the_numbers_are_exact_where_short_and_marked_where_rounded(page):
    rows = dict([cell.get_text() for cell in row("td")] for row in page.tbody("tr"))
    assert rows == {
        "Points": "3",
        "x": "t | s",
        "Best line": "y ≈ 1.105x − 0.508",
        "Slope a": "200/181 ≈ 1.10497",
        "Intercept b": "−92/181 ≈ −0.508287",
        "Sum of squares d²": "≈ 1.33702",
        "Correlation r": "undefined",
    }


def test_a_correlation_that_only_rounds_to_one_is_marked(film, folder):
    write_transcript(replace(film, fit=film.fit | {"r": 1.0, "r_squared": 1.0, "sse": 6e-34}), folder)
    assert "| Correlation r | ≈ 1.00000 |" in (folder / "transcript.md").read_text(encoding="utf-8")


def test_each_chapter_shows_its_last_still(page):
    assert [image["src"] for image in page("img")] == ["stills/miss.png", "stills/touch.png"]


@pytest.mark.parametrize(
    ("seconds", "marks"),
    [
        ((75, 3600, 10), "0:00 c0\n1:15 c1\n1:01:15 c2\n"),
        ((9, 20, 20), "0:00 c0\n0:29 c2\n"),
        ((20, 20, 9), "0:00 c0\n0:20 c1\n"),
    ],
)
def test_youtube_marks_start_at_zero_and_last_ten_seconds(film, folder, seconds, marks):
    chapters = tuple(
        replace(
            film.chapters[0], id=f"c{i}", title=f"c{i}", beats=(replace(beat, spans=(Span(length * film.fps, False),)),)
        )
        for i, (beat, length) in enumerate(zip(film.beats, seconds, strict=False))
    )
    write_transcript(replace(film, chapters=chapters), folder)
    assert (folder / "chapters.txt").read_text(encoding="utf-8") == marks
