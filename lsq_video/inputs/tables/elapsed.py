"""A column of dates or times, as the time since the earliest of them."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal

from lsq_math.points import Column
from lsq_video.inputs.decimals import to_column
from lsq_video.inputs.tables.clocks import require_one_day, require_one_half_day
from lsq_video.inputs.tables.grid import CellError
from lsq_video.inputs.tables.moments import DAY, Day, read_day, split_moment

_UNITS = {"days": DAY, "hours": 3600, "minutes": 60, "seconds": 1}
_JAPANESE = {
    "years": "年数",
    "months": "月数",
    "days": "日数",
    "hours": "時間 [h]",
    "minutes": "時間 [分]",
    "seconds": "時間 [秒]",
}
_COMPACT_DAY = re.compile(r"((?:19|20)\d\d)(0[1-9]|1[0-2])(0[1-9]|[12]\d|3[01])")
_SCHOOL_YEAR = re.compile(r"(\d{4}) ?[-/] ?(\d\d|\d{4})", re.ASCII)
_DOTTED_MONTH = re.compile(r"(0[1-9]|1[0-2])\.((?:19|20)\d\d)")


@dataclass(frozen=True)
class Elapsed:
    column: Column
    unit: str
    origin: str

    def label(self, language: str | None) -> str:
        if language == "ja":
            return f"{self.origin}からの経過{_JAPANESE[self.unit]}"
        return f"{self.unit} since {self.origin}"


def undisguised(cells: list[str]) -> list[str]:
    """20240228 and 02.2024 pass for numbers, but a whole column of them is one of dates."""
    if all(map(_COMPACT_DAY.fullmatch, cells)):
        return [_COMPACT_DAY.sub(r"\1-\2-\3", cell) for cell in cells]
    if all(map(_DOTTED_MONTH.fullmatch, cells)) and any(cell.startswith("0") for cell in cells):
        return [_DOTTED_MONTH.sub(r"\2-\1", cell) for cell in cells]
    return cells


def read_school_years(cells: Sequence[str]) -> Elapsed | None:
    """2008-09 could be a month, but not in a column where each year is followed by the next."""
    years = []
    for cell in cells:
        match = _SCHOOL_YEAR.fullmatch(cell)
        if not match or not str(int(match[1]) + 1).endswith(match[2]):
            break
        years.append(int(match[1]))
    if len(years) < len(cells):
        if len(set(years)) >= 3:
            raise CellError(len(years), f"is not a school year like {cells[0]}. Correct it.")
        return None
    first = min(years)
    return Elapsed(Column(tuple(year - first for year in years), 1), "years", cells[years.index(first)])


def read_elapsed(cells: Sequence[str], order: str | None, stopwatch: bool) -> Elapsed:
    written, clocks = zip(*(split_moment(cell, stopwatch) for cell in cells), strict=True)
    zones = [clock is not None and clock.zoned for clock in clocks]
    _require_alike(zones, "differs from the first in having a time zone or not")
    seconds = [clock.seconds if clock else Decimal(0) for clock in clocks]
    if not stopwatch:
        require_one_half_day(seconds, clocks, written)
    if not written[0]:
        _require_alike([bool(day) for day in written], "is not a time like the first")
        if not stopwatch:
            require_one_day(seconds)
        return _since_earliest(seconds, cells, None)
    days = _read_days(written, order)
    _require_alike([day.whole_month for day in days], "differs from the first in having a day or not")
    if days[0].whole_month:
        months = [12 * day.date.year + day.date.month for day in days]
        first = min(months)
        return Elapsed(Column(tuple(m - first for m in months), 1), "months", f"{min(days).date:%Y-%m}")
    seconds = [day.date.toordinal() * DAY + time for day, time in zip(days, seconds, strict=True)]
    if any(clocks):
        return _since_earliest(seconds, cells, None)
    return _since_earliest(seconds, [str(day.date) for day in days], "days")


def _since_earliest(seconds: list[Decimal], names: Sequence[str], unit: str | None) -> Elapsed:
    first = min(seconds)
    span = max(seconds) - first
    unit = unit or next((name for name, length in _UNITS.items() if span >= 2 * length), "seconds")
    column = to_column([moment - first for moment in seconds])
    return Elapsed(Column(column.numerators, column.denominator * _UNITS[unit]), unit, names[seconds.index(first)])


def _read_days(written: Sequence[str], order: str | None) -> list[Day]:
    distinct = dict.fromkeys(written)
    # Nobody who writes dots puts a two-digit year first.
    orders = [order] if order else ["dmy", "mdy"] if "." in written[0] else ["dmy", "mdy", "ymd"]
    if not re.match(r"\d\d?[-/.] ?\d", min(distinct, key=lambda text: text[:4].isdigit())):
        orders = orders[:1]
    readings = {name: {text: day for text in distinct if (day := read_day(text, name))} for name in orders}
    best = max(readings.values(), key=len)
    for index, text in enumerate(written):
        if text not in best:
            raise CellError(index, f"is not a date{f' in the order {order}' if order else ''}. Correct it.")
    rivals = {name: reading for name, reading in readings.items() if len(reading) == len(best)}
    for index, text in enumerate(written if len(rivals) > 1 else ()):
        if any(reading[text] != best[text] for reading in rivals.values()):
            parts = " or the ".join({"d": "day", "m": "month", "y": "year"}[name[0]] for name in rivals)
            raise CellError(
                index,
                f"could have the {parts} first. Give --date-order {' or '.join(rivals)}, or write dates as 2024-02-28.",
            )
    return [best[text] for text in written]


def _require_alike(traits: Sequence[bool], fault: str) -> None:
    if (not traits[0]) in traits:
        raise CellError(traits.index(not traits[0]), f"{fault}. Write them all alike.")
