"""The pictures of one chapter: 04-plane.png is its contact sheet, and 04-plane/ holds the rest."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np
from PIL import Image

from lsq_video.check import own_pictures
from lsq_video.check.contact_sheet import ContactSheet
from lsq_video.engine.painter import Painter
from scenes import CHAPTERS
from scenes.kit.shapes import FRAME, Shape
from scenes.kit.theme import Theme

if TYPE_CHECKING:
    from lsq_video.check.inspection import Inspection


class Album:
    def __init__(self, output: Path, chapter_id: str) -> None:
        self._number = CHAPTERS.index(chapter_id) + 1
        self._folder = output / f"{self._number:02d}-{chapter_id}"
        self.sheet = self._folder.with_suffix(".png")

    def fill(self, inspection: Inspection, theme: Theme) -> dict[str, Path]:
        """Replaces the pictures of an earlier check. Returns each beat's still."""
        numbers = {beat: number for number, beat in enumerate(inspection.stills, 1)}
        stills = {beat: self._folder / f"{number:02d}-{beat}.png" for beat, number in numbers.items()}
        evidence = {
            stills[beat].with_stem(f"{stills[beat].stem}-frame-{frame}"): picture
            for (beat, frame), picture in inspection.evidence().items()
        }
        own_pictures.require_free([self.sheet, *stills.values(), *evidence])
        self.clear()
        if not stills:
            return {}

        painter = Painter(int(FRAME.width), int(FRAME.height), theme.background)
        sheet = ContactSheet(len(stills), theme)
        for beat, picture in inspection.stills.items():
            image = _painted(picture, painter)
            own_pictures.save(image, stills[beat])
            faults = sum(fault.beat == beat for fault in inspection.faults)
            sheet.add(image, f"{self._number}.{numbers[beat]}  {beat}", faults)
        own_pictures.save(sheet.image, self.sheet)
        for path, picture in evidence.items():
            own_pictures.save(_painted(picture, painter), path)
        return stills

    def clear(self) -> None:
        own_pictures.discard([self.sheet, *self._folder.glob("*.png")])


def _painted(picture: list[Shape], painter: Painter) -> Image.Image:
    # A shape that is not finite cannot be painted, and is already listed as a fault.
    painter.paint([shape for shape in picture if shape.outline.pieces.size and np.isfinite(shape.bounds).all()])
    return painter.image()
