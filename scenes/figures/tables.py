"""Columns of numbers as the cells of a matrix."""

from __future__ import annotations

from collections.abc import Sequence
from fractions import Fraction

from lsq_math.figures import alike
from lsq_math.points import Column
from scenes.kit import marked, number, relation

ELIDED = "dots.v"
_MOST_ROWS = 7
DIGITS = (7, 5, 3)  # fewer for numbers too wide for their room


def rows_shown(count: int) -> list[int | None]:
    """None stands for the rows that are left out."""
    return list(range(count)) if count <= _MOST_ROWS else [0, 1, 2, 3, None, count - 2, count - 1]


class Cells:
    """Numbers in one format, of so many digits. None is a row that is left out."""

    def __init__(self, values: Sequence[Fraction | None], digits: int, role: str) -> None:
        self.figures = alike([value for value in values if value is not None], digits)
        self.relation = relation(self.figures)
        figures = iter(self.figures)
        cells = [None if value is None else next(figures) for value in values]
        # A matrix has a sign before it to say that it is rounded. In a bare table each cell must.
        self.bare, self.marked = (
            [f"{role}({write(cell)})" if cell else ELIDED for cell in cells] for write in (number, marked)
        )

    @classmethod
    def of(cls, values: Column, digits: int, role: str) -> Cells:
        return cls([None if i is None else values[i] for i in rows_shown(len(values))], digits, role)
