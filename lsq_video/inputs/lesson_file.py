"""Lesson files: the options as TOML keys, and new words for any beat."""

from __future__ import annotations

import re
import tomllib
from collections.abc import Mapping
from decimal import Decimal
from pathlib import Path
from typing import Any

from lsq_video.errors import InputError
from lsq_video.inputs.files import decode, read_bytes
from lsq_video.inputs.limits import MAX_ROWS, TOO_MANY_ROWS
from lsq_video.inputs.settings import RULES, Settings, checked
from lsq_video.inputs.text import listed, plain, quoted, suggestion

_SPARE_COMMAS = 10_000
# A name, bare or with one of Python's formats. Other braces, as in {x: x > 0}, are text.
_PLACEHOLDER = re.compile(r"\{(?:\w+|[^\W\d]\w*(?:![rsa])?(?::[<>^]?[-+]?\d*[,_]?(?:\.\d+)?[dfFeEgGns%]?)?)\}")
_SYNONYMS = {"language": "lang"}
_NEGATIONS = {"no_voice": "voice", "no_captions": "captions", "no_slides": "slides", "no_header": "header"}


def read_lesson_file(path: Path) -> Settings:
    values: dict[str, Any] = {}
    for typed, value in _parse(decode(read_bytes(path), path), path).items():
        key = plain(typed).casefold().replace("-", "_")
        name = _NEGATIONS.get(key) or _SYNONYMS.get(key, key)
        if name not in RULES:
            raise InputError(f"{path}: unknown key {quoted(typed)}. {suggestion(key, RULES)}")
        if name in values:
            raise InputError(f"{path}: {name} is set twice. Remove {quoted(typed)}.")
        setting = checked(name, value, f"{path}, {typed}")
        values[name] = not setting if key in _NEGATIONS else setting
    if "data" in values and "points" in values:
        raise InputError(f"{path}: both data and points are given. Remove one of them.")
    for name in values.keys() & {"data", "output"}:
        values[name] = path.parent / values[name]
    return Settings(**values)


def check_words(words: Mapping[str, tuple[str, ...]], language: str, path: Path) -> None:
    from scenes.script.errors import WordsError
    from scenes.script.words import beat_placeholders

    try:
        beats = beat_placeholders(language)
    except WordsError:
        return  # `fit` needs no words, and the other commands report the fault as they read them
    for beat, sentences in words.items():
        if beat not in beats:
            remedy = "Move that setting above [words]." if beat in RULES else suggestion(beat, beats)
            raise InputError(f"{path}, [words]: no beat is called {quoted(beat)}. {remedy}")
        offered = [f"{{{name}}}" for name in sorted(beats[beat])]
        for written in _PLACEHOLDER.findall(" ".join(sentences)):
            if written not in offered:
                known = listed(offered) or "none"
                raise InputError(
                    f"{path}, [words] {beat}: unknown placeholder {quoted(written)}. This beat has: {known}."
                )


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
