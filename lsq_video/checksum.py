"""Tells whether a file is still what was written."""

from __future__ import annotations

import zlib
from pathlib import Path


def checksum(path: Path) -> str:
    """Finds accidents, not forgeries, and so can be several times as fast as a hash."""
    crc = 0
    with path.open("rb") as file:
        while block := file.read(1 << 20):
            crc = zlib.crc32(block, crc)
        return f"{file.tell()}:{crc:08x}"
