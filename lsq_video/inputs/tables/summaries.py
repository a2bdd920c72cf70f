"""Tells rows of totals, means and the like from points, by their labels and their numbers together."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from fractions import Fraction
from itertools import count

from lsq_math.points import Column, Points
from lsq_video.inputs.tables import summary_words as words
from lsq_video.inputs.tables.body import Body
from lsq_video.inputs.tables.grid import Grid
from lsq_video.inputs.tables.statistics import Printed, extremes, usual_statistics
from lsq_video.inputs.text import quoted

_MOST_SUMMARIES = 12  # rows under the data
_MOST_SUSPECTS = 3  # among the data: each costs a pass over it, and the first subtotal is enough

_Statistics = Callable[[Column, range], list[Fraction]]


def without_summaries(grid: Grid, body: Body, points: Points) -> Points:
    rows = _Rows(body, points)
    kept = range(len(points))
    for end in (0, -1):
        if len(kept) > 1 and words.is_full_marks(label := rows.label(kept[end])):
            body.notes.append(f"Not a point: {grid.row_word} {body.lines[kept[end]]} ({quoted(label)}).")
            kept = kept[:-1] if end else kept[1:]
    for start in kept[2:][-_MOST_SUMMARIES:]:
        if rows.are_summaries(range(start, kept.stop), range(kept.start, start)):
            body.notes.append(f"Not points: the totals or other statistics from {grid.row_word} {body.lines[start]}.")
            kept = range(kept.start, start)
            break
    if (row := min(rows.doubtful(kept), default=None)) is not None:
        raise grid.error(
            "this looks like a total, a mean or another statistic, but is not set off under the data. Delete it, or "
            "move it there, after a blank row; if it is a point, give it another place or name.",
            body.lines[row],
        )
    return points if len(kept) == len(points) else points.pick(kept)


class _Rows:
    def __init__(self, body: Body, points: Points) -> None:
        self._body, self._points = body, points
        self._known: dict[tuple[_Statistics, range], list[tuple[Fraction, Fraction]]] = {}

    def label(self, row: int) -> str:
        return "" if self._body.is_unlabelled else self._body.labels[row]

    def are_summaries(self, block: range, data: range) -> bool:
        first = block[0]
        if self._is_set_off(first, data):
            # The word is enough here, since a column's mean may take in rows that were skipped for a gap.
            starts = self._is_named(first, data) or self._agrees(first, data) or self._shows(first, data)
        else:
            starts = self._agrees(first, data) and (len(block) > 1 or not words.may_be_a_name(self.label(first)))
        return starts and all(
            self._is_named(row, data) or self._agrees(row, data) or self._shows(row, data) for row in block[1:]
        )

    def doubtful(self, rows: range) -> Iterator[int]:
        """Rows that there is reason to take for summaries, but not enough to leave out."""
        labels = [] if self._body.is_unlabelled else self._body.labels[rows.start : rows.stop]
        mentions = {label for label in set(labels) if not label.isdigit() and words.mentions_summary(label)}
        suspects = [row for row, label in enumerate(labels, rows.start) if label in mentions] if mentions else []
        # Among the data, "average" is a grade.
        yield from (row for row in suspects if words.is_total(self.label(row)) and not self._is_grade(row))
        for row in suspects[:_MOST_SUSPECTS]:
            sides = range(rows.start, row), range(row + 1, rows.stop)
            if not self._is_grade(row) and any(self._shows(row, side) for side in sides):
                yield row
        if len(rows) < 4:
            return
        last, above = rows[-1], rows[:-1]
        if suspects and suspects[0] + len(suspects) == rows.stop and suspects[0] > rows.start:
            yield from (row for row in suspects if not self._is_grade(row))
        if self._agrees(last, above) or self._is_sum(last, above) or self._is_computed(last, above):
            yield last
        if self._is_ceiling(rows[0], rows[1:]):
            yield rows[0]

    def _is_grade(self, row: int) -> bool:
        return self.label(row).casefold().strip() in ("average", "above average", "below average")

    def _is_category(self, row: int, data: range) -> bool:
        return self.label(row) in self._body.labels[data.start : data.stop]

    def _is_named(self, row: int, data: range) -> bool:
        return words.mentions_summary(self.label(row)) and not self._is_category(row, data)

    def _is_set_off(self, row: int, data: range) -> bool:
        """Where every row follows a blank one, that sets nothing off."""
        if len(data) < 3 or not self._body.is_set_off(row):
            return False
        lines = self._body.lines
        spread = lines[data[-1]] - lines[data[0]] - sum(line < lines[data[-1]] for line in self._body.skipped_lines)
        return spread < 2 * len(data) - 2

    def _agrees(self, row: int, data: range) -> bool:
        """Whether the label suggests a statistic, and the numbers bear it out."""
        if words.is_extreme(self.label(row)):
            return not self._is_category(row, data) and self._shows(row, data, extremes)
        return words.hints_at_summary(self.label(row)) and not self._is_category(row, data) and self._shows(row, data)

    def _shows(self, row: int, data: range, statistics: _Statistics = usual_statistics) -> bool:
        """Whether x and y are one and the same statistic of their columns."""
        if len(data) < 2:
            return False
        xs, ys = self._points.x, self._points.y
        if (statistics, data) not in self._known:
            self._known[statistics, data] = list(zip(statistics(xs, data), statistics(ys, data), strict=True))
        x, y = Printed.of(xs[row], self._body.xs[row]), Printed.of(ys[row], self._body.ys[row])
        return any(x.shows(of_x) and y.shows(of_y) for of_x, of_y in self._known[statistics, data])

    def _is_sum(self, row: int, data: range) -> bool:
        xs, ys = self._points.x.numerators, self._points.y.numerators
        parts = (values[data.start : data.stop] for values in (xs, ys))
        if any(10**9 * abs(v[row] - sum(p)) > max(p) - min(p) for v, p in zip((xs, ys), parts, strict=True)):
            return False
        # On a line through the origin, a point whose x is the sum of the others has their sum as its y too.
        return any(xs[other] * ys[row] != ys[other] * xs[row] for other in data)

    def _is_computed(self, row: int, data: range) -> bool:
        """A statistic with no label that we know betrays itself by more decimal places than any measurement."""
        ys = self._points.y
        places = next(p for p in count() if (ys[row] * 10**p).denominator == 1)
        if not places:
            return False
        step = 10 ** (places - 1)
        return all(ys.numerators[other] * step % ys.denominator == 0 for other in data) and self._shows(row, data)

    def _is_ceiling(self, row: int, data: range) -> bool:
        """A first row such as Max,10,100 may be the full marks, or a pupil."""
        label, columns = self.label(row), (self._points.x, self._points.y)
        if not words.is_extreme(label) or self._is_category(row, data) or not label.casefold().startswith("max"):
            return False
        return all(column[row] == column.high and column[row] % 5 == 0 for column in columns)
