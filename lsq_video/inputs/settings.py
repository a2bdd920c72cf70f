"""The settings that options and lesson files share, each checked by one rule."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from decimal import Decimal
from pathlib import Path
from typing import Any

from lsq_math import Points
from lsq_video.errors import InputError
from lsq_video.inputs.limits import MAX_DEGREE, MAX_LABEL, MAX_LINES
from lsq_video.inputs.new_words import NewWords, read_words
from lsq_video.inputs.text import one_line, plain, quoted, suggestion
from lsq_video.inputs.typed_points import read_points
from lsq_video.programme.selection import folded
from scenes.kit.drawing.theme import THEMES

_DELIMITERS = {"comma": ",", "semicolon": ";", "tab": "\t", "space": " ", "bar": "|"}
_DECIMAL_MARKS = {"point": ".", "comma": ","}
_MAX_JOBS = 256
ONE_WAY_TO_SELECT = "Each says all that plays, so keep one; to leave some beats out, use skip."


@dataclass(frozen=True)
class Settings:
    """None stands for a setting that was not given."""

    data: Path | None = None
    points: Points | None = None
    x: str | int | None = None
    y: str | int | None = None
    sheet: str | int | None = None
    encoding: str | None = None
    delimiter: str | None = None
    decimal: str | None = None
    date_order: str | None = None
    rows: frozenset[int] | None = None
    missing: tuple[str, ...] | None = None
    header: bool | None = None
    degree: int | None = None
    title: str | None = None
    x_label: str | None = None
    y_label: str | None = None
    lang: str | None = None
    theme: str | None = None
    chapters: tuple[str, ...] | None = None
    beats: tuple[str, ...] | None = None
    skip: tuple[str, ...] | None = None
    quality: str | None = None
    voice: bool | None = None
    captions: bool | None = None
    slides: bool | None = None
    gif: bool | None = None
    output: Path | None = None
    jobs: int | None = None
    words: NewWords = field(default_factory=dict)

    def over(self, base: Settings) -> Settings:
        given = {key: value for key, value in vars(self).items() if value not in (None, {})}
        if self.chapters or self.beats:  # two ways to say one thing
            base = replace(base, chapters=None, beats=None)
        return replace(base, **given)


def from_options(options: Mapping[str, object]) -> Settings:
    given = {key: value for key, value in options.items() if value is not None}
    if {"chapters", "beats"} <= given.keys():
        raise InputError(f"both --chapters and --beats are given. {ONE_WAY_TO_SELECT}")
    return Settings(**{key: checked(key, given[key], f"--{key.replace('_', '-')}") for key in given})


def checked(key: str, value: object, place: str) -> Any:
    try:
        return RULES[key](value)
    except ValueError as error:
        raise InputError(f"{place}: {error}") from None


def _text(value: object) -> str:
    if not isinstance(value, str):
        raise ValueError("must be text in quotes.")
    return value


def _label(value: object) -> str:
    label = one_line(str(value) if type(value) in (int, Decimal) else _text(value))
    if len(label) > MAX_LABEL:
        raise ValueError(f"has {len(label):,} characters, and the limit is {MAX_LABEL}. Shorten it.")
    if re.search("[\ud800-\udfff]", label):
        raise ValueError("is not valid UTF-8. Set the terminal to UTF-8, or use a lesson file.")
    return label


def _path(value: object) -> Path:
    text = _text(value)
    if not text or "\0" in text:
        raise ValueError("must be the name of a file or folder.")
    return Path(text).expanduser() if text.startswith("~/") else Path(text)


def _name_or_number(value: object) -> str | int:
    if type(value) is int or isinstance(value, str):
        return value
    raise ValueError("must be a name in quotes, or a number from 1.")


def _switch(value: object) -> bool:
    if not isinstance(value, bool):
        raise ValueError("must be true or false, with no quotes.")
    return value


def _whole_number(low: int, high: int) -> Callable[[object], int]:
    def check(value: object) -> int:
        digits = re.fullmatch(r"([0-9]{1,9})(\.0*)?", plain(str(value)))
        if not digits or not low <= int(digits[1]) <= high:
            raise ValueError(f"must be a whole number from {low} to {high}, not {quoted(str(value))}.")
        return int(digits[1])

    return check


def _one_of(*names: str) -> Callable[[object], str]:
    def check(value: object) -> str:
        name = plain(_text(value)).casefold()
        if name not in names:
            raise ValueError(f"{quoted(str(value))} is unknown. {suggestion(name, names)}")
        return name

    return check


def _mark(marks: Mapping[str, str]) -> Callable[[object], str]:
    return lambda value: str(value) if value in marks.values() else marks[_one_of(*marks)(value)]


def _encoding(value: object) -> str:
    try:
        "0".encode(_text(value))
    except (LookupError, UnicodeError):
        raise ValueError(f"{quoted(str(value))} is unknown. Try utf-8, utf-16, cp932 or cp1252.") from None
    return str(value)


def _rows(value: object) -> frozenset[int]:
    typed = ",".join(map(str, value)) if isinstance(value, list) else str(value)
    spans = set()
    for part in re.split("[,;、 ]+", re.sub(r" *(-|\.\.|[:~〜]) *", "-", plain(typed)).strip(",")):
        match = re.fullmatch("([1-9][0-9]{0,8})(?:(-)([0-9]{1,9})?)?", part)
        first, last = (int(match[1]), int(match[3] or (MAX_LINES if match[2] else match[1]))) if match else (1, 0)
        if last < first:
            raise ValueError(f"{quoted(part)} is not a row's number, from 1, or a rising range. Write 2-40,45.")
        spans.add((first, min(last, MAX_LINES)))
    rows: set[int] = set()
    reached = 0
    for first, last in sorted(spans):
        rows.update(range(max(first, reached + 1), last + 1))
        reached = max(reached, last)
    if not rows:
        raise ValueError(f"names no row within the limit of {MAX_LINES:,} lines.")
    return frozenset(rows)


def _codes(value: object) -> tuple[str, ...]:
    codes = value if isinstance(value, list) else [value]
    if not all(type(code) in (str, int, Decimal) for code in codes):
        raise ValueError('must be a code such as -999 or "absent", a list of codes, or "none".')
    return tuple(map(str, codes))


def _language(value: object) -> str:
    from scenes.script.words import languages

    return _one_of(*languages())(value)


def _names(value: object) -> tuple[str, ...]:
    """Of chapters or beats. They are looked up later, since a --scenes file may bring more."""
    names = plain(value).replace(",", " ").split() if isinstance(value, str) else value
    if not isinstance(names, list) or not all(type(name) in (str, int) for name in names):
        raise ValueError('must be a list of ids, such as ["sweep", "plane"]. `lsq-video beats` lists them.')
    return tuple(map(str, names))


def _some_names(value: object) -> tuple[str, ...]:
    if not (names := _names(value)):
        raise ValueError("must name one or more. `lsq-video beats` lists them.")
    return names


def _beats(value: object) -> tuple[str, ...]:
    names = _some_names(value)
    name, times = Counter(map(folded, names)).most_common(1)[0]
    if times > 1:
        raise ValueError(f"{quoted(name)} is named more than once, and a beat plays only once. Remove the repeat.")
    return names


RULES: dict[str, Callable[[object], object]] = {
    "data": _path,
    "points": read_points,
    "x": _name_or_number,
    "y": _name_or_number,
    "sheet": _name_or_number,
    "encoding": _encoding,
    "delimiter": _mark(_DELIMITERS),
    "decimal": _mark(_DECIMAL_MARKS),
    "date_order": _one_of("dmy", "mdy", "ymd"),
    "rows": _rows,
    "missing": _codes,
    "header": _switch,
    "degree": _whole_number(0, MAX_DEGREE),
    "title": _label,
    "x_label": _label,
    "y_label": _label,
    "lang": _language,
    "theme": _one_of(*THEMES),
    "chapters": _some_names,
    "beats": _beats,
    "skip": _names,
    "quality": _one_of("l", "m", "h", "p", "k"),
    "voice": _switch,
    "captions": _switch,
    "slides": _switch,
    "gif": _switch,
    "output": _path,
    "jobs": _whole_number(1, _MAX_JOBS),
    "words": read_words,
}
