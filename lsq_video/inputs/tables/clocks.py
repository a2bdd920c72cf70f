"""What a column of times leaves open: the meaning of 1:30, and whether the clock came round."""

from __future__ import annotations

import re
from collections.abc import Sequence
from decimal import Decimal
from itertools import pairwise

from lsq_video.inputs.tables.grid import CellError
from lsq_video.inputs.tables.moments import DAY, Clock
from lsq_video.inputs.tables.names import key

_HOUR = 3600
_MINUTES_AND_SECONDS = re.compile(
    r"(?<![a-z:])(mm?|mins?|minutes?) ?(:|and|&) ?(ss?|secs?|seconds?)\b|(?<![時:])分:?秒"
)
_SHORT_UNIT = re.compile(r"(^|[(\[]|/ ?|\bin )(mins?|minutes|s|secs?|seconds|分|秒)[)\]]?$")


def is_stopwatch(heading: str, cells: Sequence[str]) -> bool:
    """Whether the heading says that 1:30 is minutes and seconds."""
    if _MINUTES_AND_SECONDS.search(key(heading)):
        # A spreadsheet stores a typed 1:30 as 01:30:00, whatever the heading says.
        if all(re.fullmatch(r"\d+:\d\d:00(\.0+)?", cell) for cell in cells):
            for index, cell in enumerate(cells):
                if not re.match("0+:", cell):
                    raise CellError(
                        index,
                        "has hours, under a heading of minutes and seconds. "
                        "Write 0:01:30 for 90 seconds, or head the column (h:mm:ss).",
                    )
        return True
    if _SHORT_UNIT.search(key(heading)) and re.fullmatch(r"\d+:\d\d", cells[0]):
        raise CellError(0, "could be hours and minutes, or minutes and seconds. Head the column (h:mm) or (min:sec).")
    return False


def require_one_day(seconds: Sequence[Decimal]) -> None:
    steps = [after - before for before, after in pairwise(seconds)]
    is_newest_first = sum(step > 0 for step in steps) == 1 and seconds[0] < seconds[-1] and min(steps) < 0
    for index, step in enumerate(steps, 1):
        if max(seconds[index - 1 : index + 1]) < DAY and (abs(step) if is_newest_first else -step) > DAY // 2:
            day = "next day" if step < 0 else "day before"
            raise CellError(index, f"may belong to the {day}. Add the dates, or sort the rows by time.")


def require_one_half_day(seconds: Sequence[Decimal], clocks: Sequence[Clock | None], days: Sequence[str]) -> None:
    """Times out of order that all fit on a 12-hour dial may have passed noon."""
    if not all(clock and clock.is_bare and _HOUR <= clock.seconds < 13 * _HOUR for clock in clocks):
        return
    steps = {i: seconds[i] - seconds[i - 1] for i in range(1, len(seconds)) if days[i] == days[i - 1]}
    if not min(steps.values(), default=0) < 0 < max(steps.values(), default=0):
        return
    for index, step in sorted(steps.items(), key=lambda item: item[1] > 0):  # a fall is the likelier place
        if abs(step) >= 6 * _HOUR:
            raise CellError(
                index,
                "may be on the other side of noon. Add AM and PM, write 13:00 for 1 PM, or sort the rows by time.",
            )
