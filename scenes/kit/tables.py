"""Columns of numbers as the cells of a matrix."""

from __future__ import annotations

from fractions import Fraction

from lsq_math.figures import Figure, rounded
from lsq_math.points import Column
from scenes.kit.notation import number, relation

ELIDED = "dots.v"
_MOST_ROWS = 7
DIGITS = (6, 3)  # the second for numbers too wide for their room


def rows_shown(count: int) -> list[int | None]:
    """None stands for the rows that are left out."""
    return list(range(count)) if count <= _MOST_ROWS else [0, 1, 2, 3, None, count - 2, count - 1]


class Cells:
    """Writes numbers to so many digits, and remembers whether any was rounded."""

    def __init__(self, digits: int) -> None:
        self._digits = digits
        self._figures: list[Figure] = []

    @property
    def relation(self) -> str:
        return relation(self._figures)

    def of(self, value: Fraction, role: str) -> str:
        self._figures.append(rounded(value, self._digits))
        return f"{role}({number(self._figures[-1])})"

    def column(self, values: Column, role: str) -> list[str]:
        return [ELIDED if i is None else self.of(values[i], role) for i in rows_shown(len(values))]
