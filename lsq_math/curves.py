"""Polynomials beside the line: their graphs, and what each new power gains."""

from __future__ import annotations

from collections.abc import Callable
from math import sqrt

import numpy as np
from numpy.polynomial.polynomial import polyval

from lsq_math.equations import about
from lsq_math.fits import Fit
from lsq_math.vectors import Array


def graph(fit: Fit) -> Callable[[Array], Array]:
    """The curve as a function of floats. It is first rewritten about its middle, where they lose nothing."""
    low, high = fit.points.x.low, fit.points.x.high
    middle, half = (low + high) / 2, (high - low) / 2
    coefficients = [float(c * half**k) for k, c in enumerate(about(fit.coefficients, middle))]
    return lambda x: np.asarray(polyval((x - float(middle)) / float(half), coefficients))


def legs(line: Fit, curve: Fit) -> Array:
    """The mean, the line's fit, the curve's fit and the data, counted from the curve's fit.

    The three steps between them are mutually perpendicular, so they are taken as the axes.
    """
    first, second, third = sqrt(line.explained), sqrt(line.sse - curve.sse), curve.distance
    return np.array([(-first, -second, 0), (0, -second, 0), (0, 0, 0), (0, 0, third)])
