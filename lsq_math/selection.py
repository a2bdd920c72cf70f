"""Which points to show, when there are too many to show them all."""

from __future__ import annotations

from itertools import combinations

import numpy as np

from lsq_math.fits import LineFit
from lsq_math.vectors import Array

_POOL = 24
_VISIBLE_MISS = 0.16  # of the range of y


def sample(fit: LineFit, most: int) -> list[int]:
    """Indices of points evenly spaced in the order of x, with the extremes and the three largest misses among them."""
    if fit.n <= most:
        return list(range(fit.n))
    x, y, residuals = _scaled(fit)
    extremes = {int(pick(values)) for values in (x, y, residuals) for pick in (np.argmin, np.argmax)}
    extremes |= set(np.argsort(abs(residuals))[-3:].tolist())
    others = np.argsort(x, kind="stable")
    others = others[~np.isin(others, list(extremes))]
    ranked = others[np.linspace(0, len(others) - 1, most - len(extremes)).astype(int)]
    return sorted(extremes | set(ranked.tolist()))


def pick_three(fit: LineFit) -> list[int]:
    """Three typical points from left to right, spread out in x and visibly not on one line."""
    x, y, residuals = _scaled(fit)
    pool = sorted(sample(fit, _POOL), key=lambda i: (x[i], y[i]))
    triples = np.array(list(combinations(pool, 3)))
    xs, ys = x[triples], y[triples]
    normals = np.cross(xs, np.ones(3))
    miss = abs((normals * ys).sum(axis=1)) / (np.linalg.norm(normals, axis=1) + 1e-300)
    spread = np.ptp(xs, axis=1) + 2 * np.diff(xs).min(axis=1)
    typical = 1 / (1 + abs(residuals[triples]).sum(axis=1))
    visible = np.minimum(miss / _VISIBLE_MISS, 1) + 1e-12
    chosen: list[int] = triples[np.argmax(spread * visible * typical)].tolist()
    return chosen


def _scaled(fit: LineFit) -> tuple[Array, Array, Array]:
    """x, y and the residuals, as shares of the ranges."""
    xs, ys = fit.points.x, fit.points.y
    width, height = xs.high - xs.low, ys.high - ys.low or 1
    x = np.array(xs.minus(xs.low).floats) / float(width)
    y = np.array(ys.minus(ys.low).floats) / float(height)
    return x, y, y - float(fit.a * width / height) * x - float((fit(xs.low) - ys.low) / height)
