"""What the workers do. Each task fills the empty folder that is its last argument.

Slow imports are made inside the tasks, so that the parent process never pays for them.
"""

from __future__ import annotations

import os
import pickle
import shutil
from collections.abc import Mapping, Sequence
from fractions import Fraction
from functools import cache
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING, Any

from lsq_video.engine.mux import Mark, write_mp4
from lsq_video.engine.sound import Speech, lay_track
from lsq_video.engine.video_format import VideoFormat
from lsq_video.lecture.film import Film
from lsq_video.programme.sources import ChapterSource
from lsq_video.render.cache import Entry
from lsq_video.voice import open_voice
from scenes.kit.lesson import Lesson
from scenes.script.timeline import Beat

if TYPE_CHECKING:
    from scenes.kit.time.narration import Pace

Seconds = Mapping[str, float]  # how long each sentence takes to speak

_RECORD = "record.pickle"
_voice_of = cache(open_voice)  # a voice keeps its model once it has spoken


def record_of(entry: Entry) -> Any:
    return pickle.loads((entry.folder / _RECORD).read_bytes())


def time_run(
    source: ChapterSource, run: Sequence[str] | None, lesson: Lesson, fps: int, seconds: Seconds | None, folder: Path
) -> None:
    from lsq_video.engine.chapters import opened
    from lsq_video.engine.playback import play_through

    with opened(source) as chapter:
        timeline = play_through(chapter, lesson, fps, lambda _: None, _pace(seconds), run)
    (folder / _RECORD).write_bytes(pickle.dumps(timeline))


def speak(language: str, spoken: str, folder: Path) -> None:
    (folder / _RECORD).write_bytes(pickle.dumps(Speech.encode(_voice_of(language).speak(spoken))))


def draw_beat(
    source: ChapterSource,
    run: Sequence[str],
    lesson: Lesson,
    seconds: Seconds | None,
    beat: Beat,
    video: VideoFormat,
    folder: Path,
) -> None:
    from lsq_video.engine.chapters import opened
    from lsq_video.engine.footage import film_beat

    clip, still = folder / Film.clip_file(beat.id), folder / Film.still_file(beat.id)
    clip.parent.mkdir(parents=True)
    still.parent.mkdir(parents=True)
    with opened(source) as chapter:
        film_beat(chapter, lesson, _pace(seconds), run, beat, video, clip, still)


def join(
    name: str,
    title: str,
    marks: Sequence[Mark],
    fps: int,
    beats: Sequence[Beat],
    clips: Sequence[Path],
    speeches: Mapping[str, Entry] | None,
    folder: Path,
) -> None:
    track = [] if speeches is None else _track(beats, speeches, fps)
    write_mp4(folder / name, clips, fps, track, marks, title)


def write_lecture_files(module: str, function: str, film: Film, media: Sequence[Entry], folder: Path) -> None:
    """The writer works among the media, in a folder from which only what it wrote is taken."""
    # On Windows a link may refuse to go while another worker reads the same file.
    with TemporaryDirectory(dir=folder.parent, ignore_cleanup_errors=True) as desk:
        lent = {Path(desk, name): entry.folder / name for entry in media for name in entry.files}
        for target, source in lent.items():
            target.parent.mkdir(parents=True, exist_ok=True)
            try:
                os.link(source, target)
            except OSError:  # a file system without links
                shutil.copyfile(source, target)
        getattr(import_module(f"lsq_video.lecture.{module}"), function)(film, Path(desk))
        for written in [path for path in Path(desk).rglob("*") if path.is_file() and path not in lent]:
            target = folder / written.relative_to(desk)
            target.parent.mkdir(parents=True, exist_ok=True)
            written.rename(target)


def _track(beats: Sequence[Beat], speeches: Mapping[str, Entry], fps: int) -> list[bytes]:
    placed, start = [], 0
    for beat in beats:
        for said in beat.utterances:
            speech = record_of(speeches[said.sentence.spoken])
            placed.append((Fraction(start + said.start_frame, fps), speech))
        start += beat.frames
    return lay_track(Fraction(start, fps), placed)


def _pace(seconds: Seconds | None) -> Pace | None:
    return None if seconds is None else lambda sentence: seconds[sentence.spoken]
