"""What a row's label says about whether it is a point."""

from __future__ import annotations

import re

from lsq_video.inputs.text import plain

_TOTALS = (
    r"(grand |sub-?)?totals?|sum|summe|gesamt|somme|suma|totale|totaal|mean|mittelwert|durchschnitt"
    r"|moyenne|avg|average|σ|∑|[合総小]?計|総和|平均値?"
)
_SPREADS = r"median|std|st(d|andard)?\.? ?dev(iation|\.?[ps])?|variance|standard error|中央値|標準偏差|分散"
_TOTAL = re.compile(rf"{_TOTALS}|(total|sum|mean|average) \D+")
_STATISTIC = re.compile(
    rf"{_SPREADS}|min(imum)?|max(imum)?|mode|range|n|count|all|overall|sd|se|sem|slope|intercept"
    r"|var|r|r2|r²|correl(ation)?|最[大小高低]値?|全体|相関係数"
)
_PLAIN_WORD = re.compile(rf"\b({_TOTALS}|{_SPREADS}|averages|means)\b|[合総小]計|平均|中央値|標準偏差")
_HINT = re.compile(r"\b(s\.?d|sem?|var|n|count|number|all|overall|class|ave?|dev|spread|media|promedio)\b|全体|人数")
_EXTREME = re.compile(
    r"(class )?(max|min|maximum|minimum|highest|lowest|high|low|range)\.?( (score|mark|value)s?)?|最[大小高低][値点]?"
)
_MARKS = r"(points?|pts|marks?|scores?)"
_FULL_MARKS = re.compile(
    rf"((max(imum)?\.?|total) )?({_MARKS} (possible|available)|(possible|available)( {_MARKS})?)"
    rf"|(max(imum)?\.?|full|perfect) {_MARKS}|({_MARKS} |marked )?out of|満点|配点"
)


def is_total(label: str) -> bool:
    return _TOTAL.fullmatch(_bare(label)) is not None


def is_statistic(label: str) -> bool:
    return _STATISTIC.fullmatch(_bare(label)) is not None


def mentions_summary(label: str) -> bool:
    """Whether any word of it, as in "Class average", is one that hardly names anything else."""
    return _PLAIN_WORD.search(plain(label[:60]).casefold()) is not None


def hints_at_summary(label: str) -> bool:
    """Too weak to go by, unless the numbers agree."""
    return mentions_summary(label) or _HINT.search(_bare(label)) is not None


def is_extreme(label: str) -> bool:
    return _EXTREME.fullmatch(_bare(label)) is not None


def may_be_a_name(label: str) -> bool:
    """Max and Min are people, and high and low are settings."""
    return _bare(label) in ("max", "min", "high", "low")


def is_full_marks(label: str) -> bool:
    """A gradebook's row of what each task is marked out of."""
    return _FULL_MARKS.fullmatch(_bare(label)) is not None


def _bare(label: str) -> str:
    """The label without a colon or a remark: "Total (n = 3):" gives "total"."""
    return re.sub(r" ?\(.*\)", "", plain(label[:60]).casefold()).rstrip(":=. ")
