"""Every chapter that a command can play: the built-in ones, then those of its --scenes files."""

from __future__ import annotations

import os
from collections.abc import Iterable, Iterator, Mapping
from functools import partial
from pathlib import Path

from lsq_video.engine.video_format import VideoFormat
from lsq_video.errors import InputError
from lsq_video.inputs.new_words import Offer, built_in_offers, check_words
from lsq_video.inputs.request import Request
from lsq_video.programme.own_ids import Ids
from lsq_video.programme.runs import Contents
from lsq_video.programme.selection import folded, owners_in
from lsq_video.programme.sources import ChapterSource, SceneFile, Survey
from lsq_video.workers import Workers
from scenes.kit.lesson import Lesson
from scenes.script.timeline import ChapterTimeline
from scenes.script.words import chapter_beats


class Catalogue:
    """A chapter whose beats no words file lists is known only by playing it, and that is never cached."""

    def __init__(self, request: Request, workers: Workers, scratch: Path) -> None:
        self._request = request
        self._workers = workers
        self._listed = chapter_beats()
        chapter_ids = Ids({chapter: f"the built-in chapter {chapter}" for chapter in self._listed})
        owners = owners_in(self._listed)
        self._beat_ids = Ids({beat: f"a beat of the built-in chapter {chapter}" for beat, chapter in owners.items()})
        self.sources = {chapter: ChapterSource(chapter) for chapter in self._listed}
        self.surveys: dict[str, Survey] = {}
        for found in workers.map(_chapters_in, [SceneFile(path, scratch) for path in _distinct(request.scenes)]):
            for source in found:
                chapter_ids.take(source.id, str(source))
                self.sources[source.id] = source

    def survey(self, *, everything: bool = False, for_keys: bool = False) -> list[str]:
        """Plays the user's chapters that matter, checks every name, and returns the chapters that are drawn on.

        One that cannot be selected is run only to find a name, so an unfinished scene does not stop the others.
        """
        request, selection = self._request, self._request.selection
        own = {source: n for n, source in enumerate(self.sources.values(), 1) if not self._listed.get(source.id)}
        play = partial(self._play, for_keys=for_keys)
        included = (source for source, number in own.items() if everything or selection.may_include(source.id, number))
        failures = play(included)
        if failures and (everything or not selection.beats):
            raise failures[0]
        if not self._knows_every_name():
            failures = failures or play(source for source in own if source.id not in self.surveys)
            if failures and not self._knows_every_name() and (selection.beats or not self._may_hide_beats()):
                raise failures[0]
        if own and request.lesson.words and request.origin.file:
            unknown = dict.fromkeys(request.lesson.words if self._may_hide_beats() else ())
            check_words(request.lesson.words, unknown | self.offers(), request.origin.file)
        contents = self.contents()
        return selection.resolved(contents).chapters_in(contents)

    def contents(self, played: Iterable[ChapterTimeline] = ()) -> Contents:
        """Of a chapter that has not been played whole, every listed beat is taken to be able to."""
        contents: dict[str, Mapping[str, str | None]] = {
            chapter: dict.fromkeys(self._listed.get(chapter, ())) for chapter in self.sources
        }
        for timeline in (*played, *(survey.timeline for survey in self.surveys.values())):
            if (reason := timeline.contents.get(timeline.id)) and self._listed.get(timeline.id):
                contents[timeline.id] = dict.fromkeys(self._listed[timeline.id], reason)  # it never named its beats
            elif timeline.contents:
                contents[timeline.id] = timeline.contents
        return contents

    def offers(self) -> dict[str, Offer | None]:
        """What new words may use in each beat. Nothing is known of a user's beat that cannot play."""
        offers: dict[str, Offer | None] = {**built_in_offers(self._request.lesson.language)}
        for survey in self.surveys.values():
            offers |= dict.fromkeys(survey.timeline.contents)
            offers |= {beat.id: Offer(beat.cues, beat.placeholders) for beat in survey.timeline.beats}
        return offers

    def _may_hide_beats(self) -> bool:
        """A `construct` that is left out never names its beats."""
        return any(survey.timeline.contents.get(id_) for id_, survey in self.surveys.items())

    def _knows_every_name(self) -> bool:
        """Of those that may be a beat's."""
        selection, contents = self._request.selection, self.contents()
        beats = {folded(beat) for own in contents.values() for beat in own}
        others = (name for name in selection.skip if not name.isdecimal() and folded(name) not in map(folded, contents))
        return beats.issuperset(map(folded, (*selection.beats, *others, *self._request.lesson.words)))

    def _play(self, chapters: Iterable[ChapterSource], for_keys: bool) -> list[InputError]:
        """Returns the errors of those that fail."""
        sources, failures = list(chapters), []
        task = partial(_survey, self._request.lesson, self._request.video, for_keys)
        for source, survey in zip(sources, self._workers.map(task, sources), strict=True):
            if isinstance(survey, InputError):
                failures.append(survey)
                continue
            self.surveys[source.id] = survey
            for beat in survey.timeline.contents:
                self._beat_ids.take(beat, f"a beat of {source}")
        return failures


def _distinct(paths: Iterable[Path]) -> Iterator[Path]:
    seen = set()
    for path in paths:
        if not os.path.isfile(path):
            raise InputError(f"--scenes {path}: no such file. Name a Python file that defines scenes.")
        if (real := os.path.realpath(path)) not in seen:
            seen.add(real)
            yield path


def _chapters_in(file: SceneFile) -> list[ChapterSource]:
    from lsq_video.engine.chapters import chapters_in

    return chapters_in(file)


def _survey(lesson: Lesson, video: VideoFormat, for_keys: bool, source: ChapterSource) -> Survey | InputError:
    from lsq_video.engine.survey import survey

    try:
        return survey(source, lesson, video, for_keys)
    except InputError as error:
        return error
