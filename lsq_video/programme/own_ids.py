"""The ids that --scenes files bring. They become the names of files."""

from __future__ import annotations

import re
from collections.abc import Mapping

from lsq_video.errors import InputError
from lsq_video.inputs.text import quoted
from lsq_video.programme.selection import folded

_LONGEST = 60  # characters, of up to 4 bytes each in a name of at most 255
_SAFE = re.compile(rf"\w[\w-]{{0,{_LONGEST - 1}}}")
_DEVICES = re.compile(r"con|prn|aux|nul|(com|lpt)\d")  # Windows keeps these names, with any ending


class Ids:
    """Of chapters, or of beats. `holders` says whose each built-in one is."""

    def __init__(self, holders: Mapping[str, str]) -> None:
        self._holders = {folded(id_): holder for id_, holder in holders.items()}

    def take(self, id_: str, holder: str) -> None:
        if not _SAFE.fullmatch(id_) or _DEVICES.fullmatch(folded(id_)):
            raise InputError(
                f"{holder} has the id {quoted(id_)}, which cannot name a file on every system. "
                f"Rename it, with at most {_LONGEST} letters, digits, _ and -."
            )
        if earlier := self._holders.get(folded(id_)):
            raise InputError(f"{holder} has the id {quoted(id_)}, and so has {earlier}. Rename it.")
        self._holders[folded(id_)] = holder
