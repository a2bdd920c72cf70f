"""The small notation of a sentence: a leading [condition], `symbols` and {values}.

Whatever only looks like the notation stays text, because users write sentences too.
"""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from dataclasses import replace

from lsq_math.figures import Figure
from scenes.script.numerals import Numerals
from scenes.script.sentence import Piece, Sentence

Value = Figure | int | str | bool
Values = Mapping[str, Value]

_CONDITION = re.compile(r"\[\s*(!?\w+(?:\s*,\s*!?\w+)*)\s*\]\s*")
_SYMBOL = re.compile(r"`([^`{}]+)`")
_PLACEHOLDER = re.compile(r"\{(\w+)\}")
_SLOT = re.compile(f"{_SYMBOL.pattern}|{_PLACEHOLDER.pattern}")


def condition(template: str) -> tuple[str, ...]:
    """The terms of the leading brackets, such as ("!exact", "many")."""
    found = _CONDITION.match(template)
    return tuple(term.strip() for term in found[1].split(",")) if found else ()


def with_condition(template: str, term: str) -> str:
    """The template, to be said only if this holds as well."""
    terms = condition(template)
    return f"[{', '.join((*terms, term))}] {_CONDITION.sub('', template, count=1) if terms else template}"


def placeholders(template: str) -> frozenset[str]:
    return frozenset(_PLACEHOLDER.findall(template))


def symbols_in(template: str) -> frozenset[str]:
    return frozenset(_SYMBOL.findall(template))


def if_it_holds(template: str, values: Values) -> str | None:
    """The template without its condition, or None where the facts are against it."""
    terms = condition(template)
    if not terms or not all(isinstance(values.get(term.removeprefix("!")), bool) for term in terms):
        return template
    holds = all(values[term.removeprefix("!")] != term.startswith("!") for term in terms)
    return _CONDITION.sub("", template, count=1) if holds else None


def fill(template: str, values: Values, symbols: Mapping[str, Piece], numerals: Numerals) -> Sentence:
    pieces: list[Piece] = []
    for piece in _pieces(template, values, symbols, numerals):
        if pieces and piece.kind == pieces[-1].kind == "text":
            pieces[-1] = Piece("text", pieces[-1].text + piece.text, pieces[-1].spoken + piece.spoken)
        elif piece.text:
            joined = bool(pieces) and _runs_on(pieces[-1].spoken, piece.spoken)
            pieces.append(replace(piece, spoken=" " + piece.spoken) if joined else piece)
    return Sentence(tuple(pieces))


def _pieces(template: str, values: Values, symbols: Mapping[str, Piece], numerals: Numerals) -> Iterator[Piece]:
    def prose(text: str) -> Piece:
        return Piece("text", text, numerals.read_prose(text))

    done = 0
    for slot in _SLOT.finditer(template):
        symbol, name = slot.groups()
        match values.get(name):
            case None if symbol in symbols:
                piece = symbols[symbol]
            case None | bool():
                continue
            case str(text):
                piece = prose(text)
            case int(count):
                piece = numerals.piece(Figure(str(count), exact=True))
            case Figure() as number:
                piece = numerals.piece(number)
            case other:
                raise TypeError(f"{slot[0]} takes a Figure, an int or a str, not {other!r}. Pass figure(value).")
        yield prose(template[done : slot.start()])
        yield piece
        done = slot.end()
    yield prose(template[done:])


def _runs_on(before: str, after: str) -> bool:
    """Whether two readings would fuse into one word, as those of `a` and `x` would in a product."""
    seam = before[-1:] + after[:1]
    return seam.isascii() and seam.isalnum()
