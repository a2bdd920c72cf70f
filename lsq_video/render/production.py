"""The stages of a render, each as jobs whose keys name all that they depend on."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from lsq_video.engine.mux import Mark
from lsq_video.engine.video_format import VideoFormat
from lsq_video.lecture.film import Film
from lsq_video.render import tasks
from lsq_video.render.cache import Entry
from lsq_video.render.chapter_jobs import ChapterJobs
from lsq_video.render.film_folder import FILM
from lsq_video.render.reading import Reading
from lsq_video.render.studio import Job, Studio
from lsq_video.voice import Voice
from scenes.kit.lesson import Lesson
from scenes.script.timeline import Beat, ChapterTimeline


class _Writer(NamedTuple):
    module: str  # of `lsq_video.lecture`; named, not imported, since only a worker needs its libraries
    function: str
    weight: int


_ALWAYS = [_Writer("captions", "write_captions", 1), _Writer("transcript", "write_transcript", 1)]
_FOR_SLIDES = [
    _Writer("deck", "write_deck", 1),
    _Writer("pptx", "write_pptx", 10),
    _Writer("handout", "write_handout", 10),
]
_GIF = _Writer("gif", "write_gifs", 20)


class Production:
    def __init__(self, studio: Studio, reading: Reading, lesson: Lesson, video: VideoFormat) -> None:
        self._studio = studio
        self._reading = reading
        self._lesson = lesson
        self._video = video
        self._chapter_jobs = ChapterJobs(studio, reading.catalogue, lesson, video)
        self._speeches: dict[str, Entry] = {}
        self._seconds: dict[str, float] | None = None

    def time(self) -> tuple[ChapterTimeline, ...]:
        """Each run's timeline: at the voice's pace once `narrate` has been called."""
        runs = self._reading.programme.runs
        timelines = {run: self._reading.timelines[run.chapter] for run in runs if run.whole and self._seconds is None}
        untimed = [run for run in runs if run not in timelines]
        jobs = [self._chapter_jobs.timing(run.chapter, run.beats, self._seconds) for run in untimed]
        timelines |= zip(untimed, map(tasks.record_of, self._studio.get("Timing chapters", jobs)), strict=True)
        return tuple(timelines[run] for run in runs)

    def narrate(self, voice: Voice) -> None:
        studio, reading = self._studio, self._reading
        read = {beat.id: beat for timeline in reading.timelines.values() for beat in timeline.beats}
        sentences = _spoken(read[beat_id] for run in reading.programme.runs for beat_id in run.beats)
        jobs = [
            Job(
                studio.key("speech", studio.sources.speaking, voice.key, spoken),
                partial(tasks.speak, self._lesson.language, spoken),
                weight=1 + len(spoken),
            )
            for spoken in sentences
        ]
        self._speeches = dict(zip(sentences, studio.get("Speaking sentences", jobs), strict=True))
        self._seconds = {spoken: tasks.record_of(entry).seconds for spoken, entry in self._speeches.items()}
        studio.workers.dismiss()  # each holds a voice model, which the drawing has no use for

    def draw(self, film: Film) -> dict[str, Entry]:
        """Each beat's clip and still."""
        jobs = [
            self._chapter_jobs.drawing(film.run_of(chapter), beat, self._seconds)
            for chapter in film.chapters
            for beat in chapter.beats
        ]
        return dict(zip((beat.id for beat in film.beats), self._studio.get("Drawing beats", jobs), strict=True))

    def join(self, film: Film, footage: Mapping[str, Entry], *, slides: bool) -> list[Entry]:
        """The film, its chapters, and for slides each beat's sound."""
        marks = [Mark(film.chapter_heading(c), film.chapter_start(c), c.frames) for c in film.chapters]
        jobs = [self._joint(FILM, film.beats, footage, film.title, marks)]
        jobs += [self._joint(film.chapter_file(c), c.beats, footage, c.title) for c in film.chapters]
        if slides and film.voiced:
            jobs += [self._joint(film.sound_file(beat.id), [beat], {}) for beat in film.beats]
        return self._studio.get("Joining files", jobs)

    def write(self, film: Film, media: Sequence[Entry], *, slides: bool, gif: bool) -> list[Entry]:
        """The lecture files."""
        writers = _ALWAYS + _FOR_SLIDES if slides else _ALWAYS
        jobs = [self._writing(writer, film, media) for writer in writers]
        for chapter in film.chapters if gif else ():  # one by one, since each decodes its whole video
            read = {film.chapter_file(chapter), *(film.still_file(beat.id) for beat in chapter.beats)}
            own = [entry for entry in media if not read.isdisjoint(entry.files)]
            jobs.append(self._writing(_GIF, replace(film, chapters=(chapter,)), own))
        return self._studio.get("Writing lecture files", jobs)

    def _writing(self, writer: _Writer, film: Film, media: Sequence[Entry]) -> Job:
        sources = self._studio.sources
        return Job(
            self._studio.key(writer.module, sources.writing, sources.words, film, [e.files for e in media]),
            partial(tasks.write_lecture_files, writer.module, writer.function, film, media),
            writer.weight,
        )

    def _joint(
        self,
        name: str,
        beats: Sequence[Beat],
        footage: Mapping[str, Entry],
        title: str = "",
        marks: Sequence[Mark] = (),
    ) -> Job:
        studio = self._studio
        drawn = {beat.id: footage[beat.id] for beat in beats if footage}
        clips = [entry.folder / Film.clip_file(beat_id) for beat_id, entry in drawn.items()]
        speeches = {spoken: self._speeches[spoken] for spoken in _spoken(beats) if self._speeches}
        plan = (name, title, marks, self._video.fps, beats)
        parts = [entry.folder.name for entry in (*drawn.values(), *speeches.values())]
        return Job(
            studio.key("joined", studio.sources.drawing, plan, parts, self._seconds is None),
            partial(tasks.join, *plan, clips, speeches if self._seconds is not None else None),
            weight=sum(beat.frames for beat in beats),
        )


def _spoken(beats: Iterable[Beat]) -> list[str]:
    return list(dict.fromkeys(said.sentence.spoken for beat in beats for said in beat.utterances))
