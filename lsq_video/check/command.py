"""`lsq-video check`. Only a process that plays a chapter pays for importing Manim."""

from __future__ import annotations

import json
import sys
from dataclasses import asdict
from functools import partial
from pathlib import Path
from typing import NamedTuple

from lsq_video.check import own_pictures
from lsq_video.check.album import Album
from lsq_video.check.faults import Fault
from lsq_video.inputs.request import Request
from lsq_video.workers import Workers, usable_cores
from scenes.kit.lesson import Lesson
from scenes.kit.theme import THEMES


class _Checked(NamedTuple):
    id: str
    sheet: Path | None
    stills: dict[str, Path]
    faults: list[Fault]


def faults_of(chapter_id: str, lesson: Lesson) -> list[Fault]:
    from lsq_video.check.inspection import Inspection

    return Inspection(chapter_id, lesson).faults


def run(request: Request) -> int:
    lesson = request.lesson
    output = request.output or Path("media", f"{request.name}-{lesson.language}-check")
    left_out = {chapter: why for chapter, why in lesson.left_out().items() if chapter in request.chapters}
    chapters = [chapter for chapter in request.chapters if chapter not in left_out]
    own_pictures.require_free(Album(output, chapter).sheet for chapter in chapters)
    for chapter, why in left_out.items():
        print(f"Leaving out {chapter}: {why}.", file=sys.stderr)
        Album(output, chapter).clear()  # they would be pictures of other data

    check = partial(_check, lesson, output)
    jobs = min(request.jobs or usable_cores(), len(chapters))
    if jobs > 1:
        with Workers(jobs) as workers:
            checked = workers.map(check, chapters, _announce)
    else:
        checked = [_announce(check(chapter)) for chapter in chapters]

    faults = _all_faults(checked)
    print(_as_json(checked, left_out, faults) if request.json else _as_text(checked, faults, output))
    return 1 if faults else 0


def _check(lesson: Lesson, output: Path, chapter_id: str) -> _Checked:
    from lsq_video.check.inspection import Inspection

    inspection, album = Inspection(chapter_id, lesson), Album(output, chapter_id)
    stills = album.fill(inspection, THEMES[lesson.theme])
    return _Checked(chapter_id, album.sheet if stills else None, stills, inspection.faults)


def _announce(chapter: _Checked) -> _Checked:
    print(f"Checked {chapter.id}: {_tally(len(chapter.faults), len(chapter.stills))}.", file=sys.stderr)
    return chapter


def _all_faults(checked: list[_Checked]) -> list[Fault]:
    """A fault outside any beat is the lesson's, and every chapter meets it."""
    faults = (fault for chapter in checked for fault in chapter.faults)
    distinct: dict[object, Fault] = {}
    for fault in faults:
        distinct.setdefault(fault if fault.beat else fault.detail, fault)
    return list(distinct.values())


def _as_text(checked: list[_Checked], faults: list[Fault], output: Path) -> str:
    beats = sum(len(chapter.stills) for chapter in checked)
    pictures = f"Stills and contact sheets are in {output}" if beats else "Nothing was drawn."
    return "\n".join([*map(str, faults), f"{_tally(len(faults), beats)}. {pictures}"])


def _as_json(checked: list[_Checked], left_out: dict[str, str], faults: list[Fault]) -> str:
    chapters = [{"id": c.id, "contact_sheet": c.sheet, "stills": c.stills} for c in checked]
    report = {"chapters": chapters, "left_out": left_out, "faults": [asdict(fault) for fault in faults]}
    return json.dumps(report, indent=2, default=str)


def _tally(faults: int, beats: int) -> str:
    return f"{faults} fault{'s' * (faults != 1)} in {beats} beat{'s' * (beats != 1)}"
