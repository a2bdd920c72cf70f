"""Finds the columns that hold values, the row where they start, and the header above them."""

import re
from collections.abc import Iterable
from itertools import zip_longest
from statistics import mode

from lsq_video.inputs.tables.cells import cell_at, is_comment, is_gap, is_text, is_value, split_unit
from lsq_video.inputs.tables.grid import Grid, Row
from lsq_video.inputs.tables.names import asked_names, key, labels
from lsq_video.inputs.tables.numbers import roughly
from lsq_video.inputs.text import listed, plain, quoted

_HEADER_ROWS = 5  # at most
_YEARS = range(1800, 2200)


class Layout:
    def __init__(self, grid: Grid) -> None:
        self.grid = grid
        self._units = self._usual_units()
        rows = [row for row in grid.head if not is_comment(row[1])]
        header, first = self._split_header(rows)
        is_adjacent = bool(header) and header[-1][0] == rows[first][0] - 1
        if first + 1 < len(rows) and self._names_columns(*rows[first], is_adjacent):
            header, first = [*(header if is_adjacent else []), rows[first]], first + 1
        self.start = rows[first][0]  # the number of the first row of data
        self._body = [cells for line, cells in grid.sample if line >= self.start] or [rows[first][1]]
        usual = mode(map(len, self._body))
        self.header = self._aligned([cells for _, cells in header], usual) or self._commented_header(usual)
        width = max(map(len, self.header if grid.delimiter else self._body), default=usual)
        self.labels = labels(self.header, width, list(self._units))
        self.numeric = list(filter(self._could_be_axis, range(width)))  # the columns that could be x or y

    def sample(self, column: int) -> list[str]:
        return list(filter(is_value, (plain(cell_at(cells, column)) for cells in self._body)))

    def describe(self, columns: Iterable[int]) -> str:
        return listed(f"{c + 1} {quoted(self.labels[c])}" if self.labels[c] else str(c + 1) for c in columns)

    def place(self, column: int) -> str:
        return f"{self.grid.column_word} {self.describe([column])}"

    def _usual_units(self) -> dict[int, str]:
        """Of the columns that are mostly values."""
        grid = self.grid
        if not grid.sample:
            seen = f" (one is {self._shown(grid.head[len(grid.head) // 2][1])})" if grid.head else ""
            remedy = ", or give the true --delimiter or --encoding" if grid.delimiter else ""
            which = f"{grid.row_word} named by --rows" if grid.settings.rows else grid.row_word
            for column, name in enumerate(grid.head[0][1] if grid.head[1:] else []):
                if name and all(is_gap(cell_at(cells, column)) for _, cells in grid.head[1:]):
                    seen = f" (column {column + 1} {quoted(name)} is empty)"
            raise grid.error(f"no {which} holds two numbers{seen}. Write x and y as numbers or full dates{remedy}.")
        columns = zip_longest(*(cells for _, cells in grid.sample), fillvalue="")
        units = [[split_unit(cell)[1] for cell in cells if is_value(cell)] for cells in columns]
        enough = min(sorted(map(len, units))[-2], len(grid.sample) // 2 + 1)
        return {column: mode(found) for column, found in enumerate(units) if len(found) >= enough}

    def _values(self, cells: list[str]) -> dict[int, str]:
        """A cell such as "2nd" or "14n" is a value only in a column of its like."""
        found = {column: plain(cell_at(cells, column)) for column in self._units}
        return {c: cell for c, cell in found.items() if is_value(cell) and split_unit(cell)[1] in ("", self._units[c])}

    def _has_text(self, cells: list[str]) -> bool:
        return sum(not is_gap(cell_at(cells, c)) for c in self._units) > len(self._values(cells))

    def _is_header(self, cells: list[str]) -> bool:
        is_title = not any(cell.strip() for cell in cells[min(self._units) + 1 :])
        return not self._values(cells) and self._has_text(cells) and not is_title

    def _split_header(self, rows: list[Row]) -> tuple[list[Row], int]:
        """The nearest rows of words above the first point, and the index at which the data start."""
        follows = {index for index in range(1, len(rows)) if rows[index][0] == rows[index - 1][0] + 1}
        points = (row for row in self.grid.sample if len(self._values(row[1])) > 1 and not self._has_text(row[1]))
        first = rows.index(next(points, self.grid.sample[0]))
        end = next((index for index in range(first, 0, -1) if self._is_header(rows[index - 1][1])), 0)
        top, start = max(0, end - 1), end
        # Rows with a gap or a fault belong to the data, so that they are counted or reported. Titles do not.
        for index, (_, cells) in enumerate(rows[end:first], end):
            is_apart = cells[0].strip().endswith((":", "=", "：")) or not (end or index + 1 in follows)
            is_title = not self._values(cells) and (self._has_text(cells) or not (end or any(cells[1:])))
            if any(map(is_text, cells)) and (is_apart or is_title):
                start = index + 1
        while top in follows and end - top < _HEADER_ROWS and self._is_header(rows[top - 1][1]):
            top -= 1
        is_over_data = start == end or len(rows[end - 1][1]) == len(rows[first][1])
        return (rows[top:end] if is_over_data else []), start

    def _names_columns(self, line: int, cells: list[str], has_header: bool) -> bool:
        """Whether the first row of numbers is headings, such as years or 0, 1, that are like nothing under them."""
        values, settings = self._values(cells), self.grid.settings
        if not values or settings.header is False or line in (settings.rows or ()):
            return False
        under = [other for number, other in self.grid.sample if number > line]
        numbers = {c: int(cell.strip("()")) for c, cell in values.items() if re.fullmatch(r"\(?[0-9]{1,9}\)?", cell)}
        pairs = [(number, plain(cell_at(other, c))) for c, number in numbers.items() for other in under]
        is_like = any(re.fullmatch("-?[0-9]{1,9}", cell) and abs(int(cell) - n) <= max(10, n / 10) for n, cell in pairs)
        is_unlike = len(set(numbers.values())) == len(values) and not is_like
        are_years = is_unlike and all(number in _YEARS for number in numbers.values())
        are_counted = list(numbers.values()) in ([*range(len(values))], [*range(1, len(values) + 1)])
        are_far = all(abs(roughly(cell) or 0) * 10 < n and not cell.isdigit() for n, cell in pairs)  # 450 over 0.1
        last = [roughly(cell_at(other, max(values))) or 0 for other in under] or [0]
        is_unlike |= are_counted and min(last) > 10 + max(last) - min(last)  # as 1 is over 55, 71 and 62
        has_word = self._has_text(cells)
        is_cornered = not cells[0].strip() and all(other[0].strip() for other in under)  # empty over the rows' names
        if settings.header:  # under headings of words, the option may only mean that there are some
            return not has_header or has_word or is_unlike or is_cornered
        is_shown = (are_years and any(map(is_text, cells))) or (is_cornered and (are_years or are_counted))
        if (is_shown and not has_header) or (has_word and not asked_names(settings).isdisjoint(map(key, cells))):
            return True
        is_odd = has_word or (is_unlike and (are_counted or are_far))
        if not settings.rows and (are_years or is_shown or (is_odd and not has_header)):
            message = "could be the headings or a point. Give --header, --no-header or --rows."
            raise self.grid.error(f"{self._shown(cells)} {message}", line)
        return False

    def _commented_header(self, width: int) -> list[list[str]]:
        """A # that stands alone is a heading only over a column of its own."""
        header = []
        for cells in [cells for line, cells in self.grid.head if line < self.start and is_comment(cells)][-2:]:
            name = cells[0].strip().lstrip("#＃/ ")
            is_mark = len(cells) > width or (self.grid.delimiter == " " and self._body[0][0] not in ("0", "1"))
            header.append(cells[1:] if is_mark and not name else [name or "#", *cells[1:]])
        return [names for names in self._aligned(header, width) if len(names) == width and self._is_header(names)]

    def _aligned(self, header: list[list[str]], width: int) -> list[list[str]]:
        """Puts each heading over its column, in a header that has a cell too few or too many."""
        firsts, delimiter, aligned = [cells[0] for cells in self._body], self.grid.delimiter, []
        are_row_names = len(set(firsts)) == len(firsts) and (firsts[:2] == ["1", "2"] or all(map(is_text, firsts)))
        for cells in header[-2:] if delimiter == " " else header:
            extra = len(cells) - width
            if extra == -1 and width > 2 and are_row_names and delimiter not in (",", None):
                cells = ["", *cells]  # R gives its row names no heading
            elif extra > 0 and delimiter == " ":
                are_axes = (asked_names(self.grid.settings) or {"x", "y"}) <= set(map(key, cells[extra:]))
                cells = cells[extra:] if are_axes or cells[extra - 1].endswith(":") else cells
            # Between spaces, titles and names of several words fall apart into cells that match no column.
            if delimiter != " " or width <= len(cells) <= max(map(len, self._body)):
                aligned.append(cells)
        return aligned

    def _could_be_axis(self, column: int) -> bool:
        cells, is_named = [cell_at(row, column) for row in self._body], bool(self.labels[column])
        # "3 deg C" cannot be read, but passing over its column could promote a row number to x.
        values = sum(is_value(cell) or cell.lstrip(" -")[:1].isdigit() for cell in cells)
        texts = sum(not is_gap(cell) for cell in cells) - values
        if not values:
            return is_named and not texts and self.grid.is_long  # it may fill further down
        return 2 * values >= texts and (is_named or 2 * values > len(cells))  # or it is a note beside the table

    def _shown(self, cells: list[str]) -> str:
        return quoted((self.grid.delimiter or " ").join(cells))
