"""Joins clips and a sound track into an MP4, copying their packets."""

from __future__ import annotations

import heapq
from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import count
from pathlib import Path
from typing import Any, NamedTuple

import av
from av.container import OutputContainer

from lsq_video.engine import sound
from lsq_video.engine.encoder import MP4_OPTIONS

_Timed = Iterator[tuple[float, "av.Packet[Any]"]]


class Mark(NamedTuple):
    title: str
    start_frame: int
    frames: int


def write_mp4(
    path: Path,
    clips: Sequence[Path],
    fps: int,
    track: Sequence[bytes] = (),
    marks: Sequence[Mark] = (),
    title: str = "",
) -> None:
    """With no clips the file holds only sound, and with no track only the picture."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with av.open(path, "w", format="mp4", options=MP4_OPTIONS) as output:
        if title:
            output.metadata["title"] = title
        output.set_chapters(
            [
                {
                    "id": index,
                    "start": mark.start_frame,
                    "end": mark.start_frame + mark.frames,
                    "time_base": Fraction(1, fps),
                    "metadata": {"title": mark.title},
                }
                for index, mark in enumerate(marks)
            ]
        )
        streams = []
        if clips:
            with av.open(clips[0]) as first:
                stream = output.add_stream_from_template(first.streams.video[0], opaque=True)
            streams.append(_picture_packets(stream, clips, fps))
        if track:
            streams.append(_sound_packets(_add_sound_stream(output), track))
        for _, packet in heapq.merge(*streams, key=lambda timed: timed[0]):
            output.mux_one(packet)


def _add_sound_stream(output: OutputContainer) -> av.AudioStream:
    stream = output.add_stream("aac", rate=sound.SAMPLE_RATE)
    sound.configure(stream.codec_context)
    return stream


def _picture_packets(stream: av.VideoStream, clips: Sequence[Path], fps: int) -> _Timed:
    frames, time_base = count(), Fraction(1, fps)
    for clip in clips:
        # Probing would decode frames only to learn what the index already says.
        with av.open(clip, format="mp4", options={"probesize": "32", "skip_frame": "all"}) as source:
            for packet in source.demux():
                if packet.size:
                    packet.stream, packet.time_base, packet.duration = stream, time_base, 1
                    packet.pts = packet.dts = frame = next(frames)
                    yield frame / fps, packet


def _sound_packets(stream: av.AudioStream, track: Sequence[bytes]) -> _Timed:
    time_base = Fraction(1, sound.SAMPLE_RATE)
    for index, data in enumerate(track, start=-1):  # players skip the priming packet, before time 0
        packet: av.Packet[Any] = av.Packet(data)
        packet.stream, packet.time_base, packet.duration = stream, time_base, sound.PACKET_SAMPLES
        packet.pts = packet.dts = sample = index * sound.PACKET_SAMPLES
        packet.is_keyframe = True
        yield sample / sound.SAMPLE_RATE, packet
