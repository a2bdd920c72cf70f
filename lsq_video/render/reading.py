"""The first stage of a render, which is all that `beats` needs: what the chapters hold, and what will play."""

from __future__ import annotations

from dataclasses import dataclass
from functools import partial

from lsq_video.inputs.request import Request
from lsq_video.programme.catalogue import Catalogue
from lsq_video.programme.runs import Contents, Programme, programme_of
from lsq_video.render import tasks
from lsq_video.render.chapter_jobs import ChapterJobs
from lsq_video.render.studio import Studio
from scenes.kit.lesson import Lesson
from scenes.script.timeline import ChapterTimeline


@dataclass(frozen=True)
class Reading:
    catalogue: Catalogue
    timelines: dict[str, ChapterTimeline]  # of whole chapters, at reading speed
    contents: Contents
    programme: Programme


def read_chapters(studio: Studio, request: Request, *, to_list: bool = False) -> Reading:
    """A listing needs every chapter, and a film only those that its selection draws on."""
    require_glyphs = partial(_require_glyphs, request.lesson)
    if request.scenes:
        require_glyphs()  # or the lesson's fault would be laid at a line of the user's file
    catalogue = Catalogue(request, studio.workers, studio.cache.scratch)
    chosen = catalogue.survey(everything=to_list, for_keys=not to_list)
    built_in = [id_ for id_ in (catalogue.sources if to_list else chosen) if id_ not in catalogue.surveys]
    jobs = ChapterJobs(studio, catalogue, request.lesson, request.video)
    entries = studio.get("Reading chapters", [jobs.timing(id_) for id_ in built_in], before_work=require_glyphs)
    timelines = [*map(tasks.record_of, entries), *(survey.timeline for survey in catalogue.surveys.values())]
    contents = catalogue.contents(timelines)
    return Reading(catalogue, {t.id: t for t in timelines}, contents, programme_of(request.selection, contents))


def _require_glyphs(lesson: Lesson) -> None:
    from scenes.kit.type.glyphs import require_glyphs  # loads Typst, which a cached render has no use for

    require_glyphs(lesson)
