"""Tells whether a file is still what was written."""

from __future__ import annotations

import os
import zlib
from collections.abc import Iterable
from pathlib import Path


def checksum(path: Path) -> str:
    """Finds accidents, not forgeries, and so can be several times as fast as a hash."""
    crc = 0
    with path.open("rb") as file:
        while block := file.read(1 << 20):
            crc = zlib.crc32(block, crc)
        return f"{file.tell()}:{crc:08x}"


def file_digests(names: Iterable[str]) -> dict[str, str | None]:
    """Hashes, fit for the cache's keys. What is not a file that can be read has None."""
    return {name: _digest(name) for name in sorted(names)}


def _digest(name: str) -> str | None:
    from hashlib import file_digest

    try:
        if not os.path.isfile(name):  # a pipe would never end
            return None
        with open(name, "rb") as file:
            return file_digest(file, "sha256").hexdigest()
    except OSError:
        return None
