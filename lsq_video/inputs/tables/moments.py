"""The ways in which one date or time is written."""

from __future__ import annotations

import re
from datetime import date
from decimal import Decimal
from typing import NamedTuple

DAY = 86_400  # seconds

_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_MONTH = rf"(?P<m>{'|'.join(_MONTHS)})[a-z]{{0,6}}\.?"
_DAY_OF_MONTH = r"(?P<d>\d\d?)(?:st|nd|rd|th|\.)?"
_YEAR = r"(?P<y>\d{4}|\d\d)"
_WEEKDAY = re.compile(r"^(?:mon|tue|wed|thu|fri|sat|sun)[a-z]{0,6},? | ?\([月火水木金土日]\)$", re.IGNORECASE)
_OPEN_ORDER = re.compile(r"(\d\d?)([-/.]) ?(\d\d?)\2 ?(\d{4}|\d\d?)", re.ASCII)
_FIXED_ORDER = [
    re.compile(pattern, re.ASCII | re.IGNORECASE)
    for pattern in (
        r"(?P<y>\d{4})[-/.年] ?(?P<m>\d\d?)[-/.月] ?(?P<d>\d\d?)日?",
        rf"{_DAY_OF_MONTH}[- /]?{_MONTH},?[- /]?{_YEAR}",
        rf"{_MONTH}[- ]{_DAY_OF_MONTH},?[- ]{_YEAR}",
        r"(?P<y>\d{4})[-/年](?P<m>\d\d?)月?",
        r"(?P<m>\d\d?)[-/](?P<y>\d{4})",
        rf"{_MONTH}[- ](?P<y>\d{{4}})",
    )
]
_CLOCK = re.compile(
    r"(?:^|,? |T)(\d{1,5}):([0-5]\d)(?::([0-5]\d))?(?:[.,](\d{1,9}))?(?: ?([ap])\.?m\.?)?"
    r" ?(Z|UTC|GMT|([-+])(\d\d):?(\d\d)?)?$",
    re.ASCII | re.IGNORECASE,
)


class Clock(NamedTuple):
    seconds: Decimal  # after midnight, in UTC where a zone is given
    zoned: bool
    is_bare: bool  # with no AM, PM or zone, so it may be from a 12-hour dial


class Day(NamedTuple):
    date: date
    whole_month: bool  # no day was written


def looks_like_moment(text: str) -> bool:
    if len(text) > 60:
        return False
    day, clock = split_moment(text)
    if not day:
        return clock is not None
    return any(pattern.fullmatch(day) for pattern in (_OPEN_ORDER, *_FIXED_ORDER))


def split_moment(text: str, stopwatch: bool = False) -> tuple[str, Clock | None]:
    """The date as it was written, and the time that follows it."""
    match = _CLOCK.search(text) if ":" in text else None
    if not match:
        return _WEEKDAY.sub("", text), None
    first, second, third, fraction, half, zone, sign, zone_hours, zone_minutes = match.groups("")
    # 1:23.4 is a stopwatch's minutes and seconds.
    has_no_hours = not third and (fraction or (stopwatch and not half and not match.start()))
    hours, minutes, seconds = map(int, (0, first, second) if has_no_hours else (first, second, third or 0))
    if half:
        hours = hours % 12 + (12 if half in "pP" else 0)
    if sign:
        hours, minutes = hours - int(sign + zone_hours), minutes - int(sign + (zone_minutes or "0"))
    total = Decimal(3600 * hours + 60 * minutes + seconds) + Decimal(f"0.{fraction}")
    return _WEEKDAY.sub("", text[: match.start()]), Clock(total, bool(zone), not (half or zone))


def read_day(text: str, order: str) -> Day | None:
    """`order`, such as "dmy", applies only where the writing leaves it open."""
    if match := _OPEN_ORDER.fullmatch(text):
        fields = dict(zip(order, match.group(1, 3, 4), strict=True))
    else:
        match = next(filter(None, (pattern.fullmatch(text) for pattern in _FIXED_ORDER)), None)
        if match is None:
            return None
        fields = match.groupdict()
    year, month = int(fields["y"]), fields["m"].casefold()
    if len(fields["y"]) == 1:
        return None
    if len(fields["y"]) == 2:
        year += 2000 if year < 69 else 1900  # as POSIX has it
    try:
        number = _MONTHS.index(month) + 1 if month in _MONTHS else int(month)
        return Day(date(year, number, int(fields.get("d", 1))), whole_month="d" not in fields)
    except ValueError:
        return None
