"""The render, from end to end."""

from __future__ import annotations

import json
import sys
from dataclasses import replace
from pathlib import Path

from lsq_math import fit_line
from lsq_math.equations import equation
from lsq_video import fit
from lsq_video.engine.picture import QUALITIES, Picture
from lsq_video.errors import InputError
from lsq_video.inputs.request import Request
from lsq_video.lecture.film import Film
from lsq_video.render.cache import checksum, open_cache
from lsq_video.render.output import FILM, MANIFEST, Edition, Output, claim
from lsq_video.render.production import Production
from lsq_video.render.studio import Studio, reporting_file_errors
from lsq_video.voice import Voice, VoiceUnavailable, open_voice
from lsq_video.workers import Workers
from scenes import CHAPTERS
from scenes.script.timeline import ChapterTimeline
from scenes.script.words import Script


def render(request: Request) -> None:
    picture = QUALITIES[request.quality] if request.quality else Picture()
    request = replace(request, chapters=_bearable_chapters(request))
    whole = {*request.chapters, *request.lesson.left_out()} == set(CHAPTERS)
    edition = Edition(whole, picture.is_draft)
    voice = _voice(request)
    if voice:
        request = replace(request, lesson=replace(request.lesson, voice_credit=voice.credit))
    folder = request.output or _default_folder(request, picture, edition)

    with reporting_file_errors(), open_cache() as cache, Workers(request.jobs) as workers:
        production = Production(Studio(cache, workers, request.lesson.language), request.lesson, picture)
        chapters = production.time(request.chapters)
        with claim(folder, may_rename=request.output is None, tell=_tell) as output:
            output.require_room(edition, [FILM, MANIFEST])
            if voice:
                production.narrate(voice, chapters)
                chapters = production.time(request.chapters)
            film = _film(request, picture, chapters, voiced=voice is not None)
            files = _files(request, film, production)
            manifest = cache.new_draft() / MANIFEST
            manifest.write_text(json.dumps(film.manifest(), ensure_ascii=False, indent=1), encoding="utf-8")
            output.publish(edition, {**files, MANIFEST: (manifest, checksum(manifest))})
    minutes, seconds = divmod(round(film.frames / film.fps), 60)
    print(f"The film ({minutes}:{seconds:02}, {picture.name}) is at {output.folder / FILM}")


def _files(request: Request, film: Film, production: Production) -> dict[str, tuple[Path, str]]:
    footage = production.draw(film)
    media = [*footage.values(), *production.join(film, footage, slides=request.slides)]
    entries = [*media, *production.write(film, media, slides=request.slides, gif=request.gif)]
    unwanted = set() if request.slides else {film.clip_file(beat.id) for beat in film.beats}
    return {
        name: (entry.folder / name, sum_)
        for entry in entries
        for name, sum_ in entry.files.items()
        if name not in unwanted
    }


def _bearable_chapters(request: Request) -> tuple[str, ...]:
    left_out = {id_: why for id_, why in request.lesson.left_out().items() if id_ in request.chapters}
    kept = tuple(id_ for id_ in request.chapters if id_ not in left_out)
    if not kept:
        reasons = "; ".join(f"{id_}: {why}" for id_, why in left_out.items())
        raise InputError(f"there is no chapter to render ({reasons}). Change --degree or --chapters.")
    for id_, why in left_out.items():
        _tell(f"Leaving out the chapter {id_}: {why}.")
    return kept


def _voice(request: Request) -> Voice | None:
    try:
        return open_voice(request.lesson.language) if request.voice else None
    except VoiceUnavailable as error:
        _tell(f"The film will be silent: {error}.")
        return None


def _default_folder(request: Request, picture: Picture, edition: Edition) -> Path:
    """Where the full film already is, a selection or a draft gets a name of its own."""
    parts = [request.name, request.lesson.language]
    usual = Path("media", "-".join(parts))
    if not Output(usual, _tell).holds_more_than(edition):
        return usual
    if not edition.whole:
        parts.append("+".join(request.chapters))
    if edition.draft:
        parts.append(picture.name)
    return Path("media", "-".join(parts))


def _film(request: Request, picture: Picture, chapters: tuple[ChapterTimeline, ...], *, voiced: bool) -> Film:
    lesson = request.lesson
    return Film(
        title=lesson.title or Script(lesson.language).label("film_title").text,
        language=lesson.language,
        theme=lesson.theme,
        fps=picture.fps,
        width=picture.width,
        height=picture.height,
        chapters=chapters,
        chapter_numbers={id_: number for number, id_ in enumerate(CHAPTERS, start=1)},
        fit=fit.report(request, 1),
        equation=equation(fit_line(lesson.points)).text,
        voice_credit=lesson.voice_credit,
        voiced=voiced,
    )


def _tell(message: str) -> None:
    print(message, file=sys.stderr)
