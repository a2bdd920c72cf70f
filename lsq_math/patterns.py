"""Whether the residuals of a line show a pattern that a viewer can see and no single point makes."""

from __future__ import annotations

from fractions import Fraction
from math import lcm

import numpy as np

from lsq_math.fits import Fit, fit_polynomial
from lsq_math.points import Points
from lsq_math.vectors import Array, unit

_SIGNIFICANCE = 0.05
_LEAST_SHARE = Fraction(1, 5)  # of the line's d²
_CANCELLED = 1e-6  # a difference from 1 that is smaller has lost too many digits to divide by


def is_pattern(line: Fit, curve: Fit) -> bool:
    """The curve passes the F test, removes a fifth of d², and half as large a share without any one point."""
    added, left = curve.degree - line.degree, curve.n - curve.degree - 1
    share = _share_removed(line, curve)
    return (
        left > 0
        and share >= _LEAST_SHARE
        and _incomplete_beta(float(1 - share), left / 2, added / 2) < _SIGNIFICANCE
        and bool(shares_without_each(line, curve).min() >= share / 2)
    )


def is_wave(line: Fit, parabola: Fit, curve: Fit) -> bool:
    """Whether most of what the curve removes is more than the one bend of a parabola."""
    return _share_removed(line, parabola) < _share_removed(line, curve) / 2


def shares_without_each(line: Fit, curve: Fit) -> Array:
    """The share of d² that the curve removes when each point in turn is left out. The line must leave some.

    Leaving out a point with the residual e and the leverage h takes e² / (1 − h) off d².
    """
    basis, residuals = _orthonormal_powers(line.points, curve.degree), _unit_residuals(line)
    remaining, is_unsure = [], np.zeros(line.n, dtype=bool)
    for columns in (basis[:2], basis):
        misses, freedom = residuals - columns @ residuals @ columns, 1 - (columns**2).sum(axis=0)
        remaining.append(misses @ misses - misses**2 / np.maximum(freedom, _CANCELLED))
        is_unsure |= freedom < _CANCELLED
    shares: Array = 1 - remaining[1] / np.maximum(remaining[0], _CANCELLED)
    # The leverages add up to the number of coefficients, so these are only ever a handful.
    for index in np.flatnonzero(is_unsure | (remaining[0] < _CANCELLED)):
        rest = line.points.pick([i for i in range(line.n) if i != index])
        degree = min(curve.degree, rest.x.distinct - 1)
        shares[index] = _share_removed(fit_polynomial(rest, 1), fit_polynomial(rest, degree))
    return shares


def _share_removed(line: Fit, curve: Fit) -> Fraction:
    return 1 - curve.sse / line.sse if line.sse else Fraction(0)


def _unit_residuals(line: Fit) -> Array:
    """Subtracted as integers, since floats would leave only noise of a very good fit."""
    x, y = line.points.x, line.points.y
    b, a = line.coefficients[0] * y.denominator, line.coefficients[1] * y.denominator / x.denominator
    common = lcm(a.denominator, b.denominator)
    slope, intercept = int(a * common), int(b * common)
    misses = [common * v - slope * u - intercept for u, v in zip(x.numerators, y.numerators, strict=True)]
    largest = max(map(abs, misses))
    return unit(np.array([miss / largest for miss in misses]))


def _orthonormal_powers(points: Points, degree: int) -> Array:
    """Row k is a polynomial of degree k. Each is made from the last, as the bare powers are all but parallel."""
    median = points.x[int(np.argsort(points.x.floats)[len(points) // 2])]
    x = np.array(points.x.minus(median).floats) / float(points.x.high - points.x.low)
    basis = np.array([unit(np.ones(len(x)))])
    for _ in range(degree):
        row = x * basis[-1]
        for _ in range(2):  # the second pass removes what rounding left of the first
            row -= basis @ row @ basis
        basis = np.vstack([basis, unit(row)])
    return basis


def _incomplete_beta(x: float, a: float, b: float) -> float:
    """The regularised one. Written in an angle, the integrand has no pole at either end."""
    angles = (np.arange(20_000) + 0.5) * (np.pi / 2 / 20_000)
    logs = (2 * a - 1) * np.log(np.sin(angles)) + (2 * b - 1) * np.log(np.cos(angles))
    weights = np.exp(logs - logs.max())
    return float(weights[np.sin(angles) ** 2 < x].sum() / weights.sum())
