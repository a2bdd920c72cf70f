"""A table's cells as text, whatever file they came from."""

from collections.abc import Iterator
from dataclasses import dataclass

from lsq_video.errors import InputError

Row = tuple[int, list[str]]  # its number in the file, from 1, and its cells


@dataclass(frozen=True)
class Grid:
    source: str
    rows: Iterator[Row]  # read once, so that a wide table is never held whole; blank rows are left out
    delimiter: str | None = None  # None for a workbook
    row_word: str = "line"
    column_word: str = "column"
    hidden: frozenset[int] = frozenset()

    def error(self, message: str, row: int | None = None) -> InputError:
        place = self.source if row is None else f"{self.source}, {self.row_word} {row}"
        return InputError(f"{place}: {message}")


class CellError(Exception):
    """A fault in one cell of a column. The message continues a sentence that quotes the cell."""

    def __init__(self, index: int, message: str) -> None:
        super().__init__(message)
        self.index = index
