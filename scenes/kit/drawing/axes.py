"""An axis's ticks and name, short enough to read whatever the numbers are."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from math import floor, log10

from lsq_math.figures import in_full
from lsq_math.rounding import ticks
from scenes.kit.notation import IN_MATHS, is_long, maths, number, plain
from scenes.kit.typesetting import SetType

_LONGEST_TICK = 6  # characters


@dataclass(frozen=True)
class Axis:
    """Positions on it are measured from `origin`; `symbol` is its letter in formulas, and its name if it has none."""

    name: str
    symbol: str = ""
    origin: Fraction = Fraction(0)
    whole: bool = False  # ticks at integers only
    remark: str = ""  # markup, set across from the name

    @property
    def markup(self) -> str:
        return plain(self.name) if self.name else maths(self.symbol)


@dataclass(frozen=True)
class Ruling:
    positions: tuple[float, ...]
    labels: tuple[str, ...]
    offset: Fraction  # taken off each label
    exponent: int  # of the power of ten that each label is in


@lru_cache(maxsize=64)
def ruling(axis: Axis, low: float, high: float, most: int) -> Ruling:
    """True values if they are short; else in a power of ten; else measured from the origin."""
    for offset in (Fraction(0), axis.origin):
        shift = axis.origin - offset
        values = ticks(Fraction(low) + shift, Fraction(high) + shift, most)
        values = [v for v in values if v.denominator == 1 or not axis.whole]
        for exponent in (0, floor(log10(max(map(abs, values), default=1) or 1))):
            labels = _labels([value / Fraction(10) ** exponent for value in values])
            found = Ruling(tuple(float(value - shift) for value in values), labels, offset, exponent)
            if all(len(label.lstrip("−")) <= _LONGEST_TICK for label in labels):
                return found
    return found


def title(axis: Axis, ruled: Ruling, fits: Callable[[str], bool]) -> str:
    """The axis's name as markup, with what its tick labels leave out. Too long a name is cut short."""
    note = ""
    if ruled.offset:
        less = IN_MATHS.measured_from("", ruled.offset, axis.symbol)
        note = "#h(0.25em)" + maths(less.replace(" ", " med ").removeprefix(" med "))
    if ruled.exponent:
        note += "#h(0.5em)" + maths(f"(times 10^({ruled.exponent}))")
    origin = "#h(0.7em)" + maths(f"{axis.symbol}_0 = {number(in_full(ruled.offset))}")
    if is_long(ruled.offset) and fits(plain(axis.name[:4] + "…") + note + origin):
        note += origin
    if not axis.name or fits(axis.markup + note):
        return axis.markup + note
    low, high = 0, len(axis.name)
    while high - low > 1:
        middle = (low + high) // 2
        low, high = (middle, high) if fits(plain(axis.name[:middle] + "…") + note) else (low, middle)
    return plain(axis.name[:low] + "…") + note


def widest(labels: tuple[str, ...], typeset: Callable[[str], SetType]) -> float:
    return max((typeset(plain(label)).ink.width for label in labels), default=0.0)


def _labels(values: list[Fraction]) -> tuple[str, ...]:
    """All with as many decimal places as the most exacting of them."""
    places = next(k for k in range(200) if all((value * 10**k).denominator == 1 for value in values))
    written = []
    for value in values:
        whole, part = divmod(int(abs(value) * 10**places), 10**places)
        written.append("−" * (value < 0) + str(whole) + (f".{part:0{places}}" if places and value else ""))
    return tuple(written)
