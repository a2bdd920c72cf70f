"""Finds where the data start, which columns hold them, and what stands above as the header."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass

from lsq_video.inputs.tables.cells import VALUES, Kind, Shape, cell_at, count_values, is_comment, shape
from lsq_video.inputs.tables.grid import Grid, Row
from lsq_video.inputs.tables.names import Heading, headings
from lsq_video.inputs.text import plain, quoted

_ENOUGH_ROWS = 200
_ENOUGH_CELLS = 450_000
_MOST_HEADER_ROWS = 5
_YEAR = re.compile(r"(18|19|20|21)\d\d")
_UNSPLIT = re.compile(r"\d[;\t]+[-+]?\d|^\d+( +[-+]?\d+)+$")


@dataclass(frozen=True)
class Head:
    """The top of a table, from which its layout is told."""

    rows: list[Row]
    is_all: bool

    @classmethod
    def of(cls, grid: Grid) -> Head:
        rows, with_values, cell_count = [], 0, 0
        for row in grid.rows:
            rows.append(row)
            with_values += count_values(row[1][:200]) >= 2 and not is_comment(row[1][0])
            cell_count += len(row[1])
            if with_values >= _ENOUGH_ROWS or cell_count >= _ENOUGH_CELLS:
                return cls(rows, is_all=False)
        return cls(rows, is_all=True)


@dataclass(frozen=True)
class Layout:
    data: list[Row]  # the head's rows from the first point on
    header: list[Row]
    headings: list[Heading]  # one for each column
    numeric: list[int]  # the columns that could be x or y

    def sample(self, column: int) -> list[str]:
        cells = (plain(cell_at(cells, column)) for _, cells in self.data if count_values(cells[:200]) >= 2)
        return [cell for cell in cells if shape(cell).kind in VALUES]


def find_layout(grid: Grid, head: Head, asked_names: Collection[str]) -> Layout:
    rows = [row for row in head.rows if not is_comment(row[1][0])]
    columns = _MainColumns.of(grid, rows)
    header, start = _split_header(grid, rows, columns, asked_names)
    data = [row for row in head.rows if row[0] >= rows[start][0]]
    body = [cells for _, cells in rows[start:] if count_values(cells) >= 2] or [rows[start][1]]
    [(width, _)] = Counter(map(len, body)).most_common(1)
    header = _aligned(header or _commented_header(head, data[0][0], columns, width), body, width, grid.delimiter)
    if header:
        width = max(len(cells) for _, cells in header)
    if grid.delimiter is None:
        width = max(map(len, body))
    named = headings([cells for _, cells in header], width, list(columns.shapes))
    numeric = [c for c in range(width) if _could_be_axis([cell_at(r, c) for r in body], named[c], head.is_all)]
    return Layout(data, header, named, numeric)


@dataclass(frozen=True)
class _MainColumns:
    """The columns that are mostly values, each with its usual shape."""

    shapes: dict[int, Shape]

    @classmethod
    def of(cls, grid: Grid, rows: list[Row]) -> _MainColumns:
        body = [row for row in rows if count_values(row[1]) >= 2]
        if not body:
            seen = f" (the first is {quoted((grid.delimiter or ' ').join(rows[0][1]))})" if rows else ""
            remedy = "Give a column of x and one of y" + (
                ", or the true --delimiter or --encoding" if grid.delimiter else ""
            )
            raise grid.error(f"no {grid.row_word} holds two numbers{seen}. {remedy}.")
        _require_split(grid, body)
        seen_shapes: dict[int, Counter[Shape]] = {}
        for _, cells in body:
            for column, cell in enumerate(cells):
                if shape(cell).kind in VALUES:
                    seen_shapes.setdefault(column, Counter())[shape(cell)] += 1
        second_fullest = sorted(counts.total() for counts in seen_shapes.values())[-2]
        enough = min(second_fullest, len(body) // 2 + 1)
        return cls({c: n.most_common(1)[0][0] for c, n in sorted(seen_shapes.items()) if n.total() >= enough})

    def values(self, cells: list[str]) -> dict[int, str]:
        """A cell such as "2nd" is a value only in a column of its like."""
        found = ((c, cell_at(cells, c), usual) for c, usual in self.shapes.items())
        return {
            column: plain(cell)
            for column, cell, usual in found
            if shape(cell) == usual or (shape(cell).kind in VALUES and not shape(cell).unit)
        }

    def texts(self, cells: list[str]) -> int:
        filled = sum(shape(cell_at(cells, column)).kind is not Kind.MISSING for column in self.shapes)
        return filled - len(self.values(cells))

    def is_point(self, cells: list[str]) -> bool:
        usual = sum(shape(cell_at(cells, column)) == usual for column, usual in self.shapes.items())
        return usual >= 2 and not self.texts(cells)

    def is_header(self, cells: list[str]) -> bool:
        is_title = not any(cell.strip() for cell in cells[min(self.shapes) + 1 :])
        return not self.values(cells) and self.texts(cells) > 0 and not is_title


def _require_split(grid: Grid, body: list[Row]) -> None:
    """0,5;1,5 split at its commas has two columns of numbers, and both are wrong."""
    unsplit = [number for number, cells in body if any(_UNSPLIT.search(cell.strip()) for cell in cells[1:-1])]
    if grid.delimiter == "," and len(unsplit) > len(body) / 2:
        raise grid.error(
            "the commas could be decimal marks or separators. Give --delimiter semicolon, tab or space.", unsplit[0]
        )


def _split_header(
    grid: Grid, rows: list[Row], columns: _MainColumns, asked_names: Collection[str]
) -> tuple[list[Row], int]:
    """The header's rows, and the index of the first row of data."""
    points = (i for i, (_, cells) in enumerate(rows) if columns.is_point(cells))
    first = next(points, next(i for i, (_, cells) in enumerate(rows) if count_values(cells) >= 2))
    top = first
    # Rows with a gap or a fault still belong to the data, so that they are counted or reported.
    while top and (columns.values(rows[top - 1][1]) or not columns.texts(rows[top - 1][1])):
        top -= 1
    has_header = top > 0 and columns.is_header(rows[top - 1][1])
    for index in (first - 1, first):
        is_free = index >= top and (not has_header or rows[index][0] > rows[index - 1][0] + 1)
        if is_free and index + 1 < len(rows) and _has_numbers_as_names(rows, index, columns, asked_names):
            return [rows[index]], index + 1
    if not has_header:
        return [], _skip_preamble(grid, rows, top, first, columns)
    start = top - 1
    while start and top - start < _MOST_HEADER_ROWS and rows[start - 1][0] == rows[start][0] - 1:
        if not columns.is_header(rows[start - 1][1]):
            break
        start -= 1
    return rows[start:top], top


