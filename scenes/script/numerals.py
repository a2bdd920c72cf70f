"""Numbers and signs in words, since speech engines misread or silently drop their written forms."""

from __future__ import annotations

import re
from collections.abc import Mapping
from dataclasses import dataclass

from lsq_math.figures import Figure
from scenes.script.sentence import Piece

# Past this, names such as "quadrillion" tell a listener less than the digits do.
_LONGEST_WHOLE = 15
_TYPED_MINUS = re.compile(r"(?<![0-9A-Za-z)\]])-(?=\.?\d)")
_TYPED_FRACTION = re.compile(r"(?<![\d/.])(\d+)/(\d+)(?![\d/]|\.\d)")


@dataclass(frozen=True)
class Numerals:
    """The [numbers] and [readings] tables of a words file."""

    about: str
    minus: str
    decimal: str
    digit_gap: str
    fraction: str
    power: str
    readings: Mapping[str, str]

    def piece(self, number: Figure) -> Piece:
        hedge = "{}" if number.exact else self.about
        return Piece("number", hedge.format(number.text), hedge.format(self._spoken(number)))

    def read_prose(self, text: str) -> str:
        """The speech for running text, in which a user may have typed numbers and signs."""
        text = _TYPED_MINUS.sub("−", text)
        text = _TYPED_FRACTION.sub(lambda m: self.fraction.format(numerator=m[1], denominator=m[2]), text)
        written = "|".join(map(re.escape, sorted(self.readings, key=len, reverse=True)))
        return re.sub(written, lambda found: self.readings[found[0]], text) if written else text

    def _spoken(self, number: Figure) -> str:
        whole, _, decimals = number.digits.removeprefix("-").partition(".")
        size = self.digit_gap.join(whole) if len(whole) > _LONGEST_WHOLE else whole
        if decimals:
            size = self.decimal.format(whole=size, digits=self.digit_gap.join(decimals))
        if number.denominator != 1:
            size = self.fraction.format(numerator=size, denominator=number.denominator)
        if number.exponent:
            exponent = self._signed(str(abs(number.exponent)), negative=number.exponent < 0)
            size = self.power.format(digits=size, exponent=exponent)
        return self._signed(size, negative=number.digits.startswith("-"))

    def _signed(self, size: str, *, negative: bool) -> str:
        return self.minus.format(size) if negative else size
