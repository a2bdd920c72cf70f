"""What a single cell looks like, before any column decides how it is read."""

from __future__ import annotations

import re
from collections.abc import Iterable
from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple

from lsq_video.inputs.tables.moments import looks_like_moment
from lsq_video.inputs.text import plain

MISSING = frozenset(
    {"", "na", "n/a", "#n/a", "n.a.", "<na>", "nan", "-nan", "nat", "null", "none", "-", "--", "---", "ー", "欠測"}
)

_COMMENT = re.compile(r"\s*(?://|```|[#＃](?!N/A|[A-Z/0]+[!?]))")  # #DIV/0! is a spreadsheet's error
_QUANTITY = re.compile(
    r"(?P<sign>[-+▲△]?) ?(?P<prefix>(?:US|R)?[$€£¥￥￡₹₩\\]|(?:USD|EUR|GBP|JPY|CHF) )? ?"
    r"(?P<digits>[-+]?[.,]?[0-9](?:[0-9.,]|[ '](?=[0-9]))*+(?:[eE][-+]?[0-9]++)?)"
    r" ?(?P<suffix>(?![²³¹⁰-⁹¼-¾])(?:[^\W\d_]|[%‰°℃℉$€£¥])[^\d\s,;:]{0,9})?"
)
_GARBLED = re.compile(r"(?=.*\d)[\W\d_²³¹⁰-⁹¼-¾]+|[-+]?(inf|infinity|∞)|#[A-Z/0]+[!?]", re.IGNORECASE)


class Kind(Enum):
    MISSING = auto()
    NUMBER = auto()
    MOMENT = auto()  # a date or a time
    GARBLED = auto()  # meant as a value, so never a name or a note
    TEXT = auto()


VALUES = (Kind.NUMBER, Kind.MOMENT, Kind.GARBLED)


class Shape(NamedTuple):
    kind: Kind
    unit: str = ""


@lru_cache(maxsize=4096)
def shape(cell: str) -> Shape:
    text = plain(cell)
    if text.casefold() in MISSING:
        return Shape(Kind.MISSING)
    if looks_like_moment(text):
        return Shape(Kind.MOMENT)
    if quantity := split_unit(text):
        return Shape(Kind.NUMBER, quantity[1])
    return Shape(Kind.GARBLED if _GARBLED.fullmatch(text) else Kind.TEXT)


def split_unit(text: str) -> tuple[str, str] | None:
    """The signed digits and the unit of a quantity such as -$1,200, 12 % or an accountant's (5)."""
    bracketed = text.startswith("(") and text.endswith(")")
    match = _QUANTITY.fullmatch(text[1:-1] if bracketed else text)
    if not match:
        return None
    sign = ("-" if bracketed else "") + ("-" if match["sign"] in ("▲", "△") else match["sign"])
    return sign + match["digits"], (match["prefix"] or "").strip() + (match["suffix"] or "")


def count_values(cells: Iterable[str]) -> int:
    return sum(shape(cell).kind in VALUES for cell in cells)


def is_comment(first_cell: str) -> bool:
    return _COMMENT.match(first_cell) is not None


def cell_at(cells: list[str], column: int) -> str:
    return cells[column] if column < len(cells) else ""