def _has_numbers_as_names(rows: list[Row], index: int, columns: _MainColumns, asked: Collection[str]) -> bool:
    cells = [plain(cell) for cell in rows[index][1]]
    values = columns.values(cells)
    if len(cells) > 2 and cells == ["", *map(str, range(len(cells) - 1))]:  # as pandas numbers its columns
        return True
    if any(shape(cell).kind is Kind.TEXT and cell.casefold() in asked for cell in cells):
        return True
    years_below = any(_YEAR.fullmatch(plain(cell_at(row, c))) for _, row in rows[index + 1 :] for c in values)
    has_word = any(shape(cell).kind is Kind.TEXT for cell in cells) or (len(values) > 1 and not cells[0])
    return has_word and bool(values) and all(map(_YEAR.fullmatch, values.values())) and not years_below


def _skip_preamble(grid: Grid, rows: list[Row], top: int, first: int, columns: _MainColumns) -> int:
    """With no header to mark the start, lines such as "Samples: 3" must be told from a faulty point."""
    start = top
    for index in range(top, first):
        number, cells = rows[index]
        if columns.texts(cells) and rows[index + 1][0] > number + 1:
            start = index + 1
    for index in range(start, first):
        number, cells = rows[index]
        filled = [cell.strip() for cell in cells if cell.strip()]
        if filled[0].endswith((":", "=", "：")) or (len(filled) == 1 and not columns.values(cells)):
            start = index + 1
        elif columns.texts(cells) and len(columns.values(cells)) < 2:
            raise grid.error(
                f"{quoted((grid.delimiter or ' ').join(filled))} is neither a header nor a point. "
                "Correct it, or put # before it if it is a title.",
                number,
            )
        else:
            break
    return start


def _commented_header(head: Head, first_line: int, columns: _MainColumns, width: int) -> list[Row]:
    for number, cells in reversed([row for row in head.rows if row[0] < first_line][-2:]):
        if is_comment(cells[0]):
            names = [cells[0].strip().lstrip("#＃/ ") or "#", *cells[1:]]
            names = names[1:] if len(names) > width and names[0] == "#" else names
            if len(names) == width and columns.is_header(names):
                return [(number, names)]
    return []


def _aligned(header: list[Row], body: list[list[str]], width: int, delimiter: str | None) -> list[Row]:
    if delimiter in (" ", "\t") and header and len(header[-1][1]) == width - 1 and len(body) > 1:
        row_names = [cells[0] for cells in body[:2]]
        if row_names == ["1", "2"] or not count_values(row_names):  # R gives its row names no heading
            return [(header[-1][0], ["", *header[-1][1]])]
    if delimiter == " ":
        # Names with spaces in them, and titles, fall apart into words that match no column.
        longest = max(map(len, body))
        return [row for row in header[-2:] if width <= len(row[1]) <= longest]
    return header


def _could_be_axis(cells: list[str], heading: Heading, is_all: bool) -> bool:
    kinds = Counter(shape(cell).kind for cell in cells)
    # "3 deg C" cannot be read, but passing over its column could promote a row number to x.
    unreadable = sum(shape(cell).kind is Kind.TEXT and cell.lstrip(" -")[:1].isdigit() for cell in cells)
    values = sum(kinds[kind] for kind in VALUES) + unreadable
    if not values:
        return bool(heading.label) and not kinds[Kind.TEXT] and not is_all  # it may fill further down
    if not heading.label and 2 * values <= len(cells):
        return False  # a sum or a note beside the table
    return 2 * values >= kinds[Kind.TEXT] - unreadable
