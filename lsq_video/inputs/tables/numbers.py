"""A column of numbers. Its cells together settle the decimal mark and the unit."""

import re
from collections.abc import Iterable
from decimal import Decimal
from statistics import mode

from lsq_math.points import Column
from lsq_video.inputs.decimals import read_decimal, read_ordinary, to_column
from lsq_video.inputs.limits import MAX_POWER
from lsq_video.inputs.tables.cells import split_unit
from lsq_video.inputs.tables.columns import CellError
from lsq_video.inputs.tables.grid import Grid
from lsq_video.inputs.text import quoted


def _number_pattern(mark: str, group: str) -> str:
    thousands = rf"[1-9]\d{{0,2}}(?:[{group} ']\d{{3}})++(?!\d)"
    lakhs = rf"[1-9]\d?(?:{re.escape(group)}\d\d(?!\d))++{re.escape(group)}\d{{3}}"
    whole = rf"(?:{thousands}|{lakhs}|\d*+)" if mark == "." else rf"(?:{thousands}|\d*+)"
    return rf"[-+]?(?=[{mark}]?\d){whole}(?:[{mark}]\d*+)?(?:[eE][-+]?\d++)?"


_OTHER = {".": ",", ",": "."}
_ONE = {mark: re.compile(_number_pattern(mark, group), re.ASCII) for mark, group in _OTHER.items()}
_ALL = {mark: re.compile(rf"(?:{one.pattern}\n)*+", re.ASCII) for mark, one in _ONE.items()}
_TO_PLAIN = {mark: str.maketrans(mark, ".", f"{group} '") for mark, group in _OTHER.items()}


class Numerals:
    """A column's cells without their unit, and the decimal marks under which they are all numbers."""

    def __init__(self, cells: list[str]) -> None:
        self.cells, self._marks, self.unit = cells, _marks(cells), ""
        if not self._marks:
            parts = list(map(split_unit, cells))
            self.unit = mode(unit for _, unit in parts)
            for index, (digits, unit) in enumerate(parts):
                if digits and self.unit not in ("", unit):
                    raise CellError(index, f"is not in {self.unit} like the rest. Use one unit throughout.")
            self.cells = [text if text and unit == self.unit else cells[i] for i, (text, unit) in enumerate(parts)]
            self._marks = _marks(self.cells)

    def decimal_mark(self, other_columns: Iterable[Iterable[str]], grid: Grid, notes: list[str]) -> str:
        """As the column, the others or the delimiter's custom show it. How 1,234 was read goes in the notes."""
        if grid.settings.decimal or not re.search("[.,]", "".join(self.cells)):
            return grid.settings.decimal or "."
        if len(self._marks) < 2:
            return self._marks[0] if self._marks else usual_mark(self.cells, grid)
        index, cell = next((i, cell) for i, cell in enumerate(self.cells) if "." in cell or "," in cell)
        custom = "," if grid.delimiter == ";" else "."
        shown = {marks[0] for marks in map(_marks, map(list, other_columns)) if len(marks) == 1}
        # 950 beside 1.200 suggests thousands, even where a decimal point is the custom.
        is_open = grid.delimiter not in (",", ";") and any(re.fullmatch(r"-?\d{3}", other) for other in self.cells)
        if not shown and not is_open and (custom in cell or grid.delimiter == ","):
            shown = {custom}
        if len(shown) != 1:
            raise CellError(index, "could be a decimal or count thousands. Give --decimal point or comma.")
        mark = shown.pop()
        if "," in mark + cell:
            notes.append(f"Read {quoted(cell)} as {roughly(cell, mark):.15g}. If that is wrong, give --decimal.")
        return mark

    def read(self, mark: str) -> Column:
        column = mark in self._marks and read_ordinary("\n".join([*self.cells, ""]).translate(_TO_PLAIN[mark]))
        return column or to_column([_read_cell(index, cell, mark) for index, cell in enumerate(self.cells)])


def usual_mark(cells: list[str], grid: Grid) -> str:
    """The decimal mark under which more of the cells are numbers. A tie goes to the delimiter's custom."""
    marks = grid.settings.decimal or (",." if grid.delimiter == ";" else ".,")
    return max(marks, key=lambda mark: sum(1 for cell in cells if _ONE[mark].fullmatch(cell)))


def roughly(cell: str, mark: str = ".") -> float | None:
    """The value of a lone cell, with `mark` as its decimal mark if it can be. For comparing, never for fitting."""
    digits = split_unit(cell)[0]
    values = (float(digits.translate(_TO_PLAIN[m])) for m in (mark, _OTHER[mark]) if _ONE[m].fullmatch(digits))
    return next((value for value in values if abs(value) <= 10**MAX_POWER), None)


def _marks(cells: list[str]) -> list[str]:
    text = "\n".join([*cells, ""])
    is_whole = re.fullmatch(r"(?:[0-9]++\n)++", text)  # which spares such a column two slower searches
    return [mark for mark in _ALL if is_whole or _ALL[mark].fullmatch(text)] if text.count("\n") == len(cells) else []


def _read_cell(index: int, cell: str, mark: str) -> Decimal:
    if cell.startswith("="):
        raise CellError(index, "is a formula with no result yet. Open the file in a spreadsheet and save it.")
    if _ONE[_OTHER[mark]].fullmatch(cell) and not _ONE[mark].fullmatch(cell):
        raise CellError(index, f'is not a number with "{mark}" as its decimal mark. Use one mark throughout.')
    try:
        return read_decimal(cell.translate(_TO_PLAIN[mark]) if _ONE[mark].fullmatch(cell) else cell)
    except ValueError as error:
        raise CellError(index, f"{error}. Correct it, or skip it with --missing or --rows.") from None
