"""The jobs that play a chapter. Their keys hold that chapter's sources, and no other's."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from lsq_video.engine.video_format import VideoFormat
from lsq_video.programme.catalogue import Catalogue
from lsq_video.programme.runs import Run
from lsq_video.render import tasks
from lsq_video.render.keys import lesson_key
from lsq_video.render.studio import Job, Studio
from scenes.kit.lesson import Lesson
from scenes.script.timeline import Beat

_BEAT_OVERHEAD = 20  # the key frame, the still and the holds, counted in moving frames


class ChapterJobs:
    def __init__(self, studio: Studio, catalogue: Catalogue, lesson: Lesson, video: VideoFormat) -> None:
        self._studio = studio
        self._catalogue = catalogue
        self._lesson = lesson
        self._video = video
        self._common = studio.sources.drawing, lesson_key(lesson)

    def timing(self, chapter_id: str, beats: Sequence[str] | None = None, seconds: tasks.Seconds | None = None) -> Job:
        """Plays some beats, or all that can play, without drawing."""
        lesson, fps = self._lesson, self._video.fps
        task = partial(tasks.time_run, self._catalogue.sources[chapter_id], beats, lesson, fps, seconds)
        return self._job("timeline", chapter_id, (self._studio.sources.words, lesson.words, beats, fps, seconds), task)

    def drawing(self, run: Run, beat: Beat, seconds: tasks.Seconds | None) -> Job:
        """The run is not in the key, since a `Beat` holds what its frames owe to the beats before it."""
        source, video = self._catalogue.sources[run.chapter], self._video
        task = partial(tasks.draw_beat, source, run.beats, self._lesson, seconds, beat, video)
        parts = self._studio.sources.shared_words, video, beat
        return self._job("beat", run.chapter, parts, task, beat.moving_frames + _BEAT_OVERHEAD)

    def _job(self, kind: str, chapter_id: str, parts: object, task: Callable[[Path], object], weight: int = 1) -> Job:
        survey = self._catalogue.surveys.get(chapter_id)
        key = self._studio.key(kind, self._common, self._studio.sources.of_chapter(chapter_id, survey), parts)
        return Job(key, task, weight, survey.files if survey else {})
