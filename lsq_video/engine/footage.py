"""Draws one beat of a chapter into a clip and a still."""

from __future__ import annotations

from contextlib import suppress
from pathlib import Path

from lsq_video.engine.encoder import ClipEncoder
from lsq_video.engine.painter import Painter
from lsq_video.engine.playback import Watcher, play_through
from lsq_video.engine.video_format import VideoFormat
from lsq_video.engine.yuv import YuvFrame
from lsq_video.errors import RenderError
from scenes.kit.chapter import Chapter, Pace
from scenes.kit.drawing.theme import THEMES
from scenes.kit.lesson import Lesson
from scenes.kit.time.steps import Step
from scenes.script.timeline import Beat, Span


class _BeatEnded(Exception):
    """Stops the chapter, since nothing after the beat is wanted."""


def film_beat(
    chapter: type[Chapter], lesson: Lesson, pace: Pace | None, beat: Beat, picture: VideoFormat, clip: Path, still: Path
) -> None:
    def each_step(watch: Watcher) -> None:
        begun = False

        def within_the_beat(step: Step) -> None:
            nonlocal begun
            if step.beat == beat.id:
                begun = True
                watch(step)
            elif begun:
                raise _BeatEnded

        with suppress(_BeatEnded):
            play_through(chapter, lesson, picture.fps, within_the_beat, pace)

    spans: list[Span] = []
    each_step(lambda step: spans.append(Span(step.frames, step.moving)))
    if (played := sum(span.frames for span in spans)) != beat.frames:
        raise RenderError(
            f"the beat {beat.id} was timed at {beat.frames} frames but played {played}. "
            "If its source was edited during the render, run the command again."
        )

    # A new painter for each beat keeps its pixels independent of what this process drew before.
    painter = Painter(picture.width, picture.height, THEMES[lesson.theme].background)
    yuv = YuvFrame(picture.width, picture.height)

    def film(step: Step) -> None:
        for frame in range(step.frames if step.moving else 1):
            yuv.update(painter.pixels, painter.paint(step.shapes(frame)))
            encoder.add(yuv.frame, 1 if step.moving else step.frames)

    with ClipEncoder(clip, picture, spans) as encoder:
        each_step(film)
    painter.image().save(still, compress_level=3)
