"""Mistakes in sentences."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterable

from scenes.script.template import Values, if_it_holds

_BRACKETS = re.compile(r"\s*\[([^\]]*)\]")
_BRACES = re.compile(r"\{[^{}]*\}|\{\w*|\w*\}")
# A name, bare or with one of Python's formats. Other braces, as in {x: x > 0}, are text.
_PLACEHOLDER = re.compile(r"\{(?:\w+|[^\W\d]\w*(?:![rsa])?(?::[<>^]?[-+]?\d*[,_]?(?:\.\d+)?[dfFeEgGns%]?)?)\}")
_BACKTICKS = re.compile(r"`[^`]*`?")


def unknown_placeholder(text: str, offered: Collection[str]) -> str | None:
    """In a user's sentence, where braces may also be text."""
    return next((written for written in _PLACEHOLDER.findall(text) if written[1:-1] not in offered), None)


def mistake_in(template: str, values: Values, symbols: Collection[str]) -> str | None:
    """In a words file's own sentence, where all that looks like the notation is meant as such."""
    facts = sorted(name for name, value in values.items() if isinstance(value, bool))
    if brackets := _BRACKETS.match(template):
        for term in brackets[1].split(","):
            if term.strip().removeprefix("!") not in facts:
                return _unknown("fact", f"[{term.strip()}]", (f"[{fact}]" for fact in facts))
    for symbol in _BACKTICKS.findall(template):
        if not symbol.endswith("`") or symbol[1:-1] not in symbols:
            return _unknown("symbol", symbol, symbols) + " Or add it to [symbols]."
    # A value need exist only for the data that the sentence is about.
    if if_it_holds(template, values) is not None:
        offered = [f"{{{name}}}" for name in sorted(values) if name not in facts]
        for placeholder in _BRACES.findall(template):
            if placeholder not in offered:
                return _unknown("placeholder", placeholder, offered)
    return None


def _unknown(kind: str, written: str, offered: Iterable[str]) -> str:
    names = ", ".join(offered)
    remedy = f"Choose from: {names}." if names else "There are none here, so remove it."
    return f"unknown {kind} {' '.join(written[:40].split())}. {remedy}"
