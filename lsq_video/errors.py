"""Failures that the command reports in a line or two, with no traceback."""

from __future__ import annotations

import errno
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

NO_ROOM = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)
_UNLOCK = "close any program that has it open, make it writable" if sys.platform == "win32" else "make it writable"


class InputError(Exception):
    """Bad input (exit 2). The message names the file, the place, the cause and the remedy."""


class RenderError(Exception):
    """The input was good but the work failed (exit 1): a worker died, or the disk is full."""


def tell(message: str) -> None:
    print(message, file=sys.stderr)


def fail(message: str, status: int) -> int:
    tell(f"lsq-video: {message}")
    return status


@contextmanager
def writing_to(folder: Path, role: str, way_out: str, unusable: type[Exception] = RenderError) -> Iterator[None]:
    """Lays to this folder the block's errors that name a file on the way to it or in it, or a full disk."""
    try:
        yield
    except OSError as error:
        named = [Path(os.fsdecode(name)) for name in (error.filename, error.filename2) if name]
        here = [path for path in named if _on_one_branch(path, folder)]
        cause = error.strerror or error
        if error.errno in NO_ROOM and (here or not named):
            raise RenderError(f"{role} {folder} has no room ({cause}). Free some space, or {way_out}.") from error
        if not here:
            raise
        place = f"{here[0].relative_to(folder)}: " if folder in here[0].parents else ""
        remedy = f"{_UNLOCK}, or {way_out}" if isinstance(error, PermissionError) else way_out
        raise unusable(
            f"{role} {folder} cannot be written ({place}{cause}). {remedy[0].upper()}{remedy[1:]}."
        ) from error


def _on_one_branch(*paths: Path) -> bool:
    outer, inner = sorted(Path(os.path.realpath(path)) for path in paths)
    return inner.is_relative_to(outer)
