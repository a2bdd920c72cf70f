"""A fit's equation, with enough digits that the printed curve is the drawn one."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import count
from math import comb

from lsq_math.figures import Figure, figure, in_full, rounded, superscript
from lsq_math.fits import Fit
from lsq_math.rounding import origin_of

_TOLERANCE = Fraction(1, 400)  # of the curve's own range of y
_MOST_DIGITS = 6  # of a coefficient, beyond which a nearer origin is easier to read


@dataclass(frozen=True)
class Term:
    negative: bool
    size: Figure
    power: int

    @property
    def is_bare(self) -> bool:
        """Whether the coefficient is a 1 that goes unwritten."""
        return self.power > 0 and self.size.exact and self.size.value == 1


@dataclass(frozen=True)
class Equation:
    """y − y₀ as a sum of powers of (x − x₀), highest first."""

    terms: tuple[Term, ...]
    x0: Fraction
    y0: Fraction

    @property
    def relation(self) -> str:
        return "=" if all(term.size.exact for term in self.terms) else "≈"

    @property
    def text(self) -> str:
        return self.in_letters("x", "y")

    def in_letters(self, x: str, y: str) -> str:
        return " ".join(Writing(x, y).equation(self))


@dataclass(frozen=True)
class Writing:
    """How an equation is put together, in plain text. Another kind of type overrides how the parts look."""

    x: str = "x"
    y: str = "y"
    minus: str = "−"

    def equation(self, equation: Equation) -> list[str]:
        """In parts, between which a line may break."""
        variable = f"({self.measured_from(self.x, equation.x0)})" if equation.x0 else self.x
        first, *rest = (f"{self.minus if t.negative else '+'} {self.term(t, variable)}" for t in equation.terms)
        start = first.replace(" ", "", 1).removeprefix("+")
        return [f"{self.measured_from(self.y, equation.y0)} {equation.relation} {start}", *rest]

    def measured_from(self, name: str, origin: Fraction) -> str:
        return f"{name} {self.minus if origin > 0 else '+'} {self.number(in_full(abs(origin)))}" if origin else name

    def number(self, shown: Figure) -> str:
        return shown.text

    def term(self, term: Term, variable: str) -> str:
        if term.power == 0:
            return term.size.text
        power = variable + (superscript(term.power) if term.power > 1 else "")
        if term.is_bare:
            return power
        is_plain = term.size.denominator == 1 and not term.size.exponent
        return term.size.text + power if is_plain else f"({term.size.text}){power}"


def about(coefficients: Sequence[Fraction], origin: Fraction) -> list[Fraction]:
    """The same polynomial in powers of (x − origin)."""
    return [
        sum((c * comb(j, k) * origin ** (j - k) for j, c in enumerate(coefficients) if j >= k), Fraction(0))
        for k in range(len(coefficients))
    ]


def equation(fit: Fit) -> Equation:
    """In plain x and y, so that a line shows its own a and b, unless that takes too many digits."""
    (x0, y0), zero = origin_of(fit.points), Fraction(0)
    for origin in ((zero, zero), (x0, zero)):
        written = _equation_about(fit, *origin)
        if all(len(term.size.digits.replace(".", "").lstrip("0")) <= _MOST_DIGITS for term in written.terms):
            return written
    return _equation_about(fit, x0, y0)


def _equation_about(fit: Fit, x0: Fraction, y0: Fraction) -> Equation:
    low, high = fit.points.x.low, fit.points.x.high
    heights = [fit(low + (high - low) * k / 32) for k in range(33)]
    coefficients = about(fit.coefficients, x0)
    coefficients[0] -= y0
    rise = max(heights) - min(heights) or abs(coefficients[0])
    allowance = _TOLERANCE * rise / len(coefficients)
    reach = max(abs(low - x0), abs(high - x0))
    is_exact = all(figure(c).exact for c in coefficients)  # a fraction beside a rounded number only distracts
    terms = [
        Term(c < 0, figure(abs(c)) if is_exact else _within(abs(c), allowance / reach**power), power)
        for power, c in enumerate(coefficients)
        if c
    ]
    return Equation(tuple(reversed(terms)) or (Term(False, figure(0), 0),), x0, y0)


def _within(value: Fraction, error: Fraction) -> Figure:
    printed = (rounded(value, digits) for digits in count(4))
    return next(shown for shown in printed if abs(shown.value - value) <= error)
