"""Numbers, symbols, sentences and equations as Typst markup.

In maths, a role's name colours its argument, as in `data(y_1)`. The film's own symbols (`vp`, `Pt`,
`Sxy` and so on) are defined in typesetting.py.
"""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from fractions import Fraction
from itertools import pairwise

from lsq_math.equations import Equation
from lsq_math.figures import Figure, figure, in_full, rounded
from scenes.kit.type.typst import quoted
from scenes.script.sentence import Piece, Sentence

_SYMBOLS = {
    **{letter: letter for letter in "abchrxyNSA"},
    **{f"P{mark}": f"data(P_{i})" for i, mark in enumerate("₁₂₃", 1)},
    **{f"Q{mark}": f"model(Q_{i})" for i, mark in enumerate("₁₂₃", 1)},
    **{f"Y{mark}": f"Y_{i}" for i, mark in enumerate("₁₂₃", 1)},
    **{f"→{letter}": f"v{letter}" for letter in "xpqeu"},
    **{name: name for name in ("Sxx", "Sxy", "Syy")},
    **{"→1": "vone", "d": "dist", "d²": "dsq", "e": "residual(e)", "r²": "r^2", "x²": "x^2", "H": "Hp"},
    **{"λ": "lambda", "→x′": "vx'", "→p′": "vp'"},
    **{"θ": "theta", "P̃": "Pt", "Q̃": "Qt", "x̄": "xbar", "ȳ": "ybar", "Aᵀ": "A^top", "x₀": "x_0", "y₀": "y_0"},
}
LINE = "model(f(x)) = model(a) thin x + model(b)"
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
    if piece.kind == "symbol" and piece.text in _SYMBOLS:
        return f"${_SYMBOLS[piece.text]}$"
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


def less(symbol: str, origin: Fraction, name: str) -> str:
    """`symbol` measured from an origin, which goes by `name` if it is too long to write out."""
    if not origin:
        return symbol
    if is_long(origin):
        return f"{symbol} - {name}"
    return f"{symbol} {'-' if origin > 0 else '+'} {number(in_full(abs(origin)))}"


def equation_terms(equation: Equation) -> list[str]:
    """The equation in parts, between which a line may break."""
    variable = f"({less('x', equation.x0, 'x_0')})" if equation.x0 else "x"
    parts = []
    for term in equation.terms:
        power = {0: "", 1: variable}.get(term.power, f"{variable}^({term.power})")
        size = "" if term.is_bare else number(term.size)
        parts.append(f"{'-' if term.negative else '+'} model({size} thin {power})".replace("( thin ", "("))
    first = f"{less('y', equation.y0, 'y_0')} {equation.relation} {parts[0].removeprefix('+ ')}"
    return [first, *parts[1:]]
