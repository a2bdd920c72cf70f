"""The `fit` command: the numbers without the film."""

from __future__ import annotations

import json
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from fractions import Fraction
from typing import Any

from lsq_math import DegenerateDataError, Fit, LineFit, fit_polynomial
from lsq_math.equations import equation
from lsq_math.figures import root, rounded
from lsq_video.errors import InputError
from lsq_video.inputs.request import Request
from scenes.script.symbols import Notation

_DIGITS = 10
_READABLE = 10**6  # a fraction with a larger part tells a reader nothing; --json has it


def run(request: Request, degree: int) -> int:
    if request.json:
        print(json.dumps(report(request, degree)))
    else:
        print(describe(request, degree))
    return 0


def report(request: Request, degree: int) -> dict[str, Any]:
    """What `fit --json` prints, and what the manifest holds for degree 1."""
    fit = _fit(request, degree)
    with _long_integers():
        exact = [str(coefficient) for coefficient in fit.coefficients]
    return {
        "n": fit.n,
        "skipped_rows": request.skipped_rows,
        "x": request.lesson.x_label,
        "y": request.lesson.y_label,
        "degree": degree,
        "coefficients": [_to_float(coefficient) for coefficient in fit.coefficients],
        "exact": exact,
        "sse": float(fit.sse),
        "r": fit.r if isinstance(fit, LineFit) else None,
        "r_squared": None if fit.r_squared is None else float(fit.r_squared),
    }


def describe(request: Request, degree: int) -> str:
    fit, the = _fit(request, degree), request.lesson.notation
    return "\n".join([equation(fit).in_letters(the.x, the.y), "", *_figures(fit, the)])


def _fit(request: Request, degree: int) -> Fit:
    try:
        return fit_polynomial(request.lesson.points, degree)
    except DegenerateDataError as error:
        raise InputError(f"{error}. Lower --degree, or add points.") from None


def _figures(fit: Fit, the: Notation) -> Iterator[str]:
    yield f"n  = {fit.n}"
    if isinstance(fit, LineFit):
        yield f"{the.slope}  {_value(fit.a)}"
        yield f"{the.intercept}  {_value(fit.b)}"
    else:
        for power, coefficient in reversed(list(enumerate(fit.coefficients))):
            yield f"{the.curve}{power} {_value(coefficient)}"
    yield f"{the.distance}² {_value(fit.sse)}"
    if fit.r_squared is None:
        yield f"{the.correlation} and {the.correlation}² are undefined, because all {the.y} are equal"
        return
    if isinstance(fit, LineFit):
        r = root(fit.r_squared, _DIGITS, negative=fit.a < 0)
        yield f"{the.correlation}  {r.relation} {r.text}"
    yield f"{the.correlation}² {_value(fit.r_squared)}"


def _value(number: Fraction) -> str:
    decimal = rounded(number, _DIGITS)
    if number.denominator == 1 or max(abs(number.numerator), number.denominator) >= _READABLE:
        return f"{decimal.relation} {decimal.text}"
    return f"= {str(number).replace('-', '−')} {decimal.relation} {decimal.text}"


def _to_float(coefficient: Fraction) -> float:
    if coefficient and not sys.float_info.min <= abs(coefficient) <= sys.float_info.max:
        raise InputError(
            f"a coefficient, {rounded(coefficient).text}, is beyond what a JSON number can hold. "
            "Rescale x, lower --degree or leave out --json."
        )
    return float(coefficient)


@contextmanager
def _long_integers() -> Iterator[None]:
    """At degree 10, a numerator can pass the 4,300 digits that Python prints by default."""
    limit = sys.get_int_max_str_digits()
    sys.set_int_max_str_digits(0)
    try:
        yield
    finally:
        sys.set_int_max_str_digits(limit)
