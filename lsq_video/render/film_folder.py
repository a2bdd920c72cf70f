"""The output folder of `render`."""

from __future__ import annotations

import json
import os
from collections.abc import Iterable, Mapping
from pathlib import Path

from lsq_video.errors import InputError
from lsq_video.inputs.origin import Origin
from lsq_video.output.folder import OutputFolder
from lsq_video.output.ledger import Edition

FILM = "film.mp4"
MANIFEST = "manifest.json"

_NUMBERS_OF_A_FIT = ("n", "exact", "sse")


class FilmFolder(OutputFolder):
    SEAL = MANIFEST

    def __init__(self, path: Path, origin: Origin, edition: Edition, fit: Mapping[str, object]) -> None:
        super().__init__(path, origin)
        self.edition = edition
        self._fit = fit

    def seems_of_this_input(self) -> bool:
        try:
            held = json.loads((self.path / MANIFEST).read_bytes())["fit"]
            return self._ledger.input is None and all(held[key] == self._fit[key] for key in _NUMBERS_OF_A_FIT)
        except (OSError, ValueError, LookupError, TypeError):
            return False

    def holds_more(self) -> bool:
        held = self._ledger.edition
        lesser = not self.edition.whole or (self.edition.draft and not held.draft)
        return held.whole and lesser and os.path.exists(self.path / FILM)

    def require_room(self, names: Iterable[str]) -> None:
        if self.holds_more():
            kind = "a draft" if self.edition.whole else "a selection"
            raise InputError(
                f"{self.path}: holds a full film, which {kind} would replace. "
                f"Choose another folder with -o, or delete its {FILM} first."
            )
        super().require_room(names)
