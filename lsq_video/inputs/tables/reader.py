"""From a file to points, with an account of what was used and what was left out."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from lsq_math.points import Column, Points
from lsq_video.inputs.dataset import Dataset
from lsq_video.inputs.files import decode, read_bytes
from lsq_video.inputs.settings import Settings
from lsq_video.inputs.tables.axes import choose_axes, describe
from lsq_video.inputs.tables.body import Body, read_body
from lsq_video.inputs.tables.cells import Kind, shape
from lsq_video.inputs.tables.clocks import is_stopwatch
from lsq_video.inputs.tables.delimited import read_delimited
from lsq_video.inputs.tables.elapsed import read_elapsed, read_school_years, undisguised
from lsq_video.inputs.tables.grid import CellError, Grid
from lsq_video.inputs.tables.layout import Head, Layout, find_layout
from lsq_video.inputs.tables.names import key
from lsq_video.inputs.tables.numbers import Numerals, settle_doubt
from lsq_video.inputs.tables.sideways import upright
from lsq_video.inputs.tables.summaries import without_summaries
from lsq_video.inputs.text import counted, plain, quoted

_WORKBOOK_SIGNATURES = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")  # the second is XLS, or XLSX with a password


def read_table(path: Path, settings: Settings) -> Dataset:
    grid = _open(path, settings)
    names = [key(n) for n in (settings.x, settings.y) if isinstance(n, str) and not plain(n).isdecimal()]
    head = Head.of(grid)
    if turned := upright(grid, head, names):
        grid, head = turned, Head.of(turned)
    layout = find_layout(grid, head, names)
    x, y = choose_axes(grid, layout, settings.x, settings.y)
    body = read_body(grid, layout, x, y)
    if not body.lines:
        raise grid.error(f"no {grid.row_word} has both an x and a y. Choose others with --x and --y.")
    reader = _ColumnReader(grid, layout, body, settings, {x: body.xs, y: body.ys})
    (xs, x_name), (ys, y_name) = reader.read(x, "x"), reader.read(y, "y")
    points = without_summaries(grid, body, Points(xs, ys))
    gaps = len(body.skipped_lines)
    skipped = f"; skipped {counted(gaps, 'row')} with no x or no y" if gaps else ""
    used = counted(len(points), "row" if grid.column_word == "column" else "column")
    account = (
        f"{grid.source}: x is {grid.column_word} {describe(layout, x)}, y is {grid.column_word} "
        f"{describe(layout, y)}; used {used}{skipped}."
    )
    return Dataset(points, grid.source, x_name, y_name, gaps, (account, *body.notes))


def _open(path: Path, settings: Settings) -> Grid:
    content = read_bytes(path)
    if content.startswith(_WORKBOOK_SIGNATURES):
        from lsq_video.inputs.tables.workbook import read_workbook

        return read_workbook(content, str(path), settings.sheet)
    grid = read_delimited(decode(content, path, settings.encoding), str(path), settings.delimiter)
    if settings.sheet is not None:
        raise grid.error("this is a text file, which has no sheets. Leave out --sheet.")
    return grid


class _ColumnReader:
    def __init__(self, grid: Grid, layout: Layout, body: Body, settings: Settings, cells: dict[int, list[str]]) -> None:
        self._grid, self._layout, self._body, self._settings, self._cells = (grid, layout, body, settings, cells)

    def read(self, column: int, axis: str) -> tuple[Column, str]:
        """The column's values, and the label of its axis."""
        cells, name = self._cells[column], self._layout.headings[column].label
        with self._placing_errors(column):
            dates = undisguised(cells) if axis == "x" and not self._settings.decimal else cells
            [(kind, _)] = Counter(shape(cell).kind for cell in dates[:25]).most_common(1)
            years = read_school_years(cells)
            if years or kind is Kind.MOMENT:
                if axis == "y":
                    raise CellError(0, "is a date or a time, which only x can be. Choose with --x and --y.")
                stopwatch = is_stopwatch(name, dates)
                elapsed = years or read_elapsed(dates, self._settings.date_order, stopwatch)
                self._body.notes.append(f"x counts the {elapsed.label('en')}.")
                if not stopwatch and re.fullmatch(r"\d+:\d\d", elapsed.origin):
                    self._body.notes.append(
                        "Read 1:30 as hours and minutes. If it is 90 seconds, head the column (min:sec)."
                    )
                return elapsed.column, elapsed.label(self._settings.lang)
            numerals = Numerals.of(cells)
            values = numerals.read(self._settings.decimal or self._decimal_mark(column, numerals))
        has_unit = not numerals.unit or (numerals.unit in name and name.endswith((")", "]", "）")))
        return values, (name or axis) + ("" if has_unit else f" [{numerals.unit}]")

    def _decimal_mark(self, column: int, numerals: Numerals) -> str:
        index = numerals.doubtful_cell
        if index is None:
            return numerals.likeliest_mark()
        others = [
            Numerals(self._cells.get(other) or self._layout.sample(other))
            for other in self._layout.numeric[:50]
            if other != column
        ]
        mark, cell = settle_doubt(numerals, index, others, self._grid.delimiter), numerals.cells[index]
        if mark == "," or "," in cell:
            value = cell.replace("," if mark == "." else ".", "").replace(",", ".")
            self._body.notes.append(f"Read {quoted(cell)} as {value}. If that is wrong, give --decimal.")
        return mark

    @contextmanager
    def _placing_errors(self, column: int) -> Iterator[None]:
        try:
            yield
        except CellError as error:
            cell = quoted(self._cells[column][error.index])
            where = f"{self._grid.column_word} {describe(self._layout, column)}"
            raise self._grid.error(f"in {where}, {cell} {error}", self._body.lines[error.index]) from None
