"""Speech as AAC packets, laid on a silent track without being encoded again.

Each sentence is encoded alone, from silence to silence, so its packets can be put anywhere between
packets of silence. That moves it by at most half a packet (11 ms), less than a frame at 60 fps.
"""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction
from functools import cache

import av
import numpy as np
from av.audio.codeccontext import AudioCodecContext
from numpy.typing import NDArray

SAMPLE_RATE = 48_000
PACKET_SAMPLES = 1024
BIT_RATE = 80_000


@dataclass(frozen=True)
class Speech:
    seconds: float
    packets: tuple[bytes, ...]  # the first only primes the decoder, and comes before the first sample

    @classmethod
    def encode(cls, samples: NDArray[np.int16]) -> Speech:
        codec = av.CodecContext.create("aac", "w")
        assert isinstance(codec, AudioCodecContext)
        configure(codec)
        padded = np.pad(samples, (0, PACKET_SAMPLES - len(samples) % PACKET_SAMPLES))
        frame = av.AudioFrame.from_ndarray(padded[None].astype(np.float32) / 32768, "fltp", "mono")
        frame.sample_rate = SAMPLE_RATE
        packets = [*codec.encode(frame), *codec.encode(None)]
        return cls(len(samples) / SAMPLE_RATE, tuple(map(bytes, packets)))


def configure(codec: AudioCodecContext) -> None:
    codec.sample_rate, codec.layout, codec.format = SAMPLE_RATE, "mono", "fltp"
    codec.bit_rate = BIT_RATE
    codec.options = {"aac_coder": "fast"}


def lay_track(seconds: Fraction, placed: Iterable[tuple[Fraction, Speech]]) -> list[bytes]:
    """The packets of a track, the priming one first. `placed` gives each start in seconds, in order."""
    track: list[bytes] = []
    for start, speech in placed:
        track += [_silence()] * (_in_packets(start) - len(track))
        track += speech.packets
    length = 1 + _in_packets(seconds)
    return track[:length] + [_silence()] * (length - len(track))


def _in_packets(seconds: Fraction) -> int:
    return round(seconds * SAMPLE_RATE / PACKET_SAMPLES)


@cache
def _silence() -> bytes:
    # From the middle: the first packet also carries the encoder's name.
    return Speech.encode(np.zeros(4 * PACKET_SAMPLES, np.int16)).packets[2]
