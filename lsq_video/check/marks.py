"""A mark in a PNG, which says that `check` wrote a picture of this name, but not that it is unchanged."""

from __future__ import annotations

from pathlib import Path

from PIL import Image
from PIL.PngImagePlugin import PngInfo

_KEY = "lsq-video check"


def save_marked(image: Image.Image, path: Path) -> None:
    notes = PngInfo()
    notes.add_text(_KEY, path.name)
    path.parent.mkdir(parents=True, exist_ok=True)
    image.save(path, "PNG", pnginfo=notes, compress_level=1)


def is_marked(path: Path) -> bool:
    """A copy under another name is not."""
    try:
        with Image.open(path, formats=["PNG"]) as image:
            return bool(image.info.get(_KEY) == path.name) and not path.is_symlink()
    except (OSError, ValueError, Image.DecompressionBombError):
        return False
