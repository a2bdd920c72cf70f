"""transcript.md, and chapters.txt for a YouTube description."""

from __future__ import annotations

import html
import re
from collections.abc import Iterator
from pathlib import Path

from lsq_video.lecture.film import Film
from lsq_video.lecture.wording import clock, one_line, results

_YOUTUBE_SHORTEST_SECONDS = 10
_INLINE_MARKUP = re.compile(r"[\\`*_\[\]#|~${}]")
_LIST_MARKER = re.compile(r"^(\d+(?=[.)](?: |$))|(?=[-+]))")


def write_transcript(film: Film, folder: Path) -> None:
    (folder / "transcript.md").write_text("\n\n".join(_blocks(film)) + "\n", encoding="utf-8", newline="\n")
    (folder / "chapters.txt").write_text("".join(_youtube_marks(film)), encoding="utf-8", newline="\n")


def _blocks(film: Film) -> Iterator[str]:
    words = film.script.lecture
    yield f"# {_literal(film.title)}"
    yield f"## {words('numbers')}"
    rows = (f"| {name} | {_literal(value)} |" for name, value in results(film))
    yield "\n".join([f"| {words('quantity')} | {words('value')} |", "|---|---|", *rows])
    for chapter in film.chapters:
        yield f"## {_literal(film.chapter_heading(chapter))}"
        last = chapter.beats[-1]
        yield f"![{_literal(last.headline)}]({film.still_file(last.id)})"
        for beat in chapter.beats:
            yield f"### {clock(film.beat_start(beat.id), film.fps)} {_literal(beat.headline)}"
            if beat.text:
                yield _paragraph(beat.text)
    if film.voice_credit:
        yield "---"
        yield _paragraph(film.voice_credit)


def _literal(text: str) -> str:
    # Every dialect of Markdown reads entities, but not all of them let a backslash escape "<".
    return html.escape(_INLINE_MARKUP.sub(r"\\\g<0>", one_line(text)), quote=False)


def _paragraph(text: str) -> str:
    return _LIST_MARKER.sub(r"\1\\", _literal(text))


def _youtube_marks(film: Film) -> Iterator[str]:
    """One short chapter makes YouTube ignore them all, so a short one shares its neighbour's mark."""
    shortest, last_mark = _YOUTUBE_SHORTEST_SECONDS * film.fps, None
    for chapter in film.chapters:
        start = film.chapter_start(chapter)
        if last_mark is None or min(start - last_mark, film.frames - start) >= shortest:
            last_mark = start
            yield f"{clock(start, film.fps)} {one_line(chapter.title)}\n"
