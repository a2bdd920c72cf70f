"""Encodes, joins, decodes and inspects."""

import math
from dataclasses import astuple
from fractions import Fraction

import av
import numpy as np
import pytest
from PIL import ImageColor

from lsq_video.engine.encoder import ClipEncoder
from lsq_video.engine.mux import Mark, write_mp4
from lsq_video.engine.sound import SAMPLE_RATE, Speech, lay_track
from lsq_video.engine.video_format import QUALITIES, VideoFormat
from lsq_video.engine.yuv import YuvFrame, planes_of
from scenes.kit.drawing.theme import THEMES
from scenes.script.timeline import Span

PICTURE = VideoFormat(192, 108, 30)


def yuv_of(rgb):
    height, width, _ = rgb.shape
    yuv = YuvFrame(width, height)
    yuv.update(np.dstack([rgb[..., ::-1], rgb[..., :1]]).astype(np.uint8), [(0, 0, width, height)])
    return yuv


def stripes(phase):
    wave = 128 + 100 * np.sin(np.add.outer(np.arange(108) / 9, np.arange(192) / 5) + phase)
    return yuv_of(np.dstack([wave] * 3))


def encode(path, runs, picture=PICTURE):
    spans = []
    for _, count in runs:
        if count == 1 and spans and spans[-1].moving:
            spans[-1] = Span(spans[-1].frames + 1, moving=True)
        else:
            spans.append(Span(count, moving=count == 1))
    with ClipEncoder(path, picture, spans) as encoder:
        for yuv, count in runs:
            encoder.add(yuv.frame, count)
    return path


def decode(path):
    with av.open(path) as container:
        container.streams.video[0].codec_context.options = {"err_detect": "explode"}
        return list(container.decode(video=0))


def test_holds_of_any_length_are_exact_and_leave_later_frames_intact(tmp_path, psnr):
    counts = [1, 17, 1, 1, 16, 2, 100, 1, 33, 15, 1, 49]
    runs = [(stripes(index / 3), count) for index, count in enumerate(counts)]
    frames = decode(encode(tmp_path / "clip.mp4", runs))
    expected = [yuv for yuv, count in runs for _ in range(count)]
    assert [frame.pts * frame.time_base for frame in frames] == [Fraction(n, 30) for n in range(sum(counts))]
    assert [frame.key_frame for frame in frames] == [True] + [False] * (sum(counts) - 1)
    for frame, yuv in zip(frames, expected, strict=True):
        assert psnr(planes_of(frame)[0], yuv.planes[0]) > 40
    hold = frames[sum(counts[:6]) : sum(counts[:7])]
    assert len({frame.to_ndarray().tobytes() for frame in hold}) == 1


def test_what_has_faded_out_leaves_no_ghost_in_the_hold(tmp_path):
    ink = np.zeros((1080, 192, 3))
    ink[::7], ink[:, ::11], ink[300:600, 40:150] = 200, 200, 12
    hold = [(yuv_of(20 + 0 * ink), 40)]
    fade = [(yuv_of(20 + share * ink), 1) for share in np.linspace(1, 0.01, 25) ** 3]
    frames = decode(encode(tmp_path / "clip.mp4", [(yuv_of(20 + ink), 35), *fade, *hold], VideoFormat(192, 1080)))
    assert np.abs(planes_of(frames[-40])[0] - hold[0][0].planes[0].astype(float)).mean() < 0.5


@pytest.mark.parametrize("theme", THEMES)
def test_theme_colours_decode_as_bt709(tmp_path, theme):
    colours = np.array([ImageColor.getrgb(code) for code in astuple(THEMES[theme])])
    patches = colours[None].repeat(64, axis=0).repeat(64, axis=1)
    clip = encode(tmp_path / "clip.mp4", [(yuv_of(patches), 20)], VideoFormat(patches.shape[1], 64, 30))
    write_mp4(tmp_path / "film.mp4", [clip], 30)
    frame = decode(tmp_path / "film.mp4")[-1]
    assert (frame.colorspace, frame.color_primaries, frame.color_trc, frame.color_range) == (1, 1, 1, 1)
    luma, blue, red = planes_of(frame)
    y, u, v = ((luma[32, 32::64] - 16.0) / 219, (blue[16, 16::32] - 128.0) / 224, (red[16, 16::32] - 128.0) / 224)
    rgb = 255 * np.stack([y + 1.5748 * v, y - 0.1873 * u - 0.4681 * v, y + 1.8556 * u], axis=1)
    assert np.abs(rgb - colours).max() <= 3


