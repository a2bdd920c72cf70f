"""Text that several of the lecture files share."""

from __future__ import annotations

import re
from fractions import Fraction
from math import nextafter
from typing import Any

from lsq_math.figures import Figure, figure, root, rounded
from lsq_video.lecture.film import Film

# Line breaks, and the characters that XML cannot hold at all.
_NOT_FOR_A_LINE = re.compile("[\x00-\x20\x7f-\x9f\u2028\u2029\ufffe\uffff]+")
_DIGITS = 6


def one_line(text: str) -> str:
    return _NOT_FOR_A_LINE.sub(" ", text).strip()


def clock(frame: int, fps: int) -> str:
    minutes, seconds = divmod(frame // fps, 60)
    hours, minutes = divmod(minutes, 60)
    return f"{hours}:{minutes:02}:{seconds:02}" if hours else f"{minutes}:{seconds:02}"


def results(film: Film) -> list[tuple[str, str]]:
    """The fit, as rows of a name and a value."""
    fit, name = film.fit, film.script.lecture
    intercept, slope = map(Fraction, fit["exact"])
    rows = [
        (name("points"), str(fit["n"])),
        (name("skipped_rows"), str(fit["skipped_rows"] or "")),
        *((getattr(film.notation, axis), fit[axis]) for axis in "xy" if fit[axis] != axis),
        (name("best_line"), film.equation),
        (name("slope"), _exact_if_short(slope)),
        (name("intercept"), _exact_if_short(intercept)),
        (name("sum_of_squares"), _decimal(Fraction(repr(fit["sse"])))),
        (name("correlation"), name("undefined") if fit["r"] is None else _correlation(fit)),
    ]
    return [(label, one_line(value)) for label, value in rows if value]


def _exact_if_short(value: Fraction) -> str:
    short = figure(value, _DIGITS)
    return f"{short.text} {_decimal(value)}" if short.denominator != 1 else _decimal(value)


def _correlation(fit: dict[str, Any]) -> str:
    # The float is 1 long before the points are on a line.
    square = min(fit["r_squared"], nextafter(1, 0) if fit["sse"] else 1)
    return _marked(root(Fraction(repr(square)), _DIGITS, negative=fit["r"] < 0))


def _decimal(value: Fraction) -> str:
    return _marked(rounded(value, _DIGITS))


def _marked(number: Figure) -> str:
    return number.text if number.exact else f"≈ {number.text}"
