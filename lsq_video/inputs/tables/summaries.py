"""Finds the totals, means and the like that no whole label gives away, by their numbers."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from itertools import compress
from math import factorial, prod, sqrt

from lsq_math import Points, fit_polynomial
from lsq_video.inputs.tables.body import Body
from lsq_video.inputs.tables.columns import is_even, is_in_order
from lsq_video.inputs.tables.series import EXTREMES, Series, all_but
from lsq_video.inputs.tables.summary_words import EXTREME, Label, bare

_MOST_SUMMARIES = 12  # rows at one end
_ROWS_SEARCHED, _NEAR_AN_END = 300, 60  # a longer table is searched for sums, and near its ends for subtotals
_TELLING = {"sum", "mean", "mixed", "median", *EXTREMES}  # unlike a spread or a count
_PUPILS = ("max", "min", "high", "low")
_UNLIKELY = 10_000  # to one, against numbers agreeing by chance
# Weights on those odds, for how usual such a row is.
_USUAL, _UNUSUAL = 100, 0.01
_IF_WHOLE = 0.05  # since whole numbers meet a mean too easily, by rounding
_LONE_SUM_AT_AN_END, _LONE_SUM_WITHIN = 0.1, 1e-4


class Summaries:
    """Its rows are places in `body.points`."""

    def __init__(self, body: Body, x: Series, y: Series) -> None:
        self._body, self._x, self._y = body, x, y

    def points(self, are_times: bool) -> range:
        """Leaves out those under the data that a label or a blank row sets off, and refuses any other suspect."""
        body, rows = self._body, range(len(self._body.points))
        cut = next((row for row in rows[2:][-_MOST_SUMMARIES:] if self._starts_summaries(row, rows.stop)), rows.stop)
        body.report(body.points[cut:], "of totals or the like")
        rows = rows[:cut]
        suspects = set(self._named(rows))
        if len(rows) > 3 and not are_times:
            suspects.update(self._unlikely(rows))
        if suspects:
            doubt = "this looks like a total, a mean or the like, but could be a point"
            remedy = f"Name all the {body.grid.row_word}s that are points, as in --rows 2-40,45"
            raise body.error(f"{doubt}. {remedy}.", body.points[min(suspects)])
        return rows

    def _label(self, row: int) -> Label:
        place = self._body.points[row]
        return Label.NAME if self._body.is_category(place) else self._body.label(place)

    def _name(self, row: int) -> str:
        return bare(self._body.name(self._body.points[row]))

    def _starts_summaries(self, first: int, end: int) -> bool:
        is_set_off = self._body.points[first] in self._body.set_off and first > 2
        may_be_a_pupil = first + 1 == end and self._name(first) in _PUPILS
        rest = (self._label(row) is Label.STATISTIC or self._shown(row, range(first)) for row in range(first + 1, end))
        is_marked = is_set_off or (self._label(first) and not may_be_a_pupil)
        return bool(is_marked and self._shown(first, range(first))) and all(rest)

    def _named(self, rows: range) -> Iterator[int]:
        """Rows whose names hint at a summary, and whose place or numbers bear that out."""
        body = self._body
        marked = {*body.worded[:_MOST_SUMMARIES], *body.worded[-_MOST_SUMMARIES:], max(body.set_off, default=0)}
        is_round_top = all(c[0] == c.high and not c[0] % 5 for c in (self._x.column, self._y.column))
        if is_round_top and self._name(0).startswith("max"):
            yield 0  # full marks, or a pupil
        for row in filter(self._label, {rows[0], rows[-1], *compress(rows, map(marked.__contains__, body.points))}):
            is_at_an_end = row in (rows[0], rows[-1]) and self._name(len(rows) // 2)  # a lone note names nothing
            follows_one = row == 0 < body.points[0] and self._name(0) not in _PUPILS  # as SD follows Mean
            is_named = self._label(row) >= (Label.WORD if is_at_an_end else Label.SUMMARY) or follows_one
            sides = rows[:row], rows[row + 1 :], all_but(rows, row)
            if is_named or any(self._shown(row, data) & _TELLING for data in sides):
                yield row

    def _unlikely(self, rows: range) -> Iterator[int]:
        """Rows that agree with others beyond chance."""
        for suspects, among, weight in self._guesses(rows):
            if suspects and weight * self._odds(suspects, among) >= _UNLIKELY:
                yield from suspects
        for series in (self._x, self._y):  # one column can be enough, since a total may have a rate in the other
            for row, others in series.exact_sums(rows):
                weight = _LONE_SUM_AT_AN_END if row in (rows[0], rows[-1]) else _LONE_SUM_WITHIN
                if weight * series.odds(row, others) >= _UNLIKELY:
                    yield row

    def _guesses(self, rows: range) -> Iterator[tuple[Collection[int], range, float]]:
        """Rows that agree with others, the rows they stand among, and a weight for how usual such a table is."""
        is_small = len(rows) <= _ROWS_SEARCHED
        most = min(_MOST_SUMMARIES, len(rows) - 3) if is_small else 0
        for size in range(1, most + 1):
            ends = 0, len(rows) - size
            for start in range(ends[1] + 1) if size * len(rows) <= _ROWS_SEARCHED else ends:
                block, data = rows[start : start + size], all_but(rows, start, size)
                if all(self._shown(row, data) for row in block):
                    weight = self._weight(dict.fromkeys(block, data))
                    yield block, rows, weight if start in ends else min(10, weight) / len(rows) ** size
        for order in (rows, rows[::-1]):  # subtotals stand under their groups, or over them
            near = order if is_small else order[:_NEAR_AN_END]
            for groups in (dict(self._groups(near, statistic)) for statistic in ("sum", "mean", "mixed")):
                tries = prod(map(len, [*groups.values()][:3])) / (_USUAL if order[-1] in [*groups][1:] else 1)
                yield groups, near, min(1, self._weight(groups)) / tries

    def _weight(self, groups: Mapping[int, Sequence[int]]) -> float:
        shown = set().union(*(self._shown(row, data) for row, data in groups.items()))
        if "sum" in shown:
            # Where y = kx, the sum of some x has the sum of their y, and the line is the same.
            xs, ys = self._x.column.numerators, self._y.column.numerators
            return 0 if all(x * ys[-1] == y * xs[-1] for x, y in zip(xs, ys, strict=True)) else _USUAL
        is_whole = all(value.is_integer() for value in self._y.values([*groups]))
        return (1 if shown & _TELLING else _UNUSUAL) * (_IF_WHOLE if is_whole else 1)

    def _groups(self, order: range, statistic: str) -> Iterator[tuple[int, range]]:
        """Each row that is this statistic of those since the last such row, or any other to some decimals."""
        start, data = 0, order[:0]
        for place, row in enumerate(order):
            data = order[start:place] or data
            shown = self._shown(row, data)
            if statistic in shown or (shown and not self._y.value(row).is_integer()):
                yield row, data
                start = place + 1

    def _shown(self, row: int, data: Sequence[int]) -> set[str]:
        """The statistics of `data` that x and y both show. A spreadsheet counts gappy and hidden rows in."""
        shown: set[str] = set()
        for with_strays in {False, bool(self._x.strays)}:
            if len(data) > 1 and (of_x := self._x.shown(row, data, with_strays)):
                of_y = self._y.shown(row, data, with_strays)
                is_mixed = all(names & {"sum", "mean"} for names in (of_x, of_y))
                shown |= of_x & of_y or ({"mixed"} if is_mixed else set())
        return shown & EXTREMES if shown and EXTREME.fullmatch(self._name(row)) else shown - EXTREMES

    def _odds(self, suspects: Collection[int], rows: range) -> float:
        """Against points agreeing by chance. They grow if the rows are named, or put x out of order."""
        others, xs = [row for row in rows if row not in suspects], self._x.values(rows)
        points = Points(self._x.column, self._y.column).pick(others)
        # A point that has the mean x is near the mean y anyway, so only its distance from the line tells.
        scatter = fit_polynomial(points, min(1, points.x.distinct - 1)).distance / sqrt(len(others))
        is_sorted, is_steady = is_in_order(xs), is_even([self._x.column.numerators[row] for row in rows])
        odds = factorial(min(len(others), 6)) / 2 if is_in_order(points.x.floats) and not is_sorted else 1
        for row in list(suspects)[:3]:
            is_expected = is_steady or (is_sorted and row not in (rows[0], rows[-1]))
            odds *= self._y.odds(row, others, scatter) * (1 if is_expected else self._x.odds(row, others))
            odds *= _USUAL if self._body.label(self._body.points[row]) else 1
        return odds
