"""`lsq-video check`. Only a process that plays a chapter pays for importing Manim."""

from __future__ import annotations

import json
from dataclasses import asdict
from functools import partial
from pathlib import Path
from typing import NamedTuple

from lsq_video.check.album import Album, sheet_name, write_album
from lsq_video.check.faults import Fault
from lsq_video.check.picture_folder import PictureFolder
from lsq_video.checksum import checksum
from lsq_video.errors import tell
from lsq_video.inputs.request import Request
from lsq_video.output.claim import claim
from lsq_video.workers import Workers, usable_cores
from scenes.kit.drawing.theme import THEMES
from scenes.kit.lesson import Lesson


class _Checked(NamedTuple):
    id: str
    album: Album
    faults: list[Fault]


def faults_of(chapter_id: str, lesson: Lesson) -> list[Fault]:
    from lsq_video.check.inspection import Inspection

    return Inspection(chapter_id, lesson).faults


def run(request: Request) -> int:
    lesson = request.lesson
    left_out = {chapter: why for chapter, why in lesson.left_out().items() if chapter in request.chapters}
    chapters = [chapter for chapter in request.chapters if chapter not in left_out]
    for chapter, why in left_out.items():
        tell(f"Leaving out {chapter}: {why}.")

    place = request.output or Path("media", f"{request.name}-{lesson.language}-check")
    # The pictures of a chapter that is left out go too, since they would be of other data.
    folder_at = partial(PictureFolder, origin=request.origin, chapters=request.chapters)
    with claim(place, folder_at, by_default=request.output is None) as output:
        output.require_room(map(sheet_name, chapters))
        with output.writing():
            checked = _check_all(chapters, lesson, output.staging, request.jobs)
            staged = {name: output.staging / name for chapter in checked for name in chapter.album.names}
            output.publish({name: (path, checksum(path)) for name, path in staged.items()})

    faults = _all_faults(checked)
    print(_as_json(checked, left_out, faults, output.path) if request.json else _as_text(checked, faults, output.path))
    return 1 if faults else 0


def _check_all(chapters: list[str], lesson: Lesson, folder: Path, jobs: int | None) -> list[_Checked]:
    check = partial(_check, lesson, folder)
    if min(jobs or usable_cores(), len(chapters)) <= 1:
        return [_announce(check(chapter)) for chapter in chapters]
    with Workers(jobs) as workers:
        return workers.map(check, chapters, _announce)


def _check(lesson: Lesson, folder: Path, chapter_id: str) -> _Checked:
    from lsq_video.check.inspection import Inspection

    inspection = Inspection(chapter_id, lesson)
    return _Checked(chapter_id, write_album(inspection, THEMES[lesson.theme], folder), inspection.faults)


def _announce(chapter: _Checked) -> _Checked:
    tell(f"Checked {chapter.id}: {_tally(len(chapter.faults), len(chapter.album.stills))}.")
    return chapter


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
