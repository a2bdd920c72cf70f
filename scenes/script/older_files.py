"""Keeps a words file true and complete that was written before the height near the data had its own letter.

Such a file has no symbol `h`. It says `b` for that height, and for the exponential's rate.
"""

from __future__ import annotations

from collections.abc import Callable
from copy import deepcopy
from typing import Any

from scenes.script.template import condition, with_condition

_ADDED = {
    "symbols": {"h": "h", "λ": "lambda"},
    "labels": {
        "picked": "only 3 of {n} points",
        "largest_dot": "largest dot: {count} points",
        "example": "example data",
        "near_height": "`h` = the line's height at `x` = {x0}, above `y` = {y0}",
    },
}
_BEATS_WITH_H = {"sweep": ("sweep_the_slope", "the_bottom", "the_bowl"), "plane": ("two_directions", "calculus")}
_DENIES_A_PATTERN = ("!pattern", "!exact")


def brought_up_to_date(tables: dict[str, Any]) -> dict[str, Any]:
    """Whatever is amiss in the tables is left for their reader to report."""
    if "h" in _table(tables, "symbols"):
        return tables
    tables = deepcopy(tables)
    for name, added in _ADDED.items():
        table = _table(tables, name)
        table |= added | table
    for chapter, beats in _BEATS_WITH_H.items():
        for beat in beats:
            _reword(_table(tables, chapter, beat), _with_h_where_far)
    _reword(_table(tables, "beyond", "curved_surface"), lambda text: [text.replace("`b`", "`λ`")])
    _reword(_table(tables, "curves", "residual_plot"), lambda text: [text] * (condition(text) != _DENIES_A_PATTERN))
    return tables


def _with_h_where_far(text: str) -> list[str]:
    """A sentence that gives the value of b stays, since that value is now the intercept."""
    if "`b`" not in text or "{b}" in text:
        return [text]
    return [with_condition(text, "!far"), with_condition(text.replace("`b`", "`h`"), "far")]


def _reword(beat: dict[str, Any], reworded: Callable[[str], list[str]]) -> None:
    for key in beat.keys() & {"headline", "say"}:
        texts = beat[key] if isinstance(beat[key], list) else [beat[key]]
        if all(isinstance(text, str) for text in texts):
            beat[key] = [new for text in texts for new in reworded(text.lstrip())]


def _table(tables: dict[str, Any], *names: str) -> dict[str, Any]:
    for name in names:
        inner = tables.get(name)
        tables = inner if isinstance(inner, dict) else {}
    return tables
