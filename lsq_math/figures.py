"""Numbers as they are printed: exact where that is short, otherwise rounded and marked as rounded."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from decimal import ROUND_HALF_UP, Context, Decimal
from fractions import Fraction
from itertools import count
from math import floor, lcm, log10, sqrt

_SUPERSCRIPT = str.maketrans("-0123456789", "⁻⁰¹²³⁴⁵⁶⁷⁸⁹")
_PLAIN_POWERS = range(-4, 7)
_SHORT_FRACTION = 1000
_LONGEST_WHOLE = 13
_MOST_NINES = 8
_SPARE_DIGITS = 3  # that the largest entry of a vector may take on, for the sake of the smallest
_LEADING_ZEROS = 2  # that an entry may have before a shared power of ten
_MOST_DIGITS = 9  # that are read at a glance
_MOST_RESOLVED = 12  # digits, where fewer would hide the differences that matter


@dataclass(frozen=True)
class Figure:
    """`digits` / `denominator` × 10^`exponent`, where at most one of the last two is in use."""

    digits: str  # such as "-0.508", with an ASCII sign
    exact: bool
    exponent: int = 0
    denominator: int = 1

    @property
    def value(self) -> Fraction:
        """What a reader takes the printed number to be."""
        return Fraction(self.digits) / self.denominator * Fraction(10) ** self.exponent

    @property
    def text(self) -> str:
        digits = self.digits.replace("-", "−")
        if self.denominator != 1:
            return f"{digits}/{self.denominator}"
        return f"{digits}×10{superscript(self.exponent)}" if self.exponent else digits

    @property
    def relation(self) -> str:
        return "=" if self.exact else "≈"


def superscript(power: int) -> str:
    return str(power).translate(_SUPERSCRIPT)


def rounded(value: Fraction | float, digits: int = 4) -> Figure:
    """A decimal of at most so many significant digits; a plain number keeps its whole part."""
    number = _without_noise(value)
    if number == 0:
        return Figure("0", exact=True)
    decimal = _to_decimal(number, digits)
    power = decimal.adjusted()
    plain = power in _PLAIN_POWERS or 0 < power < digits
    if plain and power >= digits:
        decimal = _to_decimal(number, power + 1)
    exact = Fraction(decimal) == number
    wide = Context(prec=len(decimal.as_tuple().digits))
    shown = decimal if plain else decimal.scaleb(-power, wide)
    return Figure(f"{shown.normalize(wide) if exact else shown:f}", exact, 0 if plain else power)


def figure(value: Fraction | float, digits: int = 4) -> Figure:
    """Like `rounded`, but a short fraction that no short decimal equals stays a fraction."""
    decimal = rounded(value, digits)
    if decimal.exact or not isinstance(value, Fraction):
        return decimal
    if abs(value.numerator) < _SHORT_FRACTION and value.denominator < _SHORT_FRACTION:
        return Figure(str(value.numerator), exact=True, denominator=value.denominator)
    return decimal


def root(square: Fraction, digits: int = 4, *, negative: bool = False) -> Figure:
    """Exact only if it squares back, which a float cannot tell."""
    size = Fraction(sqrt(square))
    shown = rounded(-size if negative else size, digits)
    if shown.value**2 == square:
        return rounded(shown.value, digits)
    return replace(shown, exact=False)


def alike(values: Sequence[Fraction | float], digits: int = 4) -> list[Figure]:
    """The entries of a vector in one format: the same decimal places and power of ten. A zero is just 0.

    Entries too far apart in size for that have each their own power of ten, and the same number of digits.
    """
    numbers = [_without_noise(value) for value in values]
    powers = [_to_decimal(number, digits).adjusted() for number in numbers if number] or [0]
    top, bottom = max(powers), min(powers)
    # The smallest entry keeps two digits, and more of those that it has where many are asked for.
    smallest = _to_decimal(min(filter(None, map(abs, numbers)), default=Fraction(1)), max(2, digits - _SPARE_DIGITS))
    last_digit = min(bottom - 1, int(smallest.normalize().as_tuple().exponent))
    is_plain = top in _PLAIN_POWERS or 0 < top < (max(_MOST_DIGITS, digits) if bottom in _PLAIN_POWERS else digits)
    if top - last_digit < digits + _SPARE_DIGITS and (is_plain or top - bottom <= _LEADING_ZEROS):
        exponent = 0 if is_plain else top
        exponents, most = [exponent] * len(numbers), max(0, exponent - min(top - digits + 1, last_digit))
    else:
        exponents, most = [_to_decimal(number, digits).adjusted() for number in numbers], digits - 1
    choices = [
        [_to_places(number, places, exponent) for number, exponent in zip(numbers, exponents, strict=True)]
        for places in range(most + 1)
    ]
    return next((shown for shown in choices if all(entry.exact for entry in shown)), choices[-1])


def alike_or_fractions(values: Sequence[Fraction], digits: int = 4) -> list[Figure]:
    """Like `alike`, but over one short denominator where that is exact and the decimals are not."""
    decimals, common = alike(values, digits), lcm(*(value.denominator for value in values))
    is_short = common < _SHORT_FRACTION and all(abs(value) * common < _SHORT_FRACTION for value in values)
    if not is_short or all(shown.exact for shown in decimals):
        return decimals
    return [Figure(str(value * common), exact=True, denominator=common if value else 1) for value in values]


def in_full(value: Fraction) -> Figure:
    """A terminating decimal with all of its digits."""
    fewest = next(digits for digits in count(1) if rounded(value, digits).exact)
    whole_part = len(str(abs(int(value))))
    return rounded(value, max(fewest, whole_part) if whole_part <= _LONGEST_WHOLE else fewest)


def reading(value: float, scale: float) -> Figure:
    """A changing number, in the decimal places that suit its `scale`, so that it does not jitter."""
    if abs(value) < 1e-9 * scale:
        return Figure("0", exact=value == 0)
    power = floor(log10(scale))
    top = power if abs(value) < 100 * scale else floor(log10(abs(value)))
    exponent = 0 if power < 5 and top in range(-2, _MOST_DIGITS) else top
    last_place = max(power - 2, top + 1 - _MOST_DIGITS)
    shown = Figure(f"{value / 10.0**exponent:.{max(0, exponent - last_place)}f}", False, exponent)
    return shown if shown.value else replace(rounded(value, 1), exact=False)


def short_of_one(value: Fraction | float, gap: Fraction | float) -> Figure:
    """A number whose size is `gap` short of 1, with the digits that it takes to show the gap."""
    return figure(value, digits_to_show(gap))


def digits_to_show(gap: Fraction | float) -> int:
    """That a number is so far short of 1."""
    nines = max(0, -floor(log10(gap)) - 1) if gap else 0
    return min(max(4, 2 + nines), _MOST_NINES)


def digits_to_resolve(value: Fraction, step: Fraction) -> int:
    """With which a number so large still shows a change of `step`, within reason."""
    needed = floor(log10(abs(value))) - floor(log10(abs(step))) + 1 if value and step else 0
    return min(max(4, needed), _MOST_RESOLVED)


def _without_noise(value: Fraction | float) -> Fraction:
    """The last digits of a float are noise: 59.99999999999999 is taken for 60."""
    return Fraction(f"{value:.14e}") if isinstance(value, float) else Fraction(value)


def _to_places(number: Fraction, places: int, exponent: int) -> Figure:
    if not number:
        return Figure("0", exact=True)
    scaled = abs(number) * Fraction(10) ** (places - exponent)
    whole, part = divmod(floor(scaled + Fraction(1, 2)), 10**places)
    digits = "-" * (number < 0) + str(whole) + (f".{part:0{places}}" if places else "")
    return Figure(digits, scaled.denominator == 1, exponent)


def _to_decimal(number: Fraction, digits: int) -> Decimal:
    context = Context(prec=digits, rounding=ROUND_HALF_UP)
    return context.divide(Decimal(number.numerator), Decimal(number.denominator))
