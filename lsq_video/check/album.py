"""The pictures of one run of beats: 04-plane.png is its contact sheet, and 04-plane/ holds the rest."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

import numpy as np
from PIL import Image

from lsq_video.check.contact_sheet import ContactSheet
from lsq_video.check.marks import save_marked
from lsq_video.engine.painter import Painter
from lsq_video.programme.runs import Run
from scenes.kit.drawing.shapes import FRAME, Shape
from scenes.kit.drawing.theme import Theme

if TYPE_CHECKING:
    from lsq_video.check.inspection import Inspection


class Album(NamedTuple):
    """Names within the output folder."""

    sheet: str | None
    stills: dict[str, str]  # by beat
    names: list[str]  # of these, and of the other frames that faults cite


def sheet_name(run: Run) -> str:
    return f"{run.stem}.png"


def write_album(run: Run, inspection: Inspection, theme: Theme, folder: Path) -> Album:
    if not inspection.stills:
        return Album(None, {}, [])
    numbers = {beat: number for number, beat in enumerate(inspection.stills, 1)}
    stems = {beat: f"{run.stem}/{number:02d}-{beat}" for beat, number in numbers.items()}
    stills = {beat: f"{stem}.png" for beat, stem in stems.items()}
    cited = {f"{stems[beat]}-frame-{frame}.png": picture for (beat, frame), picture in inspection.evidence().items()}

    painter = Painter(int(FRAME.width), int(FRAME.height), theme.background)
    sheet = ContactSheet(len(stills), theme)
    for beat, picture in inspection.stills.items():
        image = _painted(picture, painter)
        save_marked(image, folder / stills[beat])
        faults = sum(fault.beat == beat for fault in inspection.faults)
        sheet.add(image, f"{run.number}.{numbers[beat]}  {beat}", faults)
    save_marked(sheet.image, folder / sheet_name(run))
    for name, picture in cited.items():
        save_marked(_painted(picture, painter), folder / name)
    return Album(sheet_name(run), stills, [sheet_name(run), *stills.values(), *cited])


def _painted(picture: list[Shape], painter: Painter) -> Image.Image:
    # A shape that is not finite cannot be painted, and is already listed as a fault.
    painter.paint([shape for shape in picture if shape.outline.pieces.size and np.isfinite(shape.bounds).all()])
    return painter.image()
