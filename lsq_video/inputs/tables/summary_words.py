"""What a row's label says about whether it is a point."""

import re
from enum import IntEnum

from lsq_video.inputs.text import plain

_MARKS = r"(points?|pts|marks?|scores?)"
_FULL_MARKS = (
    rf"((max(imum)?\.?|total) )?({_MARKS} (possible|available)|(possible|available)( {_MARKS})?)"
    rf"|(max(imum)?\.?|full|perfect|total) {_MARKS}|({_MARKS} |marked )?out of|barème|puntos posibles|満点|配点"
)
_WORDS = (
    r"(grand |sub-?)?total[set]?|totaal|totaux|sum|(zwischen|gesamt)?summe|(ins)?gesamt|somme|razem"
    r"|(gesamt)?ergebnis|итого|всего|σ|∑|mean|avg|mittelwert|durchschnitt|moyenne|promedio|gemiddelde|среднее"
    r"|median[ae]?|std|st(d|andard)?\.? ?dev(iation|\.?[ps])?|standardabweichung|écart.type|variance|standard error"
)
_UNSPACED_WORDS = r"[合総小][計计]|总计|総和|平均値?|中央値|標準偏差|分散|합계|평균"
_WEAK_WORDS = r"average|n|count|number|all|overall|class|s\.?d|sem?|var|ave?|dev|spread|全体|人数"
_WEAK_WORDS += r"|m[eé]dia|s[ou]mm?a|mittel|ø|średnia|ortalama|medelvärde|gennemsnit"
_EXTREMES = r"(class )?(max|min|(max|min)imum|highest|lowest|high|low|range)( scores?| values?)?|最[大小高低][値点]?"
_WITHIN = rf"\b({_WORDS}|(?<!above )(?<!below )averages?|means)\b|{_UNSPACED_WORDS}"
EXTREME = re.compile(_EXTREMES)
ANY_WORD = re.compile(rf"{_WITHIN}|poss?ible|available|out of|barème|{_MARKS}|[計点]")  # a quick test before `rank`


class Label(IntEnum):
    NAME = 0
    HINT = 1  # holds a word that names other things too: All areas
    STATISTIC = 2  # is such a word: Max, Count, or average, which is also a grade
    WORD = 3  # holds a word that mostly names a summary: Class average, Total Eclipse
    SUMMARY = 4  # is such a word: Total, Points possible


_RULES = (
    (re.compile(f"{_WORDS}|{_UNSPACED_WORDS}|{_FULL_MARKS}|計").fullmatch, Label.SUMMARY),
    (re.compile(f"{_WEAK_WORDS}|{_EXTREMES}|mode|slope|intercept|r[2²]?|correl(ation)?").fullmatch, Label.STATISTIC),
    (re.compile(_WITHIN).search, Label.WORD),
    (re.compile(rf"\b({_WEAK_WORDS})\b|全体").search, Label.HINT),
)


def rank(names: list[str]) -> Label:
    """Of a row's cells of text. The first is its name; a later Total may be a note."""
    first, *rest = [next((label for test, label in _RULES if test(bare(name))), Label.NAME) for name in names or [""]]
    return max(first, Label.WORD) if Label.SUMMARY in rest else first


def bare(label: str) -> str:
    """The label without a colon or a remark: "Total (n = 3):" gives "total"."""
    return re.sub(r" ?\(.*\)", "", plain(label[:60]).casefold()).strip(":=.* ")
