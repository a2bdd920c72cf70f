"""Lesson files: the options as TOML keys, and new words for any beat."""

from __future__ import annotations

import re
import tomllib
from decimal import Decimal
from pathlib import Path
from typing import Any

from lsq_video.errors import InputError
from lsq_video.inputs.files import decode, read_bytes
from lsq_video.inputs.limits import MAX_ROWS, TOO_MANY_ROWS
from lsq_video.inputs.settings import ONE_WAY_TO_SELECT, RULES, Settings, checked
from lsq_video.inputs.text import plain, quoted, suggestion

_SPARE_COMMAS = 10_000
_SYNONYMS = {"language": "lang"}
_NEGATIONS = {"no_voice": "voice", "no_captions": "captions", "no_slides": "slides", "no_header": "header"}


def read_lesson_file(path: Path) -> Settings:
    values: dict[str, Any] = {}
    for typed, value in _parse(decode(read_bytes(path), path), path).items():
        key = plain(typed).casefold().replace("-", "_")
        name = _NEGATIONS.get(key) or _SYNONYMS.get(key, key)
        if name == "scenes":
            raise InputError(
                f"{path}: a lesson file cannot name scenes, so that opening one never runs code. "
                "Remove that line, and give the file with --scenes if you trust it."
            )
        if name not in RULES:
            raise InputError(f"{path}: unknown key {quoted(typed)}. {suggestion(key, RULES)}")
        if name in values:
            raise InputError(f"{path}: {name} is set twice. Remove {quoted(typed)}.")
        setting = checked(name, value, f"{path}, {typed}")
        values[name] = not setting if key in _NEGATIONS else setting
    if "data" in values and "points" in values:
        raise InputError(f"{path}: both data and points are given. Remove one of them.")
    if "chapters" in values and "beats" in values:
        raise InputError(f"{path}: both chapters and beats are given. {ONE_WAY_TO_SELECT}")
    for name in values.keys() & {"data", "output"}:
        values[name] = path.parent / values[name]
    return Settings(**values)


def _parse(text: str, path: Path) -> dict[str, Any]:
    if text.count(",") > 2 * MAX_ROWS + _SPARE_COMMAS:  # told before parsing, which is slow and large
        raise InputError(f"{path}: {TOO_MANY_ROWS}")
    text = re.sub(r"(?m)^```\w*$", "", text)  # the fence that comes along with a pasted example
    try:
        return tomllib.loads(_narrowed(text), parse_float=Decimal)
    except (ValueError, ArithmeticError, RecursionError) as error:
        raise InputError(
            f'{path}: not valid TOML: {error}. Write lines such as title = "My lesson", with straight quotes.'
        ) from None


def _narrowed(text: str) -> str:
    """Outside strings and comments, full-width digits and punctuation mean their ASCII twins."""
    kept = r'''"""(?:\\.|[^\\])*?"""|\'\'\'.*?\'\'\'|"(?:\\.|[^"\\\n])*+"|'[^'\n]*'|[#＃][^\n]*'''
    return re.sub(
        rf"({kept})|[^\x00-\x7f]",
        lambda match: re.sub("^＃", "#", match[1]) if match[1] else plain(match[0]) or " ",
        text,
        flags=re.DOTALL,
    )
