"""Our frames against those that Manim's own renderer hands to its file writer."""

import av
import numpy as np
import pytest
from manim import tempconfig
from manim.renderer.cairo_renderer import CairoRenderer
from PIL import Image

from lsq_video.engine import footage
from lsq_video.engine.painter import Painter
from lsq_video.engine.playback import chapter_class, play_through
from lsq_video.engine.video_format import VideoFormat
from lsq_video.engine.yuv import planes_of
from scenes.kit.lesson import Lesson

PICTURE = VideoFormat(854, 480, 2)


@pytest.mark.parametrize(("chapter_id", "theme"), [("three_points", "light"), ("plane", "dark")])
def test_every_frame_matches_stock_manims(tmp_path, monkeypatch, psnr, chapter_id, theme):
    chapter, lesson = chapter_class(chapter_id), Lesson(theme=theme)
    stock, drawn, decoded = [], [], []

    class Recorder(CairoRenderer):
        def add_frame(self, frame, num_frames=1):
            stock.extend([frame[..., :3].copy()] * num_frames)

    size = {"pixel_width": PICTURE.width, "pixel_height": PICTURE.height, "frame_rate": PICTURE.fps}
    quiet = {"format": "none", "disable_caching": True, "progress_bar": "none", "media_dir": str(tmp_path)}
    with tempconfig(size | quiet):
        chapter(lesson, renderer=Recorder()).render()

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
    for beat in play_through(chapter, lesson, PICTURE.fps, count).beats:
        footage.film_beat(chapter, lesson, None, beat, PICTURE, clip, still)
        with av.open(clip) as container:
            decoded += [planes_of(frame)[0].copy() for frame in container.decode(video=0)]
        assert psnr(np.asarray(Image.open(still)), stock[len(decoded) - 1]) > 50

    ours = [frame for frame, frames in zip(drawn, shown_for, strict=True) for _ in range(frames)]
    assert len(stock) == len(ours) == len(decoded)
    assert min(map(psnr, ours, stock)) > 50
    weights = np.array([0.2126, 0.7152, 0.0722], np.float32) * 219 / 255
    assert min(psnr(luma, 16 + frame @ weights) for luma, frame in zip(decoded, stock, strict=True)) > 40
