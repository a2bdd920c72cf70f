"""Draws one beat of a chapter into a clip and a still."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path

from lsq_video.engine.encoder import ClipEncoder
from lsq_video.engine.painter import Painter
from lsq_video.engine.playback import SceneClass, play_through
from lsq_video.engine.stills import Still
from lsq_video.engine.video_format import VideoFormat
from lsq_video.engine.yuv import YuvFrame
from lsq_video.errors import RenderError
from scenes.kit.drawing.theme import THEMES
from scenes.kit.lesson import Lesson
from scenes.kit.time.narration import Pace
from scenes.kit.time.steps import Step
from scenes.script.timeline import Beat, Span


def film_beat(
    chapter: SceneClass,
    lesson: Lesson,
    pace: Pace | None,
    run: Sequence[str],
    beat: Beat,
    video: VideoFormat,
    clip: Path,
    still: Path,
) -> None:
    """`run` is the chapter's beats that the film plays in a row, with this one among them."""
    # A new painter for each beat keeps its pixels independent of what this process drew before.
    painter = Painter(video.width, video.height, THEMES[lesson.theme].background)
    yuv = YuvFrame(video.width, video.height)

    spans, chosen = iter(beat.spans), Still()

    def require(played: Span | None) -> None:
        if played != next(spans, None):
            raise RenderError(
                f"the beat {beat.id} did not play as it was timed. If its source was edited during the render, run "
                "the command again. If it draws on chance or the clock, give it a seed."
            )

    def film(step: Step) -> None:
        if step.beat == beat.id:
            require(Span(step.frames, step.moving))
            for frame in range(step.frames if step.moving else 1):
                chosen.see(step, frame, shapes := step.shapes(frame))
                yuv.update(painter.pixels, painter.paint(shapes))
                encoder.add(yuv.frame, 1 if step.moving else step.frames)

    with ClipEncoder(clip, video, beat.spans) as encoder:
        so_far = run[: run.index(beat.id) + 1]
        play_through(chapter, lesson, video.fps, film, pace, so_far, (video.width, video.height))
        require(None)
    painter.paint(chosen.shapes)
    painter.image().save(still, compress_level=3)
