"""Which input a command was given, whatever it holds today."""

from __future__ import annotations

import os
from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Origin:
    """With neither a file nor typed points, it is scenes/data.py."""

    file: Path | None = None  # a table or a lesson file
    typed_points: bool = False  # --points, alone or over a lesson file's own data

    def identity(self, project: Path) -> str:
        """A file within `project` goes by its place there, so the two can move together.

        It is hashed because it is stored beside the film, and a path may hold the user's name.
        """
        from hashlib import sha256  # `fit` has no use for OpenSSL

        place = ""
        if self.file is not None:
            file = Path(os.path.realpath(self.file))
            place = os.path.normcase(file.relative_to(project) if file.is_relative_to(project) else file)
        return sha256(ascii((place.replace(os.sep, "/"), self.typed_points)).encode()).hexdigest()[:32]
