"""Chooses a command's output folder, and holds it against other commands."""

from __future__ import annotations

import re
import shutil
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from itertools import count
from pathlib import Path
from typing import TypeVar

from filelock import FileLock, Timeout

from lsq_video.errors import tell
from lsq_video.output.folder import OutputFolder

Folder = TypeVar("Folder", bound=OutputFolder)


def default_folders(usual: Path, folder_at: Callable[[Path], Folder]) -> Iterator[Folder]:
    """Those of `usual`, `usual-2`, `usual-3`… that may be written: this input's own, and then the free ones."""
    beside = (path.name.removeprefix(usual.name) for path in usual.parent.glob("*"))
    numbers = sorted(int(suffix[1:]) for suffix in beside if re.fullmatch("-[0-9]+", suffix))
    present = [folder_at(_numbered(usual, number)) for number in (1, *numbers)]
    own = [folder for folder in present if _is_own(folder, usual)]
    yield from sorted(own, key=lambda folder: not folder.records_this_input())
    yield from (folder for number in count(1) if _is_free(folder := folder_at(_numbered(usual, number)), usual))


@contextmanager
def claim(place: Path, folder_at: Callable[[Path], Folder], *, by_default: bool) -> Iterator[Folder]:
    """A folder that the user chose is waited for. A default one gives way to the next."""
    with ExitStack() as held:
        folder = _take_default(place, folder_at, held) if by_default else _take(place, folder_at, held)
        shutil.rmtree(folder.staging, ignore_errors=True)
        held.callback(shutil.rmtree, folder.staging, ignore_errors=True)
        with folder.writing():
            folder.staging.mkdir()
        yield folder


def _take(place: Path, folder_at: Callable[[Path], Folder], held: ExitStack) -> Folder:
    folder = folder_at(place)
    if not _lock(folder, held, timeout=0):
        tell(f"Another command is writing to {place}. Waiting for it, and then replacing its work.")
        _lock(folder, held, timeout=-1)
    return folder_at(place)  # as the other left it


def _take_default(usual: Path, folder_at: Callable[[Path], Folder], held: ExitStack) -> Folder:
    for seen in default_folders(usual, folder_at):
        if _lock(seen, held, timeout=0):
            folder = folder_at(seen.path)  # another command may have filled it just before the lock
            ours = _is_own(folder, usual)
            if _is_free(folder, usual) or (ours and not folder.holds_more()):
                break
            held.close()
    folder.is_default = True
    if folder.path != usual and not ours:
        tell(f"{usual} is in use or holds other work, so this goes to {folder.path}.")
    return folder


def _is_own(folder: OutputFolder, usual: Path) -> bool:
    """A numbered folder that the user named, with -o or by renaming it, is theirs."""
    if folder.path == usual:
        return folder.records_this_input() or folder.seems_of_this_input()
    return folder.records_this_input() and folder.was_named_by_default()


def _is_free(folder: OutputFolder, usual: Path) -> bool:
    return folder.is_empty() and (folder.path == usual or not any(folder.path.glob("[!.]*")))


def _lock(folder: OutputFolder, held: ExitStack, timeout: float) -> bool:
    with folder.writing():
        (folder.path / folder.RECORDS).mkdir(parents=True, exist_ok=True)
        try:
            held.enter_context(FileLock(folder.path / folder.RECORDS / "lock", timeout=timeout))
        except Timeout:
            return False
    return True


def _numbered(usual: Path, number: int) -> Path:
    return usual if number == 1 else usual.with_name(f"{usual.name}-{number}")
