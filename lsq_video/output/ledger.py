"""The record, kept in an output folder, of what we wrote there and from which input."""

from __future__ import annotations

import json
from dataclasses import asdict, dataclass, field
from pathlib import Path


@dataclass(frozen=True)
class Edition:
    whole: bool = False  # a film with every built-in beat that its data can bear, in the usual order
    draft: bool = False


@dataclass(frozen=True)
class Ledger:
    input: str | None = None  # version 0.1 recorded none
    edition: Edition = field(default_factory=Edition)
    files: dict[str, list[str]] = field(default_factory=dict)  # checksums: two, while a file is replaced
    default_name: str | None = None  # the folder's name, unless the user chose it

    @classmethod
    def read(cls, path: Path) -> Ledger:
        """One that is missing or damaged claims nothing."""
        try:
            stored = json.loads(path.read_bytes())
            files = {
                name: list(sums)
                for name, sums in stored["files"].items()
                if not Path(name).anchor and ".." not in Path(name).parts
            }
            return cls(stored.get("input"), Edition(**stored["edition"]), files, stored.get("default_name"))
        except (OSError, ValueError, LookupError, TypeError, AttributeError):
            return cls()

    def write(self, path: Path) -> None:
        unfinished = path.with_suffix(".new")
        unfinished.write_bytes(json.dumps(asdict(self), indent=1).encode())
        unfinished.replace(path)
