"""Numbers that stand for something else: dates, times, and codes for "no value"."""

import re
from datetime import date
from itertools import filterfalse

from lsq_math.points import Column
from lsq_video.inputs.tables.columns import CellError, is_even, is_in_order

_YEAR, _MONTH, _DAY = r"((?:19|20)\d\d)", "(0[1-9]|1[0-2])", r"(0[1-9]|[12]\d|3[01])"
_TWO_FIELDS = re.compile(rf"([0-9]{{0,10}})[.,]?([0-9]{{2}})\.?|{_YEAR}\.([1-4])")
_QUANTITY = re.compile(r"^(year|jahr|année|año|年)$|[(\[](?!.*(hh|dd|yy|ss|h\W?m))")  # as a heading shows
_TURNS = (4, 12, 24, 52, 53, 60)  # of quarters, months, hours, weeks and minutes
_NINES = {float(f"{'9' * whole}.{'9' * places}") for whole in range(2, 10) for places in range(5)}
_CODES = {sign * code for sign in (1, -1) for code in (*_NINES, 777, 888, 7777, 8888, 32767, 1e20, 1e30, 9.9e37)}
_CODES |= {-1, -9, -9.9, -9.99, -77, -88, -998, -9998, -32768, 997, 998, 9997, 9998, 99998, 65535, 9.91e37}


def undisguised(cells: list[str], heading: str) -> list[str]:
    """Writes out a whole column of dates such as 20240228, 02.2024 or 202402, and refuses one that only may be."""
    for pattern, written, sign in (
        (f"{_YEAR}{_MONTH}{_DAY}", r"\1-\2-\3", ""),
        (f"{_YEAR}{_MONTH}{_DAY}([01][0-9]|2[0-3])([0-5][0-9])([0-5][0-9])?", r"\1-\2-\3 \4:\5:\6", ""),
        (rf"(0?[1-9]|1[0-2])\.{_YEAR}", r"\2-\1", r"(?s)^0|^(\d+\.).*\n(?!\1)"),  # shown by a zero or a second month
        (rf"{_YEAR}\.?{_MONTH}", r"\1-\2", r"(?s)^(\d{4}).*\n(?!\1)"),  # by a second year
    ):
        if all(map(re.compile(pattern).fullmatch, cells)) and re.search(sign, text := "\n".join(cells)):
            return [cell.rstrip(":") for cell in re.sub(pattern, written, text).split("\n")]
    if (not _QUANTITY.search(heading) or "00" in cells) and _may_be_times(cells[:1000]):
        remedy = "Write them in full, as 2024-01-25 or 9:30, or give --decimal point or comma if they are numbers"
        raise CellError(0, f"could be a number, or a date or a time. {remedy}.")
    return cells


def _may_be_times(cells: list[str]) -> bool:
    """Whether they run more evenly so, as do 25.01, 01.02, 08.02, or 930, 945, 1000, 1015, or 98, 99, 00, 01."""
    pairs = [(int(m[1] or m[3] or 0), int(m[2] or m[4])) for m in map(_TWO_FIELDS.fullmatch, cells) if m]
    if len(pairs) < max(3, len(cells)):
        return False
    turns = [turn for turn in _TURNS if max(low for _, low in pairs) <= turn and len(pairs) > 3]
    readings = [[high * turn + low for high, low in pairs] for turn in turns]
    if "00" in cells and max(pairs) < (1, 0):
        readings.append([low + 100 * (low < 50) for _, low in pairs])
    can_be_days = not cells[0].isdigit() or len(cells[0]) == 6
    for dates in (pairs, [pair[::-1] for pair in pairs]):
        if can_be_days and all(1 <= month % 100 <= 12 and 1 <= day <= 31 for month, day in dates):
            # Two digits of the year may come before the month. Without them, January follows December.
            years = [2001 + month // 100 % 100 + (month < dates[0][0] - 8) for month, _ in dates]
            readings.append([date(year, m % 100, 1).toordinal() + d for year, (m, d) in zip(years, dates, strict=True)])
    as_numbers, *as_times = (is_even(run) + is_in_order(run) for run in ([100 * a + b for a, b in pairs], *readings))
    is_padded = any(re.fullmatch(r"0\d\.\d\d\.?|.*\.\d\d\.", cell) for cell in cells)
    return any(is_padded or evenness > as_numbers for evenness in as_times)


def require_no_code(column: Column) -> None:
    """Refuses a usual code for "no value" that lies far outside the rest of its column."""
    values = column.floats if _CODES & {float(column.low), float(column.high)} else ()
    others = list(filterfalse(_CODES.__contains__, values))
    if len(others) < 2:
        return
    low, high = min(others), max(others)
    for code in sorted(_CODES.intersection(values), key=values.index):
        gap, span = (low - code if code < 0 else code - high), high - low
        is_far = gap > max(abs(code) * 2 / 3, span if abs(code) > 100 else 8 * span + 100 / len(others))
        if is_far or (code <= -99 and low >= 0):
            remedy = f"Give --missing={code:.15g} to skip it, or --missing none to fit it"
            raise CellError(values.index(code), f'could be a code for "no value". {remedy}.')
