"""Decimal numbers, read exactly and held to the limits."""

from __future__ import annotations

import re
from collections.abc import Sequence
from decimal import Decimal, localcontext

from lsq_math.points import Column
from lsq_video.inputs.limits import MAX_DIGITS, MAX_POWER

_DECIMAL = re.compile(r"[+-]?(?=\.?\d)(\d*+)\.?(\d*+)(?:[eE][+-]?(\d++))?", re.ASCII)
_NOT_FINITE = re.compile(r"[+-]?(inf|infinity|∞|nan)", re.IGNORECASE)
_SMALLEST, _LARGEST = Decimal(f"1e-{MAX_POWER}"), Decimal(f"1e{MAX_POWER}")
_LONG_EXPONENT = re.compile(r"e[+-]?\d{3}")
_EXACT_PRECISION = 500  # more digits than any sum of numbers within the limits has


def read_decimal(text: str) -> Decimal:
    """Reads a number such as -1.5e3. The ValueError's message continues a sentence about the text."""
    match = _DECIMAL.fullmatch(text)
    if not match:
        raise ValueError("is not a finite number" if _NOT_FINITE.fullmatch(text) else "is not a number")
    whole, fraction, power = match.groups("")
    digits = (whole + fraction).strip("0")
    if not digits:
        return Decimal(0)
    if len(digits) > MAX_DIGITS:
        raise ValueError(f"has more than {MAX_DIGITS} digits, which is the limit")
    if len(power.lstrip("0")) > 6 or not _SMALLEST <= Decimal(text).copy_abs() <= _LARGEST:
        raise ValueError(f"is outside the limits of 1e-{MAX_POWER} to 1e{MAX_POWER} in size")
    with localcontext(prec=MAX_DIGITS):
        return Decimal(text).normalize()


def read_ordinary(lines: str) -> Column | None:
    """Reads well-formed numbers, one a line, in bulk. None means that some need a closer look."""
    texts = lines.split()
    if max(map(len, texts)) > MAX_DIGITS:
        return None
    if "e" in lines or "E" in lines:
        if _LONG_EXPONENT.search(lines.lower()):
            return None
        numbers = list(map(Decimal, texts))
        sizes = list(map(Decimal.copy_abs, filter(None, numbers))) or [_SMALLEST]
        return to_column(numbers) if min(sizes) >= _SMALLEST and max(sizes) <= _LARGEST else None
    # Instruments write a fixed number of places, and then the digits are the numerators.
    places = len(texts[0].partition(".")[2])
    if "." not in lines:
        return Column(tuple(map(int, texts)), 1)
    if re.fullmatch(rf"(?:[-+\d]*+\.\d{{{places}}}\n)*+", lines):
        return Column(tuple(map(int, lines.replace(".", "").split())), 10**places)
    return to_column(list(map(Decimal, texts)))


def to_column(numbers: Sequence[Decimal]) -> Column:
    with localcontext(prec=_EXACT_PRECISION):
        # An exact sum has as many decimal places as its longest term, and is far quicker than asking each.
        denominator = 10 ** -int(sum(numbers, Decimal(0)).as_tuple().exponent)
        return Column(tuple(map(int, map(Decimal(denominator).__mul__, numbers))), denominator)
