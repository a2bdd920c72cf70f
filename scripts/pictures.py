"""Remakes the pictures of the docs from the default film: `make pictures`."""

from __future__ import annotations

import json
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

import av
from PIL import Image

PICTURES = Path(__file__).parent.parent / "docs" / "pictures"
PREVIEW_BEATS = ("one_point_in_space", "equally_good_lines", "sphere_touches")
PREVIEW_SIZE, PREVIEW_FPS, PREVIEW_SPEED = (800, 400), 12, 2.5
STILL_SIZE = (800, 400)
STILLS = {
    "three_points": "question",
    "data_space": "pythagoras",
    "sweep": "the_bowl",
    "plane": "equally_good_lines",
    "correlation": "the_formula",
    "normal_equations": "solution",
    "curves": "residual_plot",
    "beyond": "absolute_values",
}


def shrunk(image: Image.Image, size: tuple[int, int]) -> Image.Image:
    """Without the caption band, which is empty."""
    above_the_band = (0, 0, image.width, image.width * size[1] / size[0])
    return image.convert("RGB").resize(size, Image.Resampling.LANCZOS, above_the_band)


def preview_frames(film: Path) -> Iterator[Image.Image]:
    manifest = json.loads((film / "manifest.json").read_text(encoding="utf-8"))
    stride = round(manifest["fps"] * PREVIEW_SPEED / PREVIEW_FPS)
    for beat in PREVIEW_BEATS:
        with av.open(film / "slides" / "clips" / f"{beat}.mp4") as clip:
            for index, frame in enumerate(clip.decode(video=0)):
                if index % stride == 0:
                    yield shrunk(frame.to_image(src_colorspace="ITU709"), PREVIEW_SIZE)


def main() -> None:
    PICTURES.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as folder:
        film = Path(folder)
        render = [sys.executable, "-m", "lsq_video", "render", "--no-voice", "--no-captions", "-o", folder]
        subprocess.run(render, check=True)
        for chapter, beat in STILLS.items():
            with Image.open(film / "stills" / f"{beat}.png") as still:
                shrunk(still, STILL_SIZE).save(PICTURES / f"{chapter}.webp", quality=90)
        first, *rest = preview_frames(film)
    first.save(PICTURES / "preview.webp", save_all=True, append_images=rest, duration=1000 // PREVIEW_FPS, quality=80)


if __name__ == "__main__":
    main()
