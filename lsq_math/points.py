"""Data points, held exactly as they were typed."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction
from functools import cached_property
from math import lcm

from lsq_math.errors import DegenerateDataError

Number = int | float | Decimal | Fraction

TYPE_CHECKING = False  # spares the import of `typing`
if TYPE_CHECKING:
    import numpy as np

    Numbers = Iterable[Number | np.integer | np.floating]


@dataclass(frozen=True)
class Column:
    """Rationals over one denominator, so that long sums are sums of integers."""

    numerators: tuple[int, ...]
    denominator: int

    @classmethod
    def of(cls, values: Numbers) -> Column:
        """A float counts as the decimal that it prints as: 0.1 is one tenth."""
        try:
            ratios = [
                (v if isinstance(v, Decimal | int | Fraction) else Decimal(str(v))).as_integer_ratio() for v in values
            ]
        except (ArithmeticError, ValueError) as error:
            raise DegenerateDataError("every coordinate must be a finite number") from error
        common = lcm(*{denominator for _, denominator in ratios})
        return cls(tuple([top * (common // bottom) for top, bottom in ratios]), common)

    def __len__(self) -> int:
        return len(self.numerators)

    def __getitem__(self, index: int) -> Fraction:
        return Fraction(self.numerators[index], self.denominator)

    @cached_property
    def low(self) -> Fraction:
        return Fraction(min(self.numerators), self.denominator)

    @cached_property
    def high(self) -> Fraction:
        return Fraction(max(self.numerators), self.denominator)

    @cached_property
    def distinct(self) -> int:
        return len(set(self.numerators))

    @cached_property
    def floats(self) -> tuple[float, ...]:
        return tuple([numerator / self.denominator for numerator in self.numerators])

    def minus(self, origin: Fraction) -> Column:
        common = lcm(self.denominator, origin.denominator)
        factor, offset = common // self.denominator, int(origin * common)
        return Column(tuple([numerator * factor - offset for numerator in self.numerators]), common)

    def pick(self, indices: Iterable[int]) -> Column:
        return Column(tuple(self.numerators[i] for i in indices), self.denominator)


@dataclass(frozen=True)
class Points:
    x: Column
    y: Column

    @classmethod
    def of(cls, pairs: Iterable[Sequence[Number]]) -> Points:
        rows = list(pairs)
        return cls(Column.of(x for x, _ in rows), Column.of(y for _, y in rows))

    def __len__(self) -> int:
        return len(self.x)

    def __getitem__(self, index: int) -> tuple[Fraction, Fraction]:
        return self.x[index], self.y[index]

    def pick(self, indices: Sequence[int]) -> Points:
        return Points(self.x.pick(indices), self.y.pick(indices))
