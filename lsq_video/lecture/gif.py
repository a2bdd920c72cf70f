"""A small looping GIF beside each chapter."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from fractions import Fraction
from pathlib import Path

import av
import numpy as np
from av.filter import Graph
from PIL import Image

from lsq_video.lecture.film import Film

_WIDTH = 640
_FPS = 10
_TICK = Fraction(1, 100)  # GIF's unit of time


def write_gifs(film: Film, folder: Path) -> None:
    width = min(_WIDTH, film.width)
    size = width, round(width * film.height / film.width)
    for chapter in film.chapters:
        video = folder / film.chapter_file(chapter)
        palette = _palette([folder / film.still_file(beat.id) for beat in chapter.beats], size)
        _encode(_small_frames(video, palette, size), size, video.with_suffix(".gif"))


def _palette(stills: list[Path], size: tuple[int, int]) -> av.VideoFrame:
    """The stills hold the chapter's colours, which spares a second pass over its video."""
    graph = Graph()
    graph.link_nodes(
        graph.add_buffer(width=size[0], height=size[1], format="rgb24", time_base=_TICK),
        graph.add("palettegen"),
        graph.add("buffersink"),
    ).configure()
    for still in stills:
        with Image.open(still) as image:
            small = image.convert("RGB").resize(size, Image.Resampling.BOX)
        graph.vpush(av.VideoFrame.from_ndarray(np.asarray(small), format="rgb24"))
    graph.vpush(None)
    return graph.vpull()


def _small_frames(video: Path, palette: av.VideoFrame, size: tuple[int, int]) -> Iterator[av.VideoFrame]:
    with av.open(video) as source:
        stream = source.streams.video[0]
        stream.thread_type = "AUTO"
        graph = Graph()
        frames = graph.add_buffer(template=stream)
        colours = graph.add_buffer(width=palette.width, height=palette.height, format=palette.format, time_base=_TICK)
        # Dithering would speckle the flat grounds, and the file would be several times larger.
        painter = graph.add("paletteuse", "dither=none:diff_mode=rectangle")
        graph.link_nodes(
            frames,
            graph.add("fps", str(_FPS)),
            graph.add("scale", f"{size[0]}:{size[1]}:flags=area+accurate_rnd+full_chroma_int:in_color_matrix=bt709"),
            graph.add("format", "bgra"),
            painter,
            graph.add("buffersink"),
        )
        colours.link_to(painter, input_idx=1)
        graph.configure()
        palette.pts = 0
        colours.push(palette)
        colours.push(None)
        for frame in source.decode(stream):
            frames.push(frame)
            yield from _ready(graph)
        frames.push(None)
        yield from _ready(graph)


def _ready(graph: Graph) -> Iterator[av.VideoFrame]:
    while True:
        try:
            yield graph.vpull()
        except (av.BlockingIOError, av.EOFError):
            return


def _encode(frames: Iterable[av.VideoFrame], size: tuple[int, int], target: Path) -> None:
    with av.open(target, "w", options={"loop": "0"}) as gif:
        stream = gif.add_stream("gif", rate=_FPS)
        stream.width, stream.height = size
        stream.pix_fmt = "pal8"
        for frame in frames:
            gif.mux(stream.encode(frame))
        gif.mux(stream.encode(None))
