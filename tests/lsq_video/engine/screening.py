"""A scene's frames from Manim's own renderer and from ours, and how far apart they are."""

from tempfile import TemporaryDirectory
from unittest.mock import patch

import numpy as np
from manim import tempconfig
from manim.mobject.text.numbers import string_to_mob_map
from manim.scene.scene_file_writer import SceneFileWriter

from lsq_video.engine.painter import Painter
from lsq_video.engine.playback import play_through
from scenes.kit.drawing.theme import THEMES
from scenes.kit.lesson import Lesson
from scenes.kit.time.performance import Showing

SIZE, FPS = (480, 270), 5
DARK = Lesson(theme="dark")


def stock_frames(scene, lesson=DARK, size=SIZE, fps=FPS):
    """What Manim hands to its file writer. A plain scene meets none of our code on the way."""
    frames = []

    def write_frame(_, frame, repeat=1):
        frames.extend([frame[..., :3]] * repeat)

    if hasattr(scene, "_showing"):
        scene = type(scene.__name__, (scene,), {"_showing": Showing(lesson)})
    string_to_mob_map.clear()  # as in a new process
    picture = {"pixel_width": size[0], "pixel_height": size[1], "frame_rate": fps}
    quiet = {"format": "none", "disable_caching": True, "progress_bar": "none", "verbosity": "ERROR"}
    with TemporaryDirectory() as folder, patch.object(SceneFileWriter, "write_frame", write_frame):
        own = {"media_dir": folder, "background_color": THEMES[lesson.theme].background}
        with tempconfig(picture | quiet | own):
            scene().render()
    return frames


def our_frames(scene, lesson=DARK, size=SIZE, fps=FPS, only=lambda step: True, otherwise=lambda step: None):
    """Steps that `only` turns down are not painted, as on the way to a beat."""
    painter, frames = Painter(*size, THEMES[lesson.theme].background), []

    def film(step):
        if not only(step):
            otherwise(step)
            return
        for frame in range(step.frames if step.moving else 1):
            painter.paint(step.shapes(frame))
            frames.extend([np.asarray(painter.image())] * (1 if step.moving else step.frames))

    play_through(scene, lesson, fps, film, size=size)
    return frames


def likeness(ours, stock):
    """PSNR in dB, with the error spread over no more than four times the inked area, so that space cannot hide it."""
    error = np.square(ours.astype(np.int32) - stock).sum() / 3
    inked = (stock != stock[0, 0]).any(axis=-1)
    area = np.clip(4 * inked.sum(), 400, inked.size)
    return 10 * np.log10(255**2 * area / error) if error else np.inf
