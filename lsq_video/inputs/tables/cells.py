"""What a single cell looks like, before any column decides how it is read."""

import re
from collections.abc import Iterable
from enum import Enum, auto
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from lsq_video.inputs.tables.times import looks_like_time
from lsq_video.inputs.text import plain

_NO_VALUE = r"#n/a|<na>|n[./]?[ad]\.?|k\.a\.|-?nan|nat|null|nil|none|missing|欠[測損]|なし"
GAP = re.compile(f"[-?*./:_×…‥·・ー]*|{_NO_VALUE}", re.IGNORECASE)
_COMMENT = re.compile(r"\s*(?://|```|[#＃](?!N/A|[A-Z/0]+[!?]))")  # #DIV/0! is a spreadsheet's error

_QUANTITY = re.compile(
    r"(?P<sign>[-+▲△]?) ?(?P<prefix>(?:US|R)?[$€£¥￥￡₹₩\\]|(?:USD|EUR|GBP|JPY|CHF) )? ?"
    r"(?P<digits>[-+]?[.,]?[0-9](?:[0-9.]|,(?=[0-9])|[ '](?=[0-9]{3}))*+(?:[eE][-+]?[0-9]++)?)"
    r" ?(?P<suffix>(?![²³¹⁰-⁹¼-¾])(?:[^\W\d_]|[%‰°℃℉$€£¥])[^\d\s,;:|]{0,9})?"
)
_GARBLED = re.compile(r"(?![#＃])(?=.*\d)[\W\d_²³¹⁰-⁹¼-¾]+|[-+]?(inf|infinity|∞)|#[A-Z/0]+[!?]|=\w.*", re.IGNORECASE)


class Kind(Enum):
    GAP = auto()
    NUMBER = auto()
    TIME = auto()  # a date, a time of day or a duration
    GARBLED = auto()  # meant as a value, so never a name or a note
    TEXT = auto()


class Shape(NamedTuple):
    kind: Kind
    unit: str = ""


@lru_cache(maxsize=4096)
def shape(cell: str) -> Shape:
    text = plain(cell)
    if GAP.fullmatch(text):
        return Shape(Kind.GAP)
    if looks_like_time(text):
        return Shape(Kind.TIME)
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


def is_value(cell: str) -> bool:
    return shape(cell).kind not in (Kind.GAP, Kind.TEXT)


def is_text(cell: str) -> bool:
    return shape(cell).kind is Kind.TEXT


def has_two_values(cells: Iterable[str]) -> bool:
    return len(list(islice(filter(is_value, cells), 2))) == 2


def is_comment(cells: list[str]) -> bool:
    """A row such as #2,2,3.9 is not one by its look alone."""
    mark = _COMMENT.match(cells[0])
    return mark is not None and not (cells[0][mark.end() :][:1].strip() and has_two_values(cells[1:200]))


def cell_at(cells: list[str], column: int) -> str:
    return cells[column] if column < len(cells) else ""
