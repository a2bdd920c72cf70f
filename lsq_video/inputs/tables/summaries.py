"""Tells rows of totals and means from points."""

from __future__ import annotations

import re
from collections.abc import Sequence
from fractions import Fraction

from lsq_math.points import Column, Points
from lsq_video.inputs.text import plain

_TOTAL = re.compile(
    r"(grand |sub-?)?totals?|sum|summe|gesamt|somme|suma|totale|totaal|mean|mittelwert|durchschnitt"
    r"|(total|sum|mean|average) \D+|moyenne|avg|average|σ|∑|[合総小]?計|総和|平均値?"
)
_STATISTIC = re.compile(
    r"min(imum)?|max(imum)?|median|mode|range|n|count|all|overall|sd|se|sem|std|slope|intercept"
    r"|st(d|andard)?\.? ?dev(iation)?|var(iance)?|r|r2|r²|correl(ation)?"
    r"|最[大小高低]値?|中央値|標準偏差|分散|全体|相関係数"
)
_ROUNDING = Fraction(1, 200)  # of a column's range: how far a printed mean may be from the true one
_MOST_SUMMARIES = 2  # the totals and the means


def is_total(label: str) -> bool:
    return _TOTAL.fullmatch(_bare(label)) is not None


def is_statistic(label: str) -> bool:
    return _STATISTIC.fullmatch(_bare(label)) is not None


def unlabelled_summaries(points: Points, lines: Sequence[int]) -> int:
    """How many rows, under the only blank row, hold the totals or the means of all above."""
    for count in range(1, _MOST_SUMMARIES + 1):
        above = len(lines) - count
        if above >= 3 and lines[above] > lines[above - 1] + 1 and lines[above - 1] - lines[0] < 2 * above - 2:
            rows = range(above, len(lines))
            return count if all(sums_up(points, above, i) or _averages(points, above, i) for i in rows) else 0
    return 0


def sums_up(points: Points, above: int, row: int) -> bool:
    return all(_is_near(column, above, row, 1, Fraction(1, 10**9)) for column in (points.x, points.y))


def is_proportional(points: Points) -> bool:
    """On a line through the origin, a point whose x is the sum of the others has their sum as its y too."""
    xs, ys = points.x.numerators, points.y.numerators
    return all(x * ys[-1] == y * xs[-1] for x, y in zip(xs, ys, strict=True))


def _averages(points: Points, above: int, row: int) -> bool:
    return all(_is_near(column, above, row, above, _ROUNDING) for column in (points.x, points.y))


def _is_near(column: Column, above: int, row: int, divisor: int, tolerance: Fraction) -> bool:
    values = column.numerators[:above]
    error = abs(column.numerators[row] - Fraction(sum(values), divisor))
    return error <= tolerance * (max(values) - min(values))


def _bare(label: str) -> str:
    """The label without a colon or a remark: "Total (n = 3):" gives "total"."""
    return re.sub(r" ?\(.*\)", "", plain(label[:60]).casefold()).rstrip(":=. ")
