"""What a single cell looks like, before any column decides how it is read."""

import re
from functools import lru_cache
from itertools import islice

from lsq_video.inputs.tables.times import looks_like_time
from lsq_video.inputs.text import plain

CELLS_SEEN = 200  # of a row, which in a sideways table is very long
_NO_VALUE = r"#n/a|<na>|n[./]?[ad]\.?|k\.a\.|-?nan|nat|null|nil|none|missing|欠[測損]|なし"
GAP = re.compile(f"[-?*./:_×…‥·・ー]*|{_NO_VALUE}", re.IGNORECASE)
_COMMENT = re.compile(r"\s*(?://|```|[#＃](?!N/A|[A-Z/0]+[!?]))")  # #DIV/0! is a spreadsheet's error

_QUANTITY = re.compile(
    r"(?P<sign>[-+▲△]?) ?(?P<prefix>(?:US|R)?[$€£¥￥￡₹₩\\]|(?:USD|EUR|GBP|JPY|CHF) )? ?"
    r"(?P<digits>[-+]?[.,]?[0-9](?:[0-9.]|,(?=[0-9])|[ '](?=[0-9]{3}))*+(?:[eE][-+]?[0-9]++)?)"
    r" ?(?P<suffix>(?![²³¹⁰-⁹¼-¾])(?:[^\W\d_]|[%‰°℃℉$€£¥])[^\d\s,;:|]{0,9})?"
)
_GARBLED = re.compile(r"(?![#＃])(?=.*\d)[\W\d_²³¹⁰-⁹¼-¾]+|[-+]?(inf|infinity|∞)|#[A-Z/0]+[!?]|=\w.*", re.IGNORECASE)


def split_unit(cell: str) -> tuple[str, str]:
    """The signed digits and the unit of a quantity such as -$1,200, 12 % or an accountant's (5), or else nothing."""
    text = plain(cell)
    bracketed = text.startswith("(") and text.endswith(")")
    match = _QUANTITY.fullmatch(text[1:-1] if bracketed else text)
    if not match:
        return "", ""
    sign = ("-" if bracketed else "") + ("-" if match["sign"] in ("▲", "△") else match["sign"])
    return sign + match["digits"], (match["prefix"] or "").strip() + (match["suffix"] or "")


def is_gap(cell: str) -> bool:
    return bool(GAP.fullmatch(plain(cell)))


def is_readable(cell: str) -> bool:
    return bool(split_unit(cell)[0]) or looks_like_time(plain(cell))


@lru_cache(maxsize=4096)
def is_value(cell: str) -> bool:
    """Whether it is meant as one, however garbled, and so is never a name or a note."""
    return not is_gap(cell) and (is_readable(cell) or bool(_GARBLED.fullmatch(plain(cell))))


def is_text(cell: str) -> bool:
    return not (is_value(cell) or is_gap(cell))


def has_two_values(cells: list[str]) -> bool:
    return len(list(islice(filter(is_value, cells[:CELLS_SEEN]), 2))) == 2


def is_comment(cells: list[str]) -> bool:
    """A row such as #2,2,3.9 is not one by its look alone."""
    mark = _COMMENT.match(cells[0])
    return mark is not None and not (cells[0][mark.end() :][:1].strip() and has_two_values(cells[1:]))


def cell_at(cells: list[str], column: int) -> str:
    return cells[column] if column < len(cells) else ""
