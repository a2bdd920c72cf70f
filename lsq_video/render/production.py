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
from lsq_video.render.film_folder import FILM
from lsq_video.render.keys import lesson_key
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
_BEAT_OVERHEAD = 20  # the key frame, the still and the holds, counted in moving frames


class Production:
    def __init__(self, studio: Studio, lesson: Lesson, picture: VideoFormat) -> None:
        self._studio = studio
        self._lesson = lesson
        self._picture = picture
        self._drawing = studio.key("drawing", studio.sources.drawing, lesson_key(lesson))
        self._speeches: dict[str, Entry] = {}
        self._seconds: dict[str, float] | None = None

    def time(self, chapter_ids: Sequence[str]) -> tuple[ChapterTimeline, ...]:
        """Plays the chapters without drawing: at the voice's pace once `narrate` has been called."""
        studio, lesson, fps = self._studio, self._lesson, self._picture.fps
        jobs = [
            Job(
                studio.key("timeline", self._drawing, studio.sources.words, lesson.words, id_, fps, self._seconds),
                partial(tasks.time_chapter, id_, lesson, fps, self._seconds),
            )
            for id_ in chapter_ids
        ]
        if self._seconds is None:
            entries = studio.get("Reading chapters", jobs, before_work=self._require_glyphs)
        else:
            entries = studio.get("Timing chapters", jobs)
        return tuple(map(tasks.record_of, entries))

    def narrate(self, voice: Voice, chapters: Sequence[ChapterTimeline]) -> None:
        studio = self._studio
        sentences = _spoken(beat for chapter in chapters for beat in chapter.beats)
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
        studio, picture = self._studio, self._picture
        jobs = {}
        for chapter in film.chapters:
            # A beat opens by fading out the headline of the one before.
            headlines = [(beat.headline, studio.sources.headlines[beat.id]) for beat in chapter.beats]
            for index, beat in enumerate(chapter.beats):
                words = studio.sources.shared_words, headlines[max(0, index - 1) : index + 1]
                jobs[beat.id] = Job(
                    studio.key("beat", self._drawing, words, picture, chapter.id, beat),
                    partial(tasks.draw_beat, chapter.id, self._lesson, self._seconds, beat, picture),
                    weight=beat.moving_frames + _BEAT_OVERHEAD,
                )
        return dict(zip(jobs, studio.get("Drawing beats", list(jobs.values())), strict=True))

    def join(self, film: Film, footage: Mapping[str, Entry], *, slides: bool) -> list[Entry]:
        """The film, its chapters, and for slides each beat's sound."""
        marks = [Mark(film.chapter_heading(c), film.chapter_start(c.id), c.frames) for c in film.chapters]
        jobs = [self._joint(FILM, film.beats, footage, film.title, marks)]
        jobs += [self._joint(film.chapter_file(c.id), c.beats, footage, c.title) for c in film.chapters]
        if slides and film.voiced:
            jobs += [self._joint(film.sound_file(beat.id), [beat], {}) for beat in film.beats]
        return self._studio.get("Joining files", jobs)

    def write(self, film: Film, media: Sequence[Entry], *, slides: bool, gif: bool) -> list[Entry]:
        """The lecture files."""
        writers = _ALWAYS + _FOR_SLIDES if slides else _ALWAYS
        jobs = [self._writing(writer, film, media) for writer in writers]
        for chapter in film.chapters if gif else ():  # one by one, since each decodes its whole video
            read = {film.chapter_file(chapter.id), *(film.still_file(beat.id) for beat in chapter.beats)}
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
        plan = (name, title, marks, self._picture.fps, beats)
        parts = [entry.folder.name for entry in (*drawn.values(), *speeches.values())]
        return Job(
            studio.key("joined", self._drawing, plan, parts, self._seconds is None),
            partial(tasks.join, *plan, clips, speeches if self._seconds is not None else None),
            weight=sum(beat.frames for beat in beats),
        )

    def _require_glyphs(self) -> None:
        from scenes.kit.type.glyphs import require_glyphs  # loads Typst, which a cached render has no use for

        require_glyphs(self._lesson)


def _spoken(beats: Iterable[Beat]) -> list[str]:
    return list(dict.fromkeys(said.sentence.spoken for beat in beats for said in beat.utterances))
