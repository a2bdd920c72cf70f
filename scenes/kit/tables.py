"""Columns of numbers as the cells of a matrix."""

from __future__ import annotations

from collections.abc import Callable
from fractions import Fraction

from lsq_math.figures import Figure, rounded
from scenes.kit.notation import number

_MOST_ROWS = 7
DIGITS = (6, 3)  # the second for numbers too wide for their room


def rows_shown(count: int) -> list[int | None]:
    """None stands for the rows that are left out."""
    return list(range(count)) if count <= _MOST_ROWS else [0, 1, 2, 3, None, count - 2, count - 1]


class Cells:
    """Writes numbers to so many digits, and remembers whether any was rounded."""

    def __init__(self, digits: int) -> None:
        self._digits = digits
        self.figures: list[Figure] = []

    def of(self, value: Fraction, role: str) -> str:
        self.figures.append(rounded(value, self._digits))
        return f"{role}({number(self.figures[-1])})"

    def column(self, count: int, value: Callable[[int], Fraction], role: str) -> list[str]:
        return ["dots.v" if i is None else self.of(value(i), role) for i in rows_shown(count)]
