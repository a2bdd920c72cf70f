"""A column of dates, read by `strptime` in the one way that fits them all."""

import re
from collections.abc import Sequence
from contextlib import suppress
from datetime import date, datetime
from itertools import pairwise

from lsq_video.inputs.tables.grid import CellError

# How the names begin in English, German, French, Spanish, Italian, Portuguese and Dutch.
_MONTHS = "(jan|jän|ene|gen)|(feb|fév|fev)|(m[aä]r|mrz|maa|mrt)|(a[pvb]r)|(ma[yig]|mei)|(jui?n|giu)|(jui?l|lug)"
_MONTH = re.compile(rf"(?:{_MONTHS}|(aug|aoû|ago)|(se[pt])|(o[cktu]t)|(nov)|(d[eéi]c|dez))[^\W\d]{{0,7}}", re.I)
_FILLER = re.compile(r"^(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*|\([月火水木金土日]\)$|(?<=\d)(?:st|nd|rd|th)| de\b", re.I)
_DATE_LIKE = re.compile(r"\d+([-/.]) ?\d\d?\1 ?\d+|\d+[-/]\d+|.*[^\W\d].*(?<!,)")  # 2024.5 and 1.234.567 are numbers
# By the pattern of a date's fields: Y has four digits, n one or two, and b is a month's name.
_FORMATS = {"Ynn": "Ymd", "Ybn": "Ymd", "nbY": "dmY", "nbn": "dmy", "bnY": "mdY", "bnn": "mdy"}
_FORMATS |= {"Yn": "Ym", "Yb": "Ym", "nY": "mY", "bY": "mY", "bn": "my"}
_OPEN_ORDERS = {"nnY": {"dmy": "dmY", "mdy": "mdY"}, "nnn": {"dmy": "dmy", "mdy": "mdy", "ymd": "ymd"}}


def looks_like_date(text: str) -> bool:
    pattern = _fields(text)[0] if _DATE_LIKE.fullmatch(text) else ""
    return pattern in _OPEN_ORDERS or (pattern in _FORMATS and (pattern != "bn" or "'" in text))  # May-23 may be a name


def read_dates(cells: Sequence[str], order: str | None) -> tuple[list[date], bool]:
    """The dates, and whether they are whole months. `order` applies only where the writing leaves it open."""
    with suppress(ValueError):
        return list(map(date.fromisoformat, cells)), False  # the quick way, which cannot name a faulty cell
    fields = {text: _fields(text) for text in dict.fromkeys(cells)}
    texts, patterns = list(fields), {pattern for pattern, _ in fields.values()}
    orders = [order] if order else ["dmy", "mdy"] + ["ymd"] * ("." not in cells[0])  # with dots, no year comes first
    formats = {name: {p: _OPEN_ORDERS.get(p, {}).get(name) or _FORMATS.get(p, "") for p in patterns} for name in orders}
    readings = {name: _parsed(fields, formats[name]) for name in (orders if patterns & {*_OPEN_ORDERS} else orders[:1])}
    name, days = max(readings.items(), key=lambda reading: len(reading[1]))
    if len(days) < len(texts):
        fault = f"is not a date with a year{f', in the order {order}' if order else ''}. Correct it."
        raise CellError(cells.index(texts[len(days)]), fault)
    rivals = [other for other, reading in readings.items() if len(reading) == len(days)]
    for text in (texts[i] for i, day in enumerate(days) if any(readings[other][i] != day for other in rivals)):
        parts = " or the ".join({"d": "day", "m": "month", "y": "year"}[other[0]] for other in rivals)
        raise CellError(cells.index(text), f"could have the {parts} first. Give --date-order {' or '.join(rivals)}.")
    has_day = require_alike(["d" in formats[name][fields[cell][0]] for cell in cells], "a day")
    if all("y" in letters for letters in formats[name].values()):
        days = _in_one_century(days)
        gaps = [(after - before).days for before, after in pairwise(sorted(days))] or [0]
        if (max(gaps) >= 365 and not has_day) or (sum(gaps) > 50 * 366 and not is_in_order(days)):
            raise CellError(0, "does not show its year for sure. Write the year with four digits.")
    return list(map(dict(zip(texts, days, strict=True)).__getitem__, cells)), not has_day


def require_alike(traits: Sequence[bool], part: str) -> bool:
    if (not traits[0]) in traits:
        raise CellError(traits.index(not traits[0]), f"and the first differ in having {part}. Write them alike.")
    return traits[0]


def is_in_order(values: Sequence[float] | Sequence[date]) -> bool:
    return list(values) in (sorted(values), sorted(values, reverse=True))


def is_even(values: Sequence[int]) -> bool:
    return len({after - before for before, after in pairwise(values)} - {0}) == 1


def _fields(text: str) -> tuple[str, str]:
    """The pattern of a date's fields, and their numbers between spaces."""
    pattern, numbers = "", []
    for field in re.findall("[0-9]+|[^-/., '年月日0-9]+", _FILLER.sub("", text)):
        month = None if field.isdigit() else _MONTH.fullmatch(field)
        pattern += "b" if month else {1: "n", 2: "n", 4: "Y"}.get(len(field), "?") if field.isdigit() else "?"
        numbers.append(str(month.lastindex) if month else field)
    return pattern, " ".join(numbers)


def _parsed(fields: dict[str, tuple[str, str]], formats: dict[str, str]) -> list[date]:
    """As far as the first that is no date."""
    days = []
    with suppress(ValueError):
        for pattern, numbers in fields.values():
            days.append(datetime.strptime(numbers, "%" + " %".join(formats[pattern])).date())
    return days


def _in_one_century(days: list[date]) -> list[date]:
    """Two-digit years, as close together as they can be, and ending between 1950 and 2049."""
    years = sorted({day.year % 100 for day in days})
    last = max(pairwise([*years, years[0] + 100]), key=lambda pair: pair[1] - pair[0])[0]
    return [day.replace(year=last + (2000 if last < 50 else 1900) - (last - day.year) % 100) for day in days]
