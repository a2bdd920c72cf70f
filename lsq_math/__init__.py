"""The mathematics of least squares, with no files and no Manim.

The exact part is exported here. The geometry needs numpy and is imported from its own modules.
"""

from lsq_math.errors import DegenerateDataError
from lsq_math.fits import Fit, LineFit, fit_line, fit_polynomial
from lsq_math.points import Points

__all__ = ["DegenerateDataError", "Fit", "LineFit", "Points", "fit_line", "fit_polynomial"]
