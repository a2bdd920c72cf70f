"""An output folder: whole before and after a command, and never a danger to other files in it.

A ledger in the folder lists what we wrote. New files are finished in a staging folder beside it, and
only then renamed into place.
"""

from __future__ import annotations

import os
import shutil
import uuid
from collections.abc import Iterable, Mapping
from contextlib import AbstractContextManager, ExitStack, suppress
from dataclasses import replace
from itertools import count
from pathlib import Path

from lsq_video import interrupts
from lsq_video.checksum import checksum
from lsq_video.errors import InputError, tell, writing_to
from lsq_video.inputs.origin import Origin
from lsq_video.inputs.text import listed
from lsq_video.output.ledger import Edition, Ledger


class OutputFolder:
    """The folder as it was when this was made, as one command sees it."""

    RECORDS = ".lsq-video"
    SEAL: str | None = None  # a file that vouches for the others, and so goes first and comes last

    edition = Edition()
    is_default = False

    def __init__(self, path: Path, origin: Origin) -> None:
        self.path = path
        self.staging = path / self.RECORDS / "staging"
        self._ledger_file = path / self.RECORDS / "ledger.json"
        # A default folder is <project>/media/<name>.
        self._input = origin.identity(project=Path(os.path.realpath(path)).parent.parent)
        with self.writing():
            stored = Ledger.read(self._ledger_file)
            self._ledger = replace(stored, files={name: [] for name in self._unlisted()} | stored.files)

    def is_empty(self) -> bool:
        """Whether none of our files is left in it."""
        return not any(os.path.lexists(self.path / name) for name in self._ledger.files)

    def records_this_input(self) -> bool:
        return self._ledger.input == self._input

    def was_named_by_default(self) -> bool:
        return self._ledger.default_name == self.path.name

    def seems_of_this_input(self) -> bool:
        """For a folder that records none."""
        return False

    def holds_more(self) -> bool:
        """Whether it has a greater work than this one, which must then not replace it."""
        return False

    def writing(self) -> AbstractContextManager[None]:
        return writing_to(self.path, "the output folder", "choose another folder with -o", InputError)

    def require_room(self, names: Iterable[str]) -> None:
        """Refuses to replace anything that we did not write."""
        for name in names:
            path = self.path / name
            foreign = os.path.lexists(path) and (name not in self._ledger.files or os.path.isdir(path))
            not_folders = (p for p in path.parents if os.path.lexists(p) and not os.path.isdir(p))
            if obstacle := path if foreign else next(not_folders, None):
                raise InputError(
                    f"{obstacle}: is in the way, and lsq-video has no record of writing it. "
                    "Move it, or choose another folder with -o."
                )

    def publish(self, files: Mapping[str, tuple[Path, str]]) -> None:
        """Makes the folder hold these files (a name → its source and checksum), and none that they supersede."""
        self.require_room(files)
        with self.writing():
            known = self._ledger.files
            present = {n: checksum(self.path / n) for n in known if self._supersedes(n) and (self.path / n).is_file()}
            wanted = {name: sum_ for name, (_, sum_) in files.items()}
            new = [name for name in files if present.get(name) != wanted[name]]
            old = [name for name in present if present[name] != wanted.get(name)]
            aside = {name: self._name_aside(name) for name in old if present[name] not in known[name]}
            others = {name: sums for name, sums in known.items() if not self._supersedes(name)}
            self._stage({name: files[name][0] for name in new})
            # If we are killed half way, the ledger owns both sets of files.
            during = known | {name: [*known.get(name, []), wanted[name]] for name in new}
            after = others | {name: [wanted[name]] for name in sorted(wanted)}
            ours = replace(self._ledger, input=self._input, default_name=self.path.name if self.is_default else None)
            with interrupts.put_off():
                with ExitStack() as undo:
                    self._ledger.write(before := self.staging / self._ledger_file.name)
                    undo.callback(before.replace, self._ledger_file)  # needs no room on the disk
                    replace(ours, files=during).write(self._ledger_file)
                    self._swap(new, old, aside, undo)
                    replace(ours, edition=self.edition, files=after).write(self._ledger_file)
                    undo.pop_all()
                self._remove_emptied(old)
                self._report(aside)

    def _unlisted(self) -> Iterable[str]:
        """Files that we once wrote, though no ledger says so, and that may have been changed since."""
        return ()

    def _supersedes(self, name: str) -> bool:
        return True

    def _stage(self, sources: Mapping[str, Path]) -> None:
        for name, source in sources.items():
            if source != self.staging / name:
                (self.staging / name).parent.mkdir(parents=True, exist_ok=True)
                shutil.copyfile(source, self.staging / name)  # a link would let an edit reach the cache

    def _swap(self, new: list[str], old: list[str], aside: Mapping[str, Path], undo: ExitStack) -> None:
        """Deletes nothing, so that all can be put back if a file will not move, as on Windows while it is open."""

        def move(source: Path, target: Path) -> None:
            target.parent.mkdir(parents=True, exist_ok=True)
            source.replace(target)
            undo.callback(target.replace, source)

        for name in sorted(old, key=lambda name: name != self.SEAL):
            move(self.path / name, aside.get(name, self.staging / uuid.uuid4().hex))
        for name in sorted(new, key=lambda name: name == self.SEAL):
            move(self.staging / name, self.path / name)

    def _remove_emptied(self, old: list[str]) -> None:
        for folder in {(self.path / name).parent for name in old}:
            with suppress(OSError):  # stops at the first folder that is not empty
                os.removedirs(folder)

    def _name_aside(self, name: str) -> Path:
        path = self.path / name
        names = (path.with_stem(f"{path.stem}.edited-{number}") for number in count(1))
        return next(other for other in names if not os.path.lexists(other))

    def _report(self, aside: Mapping[str, Path]) -> None:
        if aside:
            kept = listed(path.relative_to(self.path).as_posix() for path in aside.values())
            tell(f"What may have been edited in {self.path} is kept as {kept}.")
