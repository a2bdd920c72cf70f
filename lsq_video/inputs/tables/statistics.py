"""The statistics that people put under a column, and whether a cell shows one of them."""

from __future__ import annotations

import re
from collections.abc import Sequence
from fractions import Fraction
from math import sqrt
from operator import mul
from typing import NamedTuple

from lsq_math.points import Column

_FLOAT_ERROR = Fraction(1, 10**12)  # a spreadsheet prints more digits than it gets right


class Printed(NamedTuple):
    value: Fraction
    step: Fraction  # what one in its last digit is worth

    @classmethod
    def of(cls, value: Fraction, cell: str) -> Printed:
        # The value over its digits gives the step, whatever the decimal mark, unit or exponent.
        # A fourth place of 0 may be the workbook reader's padding.
        mantissa = re.sub(r"(?<=\.\d{3})0$|(?<=[\d.])[eE][-+]?\d+", "", cell)
        digits = re.sub(r"[^0-9]", "", mantissa)[:200]
        if value and digits.strip("0"):
            return cls(value, abs(value) / int(digits))
        return cls(value, Fraction(1, 10 ** max(0, len(digits) - 1)))

    def shows(self, statistic: Fraction) -> bool:
        is_cut_short = self.step < 1 and 0 <= (statistic - self.value) * (-1 if self.value < 0 else 1) < self.step
        return is_cut_short or abs(statistic - self.value) <= max(self.step / 2, abs(statistic) * _FLOAT_ERROR)


def usual_statistics(column: Column, rows: range) -> list[Fraction]:
    """The count, sum, mean and median, both variances and standard deviations, and the standard error."""
    values, scale = _sorted(column, rows), column.denominator
    count, total = len(values), sum(values)
    median = Fraction(values[count // 2] + values[(count - 1) // 2], 2 * scale)
    squares = Fraction(count * sum(map(mul, values, values)) - total**2, count * scale**2)
    variances = [squares / (count - 1), squares / count]
    roots = [Fraction(sqrt(variance)) for variance in (*variances, variances[0] / count)]
    return [Fraction(count), Fraction(total, scale), Fraction(total, count * scale), median, *variances, *roots]


def extremes(column: Column, rows: range) -> list[Fraction]:
    """The least, the greatest, and the range."""
    values = _sorted(column, rows)
    return [Fraction(value, column.denominator) for value in (values[0], values[-1], values[-1] - values[0])]


def _sorted(column: Column, rows: range) -> Sequence[int]:
    return sorted(column.numerators[rows.start : rows.stop])
