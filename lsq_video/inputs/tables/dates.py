"""A column of dates, read by `strptime` in the one way that fits them all."""

import re
from collections.abc import Iterable, Sequence
from contextlib import suppress
from datetime import date, datetime
from itertools import pairwise

from lsq_video.inputs.tables.columns import CellError, is_in_order, require_alike

# How the names begin in English, German, French, Spanish, Italian, Portuguese and Dutch.
_MONTHS = "(jan|jän|ene|gen)|(feb|fév|fev)|(m[aä]r|mrz|maa|mrt)|(a[pvb]r)|(ma[yig]|mei)|(jui?n|giu)|(jui?l|lug)"
_MONTH = re.compile(rf"(?:{_MONTHS}|(aug|aoû|ago)|(se[pt])|(o[cktu]t)|(nov)|(d[eéi]c|dez))[^\W\d]{{0,7}}", re.I)
_FILLER = re.compile(r"^(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*|\([月火水木金土日]\)$|(?<=\d)(?:st|nd|rd|th)| de\b", re.I)
_DATE_LIKE = re.compile(r"\d+([-/.]) ?\d\d?\1 ?\d+|\d+[-/]\d+|.*[^\W\d].*(?<!,)")  # 2024.5 and 1.234.567 are numbers
# By the pattern of a date's fields: Y has four digits, n one or two, and b is a month's name.
_FIXED = {"Ynn": "Ymd", "Ybn": "Ymd", "nbY": "dmY", "nbn": "dmy", "bnY": "mdY", "bnn": "mdy"}
_FIXED |= {"Yn": "Ym", "Yb": "Ym", "nY": "mY", "bY": "mY", "bn": "my"}
_BY_ORDER = {"dmy": {"nnY": "dmY", "nnn": "dmy"}, "mdy": {"nnY": "mdY", "nnn": "mdy"}, "ymd": {"nnn": "ymd"}}


def looks_like_date(text: str) -> bool:
    pattern = _fields(text)[0] if _DATE_LIKE.fullmatch(text) else ""
    return pattern in _FIXED | _BY_ORDER["dmy"] and (pattern != "bn" or "'" in text)  # May-23 may be a name


def read_dates(cells: Sequence[str], order: str | None) -> tuple[list[date], bool]:
    """The dates, and whether they are whole months. `order` applies only where the writing leaves it open."""
    with suppress(ValueError):
        return list(map(date.fromisoformat, cells)), False  # the quick way, which cannot name a faulty cell
    fields = {text: _fields(text) for text in dict.fromkeys(cells)}
    orders = [order] if order else ["dmy", "mdy"] + ["ymd"] * ("." not in cells[0])  # with dots, no year comes first
    if all(pattern in _FIXED for pattern, _ in fields.values()):
        orders = orders[:1]
    readings = {name: _parsed(fields.values(), _FIXED | _BY_ORDER[name]) for name in orders}
    days = max(readings.values(), key=len)
    if len(days) < len(fields):
        fault = f"is not a date with a year{f', in the order {order}' if order else ''}. Correct it."
        raise CellError(cells.index([*fields][len(days)]), fault)
    rivals = {name: reading for name, reading in readings.items() if len(reading) == len(days)}
    for text, *meanings in zip(fields, *rivals.values(), strict=True):
        if len(set(meanings)) > 1:
            parts = " or the ".join({"d": "day", "m": "month", "y": "year"}[name[0]] for name in rivals)
            fault = f"could have the {parts} first. Give --date-order {' or '.join(rivals)}."
            raise CellError(cells.index(text), fault)
    has_day = require_alike([len(fields[cell][0]) == 3 for cell in cells], "a day")
    if not any("Y" in pattern for pattern, _ in fields.values()):
        days = _in_one_century(days)
        gaps = [(after - before).days for before, after in pairwise(sorted(days))] or [0]
        if not days or (max(gaps) >= 365 and not has_day) or (sum(gaps) > 50 * 366 and not is_in_order(days)):
            raise CellError(0, "does not show its year for sure. Write the year with four digits.")
    return list(map(dict(zip(fields, days, strict=True)).__getitem__, cells)), not has_day


def _fields(text: str) -> tuple[str, str]:
    """The pattern of a date's fields, and their numbers between spaces."""
    pattern, numbers = "", []
    for field in re.findall("[0-9]+|[^-/., '年月日0-9]+", _FILLER.sub("", text)):
        if field.isdigit():
            pattern += {1: "n", 2: "n", 4: "Y"}.get(len(field), "?")
        elif month := _MONTH.fullmatch(field):
            pattern, field = pattern + "b", str(month.lastindex)
        else:
            return "", ""
        numbers.append(field)
    return pattern, " ".join(numbers)


def _parsed(fields: Iterable[tuple[str, str]], formats: dict[str, str]) -> list[date]:
    """As far as the first that is no date."""
    days = []
    with suppress(ValueError, KeyError):
        for pattern, numbers in fields:
            days.append(datetime.strptime(numbers, "%" + " %".join(formats[pattern])).date())
    return days


def _in_one_century(days: list[date]) -> list[date]:
    """Two-digit years, as close together as they can be, and ending between 1950 and 2049."""
    years = sorted({day.year % 100 for day in days})
    last = max(pairwise([*years, years[0] + 100]), key=lambda pair: pair[1] - pair[0])[0]
    with suppress(ValueError):
        return [day.replace(year=last + (2000 if last < 50 else 1900) - (last - day.year) % 100) for day in days]
    return []  # 1900 had no 29 February
