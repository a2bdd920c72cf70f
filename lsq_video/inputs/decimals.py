"""One decimal number, read exactly and held to the limits."""

from __future__ import annotations

import re
from collections.abc import Sequence

from lsq_math.points import Column
from lsq_video.inputs.limits import MAX_DIGITS, MAX_POWER

Scaled = tuple[int, int]  # (m, e) stands for m × 10^e

_DECIMAL = re.compile(r"([+-]?)(?=\.?\d)(\d*)\.?((?<=\.)\d*|)(?:[eE]([+-]?)0*(\d+))?", re.ASCII)
_NOT_FINITE = re.compile(r"[+-]?(inf|infinity|∞|nan)", re.IGNORECASE)
_OUT_OF_RANGE = f"is outside the limits of 1e-{MAX_POWER} to 1e{MAX_POWER} in size"


def read_decimal(text: str) -> Scaled:
    """Reads a number such as -1.5e3. The ValueError's message continues a sentence about the text."""
    match = _DECIMAL.fullmatch(text) if len(text) < 1000 else None
    if not match:
        if text.lstrip("+-").replace(".", "", 1).isdecimal() and text.isascii():
            raise ValueError(f"has more than {MAX_DIGITS} digits, which is the limit")
        raise ValueError("is not a finite number" if _NOT_FINITE.fullmatch(text) else "is not a number")
    sign, whole, fraction, power_sign, power = match.groups("")
    padded = (whole + fraction).lstrip("0")
    digits = padded.rstrip("0")
    if not digits:
        return 0, 0
    if len(digits) > MAX_DIGITS:
        raise ValueError(f"has more than {MAX_DIGITS} digits, which is the limit")
    exponent = (int(power_sign + power) if power else 0) - len(fraction) + len(padded) - len(digits)
    size = exponent + len(digits) - 1
    if abs(size) > MAX_POWER or (size == MAX_POWER and digits != "1"):
        raise ValueError(_OUT_OF_RANGE)
    return int(sign + digits), exponent


def to_column(numbers: Sequence[Scaled]) -> Column:
    exponents = {exponent for _, exponent in numbers}
    lowest = min(exponents | {0})
    factors = {exponent: 10 ** (exponent - lowest) for exponent in exponents}
    return Column(tuple([digits * factors[exponent] for digits, exponent in numbers]), 10**-lowest)
