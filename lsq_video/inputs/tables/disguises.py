"""Numbers that stand for something else: dates, times, and codes for "no value"."""

import re
from collections.abc import Sequence
from datetime import date
from itertools import filterfalse

from lsq_video.inputs.tables.dates import is_even, is_in_order
from lsq_video.inputs.tables.grid import CellError

_YEAR, _MONTH, _DAY = r"((?:19|20)\d\d)", "(0[1-9]|1[0-2])", r"(0[1-9]|[12]\d|3[01])"
_TWO_FIELDS = re.compile(rf"([0-9]{{1,10}})[.,]?([0-9]{{2}})\.?|{_YEAR}\.([1-4])")
_TURNS = (4, 12, 24, 52, 53, 60)  # of quarters, months, hours, weeks and minutes
_NINES = {float(f"{'9' * whole}.{'9' * places}") for whole in range(2, 10) for places in range(5)}
_CODES = {sign * code for sign in (1, -1) for code in (*_NINES, 777, 888, 7777, 8888, 32767, 1e20, 1e30, 9.9e37)}
_CODES |= {-1, -9, -9.9, -9.99, -77, -88, -32768, 65535, 9.91e37}


def undisguised(cells: list[str]) -> list[str]:
    """Writes out a whole column of dates such as 20240228, 02.2024 or 202402, and refuses one that only may be."""
    for pattern, written, sign in (
        (f"{_YEAR}{_MONTH}{_DAY}", r"\1-\2-\3", ""),
        (rf"{_YEAR}{_MONTH}{_DAY}([01]\d|2[0-3])([0-5]\d)", r"\1-\2-\3 \4:\5", ""),
        (rf"{_YEAR}{_MONTH}{_DAY}([01]\d|2[0-3])([0-5]\d)([0-5]\d)", r"\1-\2-\3 \4:\5:\6", ""),
        (rf"{_MONTH}\.{_YEAR}", r"\2-\1", "(?m)^0"),  # shown by a leading zero
        (rf"{_YEAR}\.?{_MONTH}", r"\1-\2", r"(?s)^(\d{4}).*\n(?!\1)"),  # by a second year
    ):
        if all(map(re.compile(pattern).fullmatch, cells)) and re.search(sign, text := "\n".join(cells)):
            return re.sub(pattern, written, text).split("\n")
    matches = list(map(_TWO_FIELDS.fullmatch, cells[:1000]))
    pairs = [(int(match[1] or match[3]), int(match[2] or match[4])) for match in matches if match]
    if len(pairs) == len(matches) > 2:  # such as 25.01, 01.02, 08.02, or 930, 945, 1000, 1015
        turns = [turn for turn in _TURNS if max(low for _, low in pairs) <= turn and len(pairs) > 3]
        readings = [[high * turn + low for high, low in pairs] for turn in turns]
        for dates in (pairs, [pair[::-1] for pair in pairs]) if not cells[0].isdigit() or len(cells[0]) == 6 else ():
            if all(1 <= month % 100 <= 12 and 1 <= day <= 31 for month, day in dates):
                readings.append([_day_number(month, day, dates[0][0]) for month, day in dates])
        is_padded = any(re.fullmatch(r"0\d\.\d\d\.?|.*\.\d\d\.", cell) for cell in cells[:1000])
        as_numbers = -1 if is_padded else _evenness([100 * high + low for high, low in pairs])
        if any(_evenness(reading) > as_numbers for reading in readings):
            remedy = "Write them in full, as 2024-01-25 or 9:30, or give --decimal to have them read as numbers"
            raise CellError(0, f"could be a number, or a date or a time. {remedy}.")
    return cells


def require_no_code(values: Sequence[float]) -> None:
    """Refuses a usual code for "no value" that lies far outside the rest of its column."""
    codes = _CODES.intersection(values) if _CODES & {min(values), max(values)} else set()
    others = list(filterfalse(codes.__contains__, values)) if codes else []
    low, high = min(others, default=0), max(others, default=0)
    for code in sorted(codes, key=values.index) if len(others) > 1 else ():
        gap, span = low - code if code < 0 else code - high, high - low
        is_far = gap > max(abs(code) / 2, span if abs(code) > 100 else 8 * span + 100 / len(others))
        if is_far or (code <= -99 and low >= 0):
            remedy = f"Give --missing={code:.15g} to skip it, or --missing none to fit it"
            raise CellError(values.index(code), f'could be a code for "no value". {remedy}.')


def _evenness(values: Sequence[int]) -> int:
    return is_even(values) + is_in_order(values)


def _day_number(month: int, day: int, first_month: int) -> int:
    """The month may follow two digits of its year. Without them, January follows December."""
    return date(2001 + month // 100 % 100 + (month < first_month - 8), month % 100, 1).toordinal() + day
