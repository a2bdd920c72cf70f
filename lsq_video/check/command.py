"""`lsq-video check`. Only a process that plays a chapter pays for importing Manim."""

from __future__ import annotations

import json
from collections.abc import Callable, Iterable, Sequence
from dataclasses import asdict
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple, TypeVar

from lsq_video.check.album import Album, sheet_name, write_album
from lsq_video.check.faults import Fault
from lsq_video.check.picture_folder import PictureFolder
from lsq_video.checksum import checksum
from lsq_video.errors import tell
from lsq_video.inputs.request import Request
from lsq_video.output.claim import claim
from lsq_video.programme.catalogue import Catalogue
from lsq_video.programme.runs import Run, programme_of
from lsq_video.programme.sources import ChapterSource
from lsq_video.workers import Workers, usable_cores
from scenes.kit.drawing.theme import THEMES
from scenes.kit.errors import MissingGlyphError
from scenes.kit.lesson import Lesson
from scenes.script.timeline import ChapterTimeline

Item = TypeVar("Item")
Result = TypeVar("Result")


class _Checked(NamedTuple):
    id: str
    album: Album
    faults: list[Fault]
    timeline: ChapterTimeline


def faults_of(chapter_id: str, lesson: Lesson) -> list[Fault]:
    from lsq_video.check.inspection import Inspection
    from lsq_video.engine.playback import chapter_class

    return Inspection(chapter_class(chapter_id), lesson).faults


def run(request: Request) -> int:
    """A chapter that plays whole shows what it holds as it is inspected. Only the others are read beforehand."""
    lesson = request.lesson
    with (
        TemporaryDirectory(ignore_cleanup_errors=True) as scratch,
        Workers(request.jobs, scratch=Path(scratch)) as workers,
    ):
        catalogue = Catalogue(request, workers, Path(scratch))
        chapters = catalogue.survey()
        alone = not request.scenes and min(request.jobs or usable_cores(), len(chapters)) <= 1
        each = _each_in_this_process if alone else workers.map
        read = each(partial(_read, lesson), _taken_apart(request, catalogue, chapters))
        expected = programme_of(request.selection, catalogue.contents(read))
        if not expected.runs:
            expected.announce()

        place = request.output or Path("media", f"{request.name}-{lesson.language}-check")
        # The pictures of a chapter that is left out go too, since they would be of other data.
        folder_at = partial(PictureFolder, origin=request.origin, chapters=chapters)
        with claim(place, folder_at, by_default=request.output is None) as output:
            output.require_room(map(sheet_name, expected.runs))
            with output.writing():
                checked = each(partial(_check, catalogue.sources, lesson, output.staging), expected.runs, _announce)
                contents = catalogue.contents([*read, *(chapter.timeline for chapter in checked)])
                programme = programme_of(request.selection, contents)
                programme.announce()
                checked = [chapter for chapter in checked if chapter.id not in programme.left_out]
                staged = {name: output.staging / name for chapter in checked for name in chapter.album.names}
                output.publish({name: (path, checksum(path)) for name, path in staged.items()})

    faults, folder = _all_faults(checked), output.path
    print(_as_json(checked, programme.left_out, faults, folder) if request.json else _as_text(checked, faults, folder))
    return 1 if faults else 0


def _each_in_this_process(
    function: Callable[[Item], Result], items: Iterable[Item], on_result: Callable[[Result], object] = lambda _: None
) -> list[Result]:
    results = []
    for item in items:
        results.append(function(item))
        on_result(results[-1])
    return results


def _taken_apart(request: Request, catalogue: Catalogue, chapters: Sequence[str]) -> list[str]:
    """Those of the built-in chapters in which the selection names a beat."""
    contents = catalogue.contents()
    selection = request.selection.resolved(contents)
    named = {*selection.beats, *selection.skip}
    return [id_ for id_ in chapters if id_ not in catalogue.surveys and not named.isdisjoint(contents[id_])]


def _read(lesson: Lesson, chapter_id: str) -> ChapterTimeline:
    from lsq_video.check.inspection import FPS
    from lsq_video.engine.playback import chapter_class, play_through

    try:
        return play_through(chapter_class(chapter_id), lesson, FPS, lambda _: None)
    except MissingGlyphError:  # the inspection lists it as a fault
        return ChapterTimeline(chapter_id, "", ())


def _check(sources: dict[str, ChapterSource], lesson: Lesson, folder: Path, run: Run) -> _Checked:
    from lsq_video.check.inspection import Inspection
    from lsq_video.engine.chapters import opened

    with opened(sources[run.chapter]) as chapter:
        inspection = Inspection(chapter, lesson, None if run.whole else run.beats)
    album = write_album(run, inspection, THEMES[lesson.theme], folder)
    return _Checked(run.chapter, album, inspection.faults, inspection.timeline)


def _announce(chapter: _Checked) -> None:
    if chapter.faults or chapter.album.stills:
        tell(f"Checked {chapter.id}: {_tally(len(chapter.faults), len(chapter.album.stills))}.")


def _all_faults(checked: list[_Checked]) -> list[Fault]:
    """A fault outside any beat is the lesson's, and every chapter meets it."""
    faults = (fault for chapter in checked for fault in chapter.faults)
    distinct: dict[object, Fault] = {}
    for fault in faults:
        distinct.setdefault(fault if fault.beat else fault.detail, fault)
    return list(distinct.values())


def _as_text(checked: list[_Checked], faults: list[Fault], output: Path) -> str:
    beats = sum(len(chapter.album.stills) for chapter in checked)
    pictures = f"Stills and contact sheets are in {output}" if beats else "Nothing was drawn."
    return "\n".join([*map(str, faults), f"{_tally(len(faults), beats)}. {pictures}"])


def _as_json(checked: list[_Checked], left_out: dict[str, str], faults: list[Fault], output: Path) -> str:
    chapters = [
        {
            "id": chapter.id,
            "contact_sheet": chapter.album.sheet and output / chapter.album.sheet,
            "stills": {beat: output / name for beat, name in chapter.album.stills.items()},
        }
        for chapter in checked
    ]
    report = {"chapters": chapters, "left_out": left_out, "faults": [asdict(fault) for fault in faults]}
    return json.dumps(report, indent=2, default=str)


def _tally(faults: int, beats: int) -> str:
    return f"{faults} fault{'s' * (faults != 1)} in {beats} beat{'s' * (beats != 1)}"
