"""Numbers, symbols, sentences and equations as Typst markup.

In maths, a role's name colours its argument, as in `data(yy_1)`. The names of the film's letters and symbols
(`slope`, `vp`, `Sxy` and so on) are in scenes/script/symbols.py.
"""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from fractions import Fraction
from itertools import pairwise

from lsq_math.equations import Term, Writing
from lsq_math.figures import Figure, figure, in_full, rounded
from scenes.kit.type.typst import quoted
from scenes.script.sentence import Piece, Sentence

LINE = "model(func(xx)) = model(slope) thin xx + model(intercept)"
_BREAKS = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028\u2029]")
_LONGEST_ORIGIN = 11  # characters; a longer one is called x₀ or y₀, and the axis says what it is


def plain(text: str) -> str:
    """Markup that shows the text letter for letter."""
    return f"#{quoted(_BREAKS.sub(' ', text))};"


def maths(source: str) -> str:
    return f"#box($display(#${source}$.body)$);"


def prose(sentence: Sentence) -> str:
    markup = _piece(sentence.pieces[0]) if sentence.pieces else ""
    for before, piece in pairwise(sentence.pieces):
        # Japanese has no spaces, but a symbol needs a little air among its characters.
        touching = before.plain[-1:] if piece.kind == "symbol" else piece.plain[:1] if before.kind == "symbol" else ""
        markup += "#h(0.16em);" * (touching.isalpha() and not touching.isascii()) + _piece(piece)
    return markup


def inline(sentence: Sentence) -> str:
    """A sentence for use inside maths."""
    return f"#words[{prose(sentence)}];"


def _piece(piece: Piece) -> str:
    if piece.maths:
        return f"${piece.maths}$"
    text = piece.plain
    if piece.kind == "number" and "×10" in text:
        before, after = text.split("×10")
        power = "".join(c for c in after if c in "⁻⁰¹²³⁴⁵⁶⁷⁸⁹")
        exponent = power.translate(str.maketrans("⁻⁰¹²³⁴⁵⁶⁷⁸⁹", "-0123456789"))
        return f"{plain(before)}$thin times 10^({exponent})${plain(after.removeprefix(power))}"
    return plain(text)


def number(value: Figure | Fraction | float) -> str:
    shown = value if isinstance(value, Figure) else figure(value)
    if shown.denominator != 1:
        sign = "-" if shown.value < 0 else ""
        return f"{sign}frac({shown.digits.lstrip('-')}, {shown.denominator})"
    return f"{shown.digits} times 10^({shown.exponent})" if shown.exponent else shown.digits


def equals(value: Figure | Fraction | float, role: str = "") -> str:
    """ "= 3" or "≈ 3.142"."""
    shown = value if isinstance(value, Figure) else figure(value)
    return f"{shown.relation} {role}({number(shown)})" if role else f"{shown.relation} {number(shown)}"


def marked(shown: Figure) -> str:
    """A number by itself, with ≈ if it is rounded."""
    return number(shown) if shown.exact else f"≈ {number(shown)}"


def equals_in_full(value: Fraction, digits: int = 4) -> str:
    """A short fraction is followed by its decimal."""
    shown = figure(value, digits)
    return equals(shown) + (f" {equals(rounded(value, digits))}" if shown.denominator != 1 else "")


def equals_on_one_line(value: Fraction, digits: int = 4) -> str:
    """Like `equals_in_full`, for a row too low for a stacked fraction."""
    shown = figure(value, digits)
    fraction = f"= {shown.digits} slash {shown.denominator} " if shown.denominator != 1 else ""
    return fraction + equals(rounded(value, digits))


def relation(figures: Iterable[Figure]) -> str:
    return "=" if all(shown.exact for shown in figures) else "≈"


def signed_sum(figures: Sequence[Figure], role: str) -> str:
    """Never "+ −"."""
    terms = [f"{'-' if f.value < 0 else '+'} {role}({number(f).removeprefix('-')})" for f in figures]
    return " ".join(terms).removeprefix("+ ")


def matrix(rows: Iterable[Iterable[str]], brackets: bool = True, centred: bool = False) -> str:
    cells = " ; ".join(" , ".join(row) for row in rows)
    return f"mat({'' if brackets else 'delim: #none, '}{'align: #center, ' if centred else ''}{cells})"


def column(cells: Iterable[str]) -> str:
    return matrix([cell] for cell in cells)


def is_long(origin: Fraction) -> bool:
    return len(in_full(origin).text) > _LONGEST_ORIGIN


class _InMaths(Writing):
    def number(self, shown: Figure) -> str:
        return number(shown)

    def measured_from(self, name: str, origin: Fraction, letter: str = "") -> str:
        """An origin that is too long to write out goes by its letter, with a subscript zero."""
        return f"{name} - {letter or name}_0" if is_long(origin) else super().measured_from(name, origin)

    def term(self, term: Term, variable: str) -> str:
        power = {0: "", 1: variable}.get(term.power, f"{variable}^({term.power})")
        return f"model({power if term.is_bare else f'{number(term.size)} thin {power}'})"


IN_MATHS = _InMaths("xx", "yy", "-")
