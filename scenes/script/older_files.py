"""Keeps what was written for the first release complete and true.

A words file of that time has no label `near_height`. It says `b` for the height at x₀ and for the exponential's
rate. It may be in any language, so its sentences are known by their symbols and conditions alone.
"""

from __future__ import annotations

from collections.abc import Callable
from copy import deepcopy
from typing import Any

from scenes.script.released_cues import RELEASED_CUES
from scenes.script.template import condition, with_condition

Rewording = Callable[[str], list[str]]

NEWER_LABEL = "near_height"  # a file that lacks it is of the first release
# Placeholders that a lesson file may use, though the film's own sentences no longer do.
STILL_OFFERED = {"heights": frozenset({"x0"}), "the_bottom": frozenset({"y0"}), "columns": frozenset({"y0"})}


def brought_up_to_date(tables: dict[str, Any]) -> dict[str, Any]:
    """Whatever is amiss in the tables is left for their reader to report."""
    tables = deepcopy(tables)
    labels = _table(tables, "labels")
    if isinstance(along_x := labels.get("along_x"), str):
        labels.setdefault("along_shifted_x", along_x.replace("`→x`", "`→x′`"))
    for name in tables:
        for beat in _table(tables, name).keys() & RELEASED_CUES.keys():
            _name_the_cues(_table(tables, name, beat), RELEASED_CUES[beat].split())
    for chapter, beat, reworded in () if NEWER_LABEL in labels else _REWORDINGS:
        _reword(_table(tables, chapter, beat), reworded)
    return tables


def _about_x0(text: str) -> list[str]:
    """A sentence that gives the value of b stays, since that value is now the intercept."""
    shifted = text.replace("`b`", "`h`").replace("`→x`", "`→x′`")
    if shifted == text or "{b}" in text:
        return [text]
    return [with_condition(text, "!far_x"), with_condition(shifted, "far_x")]


def _only_if(term: str, mark: str) -> Rewording:
    return lambda text: [with_condition(text, term) if mark in text else text]


def _without(*terms: str) -> Rewording:
    return lambda text: [] if condition(text) == terms else [text]


_REWORDINGS: list[tuple[str, str, Rewording]] = [
    ("data_space", "heights", _without("far_x")),  # "we count it from", beside the b that is not counted so
    ("data_space", "one_point_in_space", _only_if("!many", "`P̃`")),  # "which is all the data"
    ("sweep", "sweep_the_slope", _only_if("!far_x", "`b`")),  # "hold the intercept"
    ("sweep", "the_bottom", _about_x0),
    ("sweep", "the_bottom", _without("far_y")),
    ("sweep", "the_bowl", _about_x0),
    ("plane", "two_directions", _about_x0),
    ("plane", "calculus", _about_x0),
    ("normal_equations", "columns", _only_if("!far_x", "`→u`")),  # "with slope and intercept"
    ("normal_equations", "columns", _without("far_y")),
    ("curves", "residual_plot", _without("!pattern", "!exact")),  # "no clear sign"
    ("curves", "residual_plot", _only_if("!waves", "[pattern]")),  # "they bend"
    ("beyond", "curved_surface", lambda text: [text.replace("`b`", "`λ`")]),
]


def _name_the_cues(beat: dict[str, Any], cues: list[str]) -> None:
    """A list to which its owner has added, or from which they have taken, stays a plain one."""
    texts = beat.get("say")
    if isinstance(texts, list) and len(texts) == len(cues):
        beat["say"] = {cue: [text for text, its in zip(texts, cues, strict=True) if its == cue] for cue in cues}


def _reword(beat: dict[str, Any], reworded: Rewording) -> None:
    holder, keys = (beat["say"], list(beat["say"])) if isinstance(beat.get("say"), dict) else (beat, ["say"])
    for key in keys:
        listed: list[Any] = texts if isinstance(texts := holder.get(key), list) else [texts]
        if all(isinstance(text, str) for text in listed):
            holder[key] = [new for text in listed for new in reworded(text.lstrip())]


def _table(tables: dict[str, Any], *names: str) -> dict[str, Any]:
    for name in names:
        inner = tables.get(name)
        tables = inner if isinstance(inner, dict) else {}
    return tables
