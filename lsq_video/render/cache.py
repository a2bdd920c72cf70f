"""A store of finished work, shared safely by renders that run at once. Imports no Manim.

An entry is a folder named by the hash of all that its files depend on. It is built in the render's own
scratch folder and renamed into place with a list of checksums, so it is whole or absent, and damage
is noticed.
"""

from __future__ import annotations

import json
import os
import re
import shutil
import time
import uuid
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

from filelock import FileLock, Timeout
from platformdirs import user_cache_path

from lsq_video.errors import InputError

DEFAULT_MEGABYTES = 2000

_INDEX = ".checksums"
_ENTRY_NAME = re.compile(r"[a-z_]+-[0-9a-f]{32}")
_SCRATCH_NAME = re.compile(r"[0-9a-f]{32}")


@dataclass(frozen=True)
class Entry:
    folder: Path
    files: dict[str, str]  # each relative path, with its checksum


@dataclass(frozen=True)
class Cache:
    """One render's hold on the cache. While it lasts, nothing that it has fetched or stored is removed."""

    root: Path
    scratch: Path

    def fetch(self, key: str) -> Entry | None:
        folder = self.root / "entries" / key
        try:
            with _guard(self.root):
                _stamp(folder)
            files = _checksums(folder)
            return Entry(folder, files) if files == json.loads((folder / _INDEX).read_bytes()) else None
        except (OSError, ValueError):
            return None

    def new_draft(self) -> Path:
        draft = self.scratch / uuid.uuid4().hex
        draft.mkdir()
        return draft

    def store(self, key: str, draft: Path) -> Entry:
        entry = Entry(self.root / "entries" / key, _checksums(draft))
        (draft / _INDEX).write_text(json.dumps(entry.files))
        with _guard(self.root):
            if rival := self.fetch(key):  # another render finished it first, and may be reading it
                return rival
            if entry.folder.exists():
                entry.folder.rename(self.scratch / uuid.uuid4().hex)
            draft.rename(entry.folder)
            _stamp(entry.folder)
        return entry


def location() -> Path:
    # A folder of our own inside the user's choice, which may hold other things.
    return Path(os.environ.get("LSQ_VIDEO_CACHE") or user_cache_path("lsq-video")).absolute() / "lsq-renders"


@contextmanager
def open_cache() -> Iterator[Cache]:
    root, limit = location(), _limit()
    scratch = root / "scratch" / uuid.uuid4().hex
    (root / "entries").mkdir(parents=True, exist_ok=True)
    with _guard(root):
        scratch.mkdir(parents=True)
        alive = FileLock(scratch / "alive")
        alive.acquire()
        (scratch / "began").touch()
        _stamp(scratch / "began")
    try:
        yield Cache(root, scratch)
    finally:
        alive.release()
        with suppress(OSError):
            _trim(root, limit)


def clear() -> int:
    """Removes all that no running render needs, and returns the bytes freed."""
    return _trim(location(), 0) if (location() / "entries").is_dir() else 0


def checksum(path: Path) -> str:
    """Finds accidents, not forgeries, and so can be several times as fast as a hash."""
    crc = 0
    with path.open("rb") as file:
        while block := file.read(1 << 20):
            crc = zlib.crc32(block, crc)
        return f"{file.tell()}:{crc:08x}"


def _limit() -> int:
    megabytes = os.environ.get("LSQ_VIDEO_CACHE_MB") or str(DEFAULT_MEGABYTES)
    if not megabytes.isdecimal():
        raise InputError(f"LSQ_VIDEO_CACHE_MB is {megabytes!r}. Set it to a whole number of megabytes.")
    return int(megabytes) * 1_000_000


def _trim(root: Path, limit: int) -> int:
    """Removes the scratch folders of ended renders, then the least recently used entries."""
    freed = 0
    with _guard(root):
        in_use_since = float("inf")
        for scratch in _named(root / "scratch", _SCRATCH_NAME):
            try:
                with FileLock(scratch / "alive", timeout=0):
                    freed += _size(scratch)
                shutil.rmtree(scratch, ignore_errors=True)
            except Timeout:
                in_use_since = min(in_use_since, (scratch / "began").stat().st_mtime)
        entries = [(e.stat().st_mtime, _size(e), e) for e in _named(root / "entries", _ENTRY_NAME)]
        total = sum(size for _, size, _ in entries)
        for used, size, entry in sorted(entries):
            if total <= limit or used >= in_use_since:
                break
            shutil.rmtree(entry, ignore_errors=True)
            total -= size
            freed += size
    return freed


def _guard(root: Path) -> FileLock:
    return FileLock(root / "lock", is_singleton=True, poll_interval=0.002)


def _stamp(path: Path) -> None:
    """Sets the time from one clock; the file system's own is coarser, and may be another machine's."""
    now = time.time_ns()
    os.utime(path, ns=(now, now))


def _named(parent: Path, pattern: re.Pattern[str]) -> list[Path]:
    return [path for path in parent.glob("*") if pattern.fullmatch(path.name) and path.is_dir()]


def _files(folder: Path) -> list[Path]:
    return sorted(Path(parent, name) for parent, _, names in os.walk(folder) for name in names)


def _checksums(folder: Path) -> dict[str, str]:
    return {p.relative_to(folder).as_posix(): checksum(p) for p in _files(folder) if p.name != _INDEX}


def _size(folder: Path) -> int:
    return sum(path.lstat().st_size for path in _files(folder))
