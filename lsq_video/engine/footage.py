"""Draws one beat of a chapter into a clip and a still."""

from __future__ import annotations

from contextlib import suppress
from pathlib import Path

from lsq_video.engine.encoder import ClipEncoder
from lsq_video.engine.painter import Painter
from lsq_video.engine.picture import Picture
from lsq_video.engine.playback import play_through
from lsq_video.engine.yuv import YuvFrame
from lsq_video.errors import RenderError
from scenes.kit.chapter import Chapter, Pace
from scenes.kit.lesson import Lesson
from scenes.kit.steps import Step
from scenes.kit.theme import THEMES
from scenes.script.timeline import Beat


class _BeatEnded(Exception):
    """Stops the chapter, since nothing after the beat is wanted."""


def film_beat(
    chapter: type[Chapter],
    lesson: Lesson,
    pace: Pace | None,
    beat: Beat,
    picture: Picture,
    clip: Path,
    still: Path,
) -> None:
    # A new painter for each beat keeps its pixels independent of what this process drew before.
    painter = Painter(picture.width, picture.height, THEMES[lesson.theme].background)
    yuv = YuvFrame(picture.width, picture.height)
    waiting = 0  # frames that show `yuv` and are not yet encoded
    seen = 0

    def watch(step: Step) -> None:
        nonlocal waiting, seen
        if step.beat != beat.id:
            if seen:
                raise _BeatEnded
            return
        seen += step.frames
        for frame in range(step.frames if step.moving else min(1, step.frames)):
            if regions := painter.paint(step.shapes(frame)):
                if waiting:
                    encoder.add(yuv.frame, waiting)
                yuv.update(painter.pixels, regions)
                waiting = 0
            waiting += 1 if step.moving else step.frames

    with ClipEncoder(clip, picture) as encoder:
        with suppress(_BeatEnded):
            play_through(chapter, lesson, picture.fps, watch, pace)
        if seen != beat.frames:
            raise RenderError(
                f"the beat {beat.id} was timed at {beat.frames} frames but played {seen}. "
                "If its source was edited during the render, run the command again."
            )
        encoder.add(yuv.frame, waiting)
    painter.image().save(still, compress_level=3)
