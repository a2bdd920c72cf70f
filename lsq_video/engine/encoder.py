"""Encodes one closed H.264 clip: a key frame, then only predicted frames, so that clips join as they are.

A frame that repeats the last one is a few bytes that say "skip every block", whatever the picture. So
x264 sees only the first frame of a hold, and those bytes are spliced in for the rest: a hold costs
next to nothing, and cannot pulse.

Most moving frames are coded coarsely, which is fast and small but leaves a faint ghost of whatever has
faded out. So the first frame of each step, and one a second in a long move, is coded finely.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from fractions import Fraction
from functools import cache
from pathlib import Path
from typing import Any, Self

import av
from av.video.codeccontext import VideoCodecContext

from lsq_video.engine.video_format import VideoFormat
from lsq_video.engine.yuv import YuvFrame
from lsq_video.errors import RenderError
from scenes.script.timeline import Span

MP4_OPTIONS = {"movflags": "+faststart"}

_BT709, _LIMITED_RANGE = 1, 1
_COARSE = 27  # the quantiser of most frames
_COARSE_IN_A_DRAFT = 23  # more of a small picture's pixels are edges
_FINE_BY, _KEY_FINE_BY = 12, 8
_X264 = {
    # What splicing and joining rely on: one reference, no reordering, the same headers in every clip.
    "bframes": 0,
    "ref": 1,
    "weightp": 0,
    "keyint": "infinite",
    "scenecut": 0,
    "stitchable": 1,
    "threads": 1,  # the workers share out the cores, and the bytes do not depend on their number
    # A constant quantiser needs no look-ahead, and each packet comes out as its frame goes in.
    "rc-lookahead": 0,
    "sync-lookahead": 0,
    "force-cfr": 1,
    # What is worth its time on top of the fastest preset: together these halve the bytes.
    "subme": 1,
    "cabac": 1,
    "deblock": "0,0",
    # x264 lets no frame be finer than a key frame, so this is what makes room for the fine ones.
    "ipratio": 2 ** (_FINE_BY / 6),
}
_PRESET = "ultrafast"


class ClipEncoder:
    def __init__(self, path: Path, video: VideoFormat, spans: Iterable[Span]) -> None:
        """`add` is then to be called once for each moving frame and once for each hold."""
        self._video = video
        self._container = av.open(path, "w", format="mp4", options=MP4_OPTIONS)
        self._stream = self._container.add_stream("libx264", rate=video.fps)
        _configure(self._stream.codec_context, video, _fine_frames(spans, video.fps))
        self._encoded = 0
        self._written = 0

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._container.close()

    def add(self, frame: av.VideoFrame, count: int = 1) -> None:
        """Shows the frame for `count` frames."""
        frame.pts = self._encoded
        self._encoded += 1
        (packet,) = self._stream.encode(frame)
        self._write(_renumbered(bytes(packet), self._written) if self._written else packet)
        for _ in range(count - 1):
            self._write(_renumbered(_repeat(self._video), self._written))

    def _write(self, packet: av.Packet[Any]) -> None:
        packet.stream = self._stream
        packet.time_base = Fraction(1, self._video.fps)
        packet.pts = packet.dts = self._written
        packet.duration = 1
        self._written += 1
        self._container.mux(packet)


def _renumbered(coded: bytes, frame: int) -> av.Packet[Any]:
    """A predicted frame with its `frame_num` set, since x264 has not counted the spliced ones.

    After the start code and the unit's type, the slice header is 1 00110 1 (first block 0, predicted,
    parameter set 0), and then the four bits of the number.
    """
    head = int.from_bytes(coded[5:7])
    if coded[:5] != b"\0\0\0\1\x41" or head >> 9 != 0b1_00110_1:
        raise RenderError("this build of x264 writes frames of an unknown form. Install PyAV from its wheel.")
    head = head & ~(0b1111 << 5) | frame % 16 << 5
    return av.Packet(coded[:5] + head.to_bytes(2) + coded[7:])


def _fine_frames(spans: Iterable[Span], fps: int) -> Iterator[int]:
    """Their places among the frames that x264 sees."""
    start = 0
    for frames, moving in spans:
        end = start + (frames if moving else 1)
        yield from range(start, end, fps)
        start = end


def _configure(codec: VideoCodecContext, video: VideoFormat, fine_frames: Iterable[int] = ()) -> None:
    codec.width, codec.height, codec.pix_fmt = video.width, video.height, "yuv420p"
    codec.framerate, codec.time_base = Fraction(video.fps), Fraction(1, video.fps)
    codec.colorspace = codec.color_primaries = codec.color_trc = _BT709
    codec.color_range = _LIMITED_RANGE
    # In a small picture more of the pixels are edges, which need a finer quantiser.
    coarse = _COARSE_IN_A_DRAFT if video.is_draft else _COARSE
    # x264 takes a zone's quantiser to be a predicted frame's, and applies `ipratio` to a key frame.
    quantisers = dict.fromkeys(fine_frames, coarse - _FINE_BY) | {0: coarse + _FINE_BY - _KEY_FINE_BY}
    zones = "/".join(f"{frame},{frame},q={quantiser}" for frame, quantiser in quantisers.items())
    settings = _X264 | {"qp": coarse, "zones": zones}
    parameters = ":".join(f"{name}={value}" for name, value in settings.items())
    codec.options = {"preset": _PRESET, "x264-params": parameters}


@cache
def _repeat(video: VideoFormat) -> bytes:
    codec = av.CodecContext.create("libx264", "w")
    assert isinstance(codec, VideoCodecContext)
    _configure(codec, video)
    grey = YuvFrame(video.width, video.height).frame  # coded without loss, so every block is skipped
    for number in range(2):
        grey.pts = number
        (packet,) = codec.encode(grey)
    return bytes(packet)
