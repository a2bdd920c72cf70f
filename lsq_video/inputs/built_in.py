"""The data of scenes/data.py. Users edit that file, so its mistakes are bad input like any other."""

from __future__ import annotations

import warnings
from importlib import import_module
from types import ModuleType

from lsq_math import DegenerateDataError, Points, fit_line
from lsq_video.errors import InputError
from lsq_video.inputs.typed_points import read_points

FILE = "scenes/data.py"


def built_in_points() -> Points:
    """POINTS, once all three sets have been checked: any film may show the other two."""
    module = _load()
    for name in ("HEATER", "CURVE"):
        _read_set(module, name)
    return _read_set(module, "POINTS")


def _load() -> ModuleType:
    try:
        with warnings.catch_warnings(action="ignore", category=SyntaxWarning):  # the error follows anyway
            return import_module("scenes.data")
    except SyntaxError as error:
        raise InputError(f"{FILE}, line {error.lineno}: {error.msg}. Correct that line.") from None
    except Exception as error:
        from traceback import extract_tb

        lines = [frame.lineno for frame in extract_tb(error.__traceback__) if frame.name == "<module>"]
        place = f"{FILE}, line {lines[0]}" if lines else FILE
        raise InputError(f"{place}: {error}. Write pairs with commas between: [(1, 1), (2, 3)].") from None


def _read_set(module: ModuleType, name: str) -> Points:
    if not hasattr(module, name):
        raise InputError(f"{FILE}: {name} is missing. Add a line such as {name} = [(1, 1), (2, 3), (3, 2)].")
    pairs = getattr(module, name)
    try:
        if not isinstance(pairs, list | tuple) and not hasattr(pairs, "shape"):
            raise ValueError("must be a list of pairs, such as [(1, 1), (2, 3), (3, 2)].")
        points = read_points(pairs, listed_pair="(1.5, 2), with a comma between x and y")
        # The chapters take these lists as they are, with less forgiveness than `read_points`.
        Points.of(pairs)
        if len(points) < 3:
            raise ValueError(f"at least three points are needed, not {len(points)}. Add more.")
        fit_line(points)
    except (ValueError, DegenerateDataError) as error:
        raise InputError(f"{FILE}, {name}: {error}") from None
    return points
