"""The film's sums and what follows from them, in symbols and in the data's own numbers."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction
from math import degrees

from lsq_math import LineFit
from lsq_math.figures import Figure, alike, alike_or_fractions, digits_to_show, figure, root, rounded, short_of_one
from scenes.kit import equals, number, relation, signed_sum

SUM_OF_SQUARES = "residual(miss_1^2) + residual(miss_2^2) + residual(miss_3^2)"
LEAST = "dmin = Syy (1 - corr^2)"
_DX, _DY = "(xx_i - macron(xx))", "(yy_i - macron(yy))"
DEFINITIONS = (
    f"Syy = inline(sum) data({_DY}^2)",
    f"Sxx = inline(sum) plane({_DX}^2)",
    f"Sxy = inline(sum) plane({_DX}) data({_DY})",
)
WRITTEN_OUT = f"= data(inline(sum) {_DY}^2) (1 - (sum {_DX} {_DY})^2 / (sum {_DX}^2 sum {_DY}^2))"


def r_and_theta(fit: LineFit) -> dict[str, Figure]:
    """Empty where they are undefined."""
    if fit.r_squared is None or fit.theta is None:
        return {}
    r = root(fit.r_squared, digits_to_show((1 - fit.r_squared) / 2), negative=fit.a < 0)
    theta = rounded(degrees(fit.theta), 3)
    # By Niven's theorem, no other r² gives a rational number of degrees, whatever the float says.
    return {"r": r, "theta": replace(theta, exact=(4 * fit.r_squared).denominator == 1)}


def zero_in_numbers(start: str, terms: Sequence[Fraction]) -> list[str]:
    """Wordings, ever shorter, of a sum that is exactly zero."""
    choices = [alike_or_fractions(terms, digits) for digits in (4, 2)]
    # Rounded terms go last, so that the zero itself is never marked as rounded.
    spelt = [
        f"{start} = {signed_sum(shown, 'residual')} = 0"
        if all(term.exact for term in shown)
        else f"{start} = 0 ≈ {signed_sum(shown, 'residual')}"
        for shown in choices
    ]
    return [*spelt, f"{start} = 0"]


def pythagoras_in_numbers(fit: LineFit) -> list[str]:
    """In one format, so that the sum can be checked by eye."""
    choices = [alike((fit.syy, fit.explained, fit.sse), digits) for digits in (5, 4, 3, 2)]
    return [
        f"data({number(total)}) {relation((total, line, rest))} model({number(line)}) + residual({number(rest)})"
        for total, line, rest in choices
    ]


def least_in_numbers(fit: LineFit) -> list[str]:
    """Syy (1 − r²) filled in: exactly where that is short, and always so that the arithmetic holds."""
    if fit.r_squared is None:
        return ["dmin = Syy = 0"]
    total, share, least = figure(fit.syy), fit.r_squared, figure(fit.sse)
    left = 1 - share
    shown = figure(share)
    if not (total.exact and least.exact and shown.exact):
        total, least, shown = rounded(fit.syy), rounded(fit.sse), short_of_one(float(share), left / 1000)
    spelt = (relation((total, shown, least)), f"(1 - {number(shown)})")
    short = (relation((total, rounded(left), least)), number(rounded(left)))
    decimal = f" {equals(rounded(fit.sse))}" if least.denominator != 1 else ""
    holds = abs(1 - shown.value - left) <= left / 500
    return [
        f"{sign} data({number(total)}) times {factor} {sign} residual({number(least)}){decimal}"
        for sign, factor in ([spelt, short] if holds else [short])
    ]
