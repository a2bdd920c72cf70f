"""A column of numbers. Its cells together settle the decimal mark and the unit."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal
from functools import cached_property

from lsq_math.points import Column
from lsq_video.inputs.decimals import read_decimal, read_ordinary, to_column
from lsq_video.inputs.tables.cells import split_unit
from lsq_video.inputs.tables.grid import CellError


def _number_pattern(mark: str, group: str) -> str:
    thousands = rf"[1-9]\d{{0,2}}(?:[{group} ']\d{{3}})++(?!\d)"
    lakhs = rf"[1-9]\d?(?:{re.escape(group)}\d\d(?!\d))++{re.escape(group)}\d{{3}}"
    whole = rf"(?:{thousands}|{lakhs}|\d*+)" if mark == "." else rf"(?:{thousands}|\d*+)"
    return rf"[-+]?(?=[{mark}]?\d){whole}(?:[{mark}]\d*+)?(?:[eE][-+]?\d++)?"


_OTHER = {".": ",", ",": "."}
_MARK_NAMES = {".": "point", ",": "comma"}
_ONE = {mark: re.compile(_number_pattern(mark, group), re.ASCII) for mark, group in _OTHER.items()}
_ALL = {mark: re.compile(rf"(?:{one.pattern}\n)*+", re.ASCII) for mark, one in _ONE.items()}
_TO_PLAIN = {mark: str.maketrans(mark, ".", f"{group} '") for mark, group in _OTHER.items()}


@dataclass(frozen=True)
class Numerals:
    """A column's cells without their unit."""

    cells: Sequence[str]
    unit: str = ""

    @classmethod
    def of(cls, cells: Sequence[str]) -> Numerals:
        bare = cls(cells)
        if bare.marks:
            return bare
        parts = [split_unit(cell) for cell in cells]
        [(unit, _)] = Counter(part[1] if part else "" for part in parts).most_common(1)
        for index, part in enumerate(parts):
            if unit and part and part[1] != unit:
                raise CellError(index, f"is not in {unit} like the rest. Use one unit throughout.")
        return cls([p[0] if p and p[1] == unit else cell for p, cell in zip(parts, cells, strict=True)], unit)

    @cached_property
    def text(self) -> str:
        return "\n".join(self.cells) + "\n"

    @cached_property
    def marks(self) -> tuple[str, ...]:
        """The decimal marks under which every cell is a number."""
        if self.text.count("\n") != len(self.cells):
            return ()
        return tuple(mark for mark, pattern in _ALL.items() if pattern.fullmatch(self.text))

    @property
    def doubtful_cell(self) -> int | None:
        """A cell such as 1,234, where no other cell of the column shows how to read it."""
        if len(self.marks) < 2 or not ("." in self.text or "," in self.text):
            return None
        return next(index for index, cell in enumerate(self.cells) if "." in cell or "," in cell)

    def likeliest_mark(self) -> str:
        if self.marks:
            return self.marks[0]
        return max(_ONE, key=lambda mark: sum(1 for cell in self.cells if _ONE[mark].fullmatch(cell)))

    def read(self, mark: str) -> Column:
        column = read_ordinary(self.text.translate(_TO_PLAIN[mark])) if mark in self.marks else None
        return column or to_column([self._read_cell(index, mark) for index in range(len(self.cells))])

    def _read_cell(self, index: int, mark: str) -> Decimal:
        cell = self.cells[index]
        if _ONE[mark].fullmatch(cell):
            cell = cell.translate(_TO_PLAIN[mark])
        elif _ONE[_OTHER[mark]].fullmatch(cell):
            raise CellError(index, f"is not a number with a decimal {_MARK_NAMES[mark]}. Use one mark throughout.")
        try:
            return read_decimal(cell)
        except ValueError as error:
            raise CellError(index, f"{error}. Correct it, or empty it to skip the row.") from None


def settle_doubt(column: Numerals, index: int, others: Sequence[Numerals], delimiter: str | None) -> str:
    """The decimal mark of a column like 1,234: that of the other columns, or else the delimiter's custom."""
    shown = {other.marks[0] for other in others if len(other.marks) == 1}
    if len(shown) == 1:
        return shown.pop()
    written = "." if "." in column.cells[index] else ","
    if not shown:
        if delimiter == ",":
            return "."
        if delimiter == ";" and written == ",":
            return ","
        # 950 beside 1.200 suggests thousands, even where a decimal point is the custom.
        if delimiter != ";" and written == "." and not re.search(r"^-?\d{3}$", column.text, re.MULTILINE):
            return "."
    raise CellError(
        index, f"could be a decimal or hold a thousands {_MARK_NAMES[written]}. Give --decimal point or comma."
    )
