"""How the values of a column run, and the error for a cell that is unlike the rest."""

from collections.abc import Sequence
from datetime import date
from itertools import pairwise


class CellError(Exception):
    """The message continues a sentence that quotes the cell."""

    def __init__(self, index: int, message: str) -> None:
        super().__init__(message)
        self.index = index


def require_alike(traits: Sequence[bool], part: str) -> bool:
    if (not traits[0]) in traits:
        raise CellError(traits.index(not traits[0]), f"and the first differ in having {part}. Write them alike.")
    return traits[0]


def is_in_order(values: Sequence[float] | Sequence[date]) -> bool:
    return list(values) in (sorted(values), sorted(values, reverse=True))


def is_even(values: Sequence[int]) -> bool:
    return len({after - before for before, after in pairwise(values)} - {0}) == 1
