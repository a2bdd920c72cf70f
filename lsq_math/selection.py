"""Which points to show, when there are too many to show them all."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from itertools import combinations

import numpy as np

from lsq_math.fits import LineFit
from lsq_math.points import Points
from lsq_math.vectors import Array

MOST_DRAWN = 500
_POOL = 24
_VISIBLE_MISS = 0.16  # of the range of y
_NO_MISS = 1e-12
_TAIL = 0.1  # the share of the points, at each end of x, that are not typical
_OUTLYING = 5  # median misses: about 3.4 standard deviations


def sample(fit: LineFit, most: int) -> list[int]:
    """Indices of points evenly spaced in the order of x, with the extremes and the three largest misses among them.

    Of points that coincide, one stands for all.
    """
    return list(range(fit.n)) if fit.n <= most else _spaced(*_scaled(fit), most)


def coinciding(points: Points, shown: Sequence[int]) -> tuple[list[int], int]:
    """How many of all the points lie just where each shown one does, and how many lie at any of those places."""
    places = list(zip(points.x.numerators, points.y.numerators, strict=True))
    counts = Counter(places)
    return [counts[places[i]] for i in shown], sum(counts[place] for place in {places[i] for i in shown})


def pick_three(fit: LineFit) -> list[int]:
    """Three typical points among those drawn, from left to right, spread out in x and visibly not on one line.

    The tails of x add nothing to the spread. An outlier is among them only if the others have no miss at all to show.
    """
    shown = np.array(sample(fit, MOST_DRAWN))
    x, y, residuals = (values[shown] for values in _scaled(fit))
    pool = sorted(_spaced(x, y, residuals, _POOL), key=lambda i: (x[i], y[i]))
    triples = np.array(list(combinations(pool, 3)))
    xs, ys = x[triples], y[triples]
    normals = np.cross(xs, np.ones(3))
    miss = abs((normals * ys).sum(axis=1)) / (np.linalg.norm(normals, axis=1) + 1e-300)
    ranked, tail = np.sort(x), int(_TAIL * len(x))
    inner = np.clip(xs, ranked[tail], ranked[-1 - tail])
    spread = np.ptp(inner, axis=1) + 2 * np.diff(inner).min(axis=1) + _NO_MISS
    strays = _off_the_resistant_line(x, y)
    outliers = (strays > _OUTLYING * np.median(strays) + _NO_MISS)[triples].sum(axis=1)
    typical = 1 / (1 + (strays[triples] + abs(xs - inner)).sum(axis=1))
    visible = np.minimum(miss / _VISIBLE_MISS, 1) + _NO_MISS
    ranking = np.lexsort((-spread * visible * typical, outliers, miss < _NO_MISS, np.ptp(xs, axis=1) == 0))
    chosen: list[int] = shown[triples[ranking[0]]].tolist()
    return chosen


def _off_the_resistant_line(x: Array, y: Array) -> Array:
    """Misses from Theil and Sen's line, which an outlier cannot drag to itself as it does the least-squares one."""
    runs, rises = x[:, None] - x, y[:, None] - y
    heights = y - np.median(rises[runs > 0] / runs[runs > 0]) * x
    misses: Array = abs(heights - np.median(heights))
    return misses


def _spaced(x: Array, y: Array, residuals: Array, most: int) -> list[int]:
    if len(x) <= most:
        return list(range(len(x)))
    extremes = {int(pick(values)) for values in (x, y, residuals) for pick in (np.argmin, np.argmax)}
    extremes |= set(np.argsort(abs(residuals))[-3:].tolist())
    places = x + 1j * y
    _, others = np.unique(places, return_index=True)
    others = others[~np.isin(places[others], places[list(extremes)])]
    ranked = others[np.linspace(0, len(others) - 1, min(len(others), most - len(extremes))).astype(int)]
    return sorted(extremes | set(ranked.tolist()))


def _scaled(fit: LineFit) -> tuple[Array, Array, Array]:
    """x, y and the residuals, as shares of the ranges."""
    xs, ys = fit.points.x, fit.points.y
    width, height = xs.high - xs.low, ys.high - ys.low or 1
    x = np.array(xs.minus(xs.low).floats) / float(width)
    y = np.array(ys.minus(ys.low).floats) / float(height)
    return x, y, y - float(fit.a * width / height) * x - float((fit(xs.low) - ys.low) / height)
