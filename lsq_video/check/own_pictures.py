"""PNG files that say inside who wrote them and under what name, so that no other file is ever touched."""

from __future__ import annotations

import os
from collections.abc import Iterable
from io import BytesIO
from pathlib import Path

from PIL import Image
from PIL.PngImagePlugin import PngInfo

from lsq_video.errors import InputError, RenderError

_KEY = "lsq-video check"


def is_ours(path: Path) -> bool:
    """A copy under another name is the user's."""
    try:
        with Image.open(path, formats=["PNG"]) as image:
            return bool(image.info.get(_KEY) == path.name) and not path.is_symlink()
    except (OSError, ValueError, Image.DecompressionBombError):
        return False


def require_free(paths: Iterable[Path]) -> None:
    for path in paths:
        for folder in path.parents:
            if os.path.lexists(folder) and not os.path.isdir(folder):
                raise InputError(f"{folder} is not a folder. Move it, or choose another folder with -o.")
        if os.path.lexists(path) and not is_ours(path):
            raise InputError(f"{path} was not written by check. Move it, or choose another folder with -o.")


def save(image: Image.Image, path: Path) -> None:
    notes, encoded = PngInfo(), BytesIO()
    notes.add_text(_KEY, path.name)
    image.save(encoded, "PNG", pnginfo=notes, compress_level=1)
    draft = path.with_name(f".{path.name}.{os.getpid()}.part")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            draft.write_bytes(encoded.getvalue())
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise RenderError(f"cannot write {path}: {error.strerror}. Choose another folder with -o.") from error


def discard(paths: Iterable[Path]) -> None:
    for path in filter(is_ours, paths):
        path.unlink(missing_ok=True)
