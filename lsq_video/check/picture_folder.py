"""The output folder of `check`, in which each chapter's pictures are replaced on their own."""

from __future__ import annotations

from collections.abc import Iterable
from pathlib import Path

from lsq_video.check.album import album_name
from lsq_video.check.marks import is_marked
from lsq_video.inputs.origin import Origin
from lsq_video.output.folder import OutputFolder


class PictureFolder(OutputFolder):
    RECORDS = ".lsq-video/check"  # apart from a film's, since -o may name the same folder

    def __init__(self, path: Path, origin: Origin, chapters: Iterable[str]) -> None:
        self._albums = set(map(album_name, chapters))
        super().__init__(path, origin)

    def _unlisted(self) -> Iterable[str]:
        pictures = (path for pattern in ("[0-9]*.png", "[0-9]*/*.png") for path in self.path.glob(pattern))
        return (path.relative_to(self.path).as_posix() for path in pictures if is_marked(path))

    def _supersedes(self, name: str) -> bool:
        return name.partition("/")[0].removesuffix(".png") in self._albums
