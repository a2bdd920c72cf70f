"""The picture as the encoder takes it: yuv420p, converted with BT.709, in limited range."""

from __future__ import annotations

from collections.abc import Iterable

import av
import numpy as np
from av.video.reformatter import ColorRange, Colorspace, Interpolation, VideoReformatter
from numpy.typing import NDArray

from lsq_video.engine.regions import Box


class YuvFrame:
    def __init__(self, width: int, height: int) -> None:
        self.frame = av.VideoFrame(width, height, "yuv420p")
        self.planes = planes_of(self.frame)
        for plane in self.planes:
            plane.fill(128)
        self._reformatter = VideoReformatter()

    def update(self, pixels: NDArray[np.uint8], regions: Iterable[Box]) -> None:
        """Converts only these regions of the painter's pixels."""
        for left, top, right, bottom in regions:
            patch = self._reformatter.reformat(
                av.VideoFrame.from_numpy_buffer(pixels[top:bottom, left:right], format="bgra"),
                format="yuv420p",
                dst_colorspace=Colorspace.ITU709,
                dst_color_range=ColorRange.MPEG,
                # Each chroma sample is the mean of its own four pixels, so regions leave no seams.
                interpolation=Interpolation.AREA,
                threads=1,
            )
            for plane, part, step in zip(self.planes, planes_of(patch), (1, 2, 2), strict=True):
                plane[top // step : bottom // step, left // step : right // step] = part


def planes_of(frame: av.VideoFrame) -> list[NDArray[np.uint8]]:
    """Writable views of Y, U and V."""
    return [
        np.frombuffer(memoryview(plane), np.uint8).reshape(plane.height, -1)[:, : plane.width] for plane in frame.planes
    ]
