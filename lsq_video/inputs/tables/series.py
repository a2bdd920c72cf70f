"""The statistics that people put beside a column, and whether a cell shows one of them."""

import re
from bisect import bisect
from collections.abc import Iterator, Sequence
from itertools import accumulate, compress, islice
from math import dist, fsum, gcd, pow, sqrt
from operator import eq
from statistics import median
from typing import NamedTuple

from lsq_math.points import Column
from lsq_video.inputs.tables.numbers import roughly

_FLOAT_ERROR = 1e-12  # a spreadsheet prints more digits than it gets right
_MOST_FREEDOM = 8  # degrees, since real data have heavy tails
EXTREMES = {"least", "greatest", "range"}


class Series(NamedTuple):
    """The x or the y of a table's points."""

    cells: Sequence[str]
    column: Column
    mark: str
    strays: Sequence[tuple[int, str]]  # the cells of gappy and hidden rows, each after the place of the next point

    def value(self, row: int) -> float:
        return self.column.numerators[row] / self.column.denominator

    def values(self, rows: Sequence[int]) -> list[float]:
        return list(map(self.value, rows))

    def shown(self, row: int, data: Sequence[int], with_strays: bool) -> set[str]:
        """The statistics of `data` that the row shows, rounded or cut short."""
        values = self.values(data)
        if with_strays:
            first, last = sorted([data[0], data[-1]])
            beside = self.strays[bisect(self.strays, (first,)) : bisect(self.strays, (last + 2,))]
            values += [value for _, cell in beside if (value := roughly(cell, self.mark)) is not None]
        value, step = self.value(row), self._step(row)
        cut = step * (1 - 1e-9) if step < 1 else 0
        exact = _statistics(sorted(values))
        near = {name for name, it in exact.items() if abs(it - value) <= step / 2 + abs(it) * _FLOAT_ERROR}
        if abs(exact["sum"] - value) <= min(len(values) * step / 2, abs(value) / 500):
            near.add("sum")  # of parts that were rounded one by one
        return near | {name for name, it in exact.items() if 0 < (it - value) * value < cut * abs(value)}

    def exact_sums(self, rows: range) -> Iterator[tuple[int, Sequence[int]]]:
        """Rows that are the sum of all those above or of all the others, each with them."""
        values = self.column.numerators[: rows.stop]
        for row in list(compress(rows[3:], map(eq, values[3:], islice(accumulate(values), 2, None))))[-2:]:
            yield row, rows[:row]
        if (total := sum(values)) % 2 == 0 and (half := total // 2) in values:
            yield values.index(half), all_but(rows, values.index(half))

    def odds(self, row: int, others: Sequence[int], spread: float | None = None) -> float:
        """Against a point like the others taking this very value: one over its likelihood, by Student's t."""
        values, value = self.values(others), self.value(row)
        coarse = gcd(*(self.column.numerators[other] for other in others))
        fine = gcd(coarse, self.column.numerators[row]) or 1
        step = max(self._step(row), fine / self.column.denominator)
        deviation, freedom = _deviation(values), min(len(values), _MOST_FREEDOM)
        choices = max(1, 2.5 * (deviation if spread is None else spread) / step)  # a bell curve is √(2π)σ wide
        if fine < coarse and not value.is_integer():  # as 3.5 is among whole numbers
            choices *= 2**freedom
        distance = (value - fsum(values) / len(values)) / max(deviation, step)
        return choices * pow(1 + min(distance**2, 1e6) / freedom, freedom / 2)

    def _step(self, row: int) -> float:
        """What one in the cell's last digit is worth, whatever its decimal mark, unit or exponent."""
        # A fourth place of 0 may be the workbook reader's padding.
        mantissa = re.sub(r"(?<=\.\d{3})0$|(?<=[\d.])[eE][-+]?\d+", "", self.cells[row])
        digits, value = re.sub("[^0-9]", "", mantissa)[:200], self.value(row)
        return abs(value) / int(digits) if value and digits.strip("0") else 0.1 ** len(digits[1:])


def all_but(rows: range, start: int, size: int = 1) -> list[int]:
    return [*rows[:start], *rows[start + size :]]


def _deviation(values: Sequence[float]) -> float:
    return dist(values, [fsum(values) / len(values)] * len(values)) / sqrt(len(values))


def _statistics(values: list[float]) -> dict[str, float]:
    n, total, spread = len(values), fsum(values), _deviation(values)
    sample = spread * sqrt(n / (n - 1))
    spreads = {"σ": spread, "σ²": spread**2, "s": sample, "s²": sample**2, "standard error": sample / sqrt(n)}
    ends = {"least": values[0], "greatest": values[-1], "range": values[-1] - values[0]}
    return {"sum": total, "mean": total / n, "median": median(values), "count": n} | spreads | ends
