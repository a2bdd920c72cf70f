"""Where a language lets a line end."""

from __future__ import annotations

import re
from collections.abc import Callable
from functools import cache
from itertools import accumulate

from scenes.script.language import Language


def phrase_starts(text: str, language: Language) -> set[int]:
    starts = {gap.end() for gap in re.finditer(r"\s+", text)}
    if language.line_breaks == "budoux":
        starts.update(accumulate(len(phrase) for phrase in _budoux(language.code)(text)))
    return starts


@cache
def _budoux(code: str) -> Callable[[str], list[str]]:
    import budoux

    loaders = {
        "ja": budoux.load_default_japanese_parser,
        "th": budoux.load_default_thai_parser,
        "zh-hans": budoux.load_default_simplified_chinese_parser,
        "zh-hant": budoux.load_default_traditional_chinese_parser,
    }
    return loaders[code]().parse
