"""A tiny film: two chapters of two beats, each of which fades from one flat colour to the next."""

import os
import shutil
from fractions import Fraction

import av
import numpy as np
import pytest
from PIL import Image

from lsq_video.lecture.film import Film
from lsq_video.programme.runs import Run
from scenes.script.sentence import Piece, Sentence
from scenes.script.timeline import Beat, Caption, ChapterTimeline, Span, Utterance

HOSTILE = '</script><b>&" --> #(1/0) $x$ *a* [b](c) {\\an8}'
FPS, FRAMES, WIDTH, HEIGHT = 10, 15, 160, 90
COLOURS = {
    "opening": ((200, 200, 200), (220, 60, 40)),
    "miss": ((220, 60, 40), (40, 180, 90)),
    "floor": ((120, 120, 120), (60, 120, 230)),
    "touch": ((60, 120, 230), (240, 210, 80)),
}


def beat(beat_id, *lines):
    sentences = tuple(Sentence((Piece("text", line, line),)) for line in lines)
    said = tuple(Utterance(2, sentence) for sentence in sentences)
    return Beat(
        beat_id,
        f"Headline of {beat_id}",
        " ".join(lines),
        (Span(5, True), Span(FRAMES - 5, False)),
        said,
        (Caption(2, 12, sentences),),
    )


@pytest.fixture(scope="session")
def film():
    return Film(
        title=HOSTILE,
        language="en",
        theme="dark",
        fps=FPS,
        width=WIDTH,
        height=HEIGHT,
        chapters=(
            ChapterTimeline(
                "three_points", "Three points", (beat("opening", HOSTILE), beat("miss", "1. One", "miss."))
            ),
            ChapterTimeline("plane", "The plane H", (beat("floor", "液体温度 rises."), beat("touch", "It touches."))),
        ),
        runs=(Run("three_points", 1, ("opening", "miss")), Run("plane", 4, ("floor", "touch"))),
        fit={
            "n": 3,
            "skipped_rows": 0,
            "x": "t | s",
            "y": "y",
            "exact": ["-92/181", "200/181"],
            "sse": 242 / 181,
            "r": None,
        },
        equation="y ≈ 1.105x − 0.508",
        voice_credit="Voice: somebody (CC BY 3.0)",
        voiced=True,
    )


@pytest.fixture(scope="session")
def colours():
    """Each beat's first and last colour."""
    return COLOURS


@pytest.fixture(scope="session")
def media(film, tmp_path_factory):
    root = tmp_path_factory.mktemp("media")
    for name in ("chapters", "stills", "slides/clips", "slides/sound"):
        (root / name).mkdir(parents=True)
    for chapter in film.chapters:
        write_video(root / film.chapter_file(chapter), [beat.id for beat in chapter.beats])
    for beat_id, (_, last) in COLOURS.items():
        write_video(root / film.clip_file(beat_id), [beat_id])
        write_sound(root / film.sound_file(beat_id))
        Image.new("RGB", (WIDTH, HEIGHT), last).save(root / film.still_file(beat_id))
    return root


@pytest.fixture
def folder(media, tmp_path):
    return shutil.copytree(media, tmp_path / "out")


@pytest.fixture(scope="session")
def program():
    """Finds a program that only the tests need. CI must have it."""

    def find(*names):
        found = next(filter(None, map(shutil.which, names)), None)
        if found is None:
            (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)(f"{names[0]} is not on PATH")
        return found

    return find


def write_video(path, beat_ids):
    with av.open(path, "w") as video:
        stream = video.add_stream("libx264", rate=FPS, width=WIDTH, height=HEIGHT, options={"crf": "10"})
        context = stream.codec_context
        context.colorspace = context.color_primaries = context.color_trc = 1  # BT.709
        for first, last in (np.array(COLOURS[beat_id]) for beat_id in beat_ids):
            for index in range(FRAMES):
                pixels = np.full((HEIGHT, WIDTH, 3), first + (last - first) * min(1, index / 5), np.uint8)
                frame = av.VideoFrame.from_ndarray(pixels).reformat(format="yuv420p", dst_colorspace="ITU709")
                video.mux(stream.encode(frame))
        video.mux(stream.encode(None))


def write_sound(path):
    with av.open(path, "w") as sound:
        stream = sound.add_stream("aac", rate=48_000, layout="mono")
        hum = (0.1 * np.sin(np.arange(48_000 * FRAMES // FPS) / 20)).astype(np.float32)
        frame = av.AudioFrame.from_ndarray(hum[None], format="fltp", layout="mono")
        frame.sample_rate, frame.pts, frame.time_base = 48_000, 0, Fraction(1, 48_000)
        sound.mux(stream.encode(frame))
        sound.mux(stream.encode(None))
