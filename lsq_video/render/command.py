"""The render, from end to end."""

from __future__ import annotations

import json
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from lsq_math import fit_line
from lsq_math.equations import equation
from lsq_video import fit
from lsq_video.checksum import checksum
from lsq_video.errors import tell
from lsq_video.inputs.request import Request
from lsq_video.lecture.film import Film
from lsq_video.output.claim import claim, default_folders
from lsq_video.output.ledger import Edition
from lsq_video.programme.runs import Programme
from lsq_video.render.cache import open_cache
from lsq_video.render.film_folder import FILM, MANIFEST, FilmFolder
from lsq_video.render.production import Production
from lsq_video.render.reading import read_chapters
from lsq_video.render.studio import Studio
from lsq_video.voice import Voice, VoiceUnavailable, open_voice
from lsq_video.workers import Workers
from scenes.script.timeline import ChapterTimeline
from scenes.script.words import Script


def render(request: Request) -> None:
    video = request.video
    report = fit.report(request, 1)
    with open_cache() as cache, Workers(request.jobs, scratch=cache.scratch) as workers:
        studio = Studio(cache, workers, request.lesson.language)
        reading = read_chapters(studio, request)
        programme = reading.programme
        programme.announce()
        if voice := _voice(request):
            request = replace(request, lesson=replace(request.lesson, voice_credit=voice.credit))
        production = Production(studio, reading, request.lesson, video)
        edition = Edition(programme.full, video.is_draft)
        folder_at = partial(FilmFolder, origin=request.origin, edition=edition, fit=report)
        place = request.output or _default_place(request, programme, folder_at)
        with claim(place, folder_at, by_default=request.output is None) as output:
            output.require_room([FILM, MANIFEST])
            if voice:
                production.narrate(voice)
            film = _film(request, programme, production.time(), report, voiced=voice is not None)
            files = _files(request, film, production)
            manifest = cache.new_draft() / MANIFEST
            manifest.write_bytes(json.dumps(film.manifest(), ensure_ascii=False, indent=1).encode())
            output.publish({**files, MANIFEST: (manifest, checksum(manifest))})
    minutes, seconds = divmod(round(film.frames / film.fps), 60)
    print(f"The film ({minutes}:{seconds:02}, {video.name}) is at {output.path / FILM}")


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


def _voice(request: Request) -> Voice | None:
    try:
        return open_voice(request.lesson.language) if request.voice else None
    except VoiceUnavailable as error:
        tell(f"The film will be silent: {error}.")
        return None


def _default_place(request: Request, programme: Programme, folder_at: Callable[[Path], FilmFolder]) -> Path:
    """Where this input's full film already is, a selection or a draft gets a name of its own."""
    usual = Path("media", f"{request.name}-{request.lesson.language}")
    home = next(default_folders(usual, folder_at))
    if not home.holds_more():
        return usual
    parts = [home.path.name]
    if not home.edition.whole:
        parts.append(programme.selection.name)
    if home.edition.draft:
        parts.append(request.video.name)
    return home.path.with_name("-".join(parts))


def _film(
    request: Request,
    programme: Programme,
    chapters: tuple[ChapterTimeline, ...],
    report: dict[str, Any],
    *,
    voiced: bool,
) -> Film:
    lesson, video = request.lesson, request.video
    return Film(
        title=lesson.title or Script(lesson.language).label("film_title").text,
        language=lesson.language,
        theme=lesson.theme,
        fps=video.fps,
        width=video.width,
        height=video.height,
        chapters=chapters,
        runs=programme.runs,
        fit=report,
        equation=equation(fit_line(lesson.points)).in_letters(lesson.notation.x, lesson.notation.y),
        notation=lesson.notation,
        voice_credit=lesson.voice_credit,
        voiced=voiced,
    )
