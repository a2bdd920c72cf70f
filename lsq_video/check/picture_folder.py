"""The output folder of `check`, in which each chapter's pictures are replaced on their own."""

from __future__ import annotations

import re
from collections.abc import Iterable
from pathlib import Path

from lsq_video.check.marks import is_marked
from lsq_video.inputs.origin import Origin
from lsq_video.output.folder import OutputFolder

_ALBUM = re.compile(r"\d+-(?P<chapter>\w+)(-\d+)?(/|\.png$)")  # of any run, and under any number


class PictureFolder(OutputFolder):
    RECORDS = ".lsq-video/check"  # apart from a film's, since -o may name the same folder

    def __init__(self, path: Path, origin: Origin, chapters: Iterable[str]) -> None:
        self._chapters = set(chapters)
        super().__init__(path, origin)

    def _unlisted(self) -> Iterable[str]:
        pictures = (path for pattern in ("[0-9]*.png", "[0-9]*/*.png") for path in self.path.glob(pattern))
        return (path.relative_to(self.path).as_posix() for path in pictures if is_marked(path))

    def _supersedes(self, name: str) -> bool:
        album = _ALBUM.match(name)
        return album is not None and album["chapter"] in self._chapters
