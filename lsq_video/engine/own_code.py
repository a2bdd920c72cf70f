"""Tells a user's files from the libraries' and ours."""

from __future__ import annotations

import os
import sys
import sysconfig
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

import lsq_math
import lsq_video
import scenes

_PACKAGES = (lsq_math, scenes, lsq_video)
_OUR_NAMES = frozenset(package.__name__ for package in _PACKAGES)
_OUR_FOLDERS = [Path(os.path.realpath(package.__path__[0])) for package in _PACKAGES]
_STANDARD_LIBRARY = [Path(os.path.realpath(sysconfig.get_path(name))) for name in ("stdlib", "platstdlib")]
_INSTALLED = {"site-packages", "dist-packages"}


@dataclass(frozen=True)
class OwnCode:
    file: Path  # a --scenes file

    def includes(self, name: str) -> bool:
        """What lies beside the file does, wherever that is. A checkout or a .venv under its folder does not."""
        if name.startswith("<"):  # such as <frozen importlib._bootstrap>
            return False
        path = Path(os.path.realpath(name))
        if path.parent == Path(os.path.realpath(self.file)).parent:
            return True
        return _INSTALLED.isdisjoint(path.parts) and not any(map(path.is_relative_to, _OUR_FOLDERS + _STANDARD_LIBRARY))

    def modules(self, names: Iterable[str]) -> list[str]:
        """The user's, among these imported ones."""
        return [name for name in names if name.partition(".")[0] not in _OUR_NAMES and self._has_module(name)]

    def _has_module(self, name: str) -> bool:
        about = getattr(sys.modules[name], "__dict__", {})  # a lazy module would answer `getattr` with an import
        places = [about["__file__"]] if about.get("__file__") else about.get("__path__", ())
        return any(self.includes(str(place)) for place in places)
