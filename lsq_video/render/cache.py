"""A store of finished work, shared safely by renders that run at once. Imports no Manim.

An entry is a folder named by the hash of all that its files depend on. It is built in the render's own
scratch folder and renamed into place with a list of checksums, so it is whole or absent, and damage
is noticed.
"""

from __future__ import annotations

import errno
import json
import os
import re
import shutil
import time
import uuid
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

from filelock import FileLock, Timeout
from platformdirs import user_cache_path

from lsq_video.checksum import checksum
from lsq_video.errors import InputError, writing_to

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
        (draft / _INDEX).write_text(json.dumps(entry.files), encoding="utf-8")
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


def writing_to_cache(root: Path) -> AbstractContextManager[None]:
    return writing_to(root, "the cache", "set LSQ_VIDEO_CACHE to another folder")


@contextmanager
def open_cache() -> Iterator[Cache]:
    root, limit = location(), _limit()
    scratch = root / "scratch" / uuid.uuid4().hex
    with writing_to_cache(root):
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
    root = location()
    with writing_to(root, "the cache", "delete it by hand"):
        return _trim(root, 0) if (root / "entries").is_dir() else 0


def _limit() -> int:
    megabytes = os.environ.get("LSQ_VIDEO_CACHE_MB") or str(DEFAULT_MEGABYTES)
    if not megabytes.isdecimal():
        raise InputError(f"LSQ_VIDEO_CACHE_MB is {megabytes!r}. Set it to a whole number of megabytes.")
    return int(megabytes) * 1_000_000


def _trim(root: Path, limit: int) -> int:
    """Removes the scratch folders of ended renders, then the least recently used entries."""
    freed, removed = 0, []
    with _guard(root):
        in_use_since = float("inf")
        for scratch in _named(root / "scratch", _SCRATCH_NAME):
            try:
                with FileLock(scratch / "alive", timeout=0):
                    freed += _size(scratch)
                removed.append(scratch)
            except Timeout:
                in_use_since = min(in_use_since, (scratch / "began").stat().st_mtime)
        entries = [(e.stat().st_mtime, _size(e), e) for e in _named(root / "entries", _ENTRY_NAME)]
        total = sum(size for _, size, _ in entries)
        for used, size, entry in sorted(entries):
            if total <= limit or used >= in_use_since:
                break
            removed.append(entry)
            total -= size
            freed += size
        for folder in removed:
            shutil.rmtree(folder, ignore_errors=True)  # one that will not go must not shelter the rest
        if stuck := next(filter(os.path.exists, removed), None):
            raise PermissionError(errno.EACCES, "it cannot be deleted", stuck)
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
