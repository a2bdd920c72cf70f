"""The film's notation: the one table from role to letter, and the symbols that are made of those letters.

A words file writes a symbol as the default notation has it, so those letters are part of its format. Its [symbols]
table says how each is spoken.
"""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple
from unicodedata import normalize


class Symbol(NamedTuple):
    written: str  # in plain text; an arrow marks a vector
    maths: str  # in Typst


@dataclass(frozen=True)
class Notation:
    x: str = "x"
    y: str = "y"
    slope: str = "a"
    intercept: str = "b"
    height: str = "h"  # of the line at x₀, where x is far from zero
    function: str = "f"
    count: str = "N"
    data: str = "p"
    fitted: str = "q"
    residual: str = "e"
    matrix: str = "A"
    coefficients: str = "u"
    plane: str = "H"
    data_point: str = "P"
    fitted_point: str = "Q"
    axis: str = "Y"
    distance: str = "d"
    diagonal: str = "s"
    sums: str = "S"
    correlation: str = "r"
    angle: str = "θ"
    curve: str = "c"
    amplitude: str = "α"
    rate: str = "λ"
    temperature: str = "T"
    time: str = "t"
    power: str = "P"
    mass: str = "m"
    specific_heat: str = "c"

    @cached_property
    def names(self) -> dict[str, str]:
        """What each name stands for in a formula."""
        return {name: source.format(**vars(self)) for name, source in _NAMES.items()}

    @cached_property
    def symbols(self) -> dict[str, Symbol]:
        """By how a words file writes them."""
        return {Notation()._written(form): Symbol(self._written(form), maths) for form, maths in _IN_SENTENCES.items()}

    def _written(self, form: str) -> str:
        return normalize("NFC", form.format(**vars(self)))


_NAMES = {
    "xx": "{x}",
    "yy": "{y}",
    "slope": "{slope}",
    "intercept": "{intercept}",
    "height": "{height}",
    "func": "{function}",
    "count": "{count}",
    "miss": "{residual}",
    "design": "{matrix}",
    "point": "{data_point}",
    "partner": "{fitted_point}",
    "axis": "{axis}",
    "diagonal": "{diagonal}",
    "total": "{sums}",
    "corr": "{correlation}",
    "ang": "{angle}",
    "coef": "{curve}",
    "amplitude": "{amplitude}",
    "rate": "{rate}",
    "temperature": "{temperature}",
    "time": "{time}",
    "power": "{power}",
    "mass": "{mass}",
    "heat": "{specific_heat}",
    # These bring their colour.
    "vp": "data(bold({data}))",
    "vq": "model(bold({fitted}))",
    "ve": "residual(bold({residual}))",
    "vx": "plane(bold({x}))",
    "vone": "plane(bold(1))",
    "vu": "model(bold({coefficients}))",
    "Pt": "data(tilde({data_point}))",
    "Qt": "model(tilde({fitted_point}))",
    "Hp": "plane({plane})",
    "xbar": "mean(macron({x}))",
    "ybar": "mean(macron({y}))",
    "Sxx": "{sums}_({x} {x})",
    "Sxy": "{sums}_({x} {y})",
    "Syy": "data({sums}_({y} {y}))",
    "dist": "residual({distance})",
    "dsq": "residual({distance}^2)",
    "dmin": 'residual({distance}^2_"min")',
}

_SUBSCRIPTS = dict(enumerate("₁₂₃", 1))
_IN_SENTENCES = {
    "{x}": "xx",
    "{y}": "yy",
    "{x}²": "xx^2",
    "{x}₀": "xx_0",
    "{y}₀": "yy_0",
    "{x}\N{COMBINING MACRON}": "xbar",
    "{y}\N{COMBINING MACRON}": "ybar",
    "{slope}": "slope",
    "{intercept}": "intercept",
    "{height}": "height",
    "{curve}": "coef",
    "{rate}": "rate",
    "{count}": "count",
    "{residual}": "residual(miss)",
    "{distance}": "dist",
    "{distance}²": "dsq",
    "{correlation}": "corr",
    "{correlation}²": "corr^2",
    "{angle}": "ang",
    "{plane}": "Hp",
    "{matrix}": "design",
    "{matrix}ᵀ": "design^top",
    "{sums}": "total",
    "{sums}{x}{x}": "Sxx",
    "{sums}{x}{y}": "Sxy",
    "{sums}{y}{y}": "Syy",
    "{data_point}\N{COMBINING TILDE}": "Pt",
    "{fitted_point}\N{COMBINING TILDE}": "Qt",
    **{f"{{data_point}}{mark}": f"data(point_{i})" for i, mark in _SUBSCRIPTS.items()},
    **{f"{{fitted_point}}{mark}": f"model(partner_{i})" for i, mark in _SUBSCRIPTS.items()},
    **{f"{{axis}}{mark}": f"axis_{i}" for i, mark in _SUBSCRIPTS.items()},
    "→1": "vone",
    "→{x}": "vx",
    "→{x}′": "vx'",
    "→{data}": "vp",
    "→{data}′": "vp'",
    "→{fitted}": "vq",
    "→{residual}": "ve",
    "→{coefficients}": "vu",
}
