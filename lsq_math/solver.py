"""Linear least squares in exact arithmetic: the one solver under every linear model."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import pairwise
from math import prod
from operator import mul

from lsq_math.errors import DegenerateDataError
from lsq_math.points import Column

TYPE_CHECKING = False  # spares the import of `typing`
if TYPE_CHECKING:
    from lsq_math.points import Numbers

_Term = tuple[int, ...]  # a product of factors, as their indices in order: x²y might be (0, 1, 1)


class Power:
    """The column of `base` to a whole power. Those of one base share their sums: 2k + 1 for degree k, not k²."""

    def __init__(self, base: Column | Numbers, exponent: int) -> None:
        if exponent < 0:
            raise DegenerateDataError("the exponent cannot be negative")
        self.base = base
        self.exponent = exponent


@dataclass(frozen=True)
class Solution:
    """The best coefficients, in the columns' order, with the normal equations that they solve."""

    coefficients: tuple[Fraction, ...]
    gram: tuple[tuple[Fraction, ...], ...]  # AᵀWA
    moments: tuple[Fraction, ...]  # AᵀWy
    sse: Fraction  # Σ w e²
    y_squares: Fraction  # Σ w y²


def solve(
    columns: Iterable[Column | Power | Numbers], y: Column | Numbers, weights: Column | Numbers | None = None
) -> Solution:
    """The combination of the columns that leaves the least Σ w e², where e is y less that combination."""
    powers = [column if isinstance(column, Power) else Power(column, 1) for column in columns]
    # By identity, as comparing values would take a pass over the data.
    sources = {id(source): source for source in (weights, y, *(power.base for power in powers)) if source is not None}
    place = {identity: index for index, identity in enumerate(sources)}
    factors = [source if isinstance(source, Column) else Column.of(source) for source in sources.values()]
    _require_solvable(
        [factors[place[id(power.base)]] for power in powers],
        factors[place[id(y)]],
        None if weights is None else factors[place[id(weights)]],
    )
    weighting = () if weights is None else (place[id(weights)],)
    vectors = [*((place[id(power.base)],) * power.exponent for power in powers), (place[id(y)],)]
    terms = [[tuple(sorted(weighting + first + second)) for second in vectors] for first in vectors]
    sums = _sum_products(factors, {term for row in terms for term in row})
    *equations, (*moments, y_squares) = [[sums[term] for term in row] for row in terms]
    coefficients = _eliminate(equations)
    sse = y_squares - sum(map(mul, coefficients, moments))
    return Solution(coefficients, tuple(tuple(row[:-1]) for row in equations), tuple(moments), sse, y_squares)


def _require_solvable(columns: Sequence[Column], y: Column, weights: Column | None) -> None:
    if not columns:
        raise DegenerateDataError("there are no columns to fit")
    for number, column in enumerate(columns, 1):
        if len(column) != len(y):
            raise DegenerateDataError(f"column {number} and y differ in length: {len(column)} and {len(y)}")
    if weights is not None and len(weights) != len(y):
        raise DegenerateDataError(f"the weights and y differ in length: {len(weights)} and {len(y)}")
    if len(y) < len(columns):
        raise DegenerateDataError(f"there are fewer points than columns: {len(y)} for {len(columns)}")
    if weights is not None and weights.low <= 0:
        number = next(number for number, weight in enumerate(weights.numerators, 1) if weight <= 0)
        raise DegenerateDataError(f"weight {number} is not above zero")


def _sum_products(factors: Sequence[Column], terms: set[_Term]) -> dict[_Term, Fraction]:
    """Each term's sum over the points. In sorted order x³ follows x², so it costs one pass and one product is held."""
    sums: dict[_Term, Fraction] = {(): Fraction(len(factors[0]))}
    product: Iterable[int] = ()
    multiplied = 0  # how many of the term's factors `product` already has
    for term, following in pairwise([*sorted(terms - {()}), ()]):
        for position in range(multiplied, len(term)):
            numerators = factors[term[position]].numerators
            product = map(mul, product, numerators) if position else numerators
        multiplied = len(term) if following[: len(term)] == term else 0
        if multiplied:
            product = tuple(product)
        sums[term] = Fraction(sum(product), prod(factors[index].denominator for index in term))
    return sums


def _eliminate(rows: list[list[Fraction]]) -> tuple[Fraction, ...]:
    """Gauss-Jordan on the normal equations. Pivot i is column i's squared distance from the span of those before."""
    for i in range(len(rows)):
        if not rows[i][i]:
            cause = "a combination of those before it" if i else "all zero"
            raise DegenerateDataError(f"the columns are dependent: column {i + 1} is {cause}")
        pivot = [entry / rows[i][i] for entry in rows[i]]
        rows = [
            pivot if j == i else [entry - row[i] * p for entry, p in zip(row, pivot, strict=True)]
            for j, row in enumerate(rows)
        ]
    return tuple(row[-1] for row in rows)
