"""Our frames against those that Manim's own renderer hands to its file writer."""

import av
import numpy as np
import pytest
from manim import tempconfig
from PIL import Image

from lsq_video.engine import footage
from lsq_video.engine.painter import Painter
from lsq_video.engine.playback import chapter_class, play_through
from lsq_video.engine.video_format import VideoFormat
from lsq_video.engine.yuv import planes_of
from scenes.kit.lesson import Lesson
from tests.lsq_video.engine import gallery
from tests.lsq_video.engine.mixed_chapters import CHAPTERS
from tests.lsq_video.engine.screening import FPS, likeness, our_frames, stock_frames

PICTURE = VideoFormat(854, 480, 2)
ALIKE = 45  # dB


def assert_alike(ours, stock):
    """Ours goes on for a second at most, to hold the beat's still."""
    assert len(stock) <= len(ours) <= len(stock) + FPS
    assert min(map(likeness, ours, stock)) >= ALIKE


@pytest.mark.parametrize("scene", gallery.SCENES + CHAPTERS)
def test_a_scene_is_drawn_as_by_stock_manim(scene):
    ours, stock = our_frames(scene), stock_frames(scene)
    assert_alike(ours, stock)
    # The bar is high enough to catch a blank film, and one that is a frame late.
    assert min(likeness(np.full_like(frame, frame[0, 0]), frame) for frame in stock) < 30
    assert min(map(likeness, ours[1:], stock)) < 35


@pytest.mark.parametrize("scene", [gallery.Graphs, gallery.Images, gallery.MovingView])
def test_a_picture_that_is_not_quite_16_by_9(scene):
    assert_alike(our_frames(scene, size=(854, 480), fps=3), stock_frames(scene, size=(854, 480), fps=3))


@pytest.mark.parametrize("scene", [gallery.Graphs, gallery.Images, gallery.MovingView, CHAPTERS[0]])
def test_a_frame_of_another_width(scene):
    with tempconfig({"frame_width": 20}):
        assert_alike(our_frames(scene), stock_frames(scene))


@pytest.mark.parametrize(("chapter_id", "theme"), [("three_points", "light"), ("plane", "dark")])
def test_every_frame_matches_stock_manims(tmp_path, monkeypatch, psnr, chapter_id, theme):
    chapter, lesson = chapter_class(chapter_id), Lesson(theme=theme)
    size = PICTURE.width, PICTURE.height
    stock, drawn, decoded = stock_frames(chapter, lesson, size, PICTURE.fps), [], []

    class WatchedPainter(Painter):
        def paint(self, shapes):
            regions = super().paint(shapes)
            drawn.append(np.asarray(self.image()))
            return regions

    monkeypatch.setattr(footage, "Painter", WatchedPainter)
    shown_for = []

    def count(step):
        shown_for.extend([1] * step.frames if step.moving else [step.frames])

    clip, still = tmp_path / "clip.mp4", tmp_path / "still.png"
    beats = play_through(chapter, lesson, PICTURE.fps, count).beats
    for beat in beats:
        footage.film_beat(chapter, lesson, None, [each.id for each in beats], beat, PICTURE, clip, still)
        drawn.pop()  # the still
        with av.open(clip) as container:
            decoded += [planes_of(frame)[0].copy() for frame in container.decode(video=0)]
        assert psnr(np.asarray(Image.open(still)), stock[len(decoded) - 1]) > 50

    ours = [frame for frame, frames in zip(drawn, shown_for, strict=True) for _ in range(frames)]
    assert len(stock) == len(ours) == len(decoded)
    assert min(map(psnr, ours, stock)) > 50
    weights = np.array([0.2126, 0.7152, 0.0722], np.float32) * 219 / 255
    assert min(psnr(luma, 16 + frame @ weights) for luma, frame in zip(decoded, stock, strict=True)) > 40
