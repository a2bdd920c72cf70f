"""The ids that --scenes files bring. They become the names of files, and --skip takes chapters and beats alike."""

from __future__ import annotations

import re

from lsq_video.errors import InputError
from lsq_video.inputs.text import quoted
from lsq_video.programme.selection import Index, folded

_LONGEST = 60  # characters, of up to 4 bytes each in a name of at most 255
_SAFE = re.compile(rf"\w[\w-]{{0,{_LONGEST - 1}}}")
_DEVICES = re.compile(r"con|prn|aux|nul|(com|lpt)\d")  # Windows keeps these names, with any ending


class Ids:
    def __init__(self, built_in: Index) -> None:
        self._holders = {folded(chapter): f"the built-in chapter {chapter}" for chapter in built_in}
        for chapter, beats in built_in.items():
            for beat in beats:
                self._holders.setdefault(folded(beat), f"a beat of the built-in chapter {chapter}")

    def take(self, id_: str, holder: str) -> None:
        if not _SAFE.fullmatch(id_) or _DEVICES.fullmatch(folded(id_)):
            raise InputError(
                f"{holder} has the id {quoted(id_)}, which cannot name a file on every system. "
                f"Rename it, with at most {_LONGEST} letters, digits, _ and -."
            )
        if earlier := self._holders.get(folded(id_)):
            raise InputError(f"{holder} has the id {quoted(id_)}, and so has {earlier}. Rename it.")
        self._holders[folded(id_)] = holder
