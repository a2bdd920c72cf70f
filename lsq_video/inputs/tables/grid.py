"""A table's cells as text, whatever file they came from."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain

from lsq_video.errors import InputError
from lsq_video.inputs.settings import Settings
from lsq_video.inputs.tables.cells import has_two_values, is_comment

Row = tuple[int, list[str]]  # its number in the file, from 1, and its cells
_ENOUGH_ROWS = 200
_ENOUGH_CELLS = 450_000


@dataclass
class Grid:
    source: str
    rows: Iterator[Row]  # read once, so that a wide table is never held whole
    settings: Settings
    delimiter: str | None = None  # None for a workbook
    row_word: str = "line"
    column_word: str = "column"
    hidden: frozenset[int] = frozenset()

    def __post_init__(self) -> None:
        self.head: list[Row] = []  # the top rows, from which the layout is told
        self.sample: list[Row] = []  # those of them that look like points
        self.is_long, cell_count = False, 0
        filled = (row for row in self.rows if "".join(row[1]).strip())
        for line, cells in filled:
            self.head.append((line, cells))
            if not self.settings.rows or line in self.settings.rows:
                cell_count += len(cells)
                if has_two_values(cells) and not is_comment(cells):
                    self.sample.append((line, cells))
            self.is_long = len(self.sample) >= _ENOUGH_ROWS or cell_count >= _ENOUGH_CELLS
            if self.is_long:
                break
        self.rows = chain(self.head, filled)

    def error(self, message: str, row: int | None = None) -> InputError:
        place = self.source if row is None else f"{self.source}, {self.row_word} {row}"
        return InputError(f"{place}: {message}")
