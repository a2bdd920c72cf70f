"""The output folder: whole before and after a render, and never a danger to other files in it.

A ledger in the folder lists what we wrote. New files are finished in a staging folder beside it, and
only then renamed into place.
"""

from __future__ import annotations

import json
import os
import shutil
import signal
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import asdict, dataclass, field, replace
from itertools import count
from pathlib import Path

from filelock import FileLock, Timeout

from lsq_video.errors import InputError
from lsq_video.render.cache import checksum

OUR_FOLDER = ".lsq-video"
FILM = "film.mp4"
MANIFEST = "manifest.json"

Tell = Callable[[str], object]


@dataclass(frozen=True)
class Edition:
    whole: bool = False  # has every chapter that its data can bear
    draft: bool = False


@dataclass(frozen=True)
class _Ledger:
    edition: Edition = field(default_factory=Edition)
    files: dict[str, list[str]] = field(default_factory=dict)  # checksums: two, while a file is replaced


@contextmanager
def claim(folder: Path, *, may_rename: bool, tell: Tell) -> Iterator[Output]:
    """Holds the folder for one render. If another has it, takes the next free name or else waits."""
    for number in count(1):
        chosen = folder if number == 1 else folder.with_name(f"{folder.name}-{number}")
        try:
            (chosen / OUR_FOLDER).mkdir(parents=True, exist_ok=True)
        except (FileExistsError, NotADirectoryError, PermissionError) as error:
            raise InputError(
                f"{chosen}: cannot be the output folder ({error.strerror}). Choose another with -o."
            ) from error
        lock = FileLock(chosen / OUR_FOLDER / "lock")
        with suppress(Timeout):
            lock.acquire(timeout=0)
            break
        if not may_rename:
            tell(f"Another render is writing to {chosen}. Waiting for it, and then replacing its film.")
            lock.acquire()
            break
        tell(f"Another render is writing to {chosen}, so this one goes beside it.")
    try:
        yield Output(chosen, tell)
    finally:
        lock.release()


class Output:
    def __init__(self, folder: Path, tell: Tell) -> None:
        self.folder = folder
        self._tell = tell
        self._ledger_file = folder / OUR_FOLDER / "ledger.json"
        self._staging = folder / OUR_FOLDER / "staging"
        self._ledger = self._read_ledger()

    def holds_more_than(self, edition: Edition) -> bool:
        """Whether it has a full film, and this edition is a lesser one."""
        held = self._ledger.edition
        lesser = not edition.whole or (edition.draft and not held.draft)
        return held.whole and lesser and (self.folder / FILM).exists()

    def require_room(self, edition: Edition, names: Iterable[str]) -> None:
        """Refuses to replace a full film with a lesser one, or anything that we did not write."""
        if self.holds_more_than(edition):
            kind = "a draft" if edition.whole else "a render of some chapters"
            raise InputError(
                f"{self.folder}: holds a full film, which {kind} would replace. "
                f"Choose another folder with -o, or delete its {FILM} first."
            )
        for name in names:
            path = self.folder / name
            foreign = os.path.lexists(path) and (name not in self._ledger.files or path.is_dir())
            if obstacle := path if foreign else next(filter(Path.is_file, path.parents), None):
                raise InputError(
                    f"{obstacle}: is in the way, and lsq-video has no record of writing it. "
                    "Move it, or choose another folder with -o."
                )

    def publish(self, edition: Edition, files: Mapping[str, tuple[Path, str]]) -> None:
        """Makes the folder hold these files (a name → its source and checksum), and no older ones."""
        self.require_room(edition, files)
        present = {n: checksum(self.folder / n) for n in self._ledger.files if (self.folder / n).is_file()}
        wanted = {name: sum_ for name, (_, sum_) in files.items()}
        new = [name for name in files if present.get(name) != wanted[name]]
        old = [name for name in present if present[name] != wanted.get(name)]
        shutil.rmtree(self._staging, ignore_errors=True)
        try:
            self._stage({name: files[name][0] for name in new})
            with _uninterrupted():
                for name in old:
                    if present[name] not in self._ledger.files[name]:
                        self._keep_aside(name)
                self._swap(new, old, wanted)
                self._write_ledger(_Ledger(edition, {name: [wanted[name]] for name in sorted(wanted)}))
        finally:
            shutil.rmtree(self._staging, ignore_errors=True)

    def _stage(self, sources: Mapping[str, Path]) -> None:
        for name, source in sources.items():
            (self._staging / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(source, self._staging / name)  # a link would let an edit reach the cache

    def _swap(self, new: list[str], old: list[str], wanted: Mapping[str, str]) -> None:
        # If we are killed in here, the ledger owns both sets of files, and the manifest, which goes
        # first and comes last, does not vouch for the mixture.
        owned = {name: list(sums) for name, sums in self._ledger.files.items()}
        for name in new:
            owned.setdefault(name, []).append(wanted[name])
            (self.folder / name).parent.mkdir(parents=True, exist_ok=True)
        self._write_ledger(replace(self._ledger, files=owned))
        if MANIFEST in old:
            (self.folder / MANIFEST).unlink(missing_ok=True)
        for name in sorted(new, key=lambda name: name == MANIFEST):
            (self._staging / name).replace(self.folder / name)
        for name in set(old) - set(wanted):
            (self.folder / name).unlink(missing_ok=True)
            with suppress(OSError):  # stops at the first folder that is not empty
                os.removedirs((self.folder / name).parent)

    def _keep_aside(self, name: str) -> None:
        path = self.folder / name
        names = (path.with_stem(f"{path.stem}.edited-{number}") for number in count(1))
        kept = path.rename(next(other for other in names if not other.exists()))
        self._tell(f"{path} was changed after it was rendered, so it is kept as {kept.name}.")

    def _read_ledger(self) -> _Ledger:
        try:
            stored = json.loads(self._ledger_file.read_bytes())
            files = {
                name: list(sums)
                for name, sums in stored["files"].items()
                if not Path(name).is_absolute() and ".." not in Path(name).parts
            }
            return _Ledger(Edition(**stored["edition"]), files)
        except (OSError, ValueError, LookupError, TypeError, AttributeError):
            return _Ledger()

    def _write_ledger(self, ledger: _Ledger) -> None:
        unfinished = self._ledger_file.with_suffix(".new")
        unfinished.write_text(json.dumps(asdict(ledger), indent=1))
        unfinished.replace(self._ledger_file)
        self._ledger = ledger


@contextmanager
def _uninterrupted() -> Iterator[None]:
    """Puts off Ctrl-C and a polite kill until the block is done."""
    heard: list[int] = []
    stops = [stop for stop in signal.Signals if stop.name in ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK")]
    handlers = {stop: signal.signal(stop, lambda number, _: heard.append(number)) for stop in stops}
    try:
        yield
    finally:
        for stop, handler in handlers.items():
            signal.signal(stop, handler)
        for number in heard:
            signal.raise_signal(number)
