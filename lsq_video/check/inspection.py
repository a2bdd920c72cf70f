"""Plays a chapter and looks at every hold and at a few frames of every move."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress

from lsq_video.check.faults import Fault, Flaw
from lsq_video.check.rules import flaws_in
from lsq_video.engine.playback import SceneClass, play_through
from lsq_video.engine.stills import Still
from scenes.kit.drawing.shapes import Shape
from scenes.kit.errors import MissingGlyphError
from scenes.kit.lesson import Lesson
from scenes.kit.time.performance import chapter_id
from scenes.kit.time.steps import Step
from scenes.kit.type.glyphs import require_glyphs
from scenes.script.timeline import ChapterTimeline

FPS = 30
SAMPLES = 3  # within a move, and more in a long one
FRAMES_BETWEEN_SAMPLES = 30  # at most


def sampled_frames(step: Step) -> list[int]:
    if step.is_hold:
        return [step.frames - 1]  # an updater may run on through it
    gaps = max(SAMPLES + 1, -(-step.frames // FRAMES_BETWEEN_SAMPLES))
    return sorted({step.frames * i // gaps for i in range(1, gaps)})


class Inspection:
    """One chapter's faults, and the pictures worth keeping."""

    def __init__(self, chapter: SceneClass, lesson: Lesson, beats: Sequence[str] | None = None) -> None:
        self.chapter_id = chapter_id(chapter)
        self.timeline = ChapterTimeline(self.chapter_id, "", ())
        self.stills: dict[str, list[Shape]] = {}  # by beat, in the film's order
        self._chosen: dict[str, Still] = {}
        self._flawed: dict[tuple[str, int], list[Shape]] = {}
        self._faults: dict[object, Fault] = {}
        try:
            require_glyphs(lesson)
            self.timeline = play_through(chapter, lesson, FPS, self._watch, beats=beats)
        except MissingGlyphError as error:
            self._note(_missing_glyph(error))

    @property
    def faults(self) -> list[Fault]:
        return list(self._faults.values())

    def evidence(self) -> dict[tuple[str, int], list[Shape]]:
        """The pictures, by beat and frame, that the faults cite and that are not stills."""
        cited = {(fault.beat, fault.frame) for fault in self.faults}
        return {
            (beat, frame): picture
            for (beat, frame), picture in self._flawed.items()
            if (beat, frame) in cited and beat in self.stills and picture and picture is not self.stills[beat]
        }

    def _watch(self, step: Step) -> None:
        still = self._chosen.setdefault(step.beat, Still())
        with suppress(MissingGlyphError):  # it is noted below
            if not step.is_hold:
                still.see(step, 0, step.shapes(0))
        for frame in sampled_frames(step):
            try:
                picture = step.shapes(frame)
                flaws = flaws_in(picture)
            except MissingGlyphError as error:
                picture, flaws = [], [_missing_glyph(error)]
            cited = step.start_frame + frame * step.moving
            for flaw in flaws:
                self._note(flaw, step.beat, cited, not step.is_hold)
            if flaws:
                self._flawed[step.beat, cited] = picture
            still.see(step, frame, picture)
        if step.is_hold:
            self.stills[step.beat] = still.shapes

    def _note(self, flaw: Flaw, beat: str | None = None, frame: int | None = None, moving: bool = False) -> None:
        """Keeps one sighting a beat: the first in a hold, or else the first of all."""
        key = beat, flaw.kind, flaw.objects
        known = self._faults.get(key)
        if known is None or (known.moving and not moving):
            self._faults[key] = Fault(self.chapter_id, beat, frame, moving, *flaw)


def _missing_glyph(error: MissingGlyphError) -> Flaw:
    return Flaw("missing_glyph", (), str(error))
