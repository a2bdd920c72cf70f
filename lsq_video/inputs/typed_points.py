"""Points typed by hand: after --points, in a lesson file or in scenes/data.py."""

from __future__ import annotations

import re
from collections.abc import Iterable
from fractions import Fraction

from lsq_math import Points
from lsq_video.inputs.decimals import read_decimal
from lsq_video.inputs.limits import MAX_ROWS, TOO_MANY_ROWS
from lsq_video.inputs.text import plain, quoted


def read_points(value: object, listed_pair: str = "[1.5, 2]") -> Points:
    """Takes "1,1 2,3", "(1, 1), (2, 3)" or a list of pairs. Raises ValueError with the point's place."""
    if isinstance(value, dict) or not isinstance(value, Iterable):
        raise ValueError("must be a list of pairs, such as [[1, 1], [2, 3], [3, 2]].")
    pairs = _split(value) if isinstance(value, str) else list(value)
    if len(pairs) > MAX_ROWS:
        raise ValueError(TOO_MANY_ROWS)
    example = "1.5,2" if isinstance(value, str) else listed_pair
    return Points.of(_read_pair(pair, position, example) for position, pair in enumerate(pairs, 1))


def _split(typed: str) -> list[list[str]]:
    text = " ".join(plain(typed).replace("、", ",").split())
    if not re.search(r"[(\[]", text) and re.fullmatch(r"([^ ,]+,[^ ,]+, )+[^ ,]+,[^ ,]+", text):
        text = text.replace(", ", " ")
    text = re.sub(r"[)\]],", " ", re.sub(" ?, ?", ",", text))
    groups = [re.findall(r"[^ ()\[\]]+", group) for group in text.split(";")]
    if len(groups) > 1 and any(len(group) > 1 for group in groups):
        # "1,5;2,5 3,5;4,5" is two points with decimal commas, and must not pass for four.
        raise ValueError('mixes semicolons and spaces. Write pairs with decimal points: "1.5,2.5 3.5,4.5".')
    return [pair.split(",") for group in groups for pair in group]


def _read_pair(pair: object, position: int, example: str) -> list[Fraction]:
    values = list(pair) if isinstance(pair, Iterable) and not isinstance(pair, str | dict) else [pair]
    if len(values) != 2:
        shown = quoted(",".join(map(str, values)))
        raise ValueError(f"point {position}, {shown}, is not one x and one y. Write pairs such as {example}.")
    return [_read_coordinate(value, position) for value in values]


def _read_coordinate(value: object, position: int) -> Fraction:
    try:
        number = read_decimal(str(float(value)) if type(value) is Fraction else plain(str(value)))
    except ValueError as error:
        raise ValueError(f"in point {position}, {quoted(str(value))} {error}. Correct it.") from None
    return value if isinstance(value, Fraction) else Fraction(number)
