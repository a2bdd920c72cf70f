"""Least-squares polynomials in exact arithmetic."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from math import atan2, sqrt

from lsq_math.errors import DegenerateDataError
from lsq_math.points import Points
from lsq_math.solver import Power, solve


def evaluate(coefficients: Sequence[Fraction], x: Fraction) -> Fraction:
    """A polynomial's value, its coefficients lowest power first."""
    value = Fraction(0)
    for coefficient in reversed(coefficients):
        value = value * x + coefficient
    return value


@dataclass(frozen=True)
class Fit:
    """The best polynomial, lowest power first, with the normal equations that it solves."""

    points: Points
    coefficients: tuple[Fraction, ...]
    power_sums: tuple[Fraction, ...]  # Σ xᵏ: the entries of AᵀA
    moments: tuple[Fraction, ...]  # Σ xᵏ y: the entries of Aᵀp
    sse: Fraction  # d²
    syy: Fraction

    @property
    def n(self) -> int:
        return len(self.points)

    @property
    def degree(self) -> int:
        return len(self.coefficients) - 1

    @property
    def distance(self) -> float:
        return sqrt(self.sse)

    @property
    def explained(self) -> Fraction:
        return self.syy - self.sse

    @property
    def r_squared(self) -> Fraction | None:
        """The share of Syy that the fit explains; undefined when all y are equal."""
        return self.explained / self.syy if self.syy else None

    def __call__(self, x: Fraction) -> Fraction:
        return evaluate(self.coefficients, x)

    def residual(self, index: int) -> Fraction:
        x, y = self.points[index]
        return y - self(x)


@dataclass(frozen=True)
class LineFit(Fit):
    @property
    def a(self) -> Fraction:
        return self.coefficients[1]

    @property
    def b(self) -> Fraction:
        return self.coefficients[0]

    @property
    def x_mean(self) -> Fraction:
        return self.power_sums[1] / self.n

    @property
    def y_mean(self) -> Fraction:
        return self.moments[0] / self.n

    @property
    def sxx(self) -> Fraction:
        return self.power_sums[2] - self.n * self.x_mean**2

    @property
    def sxy(self) -> Fraction:
        return self.a * self.sxx

    @property
    def r(self) -> float | None:
        if self.r_squared is None:
            return None
        return sqrt(self.r_squared) * (-1 if self.a < 0 else 1)

    @property
    def theta(self) -> float | None:
        """The angle between the centred x and the centred data, in radians from 0 to π."""
        return None if self.r is None else atan2(sqrt(self.sse / self.syy), self.r)


@lru_cache(maxsize=4)  # the reader, the lesson and the report all ask for the same line
def fit_polynomial(points: Points, degree: int) -> Fit:
    _require_determined(points, degree)
    solution = solve([Power(points.x, k) for k in range(degree + 1)], points.y)
    power_sums = solution.gram[0] + solution.gram[-1][1:]
    syy = solution.y_squares - solution.moments[0] ** 2 / len(points)
    kind = LineFit if degree == 1 else Fit
    return kind(points, solution.coefficients, power_sums, solution.moments, solution.sse, syy)


def fit_line(points: Points) -> LineFit:
    fit = fit_polynomial(points, 1)
    assert isinstance(fit, LineFit)
    return fit


def _require_determined(points: Points, degree: int) -> None:
    if degree < 0:
        raise DegenerateDataError("the degree cannot be negative")
    if len(points) <= degree:
        raise DegenerateDataError(f"degree {degree} needs at least {degree + 1} points, not {len(points)}")
    if degree and points.x.distinct == 1:
        raise DegenerateDataError("all x are equal, so no slope can be found")
    if points.x.distinct <= degree:
        raise DegenerateDataError(f"degree {degree} needs at least {degree + 1} different x, not {points.x.distinct}")
