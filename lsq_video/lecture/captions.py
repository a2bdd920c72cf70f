"""WebVTT and SRT, for the film and beside each chapter."""

from __future__ import annotations

import html
import re
from collections.abc import Iterable, Iterator
from datetime import timedelta
from pathlib import Path

import srt

from lsq_video.lecture.film import Film
from scenes.script.timeline import Beat

# SRT has no escapes, yet players obey <tags> and {\codes}. An invisible word joiner disarms them.
_SRT_MARKUP = re.compile(r"<(?=[ /]*[A-Za-z])|\{(?=\\|[A-Za-z]:)|\\(?=[Nnh])|--(?=>)")
_WORD_JOINER = "\u2060"


def write_captions(film: Film, folder: Path) -> None:
    _write_both(film.beats, film.fps, folder / "film")
    for chapter in film.chapters:
        _write_both(chapter.beats, film.fps, folder / film.chapter_file(chapter))


def _write_both(beats: Iterable[Beat], fps: int, video: Path) -> None:
    subtitles = list(_subtitles(beats, fps))
    video.parent.mkdir(parents=True, exist_ok=True)
    video.with_suffix(".vtt").write_text(_as_vtt(subtitles), encoding="utf-8", newline="\n")
    video.with_suffix(".srt").write_text(_as_srt(subtitles), encoding="utf-8", newline="\n")


def _subtitles(beats: Iterable[Beat], fps: int) -> Iterator[srt.Subtitle]:
    def time(frame: int) -> timedelta:
        return timedelta(milliseconds=frame * 1000 // fps)

    beat_start = 0
    for beat in beats:
        for cue in beat.captions:
            start = beat_start + cue.start_frame
            text = "\n".join(line.text for line in cue.lines)
            yield srt.Subtitle(None, time(start), time(start + cue.frames), text)
        beat_start += beat.frames


def _as_vtt(subtitles: list[srt.Subtitle]) -> str:
    def stamp(time: timedelta) -> str:
        return str(srt.timedelta_to_srt_timestamp(time)).replace(",", ".")

    cues = (f"{stamp(s.start)} --> {stamp(s.end)}\n{html.escape(s.content, quote=False)}\n" for s in subtitles)
    return "\n".join(["WEBVTT\n", *cues])


def _as_srt(subtitles: list[srt.Subtitle]) -> str:
    inert = (srt.Subtitle(None, s.start, s.end, _SRT_MARKUP.sub(rf"\g<0>{_WORD_JOINER}", s.content)) for s in subtitles)
    return str(srt.compose(inert))
