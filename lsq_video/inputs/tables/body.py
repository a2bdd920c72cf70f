"""Collects the cells of x and y, and sets aside the rows that their text shows to be no points."""

import re
from collections.abc import Collection, Iterator
from itertools import dropwhile, filterfalse
from operator import itemgetter

from lsq_video.errors import InputError
from lsq_video.inputs.limits import MAX_ROWS, TOO_MANY_ROWS
from lsq_video.inputs.tables.cells import GAP, is_comment, is_gap, is_readable, is_text, is_value
from lsq_video.inputs.tables.layout import Layout
from lsq_video.inputs.tables.numbers import roughly, usual_mark
from lsq_video.inputs.tables.summary_words import ANY_WORD, Label, bare, rank
from lsq_video.inputs.text import counted, plain, quoted

_LONGEST_FOOTER = 1000  # rows
_MOST_LABELS = 6  # columns


class Body:
    """The rows under the header, each known by its index in `lines`, `xs` and `ys`."""

    def __init__(self, layout: Layout, axes: dict[str, int]) -> None:
        self.grid, self.layout, self.axes = layout.grid, layout, axes
        self.notes: list[str] = []
        self.lines: list[int] = []
        self.set_off: set[int] = set()  # the rows that follow a blank one
        self._misshapen: dict[int, str] = {}
        xs, ys, *self._labels = self._collect()
        self.xs, self.ys = _plain(xs), _plain(ys)
        rows, self.worded, self.hidden = range(len(self.lines)), [], []
        if not self.grid.settings.rows:
            self.worded = self._worded_rows()
            rows = rows[: self._end_of_data()]
            self.hidden = [row for row in rows if self.lines[row] in self.grid.hidden] if self.grid.hidden else []
        labelled = [row for row in self.worded if row in rows and self.label(row) is Label.SUMMARY]
        # Among the data, Total may be a firm or a kind of eclipse, so it is left in, to be refused as doubtful.
        summaries = [row for place, row in enumerate(labelled) if row == place or not is_value(self.xs[row])]
        self.report(range(rows.stop, len(self.lines)), "after the data")
        self.report(self.hidden, "hidden in the sheet")
        self.report(summaries, "of totals or the like")
        left_out = {*self.hidden, *summaries}
        for row, fault in self._misshapen.items():
            if row in rows and row not in left_out:
                raise self.error(fault, row)
        if len(rows) > MAX_ROWS:
            raise self.grid.error(TOO_MANY_ROWS)
        x_gaps, y_gaps = (self._gaps(cells[: rows.stop]) - left_out for cells in (self.xs, self.ys))
        for row in sorted(x_gaps ^ y_gaps):
            # Beside a gap, text may be a second table's title, or a row that was split wrongly.
            cell = self.ys[row] if row in x_gaps else self.xs[row]
            if not (is_readable(cell) or is_gap(cell)) or re.fullmatch(r"[\d.]+ [\d.]+", cell):
                raise self.error(f"{quoted(cell)} is not a number. Correct it, or name the points with --rows.", row)
        self.gaps = x_gaps | y_gaps
        self.points = list(filterfalse((left_out | self.gaps).__contains__, rows))
        if not self.points:
            empty = [axis for axis, cells in (("x", self.xs), ("y", self.ys)) if all(map(GAP.fullmatch, cells))]
            cause = f"{layout.place(axes[empty[0]])} is empty" if empty else "no row has both x and y"
            raise self.grid.error(f"{cause}. Choose others with --x and --y.")

    def error(self, message: str, row: int) -> InputError:
        return self.grid.error(message, self.lines[row])

    def name(self, row: int) -> str:
        return next(self._names(row), "")

    def label(self, row: int) -> Label:
        return rank([*self._names(row)])

    def _names(self, row: int) -> Iterator[str]:
        return filter(is_text, (column[row] for column in (*self._labels, self.xs, self.ys)))

    def is_category(self, row: int) -> bool:
        return self.label(row) < Label.SUMMARY and any(self.name(row) in column[:row] for column in self._labels)

    def report(self, rows: Collection[int], why: str) -> None:
        if rows:
            first, word = min(rows), self.grid.row_word
            name = quoted(self.name(first) or self.xs[first] or self.ys[first])
            place = f"{word} {self.lines[first]} ({name})"
            self.notes.append(f"Not points: {counted(len(rows), word)} {why}, from {place}.")

    def _collect(self) -> list[list[str]]:
        """The cells of x, of y, and of the columns that may name the rows."""
        layout, named = self.layout, self.grid.settings.rows
        x, y, width = self.axes["x"], self.axes["y"], len(layout.labels)
        labels = [c for c in range(width) if c not in (x, y) and (c < min(x, y) or c not in layout.numeric)]
        columns = [x, y, *labels[:_MOST_LABELS]]
        pick, passed, previous = itemgetter(*columns), [], layout.start
        picked: list[str] = []  # row after row, since tuples would keep the garbage collector busy
        for line, cells in dropwhile(lambda row: row[0] < layout.start, self.grid.rows):
            if line > previous + 1:
                self.set_off.add(len(self.lines))
            previous = line
            if named and line not in named:
                continue
            if cells in layout.header or (cells[0][:1] in "#＃/` " and self._is_comment(line, cells)):
                passed.append(line)
                continue
            if len(cells) != width:
                if remedy := self._shape_fault(cells):
                    fault = f"has {counted(len(cells), 'cell')} where the table has {width}. {remedy}"
                    self._misshapen[len(self.lines)] = fault
                cells = cells[:width] + [""] * (width - len(cells))
            self.lines.append(line)
            picked += pick(cells)
        if passed:
            self.notes.append(f"Not points: comments or repeated headers, from {self.grid.row_word} {passed[0]}.")
        if 2 * len(self.set_off) >= len(self.lines):
            self.set_off.clear()  # where most rows follow a blank one, that sets nothing off
        return [picked[place :: len(columns)] for place in range(len(columns))]

    def _is_comment(self, line: int, cells: list[str]) -> bool:
        """A # before a row of numbers may be part of its name, as in #2."""
        if is_comment(cells) or not cells[0].startswith(("#", "＃")):
            return is_comment(cells)
        named, sample = self.grid.settings.rows, self.grid.sample
        if 0 in self.axes.values() or (0 in self.layout.numeric and not named):
            return is_text(cells[0])
        if named or cells[0][1:2].isdigit() or 2 * sum(row[0].startswith("#") for _, row in sample) > len(sample):
            return False
        message = "could be a name or start a comment. Put a space after the #, or name the points with --rows."
        raise self.grid.error(f"{quoted(cells[0])} {message}", line)

    def _shape_fault(self, cells: list[str]) -> str | None:
        """The remedy, if a row of the wrong length cannot be trusted to have each value in its column."""
        width, numeric, delimiter = len(self.layout.labels), self.layout.numeric, self.grid.delimiter
        if len(cells) > width:
            has_more = any(map(is_value, cells[width : width + 100]))
            return "Put quotes around numbers that contain the separator, or name every column." if has_more else None
        if delimiter == "\t" and any(is_value(cell) for c, cell in enumerate(cells) if c not in numeric):
            return "If tabs only line the columns up, give --delimiter space."
        is_shifted = delimiter == " " and width > 2 and len(cells) <= max(numeric, default=0)
        return "Write NA for a missing value." if is_shifted else None

    def _worded_rows(self) -> list[int]:
        """The rows that may be named as summaries. A column that names nearly all rows so tells what was measured."""
        rows: set[int] = set()
        for column in (*self._labels, self.xs):
            names = _not_numbers(column) if column is self.xs else set(filterfalse(str.isdigit, column))
            words = {cell for cell in names if ANY_WORD.search(cell[:60].casefold()) and rank([cell]) >= Label.WORD}
            found = [row for row, cell in enumerate(column) if cell in words] if words else []
            if 4 * len(found) > 3 * len(column) and found[0] == 0 and column is not self.xs:
                self._labels.remove(column)
            else:
                rows.update(found)
        return sorted(rows)

    def _end_of_data(self) -> int:
        """The index at which the notes and the summaries under the data begin."""
        end = len(self.lines)
        for row in reversed(range(max(1, end - _LONGEST_FOOTER), end)):
            x, y = self.xs[row], self.ys[row]
            label, is_set_off = self.label(row), row in self.set_off
            if is_value(x) and is_value(y):
                if label not in (Label.STATISTIC, Label.SUMMARY) or self.is_category(row):
                    break
                is_note = is_set_off or bare(self.name(row)) == "average"  # but Max may be a pupil
            elif is_text(x):  # but "three,7" is a faulty point
                is_note = is_set_off or label > Label.NAME or not is_value(y) or bool(re.search("[ :]", x))
            else:
                is_note = not x and (is_set_off or label > Label.HINT or not (y or self.name(row).isalnum()))
            if is_note or label is Label.SUMMARY:
                end = row
        return end

    def _gaps(self, cells: list[str]) -> set[int]:
        """The rows whose cell is a gap, or one of the user's codes however it is written."""
        gaps = set(filter(GAP.fullmatch, _not_numbers(cells)))
        if words := {plain(code).casefold() for code in self.grid.settings.missing or ()} - {"none"}:
            numbers, mark = set(map(roughly, words)) - {None}, usual_mark(cells[:1000], self.grid)
            gaps |= {c for c in set(cells) if c.casefold() in words or (numbers and roughly(c, mark) in numbers)}
        return {row for row, cell in enumerate(cells) if cell in gaps} if gaps else set()


def _plain(cells: list[str]) -> list[str]:
    return list(map(str.strip if "".join(cells).isascii() else plain, cells))


def _not_numbers(cells: list[str]) -> set[str]:
    """The cells that end in no digit. In most columns one search shows that there are none."""
    is_any = re.search(r"\n(?<!\d\n)", "\n".join([*cells, ""]))
    return {cell for cell in cells if not cell[-1:].isdigit()} if is_any else set()
