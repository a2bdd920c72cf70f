"""A column of dates, times of day or durations, as the time since the earliest of them."""

import re
from collections.abc import Sequence
from itertools import pairwise
from math import gcd
from typing import NamedTuple

from lsq_math.points import Column
from lsq_video.inputs.tables.columns import CellError, is_in_order, require_alike
from lsq_video.inputs.tables.dates import looks_like_date, read_dates

_SECOND, _MINUTE, _HOUR, _DAY = (seconds * 10**9 for seconds in (1, 60, 3600, 86_400))
_UNITS = {"days": _DAY, "hours": _HOUR, "minutes": _MINUTE, "seconds": _SECOND}
_JAPANESE = {"years": "年数", "months": "月数", "days": "日数"}
_JAPANESE |= {"hours": "時間 [h]", "minutes": "時間 [分]", "seconds": "時間 [秒]"}
_TURNS = {_DAY // 2: "noon. Add AM and PM", _DAY: "midnight. Add the dates"}
# The day, the clock, its fraction, AM or PM, and the zone. No library reads all of 36:00:00, 1:05.2 and 9:30 PM.
_CLOCK = re.compile(
    r"(?ai)(?:|(.*?)(?:,? |T))(?!(?<!T)\d+:\d\d ?-)"  # 9:00-10:00 is a period, and has no zone
    r"(\d{1,5}:[0-5]\d(?::[0-5]\d)?)(?:[.,](\d{1,9}))?(?: ?([ap])\.?m\.?)? ?(Z|UTC|GMT|[-+]\d\d(?::?\d\d)?)?"
)
_WHOLE_DAYS = re.compile(r"(?:(\d{1,6}) days?)?")
_SCHOOL_YEAR = re.compile(r"(?a)(\d{4}) ?[-/] ?(\d\d|\d{4})")
_STOPWATCH = re.compile(r"(?<![a-z:])(mm?|mins?|minutes?) ?(:|and|&) ?(ss?|secs?|seconds?)\b|(?<![時:])分:?秒")
_SHORT_UNIT = re.compile(r"(^|[(\[]|/ ?|\bin )(mins?|minutes|s|secs?|seconds|分|秒)[)\]]?$")


class Elapsed(NamedTuple):
    column: Column
    english: str  # the axis's label
    japanese: str
    may_be_minutes: bool


def looks_like_time(text: str) -> bool:
    match = _CLOCK.fullmatch(text[:61]) if ":" in text else None
    day = match[1] or "" if match else text
    return bool(match and _WHOLE_DAYS.fullmatch(day)) or (len(text) <= 60 and looks_like_date(day))


def read_school_years(cells: Sequence[str]) -> Elapsed | None:
    """2008-09 could be a month, but not in a column where each year is followed by the next."""
    years: list[int] = []
    for match in map(_SCHOOL_YEAR.fullmatch, cells):
        if not match or not str(int(match[1]) + 1).endswith(match[2]):
            if len(set(years)) >= 3:
                raise CellError(len(years), f"is not a school year like {cells[0]}. Correct it.")
            return None
        years.append(int(match[1]))
    return _since_earliest(years, "years", cells)


def read_times(cells: Sequence[str], heading: str, order: str | None) -> Elapsed:
    parts = [m.groups("") if (m := ":" in cell and _CLOCK.fullmatch(cell)) else (cell, *[""] * 4) for cell in cells]
    days, clocks, fractions, halves, zones = zip(*parts, strict=True)
    is_zoned = require_alike(list(map(bool, zones)), "a time zone")
    if any(halves):  # a spreadsheet prints midnight as its date alone
        require_alike([bool(half or not clock) for clock, half in zip(clocks, halves, strict=True)], "AM or PM")
    counts = {day: int(match[1] or 0) for day in set(days) if (match := _WHOLE_DAYS.fullmatch(day))}
    is_dated = require_alike([day not in counts for day in days], "a date")
    dates, are_months = read_dates(days, order) if is_dated else ([], False)
    if are_months:
        return _since_earliest([12 * day.year + day.month for day in dates], "months", [str(d)[:7] for d in dates])
    ordinals = [day.toordinal() for day in dates] or [counts[day] for day in days]
    if not any(clocks):
        return _since_earliest([ordinal * _DAY for ordinal in ordinals], "days", dates or cells)
    is_stopwatch = not any(days) and not any(halves) and _is_stopwatch(clocks, fractions, heading)
    times = [_on_the_clock(*part[1:], is_stopwatch=is_stopwatch) for part in parts]
    is_bare = not (is_stopwatch or any(halves) or is_zoned or (any(days) and not is_dated))
    if is_bare and min(times) >= _HOUR and max(times) < 13 * _HOUR:
        _require_no_turn(times, days, _DAY // 2)
    dials = [_HOUR] if is_stopwatch else [_DAY, 60 * _HOUR]  # the last is for 59:30, then 00:30
    if not any(days) and max(times) < dials[-1]:
        _require_no_turn(times, days, min(dial for dial in dials if max(times) < dial))
    moments = [ordinal * _DAY + time for ordinal, time in zip(ordinals, times, strict=True)]
    unit = next((name for name, length in _UNITS.items() if max(moments) - min(moments) >= 2 * length), "seconds")
    return _since_earliest(moments, unit, cells, is_bare and not is_dated and max(map(len, clocks)) < 7)


def _since_earliest(ticks: list[int], unit: str, names: Sequence[object], may_be_minutes: bool = False) -> Elapsed:
    first, per_unit = min(ticks), _UNITS.get(unit, 1)
    common = gcd(per_unit, *(tick - first for tick in ticks))
    column = Column(tuple([(tick - first) // common for tick in ticks]), per_unit // common)
    origin = names[ticks.index(first)]
    return Elapsed(column, f"{unit} since {origin}", f"{origin}からの経過{_JAPANESE[unit]}", may_be_minutes)


def _on_the_clock(clock: str, fraction: str = "", half: str = "", zone: str = "", *, is_stopwatch: bool) -> int:
    fields = list(map(int, (clock or "0:0").split(":")))
    hours, minutes, seconds = [0, *fields][-3:] if is_stopwatch or fraction else [*fields, 0][:3]
    if half:
        hours = hours % 12 + (12 if half in "pP" else 0)
    if zone[1:2].isdigit():
        hours, minutes = hours - int(zone[:3]), minutes - int(zone[0] + (zone[3:].lstrip(":") or "0"))
    return hours * _HOUR + minutes * _MINUTE + seconds * _SECOND + int(fraction.ljust(9, "0"))


def _is_stopwatch(clocks: Sequence[str], fractions: Sequence[str], heading: str) -> bool:
    """Whether 1:30 is minutes and seconds, as the heading or the other cells show."""
    short = [index for index, clock in enumerate(clocks) if clock.count(":") == 1]
    is_said = bool(_STOPWATCH.search(heading))
    if not short:
        # A spreadsheet stores a typed 1:30 as 01:30:00, whatever the heading says.
        with_hours = [index for index, clock in enumerate(clocks) if is_said and not re.match("0+:", clock)]
        if with_hours and all(clock.endswith(":00") for clock in clocks):
            raise CellError(with_hours[0], "has hours, under a heading of min:sec. Write 0:01:30, or use h:mm:ss.")
        return is_said
    if is_said or any(fractions[index] for index in short):
        return True
    if len(short) < len(clocks):  # 59:30 beside 1:00:30
        as_hours, as_minutes = ([_on_the_clock(clock, is_stopwatch=how) for clock in clocks] for how in (False, True))
        if max(as_hours[index] for index in short) >= _DAY:
            return True
        if is_in_order(as_hours) or is_in_order(as_minutes):
            return not is_in_order(as_hours)
    elif not _SHORT_UNIT.search(heading):
        return False
    raise CellError(short[0], "could be hours and minutes or minutes and seconds. Head the column (h:mm) or (min:sec).")


def _require_no_turn(times: Sequence[int], days: Sequence[str], dial: int) -> None:
    """A leap of half the dial against the run of the rows may be the clock coming round."""
    steps = {i: after - before for i, (before, after) in enumerate(pairwise(times), 1) if days[i] == days[i - 1]}
    leaps = {i: step for i, step in steps.items() if 2 * abs(step) >= dial + (dial == _DAY)}
    rises = {step > 0 for i, step in steps.items() if step and i not in leaps} or {True}
    if len(rises) > 1 and dial not in _TURNS:
        return  # the times of a race come in any order
    against = [i for i, step in leaps.items() if rises != {step > 0}]
    if against and not is_in_order(times):
        turn = _TURNS.get(dial, "the hour. Write 1:00:30")
        raise CellError(against[0], f"may be on the other side of {turn}. If it is not, sort the rows by time.")
