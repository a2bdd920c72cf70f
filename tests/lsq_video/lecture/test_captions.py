"""The caption files, read back by FFmpeg's own parsers."""

import av
import pytest

from lsq_video.lecture.captions import write_captions

pytestmark = pytest.mark.parametrize("suffix", [".vtt", ".srt"])


def read(path):
    with av.open(path) as captions:
        return [
            (float(packet.pts * packet.time_base), float(packet.duration * packet.time_base), shown(cue))
            for packet in captions.demux()
            if packet.size
            for cue in packet.decode()
        ]


def shown(cue):
    """The decoder gives ASS, in which any markup that it obeyed shows as a {\\code}."""
    text = cue.ass.decode().split(",", 8)[-1]
    return text.replace("\\N", "\n").replace("\\{{}", "{").replace("\u2060", "")


def test_the_films_captions_count_from_its_start(film, folder, suffix):
    write_captions(film, folder)
    assert read(folder / f"film{suffix}")[1:] == [
        (1.7, 1.2, "1. One\nmiss."),
        (3.2, 1.2, "液体温度 rises."),
        (4.7, 1.2, "It touches."),
    ]


def test_a_chapters_captions_count_from_its_own(film, folder, suffix):
    write_captions(film, folder)
    assert [start for start, _, _ in read(folder / f"chapters/04-plane{suffix}")] == [0.2, 1.7]


def test_markup_stays_text(film, folder, suffix):
    write_captions(film, folder)
    assert read(folder / f"film{suffix}")[0][2] == film.title
