"""The film's size and rate. Imports no Manim, so that a render from the cache need not."""

from __future__ import annotations

from dataclasses import dataclass


@dataclass(frozen=True)
class VideoFormat:
    width: int = 1920
    height: int = 1080
    fps: int = 30

    @property
    def name(self) -> str:
        return f"{self.height}p{self.fps}"

    @property
    def is_draft(self) -> bool:
        return self.height < VideoFormat().height


# Manim's, by the letters of its -q option.
QUALITIES = {
    "l": VideoFormat(854, 480, 15),
    "m": VideoFormat(1280, 720, 30),
    "h": VideoFormat(1920, 1080, 60),
    "p": VideoFormat(2560, 1440, 60),
    # Half Manim's rate: 60 fps needs H.264 level 5.2, and many hardware decoders stop at 5.1.
    "k": VideoFormat(3840, 2160, 30),
}
