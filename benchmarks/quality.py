"""Compares frames with stock Manim's, before and after encoding."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import islice
from math import inf, log10
from pathlib import Path

import av
import numpy as np
from manim import Camera, ManimColor
from numpy.typing import NDArray

from lsq_video.engine.painter import Painter
from lsq_video.engine.playback import chapter_class, play_through
from lsq_video.engine.video_format import VideoFormat
from lsq_video.engine.yuv import planes_of
from scenes.kit.bridge.canvas import Canvas
from scenes.kit.drawing.theme import THEMES
from scenes.kit.lesson import Lesson
from scenes.kit.time.steps import Step

_EVERY = 47  # frames; a prime, so that samples fall at every stage of the moves
_LEAD_IN = 3  # frames painted before a sample, so that it is drawn as a change, as in a render


@dataclass
class Psnr:
    drawn: list[float] = field(default_factory=list)
    encoded: list[float] = field(default_factory=list)


def psnr(one: NDArray[np.generic], other: NDArray[np.generic]) -> float:
    error = float(np.mean(np.square(one.astype(np.float32) - other.astype(np.float32))))
    return 10 * log10(255**2 / error) if error else inf


def compare(chapter_id: str, film: Path, video: VideoFormat, scores: Psnr) -> None:
    """Adds the scores of a silent render of the default lesson."""
    background = THEMES[Lesson().theme].background
    painter = Painter(video.width, video.height, background)
    camera = Camera(pixel_width=video.width, pixel_height=video.height)
    camera.background_color = ManimColor(background)
    canvas = Canvas()
    decoded = _sampled(film)
    start = 0

    def watch(step: Step) -> None:
        nonlocal start
        for frame in range(-start % _EVERY, step.frames, _EVERY):
            for earlier in range(max(0, frame - _LEAD_IN), frame + 1):
                painter.paint(step.shapes(earlier))
            canvas.display(step.shapes(frame), camera)
            camera.reset().capture_mobjects([canvas])
            stock = camera.pixel_array[..., :3]
            luma = 16 + stock @ (np.array([0.2126, 0.7152, 0.0722], np.float32) * 219 / 255)
            scores.drawn.append(psnr(stock, np.asarray(painter.image())))
            scores.encoded.append(psnr(luma, planes_of(next(decoded))[0]))
        start += step.frames

    play_through(chapter_class(chapter_id), Lesson(), video.fps, watch)


def moving_share(chapter_ids: list[str], fps: int) -> float:
    timelines = [play_through(chapter_class(id_), Lesson(), fps, lambda _: None) for id_ in chapter_ids]
    return sum(beat.moving_frames for t in timelines for beat in t.beats) / sum(t.frames for t in timelines)


def packet_sizes(video: Path) -> list[int]:
    """The bytes of each frame."""
    with av.open(video) as container:
        return [packet.size for packet in container.demux(video=0) if packet.size]


def _sampled(video: Path) -> Iterator[av.VideoFrame]:
    with av.open(video) as container:
        yield from islice(container.decode(video=0), 0, None, _EVERY)
