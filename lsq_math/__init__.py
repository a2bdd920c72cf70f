"""The mathematics of least squares, with no files and no Manim.

The exact part is exported here. The geometry needs numpy and is imported from its own modules.
"""

from lsq_math.errors import DegenerateDataError
from lsq_math.fits import Fit, LineFit, fit_line, fit_polynomial
from lsq_math.points import Column, Points
from lsq_math.solver import Power, Solution, solve

__all__ = [
    "Column",
    "DegenerateDataError",
    "Fit",
    "LineFit",
    "Points",
    "Power",
    "Solution",
    "fit_line",
    "fit_polynomial",
    "solve",
]