# From H.264's table A-1: macroblocks a second, and in a frame. Many hardware decoders stop at 5.1.
LEVELS = {30: (40_500, 1_620), 31: (108_000, 3_600), 40: (245_760, 8_192), 42: (522_240, 8_704), 51: (983_040, 36_864)}


@pytest.mark.parametrize("picture", [VideoFormat(), *QUALITIES.values()], ids=lambda picture: picture.name)
def test_every_quality_declares_a_common_level_and_keeps_within_it(tmp_path, picture):
    clip = encode(tmp_path / "clip.mp4", [(YuvFrame(picture.width, picture.height), 3)], picture)
    write_mp4(tmp_path / "film.mp4", [clip], picture.fps)
    with av.open(tmp_path / "film.mp4") as container:
        video = container.streams.video[0]
        level = video.codec_context.extradata[3]
        blocks = math.ceil(video.width / 16) * math.ceil(video.height / 16)
        assert level in LEVELS
        assert blocks * video.average_rate <= LEVELS[level][0]
        assert blocks <= LEVELS[level][1]


def test_joined_clips_keep_their_frames_with_marks_and_the_index_first(tmp_path):
    clips = [encode(tmp_path / f"{n}.mp4", [(stripes(n), 3), (stripes(n + 0.5), 37)]) for n in range(3)]
    film = tmp_path / "film.mp4"
    write_mp4(film, clips, 30, marks=[Mark("一 </b>", 0, 80), Mark("two", 80, 40)])
    frames = decode(film)
    parts = [frame for clip in clips for frame in decode(clip)]
    assert [f.to_ndarray().tobytes() for f in frames] == [f.to_ndarray().tobytes() for f in parts]
    assert [frame.pts * frame.time_base for frame in frames] == [Fraction(n, 30) for n in range(120)]
    assert film.read_bytes().index(b"moov") < film.read_bytes().index(b"mdat")
    with av.open(film) as container:
        video = container.streams.video[0]
        assert (video.average_rate, video.duration * video.time_base) == (30, 4)
        marks = [(c["metadata"]["title"], float(c["start"] * c["time_base"])) for c in container.chapters()]
    assert marks == [("一 </b>", 0), ("two", pytest.approx(80 / 30, abs=1e-3))]


@pytest.mark.parametrize("frames", [150, 151, 152, 173])
def test_speech_is_heard_where_it_was_placed_and_ends_with_the_picture(tmp_path, frames):
    tone = Speech.encode((8000 * np.sin(np.arange(SAMPLE_RATE // 2) / 10)).astype(np.int16))
    unpronounceable = Speech.encode(np.zeros(0, np.int16))
    starts = [Fraction(0), Fraction(47, 30), Fraction(121, 30)]
    placed = sorted([(Fraction(3), unpronounceable), *((start, tone) for start in starts)])
    clip = encode(tmp_path / "clip.mp4", [(stripes(0), frames)])
    write_mp4(tmp_path / "film.mp4", [clip], 30, lay_track(Fraction(frames, 30), placed))
    with av.open(tmp_path / "film.mp4") as container:
        audio = container.streams.audio[0]
        assert (audio.codec_context.name, audio.rate) == ("aac", 48_000)
        samples = np.concatenate([frame.to_ndarray()[0] for frame in container.decode(audio)])
    assert len(samples) / SAMPLE_RATE == pytest.approx(frames / 30, abs=1 / 60)
    loud = np.flatnonzero(np.abs(samples) > 0.1) / SAMPLE_RATE
    bursts = np.split(loud, np.flatnonzero(np.diff(loud) > 0.1) + 1)
    spans = [time for burst in bursts for time in (burst[0], burst[-1])]
    assert spans == pytest.approx([float(start) + end for start in starts for end in (0, 0.5)], abs=1 / 60)
